//! Carvalho and Roucairol: Ricart-Agrawala in which a permission is kept until it is asked back.

mod about;
mod show;

pub use about::listing;

use crate::protocol::{Algorithm, Clock, Context, Priority, Restamp, Setup, Stamp};
use crate::rule;
use crate::topology::{NodeId, NodeSet};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct CarvalhoRoucairol {
    /// The largest request stamp seen.
    clock: Clock,
    stamp: Stamp,
    permissions: NodeSet,
    deferred: Vec<NodeId>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Message {
    Request(Stamp),
    Reply,
}

impl Algorithm for CarvalhoRoucairol {
    type Message = Message;

    fn request(&mut self, cx: &mut Context<Message>) {
        self.stamp = self.clock.tick();
        let missing: Vec<_> = cx.setup.others(cx.me).filter(|&j| !self.permissions.contains(j)).collect();
        if missing.is_empty() {
            rule!(cx, "cr-reenter");
            cx.enter();
        } else {
            rule!(cx, "cr-ask", mine = self.priority(cx.me), missing = missing.clone());
            cx.send_each(missing, Message::Request(self.stamp));
        }
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        rule!(cx, "cr-exit", count = self.deferred.len(), deferred = self.deferred.clone());
        self.stamp = 0;
        for waiter in std::mem::take(&mut self.deferred) {
            self.give_permission(waiter, cx);
        }
    }

    fn receive(&mut self, from: NodeId, message: Message, cx: &mut Context<Message>) {
        match message {
            Message::Request(stamp) => self.on_request(Priority { stamp, node: from }, cx),
            Message::Reply if cx.is_waiting() => self.on_reply(from, cx),
            Message::Reply => rule!(cx, "cr-ignore", j = from),
        }
    }

    fn put_inside(holder: NodeId, nodes: &mut [&mut Self], setup: &Setup) {
        nodes[holder.index()].permissions = setup.others(holder).collect();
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

impl CarvalhoRoucairol {
    fn new(me: NodeId, setup: &Setup) -> Self {
        Self { clock: setup.clock(me), ..Self::default() }
    }

    fn on_request(&mut self, theirs: Priority, cx: &mut Context<Message>) {
        self.clock.catch_up(theirs.stamp);
        let (mine, j) = (self.priority(cx.me), theirs.node);
        let tie = mine.stamp == theirs.stamp;
        if cx.is_inside() {
            rule!(cx, "ra-defer-inside", j = j);
            self.deferred.push(j);
        } else if !cx.is_waiting() {
            rule!(cx, "cr-give", j = j);
            self.give_permission(j, cx);
        } else if mine < theirs {
            rule!(cx, "ra-defer", j = j, mine = mine, theirs = theirs, tie = tie);
            self.deferred.push(j);
        } else {
            rule!(cx, "cr-yield", j = j, mine = mine, theirs = theirs);
            if self.give_permission(j, cx) {
                rule!(cx, "cr-ask-again", j = j);
                cx.send(j, Message::Request(self.stamp));
            }
        }
    }

    fn on_reply(&mut self, from: NodeId, cx: &mut Context<Message>) {
        self.permissions.insert(from);
        let need = cx.setup.clients - 1;
        rule!(cx, "cr-count", j = from, have = self.permissions.len(), need = need);
        if self.permissions.len() == need {
            rule!(cx, "cr-enter");
            cx.enter();
        }
    }

    /// Says whether this node thereby lost a permission that it held.
    fn give_permission(&mut self, to: NodeId, cx: &mut Context<Message>) -> bool {
        cx.send(to, Message::Reply);
        self.permissions.remove(to)
    }

    fn priority(&self, me: NodeId) -> Priority {
        Priority { stamp: self.stamp, node: me }
    }
}
