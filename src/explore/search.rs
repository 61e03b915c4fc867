//! Breadth-first search, so that the first violation found is a nearest one.

use super::predicate::Predicate;
use super::reduction::{Footprint, Successors};
use super::space::{Move, Space};
use super::store::Store;
use super::trace::Trace;
use crate::audit::Property;
use std::collections::VecDeque;

/// States are expanded, and their successors looked up, in batches. See [`Store::warm`].
const NUMBERS_PER_BATCH: usize = 640;
/// About how many numbers are handled between two looks at the clock and the memory.
const WORK_PER_TURN: usize = 400_000;
/// The same, for an interpreted algorithm.
const INSTRUCTIONS_PER_TURN: u64 = 500_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reduction {
    /// Every single move is tried.
    None,
    /// Far fewer states. It finds no cycle, and its first violation may not be a nearest one.
    Transactions,
}

pub struct Search {
    pub space: Space,
    pub store: Store,
    /// Where in the store each depth begins. States are stored in the order in which they are found.
    levels: Vec<usize>,
    expanded: usize,
    pub reduction: Reduction,
    /// For each state not yet expanded, the transaction that first led to it.
    footprints: VecDeque<Footprint>,
    /// Each thing sought, and the first state that is one.
    finds: Vec<(Predicate, Option<usize>)>,
    /// States that were reached again from no nearer the start while a node waited. Any cycle has one.
    pub returns: Vec<u32>,
    batch: Successors,
    hashes: Vec<u32>,
}

impl Search {
    pub fn new(space: Space, predicates: &[Predicate], reduction: Reduction) -> Self {
        let mut search = Self {
            store: Store::new(space.start.len()),
            levels: vec![0, 1],
            expanded: 0,
            reduction,
            footprints: VecDeque::new(),
            finds: predicates.iter().map(|&predicate| (predicate, None)).collect(),
            returns: Vec::new(),
            batch: Successors::default(),
            hashes: Vec::new(),
            space,
        };
        search.batch.seeks_dead_ends = predicates.contains(&Predicate::Violation(Property::Liveness));
        search.batch.states.clone_from(&search.space.start);
        search.batch.footprints.push(Footprint::default());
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

    pub fn has_found(&self, predicate: Predicate) -> bool {
        self.finds.iter().any(|&(it, state)| it == predicate && state.is_some())
    }

    fn seeks_cycles(&self) -> bool {
        self.reduction == Reduction::None
            && !self.space.is_endless
            && self.finds.contains(&(Predicate::Violation(Property::Liveness), None))
    }

    /// The memory that one more turn may take it to.
    pub fn bytes_to_go_on(&self) -> usize {
        let more = 2 * WORK_PER_TURN / self.space.start.len();
        self.store.bytes_after(more)
            + self.space.bytes()
            + size_of::<Footprint>() * self.footprints.capacity()
            + 4 * self.returns.capacity()
    }

    pub fn expand_some(&mut self) {
        let width = self.space.start.len();
        // A long channel is copied at each change, which is work and memory too.
        let backlog = self.space.first_payloads.iter().map(Vec::len).max().unwrap_or(0);
        let most_parents = (NUMBERS_PER_BATCH / (width + backlog)).max(1);
        let (mut parents, mut work, payloads_before) = (Vec::new(), 0, self.space.payloads_held());
        let last_instruction = self.space.nodes.effort().work + INSTRUCTIONS_PER_TURN;
        while work + self.space.payloads_held() - payloads_before < WORK_PER_TURN
            && self.space.nodes.effort().work < last_instruction
            && !self.is_exhausted()
        {
            if self.expanded == self.levels[self.levels.len() - 1] {
                self.levels.push(self.store.len());
            }
            parents.resize(width * most_parents.min(self.levels[self.levels.len() - 1] - self.expanded), 0);
            for parent in parents.chunks_exact_mut(width) {
                self.store.read(self.expanded, parent);
                self.expanded += 1;
            }
            self.space.warm(&parents);
            for parent in parents.chunks_exact_mut(width) {
                let last = self.footprints.pop_front().unwrap_or_default();
                self.add_successors(parent, last);
            }
            work += parents.len() + self.batch.states.len();
            self.store_batch();
        }
    }

    fn add_successors(&mut self, state: &mut [u32], last: Footprint) {
        match self.reduction {
            Reduction::None => self.batch.add_every_move(&mut self.space, state),
            Reduction::Transactions => self.batch.add_transactions(&mut self.space, state, last),
        }
    }

    fn store_batch(&mut self) {
        let (next_level, seeks_cycles) = (self.levels[self.levels.len() - 1], self.seeks_cycles());
        let states = self.batch.states.chunks_exact(self.space.start.len());
        self.hashes.clear();
        self.hashes.extend(states.clone().map(|state| Store::hash(state.iter().copied())));
        self.store.warm(&self.hashes);
        for ((state, &hash), &footprint) in states.zip(&self.hashes).zip(&self.batch.footprints) {
            match self.store.insert(state, hash) {
                None => {
                    self.footprints.extend((self.reduction == Reduction::Transactions).then_some(footprint));
                    for (predicate, first) in &mut self.finds {
                        if first.is_none() && self.space.is(*predicate, state) {
                            *first = Some(self.store.len() - 1);
                        }
                    }
                }
                Some(index) if seeks_cycles && index < next_level && self.space.starves(state) => {
                    self.returns.push(index as u32)
                }
                Some(_) => {}
            }
        }
        self.batch.clear();
    }

    pub fn trace_to(&mut self, predicate: Predicate) -> Option<Trace> {
        let index = self.finds.iter().find(|(it, _)| *it == predicate)?.1?;
        Some(Trace { stem: self.path_to(index), cycle: Vec::new() })
    }

    /// No state remembers its parent, to save memory. The way back is found by trying each level again.
    pub fn path_to(&mut self, index: usize) -> Vec<Move> {
        let [mut goal, mut state] = [(); 2].map(|()| self.space.start.clone());
        self.store.read(index, &mut goal);
        self.batch.paths = Some(Vec::new());
        let mut transactions = Vec::new();
        for depth in (0..self.depth_of(index)).rev() {
            let path = self.path_from_level(depth, &goal, &mut state);
            transactions.push(path);
            goal.copy_from_slice(&state);
        }
        self.batch.clear();
        self.batch.paths = None;
        transactions.into_iter().rev().flatten().collect()
    }

    /// The moves to `goal` from a state at this depth, which is left in `parent`.
    fn path_from_level(&mut self, depth: usize, goal: &[u32], parent: &mut [u32]) -> Vec<Move> {
        for candidate in self.levels[depth]..self.levels[depth + 1] {
            self.store.read(candidate, parent);
            self.batch.clear();
            self.add_successors(parent, Footprint::default());
            let position = self.batch.states.chunks_exact(goal.len()).position(|next| next == goal);
            if let (Some(position), Some(paths)) = (position, &self.batch.paths) {
                return paths[position].clone();
            }
        }
        unreachable!("every state was reached from the level before")
    }
}
