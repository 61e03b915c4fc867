//! What an algorithm is: a plain state machine that takes an input and asks for effects.

mod about;
mod clock;
mod code;
mod context;
mod message;
mod mistake;
mod phrase;
mod picture;
mod setup;
mod show;
mod timer;

pub use about::{About, CLAIM_TOPICS, CostCurve, Deferring, Preset, Program, Remark, Servers, Setting};
pub use clock::{Clock, ClockReach, Priority, Restamp, Stamp};
pub use code::{Code, Line, LineStatus, Role};
pub use context::{Context, Effect, Effort, Failure, Output};
pub use message::{Hue, Kind, Look, Mark, Message};
pub use mistake::{Mistake, Mistakes, NoMistakes};
pub use phrase::{Phrase, Value};
pub use picture::{Cell, CellStyle, Picture, Row, Shape, Strip, Tie};
pub use setup::{Order, Setup};
pub use show::{Invariant, Observed, Show, Variable, Wait, variable};
pub use timer::{Durations, Length, Timer, TimerType, exactly};

use crate::topology::NodeId;
use std::borrow::Cow;
use std::hash::Hash;

/// One node's part in an algorithm. It sees its own state and nothing else.
pub trait Algorithm: Clone + Eq + Hash + 'static {
    type Message: Message;

    /// The application wants the critical section. Call [`Context::enter`] when it may have it.
    fn request(&mut self, cx: &mut Context<Self::Message>);

    /// The application has left the critical section.
    fn exit(&mut self, cx: &mut Context<Self::Message>);

    fn receive(&mut self, from: NodeId, message: Self::Message, cx: &mut Context<Self::Message>);

    /// Runs when the node comes up, at the beginning and after a restart.
    fn start(&mut self, _cx: &mut Context<Self::Message>) {}

    fn timeout(&mut self, _timer: Timer, _cx: &mut Context<Self::Message>) {}

    /// What is left after a crash: the initial state plus anything durable, and never a token.
    fn after_crash(&self, _me: NodeId, initial: Self) -> Self {
        initial
    }

    /// Sets up every node as if `holder` had already entered, with the stamp 0 where there are stamps.
    /// [`Setup::token`] is the holder too.
    fn put_inside(_holder: NodeId, _nodes: &mut [&mut Self], _setup: &Setup) {}

    /// A message that is on its way to this node before anything has happened, and its sender.
    fn first_message(&self, _me: NodeId, _setup: &Setup) -> Option<(NodeId, Self::Message)> {
        None
    }

    /// The logical clock, if there is one, so that a scenario can set a request's stamp.
    fn clock_mut(&mut self) -> Option<&mut Clock> {
        None
    }

    /// Sorts any list whose order changes nothing that another node can see, so that the checker has fewer states.
    fn sort_lists(&mut self) {}

    /// Changes every timestamp that it holds, other than its clock. See [`About::can_shift_stamps`].
    fn restamp(&mut self, _restamp: Restamp) {}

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

/// What a request is for. Readers may share the critical section.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum LockMode {
    #[default]
    Write,
    Read,
}

impl LockMode {
    pub const ALL: [Self; 2] = [Self::Write, Self::Read];

    pub fn name(self) -> &'static str {
        match self {
            Self::Write => "write",
            Self::Read => "read",
        }
    }
}

/// Safety: any number of readers, or else no more nodes than the capacity.
pub fn may_share(holders: u32, readers: u32, capacity: u32) -> bool {
    holders <= capacity || holders == readers
}

/// A name that an algorithm chooses, which need not be known before the program runs.
pub type Name = Cow<'static, str>;
