//! One token goes round the node list, and only its holder may enter.

mod show;

use crate::protocol::{Algorithm, Context, Kind, Setup, Timer};
use crate::rule;
use crate::topology::NodeId;

const REGENERATE_ON_TIMEOUT: &str = "regenerate-on-timeout";

/// A node keeps the token only while it is inside, so there is nothing else to remember.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TokenRing;

impl Algorithm for TokenRing {
    type Message = Kind;

    fn new(_me: NodeId, _setup: &Setup) -> Self {
        Self
    }

    fn first_message(setup: &Setup) -> Option<(NodeId, NodeId, Kind)> {
        Some((setup.predecessor(setup.token), setup.token, Kind::Token))
    }

    fn start(&mut self, cx: &mut Context<Kind>) {
        watch_for_loss(cx);
    }

    fn request(&mut self, cx: &mut Context<Kind>) {
        rule!(cx, "ring-ask");
    }

    fn exit(&mut self, cx: &mut Context<Kind>) {
        rule!(cx, "ring-exit", next = cx.setup.successor(cx.me));
        pass_token(cx);
    }

    fn receive(&mut self, _from: NodeId, _token: Kind, cx: &mut Context<Kind>) {
        if cx.is_waiting() {
            rule!(cx, "ring-enter");
            cx.enter();
            if is_watcher(cx) {
                cx.cancel_timer(Timer::Token);
            }
        } else {
            rule!(cx, "ring-pass", next = cx.setup.successor(cx.me));
            pass_token(cx);
        }
    }

    fn timeout(&mut self, _timer: Timer, cx: &mut Context<Kind>) {
        rule!(cx, "ring-regenerate");
        cx.send(cx.me, Kind::Token);
    }
}

fn pass_token(cx: &mut Context<Kind>) {
    cx.send(cx.setup.successor(cx.me), Kind::Token);
    watch_for_loss(cx);
}

fn watch_for_loss(cx: &mut Context<Kind>) {
    if is_watcher(cx) {
        cx.set_timer(Timer::Token);
    }
}

fn is_watcher(cx: &Context<Kind>) -> bool {
    cx.me == NodeId::FIRST && cx.makes(REGENERATE_ON_TIMEOUT)
}
