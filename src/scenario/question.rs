//! What a goal's `ask` can be about.

use super::Problem;
use super::fields::{Field, Fields};
use crate::phrase;
use crate::protocol::Phrase;
use crate::time::Time;
use crate::topology::{Names, NodeId};

/// Something that the engine works out by running the scenario's timed requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub kind: QuestionKind,
    /// It is about the moment after the events of this time. `None` is the end of the run.
    pub at: Option<Time>,
    /// Whose decisions it is about. `None` is the coordinator, or else the first node.
    pub node: Option<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    Order,
    EntryTimes,
    Messages,
    ClientDelay,
    SyncDelay,
    Balance,
    Timestamps,
    Clocks,
    Queues,
    Deferred,
    Holders,
    /// Suzuki-Kasami's RN and LN.
    RequestNumbers,
    VotingSets,
    Deadlock,
    /// What one node does at each message.
    Decisions,
}

impl QuestionKind {
    pub const ALL: [Self; 15] = [
        Self::Order,
        Self::EntryTimes,
        Self::Messages,
        Self::ClientDelay,
        Self::SyncDelay,
        Self::Balance,
        Self::Timestamps,
        Self::Clocks,
        Self::Queues,
        Self::Deferred,
        Self::Holders,
        Self::RequestNumbers,
        Self::VotingSets,
        Self::Deadlock,
        Self::Decisions,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Order => "order",
            Self::EntryTimes => "entry-times",
            Self::Messages => "messages",
            Self::ClientDelay => "client-delay",
            Self::SyncDelay => "sync-delay",
            Self::Balance => "balance",
            Self::Timestamps => "timestamps",
            Self::Clocks => "clocks",
            Self::Queues => "queues",
            Self::Deferred => "deferred",
            Self::Holders => "holders",
            Self::RequestNumbers => "rn-ln",
            Self::VotingSets => "voting-sets",
            Self::Deadlock => "deadlock",
            Self::Decisions => "decisions",
        }
    }

    pub fn title(self) -> Phrase {
        phrase!("kind", kind = self.name())
    }

    /// Otherwise it has one answer, which is about the whole run.
    pub fn is_table(self) -> bool {
        !matches!(self, Self::Order | Self::Messages | Self::ClientDelay | Self::SyncDelay | Self::Balance)
    }

    pub fn is_about_a_state(self) -> bool {
        matches!(
            self,
            Self::Clocks
                | Self::Queues
                | Self::Deferred
                | Self::Holders
                | Self::RequestNumbers
                | Self::Deadlock
        )
    }

    pub fn is_about_time(self) -> bool {
        matches!(self, Self::EntryTimes | Self::ClientDelay | Self::SyncDelay)
    }

    pub fn takes_a_moment(self) -> bool {
        self.is_table() && self != Self::VotingSets
    }

    /// Otherwise the question lists the state or the events itself, and no time matters.
    pub fn rests_on_timing(self) -> bool {
        !matches!(self, Self::VotingSets | Self::Deadlock | Self::Decisions)
    }
}

impl From<QuestionKind> for Question {
    fn from(kind: QuestionKind) -> Self {
        Self { kind, at: None, node: None }
    }
}

impl Question {
    pub(super) fn read(ask: &Field, goal: &Fields, names: &Names) -> Result<Self, Problem> {
        Ok(Self {
            kind: ask.choice("unknown-goal", QuestionKind::ALL, QuestionKind::name)?,
            at: goal.optional("at", Field::time)?,
            node: goal.optional("node", |field| field.node(names))?,
        })
    }

    /// A key that the goal would ignore is a mistake.
    pub(super) fn refuse_unused_keys(kind: Option<QuestionKind>, goal: &Fields) -> Result<(), Problem> {
        let takes_a_moment = kind.is_some_and(QuestionKind::takes_a_moment);
        for (key, is_used) in [("at", takes_a_moment), ("node", kind == Some(QuestionKind::Decisions))] {
            if let Some(field) = goal.get(key).filter(|_| !is_used) {
                return Err(field.complain(phrase!("key-not-for-aim", key = key)));
            }
        }
        Ok(())
    }
}
