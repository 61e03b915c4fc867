//! One coordinator hands out the lock, first come first served.

mod about;
mod show;

pub use about::listing;

use crate::protocol::{Algorithm, Context, Setup};
use crate::rule;
use crate::topology::NodeId;
use std::collections::VecDeque;

/// Only the coordinator has any state.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Central {
    holder: Option<NodeId>,
    queue: VecDeque<NodeId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Message {
    Request,
    Grant,
    Release,
}

impl Algorithm for Central {
    type Message = Message;

    fn request(&mut self, cx: &mut Context<Message>) {
        rule!(cx, "central-ask", j = cx.setup.coordinator);
        cx.send(cx.setup.coordinator, Message::Request);
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        rule!(cx, "central-exit", j = cx.setup.coordinator);
        cx.send(cx.setup.coordinator, Message::Release);
    }

    fn receive(&mut self, from: NodeId, message: Message, cx: &mut Context<Message>) {
        match message {
            Message::Request => self.on_request(from, cx),
            Message::Release => self.on_release(from, cx),
            Message::Grant if cx.is_waiting() => {
                rule!(cx, "central-enter");
                cx.enter();
            }
            Message::Grant => rule!(cx, "central-ignore"),
        }
    }

    fn put_inside(holder: NodeId, nodes: &mut [&mut Self], setup: &Setup) {
        nodes[setup.coordinator.index()].holder = Some(holder);
    }
}

impl Central {
    fn on_request(&mut self, from: NodeId, cx: &mut Context<Message>) {
        if self.holder.is_none() {
            rule!(cx, "central-grant", j = from);
            self.holder = Some(from);
            cx.send(from, Message::Grant);
        } else {
            self.queue.push_back(from);
            rule!(cx, "central-queue", j = from, holder = self.holder, place = self.queue.len());
        }
    }

    fn on_release(&mut self, from: NodeId, cx: &mut Context<Message>) {
        self.holder = self.queue.pop_front();
        if let Some(next) = self.holder {
            rule!(cx, "central-grant-next", j = from, next = next);
            cx.send(next, Message::Grant);
        } else {
            rule!(cx, "central-free", j = from);
        }
    }
}
