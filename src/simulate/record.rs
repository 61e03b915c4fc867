//! What happened in a run, in the form that a timeline or a log needs.

use super::{Action, Simulator};
use crate::audit::{Access, Entries, Moment, Violation};
use crate::protocol::{About, Phrase, Stamp};
use crate::time::Time;
use crate::topology::NodeId;
use crate::world::{Fact, Header, MessageId};
use std::ops::Range;

/// A position along the timeline, in the units of [`Time`]. It runs ahead of the clock wherever
/// room was made so that steps of one instant do not cover each other.
pub type Place = i64;

#[derive(Clone, Debug)]
pub struct Event {
    pub time: Time,
    pub place: Place,
    /// Its column, where the timeline gives its width to events.
    pub column: usize,
    pub cause: Fact,
    /// `None` if it happened by itself.
    pub action: Option<Action>,
    pub sentences: Vec<Phrase>,
    /// The ids of the messages that set out.
    pub sent: Range<u32>,
    /// How many messages, from the very first, had all ended by then.
    settled: usize,
    pub logical_time: Option<Stamp>,
    /// The account, after the event.
    pub balance: u64,
    /// What became of the account's latest read or write.
    pub access: Access,
    /// Only heartbeats were involved.
    pub is_routine: bool,
    pub violations: Vec<(Violation, Phrase)>,
}

impl Event {
    /// Everything there is to say about it.
    pub fn words(&self) -> impl Iterator<Item = &Phrase> {
        self.sentences.iter().chain(self.violations.iter().map(|(_, why)| why))
    }

    pub fn breaks_a_promise(&self, algorithm: &About) -> bool {
        self.violations.iter().any(|(violation, _)| violation.property().is_promised_by(algorithm))
    }

    pub fn node(&self) -> Option<NodeId> {
        self.cause.node()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Received,
    Lost,
    Dropped,
}

/// One message's journey. Events are counted from 1; 0 is before the first.
#[derive(Clone, Copy, Debug)]
pub struct MessageRecord {
    pub header: Header,
    /// For a duplicate, the sending of the original.
    pub sent: usize,
    /// The event that put it in flight.
    pub born: usize,
    pub end: Option<(usize, Fate)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutageKind {
    Crashed(NodeId),
    Paused(NodeId),
    Partition,
}

#[derive(Clone, Copy, Debug)]
pub struct Outage {
    pub kind: OutageKind,
    pub from: usize,
    pub until: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Record {
    pub events: Vec<Event>,
    /// Indexed by message id.
    pub messages: Vec<MessageRecord>,
    pub outages: Vec<Outage>,
    pub entries: Entries,
    /// The place of each column after column 0, which is at place 0.
    pub columns: Vec<Place>,
    /// The first event in which a node or the network failed.
    first_fault: Option<usize>,
}

impl Record {
    /// The room made for a step that takes no time.
    pub const GAP: Place = 500;

    /// The event with this number, counting from 1.
    pub fn event(&self, number: usize) -> Option<&Event> {
        self.events.get(number.checked_sub(1)?)
    }

    /// The latest event up to `event` that is more than routine, or 0.
    pub fn last_of_note(&self, event: usize) -> usize {
        self.events[..event].iter().rposition(|event| !event.is_routine).map_or(0, |index| index + 1)
    }

    pub fn first_broken_promise(&self, algorithm: &About) -> Option<usize> {
        Some(self.events.iter().position(|event| event.breaks_a_promise(algorithm))? + 1)
    }

    pub fn has_fault_until(&self, event: usize) -> bool {
        self.first_fault.is_some_and(|first| first <= event)
    }

    pub fn message(&self, id: MessageId) -> &MessageRecord {
        &self.messages[id.0 as usize]
    }

    /// Every message that had not ended by `place`, among some that had. A long run need not be read from its start.
    pub fn messages_since(&self, place: Place) -> &[MessageRecord] {
        &self.messages[self.event(self.events_until(place)).map_or(0, |event| event.settled)..]
    }

    pub fn moment_of(&self, event: usize) -> Moment {
        Moment { event, time: self.event(event).map_or(Time::ZERO, |event| event.time) }
    }

    pub fn place_of(&self, event: usize) -> Place {
        self.event(event).map_or(0, |event| event.place)
    }

    pub fn place_at(&self, moment: Moment) -> Place {
        self.place_of(moment.event) + (moment.time - self.moment_of(moment.event).time).0 as Place
    }

    /// The first place at which the clock reads `time`.
    pub fn place_of_time(&self, time: Time) -> Place {
        self.place_at(Moment { event: self.events.partition_point(|event| event.time < time), time })
    }

    /// The clock's reading at `place`, once `event` events have happened. In a gap it stands still.
    pub fn time_at(&self, event: usize, place: Place) -> Time {
        let time = self.moment_of(event).time + Time((place - self.place_of(event)).max(0) as u64);
        self.event(event + 1).map_or(time, |next| time.min(next.time))
    }

    pub fn time_of_place(&self, place: Place) -> Time {
        self.time_at(self.events_until(place), place)
    }

    pub fn events_until(&self, place: Place) -> usize {
        self.events.partition_point(|event| event.place <= place)
    }

    pub fn departure(&self, message: &MessageRecord) -> Place {
        self.event(message.sent).map_or(-Self::GAP, |event| event.place)
    }

    /// Takes in the simulator's latest event, or its start.
    pub fn observe(&mut self, simulator: &Simulator) {
        let (now, facts) = (simulator.now(), simulator.facts());
        let first_sent = self.messages.len() as u32;
        for &fact in facts {
            self.follow(fact, now.event);
        }
        self.entries.observe(facts, now);
        if now.event > 0 {
            let (cause, settled) = (facts[0], self.events.last().map_or(0, |event| event.settled));
            let (place, is_routine) =
                (self.find_place(now.time, cause, simulator.action.is_some()), simulator.is_routine());
            if !is_routine && self.needs_new_column(place, cause) {
                self.columns.push(place);
            }
            self.events.push(Event {
                time: now.time,
                place,
                column: self.columns.len(),
                cause,
                action: simulator.action.clone(),
                sentences: simulator.sentences(),
                sent: first_sent..self.messages.len() as u32,
                settled: settled + self.messages[settled..].iter().take_while(|it| it.end.is_some()).count(),
                logical_time: cause.node().and_then(|node| simulator.world().logical_time(node)),
                balance: simulator.auditor().account.balance,
                access: simulator.auditor().account.latest,
                is_routine,
                violations: simulator.violations(),
            });
        }
    }

    fn follow(&mut self, fact: Fact, event: usize) {
        if matches!(
            fact,
            Fact::Dropped(_) | Fact::Copied { .. } | Fact::Crashed(_) | Fact::Paused(_) | Fact::Partitioned
        ) {
            self.first_fault.get_or_insert(event);
        }
        let mut end =
            |header: Header, fate: Fate| self.messages[header.id.0 as usize].end = Some((event, fate));
        match fact {
            Fact::Received(header) => end(header, Fate::Received),
            Fact::Lost(header) => end(header, Fate::Lost),
            Fact::Dropped(header) => end(header, Fate::Dropped),
            Fact::Sent(header) | Fact::Placed(header) => {
                self.messages.push(MessageRecord { header, sent: event, born: event, end: None });
            }
            Fact::Copied { original, copy } => {
                self.messages.push(MessageRecord { header: copy, born: event, ..*self.message(original) });
            }
            Fact::Crashed(node) => {
                self.switch(OutageKind::Paused(node), Some(OutageKind::Crashed(node)), event)
            }
            Fact::Restarted(node) => self.switch(OutageKind::Crashed(node), None, event),
            Fact::Paused(node) => {
                self.outages.push(Outage { kind: OutageKind::Paused(node), from: event, until: None })
            }
            Fact::Resumed(node) => self.switch(OutageKind::Paused(node), None, event),
            Fact::Partitioned => self.switch(OutageKind::Partition, Some(OutageKind::Partition), event),
            Fact::Healed => self.switch(OutageKind::Partition, None, event),
            _ => {}
        }
    }

    fn switch(&mut self, ending: OutageKind, beginning: Option<OutageKind>, event: usize) {
        if let Some(outage) = self.outages.iter_mut().rfind(|outage| outage.kind == ending) {
            outage.until.get_or_insert(event);
        }
        self.outages.extend(beginning.map(|kind| Outage { kind, from: event, until: None }));
    }

    fn find_place(&self, time: Time, cause: Fact, by_hand: bool) -> Place {
        let place = self.place_at(Moment { event: self.events.len(), time });
        let column = || self.events.iter().rev().take_while(|event| event.place == place);
        let shares_lane = |event: &Event| event.node() == cause.node() || cause.node().is_none();
        let crowded = match cause {
            Fact::Delayed(_) => false,
            Fact::Received(header) | Fact::Lost(header)
                if self.departure(self.message(header.id)) == place =>
            {
                true
            }
            Fact::Received(_) | Fact::Lost(_) if by_hand => column().next().is_some(),
            _ if by_hand => column().any(shares_lane),
            // Thousands of events can share a column, and those made by hand are one for each node at most.
            _ => column().take(64).any(|event| event.action.is_some() && shares_lane(event)),
        };
        if crowded { place + Self::GAP } else { place }
    }

    /// Events share a column only if they happen at one instant and at different nodes.
    fn needs_new_column(&self, place: Place, cause: Fact) -> bool {
        let column = self.events.iter().rev().take_while(|event| event.column == self.columns.len());
        place != self.columns.last().copied().unwrap_or(0)
            || column.take(64).any(|event| !event.is_routine && event.node() == cause.node())
    }

    /// Forgets everything after the first `events` events.
    pub fn rewind(&mut self, events: usize) {
        self.events.truncate(events);
        self.columns.truncate(self.events.last().map_or(0, |event| event.column));
        self.first_fault = self.first_fault.filter(|&first| first <= events);
        self.entries.rewind(events);
        self.messages.retain(|message| message.born <= events);
        for message in &mut self.messages {
            message.end = message.end.filter(|&(end, _)| end <= events);
        }
        self.outages.retain(|outage| outage.from <= events);
        for outage in &mut self.outages {
            outage.until = outage.until.filter(|&end| end <= events);
        }
    }

    /// For each node, its last event that could have influenced `chosen`, and its first that
    /// `chosen` could have influenced.
    pub fn causal_cone(&self, chosen: usize, nodes: u32) -> Vec<(Option<usize>, Option<usize>)> {
        let mut cone = vec![(None, None); nodes as usize];
        let Some(node) = self.event(chosen).and_then(Event::node) else { return cone };
        cone[node.index()] = (Some(chosen), Some(chosen));
        let receipts = |range: Range<usize>| {
            range.filter_map(|number| match self.event(number)?.cause {
                Fact::Received(header) => Some((number, header, self.message(header.id).sent)),
                _ => None,
            })
        };
        for (number, header, sent) in receipts(1..chosen + 1).rev() {
            if cone[header.to.index()].0 >= Some(number) && sent > 0 {
                cone[header.from.index()].0 = cone[header.from.index()].0.max(Some(sent));
            }
        }
        for (number, header, sent) in receipts(chosen + 1..self.events.len() + 1) {
            if cone[header.from.index()].1.is_some_and(|first| first <= sent) {
                cone[header.to.index()].1.get_or_insert(number);
            }
        }
        cone
    }
}
