use crate::protocol::{Durations, LockMode, Name, Stamp, TimerType};
use crate::time::Time;
use crate::topology::NodeId;
use std::fmt;

/// Everything about a scenario that concerns time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timing {
    pub hold: Hold,
    pub timeout: Time,
    /// `None` is 24 times the longest usual latency.
    pub lease: Option<Time>,
    pub seed: u64,
    pub latency: TimeRange,
    pub links: Vec<Link>,
    pub requests: Vec<TimedRequest>,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            hold: Hold::DEFAULT,
            timeout: Time::units(10),
            lease: None,
            seed: 1,
            latency: TimeRange::fixed(Time::units(1)),
            links: Vec::new(),
            requests: Vec::new(),
        }
    }
}

impl Timing {
    /// Even with no latency, timers must take some time.
    fn hop(&self) -> Time {
        self.latency.most.max(Time(100))
    }

    pub fn lease(&self) -> Time {
        self.lease.unwrap_or(Time(24 * self.hop().0))
    }

    /// How long a timer runs: a range, for those that are drawn at random.
    pub fn length_of(&self, timer: &TimerType) -> TimeRange {
        let length =
            (timer.length)(Durations { hop: self.hop(), lease: self.lease(), timeout: self.timeout });
        TimeRange { least: *length.start(), most: *length.end() }
    }
}

/// How long a node stays inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    For(TimeRange),
    Manual,
}

impl Hold {
    pub const DEFAULT: Self = Self::fixed(Time::units(4));

    pub const fn fixed(time: Time) -> Self {
        Self::For(TimeRange::fixed(time))
    }
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeRange {
    pub least: Time,
    pub most: Time,
}

impl TimeRange {
    pub const fn fixed(time: Time) -> Self {
        Self { least: time, most: time }
    }

    pub fn is_fixed(self) -> bool {
        self.least == self.most
    }

    /// `purpose` says what the draw is for. See [`draw`].
    pub fn draw(self, seed: u64, purpose: [u32; 3]) -> Time {
        self.least + Time(draw(seed, purpose) % ((self.most - self.least).0 + 1))
    }
}

impl fmt::Display for TimeRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_fixed() { self.least.fmt(f) } else { write!(f, "{}–{}", self.least, self.most) }
    }
}

/// A random number that depends only on the seed and on what it is for, never on earlier draws.
/// Old links replay through it, so it must never change. Each round is SplitMix64's finalizer.
pub fn draw(seed: u64, purpose: [u32; 3]) -> u64 {
    let mix = |bits: u64| {
        let bits = bits.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ bits >> 31
    };
    purpose.into_iter().fold(mix(seed), |bits, part| mix(bits ^ u64::from(part)))
}

/// A latency for one direction between two nodes, for one kind of message or for all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: NodeId,
    pub to: NodeId,
    /// A kind that the algorithm lacks is kept, for when the algorithm is switched back.
    pub kind: Option<Name>,
    pub latency: TimeRange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedRequest {
    /// `None` is everyone who can ask.
    pub node: Option<NodeId>,
    pub at: Time,
    pub hold: Option<Hold>,
    /// Only for the first of its repeats.
    pub stamp: Option<Stamp>,
    pub mode: LockMode,
    /// How often each node makes it.
    pub repeat: u32,
    /// From a node's exit to its next repeat.
    pub think: TimeRange,
}

impl Default for TimedRequest {
    fn default() -> Self {
        let think = TimeRange::fixed(Time::ZERO);
        Self { node: None, at: Time::ZERO, hold: None, stamp: None, mode: LockMode::Write, repeat: 1, think }
    }
}
