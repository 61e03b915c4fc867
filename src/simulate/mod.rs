//! Time: what falls due when, steps taken by hand, and a history that can be rewound.

mod action;
mod agenda;
mod by_hand;
mod draws;
mod history;
mod lap;
mod latencies;
mod limit;
mod narration;
mod planning;
mod record;
mod simulator;
mod ties;
mod timing;
mod verb;

pub use action::{Action, MessageRef, TimerRef, by_hand};
pub use history::{History, InFlight, Progress};
pub use limit::{Limit, LowStamp};
pub use record::{Event, Fate, MessageRecord, Outage, OutageKind, Place, Record};
pub use simulator::{Plan, Simulator, Watcher};
pub use timing::{Hold, Link, TimeRange, TimedRequest, Timing, draw};
pub use verb::Verb;
