//! Breadth-first search, so that the first violation found is a nearest one.

use super::space::{Move, Space};
use super::store::Store;
use super::trace::Trace;
use crate::audit::Property;
use crate::protocol::Mode;
use crate::topology::NodeId;
use std::collections::VecDeque;

/// Successors are looked up this many at a time. See [`Store::warm`].
const BATCH: usize = 128;
/// About how many numbers are handled between two looks at the clock and the memory.
const WORK_PER_TURN: usize = 400_000;

pub struct Search {
    pub space: Space,
    pub store: Store,
    /// Where in the store each depth begins. States are stored in the order in which they are found.
    levels: Vec<usize>,
    expanded: usize,
    /// For each state not yet expanded, the node whose move first led to it.
    movers: VecDeque<u8>,
    /// Each property, and the first state that breaks it.
    breaches: Vec<(Property, Option<usize>)>,
    /// States that were reached again from no nearer the start while a node waited. Any cycle has one.
    pub returns: Vec<u32>,
    batch: Vec<u32>,
    batch_notes: Vec<(u32, u8)>,
}

impl Search {
    pub fn new(space: Space, properties: &[Property]) -> Self {
        let mut search = Self {
            store: Store::new(space.start.len()),
            levels: vec![0, 1],
            expanded: 0,
            movers: VecDeque::new(),
            breaches: properties.iter().map(|&property| (property, None)).collect(),
            returns: Vec::new(),
            batch: space.start.clone(),
            batch_notes: vec![(Store::hash(space.start.iter().copied()), 0)],
            space,
        };
        search.store_batch();
        search
    }

    pub fn states(&self) -> usize {
        self.store.len()
    }

    /// Every state that is this few steps from the start has been seen.
    pub fn depth(&self) -> usize {
        self.levels.len() - 2
    }

    pub fn depth_of(&self, index: usize) -> usize {
        self.levels.partition_point(|&first| first <= index) - 1
    }

    pub fn is_exhausted(&self) -> bool {
        self.expanded == self.store.len()
    }

    pub fn has_broken(&self, property: Property) -> bool {
        self.breaches.iter().any(|&(it, state)| it == property && state.is_some())
    }

    fn seeks_cycles(&self) -> bool {
        self.breaches.contains(&(Property::Liveness, None))
    }

    /// The memory that one more turn may take it to.
    pub fn bytes_to_go_on(&self) -> usize {
        let more = WORK_PER_TURN / self.space.start.len() + 4 * BATCH;
        self.store.bytes_after(more) + self.space.bytes() + self.movers.capacity() + 4 * self.returns.capacity()
    }

    pub fn expand_some(&mut self) {
        let width = self.space.start.len();
        // A cycle can hide in any move, and causal pasts make moves at different nodes interfere.
        let skips_twins = !self.seeks_cycles() && !self.space.tracks_causality;
        let (mut state, mut moves, mut work) = (vec![0; width], Vec::new(), 0);
        while work < WORK_PER_TURN && !self.is_exhausted() {
            if self.expanded == self.levels[self.levels.len() - 1] {
                self.levels.push(self.store.len());
            }
            while self.batch_notes.len() < BATCH && self.expanded < self.levels[self.levels.len() - 1] {
                self.store.read(self.expanded, &mut state);
                self.expanded += 1;
                let last_mover = NodeId(self.movers.pop_front().filter(|_| skips_twins).unwrap_or(0).into());
                self.space.moves(&state, &mut moves);
                for &step in &moves {
                    let (mover, prompter) = self.parties(step).unwrap_or((NodeId::FIRST, last_mover));
                    // Moves at two nodes commute, unless one delivers what the other sent. So of the two orders
                    // only that by rising node is needed: every state is still found, and at its true depth.
                    if mover < last_mover && prompter != last_mover {
                        continue;
                    }
                    let start = self.batch.len();
                    self.batch.extend_from_slice(&state);
                    self.space.apply(&mut self.batch[start..], step);
                    self.batch_notes.push((Store::hash(self.batch[start..].iter().copied()), mover.0 as u8));
                }
                work += width;
            }
            work += self.batch.len();
            self.store_batch();
        }
    }

    /// Where a move happens, and whose doing made it possible. Rationed moves commute with nothing.
    fn parties(&self, step: Move) -> Option<(NodeId, NodeId)> {
        match step {
            Move::Request(node) | Move::Exit(node) => Some((node, node)),
            Move::Deliver(spot) => {
                let channel = &self.space.channels[usize::from(spot.channel)];
                Some((channel.to, channel.from))
            }
            _ => None,
        }
    }

    fn store_batch(&mut self) {
        let (next_level, seeks_cycles) = (self.levels[self.levels.len() - 1], self.seeks_cycles());
        self.store.warm(self.batch_notes.iter().map(|&(hash, _)| hash));
        for (state, &(hash, mover)) in self.batch.chunks_exact(self.space.start.len()).zip(&self.batch_notes) {
            match self.store.insert(state, hash) {
                None => {
                    self.movers.push_back(mover);
                    for (property, first) in &mut self.breaches {
                        if first.is_none() && self.space.breaks(*property, state) {
                            *first = Some(self.store.len() - 1);
                        }
                    }
                }
                Some(index) if seeks_cycles && index < next_level && starves(&self.space, state) => self.returns.push(index as u32),
                Some(_) => {}
            }
        }
        self.batch.clear();
        self.batch_notes.clear();
    }

    pub fn trace_to_breach(&mut self, property: Property) -> Option<Trace> {
        let index = self.breaches.iter().find(|(it, _)| *it == property)?.1?;
        Some(Trace { stem: self.path_to(index), cycle: Vec::new() })
    }

    /// No state remembers its parent, to save memory. The way back is found by trying each level again.
    pub fn path_to(&mut self, index: usize) -> Vec<Move> {
        let [mut goal, mut state, mut next] = [(); 3].map(|()| self.space.start.clone());
        self.store.read(index, &mut goal);
        let (mut path, mut moves) = (Vec::new(), Vec::new());
        for depth in (0..self.depth_of(index)).rev() {
            let step = (self.levels[depth]..self.levels[depth + 1]).find_map(|candidate| {
                self.store.read(candidate, &mut state);
                self.space.moves(&state, &mut moves);
                moves.iter().copied().find(|&step| {
                    next.copy_from_slice(&state);
                    self.space.apply(&mut next, step);
                    next == goal
                })
            });
            path.push(step.expect("every state was reached from the level before"));
            goal.copy_from_slice(&state);
        }
        path.reverse();
        path
    }
}

/// Whether a fair cycle could pass through this state: someone waits, and no exit is being put off.
pub fn starves(space: &Space, state: &[u32]) -> bool {
    space.has_running(Mode::Wanted, state) && !space.has_running(Mode::Held, state)
}
