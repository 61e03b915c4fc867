//! How an algorithm presents itself. Unlike its handlers, this side may look at every node at once.

use super::{
    Algorithm, Kind, Message, Mistakes, Mode, Name, Phrase, Picture, Setup, Stamp, Value, may_share,
};
use crate::phrase;
use crate::topology::{NodeId, NodeSet};

pub trait Show: Algorithm {
    /// [`NoMistakes`](super::NoMistakes) if it has none.
    type Mistakes: Mistakes<Self>;

    /// This node's variables, named as in the pseudocode.
    fn variables(&self, me: NodeId, setup: &Setup) -> Vec<Variable>;

    fn logical_time(&self) -> Option<Stamp> {
        None
    }

    fn picture(_system: &Observed<Self>) -> Picture {
        Picture::default()
    }

    /// What the waiting node `me` still lacks, and where that is now.
    fn waits(_system: &Observed<Self>, _me: NodeId) -> Vec<Wait> {
        vec![Wait::because(phrase!("wait-not-let-in"))]
    }

    /// The default is mutual exclusion itself.
    fn invariant(system: &Observed<Self>) -> Invariant {
        let inside = system.in_mode(Mode::Held).count() as u32;
        let readers = system.in_mode(Mode::Held).filter(|&node| system.readers.contains(node)).count() as u32;
        Invariant {
            holds: may_share(inside, readers, system.setup.capacity),
            evidence: phrase!("evidence-inside", count = inside),
        }
    }
}

pub type Variable = (Name, Value);

pub fn variable(name: impl Into<Name>, value: impl Into<Value>) -> Variable {
    (name.into(), value.into())
}

/// The whole system at one moment.
pub struct Observed<'a, A: Algorithm> {
    pub setup: &'a Setup,
    pub states: Vec<(&'a A, Mode)>,
    /// The nodes whose open request is to read.
    pub readers: NodeSet,
    /// Sender, receiver and content, oldest first.
    pub in_flight: Vec<(NodeId, NodeId, &'a A::Message)>,
}

impl<'a, A: Algorithm> Observed<'a, A> {
    pub fn node(&self, node: NodeId) -> &'a A {
        self.states[node.index()].0
    }

    pub fn mode(&self, node: NodeId) -> Mode {
        self.states[node.index()].1
    }

    pub fn nodes(&self) -> impl Iterator<Item = (NodeId, &'a A)> + '_ {
        NodeId::all(self.setup.nodes).map(|node| (node, self.node(node)))
    }

    pub fn in_mode(&self, mode: Mode) -> impl Iterator<Item = NodeId> + '_ {
        NodeId::all(self.setup.nodes).filter(move |&node| self.mode(node) == mode)
    }

    /// The sender and receiver of each message of this kind in flight.
    pub fn routes(&self, kind: Kind) -> impl Iterator<Item = (NodeId, NodeId)> + '_ {
        self.in_flight
            .iter()
            .filter(move |(.., message)| message.kind() == kind)
            .map(|&(from, to, _)| (from, to))
    }

    /// A wait for such a message, if one is on its way.
    pub fn travelling(&self, kind: Kind, from: NodeId, to: NodeId) -> Option<Wait> {
        self.routes(kind).any(|route| route == (from, to)).then(|| self.wait_for(kind, from, to))
    }

    /// A wait for a message that is on its way.
    pub fn wait_for(&self, kind: Kind, from: NodeId, to: NodeId) -> Wait {
        let reason =
            phrase!("wait-travelling", kind = self.setup.algorithm.name_of(kind), from = from, to = to);
        Wait { message_from: Some(from), ..Wait::because(reason).at(to) }
    }

    /// Nothing in flight and nothing queued will ever bring `kind` from `node`.
    pub fn wait_in_vain(&self, kind: Kind, node: NodeId) -> Wait {
        Wait::because(phrase!("wait-in-vain", kind = self.setup.algorithm.name_of(kind), node = node))
            .at(node)
    }
}

/// One thing that a waiting node lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wait {
    pub reason: Phrase,
    /// The node whose own turn has to come first. These links make up a deadlock's cycle.
    pub behind: Option<NodeId>,
    /// The node that has to act next.
    pub at: Option<NodeId>,
    /// The sender of the message that `at` has yet to receive.
    pub message_from: Option<NodeId>,
}

impl Wait {
    pub fn because(reason: Phrase) -> Self {
        Self { reason, behind: None, at: None, message_from: None }
    }

    pub fn behind(self, node: NodeId) -> Self {
        Self { behind: Some(node), ..self.at(node) }
    }

    pub fn at(self, node: NodeId) -> Self {
        Self { at: Some(node), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invariant {
    pub holds: bool,
    /// The present values that bear on it.
    pub evidence: Phrase,
}
