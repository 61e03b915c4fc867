//! One coordinator hands out the lock, first come first served.

mod show;

use crate::protocol::{Algorithm, Context, Kind, Setup};
use crate::rule;
use crate::topology::NodeId;
use std::collections::VecDeque;

/// Only the coordinator has any state.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Central {
    holder: Option<NodeId>,
    queue: VecDeque<NodeId>,
}

impl Algorithm for Central {
    type Message = Kind;

    fn new(_me: NodeId, _setup: &Setup) -> Self {
        Self::default()
    }

    fn request(&mut self, cx: &mut Context<Kind>) {
        rule!(cx, "central-ask", j = cx.setup.coordinator);
        cx.send(cx.setup.coordinator, Kind::Request);
    }

    fn exit(&mut self, cx: &mut Context<Kind>) {
        rule!(cx, "central-exit", j = cx.setup.coordinator);
        cx.send(cx.setup.coordinator, Kind::Release);
    }

    fn receive(&mut self, from: NodeId, message: Kind, cx: &mut Context<Kind>) {
        match message {
            Kind::Request => self.on_request(from, cx),
            Kind::Release => self.on_release(from, cx),
            Kind::Grant if cx.is_waiting() => {
                rule!(cx, "central-enter");
                cx.enter();
            }
            _ => rule!(cx, "central-ignore"),
        }
    }
}

impl Central {
    fn on_request(&mut self, from: NodeId, cx: &mut Context<Kind>) {
        if self.holder.is_none() {
            rule!(cx, "central-grant", j = from);
            self.holder = Some(from);
            cx.send(from, Kind::Grant);
        } else {
            self.queue.push_back(from);
            rule!(cx, "central-queue", j = from, holder = self.holder, place = self.queue.len());
        }
    }

    fn on_release(&mut self, from: NodeId, cx: &mut Context<Kind>) {
        self.holder = self.queue.pop_front();
        if let Some(next) = self.holder {
            rule!(cx, "central-grant-next", j = from, next = next);
            cx.send(next, Kind::Grant);
        } else {
            rule!(cx, "central-free", j = from);
        }
    }
}
