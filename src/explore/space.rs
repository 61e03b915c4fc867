//! The states that a check moves through. A state is a row of small numbers: one for each node, one for
//! each channel, one for the progress toward a target if there is one, and one for the faults used so far.
//! The first two sorts are [`LocalId`]s and [`ContentId`]s, which the store packs as bare numbers.

use super::Bounds;
use super::channels::{Channel, ContentId, Payload, PayloadId, Requests};
use super::forgetting::Forgetting;
use super::nodes::{Local, LocalId, Nodes, Reaction, Status};
use super::target::{Monitor, Target};
use crate::audit::Origin;
use crate::protocol::{LockMode, Mode, Order, Setting, Timer};
use crate::simulate::Simulator;
use crate::topology::NodeId;
use crate::world::{Health, Input};
use std::ops::Range;

/// A message in a state: which channel, where in it, and what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessagePosition {
    pub channel: u16,
    pub position: u16,
    pub payload: PayloadId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Request(NodeId, LockMode),
    Exit(NodeId),
    Deliver(MessagePosition),
    Drop(MessagePosition),
    Duplicate(MessagePosition),
    Tell(u16),
    Timeout(NodeId, Timer),
    Crash(NodeId),
    Restart(NodeId),
}

impl Move {
    /// Whether it uses up one of the bounds that all nodes share.
    pub fn is_bounded(self) -> bool {
        !matches!(self, Self::Request(..) | Self::Exit(_) | Self::Deliver(_))
    }

    /// The same move in a slightly different run, where its message may say something else.
    pub fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Deliver(a), Self::Deliver(b))
            | (Self::Drop(a), Self::Drop(b))
            | (Self::Duplicate(a), Self::Duplicate(b)) => (a.channel, a.position) == (b.channel, b.position),
            _ => self == other,
        }
    }
}

/// The bit of a state's last number which says that a handler has failed. Nothing follows such a state.
const FAILED: u32 = 1 << 24;

pub fn has_failed(state: &[u32]) -> bool {
    state[state.len() - 1] & FAILED != 0
}

pub fn local_of(state: &[u32], node: NodeId) -> LocalId {
    LocalId(state[node.index()])
}

/// The moves that are bounded. Each is counted in four bits of a state's last number.
#[derive(Clone, Copy)]
enum Bound {
    Timeouts,
    AppMessages,
    Duplicates,
    Drops,
    Crashes,
    Restarts,
}

pub struct Space {
    pub nodes: Nodes,
    pub channels: Vec<Channel>,
    pub start: Vec<u32>,
    /// Each channel's payloads at the start, oldest first.
    pub first_payloads: Vec<Vec<PayloadId>>,
    pub order: Order,
    pub count: u32,
    allowed: [u8; 6],
    has_faults: bool,
    /// To an algorithm that cannot tell the modes apart, a reader is a writer that may do more. So it needs none.
    has_readers: bool,
    pub capacity: u32,
    pub tracks_causality: bool,
    forgetting: Forgetting,
    pub is_endless: bool,
    pub monitor: Option<Monitor>,
}

impl Space {
    pub fn new(
        simulator: &Simulator,
        bounds: &Bounds,
        tracks_causality: bool,
        forgetting: Forgetting,
    ) -> Self {
        let (world, setup) = (simulator.world(), simulator.world().setup());
        let behind = |origin: Origin| -> Requests {
            simulator
                .auditor()
                .waiting_behind(origin)
                .filter(|_| tracks_causality)
                .map(|node| 1 << node.0)
                .sum()
        };
        let routes =
            NodeId::all(setup.nodes).flat_map(|to| NodeId::all(setup.nodes).map(move |from| (from, to)));
        let channel = |(from, to)| {
            Channel::new(from, to, world.partition().separates(from, to), setup.order == Order::Any)
        };
        let interned = world.interned();
        let in_flight = interned.in_flight().to_vec();
        let allowed = [
            bounds.timeouts,
            bounds.app_messages,
            bounds.duplicates,
            bounds.drops,
            bounds.crashes,
            bounds.restarts,
        ];
        let mut space = Self {
            nodes: Nodes::new(interned, setup.nodes, tracks_causality, forgetting),
            channels: routes.filter(|(from, to)| from != to).map(channel).collect(),
            start: vec![0; setup.nodes.pow(2) as usize + 1],
            first_payloads: Vec::new(),
            order: setup.order,
            count: setup.nodes,
            allowed,
            has_faults: allowed[1..] != [0; 5],
            has_readers: setup.algorithm.reads(Setting::LockModes),
            capacity: setup.capacity,
            tracks_causality,
            forgetting,
            is_endless: bounds.is_endless(),
            monitor: None,
        };
        for node in NodeId::all(setup.nodes) {
            let asks =
                setup.can_ask(node) && bounds.requesters.as_ref().is_none_or(|chosen| chosen.contains(&node));
            let local = Local {
                // A request that is already open is this node's first.
                requests_left: if asks {
                    bounds
                        .rounds
                        .saturating_sub(u8::from(world.mode(node) != Mode::Released && !bounds.is_endless()))
                } else {
                    0
                },
                knows_of: behind(Origin::Node(node)),
                asked_after: if world.mode(node) == Mode::Wanted {
                    behind(Origin::Request(node)) & !(1 << node.0)
                } else {
                    0
                },
                ..Local::default()
            };
            space.start[node.index()] = space.nodes.intern(node, local).0;
        }
        space.first_payloads = vec![Vec::new(); space.channels.len()];
        for (header, body) in in_flight {
            let payload =
                space.nodes.payloads.intern(Payload { body, past: behind(Origin::Message(header.id)) });
            let channel = space.channel_between(header.from, header.to);
            space.first_payloads[channel].push(payload);
        }
        for (index, channel) in space.channels.iter_mut().enumerate() {
            space.start[setup.nodes as usize + index] = channel.intern(space.first_payloads[index].clone()).0;
        }
        space
    }

    /// The same space, whose states also say how far a run has come toward `target`.
    pub fn monitoring(mut self, target: Target) -> Self {
        self.start.insert(self.progress_place(), Monitor::START);
        self.monitor = Some(Monitor::new(target, self.allowed[Bound::Crashes as usize] > 0));
        self
    }

    pub fn progress_place(&self) -> usize {
        self.count as usize + self.channels.len()
    }

    /// A node's incoming channels stand together.
    pub fn channel_between(&self, from: NodeId, to: NodeId) -> usize {
        (to.0 * (self.count - 1) + from.0 - u32::from(from > to)) as usize
    }

    pub fn content(&self, state: &[u32], channel: usize) -> ContentId {
        ContentId(state[self.count as usize + channel])
    }

    fn inbox(&self, node: NodeId) -> Range<usize> {
        let others = self.count as usize - 1;
        node.index() * others..(node.index() + 1) * others
    }

    /// The places in a state that [`Self::react`] may change for this move of `node`.
    pub fn places_changed_by(&self, node: NodeId, step: Move) -> [usize; 2] {
        let other = if let Move::Deliver(message) = step {
            self.count as usize + usize::from(message.channel)
        } else {
            self.start.len() - 1
        };
        [node.index(), other]
    }

    pub fn statuses<'s>(&'s self, state: &'s [u32]) -> impl Iterator<Item = (NodeId, Status)> + 's {
        NodeId::all(self.count)
            .zip(state)
            .map(|(node, &local)| (node, self.nodes.status(node, LocalId(local))))
    }

    pub fn warm(&self, states: &[u32]) {
        let locals =
            states.chunks_exact(self.start.len()).flat_map(|state| NodeId::all(self.count).zip(state));
        std::hint::black_box(
            locals.fold(0, |any, (node, &local)| any | self.nodes.warm(node, LocalId(local))),
        );
    }

    pub fn has_timeouts_left(&self, state: &[u32]) -> bool {
        self.has_left(Bound::Timeouts, state)
    }

    fn has_left(&self, bound: Bound, state: &[u32]) -> bool {
        (state[state.len() - 1] >> (4 * bound as u32) & 0xF) < u32::from(self.allowed[bound as usize])
    }

    /// Replaces `moves` with everything that can happen next.
    pub fn moves(&self, state: &[u32], moves: &mut Vec<Move>) {
        moves.clear();
        if has_failed(state)
            || self.monitor.as_ref().is_some_and(|monitor| monitor.is_missed(state[self.progress_place()]))
        {
            return;
        }
        for node in NodeId::all(self.count) {
            self.add_moves_of(node, state, moves);
        }
        self.add_network_faults(state, moves);
    }

    #[inline(always)]
    pub fn add_moves_of(&self, node: NodeId, state: &[u32], moves: &mut Vec<Move>) {
        let status = self.nodes.status(node, local_of(state, node));
        if status.health == Health::Paused {
            // It is never resumed, so all that can still happen to it is a crash.
            return moves.extend(self.has_left(Bound::Crashes, state).then_some(Move::Crash(node)));
        }
        if status.health == Health::Crashed {
            moves.extend(self.has_left(Bound::Restarts, state).then_some(Move::Restart(node)));
        } else {
            match status.mode {
                Mode::Released if status.may_ask => {
                    moves.push(Move::Request(node, LockMode::Write));
                    if self.has_readers {
                        moves.push(Move::Request(node, LockMode::Read));
                    }
                }
                Mode::Held => moves.push(Move::Exit(node)),
                _ => {}
            }
            if status.has_timers && self.has_left(Bound::Timeouts, state) {
                moves.extend(
                    self.nodes
                        .timers(node, local_of(state, node))
                        .iter()
                        .map(|&timer| Move::Timeout(node, timer)),
                );
            }
            if self.has_faults {
                let others = NodeId::all(self.count)
                    .filter(|&to| to != node && self.has_left(Bound::AppMessages, state));
                moves.extend(others.map(|to| Move::Tell(self.channel_between(node, to) as u16)));
                moves.extend(self.has_left(Bound::Crashes, state).then_some(Move::Crash(node)));
            }
        }
        for index in self.inbox(node) {
            let (channel, content) = (&self.channels[index], self.content(state, index));
            match self.order {
                _ if content == Channel::EMPTY || channel.is_cut => {}
                Order::Fifo => moves.push(Move::Deliver(MessagePosition {
                    channel: index as u16,
                    position: 0,
                    payload: channel.head(content),
                })),
                Order::Any => moves.extend(self.positions(index as u16, content).map(Move::Deliver)),
            }
        }
    }

    /// Of equal neighbours in a channel only the first, since either leads to the same state.
    fn positions(&self, channel: u16, content: ContentId) -> impl Iterator<Item = MessagePosition> + '_ {
        let payloads = self.channels[usize::from(channel)].payloads(content);
        let firsts = (0..payloads.len())
            .filter(move |&position| position == 0 || payloads[position] != payloads[position - 1]);
        firsts.map(move |position| MessagePosition {
            channel,
            position: position as u16,
            payload: payloads[position],
        })
    }

    pub fn add_network_faults(&self, state: &[u32], moves: &mut Vec<Move>) {
        for (bound, fault) in
            [(Bound::Drops, Move::Drop as fn(MessagePosition) -> Move), (Bound::Duplicates, Move::Duplicate)]
        {
            if self.has_left(bound, state) {
                for channel in 0..self.channels.len() {
                    moves.extend(self.positions(channel as u16, self.content(state, channel)).map(fault));
                }
            }
        }
    }

    /// Changes `state` in place. Returns the node that reacted and how, if one did.
    pub fn apply(&mut self, state: &mut [u32], step: Move) -> Option<(NodeId, Reaction)> {
        let deposit = if self.monitor.is_some() { self.deposit_of(state, step) } else { None };
        let (node, reaction) = self.react(state, step)?;
        self.send(state, node, reaction);
        if self.monitor.is_some() {
            self.follow_progress(state, step, deposit, node, reaction);
        }
        Some((node, reaction))
    }

    /// The first half of a move. What the node sends is not yet in the channels.
    #[inline(always)]
    pub fn react(&mut self, state: &mut [u32], step: Move) -> Option<(NodeId, Reaction)> {
        let spend = |bound: Bound, state: &mut [u32]| state[state.len() - 1] += 1 << (4 * bound as u32);
        let (node, input) = match step {
            Move::Request(node, lock_mode) => (node, Input::Request(None, lock_mode)),
            Move::Exit(node) => (node, Input::Exit),
            Move::Deliver(message) => {
                let channel = self.take(state, message);
                (channel.to, Input::Receive(channel.from, message.payload))
            }
            Move::Timeout(node, timer) => {
                spend(Bound::Timeouts, state);
                (node, Input::Timeout(timer))
            }
            Move::Crash(node) => {
                spend(Bound::Crashes, state);
                (node, Input::Crash)
            }
            Move::Restart(node) => {
                spend(Bound::Restarts, state);
                (node, Input::Start)
            }
            Move::Drop(message) => {
                spend(Bound::Drops, state);
                self.take(state, message);
                return None;
            }
            Move::Duplicate(message) => {
                spend(Bound::Duplicates, state);
                self.post(state, message.channel.into(), message.payload);
                return None;
            }
            Move::Tell(channel) => {
                spend(Bound::AppMessages, state);
                let Channel { from, to, .. } = self.channels[usize::from(channel)];
                return Some((from, self.nodes.tell(from, local_of(state, from), to)));
            }
        };
        let reaction = self.nodes.react(node, local_of(state, node), input);
        state[node.index()] = reaction.local.0;
        Some((node, reaction))
    }

    #[inline(always)]
    pub fn send(&mut self, state: &mut [u32], node: NodeId, reaction: Reaction) {
        for send in reaction.first_send..reaction.first_send + reaction.sends {
            let (to, payload) = self.nodes.sends[send as usize];
            self.post(state, self.channel_between(node, to), payload);
        }
        if reaction.has_failed {
            state[state.len() - 1] |= FAILED;
        }
        if reaction.closes_request && self.tracks_causality {
            self.forget(state, node);
        }
        if self.forgetting.clocks.is_some() {
            self.begin_last_round_if_due(state);
        }
        if self.forgetting.shifts_stamps {
            self.shift_stamps_down(state);
        }
    }

    fn take(&mut self, state: &mut [u32], message: MessagePosition) -> &Channel {
        let (channel, content) = (
            &mut self.channels[usize::from(message.channel)],
            &mut state[self.count as usize + usize::from(message.channel)],
        );
        *content = channel.remove(ContentId(*content), message.position.into()).0;
        channel
    }

    fn post(&mut self, state: &mut [u32], channel: usize, payload: PayloadId) {
        let content = &mut state[self.count as usize + channel];
        *content = self.channels[channel].push(ContentId(*content), payload).0;
    }

    /// A request that no longer waits cannot be overtaken, so it leaves every causal past.
    fn forget(&mut self, state: &mut [u32], closed: NodeId) {
        let (locals, contents) = state.split_at_mut(self.count as usize);
        for (node, local) in NodeId::all(self.count).zip(locals) {
            *local = self.nodes.forget(node, LocalId(*local), closed).0;
        }
        for (channel, content) in self.channels.iter_mut().zip(contents) {
            if ContentId(*content) != Channel::EMPTY {
                *content = channel.forget(ContentId(*content), closed, &mut self.nodes.payloads).0;
            }
        }
    }

    pub fn payloads_held(&self) -> usize {
        self.channels.iter().map(|channel| channel.payloads_held).sum()
    }

    pub fn bytes(&self) -> usize {
        self.nodes.bytes() + self.channels.iter().map(Channel::bytes).sum::<usize>()
    }
}
