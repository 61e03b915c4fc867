//! Where a program runs: a [`Question`] goes in as bytes, and its answer comes out as bytes. The answer depends
//! on the question alone. This module uses nothing else of the lab, since the browser builds it apart.

mod data;
mod fault;
#[cfg(feature = "interpreter")]
mod interpreter;
#[cfg(feature = "interpreter")]
mod literal;
#[cfg(feature = "interpreter")]
mod log;
#[cfg(feature = "interpreter")]
mod marking;
#[cfg(feature = "interpreter")]
mod slips;
#[cfg(feature = "interpreter")]
mod survey;

pub use data::{Data, Packed};
pub use fault::{Cause, Fault};
#[cfg(feature = "interpreter")]
pub use interpreter::answer;

use serde::{Deserialize, Serialize};

/// The interpreter's instructions in one step of one node.
pub const MOST_WORK: u32 = 1_000_000;
/// A node's variables, or all that one handler sends and prints, as Python would print them.
pub const MOST_CHARS: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub enum Question<'a> {
    /// The answer is a `Result<Outline, Fault>`.
    Outline { code: &'a str },
    /// The answer is an [`Outcome`].
    Run { code: &'a str, call: Call },
}

/// What can be told of a program without running it. Lines are counted from 1.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outline {
    /// The methods of `Node`, each with its line.
    pub methods: Vec<(String, u32)>,
    /// The attributes that it sets on `self`, in order of appearance.
    pub variables: Vec<String>,
    /// Those of [`GIVENS`] that it reads.
    pub givens: Vec<String>,
    /// The kinds of message that it broadcasts.
    pub broadcasts: Vec<String>,
    /// The texts that may name a timer.
    pub timers: Vec<String>,
    /// The first line of each pair counts as run when the second has: `else:`, or the rest of a long statement.
    pub implied: Vec<(u32, u32)>,
}

/// What a program can learn of its scenario, beyond the list of nodes.
pub const GIVENS: [&str; 6] = ["voting_set", "parent", "has_token", "coordinator", "capacity", "mode"];

/// One call of a handler, with all that the program can see. Nodes are numbered from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub me: u32,
    pub nodes: u32,
    pub voting_set: Vec<u32>,
    pub parent: Option<u32>,
    pub has_token: bool,
    pub coordinator: u32,
    pub capacity: u32,
    pub state: String,
    pub mode: String,
    /// A `Vec<Data>`, in the order of [`Outline::variables`].
    pub variables: Packed,
    pub method: String,
    /// The sender, or the timer's name.
    pub argument: Option<Data>,
    /// A `Vec<(String, Data)>`.
    pub fields: Packed,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outcome {
    pub variables: Packed,
    /// What the handler asked of the lab, each with its line.
    pub deeds: Vec<(Option<u32>, Deed)>,
    pub lines_run: Vec<u32>,
    pub work: u32,
    pub fault: Option<Fault>,
}

/// The arguments are as the program gave them, and may be anything.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Deed {
    /// Without `to`, it is a broadcast.
    Send {
        to: Option<Data>,
        kind: Data,
        fields: Vec<(String, Data)>,
    },
    Enter,
    SetTimer {
        name: Data,
        after: Data,
    },
    CancelTimer {
        name: Data,
    },
    Print(String),
}
