//! Why an answer is wrong, and the event that shows it.

use super::decisions::message;
use super::key::variables;
use super::run::variable;
use super::solution::{conclude, tell, whole_run};
use super::{Blank, Response, Row, Sheet, Subject};
use crate::audit::{Entry, Moment, reasons_for_waiting};
use crate::phrase;
use crate::protocol::{Mode, Phrase, Priority, Setting, Value};
use crate::scenario::{Question, QuestionKind, Scenario};
use crate::simulate::History;
use crate::text::Language;
use crate::time::Time;
use crate::topology::NodeId;
use crate::world::Fact;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    /// The slip in a sentence.
    pub slip: Phrase,
    /// What really happens.
    pub reasons: Vec<Phrase>,
    pub event: usize,
    /// Which blank it is about, and its name if there are several.
    pub blank: usize,
    place: Option<Phrase>,
}

impl Diagnosis {
    /// The slip, with the box that it is in.
    pub fn headline(&self) -> Vec<Phrase> {
        self.place.iter().chain([&self.slip]).cloned().collect()
    }

    /// The slip as a teacher would name it, in the same words for every student.
    pub fn summary(&self, language: Language) -> String {
        language.text(&format!("{}.summary", self.slip.key))
    }
}

/// One wrong blank, beside the run.
struct Case<'a> {
    question: Question,
    sheet: &'a Sheet,
    history: &'a mut History,
    index: usize,
    row: &'a Row,
    blank: &'a Blank,
    given: &'a Response,
}

/// Of the blanks that can be read and are wrong, the one that goes wrong first in the run.
pub fn diagnose(question: Question, scenario: &Scenario, sheet: &Sheet, answer: &str) -> Option<Diagnosis> {
    let (markings, mut history) = (sheet.mark(answer, &scenario.all_names()), whole_run(question, scenario));
    let (last, mut diagnoses) = (history.now().event, Vec::new());
    for (index, ((row, column), marking)) in sheet.places().zip(&markings).enumerate() {
        if let (Ok(given), false) = (&marking.response, marking.is_right) {
            let blank = &row.blanks[column];
            history.seek_event(last);
            diagnoses
                .push(Case { question, sheet, history: &mut history, index, row, blank, given }.diagnose());
        }
    }
    diagnoses.into_iter().min_by_key(|diagnosis| diagnosis.event)
}

impl Case<'_> {
    fn diagnose(mut self) -> Diagnosis {
        let last = self.history.now().event;
        let specific = match (self.question.kind, self.row.subject) {
            (QuestionKind::Order, _) => self.order(),
            (QuestionKind::Messages, _) => self.messages(),
            (QuestionKind::ClientDelay | QuestionKind::SyncDelay, _) => self.delay(),
            (QuestionKind::EntryTimes, Subject::Request(node, ordinal)) => self.entry_time(node, ordinal),
            (QuestionKind::Timestamps, Subject::Request(node, ordinal)) => self.timestamp(node, ordinal),
            (QuestionKind::Decisions, Subject::Event(event)) => Some(self.found(
                phrase!("slip-decision", given = self.given_in_words()),
                self.rules_of(event),
                event,
            )),
            (QuestionKind::Deadlock, Subject::Node(node)) => {
                let reasons = reasons_for_waiting(self.history.present().world(), node).concat();
                Some(self.found(phrase!("slip-waits-for", node = node), reasons, last))
            }
            (QuestionKind::VotingSets | QuestionKind::Deadlock | QuestionKind::Balance, _) => None,
            _ => self.variable(last),
        };
        specific.unwrap_or_else(|| {
            self.history.seek_event(last);
            self.found(self.plainly_wrong(), conclude(self.question.kind, self.sheet, self.history), last)
        })
    }

    fn found(&self, slip: Phrase, reasons: Vec<Phrase>, event: usize) -> Diagnosis {
        let mut places = self.sheet.places().filter(|_| self.sheet.blanks().count() > 1);
        let place = places
            .nth(self.index)
            .map(|(row, column)| phrase!("slip-place", blank = self.sheet.name_of(row, column)));
        Diagnosis { slip, reasons, event, blank: self.index, place }
    }

    fn given_in_words(&self) -> Value {
        self.blank.in_words(self.given)
    }

    fn plainly_wrong(&self) -> Phrase {
        phrase!("slip-other", given = self.given_in_words(), right = self.blank.in_words(&self.blank.right))
    }

    fn rules_of(&self, event: usize) -> Vec<Phrase> {
        self.history.record().event(event).map(|event| event.sentences.clone()).unwrap_or_default()
    }

    fn request(&self, node: NodeId, ordinal: usize) -> Option<Entry> {
        let made = self.history.record().entries.by_request().iter();
        made.filter(|entry| entry.node == node && entry.requested.event > 0).nth(ordinal).copied()
    }

    /// That of the node's open request, at the present event.
    fn priority(&self, node: NodeId) -> Option<Priority> {
        match variable(self.history.present().world(), node, "timestamp")? {
            Value::Number(stamp) => Some(Priority { stamp: stamp as u32, node }),
            _ => None,
        }
    }

    /// Why the node is not in the critical section at the present event.
    fn why_not_entered(&self, node: NodeId) -> Vec<Phrase> {
        let (world, at) = (self.history.present().world(), self.history.now().time);
        if world.mode(node) != Mode::Wanted {
            return vec![phrase!("reason-not-requesting", node = node, at = at)];
        }
        let first_reason = reasons_for_waiting(world, node).into_iter().next().unwrap_or_default();
        [vec![phrase!("reason-still-waits", node = node, at = at)], first_reason].concat()
    }

    fn order(&mut self) -> Option<Diagnosis> {
        let (given, right) = (self.given.as_nodes(), self.blank.right.as_nodes());
        let entries = self.history.record().entries.by_entry();
        let place = given.iter().zip(right).take_while(|(given, right)| given == right).count();
        let event = entries.get(place.min(right.len() - 1))?.entered?.event;
        self.history.seek_event(event);
        let (Some(&loser), Some(&winner)) = (given.get(place), right.get(place)) else {
            return Some(self.found(
                phrase!("slip-entry-count", given = given.len(), count = right.len()),
                Vec::new(),
                event,
            ));
        };
        let requests =
            self.history.record().entries.by_request().iter().filter(|entry| entry.requested.event > 0);
        let algorithm = &self.history.present().plan().algorithm;
        // Votes and kept permissions can let a request of lower priority in first.
        let ranks = self.priority(winner).zip(self.priority(loser));
        let ranks = ranks.filter(|(first, second)| first < second && !algorithm.reads(Setting::VotingSets));
        let slip = match ranks {
            _ if requests.map(|entry| entry.node).eq(given.iter().copied()) => phrase!("slip-real-time"),
            Some((first, second)) if first.stamp == second.stamp => {
                phrase!("slip-larger-id", loser = loser, winner = winner)
            }
            _ => phrase!("slip-order", loser = loser, winner = winner),
        };
        let mut reasons = vec![phrase!("reason-enters", node = winner, at = self.history.now().time)];
        match ranks {
            Some((first, second)) if first.stamp == second.stamp => {
                reasons.insert(0, phrase!("reason-tie", winner = winner, loser = loser, stamp = first.stamp));
            }
            Some((first, second)) => reasons.insert(
                0,
                phrase!(
                    "reason-timestamps",
                    winner = winner,
                    loser = loser,
                    first = first.stamp,
                    second = second.stamp
                ),
            ),
            None => reasons.extend(self.why_not_entered(loser)),
        }
        Some(self.found(slip, reasons, event))
    }

    fn entry_time(&mut self, node: NodeId, ordinal: usize) -> Option<Diagnosis> {
        let (request, &Response::Number(given)) = (self.request(node, ordinal)?, self.given) else {
            return None;
        };
        let (given, entered) = (Time::from_decimal(given)?, request.entered?);
        let enters = phrase!("reason-enters", node = node, at = entered.time);
        if given > entered.time {
            let is_exit = request.exited.is_some_and(|exit| exit.time == given);
            let slip =
                phrase!(if is_exit { "slip-exit-time" } else { "slip-too-late" }, node = node, given = given);
            return Some(self.found(
                slip,
                [vec![enters], self.rules_of(entered.event)].concat(),
                entered.event,
            ));
        }
        let event = self.history.record().events.partition_point(|event| event.time <= given);
        self.history.seek(Moment { event, time: given });
        let reasons = match request.requested {
            requested if event < requested.event => {
                vec![phrase!("reason-requests-later", node = node, at = requested.time)]
            }
            _ => self.why_not_entered(node),
        };
        let slip = phrase!("slip-too-early", node = node, given = given);
        Some(self.found(slip, [reasons, vec![enters]].concat(), event.max(request.requested.event)))
    }

    fn timestamp(&mut self, node: NodeId, ordinal: usize) -> Option<Diagnosis> {
        let request = self.request(node, ordinal)?.requested;
        let start = self.history.present().world().setup().clock(node).0;
        let is_given = |number: f64| *self.given == Response::number(number);
        let slip = match self.blank.right {
            _ if ordinal == 0 && is_given(f64::from(start + 1)) => phrase!("slip-no-receipts", node = node),
            Response::Number(right) if is_given(right - 1.0) => phrase!("slip-one-short", node = node),
            _ if is_given(request.time.as_units()) => phrase!("slip-time-as-timestamp", node = node),
            _ => self.plainly_wrong(),
        };
        let mut reasons = Vec::new();
        for event in 1..=request.event {
            if self.history.record().event(event)?.node() == Some(node) {
                reasons.extend(tell(QuestionKind::Timestamps, self.sheet, self.history, event));
            }
        }
        Some(self.found(slip, reasons, request.event))
    }

    fn messages(&self) -> Option<Diagnosis> {
        let (present, record) = (self.history.present(), self.history.record());
        let (measures, algorithm) = (&present.auditor().measures, &present.plan().algorithm);
        let is_short_by =
            |count: u64| count > 0 && *self.given == Response::number((measures.messages() - count) as f64);
        let counted =
            || record.messages.iter().filter(|message| message.header.kind.is_counted() && message.sent > 0);
        let forgotten: Vec<_> =
            measures.by_kind().filter(|&(kind, count)| kind.is_counted() && is_short_by(count)).collect();
        let copies = record.messages.windows(2).filter(|pair| {
            pair[0].sent == pair[1].sent
                && pair[0].header.kind == pair[1].header.kind
                && pair[0].header.kind.is_broadcast()
        });
        let last_sending = counted().next_back()?.sent;
        let (slip, event) = if let Some(&(kind, count)) = forgotten.last() {
            let first = counted().find(|message| message.header.kind == kind)?;
            (
                phrase!(
                    "slip-forgot-kind",
                    count = count,
                    kinds = forgotten.len(),
                    kind = algorithm.name_of(kind)
                ),
                first.sent,
            )
        } else if is_short_by(copies.clone().count() as u64) {
            (phrase!("slip-broadcast"), copies.clone().next()?[0].sent)
        } else if record.events.iter().rposition(|event| matches!(event.cause, Fact::Exited(_)))
            == Some(last_sending - 1)
            && is_short_by(record.event(last_sending)?.sent.len() as u64)
        {
            (phrase!("slip-last-exit"), last_sending)
        } else {
            return None;
        };
        Some(self.found(slip, conclude(QuestionKind::Messages, self.sheet, self.history), event))
    }

    fn delay(&self) -> Option<Diagnosis> {
        let (present, kind) = (self.history.present(), self.question.kind);
        let (measures, latency) =
            (&present.auditor().measures, present.plan().timing.latency.most.as_units());
        let delays = if kind == QuestionKind::ClientDelay { &measures.client } else { &measures.sync };
        let is_given = |number: f64| *self.given == Response::number(number);
        let slip = match delays.mean()? {
            mean if is_given(mean / latency) => phrase!("slip-hops"),
            mean if is_given(mean * delays.count as f64) => phrase!("slip-sum"),
            _ => self.plainly_wrong(),
        };
        Some(self.found(slip, conclude(kind, self.sheet, self.history), delays.latest?.2.event))
    }

    /// A value that the variable has at another moment is the commonest slip.
    fn variable(&mut self, last: usize) -> Option<Diagnosis> {
        let mut values = Vec::new();
        for event in 0..=self.history.end().event {
            self.history.seek_event(event);
            let sheet = variables(self.question.kind, self.history.present().world())?;
            values.push(sheet.blanks().nth(self.index)?.right.clone());
        }
        let time_of = |event: usize| self.history.record().moment_of(event).time;
        let last_change = (1..=last).rfind(|&event| values[event] != values[event - 1]);
        let (given, right) = (self.given_in_words(), self.blank.in_words(&self.blank.right));
        let has_same_nodes =
            |other: &[NodeId]| Response::set(other.into()) == Response::set(self.given.as_nodes().into());
        let (slip, event) = if let Some(before) = values[..last].iter().rposition(|value| value == self.given)
        {
            (
                phrase!("slip-earlier-value", given = given, right = right, at = time_of(before + 1)),
                before + 1,
            )
        } else if let Some(later) = values[last..].iter().position(|value| value == self.given) {
            (
                phrase!("slip-later-value", given = given, right = right, at = time_of(last + later)),
                last + later,
            )
        } else if self.given.as_nodes().len() > 1 && has_same_nodes(self.blank.right.as_nodes()) {
            (phrase!("slip-queue-order", right = right), last_change?)
        } else if let Some(event) = last_change {
            (self.plainly_wrong(), event)
        } else {
            return Some(self.found(self.plainly_wrong(), vec![phrase!("reason-unchanged")], last));
        };
        let mut reasons = vec![phrase!("reason-at", at = time_of(event))];
        reasons.extend(tell(self.question.kind, self.sheet, self.history, event));
        self.history.seek_event(last);
        reasons.extend(self.not_yet_arrived());
        Some(self.found(slip, reasons, event))
    }

    /// The messages to this row's node that the student may have counted too soon.
    fn not_yet_arrived(&self) -> Option<Phrase> {
        let (Subject::Node(node), world) = (self.row.subject, self.history.present().world()) else {
            return None;
        };
        let on_the_way = world.in_flight().into_iter().filter(|header| header.to == node);
        let messages = Value::list(
            on_the_way
                .map(|it| phrase!("reason-message", message = message(it, world.setup()), from = it.from)),
        );
        let at = self.question.at.filter(|_| !messages.is_empty())?;
        Some(phrase!("reason-on-the-way", at = at, node = node, messages = messages))
    }
}
