//! How a program stands in each case of a programming challenge.

use crate::audit::Property;
use crate::phrase;
use crate::protocol::{Order, Phrase, Value};
use crate::scenario::{Case, Demand, Problem, Scenario, read_step};
use crate::simulate::by_hand;
use crate::text::figure;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseResult {
    /// `None` is a pass.
    pub shortfall: Option<Shortfall>,
    /// The run that shows the shortfall, if one does.
    pub steps: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shortfall {
    DoesNotCompile,
    /// A handler failed, at this line.
    Failed(Option<u32>),
    Violated(Property),
    /// The search passed its limit on states, or needed more timeouts than the case allows.
    Undecided,
    /// The run ended, or was cut off, with a request not served.
    Unserved,
    /// The case's own steps name a message or a timer that this program does not have.
    StepsRefused,
    Messages(f64),
    Holders(u32),
}

impl CaseResult {
    pub fn without_run(shortfall: Option<Shortfall>) -> Self {
        Self { shortfall, steps: None }
    }

    pub fn passes(&self) -> bool {
        self.shortfall.is_none()
    }

    pub fn explain(&self) -> Phrase {
        match self.shortfall {
            None => phrase!("case-passes"),
            Some(Shortfall::DoesNotCompile) => phrase!("case-does-not-compile"),
            Some(Shortfall::Failed(Some(line))) => phrase!("case-failed-at", line = line),
            Some(Shortfall::Failed(None)) => phrase!("case-failed"),
            Some(Shortfall::Violated(property)) => phrase!("case-violated", property = property.name()),
            Some(Shortfall::Undecided) => phrase!("case-undecided"),
            Some(Shortfall::Unserved) => phrase!("case-unserved"),
            Some(Shortfall::StepsRefused) => phrase!("case-steps-refused"),
            Some(Shortfall::Messages(messages)) => {
                phrase!("case-messages", messages = figure(Some(messages)))
            }
            Some(Shortfall::Holders(count)) => phrase!("case-holders", count = count),
        }
    }

    /// `attempt` in the system of `case`, with the steps that show the shortfall.
    pub fn run(&self, case: &Case, attempt: &Scenario) -> Option<Scenario> {
        let system = case.system_for(attempt);
        let (names, lines) = (system.all_names(), self.steps.as_ref()?);
        let steps = lines.iter().filter_map(|line| read_step(line, &names, &system.algorithm).ok()?);
        Some(Scenario { steps: steps.collect(), ..system })
    }
}

pub fn tally(results: &[CaseResult]) -> Phrase {
    phrase!("cases-tally", passed = results.iter().filter(|it| it.passes()).count(), count = results.len())
}

/// The tally, and then why the program does not compile, or each case that it fails.
pub fn explain_results(attempt: &Scenario, results: &[CaseResult]) -> Vec<Phrase> {
    let mut phrases = vec![tally(results)];
    if let Some(Problem { line, what }) = attempt.compile_error() {
        phrases.push(phrase!("at-line", line = line, what = what));
    } else {
        for (result, number) in results.iter().zip(1_u32..).filter(|(result, _)| !result.passes()) {
            phrases.push(phrase!("case-numbered", number = number, what = result.explain()));
        }
    }
    phrases
}

/// A case in words: its system, and then what it demands.
pub fn describe_case(Case { system, demand }: &Case) -> Vec<Phrase> {
    let mut phrases = vec![phrase!("case-nodes", count = system.names.count())];
    phrases.extend((system.capacity > 1).then(|| phrase!("case-capacity", capacity = system.capacity)));
    phrases.extend((system.order == Order::Any).then(|| phrase!("bounds-any")));
    let steps = by_hand(&system.steps).map(|step| crate::scenario::write_step(step, &system.names));
    phrases.extend(
        Some(Value::list(steps)).filter(|it| !it.is_empty()).map(|it| phrase!("case-steps", steps = it)),
    );
    match demand {
        Demand::Properties { properties, .. } => {
            let bounds = &system.bounds;
            let askers = bounds.requesters.clone().map_or(phrase!("case-everyone").into(), Value::from);
            phrases.push(phrase!("case-rounds", askers = askers, rounds = bounds.rounds_in_words()));
            phrases.extend(bounds.faults_in_words());
            phrases.extend(
                (bounds.restarts > 0).then(|| phrase!("bounds-restarts", count = u32::from(bounds.restarts))),
            );
            let properties = Value::list(properties.iter().map(|it| phrase!(it.name())));
            phrases.push(phrase!("case-properties", properties = properties));
        }
        Demand::Run { max_messages, min_holders } => {
            phrases.push(phrase!("case-run", count = system.request_count()));
            phrases.extend(max_messages.map(|most| phrase!("case-budget", most = most)));
            phrases.extend(min_holders.map(|least| phrase!("case-sharing", least = least)));
        }
    }
    phrases
}
