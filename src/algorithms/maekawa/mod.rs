//! Maekawa's algorithm, free of deadlock: a voter may ask for its vote back on behalf of a better
//! request, and a node that knows it cannot win yet gives it back. Each node plays both parts.

mod about;
mod mistakes;
mod requester;
mod show;
mod voter;

pub use about::listing;

use crate::protocol::{Algorithm, Clock, Context, Priority, Restamp, Setup, Stamp};
use crate::topology::NodeId;
use requester::Requester;
use voter::Voter;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Maekawa {
    requester: Requester,
    voter: Voter,
}

/// Every message names the stamp of the request that it concerns.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Message {
    Request(Stamp),
    Answer(Answer, Stamp),
    Return(Return, Stamp),
}

/// From a voter to a requester.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Answer {
    Vote,
    Failed,
    Inquire,
}

/// A vote goes back to its voter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Return {
    /// For now.
    Relinquish,
    /// For good.
    Release,
}

impl Algorithm for Maekawa {
    type Message = Message;

    fn request(&mut self, cx: &mut Context<Message>) {
        self.requester.ask(cx);
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        self.requester.exit(cx);
    }

    fn receive(&mut self, from: NodeId, message: Message, cx: &mut Context<Message>) {
        match message {
            Message::Request(stamp) => {
                self.requester.clock.catch_up(stamp);
                self.voter.on_request(Priority { stamp, node: from }, cx);
            }
            Message::Answer(answer, stamp) => self.requester.on_answer(from, answer, stamp, cx),
            Message::Return(how, stamp) => self.voter.on_return(how, Priority { stamp, node: from }, cx),
        }
    }

    fn put_inside(holder: NodeId, nodes: &mut [&mut Self], setup: &Setup) {
        for voter in setup.voters(holder) {
            nodes[voter.index()].voter.voted_for = Some(Priority { stamp: 0, node: holder });
            nodes[holder.index()].requester.votes.insert(voter);
        }
    }

    fn restamp(&mut self, restamp: Restamp) {
        let (requester, voter) = (&mut self.requester, &mut self.voter);
        requester.stamp = restamp(requester.stamp);
        voter.voted_for = voter.voted_for.map(|request| request.restamped(restamp));
        voter.challenger = voter.challenger.map(|request| request.restamped(restamp));
        voter.queue = voter.queue.iter().map(|request| request.restamped(restamp)).collect();
    }

    fn clock_mut(&mut self) -> Option<&mut Clock> {
        Some(&mut self.requester.clock)
    }
}

impl Maekawa {
    fn new(me: NodeId, setup: &Setup) -> Self {
        let mut node = Self::default();
        node.requester.clock = setup.clock(me);
        node
    }
}
