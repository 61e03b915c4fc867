//! One token goes round the node list, and only its holder may enter.

mod about;
mod mistakes;
mod show;

pub use about::listing;

use crate::protocol::{Algorithm, Context, Setup};
use crate::rule;
use crate::topology::NodeId;

/// A node keeps the token only while it is inside, so there is nothing else to remember.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TokenRing;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Message {
    Token,
}

impl Algorithm for TokenRing {
    type Message = Message;

    fn first_message(&self, me: NodeId, setup: &Setup) -> Option<(NodeId, Message)> {
        (me == setup.token && setup.inside.is_none()).then(|| (setup.predecessor(me), Message::Token))
    }

    fn request(&mut self, cx: &mut Context<Message>) {
        rule!(cx, "ring-ask");
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        let next = cx.setup.successor(cx.me);
        rule!(cx, "ring-exit", next = next);
        cx.send(next, Message::Token);
    }

    fn receive(&mut self, _from: NodeId, Message::Token: Message, cx: &mut Context<Message>) {
        if cx.is_waiting() {
            rule!(cx, "ring-enter");
            cx.enter();
        } else {
            let next = cx.setup.successor(cx.me);
            rule!(cx, "ring-pass", next = next);
            cx.send(next, Message::Token);
        }
    }
}
