//! No mutual exclusion at all, to show what the others prevent.

mod show;

use crate::protocol::{Algorithm, Context, Kind, Setup};
use crate::rule;
use crate::topology::NodeId;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct NoLock;

impl Algorithm for NoLock {
    type Message = Kind;

    fn new(_me: NodeId, _setup: &Setup) -> Self {
        Self
    }

    fn request(&mut self, cx: &mut Context<Kind>) {
        rule!(cx, "none-enter");
        cx.enter();
    }

    fn exit(&mut self, cx: &mut Context<Kind>) {
        rule!(cx, "none-exit");
    }

    fn receive(&mut self, _from: NodeId, _message: Kind, _cx: &mut Context<Kind>) {}
}
