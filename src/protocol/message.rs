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
    Create,
    Put,
    Set,
    List,
    Watch,
    Notify,
    Redirect,
    Expired,
    Append,
    Ack,
    Elect,
    Heartbeat,
    KeepAlive,
    /// The application's own traffic: it carries causality and is not counted.
    App,
}

impl Kind {
    pub const ALL: [Self; 23] = [
        Self::Request,
        Self::Reply,
        Self::Grant,
        Self::Vote,
        Self::Token,
        Self::Release,
        Self::Failed,
        Self::Inquire,
        Self::Relinquish,
        Self::Create,
        Self::Put,
        Self::Set,
        Self::List,
        Self::Watch,
        Self::Notify,
        Self::Redirect,
        Self::Expired,
        Self::Append,
        Self::Ack,
        Self::Elect,
        Self::Heartbeat,
        Self::KeepAlive,
        Self::App,
    ];

    pub fn is_counted(self) -> bool {
        self != Self::App && !self.is_heartbeat()
    }

    /// These flow whether or not anyone enters, so they are counted apart and can be hidden.
    pub fn is_heartbeat(self) -> bool {
        matches!(self, Self::Heartbeat | Self::KeepAlive)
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
            Self::Create => "CREATE",
            Self::Put => "PUT",
            Self::Set => "SET",
            Self::List => "LIST",
            Self::Watch => "WATCH",
            Self::Notify => "NOTIFY",
            Self::Redirect => "REDIRECT",
            Self::Expired => "EXPIRED",
            Self::Append => "APPEND",
            Self::Ack => "ACK",
            Self::Elect => "ELECT",
            Self::Heartbeat => "HEARTBEAT",
            Self::KeepAlive => "KEEPALIVE",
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
