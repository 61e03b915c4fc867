//! Who waits for whom.

use crate::phrase;
use crate::protocol::{Phrase, Wait};
use crate::topology::NodeId;
use crate::world::{Health, World};

/// What `node` lacks: one reason for each thing, and after it any fault that stands in its way.
pub fn reasons_for_waiting(world: &dyn World, node: NodeId) -> Vec<Vec<Phrase>> {
    let fault = |wait: &Wait| {
        let at = wait.at?;
        match world.health(at) {
            Health::Crashed => Some(phrase!("wait-crashed", node = at)),
            Health::Paused => Some(phrase!("wait-paused", node = at)),
            Health::Running => {
                wait.message_from.filter(|&from| world.holds_back(from, at)).map(|_| phrase!("wait-cut"))
            }
        }
    };
    world
        .waits(node)
        .iter()
        .map(|wait| [wait.reason.clone()].into_iter().chain(fault(wait)).collect())
        .collect()
}

/// A shortest ring of nodes that each wait behind the next, with the first repeated at the end.
pub fn waiting_cycle(world: &dyn World) -> Option<Vec<NodeId>> {
    let nodes = NodeId::all(world.setup().nodes);
    let blockers = |node: NodeId| world.waits(node).into_iter().filter_map(|wait| wait.behind).collect();
    let behind: Vec<Vec<NodeId>> = nodes.clone().map(blockers).collect();
    nodes.filter_map(|start| shortest_way_back(start, &behind)).min_by_key(Vec::len)
}

fn shortest_way_back(start: NodeId, behind: &[Vec<NodeId>]) -> Option<Vec<NodeId>> {
    let mut reached = vec![false; behind.len()];
    let mut paths = std::collections::VecDeque::from([vec![start]]);
    while let Some(path) = paths.pop_front() {
        let last = path[path.len() - 1];
        for &next in behind[last.index()].iter().filter(|&&next| next != last) {
            let longer = [&path[..], &[next]].concat();
            if next == start {
                return Some(longer);
            }
            if !std::mem::replace(&mut reached[next.index()], true) {
                paths.push_back(longer);
            }
        }
    }
    None
}
