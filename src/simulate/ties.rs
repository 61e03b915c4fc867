//! Events that fall due at one node at one instant. The agenda takes them in one order, and a textbook may take another.

use super::agenda::{Alarm, Due};
use super::{Action, MessageRef, Simulator};
use crate::time::Time;
use crate::topology::NodeId;

impl Simulator {
    /// Where and when the next event is due.
    pub fn next_due_at(&self) -> Option<(NodeId, Time)> {
        let (time, due) = self.upcoming?;
        let node = match due {
            Due::Request(node, _) | Due::Alarm { node, .. } => node,
            Due::Arrival(id) => self.world.header(id)?.to,
        };
        Some((node, time.max(self.now.time)))
    }

    /// An action for each request, receipt and exit that `node` could have next, at `time`.
    pub fn tied_actions(&self, node: NodeId, time: Time) -> Vec<Action> {
        let mut actions = Vec::new();
        if matches!(self.upcoming, Some((at, Due::Request(requester, _))) if requester == node && at <= time)
        {
            actions.push(Action::Next(1));
        }
        if self.agenda.alarm_due(node, Alarm::Exit).is_some_and(|due| due <= time) {
            actions.push(Action::Exit(node));
        }
        for (id, due) in self.agenda.arrivals() {
            if let Some(header) = self.world.header(id).filter(|header| due <= time && header.to == node) {
                actions.push(Action::Deliver(MessageRef::of(header, self.world())));
            }
        }
        actions
    }

    /// Takes one of [`Self::tied_actions`] ahead of the others. Says whether the channels' order allows that.
    pub fn play_tied(&mut self, action: &Action, time: Time) -> bool {
        self.now.time = time;
        self.play(action, &mut |_| {}).is_ok()
    }
}
