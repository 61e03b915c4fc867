//! The entry rule of the 1978 paper: any later message stands for a REPLY, so some REPLYs are left out.

use super::about::{RELEASE, REPLY, REQUEST};
use super::show::{queues_picture, requests_ahead};
use super::{Lamport, Message};
use crate::algorithms::Listing;
use crate::algorithms::families::{AsksEveryone, round_trip, smallest_stamp_first};
use crate::protocol::{
    About, Algorithm, Clock, Context, Invariant, Kind, Line, NoMistakes, Observed, Picture, Priority,
    Restamp, Setting, Setup, Show, Stamp, Variable, Wait, variable,
};
use crate::topology::{NodeId, NodeSet};
use crate::{phrase, rule};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Paper {
    node: Lamport,
    /// The stamp of its latest REQUEST or RELEASE. A REPLY never counts: under FIFO its receiver has it before
    /// that node can request again.
    last_sent: Stamp,
}

impl Algorithm for Paper {
    type Message = Message;

    fn request(&mut self, cx: &mut Context<Message>) {
        self.node.request(cx);
        self.last_sent = self.node.clock.0;
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        self.node.exit(cx);
        self.last_sent = self.node.clock.0;
    }

    fn receive(&mut self, from: NodeId, message: Message, cx: &mut Context<Message>) {
        let theirs = Priority { stamp: message.clock(), node: from };
        self.node.clock.receive(theirs.stamp);
        match message {
            Message::Request(_) => self.on_request(theirs, cx),
            Message::Release(_) => self.node.on_release(from, cx),
            Message::Reply(_) => {}
        }
        let (node, need) = (&mut self.node, cx.setup.clients - 1);
        let mine = node.priority(cx.me);
        if cx.is_waiting() && mine < theirs && !node.replied.contains(from) {
            node.replied.insert(from);
            let (kind, have) = (cx.name_of(&message), node.replied.len());
            rule!(
                cx,
                "lamport-paper-count",
                j = from,
                kind = kind,
                theirs = theirs,
                mine = mine,
                have = have,
                need = need
            );
        } else if let Message::Reply(_) = message {
            rule!(cx, "lamport-paper-ignore", j = from);
        }
        node.enter_if_first(cx);
    }

    fn put_inside(holder: NodeId, nodes: &mut [&mut Self], setup: &Setup) {
        Lamport::put_inside(holder, &mut nodes.iter_mut().map(|it| &mut it.node).collect::<Vec<_>>(), setup);
    }

    fn restamp(&mut self, restamp: Restamp) {
        self.node.restamp(restamp);
        self.last_sent = restamp(self.last_sent);
    }

    fn clock_mut(&mut self) -> Option<&mut Clock> {
        self.node.clock_mut()
    }

    fn piggyback(&self) -> Option<Stamp> {
        self.node.piggyback()
    }
}

impl Paper {
    fn on_request(&mut self, theirs: Priority, cx: &mut Context<Message>) {
        self.node.queue.insert(theirs);
        rule!(cx, "lamport-paper-queue", theirs = theirs, place = self.node.queue.range(..=theirs).count());
        let sent = Priority { stamp: self.last_sent, node: cx.me };
        if sent < theirs {
            rule!(cx, "lamport-paper-reply", j = theirs.node);
            cx.send(theirs.node, Message::Reply(self.node.clock.0));
        } else {
            rule!(cx, "lamport-paper-omit", j = theirs.node, sent = sent, theirs = theirs);
        }
    }
}

pub fn listing() -> Listing {
    let about = About {
        variant: Some("paper"),
        title: phrase!("lamport-paper"),
        kinds: vec![REQUEST.named("REQUEST"), REPLY.named("REPLY"), RELEASE.named("RELEASE")],
        settings: vec![Setting::Clocks, Setting::Inside],
        cost: |setup| phrase!("lamport-paper-cost", cost = 3 * (setup.clients - 1)),
        promises_ordering: true,
        lines: vec![
            Line::heading("on-enter"),
            Line::plain("take-stamp"),
            Line::rule("lamport-ask"),
            Line::plain("lamport-paper-note"),
            Line::heading("on-any-message"),
            Line::plain("advance-clock"),
            Line::rule("lamport-paper-queue"),
            Line::rule("lamport-paper-reply"),
            Line::rule("lamport-paper-omit"),
            Line::rule("lamport-release"),
            Line::rule("lamport-paper-count"),
            Line::rule("lamport-paper-ignore"),
            Line::heading("once-all-replied"),
            Line::rule("lamport-enter"),
            Line::rule("lamport-not-first"),
            Line::heading("on-exit"),
            Line::rule("lamport-exit"),
            Line::plain("lamport-paper-note"),
        ],
        lesson: Some("lamport"),
        conventions: Some("rules-lamport-paper"),
        // The timestamp of any message can decide an entry.
        clock_reach: None,
        can_shift_stamps: true,
        ..About::new("lamport")
    };
    Listing::new(about, |me, setup| Paper { node: Lamport::new(me, setup), last_sent: 0 })
}

impl AsRef<Lamport> for Paper {
    fn as_ref(&self) -> &Lamport {
        &self.node
    }
}

impl Show for Paper {
    type Mistakes = NoMistakes;

    fn variables(&self, me: NodeId, setup: &Setup) -> Vec<Variable> {
        let mut variables = self.node.variables(me, setup);
        variables.push(variable("last_sent", self.last_sent));
        variables
    }

    fn logical_time(&self) -> Option<Stamp> {
        self.node.logical_time()
    }

    fn picture(system: &Observed<Self>) -> Picture {
        queues_picture(system)
    }

    fn waits(system: &Observed<Self>, me: NodeId) -> Vec<Wait> {
        let missing = system.setup.others(me).filter(|&other| !system.node(me).replied().contains(other));
        let wait_for = |other: NodeId| {
            let stand_in =
                system.travelling(REQUEST, other, me).or_else(|| system.travelling(RELEASE, other, me));
            round_trip(system, me, other, Self::ROUND_TRIP, stand_in)
        };
        missing.map(wait_for).chain(requests_ahead(system, me)).collect()
    }

    fn invariant(system: &Observed<Self>) -> Invariant {
        smallest_stamp_first(system)
    }
}

impl AsksEveryone for Paper {
    const ROUND_TRIP: [Kind; 2] = Lamport::ROUND_TRIP;

    fn stamp(&self) -> Stamp {
        self.node.stamp
    }

    fn replied(&self) -> &NodeSet {
        &self.node.replied
    }

    fn deferred(&self) -> Vec<NodeId> {
        Vec::new()
    }
}
