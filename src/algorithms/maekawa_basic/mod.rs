//! Maekawa's idea without its cure for deadlock: collect the votes of your set. Any two sets share
//! a voter, and a voter has one vote.

mod show;

use crate::protocol::{Algorithm, Context, Kind, Setup};
use crate::rule;
use crate::topology::{NodeId, NodeSet};
use std::collections::VecDeque;

const FREE_SELF_VOTE: &str = "free-self-vote";
const ANY_RELEASE_UNLOCKS: &str = "any-release-unlocks";

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct MaekawaBasic {
    votes: NodeSet,
    voted_for: Option<NodeId>,
    queue: VecDeque<NodeId>,
}

impl Algorithm for MaekawaBasic {
    type Message = Kind;

    fn new(_me: NodeId, _setup: &Setup) -> Self {
        Self::default()
    }

    fn request(&mut self, cx: &mut Context<Kind>) {
        rule!(cx, "basic-ask", voters = cx.setup.voters(cx.me));
        cx.send_each(cx.setup.voters(cx.me), Kind::Request);
    }

    fn exit(&mut self, cx: &mut Context<Kind>) {
        rule!(cx, "votes-exit", voters = cx.setup.voters(cx.me));
        self.votes.clear();
        cx.send_each(cx.setup.voters(cx.me), Kind::Release);
    }

    fn receive(&mut self, from: NodeId, message: Kind, cx: &mut Context<Kind>) {
        match message {
            Kind::Request => self.on_request(from, cx),
            Kind::Release => self.on_release(from, cx),
            Kind::Vote if cx.is_waiting() => self.on_vote(from, cx),
            _ => rule!(cx, "basic-ignore-vote", j = from),
        }
    }
}

impl MaekawaBasic {
    fn on_vote(&mut self, voter: NodeId, cx: &mut Context<Kind>) {
        self.votes.insert(voter);
        let need = cx.setup.votes_needed(cx.me);
        rule!(cx, "basic-count", j = voter, have = self.votes.len(), need = need);
        if self.votes.len() == need {
            rule!(cx, "votes-enter");
            cx.enter();
        }
    }

    fn on_request(&mut self, from: NodeId, cx: &mut Context<Kind>) {
        if from == cx.me && cx.makes(FREE_SELF_VOTE) {
            rule!(cx, "basic-free-self-vote");
            cx.send(from, Kind::Vote);
        } else if self.voted_for.is_none() {
            rule!(cx, "votes-vote", j = from);
            self.voted_for = Some(from);
            cx.send(from, Kind::Vote);
        } else {
            rule!(cx, "basic-queue", j = from, holder = self.voted_for);
            self.queue.push_back(from);
        }
    }

    fn on_release(&mut self, from: NodeId, cx: &mut Context<Kind>) {
        if self.voted_for != Some(from) {
            if !cx.makes(ANY_RELEASE_UNLOCKS) {
                return rule!(cx, "basic-ignore-release", j = from);
            }
            rule!(cx, "basic-any-release", j = from);
        }
        self.voted_for = self.queue.pop_front();
        if let Some(next) = self.voted_for {
            rule!(cx, "basic-vote-next", j = from, next = next);
            cx.send(next, Kind::Vote);
        } else {
            rule!(cx, "basic-free", j = from);
        }
    }
}
