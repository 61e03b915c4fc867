use super::{FAIL_NEWCOMER_ONLY, Message, STEAL_VOTE};
use crate::protocol::{Context, Kind, Priority};
use crate::rule;
use std::collections::BTreeSet;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Voter {
    pub voted_for: Option<Priority>,
    pub queue: BTreeSet<Priority>,
    /// The queued request on whose behalf the vote has been asked back.
    pub challenger: Option<Priority>,
}

impl Voter {
    pub fn on_request(&mut self, newcomer: Priority, cx: &mut Context<Message>) {
        let Some(holder) = self.voted_for else {
            rule!(cx, "votes-vote", j = newcomer.node);
            return self.vote_for(newcomer, cx);
        };
        if cx.makes(STEAL_VOTE) {
            return self.steal_or_queue(holder, newcomer, cx);
        }
        let best = self.queue.first().map_or(holder, |&first| first.min(holder));
        self.queue.insert(newcomer);
        if best <= newcomer {
            rule!(cx, "maekawa-fail", j = newcomer.node, theirs = newcomer, best = best);
            return answer(Kind::Failed, newcomer, cx);
        }
        match self.challenger.replace(newcomer) {
            None => {
                rule!(cx, "maekawa-inquire", j = holder.node, theirs = newcomer, holder = holder);
                answer(Kind::Inquire, holder, cx);
            }
            Some(displaced) if cx.makes(FAIL_NEWCOMER_ONLY) => {
                rule!(
                    cx,
                    "maekawa-displace-silently",
                    j = displaced.node,
                    theirs = newcomer,
                    displaced = displaced
                );
            }
            Some(displaced) => {
                rule!(cx, "maekawa-displace", j = displaced.node, theirs = newcomer, displaced = displaced);
                answer(Kind::Failed, displaced, cx);
            }
        }
    }

    /// The vote comes back: for good on RELEASE, for now on RELINQUISH.
    pub fn on_return(&mut self, kind: Kind, request: Priority, cx: &mut Context<Message>) {
        if self.voted_for != Some(request) {
            if cx.makes(STEAL_VOTE) && self.queue.remove(&request) {
                return rule!(cx, "maekawa-withdraw", j = request.node);
            }
            return rule!(cx, "maekawa-ignore-return", j = request.node, kind = kind);
        }
        if kind == Kind::Relinquish {
            rule!(cx, "maekawa-requeue", j = request.node, theirs = request);
            self.queue.insert(request);
        } else {
            rule!(cx, "maekawa-released", j = request.node);
        }
        self.challenger = None;
        self.voted_for = None;
        if let Some(best) = self.queue.pop_first() {
            rule!(cx, "maekawa-vote-next", j = best.node, best = best);
            self.vote_for(best, cx);
        }
    }

    fn vote_for(&mut self, request: Priority, cx: &mut Context<Message>) {
        self.voted_for = Some(request);
        answer(Kind::Vote, request, cx);
    }

    fn steal_or_queue(&mut self, holder: Priority, newcomer: Priority, cx: &mut Context<Message>) {
        if newcomer < holder && !cx.is_inside() {
            rule!(cx, "maekawa-steal", j = newcomer.node, theirs = newcomer, holder = holder);
            answer(Kind::Failed, holder, cx);
            self.vote_for(newcomer, cx);
        } else {
            rule!(cx, "maekawa-queue-silently", j = newcomer.node, holder = holder);
            self.queue.insert(newcomer);
        }
    }
}

fn answer(kind: Kind, request: Priority, cx: &mut Context<Message>) {
    cx.send(request.node, Message { kind, stamp: request.stamp });
}
