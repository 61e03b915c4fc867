//! Judges a script's `loop`: do the steps after it come back to where they began, fairly, while a
//! node waits? Then they can repeat for ever.

use crate::audit::{Auditor, Violation};
use crate::protocol::{Order, Timer};
use crate::topology::{NodeId, NodeSet};
use crate::world::{Fact, Health, MessageId, World};

/// Something that was possible when the lap began, and that a fair lap must not put off.
#[derive(Clone, Copy, PartialEq)]
enum Obligation {
    Channel(NodeId, NodeId),
    Message(MessageId),
    Exit(NodeId),
    Timer(NodeId, Timer),
}

#[derive(Clone)]
pub struct Lap {
    start: Box<dyn World>,
    obligations: Vec<Obligation>,
    still_waiting: NodeSet,
    has_entries: bool,
}

impl Lap {
    pub fn begin(world: &(dyn World + 'static), auditor: &Auditor) -> Self {
        let running = |&node: &NodeId| world.health(node) == Health::Running;
        let deliverable =
            world.in_flight().into_iter().filter(|header| !world.holds_back(header.from, header.to));
        let deliveries = deliverable.map(|header| match world.setup().order {
            Order::Fifo => Obligation::Channel(header.from, header.to),
            Order::Any => Obligation::Message(header.id),
        });
        let exits = auditor.inside.iter().filter(running).map(Obligation::Exit);
        let timers = NodeId::all(world.setup().nodes)
            .filter(running)
            .flat_map(|node| world.timers(node).iter().map(move |&timer| Obligation::Timer(node, timer)));
        Self {
            start: world.duplicate(),
            obligations: deliveries.chain(exits).chain(timers).collect(),
            still_waiting: auditor.running_waiters().collect(),
            has_entries: false,
        }
    }

    pub fn observe(&mut self, facts: &[Fact], world: &dyn World) -> Option<Violation> {
        for &fact in facts {
            match fact {
                Fact::Received(header) | Fact::Lost(header) => {
                    self.done(Obligation::Channel(header.from, header.to));
                    self.done(Obligation::Message(header.id));
                }
                Fact::Exited(node) => self.done(Obligation::Exit(node)),
                Fact::TimerSet(node, timer, _)
                | Fact::TimerFired(node, timer)
                | Fact::TimerCancelled(node, timer) => {
                    self.done(Obligation::Timer(node, timer));
                }
                Fact::Entered(node) => {
                    self.still_waiting.remove(node);
                    self.has_entries = true;
                }
                // A network that fails on every lap is not a fair one.
                Fact::Dropped(_) | Fact::Crashed(_) | Fact::Paused(_) | Fact::Partitioned => {
                    self.still_waiting.clear()
                }
                _ => {}
            }
        }
        let is_fair = self.obligations.is_empty() && facts.first() != Some(&Fact::LoopBegan);
        let violation = if self.has_entries { Violation::Starving } else { Violation::Looping };
        (is_fair && !self.still_waiting.is_empty() && world.same_state(&*self.start))
            .then(|| violation(self.still_waiting.iter().collect()))
    }

    /// Those who wait although nothing at all can happen, if that is so.
    pub fn blocked_waiters(&self) -> Option<Vec<NodeId>> {
        let is_dead_end = self.obligations.is_empty() && !self.still_waiting.is_empty();
        is_dead_end.then(|| self.still_waiting.iter().collect())
    }

    fn done(&mut self, obligation: Obligation) {
        self.obligations.retain(|&other| other != obligation);
    }
}
