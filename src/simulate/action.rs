use super::Verb;
use crate::protocol::{About, Name, Timer};
use crate::time::Time;
use crate::topology::NodeId;
use crate::world::{Header, Partition, World};

/// One line of a script: what a person clicks, a link carries and a test replays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Enter(NodeId),
    EnterToRead(NodeId),
    Trespass(NodeId),
    Exit(NodeId),
    Deliver(MessageRef),
    Drop(MessageRef),
    Duplicate(MessageRef),
    Delay(MessageRef, Time),
    Tell(NodeId, NodeId),
    Timeout(NodeId, Option<TimerRef>),
    Crash(NodeId),
    Restart(NodeId),
    Pause(NodeId),
    Resume(NodeId),
    /// The node's clock jumps ahead, so its timers fire that much sooner.
    Jump(NodeId, Time),
    Partition(Partition),
    Heal,
    Wait(Time),
    Next(u32),
    Loop,
    /// The pauses and the partition in force never end.
    Forever,
    /// A caption for the steps after it. It is no event.
    Say(String),
}

impl Action {
    pub fn runs_the_clock(&self) -> bool {
        self.verb().runs_the_clock()
    }

    pub fn is_remark(&self) -> bool {
        self.verb().is_remark()
    }

    pub fn is_caption(&self) -> bool {
        matches!(self, Self::Say(_))
    }

    pub fn verb(&self) -> Verb {
        match self {
            Self::Enter(..) | Self::EnterToRead(..) => Verb::Enter,
            Self::Trespass(..) => Verb::Trespass,
            Self::Exit(..) => Verb::Exit,
            Self::Deliver(..) => Verb::Deliver,
            Self::Drop(..) => Verb::Drop,
            Self::Duplicate(..) => Verb::Duplicate,
            Self::Delay(..) => Verb::Delay,
            Self::Tell(..) => Verb::Tell,
            Self::Timeout(..) => Verb::Timeout,
            Self::Crash(..) => Verb::Crash,
            Self::Restart(..) => Verb::Restart,
            Self::Pause(..) => Verb::Pause,
            Self::Resume(..) => Verb::Resume,
            Self::Jump(..) => Verb::Jump,
            Self::Partition(..) => Verb::Partition,
            Self::Heal => Verb::Heal,
            Self::Wait(..) => Verb::Wait,
            Self::Next(..) => Verb::Next,
            Self::Loop => Verb::Loop,
            Self::Forever => Verb::Forever,
            Self::Say(..) => Verb::Say,
        }
    }

    pub fn nodes(&self) -> Vec<NodeId> {
        match self {
            Self::Enter(node) | Self::Exit(node) | Self::Timeout(node, _) => vec![*node],
            Self::Crash(node) | Self::Restart(node) | Self::Pause(node) | Self::Resume(node) => vec![*node],
            Self::Deliver(message)
            | Self::Drop(message)
            | Self::Duplicate(message)
            | Self::Delay(message, _) => {
                vec![message.from, message.to]
            }
            Self::EnterToRead(node) | Self::Trespass(node) | Self::Jump(node, _) => vec![*node],
            Self::Tell(from, to) => vec![*from, *to],
            Self::Partition(partition) => partition.0.iter().flat_map(|group| group.iter()).collect(),
            Self::Heal | Self::Wait(_) | Self::Next(_) | Self::Loop | Self::Forever | Self::Say(_) => {
                Vec::new()
            }
        }
    }
}

/// Names a message in flight by its route, in a way that survives in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageRef {
    pub from: NodeId,
    pub to: NodeId,
    pub kind: Option<Name>,
    /// From 1, oldest first, among those of the kind if one is given.
    pub position: u32,
}

impl MessageRef {
    /// The plainest way to name this message.
    pub fn of(header: Header, world: &(dyn World + 'static)) -> Self {
        let Header { id, from, to, kind, .. } = header;
        let ahead = world.channel(from, to).partition_point(|&other| other < id);
        let kind = world.setup().algorithm.name_of(kind).to_owned();
        let first_of_kind = Self { from, to, kind: Some(kind.into()), position: 1 };
        if ahead > 0 && first_of_kind.find(world) == Some(header) {
            first_of_kind
        } else {
            Self { from, to, kind: None, position: ahead as u32 + 1 }
        }
    }

    pub fn find(&self, world: &(dyn World + 'static)) -> Option<Header> {
        let index = self.position as usize - 1;
        match &self.kind {
            Some(name) => {
                let kind = world.setup().algorithm.kind_named(name)?;
                world.in_flight_between(self.from, self.to).filter(|it| it.kind == kind).nth(index)
            }
            None => world.header(*world.channel(self.from, self.to).get(index)?),
        }
    }
}

/// Names a timer, in a way that survives in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimerRef {
    pub name: Name,
    pub subject: Option<NodeId>,
}

impl TimerRef {
    pub fn of(timer: Timer, algorithm: &About) -> Self {
        Self { name: algorithm.type_of(timer).name.clone(), subject: timer.subject }
    }
}

/// The steps that do more than let the clock run. Captions are among them, since they too are someone's work.
pub fn by_hand(steps: &[Action]) -> impl DoubleEndedIterator<Item = &Action> {
    steps.iter().filter(|step| !step.runs_the_clock())
}
