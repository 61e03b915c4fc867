//! A worked solution: the events that bear on the answer, and what follows from them.

use super::decisions::message;
use super::key::variables;
use super::run::end_of;
use super::{Sheet, Subject};
use crate::audit::{reasons_for_waiting, waiting_cycle};
use crate::diagram::stage::survey_findings;
use crate::phrase;
use crate::protocol::{Phrase, Setting, Value};
use crate::scenario::{Question, QuestionKind, Scenario};
use crate::simulate::{Event, History};
use crate::text::{Language, figure};
use crate::time::Time;
use crate::world::Fact;

/// Of a longer run, only the start is told.
const MOST_STEPS: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub steps: Vec<SolutionStep>,
    pub conclusion: Vec<Phrase>,
    /// The event that the question is about, or else the run's last.
    pub last_event: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SolutionStep {
    pub event: usize,
    pub time: Time,
    pub words: Vec<Phrase>,
}

/// The timed requests, played to their end. The present is the event that the question is about, or else the last.
pub fn whole_run(question: Question, scenario: &Scenario) -> History {
    let mut history = History::new(&scenario.plan());
    history.finish();
    history.seek(history.end());
    if let Some(end) = end_of(question) {
        while history.tip().next_due().is_some_and(|due| due <= end) && history.step().is_ok() {}
        history.seek_event(history.record().events.partition_point(|event| event.time <= end));
    } else if question.kind == QuestionKind::VotingSets {
        history.seek_event(0);
    }
    history
}

impl Solution {
    pub fn of(question: Question, scenario: &Scenario, sheet: &Sheet) -> Self {
        let mut history = whole_run(question, scenario);
        let (last_event, mut steps, mut conclusion) = (history.now().event, Vec::new(), Vec::new());
        for event in 1..=last_event {
            let words = tell(question.kind, sheet, &mut history, event);
            if steps.len() == MOST_STEPS {
                conclusion.push(phrase!("solution-goes-on"));
                break;
            } else if !words.is_empty() {
                steps.push(SolutionStep { event, time: history.record().moment_of(event).time, words });
            }
        }
        history.seek_event(last_event);
        conclusion.extend(conclude(question.kind, sheet, &history));
        Self { steps, conclusion, last_event }
    }
}

/// What there is to say of one event, if it bears on the answer.
pub(super) fn tell(kind: QuestionKind, sheet: &Sheet, history: &mut History, number: usize) -> Vec<Phrase> {
    history.seek_event(number - 1);
    let before = variables(kind, history.present().world());
    let messages_before = history.present().auditor().measures.messages();
    history.seek_event(number);
    let Some(event) = history.latest_event().filter(|event| !event.is_routine) else { return Vec::new() };
    let mut words = event.sentences.clone();
    match kind {
        QuestionKind::VotingSets | QuestionKind::Deadlock => words.clear(),
        QuestionKind::Decisions => {
            words.retain(|_| sheet.rows.iter().any(|row| row.subject == Subject::Event(number)))
        }
        QuestionKind::Clocks => words = clock_change(history),
        QuestionKind::Timestamps if matches!(event.cause, Fact::Requested(_)) => {
            words = [clock_change(history), words].concat();
        }
        QuestionKind::Timestamps => words = clock_change_before_request(history),
        QuestionKind::Messages => match history.present().auditor().measures.messages() {
            total if total == messages_before => words.clear(),
            total => words.push(phrase!("solution-messages", count = total - messages_before, total = total)),
        },
        QuestionKind::Balance => {}
        QuestionKind::Order
        | QuestionKind::EntryTimes
        | QuestionKind::ClientDelay
        | QuestionKind::SyncDelay => {
            let is_decision = words.iter().any(|rule| Language::English.is_decision(rule));
            if matches!(event.cause, Fact::Received(_)) && event.sent.is_empty() && !is_decision {
                words.clear();
            }
            if !matches!(event.cause, Fact::Requested(_)) {
                words = [clock_change_before_request(history), words].concat();
            }
        }
        QuestionKind::Queues
        | QuestionKind::Deferred
        | QuestionKind::Holders
        | QuestionKind::RequestNumbers => {
            let changes = before
                .zip(variables(kind, history.present().world()))
                .map(|(old, new)| changes(kind, &old, &new));
            let changes = changes.unwrap_or_default();
            words = if changes.is_empty() { changes } else { [words, changes].concat() };
        }
    }
    words
}

fn changes(kind: QuestionKind, old: &Sheet, new: &Sheet) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    for ((row, column), before) in new.places().zip(old.blanks()) {
        let (blank, of) = (&row.blanks[column], new.columns[column + 1].clone());
        if blank.right != before.right {
            let (key, owner) = match row.subject {
                Subject::Node(node) => ("solution-now", node.into()),
                _ => ("solution-token-now", Value::Nothing),
            };
            phrases.push(phrase!(
                key,
                kind = kind.name(),
                owner = owner,
                of = of,
                value = blank.in_words(&blank.right)
            ));
        }
    }
    phrases
}

/// What moved a clock in the present event, and from what to what.
fn clock_change(history: &History) -> Vec<Phrase> {
    let change = history.changes().into_iter().find(|(name, ..)| name == "clock");
    let Some((event, (_, before, after))) = history.latest_event().zip(change) else { return Vec::new() };
    let cause = match event.cause {
        Fact::Received(header) => {
            let message = message(header, history.present().world().setup());
            phrase!("solution-receives", node = header.to, message = message, from = header.from)
        }
        Fact::Exited(node) => phrase!("solution-exits", node = node),
        cause => phrase!("solution-requests", node = cause.node()),
    };
    vec![cause, phrase!("solution-clock", before = before, after = after)]
}

/// A clock matters to the order of entry only until its node's last request.
fn clock_change_before_request(history: &History) -> Vec<Phrase> {
    let (node, now) = (history.latest_event().and_then(Event::node), history.now().event);
    let mut requests = history.record().entries.by_request().iter();
    let will_request = requests.any(|entry| Some(entry.node) == node && entry.requested.event > now);
    let has_clocks = history.present().plan().algorithm.reads(Setting::Clocks);
    if has_clocks && will_request { clock_change(history) } else { Vec::new() }
}

pub(super) fn conclude(kind: QuestionKind, sheet: &Sheet, history: &History) -> Vec<Phrase> {
    let (world, measures) = (history.present().world(), &history.present().auditor().measures);
    match kind {
        QuestionKind::Messages => {
            let kinds = measures.by_kind().filter(|&(kind, count)| kind.is_counted() && count > 0);
            let kinds = kinds.map(|(kind, count)| {
                phrase!("solution-kind", count = count, kind = world.setup().algorithm.name_of(kind))
            });
            vec![phrase!("solution-total", kinds = Value::list(kinds), total = measures.messages())]
        }
        QuestionKind::ClientDelay | QuestionKind::SyncDelay => {
            let mean =
                if kind == QuestionKind::ClientDelay { &measures.client } else { &measures.sync }.mean();
            let mut phrases = delays(kind, history);
            phrases.extend((phrases.len() > 1).then(|| phrase!("solution-mean", mean = figure(mean))));
            phrases
        }
        QuestionKind::VotingSets => {
            let findings = world.setup().voting_sets.iter().flat_map(|sets| survey_findings(sets.survey()));
            findings.map(|(finding, _)| finding).collect()
        }
        QuestionKind::Deadlock => {
            let mut phrases = Vec::new();
            for row in &sheet.rows {
                if let Subject::Node(node) = row.subject {
                    phrases.push(phrase!("solution-waits", node = node));
                    phrases.extend(reasons_for_waiting(world, node).concat());
                }
            }
            phrases.push(match waiting_cycle(world) {
                Some(cycle) => phrase!("solution-cycle", cycle = Value::Path(cycle)),
                None => phrase!("solution-no-cycle"),
            });
            phrases
        }
        _ => Vec::new(),
    }
}

/// Each delay that goes into the mean.
fn delays(kind: QuestionKind, history: &History) -> Vec<Phrase> {
    let (entries, mut phrases) = (&history.record().entries, Vec::new());
    for entry in entries.by_entry().into_iter().take(MOST_STEPS) {
        let Some(entered) = entry.entered else { continue };
        let exits = entries.by_request().iter().filter_map(|other| Some((other.exited?, other.node)));
        let latest_exit = exits.filter(|&(exit, _)| exit < entered).max();
        let (node, until) = (entry.node, entered.time);
        if kind == QuestionKind::ClientDelay {
            let from = entry.requested.time;
            phrases.push(phrase!(
                "solution-client-delay",
                node = node,
                from = from,
                until = until,
                delay = until - from
            ));
        } else if let Some((exit, leaver)) = latest_exit.filter(|&(exit, _)| entry.requested < exit) {
            let from = exit.time;
            phrases.push(phrase!(
                "solution-sync-delay",
                leaver = leaver,
                entrant = node,
                from = from,
                until = until,
                delay = until - from
            ));
        }
    }
    phrases
}
