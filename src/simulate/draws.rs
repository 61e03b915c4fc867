//! The random times of each node. They are numbered by node and purpose, so under every algorithm a node's
//! third hold time is the same.

use super::TimeRange;
use crate::time::Time;
use crate::topology::NodeId;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Timer,
    Hold,
    Think,
}

/// How many have been drawn.
#[derive(Clone, Default)]
pub struct Draws(FxHashMap<(NodeId, Purpose), u32>);

impl Draws {
    pub fn next(&mut self, range: TimeRange, seed: u64, node: NodeId, purpose: Purpose) -> Time {
        if range.is_fixed() {
            return range.least;
        }
        let count = self.0.entry((node, purpose)).or_default();
        *count += 1;
        // A latency has its receiver in this place, and none of these is ever one.
        let tag = match purpose {
            Purpose::Timer => node.0,
            Purpose::Hold => u32::MAX,
            Purpose::Think => u32::MAX - 1,
        };
        range.draw(seed, [node.0, tag, *count])
    }
}
