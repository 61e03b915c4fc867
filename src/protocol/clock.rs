use crate::topology::NodeId;

pub type Stamp = u32;

/// A request's place in line. Smaller goes first: by stamp, then by position in the node list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Priority {
    pub stamp: Stamp,
    pub node: NodeId,
}

/// How far a clock's value can travel, in an algorithm that reads it only to stamp its own requests. The checker
/// forgets a clock once that value can reach no further request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockReach {
    /// No message carries it, except as a request's timestamp.
    OwnRequests,
    /// Replies carry it too, and a node enters only when it has all that it asked for.
    Replies,
    Messages,
}

/// Gives a new value for a timestamp. It keeps their order, and leaves 0 as it is.
pub type Restamp<'a> = &'a mut dyn FnMut(Stamp) -> Stamp;

impl Priority {
    pub fn restamped(self, restamp: Restamp) -> Self {
        Self { stamp: restamp(self.stamp), ..self }
    }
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
