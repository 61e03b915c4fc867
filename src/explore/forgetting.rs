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
//! An algorithm may also declare that it only compares timestamps and adds to them. It then acts alike in two states
//! whose clocks and timestamps all differ by one amount, so they are **shifted** down until the least is 1. A timestamp
//! of 0 stays, and is still the least. A cycle in which a node waits has no shift, since that node's timestamp is the
//! same at its end. So it is a cycle of the real system too.
//!
//! A mistake may read the clock, and an application message carries it. After a fault, a reply can arrive at any
//! time. So nothing is forgotten with a mistake or with faults to spend, and `Replies` counts as `Messages` unless
//! the search starts at the very beginning. Without FIFO, a counterexample names a message by what it says, so
//! nothing is forgotten there either.

use super::Bounds;
use super::channels::{Channel, ContentId, PayloadId};
use super::nodes::{Local, LocalId};
use super::space::{Space, local_of};
use crate::protocol::{ClockReach, Mode, Stamp};
use crate::simulate::Simulator;
use crate::topology::NodeId;
use crate::world::Irrelevant;

/// The default forgets nothing.
#[derive(Clone, Copy, Default)]
pub struct Forgetting {
    list_order: bool,
    pub clocks: Option<ClockReach>,
    pub shifts_stamps: bool,
}

impl Forgetting {
    pub fn for_search_from(start: &Simulator, bounds: &Bounds) -> Self {
        let setup = start.world().setup();
        if !bounds.allows_forgetting(setup) {
            return Self::default();
        }
        let clocks = match setup.algorithm.clock_reach {
            Some(ClockReach::Replies) if start.now().event > 0 => Some(ClockReach::Messages),
            reach => reach,
        };
        Self { list_order: true, clocks, shifts_stamps: setup.algorithm.can_shift_stamps }
    }

    /// A cycle must replay exactly, so a search for one forgets nothing else.
    pub fn only_shifting(self) -> Self {
        Self { shifts_stamps: self.shifts_stamps, ..Self::default() }
    }

    pub fn needs_clocks(self, local: Local, mode: Mode) -> bool {
        match self.clocks {
            Some(ClockReach::OwnRequests) => false,
            Some(ClockReach::Replies) => local.requests_left > u8::from(mode != Mode::Wanted),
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

    #[inline(always)]
    pub(super) fn shift_stamps_down(&mut self, state: &mut [u32]) {
        let (locals, contents) = state.split_at_mut(self.count as usize);
        let mut least = Stamp::MAX;
        for (node, &local) in NodeId::all(self.count).zip(&*locals) {
            least = least.min(self.nodes.least_stamp(node, LocalId(local)));
        }
        if least <= 1 {
            return;
        }
        for (channel, &content) in self.channels.iter_mut().zip(&*contents) {
            least = least
                .min(channel.least_stamp(ContentId(content), |payload| self.nodes.least_stamp_in(payload)));
        }
        if least <= 1 || least == Stamp::MAX {
            return;
        }
        for (node, local) in NodeId::all(self.count).zip(locals) {
            *local = self.nodes.shifted(node, LocalId(*local), least - 1).0;
        }
        for (channel, content) in self.channels.iter_mut().zip(contents) {
            if ContentId(*content) != Channel::EMPTY {
                let shift = |payload: PayloadId| self.nodes.shifted_payload(payload, least - 1);
                *content = channel.shifted(ContentId(*content), least - 1, shift).0;
            }
        }
    }

    fn begin_last_round(&mut self, state: &mut [u32]) {
        let (locals, contents) = state.split_at_mut(self.count as usize);
        for (node, local) in NodeId::all(self.count).zip(locals) {
            *local = self.nodes.in_last_round(node, LocalId(*local)).0;
        }
        for (channel, content) in self.channels.iter_mut().zip(contents) {
            if ContentId(*content) != Channel::EMPTY {
                *content = channel
                    .without_clocks(ContentId(*content), |payload| self.nodes.without_clock(payload))
                    .0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms;
    use crate::explore::space::Move;
    use crate::scenario::Scenario;
    use crate::simulate::draw;

    /// A right algorithm breaks no property, so verdicts could not show a difference. This compares all that it does.
    #[test]
    fn a_space_that_forgets_keeps_in_step_with_one_that_does_not() {
        let mut merged = 0;
        for (algorithm, run) in algorithms::all_forms()
            .filter(|it| it.can_shift_stamps)
            .flat_map(|it| (0..400).map(move |run| (it, run)))
        {
            let roll = |purpose: u32, turn: u32, sides: usize| {
                (draw(run, [purpose, turn, 0]) % sides as u64) as usize
            };
            let mut scenario = Scenario::new(algorithm);
            scenario.resize(3 + roll(0, 0, 2) as u32);
            scenario.inside = (roll(1, 0, 4) == 0).then_some(NodeId(1));
            scenario.clocks.insert(NodeId(2), roll(2, 0, 5) as u32);
            scenario.bounds.rounds = [1, 2, 3, Bounds::ENDLESS][roll(3, 0, 4)];
            scenario.bounds.requesters = (roll(4, 0, 4) == 0).then(|| vec![NodeId(0), NodeId(2)]);
            let start = Simulator::new(&scenario.plan(), 1000);
            let mut spaces = [Forgetting::for_search_from(&start, &scenario.bounds), Forgetting::default()]
                .map(|forgetting| {
                    let space = Space::new(&start, &scenario.bounds, false, forgetting);
                    (space.start.clone(), Vec::<Move>::new(), space)
                });
            for turn in 0..150 {
                let [one, other] = spaces.each_mut().map(|(state, moves, space)| {
                    space.moves(state, moves);
                    let urge = |&index: &usize| {
                        roll(5 + index as u32, turn, 100) << (3 * roll(5 + index as u32, 1000 + turn / 20, 2))
                    };
                    let (node, reaction) = space.apply(state, moves[(0..moves.len()).max_by_key(urge)?])?;
                    let sent = space
                        .nodes
                        .sends_of(reaction)
                        .iter()
                        .map(|&(to, payload)| (to, space.nodes.kind(payload).index()));
                    let mut sent: Vec<_> = sent.collect();
                    sent.sort_by_key(|&(to, _)| to);
                    Some((moves.len(), node, sent, reaction.closes_request))
                });
                assert_eq!(one, other, "turn {turn} of\n{}", scenario.to_text());
            }
            let [(forgetful, ..), (plain, ..)] = &spaces;
            merged += u32::from(forgetful != plain);
        }
        assert!(merged > 1000, "{merged}");
    }
}
