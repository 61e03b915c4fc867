//! Ricart and Agrawala: ask everyone, and hold back your reply while your own claim is better.

mod mistakes;
mod show;

use crate::protocol::{self, Algorithm, Clock, Context, Kind, Priority, Setup, Stamp, Timer};
use crate::rule;
use crate::topology::{NodeId, NodeSet};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct RicartAgrawala {
    clock: Clock,
    stamp: Stamp,
    replied: NodeSet,
    deferred: Vec<Priority>,
    mistaken: mistakes::Memory,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Message {
    Request { stamp: Stamp },
    Reply { clock: Stamp, answers: Stamp },
}

impl Algorithm for RicartAgrawala {
    type Message = Message;

    fn new(me: NodeId, setup: &Setup) -> Self {
        Self { clock: setup.clock(me), ..Self::default() }
    }

    fn request(&mut self, cx: &mut Context<Message>) {
        self.stamp = self.clock.tick();
        if !self.asks_wrongly(cx) {
            rule!(cx, "ra-ask", mine = self.priority(cx.me));
            cx.broadcast(Message::Request { stamp: self.stamp });
        }
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        let deferred = std::mem::take(&mut self.deferred);
        let waiters = || deferred.iter().map(|request| request.node).collect::<Vec<_>>();
        rule!(cx, "ra-exit", count = deferred.len(), deferred = waiters());
        deferred.iter().for_each(|&request| self.reply(request, cx));
        self.stamp = 0;
        self.replied.clear();
        self.after_exit(cx);
    }

    fn receive(&mut self, from: NodeId, message: Message, cx: &mut Context<Message>) {
        if self.has_stopped(from, cx) {
            return;
        }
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

    fn timeout(&mut self, _timer: Timer, cx: &mut Context<Message>) {
        self.lose_patience(cx);
    }

    fn clock_mut(&mut self) -> Option<&mut Clock> {
        Some(&mut self.clock)
    }

    fn piggyback(&self) -> Option<Stamp> {
        Some(self.clock.0)
    }
}

impl RicartAgrawala {
    fn on_request(&mut self, theirs: Priority, cx: &mut Context<Message>) {
        let mine = self.priority(cx.me);
        if cx.is_inside() {
            rule!(cx, "ra-defer-inside", j = theirs.node);
            self.deferred.push(theirs);
        } else if !cx.is_waiting() {
            rule!(cx, "ra-reply", j = theirs.node);
            self.reply(theirs, cx);
        } else if self.goes_first(mine, theirs, cx) {
            self.deferred.push(theirs);
            self.after_deferring(theirs.node, cx);
        } else {
            self.reply(theirs, cx);
            self.after_yielding(theirs.node, cx);
        }
    }

    fn goes_first(&self, mine: Priority, theirs: Priority, cx: &mut Context<Message>) -> bool {
        self.compares_wrongly(mine, theirs, cx).unwrap_or_else(|| {
            let key = if mine < theirs { "ra-defer" } else { "ra-yield" };
            rule!(cx, key, j = theirs.node, mine = mine, theirs = theirs, tie = mine.stamp == theirs.stamp);
            mine < theirs
        })
    }

    fn on_reply(&mut self, from: NodeId, answers: Stamp, cx: &mut Context<Message>) {
        if self.counts_wrongly(from, answers, cx) {
            return;
        }
        if cx.is_waiting() && answers == self.stamp {
            self.replied.insert(from);
            self.remember_replier(from, cx);
            rule!(cx, "ra-count", j = from, have = self.replied.len(), need = cx.setup.clients - 1);
            self.enter_with(self.replied.len(), cx);
        } else {
            rule!(cx, "ra-ignore", j = from);
        }
    }

    fn enter_with(&mut self, replies: u32, cx: &mut Context<Message>) {
        if replies == cx.setup.clients - 1 {
            rule!(cx, "ra-enter");
            cx.enter();
            self.after_entry(cx);
        }
    }

    fn reply(&self, request: Priority, cx: &mut Context<Message>) {
        if !self.replies_wrongly(request, cx) {
            cx.send(request.node, Message::Reply { clock: self.clock.0, answers: request.stamp });
        }
    }

    fn priority(&self, me: NodeId) -> Priority {
        Priority { stamp: self.stamp, node: me }
    }
}

impl protocol::Message for Message {
    fn kind(&self) -> Kind {
        match self {
            Self::Request { .. } => Kind::Request,
            Self::Reply { .. } => Kind::Reply,
        }
    }

    fn stamp(&self) -> Option<Stamp> {
        let (Self::Request { stamp } | Self::Reply { clock: stamp, .. }) = *self;
        Some(stamp)
    }
}
