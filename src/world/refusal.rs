//! Which steps are possible, and the reason when one is not.

use super::{Header, Health, MessageId, Step, World};
use crate::phrase;
use crate::protocol::{Mode, Order, Phrase};
use crate::topology::NodeId;

fn require(condition: bool, key: &'static str, node: NodeId) -> Result<(), Phrase> {
    if condition { Ok(()) } else { Err(phrase!(key, node = node)) }
}

impl dyn World {
    pub fn permits(&self, step: &Step) -> Result<(), Phrase> {
        match *step {
            Step::Request(node, ..) | Step::Trespass(node) => {
                require(self.setup().can_ask(node), "refuse-never-asks", node)?;
                self.running(node)?;
                require(self.mode(node) != Mode::Wanted, "refuse-already-waiting", node)?;
                require(self.mode(node) != Mode::Held, "refuse-already-inside", node)
            }
            Step::Exit(node) => {
                self.running(node).and(require(self.mode(node) == Mode::Held, "refuse-not-inside", node))
            }
            Step::Deliver(id) => self.deliverable(self.still_in_flight(id)?),
            Step::Drop(id) | Step::Duplicate(id) => self.still_in_flight(id).map(drop),
            Step::Tell(from, to) => self.running(from).and(require(from != to, "refuse-tell-self", from)),
            Step::Timeout(node, timer) => {
                self.running(node).and(require(self.timers(node).contains(&timer), "refuse-no-timer", node))
            }
            Step::Crash(node) => require(self.health(node) != Health::Crashed, "refuse-crashed", node),
            Step::Restart(node) => require(self.health(node) == Health::Crashed, "refuse-not-crashed", node),
            Step::Pause(node) => self.running(node),
            Step::Resume(node) => require(self.health(node) == Health::Paused, "refuse-not-paused", node),
            Step::Heal if self.partition().is_healed() => Err(phrase!("refuse-not-partitioned")),
            Step::Partition(_) | Step::Heal => Ok(()),
        }
    }

    pub fn running(&self, node: NodeId) -> Result<(), Phrase> {
        require(self.health(node) != Health::Crashed, "refuse-crashed", node)?;
        require(self.health(node) != Health::Paused, "refuse-paused", node)
    }

    fn still_in_flight(&self, id: MessageId) -> Result<Header, Phrase> {
        self.header(id).ok_or_else(|| phrase!("refuse-message-gone"))
    }

    fn deliverable(&self, Header { id, from, to, .. }: Header) -> Result<(), Phrase> {
        require(self.health(to) != Health::Paused, "refuse-paused", to)?;
        if self.partition().separates(from, to) {
            return Err(phrase!("refuse-cut", from = from, to = to));
        }
        let oldest = self.still_in_flight(self.channel(from, to)[0])?;
        if self.setup().order == Order::Fifo && oldest.id != id {
            let kind = self.setup().algorithm.name_of(oldest.kind);
            return Err(phrase!("refuse-fifo", kind = kind, from = from, to = to));
        }
        Ok(())
    }
}
