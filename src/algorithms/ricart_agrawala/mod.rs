//! Ricart and Agrawala: ask everyone, and hold back your reply while your own claim is better.

mod about;
mod mistakes;
pub mod paper;
mod show;

pub use about::listing;

use crate::protocol::{Algorithm, Clock, Context, Priority, Restamp, Setup, Stamp};
use crate::rule;
use crate::topology::{NodeId, NodeSet};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct RicartAgrawala {
    clock: Clock,
    stamp: Stamp,
    replied: NodeSet,
    deferred: Vec<Priority>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Message {
    Request { stamp: Stamp },
    Reply { clock: Stamp, answers: Stamp },
}

impl Algorithm for RicartAgrawala {
    type Message = Message;

    fn request(&mut self, cx: &mut Context<Message>) {
        self.stamp = self.clock.tick();
        rule!(cx, "ra-ask", mine = self.priority(cx.me));
        cx.broadcast(Message::Request { stamp: self.stamp });
    }

    fn receive(&mut self, from: NodeId, message: Message, cx: &mut Context<Message>) {
        match message {
            Message::Request { stamp } => {
                self.clock.receive(stamp);
                self.on_request(Priority { stamp, node: from }, cx);
            }
            Message::Reply { clock, answers } => {
                self.clock.receive(clock);
                self.on_reply(from, answers, cx);
            }
        }
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        rule!(cx, "ra-exit", count = self.deferred.len(), deferred = self.deferred_nodes());
        for request in std::mem::take(&mut self.deferred) {
            self.reply(request, cx);
        }
        self.stamp = 0;
        self.replied.clear();
    }

    fn put_inside(holder: NodeId, nodes: &mut [&mut Self], setup: &Setup) {
        nodes[holder.index()].replied = setup.others(holder).collect();
    }

    fn sort_lists(&mut self) {
        self.deferred.sort_by_key(|request| request.node);
    }

    fn restamp(&mut self, restamp: Restamp) {
        self.stamp = restamp(self.stamp);
        for request in &mut self.deferred {
            *request = request.restamped(restamp);
        }
    }

    fn clock_mut(&mut self) -> Option<&mut Clock> {
        Some(&mut self.clock)
    }

    fn piggyback(&self) -> Option<Stamp> {
        Some(self.clock.0)
    }
}

impl RicartAgrawala {
    fn new(me: NodeId, setup: &Setup) -> Self {
        Self { clock: setup.clock(me), ..Self::default() }
    }

    fn on_request(&mut self, theirs: Priority, cx: &mut Context<Message>) {
        let (mine, j) = (self.priority(cx.me), theirs.node);
        if cx.is_inside() {
            rule!(cx, "ra-defer-inside", j = j);
            self.deferred.push(theirs);
        } else if !cx.is_waiting() {
            rule!(cx, "ra-reply", j = j);
            self.reply(theirs, cx);
        } else if mine < theirs {
            rule!(cx, "ra-defer", j = j, mine = mine, theirs = theirs, tie = mine.stamp == theirs.stamp);
            self.deferred.push(theirs);
        } else {
            rule!(cx, "ra-yield", j = j, mine = mine, theirs = theirs, tie = mine.stamp == theirs.stamp);
            self.reply(theirs, cx);
        }
    }

    fn on_reply(&mut self, from: NodeId, answers: Stamp, cx: &mut Context<Message>) {
        if !cx.is_waiting() || answers != self.stamp {
            return rule!(cx, "ra-ignore", j = from);
        }
        self.replied.insert(from);
        let need = cx.setup.clients - 1;
        rule!(cx, "ra-count", j = from, have = self.replied.len(), need = need);
        if self.replied.len() == need {
            rule!(cx, "ra-enter");
            cx.enter();
        }
    }

    fn reply(&self, request: Priority, cx: &mut Context<Message>) {
        cx.send(request.node, Message::Reply { clock: self.clock.0, answers: request.stamp });
    }

    fn priority(&self, me: NodeId) -> Priority {
        Priority { stamp: self.stamp, node: me }
    }

    fn deferred_nodes(&self) -> Vec<NodeId> {
        self.deferred.iter().map(|request| request.node).collect()
    }
}
