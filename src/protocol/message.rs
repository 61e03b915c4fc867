use super::{Stamp, Variable};
use std::hash::Hash;

/// Every kind of message in any algorithm, so that a kind has one name and one colour everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Request,
    Reply,
    Grant,
    Vote,
    Token,
    Release,
    Failed,
    Inquire,
    Relinquish,
    /// The application's own traffic: it carries causality and is not counted.
    App,
}

impl Kind {
    pub const ALL: [Self; 10] = [
        Self::Request,
        Self::Reply,
        Self::Grant,
        Self::Vote,
        Self::Token,
        Self::Release,
        Self::Failed,
        Self::Inquire,
        Self::Relinquish,
        Self::App,
    ];

    pub fn is_counted(self) -> bool {
        self != Self::App
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Request => "REQUEST",
            Self::Reply => "REPLY",
            Self::Grant => "GRANT",
            Self::Vote => "VOTE",
            Self::Token => "TOKEN",
            Self::Release => "RELEASE",
            Self::Failed => "FAILED",
            Self::Inquire => "INQUIRE",
            Self::Relinquish => "RELINQUISH",
            Self::App => "APP",
        }
    }
}

pub trait Message: Clone + Eq + Hash + 'static {
    fn kind(&self) -> Kind;

    /// The number to print beside the kind.
    fn stamp(&self) -> Option<Stamp> {
        None
    }

    /// State that travels in the message, to be drawn with it.
    fn cargo(&self) -> Vec<Variable> {
        Vec::new()
    }
}

/// Many algorithms send messages that say nothing beyond their kind.
impl Message for Kind {
    fn kind(&self) -> Kind {
        *self
    }
}
