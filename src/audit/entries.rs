use super::Moment;
use crate::protocol::LockMode;
use crate::topology::NodeId;
use crate::world::Fact;
use rustc_hash::FxHashMap;

/// The life of one request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub node: NodeId,
    pub lock_mode: LockMode,
    pub requested: Moment,
    pub entered: Option<Moment>,
    pub exited: Option<Moment>,
    pub crashed: Option<Moment>,
}

impl Entry {
    pub fn ended(&self) -> Option<Moment> {
        self.exited.or(self.crashed)
    }
}

/// Every request of a run. It grows with the run, so it stays outside the auditor, which is cloned.
#[derive(Clone, Default)]
pub struct Entries {
    by_request: Vec<Entry>,
    open: FxHashMap<NodeId, usize>,
}

impl Entries {
    pub fn observe(&mut self, facts: &[Fact], now: Moment) {
        for &fact in facts {
            match fact {
                Fact::Requested(node) => {
                    self.open.insert(node, self.by_request.len());
                    self.by_request.push(Entry {
                        node,
                        lock_mode: LockMode::Write,
                        requested: now,
                        entered: None,
                        exited: None,
                        crashed: None,
                    });
                }
                Fact::StartsInside(node) => self.observe(&[Fact::Requested(node), Fact::Entered(node)], now),
                Fact::OnlyReads(node) => self.by_request[self.open[&node]].lock_mode = LockMode::Read,
                Fact::Entered(node) => self.by_request[self.open[&node]].entered = Some(now),
                Fact::Exited(node) => {
                    if let Some(entry) = self.close(node) {
                        entry.exited = Some(now);
                    }
                }
                Fact::Crashed(node) => {
                    if let Some(entry) = self.close(node) {
                        entry.crashed = Some(now);
                    }
                }
                _ => {}
            }
        }
    }

    fn close(&mut self, node: NodeId) -> Option<&mut Entry> {
        self.open.remove(&node).map(|index| &mut self.by_request[index])
    }

    /// Forgets everything after the first `events` events.
    pub fn rewind(&mut self, events: usize) {
        self.by_request.retain(|entry| entry.requested.event <= events);
        self.open.clear();
        for (index, entry) in self.by_request.iter_mut().enumerate() {
            for moment in [&mut entry.entered, &mut entry.exited, &mut entry.crashed] {
                moment.take_if(|moment| moment.event > events);
            }
            if entry.ended().is_none() {
                self.open.insert(entry.node, index);
            }
        }
    }

    pub fn by_request(&self) -> &[Entry] {
        &self.by_request
    }

    /// Requests that were never served come last. A node that starts in the critical section has not entered.
    pub fn by_entry(&self) -> Vec<Entry> {
        let mut entries = self.by_request.clone();
        entries.retain(|entry| entry.requested.event > 0);
        entries.sort_by_key(|entry| entry.entered.map_or(usize::MAX, |moment| moment.event));
        entries
    }
}
