//! Every order of events, within bounds: a model checker for the algorithms' own handlers.
//!
//! # A worked example
//!
//! Take Ricart-Agrawala with two nodes. A **state** is each node's local state and each channel's content. Each of
//! the four is interned by itself, so a state is a short row of ids. 0 is "as at the start", or "empty". Here the
//! other ids count up in the order in which they appear, and a last number, for the faults used, is left out.
//!
//! ```text
//!                                          P1  P2  P2→P1  P1→P2
//! start                                     0   0    0      0
//! enter P1       P1 is WANTED               1   0    0      1     P1→P2 holds [REQUEST 1]
//! enter P2       P2 is WANTED               1   1    1      1
//! deliver P2 P1  P1 goes first and defers   2   1    0      1
//! deliver P1 P2  P2 replies                 2   2    2      0     P2→P1 holds [REPLY]
//! deliver P2 P1  P1 enters                  3   2    0      0
//! ```
//!
//! A **move** is one such line. `space` lists the moves of a state and applies them. `search` takes the states
//! breadth first, and `store` keeps each once. So `enter P2, enter P1` leads to the third row again, and is not
//! followed twice. A `predicate` such as "two are inside" is tested on each new state. `trace` turns the way to
//! such a state into steps, and replays them for the auditor.
//!
//! # The reduction, and why it is sound
//!
//! The reduced search stores far fewer states. It looks only at what a handler did, so it suits any algorithm.
//!
//! 1. A move is **invisible** if its node does not send, enter, fail, or crash while waiting, like P1's deferring
//!    above. A **transaction** is some invisible moves of one node and then a visible one. Only the states between
//!    transactions are stored, so the fourth row never is. A transaction is cut after four moves, which only adds
//!    states.
//! 2. Two transactions of different nodes are tried in one order only, by rising node, unless the second receives
//!    what the first sent.
//!
//! **Rule 1.** Suppose that some run puts too many nodes inside, or makes a handler fail. End it at that move. An
//! invisible move changes only its own node, takes from that node's own incoming channels, and may count a fault.
//! No other node can tell. So each invisible move can be put off until just before its node's next move, or left
//! out if there is none. Putting off an exit only keeps a node inside for longer. The result is a run of whole
//! transactions that ends just as badly.
//!
//! **Rule 2.** Transactions of different nodes touch different local states. In a channel between them, one adds
//! at the back and the other takes what was already there. The faults that they count add up alike in either order.
//! So swapping two leads to the same state, at the same depth. A stored state remembers only the transaction `u`
//! that first led to it. Say that `u` rules out `t`. Then `t` could have come first, and `u` after it reaches the same
//! state at the same depth. If `u` is ruled out there too, it is by a transaction of a still higher node. That cannot
//! go on for ever, so some way to that state is tried.
//!
//! Drops and duplicates belong to no node, so they are always tried singly.
//!
//! **Ordering** is broken by an entry, so rule 1 carries over. An entry also takes its request out of every causal
//! past, which commutes with all that other nodes do, with one exception: the entry of a request that came after it.
//! That pair breaks ordering if the later request goes first. Rule 2 skips a transaction only if it could have come
//! one step sooner. There it overtakes as many requests or more, so no violation is lost.
//!
//! **A dead end** is reached by whole transactions, and then a few invisible moves of each node. Moves that use up a
//! shared bound count as visible here, so these last rows are independent. At each stored state, each node is
//! asked by itself whether invisible moves can bring it to rest. If all can and one then waits, that state is stored
//! too. A livelock takes a cycle, which `termination` rules out. Where it cannot, or where timers are armed,
//! liveness is searched move by move.
//!
//! `forgetting` adds a reduction that rests on what an algorithm declares. Tests compare the reduced search with the
//! plain one on random starts.

mod bounds;
mod finding;

pub use bounds::Bounds;
pub use finding::{Budget, Cutoff, Finding, MAX_CHECKED_NODES, OnProgress, Overtaking, PropertyCheck};

#[cfg(feature = "check")]
mod channels;
#[cfg(feature = "check")]
mod check;
#[cfg(feature = "check")]
mod forgetting;
#[cfg(feature = "check")]
mod lasso;
#[cfg(feature = "check")]
mod monitoring;
#[cfg(feature = "check")]
mod nodes;
#[cfg(feature = "check")]
mod predicate;
#[cfg(feature = "check")]
mod random_walk;
#[cfg(feature = "check")]
mod reduction;
#[cfg(feature = "check")]
mod search;
#[cfg(feature = "check")]
mod space;
#[cfg(feature = "check")]
mod store;
#[cfg(feature = "check")]
mod target;
#[cfg(feature = "check")]
mod termination;
#[cfg(feature = "check")]
mod trace;

#[cfg(feature = "check")]
pub use check::{check, check_within, reach};
#[cfg(feature = "check")]
pub use target::Target;
