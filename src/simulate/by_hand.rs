//! Playing a script's actions on the simulator.

use super::agenda::Alarm;
use super::lap::Lap;
use super::{Action, MessageRef, Simulator, TimerRef, Watcher};
use crate::audit::Violation;
use crate::phrase;
use crate::protocol::{LockMode, Order, Phrase, Timer, Value};
use crate::time::Time;
use crate::topology::NodeId;
use crate::world::{Fact, Header, MessageId, Step};
use std::ops::ControlFlow;

impl Simulator {
    /// Why `action` cannot be taken now, if it cannot.
    pub fn permits(&self, action: &Action) -> Result<(), Phrase> {
        self.step_for(action).map(drop)
    }

    /// A refused action changes nothing, except that `next` keeps the events that it did find.
    pub fn play(&mut self, action: &Action, watcher: Watcher) -> Result<(), Phrase> {
        let step = self.step_for(action)?;
        match *action {
            Action::Say(_) => {}
            Action::Wait(time) => self.run_until(self.now.time + time, watcher),
            Action::Next(count) => {
                for found in 0..count {
                    if self.run_next() {
                        watcher(self);
                    } else if self.limit_reached().is_some() {
                        break;
                    } else {
                        return Err(phrase!("refuse-too-few-events", found = found, count = count));
                    }
                }
            }
            _ => {
                self.begin_event_by_hand(action.clone());
                self.take_by_hand(action, step);
                self.absorb_report();
                if *action == Action::Forever
                    && let Some(waiters) = self.blocked_waiters()
                {
                    self.auditor.report(Violation::Blocked(waiters));
                }
                watcher(self);
            }
        }
        Ok(())
    }

    /// Breaks off where the action would take the clock past `end`.
    pub fn play_until(
        &mut self,
        end: Option<Time>,
        action: &Action,
        watcher: Watcher,
    ) -> Result<ControlFlow<()>, Phrase> {
        match (action, end) {
            (&Action::Wait(time), Some(end)) if self.now.time + time > end => {
                return Ok(ControlFlow::Break(()));
            }
            (&Action::Next(count), Some(end)) => {
                for _ in 0..count {
                    if self.next_due().is_some_and(|due| due > end) {
                        return Ok(ControlFlow::Break(()));
                    }
                    self.play(&Action::Next(1), watcher)?;
                }
            }
            _ => self.play(action, watcher)?,
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The world's step for an action. Those that concern only the clock have none.
    fn step_for(&self, action: &Action) -> Result<Option<Step>, Phrase> {
        if let Some(limit) = self.limit_reached() {
            return Err(limit.explain());
        }
        if action.nodes().iter().any(|node| node.0 >= self.plan.setup.nodes) {
            return Err(phrase!("refuse-no-such-node"));
        }
        let step = match *action {
            Action::Enter(node) => Step::Request(node, None, LockMode::Write),
            Action::EnterToRead(node) => Step::Request(node, None, LockMode::Read),
            Action::Trespass(_) if !self.plan.algorithm.is_advisory => {
                return Err(phrase!("refuse-not-advisory"));
            }
            Action::Trespass(node) => Step::Trespass(node),
            Action::Jump(node, _) => return self.world().running(node).map(|()| None),
            Action::Exit(node) => Step::Exit(node),
            Action::Deliver(ref message) => Step::Deliver(self.find(message)?.id),
            Action::Drop(ref message) => Step::Drop(self.find(message)?.id),
            Action::Duplicate(ref message) => Step::Duplicate(self.find(message)?.id),
            Action::Tell(from, to) => Step::Tell(from, to),
            Action::Timeout(node, ref wanted) => {
                self.world().running(node)?;
                let is_wanted = |&timer: &Timer| {
                    wanted.as_ref().is_none_or(|it| *it == TimerRef::of(timer, &self.plan.algorithm))
                };
                let timer = self.world.timers(node).iter().copied().find(is_wanted);
                Step::Timeout(node, timer.ok_or_else(|| phrase!("refuse-no-timer", node = node))?)
            }
            Action::Crash(node) => Step::Crash(node),
            Action::Restart(node) => Step::Restart(node),
            Action::Pause(node) => Step::Pause(node),
            Action::Resume(node) => Step::Resume(node),
            Action::Partition(ref partition) => Step::Partition(partition.clone()),
            Action::Heal => Step::Heal,
            Action::Delay(ref message, _) => return self.find(message).map(|_| None),
            Action::Next(_) if self.next_due().is_none() => return Err(phrase!("refuse-nothing-due")),
            Action::Forever if self.blocked_waiters().is_none() => return Err(phrase!("refuse-not-blocked")),
            Action::Wait(_) | Action::Next(_) | Action::Loop | Action::Forever | Action::Say(_) => {
                return Ok(None);
            }
        };
        self.world().permits(&step).map(|()| Some(step))
    }

    fn find(&self, message: &MessageRef) -> Result<Header, Phrase> {
        let MessageRef { from, to, .. } = *message;
        message.find(self.world()).ok_or_else(|| {
            let kinds: Vec<_> = self
                .world()
                .in_flight_between(from, to)
                .map(|header| self.plan.algorithm.name_of(header.kind))
                .collect();
            let other = self.world.in_flight().into_iter().min_by_key(|it| [it.from != from, it.to != to]);
            match other {
                None => phrase!("refuse-nothing-in-flight"),
                Some(other) if kinds.is_empty() => {
                    phrase!(
                        "refuse-empty-channel",
                        from = from,
                        to = to,
                        other_from = other.from,
                        other_to = other.to
                    )
                }
                Some(_) => {
                    phrase!("refuse-no-such-message", from = from, to = to, kinds = Value::list(kinds))
                }
            }
        })
    }

    fn take_by_hand(&mut self, action: &Action, step: Option<Step>) {
        match (action, step) {
            (_, Some(step)) => {
                self.has_trespassed |= matches!(step, Step::Trespass(_));
                self.delivered_by_hand |= matches!(step, Step::Deliver(_));
                self.apply(step);
                if let Fact::Received(gone) | Fact::Lost(gone) | Fact::Dropped(gone) = self.report.facts[0] {
                    self.stop_queueing_behind(gone);
                }
            }
            (&Action::Delay(ref message, by), None) => {
                self.delay(message.find(self.world()).expect("it was permitted"), by)
            }
            (&Action::Jump(node, by), None) => {
                for alarm in self.world.timers(node).iter().copied().map(Alarm::Timer) {
                    let due = self.agenda.alarm_due(node, alarm).expect("it is armed");
                    self.agenda.set_alarm((due - by).max(self.now.time), node, alarm);
                }
                self.report.facts.push(Fact::ClockJumped(node));
            }
            (Action::Forever, None) => self.report.facts.push(Fact::FaultsStay),
            (_, None) => {
                self.lap = Some(Box::new(Lap::begin(self.world(), &self.auditor)));
                self.report.facts.push(Fact::LoopBegan);
            }
        }
    }

    /// The running nodes that wait, if nothing more can happen while the faults in force last.
    pub fn blocked_waiters(&self) -> Option<Vec<NodeId>> {
        Lap::begin(self.world(), &self.auditor).blocked_waiters()
    }

    fn stop_queueing_behind(&mut self, gone: Header) {
        let newest = self.world.channel(gone.from, gone.to).back().copied();
        if self.plan.setup.order == Order::Fifo && newest < Some(gone.id) {
            let last = newest.and_then(|id| self.agenda.arrival(id)).unwrap_or_default();
            self.latencies.set_last_arrival(gone.from, gone.to, last);
        }
    }

    fn delay(&mut self, header: Header, by: Time) {
        let channel = self.world.channel(header.from, header.to);
        let is_behind = |id: MessageId| id > header.id && channel.binary_search(&id).is_ok();
        let is_affected =
            |id: MessageId| id == header.id || self.plan.setup.order == Order::Fifo && is_behind(id);
        let mut affected: Vec<_> = self.agenda.arrivals().filter(|&(id, _)| is_affected(id)).collect();
        affected.sort_unstable();
        let arrival = affected[0].1.max(self.now.time) + by;
        self.latencies.set_last_arrival(header.from, header.to, affected[affected.len() - 1].1.max(arrival));
        affected.retain(|&(_, due)| due <= arrival);
        self.agenda.move_arrivals(&affected, arrival);
        self.report.facts.push(Fact::Delayed(header));
    }
}
