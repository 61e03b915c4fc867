//! What an algorithm is: a plain state machine that takes an input and asks for effects.

mod about;
mod context;
mod message;
mod phrase;
mod setup;
mod show;

pub use about::{About, Line, Needs, Role};
pub use context::{Context, Effect, Output};
pub use message::{Kind, Message};
pub use phrase::{Phrase, Value};
pub use setup::{Order, Setup};
pub use show::{Invariant, Observed, Picture, Shape, Show, Tie, Variable, Wait};

use crate::topology::NodeId;
use std::hash::Hash;

/// One node's part in an algorithm. It sees its own state and nothing else.
pub trait Algorithm: Clone + Eq + Hash + 'static {
    type Message: Message;

    fn new(me: NodeId, setup: &Setup) -> Self;

    /// The application wants the critical section. Call [`Context::enter`] when it may have it.
    fn request(&mut self, cx: &mut Context<Self::Message>);

    /// The application has left the critical section.
    fn exit(&mut self, cx: &mut Context<Self::Message>);

    fn receive(&mut self, from: NodeId, message: Self::Message, cx: &mut Context<Self::Message>);

    /// Runs when the node comes up, at the beginning and after a restart.
    fn start(&mut self, _cx: &mut Context<Self::Message>) {}

    fn timeout(&mut self, _timer: Timer, _cx: &mut Context<Self::Message>) {}

    /// What is left after a crash: the initial state plus anything durable, and never a token.
    fn crashed(&self, me: NodeId, setup: &Setup) -> Self {
        Self::new(me, setup)
    }

    /// A message that is on its way before anything has happened: sender, receiver, content.
    fn first_message(_setup: &Setup) -> Option<(NodeId, NodeId, Self::Message)> {
        None
    }

    /// The logical clock, if there is one, so that a scenario can set a request's stamp.
    fn clock_mut(&mut self) -> Option<&mut Clock> {
        None
    }

    /// The stamp that an application message carries, if the algorithm piggybacks one.
    fn piggyback(&self) -> Option<Stamp> {
        None
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    Released,
    Wanted,
    Held,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Released => "RELEASED",
            Self::Wanted => "WANTED",
            Self::Held => "HELD",
        }
    }
}

/// The timers that a node can set. Setting one again replaces it. How long each runs is the simulator's
/// business, so that no algorithm's state holds a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Timer {
    Reply,
    Token,
    Election,
    Heartbeat,
    KeepAlive,
    Attempt,
    Backoff,
    Key,
    /// A client's session, as the leader times it.
    Lease(NodeId),
}

impl Timer {
    /// All but the leases, which are one for each client.
    pub const PLAIN: [Self; 8] = [
        Self::Reply,
        Self::Token,
        Self::Election,
        Self::Heartbeat,
        Self::KeepAlive,
        Self::Attempt,
        Self::Backoff,
        Self::Key,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Reply => "reply",
            Self::Token => "token",
            Self::Election => "election",
            Self::Heartbeat => "heartbeat",
            Self::KeepAlive => "keepalive",
            Self::Attempt => "attempt",
            Self::Backoff => "backoff",
            Self::Key => "key",
            Self::Lease(_) => "lease",
        }
    }
}

pub type Stamp = u32;

/// A request's place in line. Smaller goes first: by stamp, then by position in the node list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Priority {
    pub stamp: Stamp,
    pub node: NodeId,
}

/// A Lamport clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clock(pub Stamp);

impl Clock {
    pub fn tick(&mut self) -> Stamp {
        self.0 += 1;
        self.0
    }

    pub fn catch_up(&mut self, seen: Stamp) {
        self.0 = self.0.max(seen);
    }

    /// A receipt comes after its sending, so the clock moves past the message's.
    pub fn receive(&mut self, sent: Stamp) {
        self.catch_up(sent);
        self.tick();
    }
}
