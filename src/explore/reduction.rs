//! The ways out of a state: either every single move, or the fewer and longer transactions that are enough to
//! decide a property. The module's own page has the argument.

use super::channels::Channel;
use super::nodes::Reaction;
use super::space::{Move, Space, has_failed};
use crate::protocol::Order;
use crate::topology::NodeId;

/// Invisible moves can come in any order, so long rows of them would cost more than they save.
const LONGEST_TRANSACTION: usize = 4;

/// What the next transaction must know of the one before. The default rules nothing out.
#[derive(Clone, Copy, Default)]
pub struct Footprint {
    mover: u8,
    /// A bit for each receiver. Nodes beyond 16 share bits, which only makes fewer transactions commute.
    receivers: u16,
    sent_twice: bool,
}

fn receiver_bit(node: NodeId) -> u16 {
    1 << (node.0 % 16)
}

/// Successor states, one after another in `states`.
#[derive(Default)]
pub struct Successors {
    pub states: Vec<u32>,
    pub footprints: Vec<Footprint>,
    /// The moves that lead to each, if they are wanted.
    pub paths: Option<Vec<Vec<Move>>>,
    pub seeks_dead_ends: bool,
    moves: Vec<Move>,
    path: Vec<Move>,
}

impl Successors {
    pub fn clear(&mut self) {
        self.states.clear();
        self.footprints.clear();
        if let Some(paths) = &mut self.paths {
            paths.clear();
        }
    }

    pub fn add_every_move(&mut self, space: &mut Space, state: &[u32]) {
        space.moves(state, &mut self.moves);
        self.take_singly(space, state);
    }

    fn take_singly(&mut self, space: &mut Space, state: &[u32]) {
        for step in self.moves.drain(..) {
            let start = self.states.len();
            self.states.extend_from_slice(state);
            space.apply(&mut self.states[start..], step);
            self.footprints.push(Footprint::default());
            if let Some(paths) = &mut self.paths {
                paths.push(vec![step]);
            }
        }
    }

    /// `state` is changed along the way, and put back.
    pub fn add_transactions(&mut self, space: &mut Space, state: &mut [u32], last: Footprint) {
        if has_failed(state) {
            return;
        }
        space.add_network_faults(state, &mut self.moves);
        self.take_singly(space, state);
        for node in NodeId::all(space.count) {
            let is_due = node.0 >= last.mover.into();
            if is_due || last.receivers & receiver_bit(node) != 0 {
                self.lengthen(space, state, node, last, is_due);
            }
        }
        if self.seeks_dead_ends {
            self.add_dead_end(space, state);
        }
    }

    /// The state in which nothing is left to happen while a node waits, if invisible moves alone lead to one.
    fn add_dead_end(&mut self, space: &mut Space, state: &mut [u32]) {
        let (mut path, mut has_waiter) = (Vec::new(), false);
        for node in NodeId::all(space.count) {
            let mut rest = None;
            self.come_to_rest(space, state, node, &mut rest);
            let Some((waits, moves)) = rest else { return };
            has_waiter |= waits;
            path.extend(moves);
        }
        if has_waiter {
            let start = self.states.len();
            self.states.extend_from_slice(state);
            for &step in &path {
                space.apply(&mut self.states[start..], step);
            }
            self.footprints.push(Footprint::default());
            if let Some(paths) = &mut self.paths {
                paths.push(path);
            }
        }
    }

    /// Looks for invisible moves after which `node` has nothing to receive or exit, and at best still waits.
    fn come_to_rest(
        &mut self,
        space: &mut Space,
        state: &mut [u32],
        node: NodeId,
        best: &mut Option<(bool, Vec<Move>)>,
    ) {
        let first_move = self.moves.len();
        space.add_moves_of(node, state, &mut self.moves);
        if !self.moves[first_move..].iter().any(|step| matches!(step, Move::Deliver(_) | Move::Exit(_))) {
            let waits = space.is_waiting(state, node);
            if best.as_ref().is_none_or(|&(known, _)| waits && !known) {
                *best = Some((waits, self.path.clone()));
            }
        }
        for index in first_move..self.moves.len() {
            let step = self.moves[index];
            if step.is_bounded() || self.path.len() + 1 == LONGEST_TRANSACTION {
                continue;
            }
            let before = space.places_changed_by(node, step).map(|place| (place, state[place]));
            if space.react(state, step).is_some_and(|(_, reaction)| reaction.is_invisible()) {
                self.path.push(step);
                self.come_to_rest(space, state, node, best);
                self.path.pop();
            }
            for (place, number) in before {
                state[place] = number;
            }
        }
        self.moves.truncate(first_move);
    }

    /// Tries each next move of `node`. A transaction counts only once it `is_due`: its node comes late
    /// enough in the order, or it has received something from the last transaction.
    fn lengthen(
        &mut self,
        space: &mut Space,
        state: &mut [u32],
        node: NodeId,
        last: Footprint,
        is_due: bool,
    ) {
        let first_move = self.moves.len();
        space.add_moves_of(node, state, &mut self.moves);
        for index in first_move..self.moves.len() {
            let step = self.moves[index];
            let before = space.places_changed_by(node, step).map(|place| (place, state[place]));
            let (_, reaction) = space.react(state, step).expect("it is a node's move");
            let is_due = is_due || may_follow(space, state, step, last);
            let is_invisible = reaction.is_invisible() && !(self.seeks_dead_ends && step.is_bounded());
            self.path.push(step);
            if is_invisible && self.path.len() < LONGEST_TRANSACTION {
                self.lengthen(space, state, node, last, is_due);
            } else if is_due {
                self.finish(space, state, node, reaction);
            }
            self.path.pop();
            for (place, number) in before {
                state[place] = number;
            }
        }
        self.moves.truncate(first_move);
    }

    fn finish(&mut self, space: &mut Space, state: &[u32], node: NodeId, reaction: Reaction) {
        let mut footprint = Footprint { mover: node.0 as u8, ..Footprint::default() };
        for &(to, _) in space.nodes.sends_of(reaction) {
            footprint.sent_twice |= footprint.receivers & receiver_bit(to) != 0;
            footprint.receivers |= receiver_bit(to);
        }
        let start = self.states.len();
        self.states.extend_from_slice(state);
        space.send(&mut self.states[start..], node, reaction);
        self.footprints.push(footprint);
        if let Some(paths) = &mut self.paths {
            paths.push(self.path.clone());
        }
    }
}

/// Whether `step` may have received a message of the last transaction. Under FIFO, a single one is the newest
/// in its channel, so taking it leaves that empty.
fn may_follow(space: &Space, after: &[u32], step: Move, last: Footprint) -> bool {
    let Move::Deliver(message) = step else { return false };
    let channel = usize::from(message.channel);
    let may_be_new =
        last.sent_twice || space.order == Order::Any || space.content(after, channel) == Channel::EMPTY;
    space.channels[channel].from.0 == u32::from(last.mover) && may_be_new
}
