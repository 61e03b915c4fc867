//! Nodes, channels and faults, with no notion of time. They change only by the steps of [`World::apply`].

#[cfg(feature = "check")]
mod interned;
#[cfg(feature = "check")]
mod interner;
mod machine;
mod network;
mod process;
mod queue;
mod refusal;
mod step;

#[cfg(feature = "check")]
pub use interned::{BodyId, InternedWorld, Irrelevant, ProcessId};
#[cfg(feature = "check")]
pub use interner::Interner;
pub use machine::Machine;
pub use network::{Header, MessageId, Partition, Route};
pub use process::{Blueprint, Body, Health, Input, NewNode, Process};
pub use step::{Fact, Report, Step};

use crate::protocol::{Invariant, Mode, Picture, Setup, Stamp, Timer, Variable, Wait};
use crate::topology::NodeId;
use std::any::Any;
use std::collections::VecDeque;

/// A system running some algorithm. Everything above this layer holds one of these, and so needs
/// no code for any particular algorithm.
pub trait World: Any {
    /// Brings the nodes up. Call it once, before any step.
    fn start(&mut self, report: &mut Report);

    /// Takes a step that `permits` allows, and adds what happened to `report`.
    fn apply(&mut self, step: &Step, report: &mut Report);

    /// What `apply` does with [`Step::Deliver`], which is nearly every step of a large run.
    fn deliver(&mut self, id: MessageId, report: &mut Report);

    fn setup(&self) -> &Setup;
    fn mode(&self, node: NodeId) -> Mode;
    fn health(&self, node: NodeId) -> Health;
    fn timers(&self, node: NodeId) -> &[Timer];
    fn partition(&self) -> &Partition;

    /// The message, while it is in flight.
    fn header(&self, id: MessageId) -> Option<Header>;
    /// Oldest first.
    fn in_flight(&self) -> Vec<Header>;
    /// The messages from one node to another, oldest first.
    fn channel(&self, from: NodeId, to: NodeId) -> &VecDeque<MessageId>;
    fn cargo(&self, id: MessageId) -> Vec<Variable>;

    fn variables(&self, node: NodeId) -> Vec<Variable>;
    fn logical_time(&self, node: NodeId) -> Option<Stamp>;
    fn picture(&self) -> Picture;
    fn invariant(&self) -> Invariant;
    /// Empty unless the node is waiting.
    fn waits(&self, node: NodeId) -> Vec<Wait>;

    /// A way to search on from here.
    #[cfg(feature = "check")]
    fn interned(&self) -> Box<dyn InternedWorld>;
    fn duplicate(&self) -> Box<dyn World>;
    /// Whether nodes and channels are exactly alike, whatever the messages' ids.
    fn same_state(&self, other: &dyn World) -> bool;
}

impl dyn World {
    /// The messages of [`World::channel`] themselves.
    pub fn in_flight_between(&self, from: NodeId, to: NodeId) -> impl Iterator<Item = Header> {
        self.channel(from, to).iter().filter_map(|&id| self.header(id))
    }

    /// Whether a message on this route has to wait for a resume or a heal.
    pub fn holds_back(&self, from: NodeId, to: NodeId) -> bool {
        self.health(to) == Health::Paused || self.partition().separates(from, to)
    }
}

impl Clone for Box<dyn World> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}
