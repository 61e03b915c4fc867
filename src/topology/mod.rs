//! Who the nodes are and how they are arranged: ids, names, voting sets and trees.

mod cover;
mod names;
mod node;
mod plane;
mod tree;
mod voting;

pub use names::Names;
pub use node::{NodeId, NodeSet};
pub use tree::{Tree, TreeFamily, TreeFlaw};
pub use voting::{ListedSets, SetFamily, Survey, VotingSets};
