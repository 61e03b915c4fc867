use super::{Header, MessageId, Partition};
use crate::protocol::{Failure, Length, LockMode, Phrase, Stamp, Timer};
use crate::topology::NodeId;

/// One indivisible change to the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// With a stamp, which must be above the node's clock, that clock is first raised so that the request gets it.
    Request(NodeId, Option<Stamp>, LockMode),
    /// Goes in without asking, which an advisory lock cannot prevent.
    Trespass(NodeId),
    Exit(NodeId),
    Deliver(MessageId),
    Drop(MessageId),
    Duplicate(MessageId),
    Tell(NodeId, NodeId),
    Timeout(NodeId, Timer),
    Crash(NodeId),
    Restart(NodeId),
    Pause(NodeId),
    Resume(NodeId),
    Partition(Partition),
    Heal,
}

/// Something that an outside observer could see happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Requested(NodeId),
    /// The request that has just been made is to read.
    OnlyReads(NodeId),
    TokenShown(NodeId, u32),
    Entered(NodeId),
    /// In the critical section from the very start, which is no entry.
    StartsInside(NodeId),
    Exited(NodeId),
    Sent(Header),
    /// In flight from the very start, and so sent by nobody.
    Placed(Header),
    Copied {
        original: MessageId,
        copy: Header,
    },
    Received(Header),
    /// It reached a crashed node.
    Lost(Header),
    Dropped(Header),
    Delayed(Header),
    TimerSet(NodeId, Timer, Option<Length>),
    TimerCancelled(NodeId, Timer),
    TimerFired(NodeId, Timer),
    Crashed(NodeId),
    Restarted(NodeId),
    Paused(NodeId),
    Resumed(NodeId),
    ClockJumped(NodeId),
    /// A handler of this node could not go on. [`Report::failure`] says why.
    Failed(NodeId),
    Partitioned,
    Healed,
    /// A script says that what follows repeats for ever.
    LoopBegan,
    /// A script says that the pauses and the partition in force never end.
    FaultsStay,
}

impl Fact {
    /// The node at which it happens. What befalls a message on its way happens at none.
    pub fn node(self) -> Option<NodeId> {
        use Fact::*;
        match self {
            Requested(node) | OnlyReads(node) | Entered(node) | StartsInside(node) | Exited(node) => {
                Some(node)
            }
            Crashed(node) | Restarted(node) | Paused(node) | Resumed(node) => Some(node),
            TimerSet(node, ..) | TimerCancelled(node, _) | TimerFired(node, _) => Some(node),
            TokenShown(node, _) | ClockJumped(node) | Failed(node) => Some(node),
            Sent(header) => Some(header.from),
            Received(header) => Some(header.to),
            Placed(_) | Copied { .. } | Lost(_) | Dropped(_) | Delayed(_) => None,
            Partitioned | Healed | LoopBegan | FaultsStay => None,
        }
    }

    /// A fixed word for it, for files that programs read.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Requested(_) | Self::OnlyReads(_) => "request",
            Self::TokenShown(..) | Self::Entered(_) | Self::StartsInside(_) => "enter",
            Self::ClockJumped(_) => "jump",
            Self::Failed(_) => "fail",
            Self::Exited(_) => "exit",
            Self::Sent(_) | Self::Placed(_) => "send",
            Self::Copied { .. } => "duplicate",
            Self::Received(_) => "receive",
            Self::Lost(_) => "lose",
            Self::Dropped(_) => "drop",
            Self::Delayed(_) => "delay",
            Self::TimerSet(..) | Self::TimerCancelled(..) | Self::TimerFired(..) => "timeout",
            Self::Crashed(_) => "crash",
            Self::Restarted(_) => "restart",
            Self::Paused(_) => "pause",
            Self::Resumed(_) => "resume",
            Self::Partitioned => "partition",
            Self::Healed => "heal",
            Self::LoopBegan => "loop",
            Self::FaultsStay => "forever",
        }
    }

    /// The message that it concerns.
    pub fn header(self) -> Option<Header> {
        use Fact::*;
        match self {
            Sent(header) | Placed(header) | Copied { copy: header, .. } => Some(header),
            Received(header) | Lost(header) | Dropped(header) | Delayed(header) => Some(header),
            _ => None,
        }
    }
}

/// What one step did.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The step's cause first, then what followed from it.
    pub facts: Vec<Fact>,
    /// The rules that fired, which are collected only for a watcher.
    pub rules: Vec<Phrase>,
    pub is_watched: bool,
    pub failure: Option<Box<Failure>>,
    /// What interpreted handlers have cost since the run began.
    pub work: u64,
}
