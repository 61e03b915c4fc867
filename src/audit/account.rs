use crate::topology::NodeId;
use crate::world::Fact;
use rustc_hash::FxHashMap;

/// The thing that the lock protects. A node reads it on entry and writes back a deposit on exit.
#[derive(Clone)]
pub struct Account {
    pub balance: u64,
    pub deposits: u64,
    /// Whether the latest write was based on a balance that had changed since it was read.
    pub overwrote: bool,
    read_by: FxHashMap<NodeId, u64>,
}

impl Default for Account {
    fn default() -> Self {
        Self { balance: Self::OPENING_BALANCE, deposits: 0, overwrote: false, read_by: FxHashMap::default() }
    }
}

impl Account {
    pub const OPENING_BALANCE: u64 = 1000;
    pub const DEPOSIT: u64 = 10_000;

    pub(super) fn observe(&mut self, fact: Fact) {
        match fact {
            Fact::Entered(node) => _ = self.read_by.insert(node, self.balance),
            Fact::Crashed(node) => _ = self.read_by.remove(&node),
            Fact::Exited(node) => {
                let read = self.read_by.remove(&node).expect("an exit follows an entry");
                self.overwrote = read < self.balance;
                self.balance = read + Self::DEPOSIT;
                self.deposits += 1;
            }
            _ => {}
        }
    }

    pub fn expected(&self) -> u64 {
        Self::OPENING_BALANCE + self.deposits * Self::DEPOSIT
    }

    pub fn lost_updates(&self) -> u64 {
        (self.expected() - self.balance) / Self::DEPOSIT
    }
}
