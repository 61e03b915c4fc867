//! Maekawa's idea without its cure for deadlock: collect the votes of your set. Any two sets share
//! a voter, and a voter has one vote.

mod about;
mod mistakes;
mod show;

pub use about::listing;

use crate::protocol::{Algorithm, Context, Setup};
use crate::rule;
use crate::topology::{NodeId, NodeSet};
use std::collections::VecDeque;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct MaekawaBasic {
    votes: NodeSet,
    voted_for: Option<NodeId>,
    queue: VecDeque<NodeId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Message {
    Request,
    Vote,
    Release,
}

impl Algorithm for MaekawaBasic {
    type Message = Message;

    fn request(&mut self, cx: &mut Context<Message>) {
        rule!(cx, "basic-ask", voters = cx.setup.voters(cx.me));
        cx.send_each(cx.setup.voters(cx.me), Message::Request);
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        rule!(cx, "votes-exit", voters = cx.setup.voters(cx.me));
        self.votes.clear();
        cx.send_each(cx.setup.voters(cx.me), Message::Release);
    }

    fn receive(&mut self, from: NodeId, message: Message, cx: &mut Context<Message>) {
        match message {
            Message::Request => self.on_request(from, cx),
            Message::Release => self.on_release(from, cx),
            Message::Vote if cx.is_waiting() => self.on_vote(from, cx),
            Message::Vote => rule!(cx, "basic-ignore-vote", j = from),
        }
    }

    fn put_inside(holder: NodeId, nodes: &mut [&mut Self], setup: &Setup) {
        for voter in setup.voters(holder) {
            nodes[voter.index()].voted_for = Some(holder);
            nodes[holder.index()].votes.insert(voter);
        }
    }
}

impl MaekawaBasic {
    fn on_vote(&mut self, voter: NodeId, cx: &mut Context<Message>) {
        self.votes.insert(voter);
        let need = cx.setup.votes_needed(cx.me);
        rule!(cx, "basic-count", j = voter, have = self.votes.len(), need = need);
        if self.votes.len() == need {
            rule!(cx, "votes-enter");
            cx.enter();
        }
    }

    fn on_request(&mut self, from: NodeId, cx: &mut Context<Message>) {
        if self.voted_for.is_none() {
            rule!(cx, "votes-vote", j = from);
            self.voted_for = Some(from);
            cx.send(from, Message::Vote);
        } else {
            rule!(cx, "basic-queue", j = from, holder = self.voted_for);
            self.queue.push_back(from);
        }
    }

    fn on_release(&mut self, from: NodeId, cx: &mut Context<Message>) {
        if self.voted_for == Some(from) {
            self.vote_for_next(from, cx);
        } else {
            rule!(cx, "basic-ignore-release", j = from);
        }
    }

    fn vote_for_next(&mut self, from: NodeId, cx: &mut Context<Message>) {
        self.voted_for = self.queue.pop_front();
        if let Some(next) = self.voted_for {
            rule!(cx, "basic-vote-next", j = from, next = next);
            cx.send(next, Message::Vote);
        } else {
            rule!(cx, "basic-free", j = from);
        }
    }
}
