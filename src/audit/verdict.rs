use super::waiting_cycle;
use crate::phrase;
use crate::protocol::{About, Phrase, Value};
use crate::topology::NodeId;
use crate::world::World;
use serde::{Deserialize, Serialize};

/// The search for a cycle asks every node about every other.
const CYCLES_SOUGHT_UP_TO: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Property {
    Safety,
    Liveness,
    Ordering,
}

impl Property {
    pub const ALL: [Self; 3] = [Self::Safety, Self::Liveness, Self::Ordering];

    pub fn name(self) -> &'static str {
        match self {
            Self::Safety => "safety",
            Self::Liveness => "liveness",
            Self::Ordering => "ordering",
        }
    }

    /// Breaking a property is a fault only for an algorithm that promises it.
    pub fn is_promised_by(self, algorithm: &About) -> bool {
        self != Self::Ordering || algorithm.promises_ordering
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Holds,
    Violated,
    Unknown,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Holds => "holds",
            Self::Violated => "violated",
            Self::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Violation {
    Overlap {
        holder: NodeId,
        entrant: NodeId,
    },
    /// These wait, nobody is inside, nothing is in flight and no timer is armed.
    Stuck(Vec<NodeId>),
    /// These wait, and nothing can happen because of a pause or a partition that is said never to end.
    Blocked(Vec<NodeId>),
    /// These waited through a fair cycle of steps.
    Looping(Vec<NodeId>),
    /// The same, while others entered.
    Starving(Vec<NodeId>),
    Overtaking {
        entrant: NodeId,
        earlier: NodeId,
    },
}

impl Violation {
    pub fn property(&self) -> Property {
        match self {
            Self::Overlap { .. } => Property::Safety,
            Self::Stuck(_) | Self::Blocked(_) | Self::Looping(_) | Self::Starving(_) => Property::Liveness,
            Self::Overtaking { .. } => Property::Ordering,
        }
    }

    /// `world` is as it stood at the violation.
    pub fn explain(&self, algorithm: &About, world: &dyn World) -> Phrase {
        match self {
            Self::Overlap { holder, entrant } => {
                phrase!("breach-overlap", holder = *holder, entrant = *entrant)
            }
            Self::Stuck(nodes) => {
                match (world.setup().nodes <= CYCLES_SOUGHT_UP_TO).then(|| waiting_cycle(world)).flatten() {
                    Some(cycle) => phrase!("breach-cycle", path = Value::Path(cycle)),
                    None => phrase!("breach-stuck", count = nodes.len(), nodes = nodes.clone()),
                }
            }
            Self::Blocked(nodes) => phrase!("breach-blocked", count = nodes.len(), nodes = nodes.clone()),
            Self::Looping(nodes) => phrase!("breach-looping", count = nodes.len(), nodes = nodes.clone()),
            Self::Starving(nodes) => phrase!("breach-starving", count = nodes.len(), nodes = nodes.clone()),
            Self::Overtaking { entrant, earlier } => {
                let key = if algorithm.promises_ordering { "breach-overtaking" } else { "remark-overtaking" };
                phrase!(key, entrant = *entrant, earlier = *earlier)
            }
        }
    }
}
