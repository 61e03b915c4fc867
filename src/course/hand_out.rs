//! A challenge as students get it, and what would make it unfit for them.

use super::answers::{answer_to, cheapest, graded_answer, outcome, ties_of};
use super::judge::{Referee, judge_sets};
use crate::exam::TieOrder;
use crate::phrase;
use crate::protocol::{Phrase, Setting, Value};
use crate::scenario::{Aim, Goal, Guarantee, Question, Refusal, Scenario, SetChoice};
use crate::simulate::{History, Hold};
use crate::topology::{NodeId, SetFamily};

/// How many other draws of the latencies must give the same answer.
const OTHER_SEEDS: u64 = 8;

/// Without its author's steps and answer, or voting sets that solve it.
pub fn for_students(challenge: &Scenario) -> Scenario {
    let mut blank = challenge.blank();
    if let Some(&Aim::SetSize(most)) = challenge.aim()
        && judge_sets(challenge, most).is_solved
    {
        let alone = NodeId::all(challenge.names.count()).map(|node| (node, [node].into()));
        blank.voting_sets = Some(SetChoice::Listed(alone.collect()));
    }
    blank
}

/// Why it is solved already, has no answer, or has more than one. Whether steps can reach a goal takes a
/// search: see [`par`](super::par).
pub fn flaw(challenge: &Scenario) -> Option<Phrase> {
    let (goal, blank) = (challenge.goal.as_ref()?, challenge.blank());
    match &goal.aim {
        Aim::Program(_) => None,
        Aim::SetSize(most) => flaw_of_sets(challenge, *most),
        Aim::Ask(question) => graded_answer(&blank).err().or_else(|| flaw_of_question(*question, &blank)),
        Aim::Cheapest(choices) => graded_answer(&blank).err().or_else(|| {
            let winners = cheapest(choices, &blank);
            if winners.len() > 1 {
                return Some(phrase!(
                    "flaw-tie",
                    algorithms = Value::list(winners.iter().map(|it| it.title.clone()))
                ));
            }
            other_draws(&blank).any(|it| cheapest(choices, &it) != winners).then(|| phrase!("flaw-random"))
        }),
        Aim::Break(Guarantee::Fence) if !blank.plan().setup.fencing => Some(phrase!("flaw-no-fencing")),
        Aim::Break(_) | Aim::Order(_) | Aim::Messages { .. } => flaw_of_play(goal, &blank),
    }
}

fn flaw_of_sets(challenge: &Scenario, most: u32) -> Option<Phrase> {
    if !challenge.algorithm.reads(Setting::VotingSets) {
        return Some(phrase!("flaw-no-sets"));
    }
    let families = SetFamily::ALL.into_iter().filter(|family| family.allows(challenge.names.count()));
    let mut known =
        families.map(|family| Some(SetChoice::Family(family))).chain([challenge.voting_sets.clone()]);
    let can_be_solved =
        known.any(|voting_sets| judge_sets(&Scenario { voting_sets, ..challenge.clone() }, most).is_solved);
    (!can_be_solved).then(|| phrase!("flaw-sets-too-small", size = most, nodes = challenge.names.count()))
}

fn flaw_of_question(question: Question, blank: &Scenario) -> Option<Phrase> {
    let timing = &blank.timing;
    if !question.kind.rests_on_timing() {
        return None;
    } else if timing.requests.iter().any(|request| request.hold.unwrap_or(timing.hold) == Hold::Manual) {
        return Some(phrase!("flaw-never-exits"));
    }
    if outcome(blank).is_none_or(|outcome| outcome.simulator.auditor().measures.entries == 0) {
        return Some(phrase!("flaw-nobody-enters"));
    }
    let answer = answer_to(question, blank);
    if other_draws(blank).any(|it| answer_to(question, &it) != answer) {
        return Some(phrase!("flaw-random"));
    }
    // A question with one answer states how its ties fall.
    (question.kind.is_table() && ties_of(question, blank) == TieOrder::Matters).then(|| phrase!("flaw-ties"))
}

/// A student cannot work out the draws, so no answer may depend on them.
fn other_draws(blank: &Scenario) -> impl Iterator<Item = Scenario> {
    (1..=OTHER_SEEDS).map(|offset| {
        let mut other = blank.clone();
        other.timing.seed += offset;
        other
    })
}

fn flaw_of_play(goal: &Goal, blank: &Scenario) -> Option<Phrase> {
    let mut referee = Referee::default();
    let outcome = blank.run(History::MAX_EVENTS, 0, &mut |simulator| referee.see(goal, simulator));
    if referee.is_reached && goal.max_steps.is_none_or(|most| referee.steps <= most) {
        return Some(phrase!("flaw-solves-itself"));
    }
    outcome.err().map(Refusal::reason)
}
