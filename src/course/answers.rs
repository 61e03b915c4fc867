//! Questions that the engine answers.

use crate::algorithms::Listing;
use crate::compare::{Costs, Ending};
use crate::scenario::{Outcome, Question, Scenario};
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

/// Those that serve every request in the fewest messages. There can be a tie.
pub fn cheapest(choices: &[&'static Listing], scenario: &Scenario) -> Vec<&'static Listing> {
    let cost = |&algorithm: &&'static Listing| {
        let mut scenario = scenario.clone();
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
