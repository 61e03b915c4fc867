use crate::protocol::{Durations, LockMode, Name, Stamp, TimerType};
use crate::time::Time;
use crate::topology::NodeId;

/// Everything about a scenario that concerns time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timing {
    pub hold: Hold,
    pub timeout: Time,
    /// `None` is 24 times the longest usual latency.
    pub lease: Option<Time>,
    pub seed: u64,
    pub latency: Latency,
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
            latency: Latency::fixed(Time::units(1)),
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
    pub fn length_of(&self, timer: &TimerType) -> Latency {
        let length =
            (timer.length)(Durations { hop: self.hop(), lease: self.lease(), timeout: self.timeout });
        Latency { least: *length.start(), most: *length.end() }
    }
}

/// How long a node stays inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    For(Time),
    Manual,
}

impl Hold {
    pub const DEFAULT: Self = Self::For(Time::units(4));
}

/// An inclusive range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Latency {
    pub least: Time,
    pub most: Time,
}

impl Latency {
    pub fn fixed(time: Time) -> Self {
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
    pub latency: Latency,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimedRequest {
    /// `None` is everyone who can ask.
    pub node: Option<NodeId>,
    pub at: Time,
    pub hold: Option<Hold>,
    pub stamp: Option<Stamp>,
    pub mode: LockMode,
}
