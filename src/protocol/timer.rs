use super::Name;
use crate::time::Time;
use crate::topology::NodeId;
use std::ops::RangeInclusive;

/// One of a node's timers. Setting it again replaces it. It holds no time, so that no node's state does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timer {
    index: u8,
    /// Where a node keeps one such timer for each of several nodes.
    pub subject: Option<NodeId>,
}

impl Timer {
    /// Each of an algorithm's timers has an index of its own.
    pub const fn new(index: u8) -> Self {
        Self { index, subject: None }
    }

    pub fn index(self) -> usize {
        self.index.into()
    }

    pub fn of(self, subject: NodeId) -> Self {
        Self { subject: Some(subject), ..self }
    }

    /// Its length is drawn from the range that `length` gives.
    pub fn declare(
        self,
        name: impl Into<Name>,
        length: impl Fn(Durations) -> RangeInclusive<Time> + Send + Sync + 'static,
    ) -> TimerType {
        TimerType {
            timer: self,
            name: name.into(),
            length: Box::new(length),
            is_routine: false,
            is_lease: false,
        }
    }
}

/// How long a timer is to run, where the handler that sets it decides that. It is smaller than a [`Time`], since
/// it stands among the facts of every step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length(u32);

impl Length {
    pub fn of(time: Time) -> Self {
        Self(time.min(Time::LONGEST).0 as u32)
    }

    pub fn time(self) -> Time {
        Time(self.0.into())
    }
}

/// What an algorithm declares about a timer.
pub struct TimerType {
    pub timer: Timer,
    /// As a `timeout` step writes it.
    pub name: Name,
    pub length: Box<dyn Fn(Durations) -> RangeInclusive<Time> + Send + Sync>,
    /// It only keeps nodes in touch, so it is hidden with the heartbeats.
    pub is_routine: bool,
    /// It ends someone's hold on the lock, and is drawn as it runs out.
    pub is_lease: bool,
}

impl TimerType {
    pub fn routine(self) -> Self {
        Self { is_routine: true, ..self }
    }

    pub fn lease(self) -> Self {
        Self { is_lease: true, ..self }
    }

    pub fn covers(&self, timer: Timer) -> bool {
        self.timer.index == timer.index
    }
}

/// The scenario's times, from which timers take their lengths.
#[derive(Clone, Copy)]
pub struct Durations {
    /// The longest usual latency. Timers that count in hops have more patience on a slower network.
    pub hop: Time,
    pub lease: Time,
    pub timeout: Time,
}

impl Durations {
    pub fn hops(self, count: u64) -> Time {
        Time(self.hop.0 * count)
    }
}

pub fn exactly(time: Time) -> RangeInclusive<Time> {
    time..=time
}
