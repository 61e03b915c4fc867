//! The shortest solution of a challenge, whose length is its par.

use super::{NoSolution, Par, judge, timed_trial};
use crate::explore::{self, Bounds, Budget, Finding, MAX_CHECKED_NODES, Target};
use crate::scenario::{Aim, Goal, Guarantee, Scenario};
use crate::simulate::{Action, History, Simulator, Verb};
use crate::topology::NodeId;

/// The checker tries all that these steps can do.
const CHECKED_VERBS: [Verb; 10] = [
    Verb::Enter,
    Verb::Exit,
    Verb::Deliver,
    Verb::Delay,
    Verb::Drop,
    Verb::Duplicate,
    Verb::Crash,
    Verb::Restart,
    Verb::Tell,
    Verb::Timeout,
];

pub struct Solution {
    pub steps: Vec<Action>,
    is_shortest: bool,
}

type Clock<'a> = &'a mut dyn FnMut() -> f64;

pub fn par(challenge: &Scenario, budget: Budget, clock: Clock) -> Result<Par, NoSolution> {
    let Solution { steps, is_shortest } = solve(challenge, budget, clock)?;
    let steps = judge(challenge, &Scenario { steps, ..challenge.clone() }).steps.ok_or(NoSolution::GaveUp)?;
    Ok(Par { steps, is_shortest })
}

/// `clock` returns the seconds so far.
pub fn solve(challenge: &Scenario, budget: Budget, clock: Clock) -> Result<Solution, NoSolution> {
    let goal = challenge.goal.as_ref().filter(|goal| goal.aim.is_played()).ok_or(NoSolution::GaveUp)?;
    let start = Simulator::new(&challenge.plan(), History::MAX_EVENTS);
    let solves = |steps: &[Action]| {
        judge(challenge, &Scenario { steps: steps.to_vec(), ..challenge.clone() }).is_solved
    };
    // A service has too many states to exhaust, and only a student who delivers by hand could follow the checker.
    let is_worth_checking = goal.actions.contains(&Verb::Deliver) || !challenge.algorithm.has_leases();
    if is_worth_checking && challenge.all_names().count() <= MAX_CHECKED_NODES {
        let is_all_tried = goal.actions.iter().all(|verb| CHECKED_VERBS.contains(verb));
        let bounds = bounds_for(challenge, goal);
        match checked(&goal.aim, &start, bounds, Budget { seconds: 0.75 * budget.seconds, ..budget }, clock) {
            Ok(Solution { steps, is_shortest }) if solves(&steps) => {
                return Ok(Solution { steps, is_shortest: is_shortest && is_all_tried });
            }
            Ok(found) if is_all_tried && found.is_shortest && is_too_long(goal, &found.steps) => {
                return Err(NoSolution::WithinBounds);
            }
            Err(NoSolution::WithinBounds) if is_all_tried => return Err(NoSolution::WithinBounds),
            _ => {}
        }
    }
    match timed_trial::solution(goal, &start, &mut || clock() < budget.seconds) {
        Some(steps) if solves(&steps) => Ok(Solution { steps, is_shortest: false }),
        _ => Err(NoSolution::GaveUp),
    }
}

/// Where the student delivers by hand, every move of the checker costs a step.
fn is_too_long(goal: &Goal, steps: &[Action]) -> bool {
    let length = steps.iter().filter(|step| !step.is_remark()).count();
    goal.actions.contains(&Verb::Deliver) && goal.max_steps.is_some_and(|most| length > most as usize)
}

fn checked(
    aim: &Aim,
    start: &Simulator,
    bounds: Bounds,
    budget: Budget,
    clock: Clock,
) -> Result<Solution, NoSolution> {
    let mut reach = |target: Target, bounds: &Bounds, budget: Budget| match explore::reach(
        start, bounds, target, budget, clock,
    ) {
        Ok(Some(steps)) => Ok(Solution { steps, is_shortest: true }),
        Ok(None) => Err(NoSolution::WithinBounds),
        Err(_) => Err(NoSolution::GaveUp),
    };
    match *aim {
        Aim::Break(Guarantee::Property(property)) => {
            match explore::check(start, &bounds, &[property], budget, &mut |_| clock()).remove(0).finding {
                Finding::Violated { steps, is_shortest } => Ok(Solution { steps, is_shortest }),
                Finding::Holds => Err(NoSolution::WithinBounds),
                Finding::Open | Finding::Failed { .. } | Finding::Unknown(_) => Err(NoSolution::GaveUp),
            }
        }
        Aim::Break(Guarantee::Account) => reach(Target::LostUpdate, &bounds, budget),
        Aim::Messages { count, entries } => reach(Target::Cost { messages: count, entries }, &bounds, budget),
        Aim::Order(ref nodes) => {
            // Other nodes' requests multiply the states, and hardly ever help. They get only a brief try.
            let brief = Budget { bytes: budget.bytes / 10, ..budget };
            match reach(Target::Order(nodes.clone()), &bounds, brief) {
                Err(NoSolution::GaveUp) => {
                    let only_named = Bounds { requesters: Some(nodes.clone()), ..bounds };
                    let found = reach(Target::Order(nodes.clone()), &only_named, budget)
                        .or(Err(NoSolution::GaveUp))?;
                    let is_shortest = start.world().setup().askers().all(|node| nodes.contains(&node));
                    Ok(Solution { is_shortest, ..found })
                }
                settled => settled,
            }
        }
        _ => Err(NoSolution::GaveUp),
    }
}

/// The challenge's bounds, with only the faults that it allows, and with rounds enough for its aim.
fn bounds_for(challenge: &Scenario, goal: &Goal) -> Bounds {
    let allowed = |verb: Verb, count: u8| if goal.actions.contains(&verb) { count.max(1) } else { 0 };
    let Bounds { rounds, drops, duplicates, crashes, restarts, app_messages, .. } = challenge.bounds;
    let turns = match &goal.aim {
        Aim::Order(nodes) => {
            let turns_of = |node: NodeId| nodes.iter().filter(|&&it| it == node).count();
            NodeId::all(challenge.names.count()).map(turns_of).max().unwrap_or(0)
        }
        Aim::Messages { entries, .. } => *entries as usize,
        _ => 0,
    };
    Bounds {
        rounds: rounds.max(turns.min(Bounds::MOST.into()) as u8),
        drops: allowed(Verb::Drop, drops),
        duplicates: allowed(Verb::Duplicate, duplicates),
        crashes: allowed(Verb::Crash, crashes),
        restarts: allowed(Verb::Restart, restarts),
        app_messages: allowed(Verb::Tell, app_messages),
        ..challenge.bounds.clone()
    }
}
