//! The shortest solution of a challenge, whose length is its par.

use super::{Referee, judge};
use crate::audit::Property;
use crate::explore::{self, Bounds, Budget, Finding};
use crate::scenario::{Aim, Goal, Ruin, Scenario};
use crate::simulate::{Action, History, Pick, Simulator};
use crate::time::Time;
use crate::topology::NodeId;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

const MOST_TRIED: usize = 40_000;

/// `None` if there is none within the scenario's `[check]` bounds, or none was found in time.
pub fn shortest_solution(
    challenge: &Scenario,
    budget: Budget,
    clock: &mut dyn FnMut() -> f64,
) -> Option<Vec<Action>> {
    let goal = challenge.goal.as_ref().filter(|goal| goal.aim.is_played())?;
    let start = Simulator::new(&challenge.plan(), History::MAX_EVENTS);
    match goal.aim {
        Aim::Break(Ruin::Property(property)) if goal.actions.contains(&"deliver") => {
            let rationed = |verb: &str, count: u8| if goal.actions.contains(&verb) { count } else { 0 };
            let Bounds { drops, duplicates, crashes, app_messages, timeouts, .. } = challenge.bounds;
            let bounds = Bounds {
                drops: rationed("drop", drops.max(1)),
                duplicates: rationed("duplicate", duplicates.max(1)),
                crashes: rationed("crash", crashes.max(1)),
                app_messages: rationed("tell", app_messages.max(1)),
                timeouts: rationed("timeout", timeouts),
                ..challenge.bounds.clone()
            };
            checked(&start, &bounds, property, budget, clock).filter(|steps| {
                judge(challenge, &Scenario { steps: steps.clone(), ..challenge.clone() }).is_solved
            })
        }
        _ => tried(goal, start, challenge.timing.lease(), &mut || clock() < budget.seconds),
    }
}

fn checked(
    start: &Simulator,
    bounds: &Bounds,
    property: Property,
    budget: Budget,
    clock: &mut dyn FnMut() -> f64,
) -> Option<Vec<Action>> {
    match explore::check(start, bounds, &[property], budget, &mut |_| clock()).pop()?.finding {
        Finding::Violated { steps, is_shortest: true } => Some(steps),
        _ => None,
    }
}

/// Counts, orders and balances are no part of the checker's states, so these goals are searched for
/// breadth first on the simulator itself.
fn tried(
    goal: &Goal,
    start: Simulator,
    lease: Time,
    has_time: &mut dyn FnMut() -> bool,
) -> Option<Vec<Action>> {
    // A student who cannot deliver by hand chooses how long to let the clock run after each step.
    let waits = if goal.actions.contains(&"deliver") {
        vec![None]
    } else {
        [lease.0 / 4, 2 * lease.0].map(|it| Some(Action::Wait(Time(it)))).into()
    };
    let (mut seen, mut queue) =
        (FxHashSet::default(), VecDeque::from([(start, Referee::default(), Vec::new())]));
    while let Some((simulator, referee, steps)) =
        queue.pop_front().filter(|_| seen.len() < MOST_TRIED && has_time())
    {
        for (action, wait) in options(goal, &simulator)
            .into_iter()
            .flat_map(|action| waits.iter().map(move |wait| (action.clone(), wait)))
        {
            let (mut simulator, mut referee, mut steps) = (simulator.clone(), referee.clone(), steps.clone());
            for action in [action].into_iter().chain(wait.clone()) {
                simulator.play(&action, &mut |simulator| referee.see(goal, simulator)).ok()?;
                steps.push(action);
            }
            if referee.is_reached {
                return Some(steps);
            } else if can_still_succeed(goal, &simulator, &referee)
                && seen.insert(summary(&simulator, &referee))
            {
                queue.push_back((simulator, referee, steps));
            }
        }
    }
    None
}

fn options(goal: &Goal, simulator: &Simulator) -> Vec<Action> {
    let world = simulator.world();
    let of_nodes = NodeId::all(world.setup().nodes).flat_map(|node| {
        [
            Action::Enter,
            Action::Exit,
            Action::Trespass,
            Action::Pause,
            Action::Resume,
            Action::Crash,
            Action::Restart,
        ]
        .map(|action| action(node))
        .into_iter()
        .chain([Action::Timeout(node, None)])
    });
    let picks = world.parcels().into_iter().map(|parcel| Pick::of(parcel, world));
    let of_messages =
        picks.flat_map(|pick| [Action::Deliver, Action::Drop, Action::Duplicate].map(|action| action(pick)));
    of_nodes
        .chain(of_messages)
        .filter(|action| goal.allows(action) && simulator.permits(action).is_ok())
        .collect()
}

fn can_still_succeed(goal: &Goal, simulator: &Simulator, referee: &Referee) -> bool {
    let auditor = simulator.auditor();
    let is_on_course = match &goal.aim {
        Aim::Order(nodes) => nodes.starts_with(&referee.entrants),
        Aim::Messages { count, entries } => {
            auditor.measures.messages() <= u64::from(*count)
                && referee.entrants.len() as u32 + auditor.waiting.len() <= *entries
        }
        _ => true,
    };
    is_on_course && goal.max_steps.is_none_or(|most| referee.steps < most)
}

/// What tells two positions apart.
fn summary(simulator: &Simulator, referee: &Referee) -> String {
    let (world, auditor) = (simulator.world(), simulator.auditor());
    let nodes: Vec<_> =
        NodeId::all(world.setup().nodes).map(|node| (world.variables(node), world.health(node))).collect();
    let mut parcels: Vec<_> =
        world.parcels().into_iter().map(|it| (it.from, it.to, it.kind, it.stamp)).collect();
    parcels.sort_by_key(|&(from, to, ..)| (from, to));
    let inside: Vec<_> = auditor.inside.iter().map(|node| auditor.account.read_by(node)).collect();
    format!(
        "{:?}",
        (
            nodes,
            parcels,
            &referee.entrants,
            auditor.measures.messages(),
            auditor.account.balance,
            inside,
            simulator.now().time
        )
    )
}
