use super::TimedRequest;
use crate::protocol::Timer;
use crate::time::Time;
use crate::topology::NodeId;
use crate::world::MessageId;
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// Something that a node will do by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Alarm {
    Exit,
    Timer(Timer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// The node, and which of the scenario's timed requests it makes.
    Request(NodeId, u32),
    Arrival(MessageId),
    /// The ticket tells an alarm from an earlier one that was cancelled.
    Alarm {
        node: NodeId,
        alarm: Alarm,
        ticket: u32,
    },
}

/// What is due at one instant, in order. Each item has a count of those with the next message ids that
/// follow it, so that a broadcast to a million nodes is one item.
#[derive(Clone, Default)]
struct Instant(VecDeque<(Due, u32)>);

impl Instant {
    fn push(&mut self, due: Due) {
        match (self.0.back_mut(), due) {
            (Some((Due::Arrival(first), more)), Due::Arrival(id)) if first.0 + *more + 1 == id.0 => {
                *more += 1
            }
            _ => self.0.push_back((due, 0)),
        }
    }

    fn pop(&mut self) {
        match self.0.front_mut() {
            Some((Due::Arrival(first), more @ 1..)) => (first.0, *more) = (first.0 + 1, *more - 1),
            _ => _ = self.0.pop_front(),
        }
    }

    fn iter(&self) -> impl Iterator<Item = Due> + '_ {
        self.0.iter().flat_map(|&(due, more)| {
            (0..=more).map(move |offset| match due {
                Due::Arrival(first) => Due::Arrival(MessageId(first.0 + offset)),
                _ => due,
            })
        })
    }
}

/// What will happen and when. Things due together run in the order they were scheduled, requests first.
#[derive(Clone, Default)]
pub struct Agenda {
    requests: BTreeSet<(Time, u32, NodeId)>,
    /// One queue for each instant: far cheaper than a heap when a million messages share a few.
    instants: BTreeMap<Time, Instant>,
    /// Requests that found their node busy or down.
    backlog: BTreeSet<(NodeId, Time, u32)>,
    /// How often each node is still to make each request, after the one that is due or open. Never 0.
    repeats: BTreeMap<(NodeId, u32), u32>,
    /// Everything else that met a paused node or a partition.
    held: Vec<(Time, Due)>,
    /// Each armed alarm's ticket, and when it is due.
    tickets: FxHashMap<(NodeId, Alarm), (u32, Time)>,
    tickets_issued: u32,
}

impl Agenda {
    /// `index` is the request's place in the scenario.
    pub fn add_request(&mut self, node: NodeId, index: u32, request: &TimedRequest) {
        self.requests.insert((request.at, index, node));
        if request.repeat > 1 {
            self.repeats.insert((node, index), request.repeat - 1);
        }
    }

    pub fn repeats_left(&self, node: NodeId, index: u32) -> u32 {
        self.repeats.get(&(node, index)).copied().unwrap_or(0)
    }

    pub fn repeat_request(&mut self, node: NodeId, index: u32, at: Time) {
        self.requests.insert((at, index, node));
        if let Some(left @ 2..) = self.repeats.remove(&(node, index)) {
            self.repeats.insert((node, index), left - 1);
        }
    }

    #[inline(always)]
    pub fn schedule(&mut self, at: Time, due: Due) {
        match self.instants.get_mut(&at) {
            Some(instant) => instant.push(due),
            None => self.open_instant(at).push(due),
        }
    }

    #[cold]
    fn open_instant(&mut self, at: Time) -> &mut Instant {
        self.instants.entry(at).or_default()
    }

    pub fn set_alarm(&mut self, at: Time, node: NodeId, alarm: Alarm) {
        self.tickets_issued += 1;
        self.tickets.insert((node, alarm), (self.tickets_issued, at));
        self.schedule(at, Due::Alarm { node, alarm, ticket: self.tickets_issued });
    }

    pub fn cancel_alarm(&mut self, node: NodeId, alarm: Alarm) {
        self.tickets.remove(&(node, alarm));
    }

    pub fn is_armed(&self, node: NodeId, alarm: Alarm, ticket: u32) -> bool {
        self.tickets.get(&(node, alarm)).is_some_and(|&(armed, _)| armed == ticket)
    }

    pub fn alarm_due(&self, node: NodeId, alarm: Alarm) -> Option<Time> {
        self.tickets.get(&(node, alarm)).map(|&(_, due)| due)
    }

    pub fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    /// The nodes of all timed requests that have not been made.
    pub fn unmade_requests(&self) -> impl Iterator<Item = NodeId> + '_ {
        let repeats =
            self.repeats.iter().flat_map(|(&(node, _), &left)| std::iter::repeat_n(node, left as usize));
        let backlog = self.backlog.iter().map(|&(node, ..)| node);
        self.requests.iter().map(|&(.., node)| node).chain(backlog).chain(repeats)
    }

    pub fn first(&self) -> Option<(Time, Due)> {
        let other = self.instants.first_key_value().map(|(&at, queue)| (at, queue.0[0].0));
        match self.requests.first() {
            Some(&(at, index, node)) if other.is_none_or(|(other, _)| at <= other) => {
                Some((at, Due::Request(node, index)))
            }
            _ => other,
        }
    }

    /// Removes what [`Self::first`] returned.
    pub fn remove_first(&mut self, due: Due) {
        if let Due::Request(..) = due {
            self.requests.pop_first();
        } else if let Some(mut instant) = self.instants.first_entry() {
            instant.get_mut().pop();
            if instant.get().0.is_empty() {
                instant.remove();
            }
        }
    }

    pub fn set_aside(&mut self, at: Time, due: Due) {
        match due {
            Due::Request(node, index) => _ = self.backlog.insert((node, at, index)),
            _ => self.held.push((at, due)),
        }
    }

    /// What was held returns to its old place in line, and so runs at once if it is overdue.
    pub fn release_held(&mut self) {
        while let Some((at, due)) = self.held.pop() {
            self.open_instant(at).0.push_front((due, 0));
        }
    }

    /// A node that wakes looks at its clock first, so its overdue timers go before its messages.
    pub fn put_overdue_timers_first(&mut self, woken: NodeId, now: Time) {
        for (at, due) in &mut self.held {
            if matches!(*due, Due::Alarm { node, alarm: Alarm::Timer(_), .. } if node == woken) && *at <= now
            {
                *at = Time::ZERO;
            }
        }
    }

    pub fn release_request(&mut self, node: NodeId) {
        if let Some(&(_, at, index)) =
            self.backlog.range((node, Time::ZERO, 0)..).next().filter(|it| it.0 == node)
        {
            self.backlog.remove(&(node, at, index));
            self.requests.insert((at, index, node));
        }
    }

    /// When each message is due, including some that were since taken by hand.
    pub fn arrivals(&self) -> impl Iterator<Item = (MessageId, Time)> + '_ {
        let scheduled = self.instants.iter().flat_map(|(&at, queue)| queue.iter().map(move |due| (at, due)));
        scheduled.chain(self.held.iter().copied()).filter_map(|(at, due)| match due {
            Due::Arrival(id) => Some((id, at)),
            _ => None,
        })
    }

    /// When this message is due. It is quicker than [`Self::arrivals`], since it looks at whole broadcasts.
    pub fn arrival(&self, id: MessageId) -> Option<Time> {
        let has_it = |due: Due, more: u32| matches!(due, Due::Arrival(first) if (first.0..=first.0 + more).contains(&id.0));
        let scheduled =
            self.instants.iter().find(|(_, it)| it.0.iter().any(|&(due, more)| has_it(due, more)));
        let held = || self.held.iter().find(|&&(_, due)| has_it(due, 0)).map(|&(at, _)| at);
        scheduled.map(|(&at, _)| at).or_else(held)
    }

    /// Puts these messages, which are sorted, behind all that is due at `to`.
    pub fn move_arrivals(&mut self, messages: &[(MessageId, Time)], to: Time) {
        self.release_held();
        let is_moved = |due: Due| matches!(due, Due::Arrival(id) if messages.binary_search_by_key(&id, |&(id, _)| id).is_ok());
        let mut instants = BTreeSet::new();
        instants.extend(messages.iter().map(|&(_, due)| due));
        for from in instants {
            let instant = self.instants.remove(&from).unwrap_or_default();
            for due in instant.iter().filter(|&due| !is_moved(due)) {
                self.schedule(from, due);
            }
        }
        for &(id, _) in messages {
            self.schedule(to, Due::Arrival(id));
        }
    }
}
