//! The states that a search looks for.

use super::channels::Channel;
use super::space::{Space, has_failed, local_of};
use crate::audit::Property;
use crate::protocol::{LockMode, Mode, may_share};
use crate::topology::NodeId;
use crate::world::Health;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Predicate {
    /// The state itself breaks the property. A livelock takes a cycle of states: see `lasso`.
    Violation(Property),
    /// A node waits, only a timer could help, and the bound lets no more fire. That settles nothing.
    SpentTimeouts,
    /// The space's target is reached.
    Target,
    /// A handler has failed.
    Failure,
}

impl Space {
    pub fn is(&self, predicate: Predicate, state: &[u32]) -> bool {
        match predicate {
            Predicate::Failure => has_failed(state),
            _ if has_failed(state) => false,
            Predicate::Violation(Property::Safety) => self.is_overfull(state),
            Predicate::Violation(Property::Ordering) => self.statuses(state).any(|(_, it)| it.has_overtaken),
            Predicate::Violation(Property::Liveness) => {
                self.waits_in_silence(state) && !self.has_timers(state)
            }
            Predicate::SpentTimeouts => {
                !self.has_timeouts_left(state) && self.waits_in_silence(state) && self.has_timers(state)
            }
            Predicate::Target => {
                self.monitor.as_ref().is_some_and(|monitor| monitor.is_reached(state[self.progress_place()]))
            }
        }
    }

    pub fn is_overfull(&self, state: &[u32]) -> bool {
        let (mut holders, mut readers) = (0, 0);
        for (_, status) in self.statuses(state).filter(|(_, status)| status.mode == Mode::Held) {
            holders += 1;
            readers += u32::from(status.lock_mode == LockMode::Read);
        }
        !may_share(holders, readers, self.capacity)
    }

    pub fn is_waiting(&self, state: &[u32], node: NodeId) -> bool {
        let status = self.nodes.status(node, local_of(state, node));
        status.mode == Mode::Wanted && status.health == Health::Running
    }

    /// Someone waits, and no exit is to come. A paused node neither counts as waiting nor ever exits.
    pub fn starves(&self, state: &[u32]) -> bool {
        let has_running = |mode: Mode| {
            self.statuses(state).any(|(_, status)| status.mode == mode && status.health == Health::Running)
        };
        has_running(Mode::Wanted) && !has_running(Mode::Held)
    }

    /// Someone starves, and no message can arrive. One that a pause or a partition holds never will.
    fn waits_in_silence(&self, state: &[u32]) -> bool {
        let is_held = |channel: &Channel| {
            channel.is_cut
                || self.nodes.status(channel.to, local_of(state, channel.to)).health == Health::Paused
        };
        let mut channels = self.channels.iter().enumerate();
        channels.all(|(index, channel)| self.content(state, index) == Channel::EMPTY || is_held(channel))
            && self.starves(state)
    }

    fn has_timers(&self, state: &[u32]) -> bool {
        self.statuses(state).any(|(_, status)| status.has_timers && status.health == Health::Running)
    }
}
