//! What a check may spend, and what it finds.

use crate::audit::{Property, Verdict};
use crate::simulate::Action;
use serde::{Deserialize, Serialize};

/// A causal past has a bit for each node.
pub const MAX_CHECKED_NODES: u32 = 64;

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub bytes: usize,
    pub seconds: f64,
}

/// What ran out before a question was settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cutoff {
    Time,
    Memory,
    /// Some run leaves a node waiting for a timer, and the bound on timeouts lets no more fire.
    Timeouts,
}

impl Cutoff {
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Timeouts => "timeouts",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// Still being searched for.
    Open,
    /// Every state within the bounds was visited, and none breaks it.
    Holds,
    /// These further steps break it. A random walk cannot promise that none are shorter.
    Violated {
        steps: Vec<Action>,
        is_shortest: bool,
    },
    /// These further steps make a handler fail, so no property can be said to hold.
    Failed {
        steps: Vec<Action>,
    },
    Unknown(Cutoff),
}

impl Finding {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Holds => Verdict::Holds,
            Self::Violated { .. } => Verdict::Violated,
            Self::Open | Self::Failed { .. } | Self::Unknown(_) => Verdict::Unknown,
        }
    }
}

/// How often others can enter between a node's request and its entry. Its messages may be slow meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Overtaking {
    AtMost(u32),
    Unbounded,
}

/// How one property stands, and how far the search for it came.
#[derive(Clone, Debug, PartialEq)]
pub struct PropertyCheck {
    pub property: Property,
    pub finding: Finding,
    pub states: usize,
    /// Every run of up to this many steps has been tried.
    pub depth: usize,
    pub random_runs: usize,
    pub is_exhausted: bool,
    /// Known where liveness holds with endless requests.
    pub overtaking: Option<Overtaking>,
    /// What its search has cost in interpreted handlers.
    pub work: u64,
}

/// Shown the checks many times a second. Returns the seconds since the check began.
pub type OnProgress<'a> = &'a mut dyn FnMut(&[PropertyCheck]) -> f64;
