//! The algorithm as the 1981 paper has it. Only a REQUEST moves a clock, and a REPLY carries nothing.

use super::about::{REPLY, REQUEST};
use crate::algorithms::Listing;
use crate::algorithms::families::{AsksEveryone, deferrals_picture, missing_replies, smallest_stamp_first};
use crate::protocol::{
    self, About, Algorithm, Clock, ClockReach, Context, Deferring, Invariant, Kind, Line, NoMistakes,
    Observed, Picture, Priority, Restamp, Setting, Setup, Show, Stamp, Tie, Value, Variable, Wait, variable,
};
use crate::topology::{NodeId, NodeSet};
use crate::{phrase, rule};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Paper {
    /// The highest stamp seen in another node's REQUEST.
    clock: Clock,
    stamp: Stamp,
    replies: u32,
    deferred: Vec<NodeId>,
    /// Only for the picture. No rule reads it.
    repliers: NodeSet,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Message {
    Request(Stamp),
    Reply,
}

impl Algorithm for Paper {
    type Message = Message;

    fn request(&mut self, cx: &mut Context<Message>) {
        self.stamp = self.clock.0 + 1;
        rule!(cx, "ra-ask", mine = Priority { stamp: self.stamp, node: cx.me });
        cx.broadcast(Message::Request(self.stamp));
    }

    fn receive(&mut self, from: NodeId, message: Message, cx: &mut Context<Message>) {
        match message {
            Message::Request(stamp) => self.on_request(Priority { stamp, node: from }, cx),
            Message::Reply if cx.is_waiting() => self.on_reply(from, cx),
            Message::Reply => rule!(cx, "cr-ignore", j = from),
        }
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        rule!(cx, "ra-paper-exit", count = self.deferred.len(), deferred = self.deferred.clone());
        cx.send_each(std::mem::take(&mut self.deferred), Message::Reply);
        *self = Self { clock: self.clock, ..Self::default() };
    }

    fn put_inside(holder: NodeId, nodes: &mut [&mut Self], setup: &Setup) {
        nodes[holder.index()].replies = setup.clients - 1;
        nodes[holder.index()].repliers = setup.others(holder).collect();
    }

    fn sort_lists(&mut self) {
        self.deferred.sort_unstable();
    }

    fn restamp(&mut self, restamp: Restamp) {
        self.stamp = restamp(self.stamp);
    }

    fn clock_mut(&mut self) -> Option<&mut Clock> {
        Some(&mut self.clock)
    }
}

impl Paper {
    fn on_request(&mut self, theirs: Priority, cx: &mut Context<Message>) {
        self.clock.catch_up(theirs.stamp);
        let (mine, j) = (Priority { stamp: self.stamp, node: cx.me }, theirs.node);
        let tie = mine.stamp == theirs.stamp;
        if cx.is_inside() {
            rule!(cx, "ra-defer-inside", j = j);
            self.deferred.push(j);
        } else if !cx.is_waiting() {
            rule!(cx, "ra-reply", j = j);
            cx.send(j, Message::Reply);
        } else if mine < theirs {
            rule!(cx, "ra-defer", j = j, mine = mine, theirs = theirs, tie = tie);
            self.deferred.push(j);
        } else {
            rule!(cx, "ra-yield", j = j, mine = mine, theirs = theirs, tie = tie);
            cx.send(j, Message::Reply);
        }
    }

    fn on_reply(&mut self, from: NodeId, cx: &mut Context<Message>) {
        self.replies += 1;
        self.repliers.insert(from);
        let need = cx.setup.clients - 1;
        rule!(cx, "ra-paper-count", j = from, have = self.replies, need = need);
        if self.replies == need {
            rule!(cx, "ra-enter");
            cx.enter();
        }
    }
}

pub fn listing() -> Listing {
    let about = About {
        variant: Some("paper"),
        title: phrase!("ricart-agrawala-paper"),
        kinds: vec![REQUEST.named("REQUEST"), REPLY.named("REPLY")],
        settings: vec![Setting::Clocks, Setting::Inside],
        cost: |setup| phrase!("ra-cost", cost = 2 * (setup.clients - 1)),
        lines: vec![
            Line::heading("on-enter"),
            Line::plain("ra-paper-take-stamp"),
            Line::rule("ra-ask"),
            Line::heading("on-stamped-request"),
            Line::plain("catch-up-clock"),
            Line::rule("ra-defer-inside"),
            Line::rule("ra-reply"),
            Line::rule("ra-defer"),
            Line::rule("ra-yield"),
            Line::heading("on-reply"),
            Line::rule("ra-paper-count"),
            Line::rule("cr-ignore"),
            Line::rule("ra-enter"),
            Line::heading("on-exit"),
            Line::rule("ra-paper-exit").skipping(&[2], "count", 0_u32),
        ],
        deferring: Some(Deferring {
            rules: &["ra-defer", "ra-defer-inside"],
            answer: REPLY,
            label: "timeline-deferred",
        }),
        ties: vec![Tie::Permits, Tie::WaitsAt],
        lesson: Some("ricart-agrawala"),
        conventions: Some("rules-ricart-agrawala-paper"),
        clock_reach: Some(ClockReach::OwnRequests),
        can_shift_stamps: true,
        ..About::new("ricart-agrawala")
    };
    Listing::new(about, |me, setup| Paper { clock: setup.clock(me), ..Paper::default() })
}

impl protocol::Message for Message {
    fn restamped(self, restamp: Restamp) -> Self {
        if let Self::Request(stamp) = self { Self::Request(restamp(stamp)) } else { self }
    }

    fn kind(&self) -> Kind {
        if *self == Self::Reply { REPLY } else { REQUEST }
    }

    fn stamp(&self) -> Option<Stamp> {
        if let Self::Request(stamp) = *self { Some(stamp) } else { None }
    }
}

impl Show for Paper {
    type Mistakes = NoMistakes;

    fn variables(&self, _me: NodeId, _setup: &Setup) -> Vec<Variable> {
        vec![
            variable("clock", self.clock.0),
            variable("timestamp", Value::stamp(self.stamp)),
            variable("replies", self.replies),
            variable("deferred", self.deferred()),
        ]
    }

    fn logical_time(&self) -> Option<Stamp> {
        Some(self.clock.0)
    }

    fn picture(system: &Observed<Self>) -> Picture {
        deferrals_picture(system, "replies")
    }

    fn waits(system: &Observed<Self>, me: NodeId) -> Vec<Wait> {
        missing_replies(system, me)
    }

    fn invariant(system: &Observed<Self>) -> Invariant {
        smallest_stamp_first(system)
    }
}

impl AsksEveryone for Paper {
    const ROUND_TRIP: [Kind; 2] = [REQUEST, REPLY];

    fn stamp(&self) -> Stamp {
        self.stamp
    }

    fn replied(&self) -> &NodeSet {
        &self.repliers
    }

    fn deferred(&self) -> Vec<NodeId> {
        self.deferred.clone()
    }
}
