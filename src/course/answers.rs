//! Questions that the engine answers.

use crate::algorithms::Listing;
use crate::compare::{Costs, Ending};
use crate::exam::{Sheet, TieOrder, can_ask, tie_order};
use crate::phrase;
use crate::protocol::{Phrase, Value};
use crate::scenario::{Aim, Outcome, Question, QuestionKind, Refusal, Scenario};
use crate::simulate::History;

pub fn outcome(scenario: &Scenario) -> Option<Outcome> {
    scenario.run(History::MAX_EVENTS, 0, &mut |_| {}).ok().filter(|outcome| outcome.limit.is_none())
}

/// As a student would type it. `None` if the run never ends, or has no such figure.
pub fn answer_to(question: Question, scenario: &Scenario) -> Option<String> {
    Some(Sheet::of(question, scenario)?.right_answer(&scenario.all_names()))
}

/// Otherwise, why the question has no answer.
pub fn sheet_of(question: Question, scenario: &Scenario) -> Result<Sheet, Phrase> {
    if !can_ask(question.kind, &scenario.algorithm) {
        return Err(phrase!("question-not-for-algorithm"));
    } else if scenario.timing.requests.is_empty() && question.kind != QuestionKind::VotingSets {
        return Err(phrase!("question-without-requests"));
    }
    Sheet::of(question, scenario).ok_or_else(|| match question.kind {
        QuestionKind::Deadlock => phrase!("question-not-at-rest"),
        kind if kind.is_table() => phrase!("question-has-no-table"),
        _ => phrase!("goal-has-no-answer"),
    })
}

pub fn ties_of(question: Question, scenario: &Scenario) -> TieOrder {
    const EFFORT: usize = 3000;
    Sheet::of(question, scenario)
        .map_or(TieOrder::Unknown, |sheet| tie_order(question, scenario, &sheet, EFFORT))
}

/// The answer that a challenge's question is graded by. It rests on the timed requests, and on nobody's steps.
pub fn graded_answer(challenge: &Scenario) -> Result<Phrase, Phrase> {
    let blank = challenge.blank();
    let answer: Option<Value> = match challenge.aim() {
        Some(Aim::Ask(question)) => {
            blank.run(History::MAX_EVENTS, 0, &mut |_| {}).map_err(Refusal::reason)?;
            let sheet = sheet_of(*question, &blank)?;
            let mut cells = Vec::new();
            for blank in sheet.blanks() {
                cells.extend([blank.in_words(&blank.right), "|".into()]);
            }
            cells.pop();
            Some(Value::Words(cells))
        }
        Some(Aim::Cheapest(_)) if blank.timing.requests.is_empty() => {
            return Err(phrase!("question-without-requests"));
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
