//! Goals that depend on a run's past as well as on its state. What matters of that past gets a number, which
//! is part of the state.

use crate::topology::NodeId;
use crate::world::Interner;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// These enter first, in this order.
    Order(Vec<NodeId>),
    /// Exactly this many entries are over, at exactly this many messages.
    Cost { messages: u32, entries: u32 },
    /// A node writes over a deposit that was made after it had read the account.
    LostUpdate,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Progress {
    Open { entries: u32, messages: u32, stale_readers: u64 },
    Reached,
    Missed,
}

/// Whether the other holders learn of a deposit, as they do where sharing is allowed.
#[derive(Clone, Copy)]
pub enum Deposit {
    Seen,
    Unseen,
}

/// One move, as far as a target is concerned. The sets have a bit for each node, and hold after the move.
pub struct Change {
    pub node: NodeId,
    pub has_entered: bool,
    pub deposit: Option<Deposit>,
    pub messages: u32,
    pub waiting: u64,
    pub inside: u64,
}

pub struct Monitor {
    target: Target,
    /// Then a request that waits need not become an entry.
    has_crashes: bool,
    progress: Interner<u32, Progress>,
}

impl Monitor {
    pub const START: u32 = 0;

    pub fn new(target: Target, has_crashes: bool) -> Self {
        let start = Progress::Open { entries: 0, messages: 0, stale_readers: 0 };
        Self { target, has_crashes, progress: Interner::starting_with(start) }
    }

    pub fn is_reached(&self, progress: u32) -> bool {
        self.progress[progress] == Progress::Reached
    }

    pub fn is_missed(&self, progress: u32) -> bool {
        self.progress[progress] == Progress::Missed
    }

    pub fn follow(&mut self, progress: u32, change: &Change) -> u32 {
        let progress = self.after(self.progress[progress], change);
        self.progress.intern(progress)
    }

    fn after(&self, progress: Progress, change: &Change) -> Progress {
        let Progress::Open { mut entries, mut messages, mut stale_readers } = progress else {
            return progress;
        };
        match self.target {
            Target::Order(ref nodes) => {
                if change.has_entered && nodes[entries as usize] != change.node {
                    return Progress::Missed;
                }
                entries += u32::from(change.has_entered);
                if entries as usize == nodes.len() {
                    return Progress::Reached;
                }
            }
            Target::Cost { messages: all_messages, entries: all_entries } => {
                entries += u32::from(change.has_entered);
                messages += change.messages;
                let to_come = if self.has_crashes { 0 } else { change.waiting.count_ones() };
                if messages > all_messages || entries + to_come > all_entries {
                    return Progress::Missed;
                }
                if (messages, entries) == (all_messages, all_entries) && change.waiting | change.inside == 0 {
                    return Progress::Reached;
                }
            }
            Target::LostUpdate => {
                if change.deposit.is_some() && stale_readers & 1 << change.node.0 != 0 {
                    return Progress::Reached;
                }
                stale_readers = match change.deposit {
                    Some(Deposit::Seen) => 0,
                    Some(Deposit::Unseen) => change.inside,
                    None => stale_readers & change.inside,
                };
            }
        }
        Progress::Open { entries, messages, stale_readers }
    }
}
