//! Maekawa's algorithm, free of deadlock: a voter may ask for its vote back on behalf of a better
//! request, and a node that knows it cannot win yet gives it back. Each node plays both parts.

mod requester;
mod show;
mod voter;

use crate::protocol::{self, Algorithm, Clock, Context, Kind, Priority, Setup, Stamp};
use crate::topology::NodeId;
use requester::Requester;
use voter::Voter;

const FAIL_NEWCOMER_ONLY: &str = "fail-newcomer-only";
const STEAL_VOTE: &str = "steal-vote";

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Maekawa {
    requester: Requester,
    voter: Voter,
}

/// Every message names the stamp of the request that it concerns.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Message {
    kind: Kind,
    stamp: Stamp,
}

impl Algorithm for Maekawa {
    type Message = Message;

    fn new(me: NodeId, setup: &Setup) -> Self {
        let mut node = Self::default();
        node.requester.clock = setup.clock(me);
        node
    }

    fn request(&mut self, cx: &mut Context<Message>) {
        self.requester.ask(cx);
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        self.requester.exit(cx);
    }

    fn receive(&mut self, from: NodeId, message: Message, cx: &mut Context<Message>) {
        let request = Priority { stamp: message.stamp, node: from };
        match message.kind {
            Kind::Request => {
                self.requester.clock.catch_up(message.stamp);
                self.voter.on_request(request, cx);
            }
            Kind::Relinquish | Kind::Release => self.voter.on_return(message.kind, request, cx),
            _ => self.requester.on_answer(from, message, cx),
        }
    }

    fn clock_mut(&mut self) -> Option<&mut Clock> {
        Some(&mut self.requester.clock)
    }
}

impl protocol::Message for Message {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn stamp(&self) -> Option<Stamp> {
        Some(self.stamp)
    }
}
