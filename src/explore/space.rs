//! The states that a check moves through. A state is a row of small numbers: one for each node, one for
//! each channel, and one for the faults used so far.

use super::Bounds;
use super::channels::{Channel, Requests};
use super::nodes::{Local, Nodes, Reaction, Status};
use crate::audit::{Origin, Property};
use crate::protocol::{Mode, Order, Timer};
use crate::simulate::Simulator;
use crate::topology::NodeId;
use crate::world::{Health, Input, number};

/// A message in a state: which channel, where in it, and what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub channel: u16,
    pub position: u16,
    pub letter: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Request(NodeId),
    Exit(NodeId),
    Deliver(Spot),
    Drop(Spot),
    Duplicate(Spot),
    Tell(u16),
    Timeout(NodeId, Timer),
    Crash(NodeId),
}

impl Move {
    /// The same move in a slightly different run, where its message may say something else.
    pub fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Deliver(a), Self::Deliver(b)) | (Self::Drop(a), Self::Drop(b)) | (Self::Duplicate(a), Self::Duplicate(b)) => {
                (a.channel, a.position) == (b.channel, b.position)
            }
            _ => self == other,
        }
    }
}

/// The moves that are rationed. Each has four bits of a state's last number.
#[derive(Clone, Copy)]
enum Ration {
    Timeouts,
    AppMessages,
    Duplicates,
    Drops,
    Crashes,
}

pub struct Space {
    pub nodes: Nodes,
    pub channels: Vec<Channel>,
    pub start: Vec<u32>,
    /// The start's messages, channel and letter, oldest first.
    pub first_letters: Vec<(usize, u32)>,
    pub order: Order,
    count: u32,
    allowed: [u8; 5],
    has_faults: bool,
    pub tracks_causality: bool,
}

impl Space {
    pub fn new(simulator: &Simulator, bounds: &Bounds, tracks_causality: bool) -> Self {
        let (world, setup) = (simulator.world(), simulator.world().setup());
        let behind = |origin: Origin| -> Requests {
            simulator.auditor().waiting_behind(origin).filter(|_| tracks_causality).map(|node| 1 << node.0).sum()
        };
        let routes = NodeId::all(setup.nodes).flat_map(|from| NodeId::all(setup.nodes).map(move |to| (from, to)));
        let channel = |(from, to)| Channel::new(from, to, world.holds_back(from, to), setup.order == Order::Any);
        let numbering = world.numbering();
        let in_flight = numbering.in_flight().to_vec();
        let allowed = [bounds.timeouts, bounds.app_messages, bounds.duplicates, bounds.drops, bounds.crashes];
        let mut space = Self {
            nodes: Nodes::new(numbering, setup.nodes, tracks_causality),
            channels: routes.filter(|(from, to)| from != to).map(channel).collect(),
            start: vec![0; setup.nodes.pow(2) as usize + 1],
            first_letters: Vec::new(),
            order: setup.order,
            count: setup.nodes,
            allowed,
            has_faults: allowed[1..] != [0; 4],
            tracks_causality,
        };
        for node in NodeId::all(setup.nodes) {
            let asks = setup.can_ask(node) && bounds.requesters.as_ref().is_none_or(|chosen| chosen.contains(&node));
            let local = Local {
                // A request that is already open is this node's first.
                requests_left: if asks { bounds.rounds.saturating_sub(u8::from(world.mode(node) != Mode::Released)) } else { 0 },
                knows_of: behind(Origin::Node(node)),
                asked_after: if world.mode(node) == Mode::Wanted { behind(Origin::Request(node)) & !(1 << node.0) } else { 0 },
                ..Local::default()
            };
            space.start[node.index()] = space.nodes.number(node, local);
        }
        let mut start = space.start.clone();
        for (parcel, letter) in in_flight {
            let letter = number(&mut space.nodes.letters, (letter, behind(Origin::Message(parcel.id))));
            space.first_letters.push((space.channel_between(parcel.from, parcel.to), letter));
            space.post(&mut start, space.channel_between(parcel.from, parcel.to), letter);
        }
        Self { start, ..space }
    }

    pub fn channel_between(&self, from: NodeId, to: NodeId) -> usize {
        (from.0 * (self.count - 1) + to.0 - u32::from(to > from)) as usize
    }

    pub fn contents<'s>(&self, state: &'s [u32]) -> &'s [u32] {
        &state[self.count as usize..state.len() - 1]
    }

    pub fn statuses<'s>(&'s self, state: &'s [u32]) -> impl Iterator<Item = (NodeId, Status)> + 's {
        NodeId::all(self.count).zip(state).map(|(node, &local)| (node, self.nodes.status(node, local)))
    }

    fn has_left(&self, ration: Ration, state: &[u32]) -> bool {
        (state[state.len() - 1] >> (4 * ration as u32) & 0xF) < u32::from(self.allowed[ration as usize])
    }

    /// Replaces `moves` with everything that can happen next.
    pub fn moves(&self, state: &[u32], moves: &mut Vec<Move>) {
        moves.clear();
        for (node, status) in self.statuses(state).filter(|(_, status)| status.health == Health::Running) {
            match status.mode {
                Mode::Released if status.may_ask => moves.push(Move::Request(node)),
                Mode::Held => moves.push(Move::Exit(node)),
                _ => {}
            }
            if status.timers != 0 && self.has_left(Ration::Timeouts, state) {
                moves.extend(status.armed_timers().map(|timer| Move::Timeout(node, timer)));
            }
        }
        for ((channel, &content), index) in self.channels.iter().zip(self.contents(state)).zip(0..) {
            match self.order {
                _ if content == Channel::EMPTY || channel.is_held => {}
                Order::Fifo => moves.push(Move::Deliver(Spot { channel: index, position: 0, letter: channel.head(content) })),
                Order::Any => moves.extend(self.spots(index, content).map(Move::Deliver)),
            }
        }
        if self.has_faults {
            self.add_faults(state, moves);
        }
    }

    /// Of equal neighbours in a channel only the first, since either leads to the same state.
    fn spots(&self, channel: u16, content: u32) -> impl Iterator<Item = Spot> + '_ {
        let letters = self.channels[usize::from(channel)].letters(content);
        let firsts = (0..letters.len()).filter(move |&position| position == 0 || letters[position] != letters[position - 1]);
        firsts.map(move |position| Spot { channel, position: position as u16, letter: letters[position] })
    }

    fn add_faults(&self, state: &[u32], moves: &mut Vec<Move>) {
        for ((channel, &content), index) in self.channels.iter().zip(self.contents(state)).zip(0..) {
            for (ration, fault) in [(Ration::Drops, Move::Drop as fn(Spot) -> Move), (Ration::Duplicates, Move::Duplicate)] {
                moves.extend(self.spots(index, content).filter(|_| self.has_left(ration, state)).map(fault));
            }
            let can_tell = self.nodes.status(channel.from, state[channel.from.index()]).health == Health::Running;
            moves.extend((can_tell && self.has_left(Ration::AppMessages, state)).then_some(Move::Tell(index)));
        }
        // A paused node's messages are held for the whole check, which a crash would undo.
        let running = self.statuses(state).filter(|(_, status)| status.health == Health::Running);
        moves.extend(running.filter(|_| self.has_left(Ration::Crashes, state)).map(|(node, _)| Move::Crash(node)));
    }

    /// Changes `state` in place. Returns the node that reacted and how, if one did.
    #[inline(always)]
    pub fn apply(&mut self, state: &mut [u32], step: Move) -> Option<(NodeId, Reaction)> {
        let spend = |ration: Ration, state: &mut [u32]| state[state.len() - 1] += 1 << (4 * ration as u32);
        let (node, input) = match step {
            Move::Request(node) => (node, Input::Request(None)),
            Move::Exit(node) => (node, Input::Exit),
            Move::Deliver(spot) => {
                let channel = self.take(state, spot);
                (channel.to, Input::Receive(channel.from, spot.letter))
            }
            Move::Timeout(node, timer) => {
                spend(Ration::Timeouts, state);
                (node, Input::Timeout(timer))
            }
            Move::Crash(node) => {
                spend(Ration::Crashes, state);
                (node, Input::Crash)
            }
            Move::Drop(spot) => {
                spend(Ration::Drops, state);
                self.take(state, spot);
                return None;
            }
            Move::Duplicate(spot) => {
                spend(Ration::Duplicates, state);
                self.post(state, spot.channel.into(), spot.letter);
                return None;
            }
            Move::Tell(channel) => {
                spend(Ration::AppMessages, state);
                let letter = self.app_letter(state, channel);
                self.post(state, channel.into(), letter);
                return None;
            }
        };
        let reaction = self.nodes.react(node, state[node.index()], input);
        state[node.index()] = reaction.local;
        for send in reaction.sends.0..reaction.sends.1 {
            let (to, letter) = self.nodes.sends[send as usize];
            self.post(state, self.channel_between(node, to), letter);
        }
        if reaction.closes_request && self.tracks_causality {
            self.forget(state, node);
        }
        Some((node, reaction))
    }

    pub fn app_letter(&mut self, state: &[u32], channel: u16) -> u32 {
        let from = self.channels[usize::from(channel)].from;
        self.nodes.app_letter(from, state[from.index()])
    }

    fn take(&mut self, state: &mut [u32], spot: Spot) -> &Channel {
        let (channel, content) = (&mut self.channels[usize::from(spot.channel)], &mut state[self.count as usize + usize::from(spot.channel)]);
        *content = channel.remove(*content, spot.position.into());
        channel
    }

    fn post(&mut self, state: &mut [u32], channel: usize, letter: u32) {
        let content = &mut state[self.count as usize + channel];
        *content = self.channels[channel].push(*content, letter);
    }

    /// A request that no longer waits cannot be overtaken, so it leaves every causal past.
    fn forget(&mut self, state: &mut [u32], closed: NodeId) {
        let (locals, contents) = state.split_at_mut(self.count as usize);
        NodeId::all(self.count).zip(locals).for_each(|(node, local)| *local = self.nodes.forget(node, *local, closed));
        for (channel, content) in self.channels.iter_mut().zip(contents).filter(|(_, content)| **content != Channel::EMPTY) {
            *content = channel.forget(*content, closed, &mut self.nodes.letters);
        }
    }

    /// Whether the state itself is a violation. A livelock takes a cycle of states.
    pub fn breaks(&self, property: Property, state: &[u32]) -> bool {
        match property {
            Property::Safety => self.statuses(state).filter(|(_, status)| status.mode == Mode::Held).count() > 1,
            Property::Ordering => self.statuses(state).any(|(_, status)| status.has_overtaken),
            Property::Liveness => {
                self.contents(state).iter().all(|&content| content == Channel::EMPTY)
                    && self.statuses(state).all(|(_, status)| status.mode != Mode::Held && status.timers == 0)
                    && self.has_running(Mode::Wanted, state)
            }
        }
    }

    pub fn has_running(&self, mode: Mode, state: &[u32]) -> bool {
        self.statuses(state).any(|(_, status)| status.mode == mode && status.health == Health::Running)
    }

    pub fn bytes(&self) -> usize {
        self.nodes.bytes() + self.channels.iter().map(Channel::bytes).sum::<usize>()
    }
}
