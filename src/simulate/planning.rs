//! What an event puts on the agenda, and what runs next.

use super::agenda::{Alarm, Due};
use super::draws::Purpose;
use super::{Hold, Simulator};
use crate::protocol::LockMode;
use crate::topology::NodeId;
use crate::world::{Fact, Health, Step};

impl Simulator {
    /// Puts what follows from the latest facts on the agenda, and shows them to the auditor.
    pub(super) fn absorb_report(&mut self) {
        for index in 0..self.report.facts.len() {
            match &self.report.facts[index] {
                Fact::Sent(header) | Fact::Copied { copy: header, .. } => self
                    .agenda
                    .schedule(self.latencies.arrival(header, self.now.time), Due::Arrival(header.id)),
                Fact::Received(_) => {}
                &fact => self.plan_for(fact),
            }
        }
        self.auditor.observe(&self.report.facts, self.now);
        if self.report.work > self.max_work {
            self.max_events = self.now.event;
        }
        if let Some(violation) =
            self.lap.as_mut().and_then(|lap| lap.observe(&self.report.facts, &*self.world))
        {
            self.lap = None;
            self.auditor.report(violation);
        }
        if self.report.is_watched && self.is_routine() {
            self.narrated = self.narrated.saturating_add(1);
        }
        self.find_upcoming();
    }

    /// Cold, because nearly all facts of a large run are messages.
    #[cold]
    fn plan_for(&mut self, fact: Fact) {
        let (now, timing, agenda) = (self.now.time, &self.plan.timing, &mut self.agenda);
        match fact {
            Fact::Placed(header) => agenda.schedule(now, Due::Arrival(header.id)),
            Fact::Entered(node) | Fact::StartsInside(node) => {
                if let Hold::For(range) = self.holds.remove(&node).unwrap_or(timing.hold) {
                    let time = self.draws.next(range, timing.seed, node, Purpose::Hold);
                    agenda.set_alarm(now + time, node, Alarm::Exit);
                }
            }
            Fact::Failed(_) => self.max_events = self.now.event,
            Fact::Requested(_) => (self.last_progress, self.timeouts_since_progress) = (now, 0),
            Fact::TimerSet(node, timer, Some(length)) => {
                agenda.set_alarm(now + length.time(), node, Alarm::Timer(timer))
            }
            Fact::TimerSet(node, timer, None) => {
                let length = timing.length_of(self.plan.algorithm.type_of(timer));
                let time = self.draws.next(length, timing.seed, node, Purpose::Timer);
                agenda.set_alarm(now + time, node, Alarm::Timer(timer));
            }
            Fact::TimerCancelled(node, timer) | Fact::TimerFired(node, timer) => {
                self.timeouts_since_progress += u64::from(matches!(fact, Fact::TimerFired(..)));
                agenda.cancel_alarm(node, Alarm::Timer(timer));
            }
            Fact::Exited(node) => {
                (self.last_progress, self.timeouts_since_progress) = (now, 0);
                agenda.cancel_alarm(node, Alarm::Exit);
                agenda.release_request(node);
                self.plan_repeat(node);
            }
            Fact::Crashed(node) => {
                self.holds.remove(&node);
                agenda.cancel_alarm(node, Alarm::Exit);
                agenda.release_held();
                self.plan_repeat(node);
            }
            Fact::Resumed(node) | Fact::Restarted(node) => {
                agenda.put_overdue_timers_first(node, now);
                agenda.release_request(node);
                agenda.release_held();
            }
            Fact::Partitioned | Fact::Healed => agenda.release_held(),
            _ => {}
        }
    }

    /// A request is over, by an exit or by a crash.
    fn plan_repeat(&mut self, node: NodeId) {
        if let Some(index) = self.repeating.remove(&node) {
            let timing = &self.plan.timing;
            let think =
                self.draws.next(timing.requests[index as usize].think, timing.seed, node, Purpose::Think);
            self.agenda.repeat_request(node, index, self.now.time + think);
        }
    }

    /// Discards what was cancelled and sets aside what must wait, until the first item can run.
    fn find_upcoming(&mut self) {
        let world = &*self.world;
        self.upcoming = loop {
            let Some((at, due)) = self.agenda.first() else { break None };
            let must_wait = match due {
                Due::Arrival(_) if self.is_untouched => Some(false),
                Due::Arrival(id) => world.header(id).map(|header| world.holds_back(header.from, header.to)),
                Due::Request(node, _) => {
                    Some(world.permits(&Step::Request(node, None, LockMode::Write)).is_err())
                }
                Due::Alarm { node, alarm, ticket } => {
                    self.agenda.is_armed(node, alarm, ticket).then(|| world.health(node) == Health::Paused)
                }
            };
            match must_wait {
                Some(false) => break Some((at, due)),
                Some(true) => self.agenda.set_aside(at, due),
                None => {}
            }
            self.agenda.remove_first(due);
        };
    }
}
