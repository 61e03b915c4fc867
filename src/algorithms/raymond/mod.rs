//! Raymond's algorithm: the nodes form a tree whose edges all point toward the token.

mod show;

use crate::protocol::{Algorithm, Context, Kind, Setup};
use crate::rule;
use crate::topology::NodeId;
use std::collections::VecDeque;

const PASS_WHILE_INSIDE: &str = "pass-while-inside";
const NO_RE_REQUEST: &str = "no-re-request";

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Raymond {
    /// Itself, or the neighbour toward the token. A restarted root knows of neither.
    holder: Option<NodeId>,
    queue: VecDeque<NodeId>,
    asked: bool,
}

impl Algorithm for Raymond {
    type Message = Kind;

    fn new(me: NodeId, setup: &Setup) -> Self {
        Self { holder: Some(setup.tree.parent(me)), queue: VecDeque::new(), asked: false }
    }

    fn crashed(&self, me: NodeId, setup: &Setup) -> Self {
        let initial = Self::new(me, setup);
        Self { holder: initial.holder.filter(|&holder| holder != me), ..initial }
    }

    fn request(&mut self, cx: &mut Context<Kind>) {
        rule!(cx, "raymond-ask");
        self.enqueue(cx.me, cx);
    }

    fn exit(&mut self, cx: &mut Context<Kind>) {
        rule!(cx, "raymond-exit", count = self.queue.len());
        self.advance(false, cx);
    }

    fn receive(&mut self, from: NodeId, message: Kind, cx: &mut Context<Kind>) {
        if message == Kind::Token {
            rule!(cx, "raymond-token", j = from);
            self.holder = Some(cx.me);
            self.advance(false, cx);
        } else {
            rule!(cx, "raymond-queue", j = from);
            self.enqueue(from, cx);
        }
    }
}

impl Raymond {
    fn enqueue(&mut self, waiter: NodeId, cx: &mut Context<Kind>) {
        self.queue.push_back(waiter);
        self.advance(self.queue.len() == 1, cx);
    }

    /// The two rules that run after every event.
    fn advance(&mut self, queue_was_empty: bool, cx: &mut Context<Kind>) {
        if self.holder == Some(cx.me) {
            self.serve_head(cx);
        }
        if let Some(holder) = self.holder.filter(|&holder| holder != cx.me && !self.queue.is_empty()) {
            self.ask_for_token(holder, queue_was_empty, cx);
        }
    }

    fn serve_head(&mut self, cx: &mut Context<Kind>) {
        let Some(&head) = self.queue.front() else { return };
        if cx.is_inside() {
            if !cx.makes(PASS_WHILE_INSIDE) {
                return rule!(cx, "raymond-keep");
            }
            rule!(cx, "raymond-pass-inside");
        }
        self.holder = self.queue.pop_front();
        self.asked = false;
        if head == cx.me {
            rule!(cx, "raymond-enter");
            cx.enter();
        } else {
            rule!(cx, "raymond-pass", j = head);
            cx.send(head, Kind::Token);
        }
    }

    fn ask_for_token(&mut self, holder: NodeId, queue_was_empty: bool, cx: &mut Context<Kind>) {
        if self.asked {
            rule!(cx, "raymond-already-asked", j = holder);
        } else if cx.makes(NO_RE_REQUEST) && !queue_was_empty {
            rule!(cx, "raymond-forget", j = holder);
        } else {
            rule!(cx, "raymond-forward", j = holder, head = self.queue.front().copied());
            self.asked = true;
            cx.send(holder, Kind::Request);
        }
    }
}
