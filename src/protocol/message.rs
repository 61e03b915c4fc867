use super::{Name, Stamp, Variable};
use std::hash::Hash;

/// What an algorithm's own message type tells the lab.
pub trait Message: Clone + Eq + Hash + 'static {
    fn kind(&self) -> Kind;

    /// The number to print beside the kind.
    fn stamp(&self) -> Option<Stamp> {
        None
    }

    /// With 0 for the sender's clock, unless that is a request's timestamp. See [`ClockReach`](super::ClockReach).
    fn without_clock(self) -> Self {
        self
    }

    /// With every timestamp and clock in it changed.
    fn restamped(self, _restamp: super::Restamp) -> Self {
        self
    }

    /// State that travels in the message, to be drawn with it.
    fn cargo(&self) -> Vec<Variable> {
        Vec::new()
    }
}

/// A kind of message. Every message in flight carries one, so it is small, and its name stays in
/// [`About`](super::About).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct Kind {
    index: u8,
    pub look: Look,
    traffic: Traffic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Traffic {
    Counted,
    Broadcast,
    Heartbeat,
    Application,
}

impl Kind {
    /// The application's own traffic: it carries causality and is not counted.
    pub const APP: Self = Self { index: 0, look: Look(Hue::Grey, Mark::Open), traffic: Traffic::Application };
    pub const APP_NAME: &str = "APP";

    /// An algorithm numbers its kinds from 1, in the order in which tables list them.
    pub const fn new(index: u8, look: Look) -> Self {
        assert!(index > 0, "0 is the application's");
        Self { index, look, traffic: Traffic::Counted }
    }

    /// Copies that set out together can be counted as one message.
    pub const fn broadcast(self) -> Self {
        Self { traffic: Traffic::Broadcast, ..self }
    }

    /// It flows whether or not anyone enters, so it is counted apart and can be hidden.
    pub const fn heartbeat(self) -> Self {
        Self { traffic: Traffic::Heartbeat, ..self }
    }

    pub fn named(self, name: impl Into<Name>) -> (Self, Name) {
        (self, name.into())
    }

    pub fn index(self) -> usize {
        self.index.into()
    }

    pub fn is_counted(self) -> bool {
        matches!(self.traffic, Traffic::Counted | Traffic::Broadcast)
    }

    pub fn is_broadcast(self) -> bool {
        self.traffic == Traffic::Broadcast
    }

    pub fn is_heartbeat(self) -> bool {
        self.traffic == Traffic::Heartbeat
    }
}

/// A kind has a mark as well as a colour, so that colour is never the only signal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look(pub Hue, pub Mark);

/// Messages with one purpose look alike in every algorithm.
impl Look {
    pub const ASKING: Self = Self(Hue::Blue, Mark::Open);
    pub const PERMITTING: Self = Self(Hue::Green, Mark::Filled);
    pub const REFUSING: Self = Self(Hue::Red, Mark::Cross);
    pub const RELEASING: Self = Self(Hue::Purple, Mark::Square);
    pub const TOKEN: Self = Self(Hue::Amber, Mark::Circle);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hue {
    Amber,
    Blue,
    Green,
    Grey,
    Pink,
    Purple,
    Red,
    Teal,
}

/// The shape at the head of a message's arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Open,
    Filled,
    Circle,
    Square,
    Diamond,
    Cross,
    Bars,
}
