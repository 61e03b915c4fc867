use crate::topology::NodeId;
use crate::world::Fact;
use rustc_hash::FxHashMap;

/// What became of a read or a write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Access {
    #[default]
    Fine,
    /// It wrote over a balance that had changed since it was read.
    Overwrote,
    /// Its fencing token, if it had one, is lower than the highest seen.
    Refused(Option<u32>),
}

/// What a node is to the account as it exits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Reader,
    /// Any others in the critical section are allowed to be there, so its deposit cannot clash with theirs.
    RightfulWriter,
    Writer,
}

/// The thing that the lock protects. A node reads it on entry, and a writer writes back a deposit on exit.
#[derive(Clone)]
pub struct Account {
    pub balance: u64,
    pub deposits: u64,
    /// The depositor knows of these and can try again, so they are not lost.
    pub refused_deposits: u64,
    /// The highest fencing token seen, on a read or a write. `None` without fencing.
    pub fence: Option<u32>,
    pub latest: Access,
    read_by: FxHashMap<NodeId, u64>,
    tokens: FxHashMap<NodeId, u32>,
}

impl Account {
    pub const OPENING_BALANCE: u64 = 1000;
    pub const DEPOSIT: u64 = 10_000;

    pub fn new(fencing: bool) -> Self {
        let (read_by, tokens, fence) = (FxHashMap::default(), FxHashMap::default(), fencing.then_some(0));
        Self {
            balance: Self::OPENING_BALANCE,
            deposits: 0,
            refused_deposits: 0,
            fence,
            latest: Access::Fine,
            read_by,
            tokens,
        }
    }

    pub(super) fn observe(&mut self, fact: Fact, role: Role) {
        match fact {
            Fact::Requested(node) => _ = self.tokens.remove(&node),
            Fact::TokenShown(node, token) => _ = self.tokens.insert(node, token),
            Fact::Crashed(node) => _ = self.read_by.remove(&node),
            Fact::Entered(node) | Fact::StartsInside(node) => {
                self.latest = self.check_token(node);
                self.read_by.insert(node, self.balance);
            }
            Fact::Exited(node) if role == Role::Reader => {
                self.read_by.remove(&node);
                self.latest = Access::Fine;
            }
            Fact::Exited(node) => {
                let read = self.read_by.remove(&node).expect("an exit follows an entry");
                self.latest = self.check_token(node);
                if self.latest != Access::Fine {
                    self.refused_deposits += 1;
                    return;
                }
                if read < self.balance {
                    self.latest = Access::Overwrote;
                }
                self.balance = read + Self::DEPOSIT;
                self.deposits += 1;
                if role == Role::RightfulWriter {
                    for read in self.read_by.values_mut() {
                        *read = self.balance;
                    }
                }
            }
            _ => {}
        }
    }

    /// Reads raise the fence too. Otherwise an old holder could write between a new one's read and write.
    fn check_token(&mut self, node: NodeId) -> Access {
        let token = self.tokens.get(&node).copied();
        if self.fence.is_some() && token < self.fence {
            return Access::Refused(token);
        }
        self.fence = self.fence.and(token);
        Access::Fine
    }

    pub fn read_by(&self, node: NodeId) -> Option<u64> {
        self.read_by.get(&node).copied()
    }

    pub fn expected(&self) -> u64 {
        Self::OPENING_BALANCE + self.deposits * Self::DEPOSIT
    }

    pub fn lost_updates(&self) -> u64 {
        (self.expected() - self.balance) / Self::DEPOSIT
    }
}
