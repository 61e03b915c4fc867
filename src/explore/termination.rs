//! Shows that no cycle of deliveries exists, from the nodes' own reactions and without the states' graph.
//!
//! A cycle leaves every node and every channel as it was. So each receipt in it lies on a cycle of its own node's
//! states, what it takes is sent by a receipt in the cycle, and what it sends is taken by one. Receipts that fail
//! one of these tests are struck out, again and again. If none is left, there is no cycle.

use super::channels::PayloadId;
use super::nodes::{LocalId, Reaction};
use super::space::Space;
use crate::topology::NodeId;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rustc_hash::FxHashSet;

struct Receipt {
    before: LocalId,
    /// Its sender, its receiver and what it says.
    message: (NodeId, NodeId, PayloadId),
    reaction: Reaction,
}

impl Space {
    /// It is sound only after an exhaustive search, which has worked out every reaction that can occur.
    pub fn may_have_cycles(&self) -> bool {
        let of_node = |node: NodeId| {
            let receipts = self.nodes.receipts(node).filter(|(.., reaction)| !reaction.closes_request);
            receipts
                .map(|(before, from, payload, reaction)| Receipt {
                    before,
                    message: (from, node, payload),
                    reaction,
                })
                .collect()
        };
        let mut left: Vec<Vec<Receipt>> = NodeId::all(self.count).map(of_node).collect();
        let sent_by = |&Receipt { message: (_, node, _), reaction, .. }: &Receipt| {
            self.nodes.sends_of(reaction).iter().map(move |&(to, payload)| (node, to, payload))
        };
        loop {
            let count = left.iter().flatten().count();
            let sent: FxHashSet<_> = left.iter().flatten().flat_map(sent_by).collect();
            let taken: FxHashSet<_> = left.iter().flatten().map(|receipt| receipt.message).collect();
            for receipts in &mut left {
                receipts.retain(|it| {
                    sent.contains(&it.message) && sent_by(it).all(|message| taken.contains(&message))
                });
                keep_those_on_cycles(receipts);
            }
            if left.iter().flatten().count() == count {
                return count > 0;
            }
        }
    }
}

fn keep_those_on_cycles(receipts: &mut Vec<Receipt>) {
    let graph = DiGraph::<(), ()>::from_edges(receipts.iter().map(|it| (it.before.0, it.reaction.local.0)));
    let mut component_of = vec![0; graph.node_count()];
    for (component, members) in kosaraju_scc(&graph).iter().enumerate() {
        for member in members {
            component_of[member.index()] = component;
        }
    }
    receipts.retain(|it| component_of[it.before.0 as usize] == component_of[it.reaction.local.0 as usize]);
}
