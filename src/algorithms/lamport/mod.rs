//! Lamport's algorithm: every node keeps the same queue, ordered by timestamp.

mod about;
pub mod paper;
mod show;

pub use about::listing;

use crate::protocol::{Algorithm, Clock, Context, Priority, Restamp, Setup, Stamp};
use crate::rule;
use crate::topology::{NodeId, NodeSet};
use std::collections::BTreeSet;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Lamport {
    clock: Clock,
    stamp: Stamp,
    queue: BTreeSet<Priority>,
    replied: NodeSet,
}

/// Every message carries its sender's clock. On a REQUEST, that is the request's stamp.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Message {
    Request(Stamp),
    Reply(Stamp),
    Release(Stamp),
}

impl Message {
    fn clock(self) -> Stamp {
        let (Self::Request(clock) | Self::Reply(clock) | Self::Release(clock)) = self;
        clock
    }
}

impl Algorithm for Lamport {
    type Message = Message;

    fn request(&mut self, cx: &mut Context<Message>) {
        self.stamp = self.clock.tick();
        self.queue.insert(self.priority(cx.me));
        rule!(cx, "lamport-ask", mine = self.priority(cx.me));
        cx.broadcast(Message::Request(self.clock.0));
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        self.clock.tick();
        self.queue.remove(&self.priority(cx.me));
        self.replied.clear();
        self.stamp = 0;
        rule!(cx, "lamport-exit");
        cx.broadcast(Message::Release(self.clock.0));
    }

    fn receive(&mut self, from: NodeId, message: Message, cx: &mut Context<Message>) {
        self.clock.receive(message.clock());
        match message {
            Message::Request(stamp) => {
                let theirs = Priority { stamp, node: from };
                self.queue.insert(theirs);
                rule!(
                    cx,
                    "lamport-queue",
                    j = from,
                    theirs = theirs,
                    place = self.queue.range(..=theirs).count()
                );
                cx.send(from, Message::Reply(self.clock.0));
            }
            Message::Release(_) => self.on_release(from, cx),
            Message::Reply(_) if cx.is_waiting() => {
                self.replied.insert(from);
                rule!(cx, "lamport-count", j = from, have = self.replied.len(), need = cx.setup.clients - 1);
            }
            Message::Reply(_) => rule!(cx, "lamport-ignore", j = from),
        }
        self.enter_if_first(cx);
    }

    fn put_inside(holder: NodeId, nodes: &mut [&mut Self], setup: &Setup) {
        for node in nodes.iter_mut() {
            node.queue.insert(Priority { stamp: 0, node: holder });
        }
        nodes[holder.index()].replied = setup.others(holder).collect();
    }

    fn restamp(&mut self, restamp: Restamp) {
        self.stamp = restamp(self.stamp);
        self.queue = self.queue.iter().map(|request| request.restamped(restamp)).collect();
    }

    fn clock_mut(&mut self) -> Option<&mut Clock> {
        Some(&mut self.clock)
    }

    fn piggyback(&self) -> Option<Stamp> {
        Some(self.clock.0)
    }
}

impl Lamport {
    fn new(me: NodeId, setup: &Setup) -> Self {
        Self { clock: setup.clock(me), ..Self::default() }
    }

    fn on_release(&mut self, from: NodeId, cx: &mut Context<Message>) {
        let oldest = self.queue.iter().copied().find(|request| request.node == from);
        if let Some(request) = oldest {
            self.queue.remove(&request);
        }
        rule!(cx, "lamport-release", j = from, found = oldest.is_some(), theirs = oldest);
    }

    fn enter_if_first(&mut self, cx: &mut Context<Message>) {
        if !cx.is_waiting() || self.replied.len() < cx.setup.clients - 1 {
            return;
        }
        let mine = self.priority(cx.me);
        if self.queue.first() == Some(&mine) {
            rule!(cx, "lamport-enter", mine = mine);
            cx.enter();
        } else {
            rule!(cx, "lamport-not-first", mine = mine, head = self.queue.first().copied());
        }
    }

    fn priority(&self, me: NodeId) -> Priority {
        Priority { stamp: self.stamp, node: me }
    }
}
