//! Questions that the engine answers.

use crate::algorithms::Listing;
use crate::compare::{Costs, Ending};
use crate::phrase;
use crate::protocol::{Phrase, Value};
use crate::scenario::{Aim, Outcome, Question, Refusal, Scenario};
use crate::simulate::History;
use crate::text::figure;

pub fn outcome(scenario: &Scenario) -> Option<Outcome> {
    scenario.run(History::MAX_EVENTS, 0, &mut |_| {}).ok().filter(|outcome| outcome.limit.is_none())
}

/// `None` if the run never ends, or has no such figure.
pub fn answer_to(question: Question, scenario: &Scenario) -> Option<String> {
    let outcome = outcome(scenario)?;
    let auditor = outcome.simulator.auditor();
    let entrants = || outcome.entries.by_entry().into_iter().filter(|entry| entry.entered.is_some());
    match question {
        Question::Messages => Some(auditor.measures.messages().to_string()),
        Question::Balance => Some(auditor.account.balance.to_string()),
        Question::ClientDelay => auditor.measures.client.mean().map(|mean| figure(Some(mean))),
        Question::SyncDelay => auditor.measures.sync.mean().map(|mean| figure(Some(mean))),
        Question::Order => {
            Some(entrants().map(|entry| scenario.names.of(entry.node)).collect::<Vec<_>>().join(", "))
                .filter(|it| !it.is_empty())
        }
    }
}

/// The answer that a challenge's question is graded by. It rests on the timed requests, and on nobody's steps.
pub fn graded_answer(challenge: &Scenario) -> Result<Phrase, Phrase> {
    let blank = challenge.blank();
    if blank.timing.requests.is_empty() {
        return Err(phrase!("question-without-requests"));
    }
    let answer: Option<Value> = match challenge.aim() {
        Some(Aim::Ask(question)) => {
            blank.run(History::MAX_EVENTS, 0, &mut |_| {}).map_err(Refusal::reason)?;
            answer_to(*question, &blank).map(Value::from)
        }
        Some(Aim::Cheapest(choices)) => {
            Some(Value::list(cheapest(choices, &blank).iter().map(|it| it.title.clone())))
                .filter(|it| !it.is_empty())
        }
        _ => None,
    };
    answer
        .map(|answer| phrase!("graded-answer", answer = answer))
        .ok_or_else(|| phrase!("goal-has-no-answer"))
}

/// Those that serve every request in the fewest messages. There can be a tie.
pub fn cheapest(choices: &[&'static Listing], scenario: &Scenario) -> Vec<&'static Listing> {
    let cost = |&algorithm: &&'static Listing| {
        // Not every algorithm can start with a node inside.
        let mut scenario = Scenario { inside: None, ..scenario.clone() };
        scenario.switch_algorithm(algorithm);
        let costs = Costs::measure(&scenario, History::MAX_EVENTS, &mut || 0.0);
        (costs.ending == Ending::Served).then(|| (algorithm, costs.messages.total()))
    };
    let costs: Vec<_> = choices.iter().filter_map(cost).collect();
    let least = costs.iter().map(|&(_, messages)| messages).min();
    costs
        .into_iter()
        .filter(|&(_, messages)| Some(messages) == least)
        .map(|(algorithm, _)| algorithm)
        .collect()
}
