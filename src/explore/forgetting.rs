//! Leaves out of a state what can no longer change any node's behaviour. States that differ only in that are one.
//!
//! An algorithm may declare a [`ClockReach`]: its handlers read the clock only to stamp a request. A clock's value
//! then matters only if it can still flow into a later request. The **last round** begins when no value that
//! *travels* can do so, and it never ends:
//!
//! | Reach | The last round begins |
//! |---|---|
//! | `OwnRequests` | At once. No message carries a clock, except as a timestamp, and timestamps are kept |
//! | `Replies` | When no node will both receive a reply and request after that. A reply arrives only while its node waits, so each node has no request left, or has one left and is not waiting |
//! | `Messages` | When no node has a request left |
//!
//! From then on a message's clock is 0, and so is that of a node with no request left. Each remaining request has
//! the timestamp that it would have had, so every handler decides and sends as it would have.
//!
//! A mistake may read the clock, and an application message carries it. After a fault, a reply can arrive at any
//! time. So nothing is forgotten with a mistake or with faults to spend, and `Replies` counts as `Messages` unless
//! the search starts at the very beginning. Without FIFO, a counterexample names a message by what it says, so
//! nothing is forgotten there either.

use super::Bounds;
use super::channels::{Channel, ContentId};
use super::nodes::{Local, LocalId};
use super::space::{Space, local_of};
use crate::protocol::{ClockReach, Mode, Order};
use crate::simulate::Simulator;
use crate::topology::NodeId;
use crate::world::Irrelevant;

/// The default forgets nothing.
#[derive(Clone, Copy, Default)]
pub struct Forgetting {
    list_order: bool,
    pub clocks: Option<ClockReach>,
}

impl Forgetting {
    pub fn for_search_from(start: &Simulator, bounds: &Bounds) -> Self {
        let setup = start.world().setup();
        if !setup.mistakes.is_empty() || bounds.faults_in_words().is_some() || bounds.restarts > 0 || setup.order == Order::Any {
            return Self::default();
        }
        let clocks = match setup.algorithm.clock_reach {
            Some(ClockReach::Replies) if start.now().event > 0 => Some(ClockReach::Messages),
            reach => reach,
        };
        Self { list_order: true, clocks }
    }

    pub fn needs_clocks(self, local: Local, mode: Mode) -> bool {
        match self.clocks {
            Some(ClockReach::OwnRequests) => false,
            Some(ClockReach::Replies) => local.requests_left + u8::from(mode == Mode::Wanted) > 1,
            Some(ClockReach::Messages) => local.requests_left > 0,
            None => true,
        }
    }

    pub fn irrelevant(self, local: Local) -> Irrelevant {
        let own_clock = local.is_last_round && local.requests_left == 0;
        Irrelevant { list_order: self.list_order, own_clock, sent_clocks: local.is_last_round }
    }
}

impl Space {
    #[inline(always)]
    pub(super) fn begin_last_round_if_due(&mut self, state: &mut [u32]) {
        if !self.nodes.is_last_round(NodeId::FIRST, local_of(state, NodeId::FIRST))
            && !self.statuses(state).any(|(_, status)| status.needs_clocks)
        {
            self.begin_last_round(state);
        }
    }

    fn begin_last_round(&mut self, state: &mut [u32]) {
        let (locals, contents) = state.split_at_mut(self.count as usize);
        for (node, local) in NodeId::all(self.count).zip(locals) {
            *local = self.nodes.in_last_round(node, LocalId(*local)).0;
        }
        for (channel, content) in self.channels.iter_mut().zip(contents) {
            if ContentId(*content) != Channel::EMPTY {
                *content = channel.without_clocks(ContentId(*content), |payload| self.nodes.without_clock(payload)).0;
            }
        }
    }
}
