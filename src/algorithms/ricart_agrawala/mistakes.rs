//! The usual ways to get Ricart-Agrawala wrong. Each function is one decision point, and does
//! nothing unless its mistake is switched on.

use super::{Message, RicartAgrawala};
use crate::protocol::{Context, Priority, Stamp, Timer};
use crate::rule;
use crate::topology::{NodeId, NodeSet};

pub const NO_TIE_BREAK: &str = "no-tie-break";
pub const DEFER_ON_TIE: &str = "defer-on-tie";
pub const COMPARE_CURRENT_CLOCK: &str = "compare-current-clock";
pub const WAIVE_AFTER_YIELD: &str = "waive-after-yield";
pub const SKIP_PAST_REPLIERS: &str = "skip-past-repliers";
pub const STOP_WHEN_DONE: &str = "stop-when-done";
pub const COUNT_ANY_REPLY: &str = "count-any-reply";
pub const RESEND_REQUEST: &str = "resend-request";
pub const UNSTAMPED_REPLY: &str = "unstamped-reply";
pub const SILENCE_IS_CONSENT: &str = "silence-is-consent";
pub const TIMEOUT_AS_REPLY: &str = "timeout-as-reply";

/// State that only a mistaken node uses.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Memory {
    pub reply_count: u32,
    pub past_repliers: NodeSet,
    pub stopped: bool,
}

fn uses_timer(cx: &Context<Message>) -> bool {
    cx.makes(SILENCE_IS_CONSENT) || cx.makes(TIMEOUT_AS_REPLY)
}

impl RicartAgrawala {
    pub(super) fn asks_wrongly(&mut self, cx: &mut Context<Message>) -> bool {
        if uses_timer(cx) {
            cx.set_timer(Timer::Reply);
        }
        if !cx.makes(SKIP_PAST_REPLIERS) {
            return false;
        }
        let asked: Vec<_> =
            cx.setup.others(cx.me).filter(|&j| !self.mistaken.past_repliers.contains(j)).collect();
        rule!(
            cx,
            "ra-ask-strangers",
            mine = self.priority(cx.me),
            count = asked.len(),
            asked = asked.clone()
        );
        cx.send_each(asked, Message::Request { stamp: self.stamp });
        true
    }

    pub(super) fn remember_replier(&mut self, replier: NodeId, cx: &Context<Message>) {
        if cx.makes(SKIP_PAST_REPLIERS) {
            self.mistaken.past_repliers.insert(replier);
        }
    }

    /// Whether this node thinks that it goes first, if it decides that wrongly.
    pub(super) fn compares_wrongly(
        &self,
        mut mine: Priority,
        theirs: Priority,
        cx: &mut Context<Message>,
    ) -> Option<bool> {
        if cx.makes(COMPARE_CURRENT_CLOCK) {
            // The receipt has just moved the clock past their stamp, so this node always loses.
            mine.stamp = self.clock.0;
            rule!(cx, "ra-compare-clock", j = theirs.node, mine = mine, theirs = theirs, stamp = self.stamp);
            Some(mine < theirs)
        } else if mine.stamp == theirs.stamp && cx.makes(NO_TIE_BREAK) {
            rule!(cx, "ra-yield-on-tie", j = theirs.node, stamp = mine.stamp);
            Some(false)
        } else if mine.stamp == theirs.stamp && cx.makes(DEFER_ON_TIE) {
            rule!(cx, "ra-defer-on-tie", j = theirs.node, stamp = mine.stamp);
            Some(true)
        } else {
            None
        }
    }

    pub(super) fn after_deferring(&self, waiter: NodeId, cx: &mut Context<Message>) {
        if cx.makes(RESEND_REQUEST) {
            rule!(cx, "ra-resend", j = waiter);
            cx.send(waiter, Message::Request { stamp: self.stamp });
        }
    }

    pub(super) fn after_yielding(&mut self, winner: NodeId, cx: &mut Context<Message>) {
        if cx.makes(WAIVE_AFTER_YIELD) {
            rule!(cx, "ra-waive", j = winner);
            self.on_reply(winner, self.stamp, cx);
        }
    }

    pub(super) fn replies_wrongly(&self, request: Priority, cx: &mut Context<Message>) -> bool {
        if cx.makes(SILENCE_IS_CONSENT) {
            rule!(cx, "ra-stay-silent", j = request.node);
        } else if cx.makes(UNSTAMPED_REPLY) {
            rule!(cx, "ra-echo-stamp", j = request.node, stamp = request.stamp, clock = self.clock.0);
            cx.send(request.node, Message::Reply { clock: request.stamp, answers: request.stamp });
        } else {
            return false;
        }
        true
    }

    pub(super) fn counts_wrongly(&mut self, from: NodeId, answers: Stamp, cx: &mut Context<Message>) -> bool {
        let key = match cx.is_waiting() {
            true if cx.makes(COUNT_ANY_REPLY) => "ra-count-any",
            true if cx.makes(RESEND_REQUEST) && answers == self.stamp => "ra-count-matching",
            _ => return false,
        };
        self.mistaken.reply_count += 1;
        self.replied.insert(from);
        self.remember_replier(from, cx);
        rule!(cx, key, j = from, have = self.mistaken.reply_count, need = cx.setup.clients - 1);
        self.enter_with(self.mistaken.reply_count, cx);
        true
    }

    pub(super) fn lose_patience(&mut self, cx: &mut Context<Message>) {
        rule!(cx, if cx.makes(SILENCE_IS_CONSENT) { "ra-enter-on-silence" } else { "ra-enter-on-timeout" });
        cx.enter();
    }

    pub(super) fn after_entry(&self, cx: &mut Context<Message>) {
        if uses_timer(cx) {
            cx.cancel_timer(Timer::Reply);
        }
    }

    pub(super) fn after_exit(&mut self, cx: &Context<Message>) {
        self.mistaken.reply_count = 0;
        self.mistaken.stopped = cx.makes(STOP_WHEN_DONE);
    }

    pub(super) fn has_stopped(&self, from: NodeId, cx: &mut Context<Message>) -> bool {
        if self.mistaken.stopped {
            rule!(cx, "ra-stopped", j = from);
        }
        self.mistaken.stopped
    }
}
