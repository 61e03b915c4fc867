use super::{About, Clock, Kind, Stamp};
use crate::topology::{NodeId, Tree, VotingSets};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Fifo,
    Any,
}

impl Order {
    pub const ALL: [Self; 2] = [Self::Fifo, Self::Any];

    pub fn name(self) -> &'static str {
        match self {
            Self::Fifo => "fifo",
            Self::Any => "any",
        }
    }
}

/// What every node knows before a run starts, and what never changes during it.
#[derive(Clone)]
pub struct Setup {
    pub algorithm: Arc<About>,
    /// [`About::kinds_by_index`], at hand for every message that is sent.
    pub kinds: Vec<Option<Kind>>,
    /// Clients first, then servers.
    pub nodes: u32,
    /// The nodes that run the application.
    pub clients: u32,
    pub order: Order,
    /// How many nodes may be in the critical section, unless they all read.
    pub capacity: u32,
    /// The account refuses a token lower than one that it has seen.
    pub fencing: bool,
    pub voting_sets: Option<VotingSets>,
    pub tree: Tree,
    /// The node that starts in the critical section.
    pub inside: Option<NodeId>,
    pub token: NodeId,
    pub coordinator: NodeId,
    pub clocks: BTreeMap<NodeId, Stamp>,
    pub mistakes: Vec<&'static str>,
}

impl Setup {
    /// Servers never ask, nor do nodes without a voting set.
    pub fn can_ask(&self, node: NodeId) -> bool {
        node.0 < self.clients && self.voting_sets.as_ref().is_none_or(|sets| sets.size(node) > 0)
    }

    pub fn askers(&self) -> impl Iterator<Item = NodeId> + '_ {
        NodeId::all(self.clients).filter(|&node| self.can_ask(node))
    }

    pub fn others(&self, me: NodeId) -> impl Iterator<Item = NodeId> + Clone + use<> {
        NodeId::all(self.clients).filter(move |&node| node != me)
    }

    pub fn servers(&self) -> impl Iterator<Item = NodeId> + use<> {
        (self.clients..self.nodes).map(NodeId)
    }

    /// Of the servers.
    pub fn majority(&self) -> u32 {
        (self.nodes - self.clients) / 2 + 1
    }

    pub fn successor(&self, node: NodeId) -> NodeId {
        NodeId((node.0 + 1) % self.clients)
    }

    pub fn predecessor(&self, node: NodeId) -> NodeId {
        NodeId((node.0 + self.clients - 1) % self.clients)
    }

    pub fn voters(&self, node: NodeId) -> Vec<NodeId> {
        self.voting_sets.as_ref().map_or_else(Vec::new, |sets| sets.of(node))
    }

    pub fn votes_needed(&self, node: NodeId) -> u32 {
        self.voting_sets.as_ref().map_or(0, |sets| sets.size(node))
    }

    pub fn clock(&self, node: NodeId) -> Clock {
        Clock(self.clocks.get(&node).copied().unwrap_or(0))
    }

    pub fn declares(&self, kind: Kind) -> bool {
        self.kinds.get(kind.index()) == Some(&Some(kind))
    }

    pub fn makes(&self, mistake: &str) -> bool {
        self.mistakes.contains(&mistake)
    }
}
