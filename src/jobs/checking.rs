//! A check of a scenario, and its verdicts in words.

use crate::audit::{Property, Verdict};
use crate::explore::{self, Bounds, Budget, Finding, Inquiry, MAX_CHECKED_NODES, Shortage};
use crate::phrase;
use crate::protocol::{About, Needs, Order, Phrase};
use crate::scenario::{Problem, Scenario, Source, write_step};
use crate::simulate::{Action, History, Simulator};
use crate::text::grouped;
use serde::{Deserialize, Serialize};

/// Called often during a job, with a way to get the result so far. Returns the seconds since the job began.
pub type Onlooker<'a, T> = &'a mut dyn FnMut(&dyn Fn() -> T) -> f64;

/// How one property stands in a check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub property: Property,
    pub verdict: Verdict,
    /// Why an unknown verdict is final. Without one the search is still going on.
    pub shortage: Option<Shortage>,
    /// The counterexample from the very start: the scenario's own steps, then those that were found.
    pub steps: Vec<String>,
    pub found_steps: usize,
    pub is_shortest: bool,
    pub states: usize,
    pub depth: usize,
    pub random_runs: usize,
    pub is_exhausted: bool,
}

impl Standing {
    fn of(inquiry: &Inquiry, scenario: &Scenario) -> Self {
        let Inquiry { property, states, depth, random_runs, is_exhausted, ref finding } = *inquiry;
        let (mut steps, mut found_steps, mut is_shortest) = (Vec::new(), 0, false);
        if let Finding::Violated { steps: found, is_shortest: shortest } = finding {
            let names = scenario.all_names();
            steps = scenario.steps.iter().chain(found).map(|step| write_step(step, &names)).collect();
            (found_steps, is_shortest) =
                (found.iter().filter(|&step| *step != Action::Loop).count(), *shortest);
        }
        let shortage = if let Finding::Unknown(shortage) = *finding { Some(shortage) } else { None };
        Self {
            property,
            verdict: finding.verdict(),
            shortage,
            steps,
            found_steps,
            is_shortest,
            states,
            depth,
            random_runs,
            is_exhausted,
        }
    }

    /// A violation of something that the algorithm promises.
    pub fn is_fault(&self, algorithm: &About) -> bool {
        self.verdict == Verdict::Violated && self.property.is_promised_by(algorithm)
    }

    /// `is_over` says that the check has ended, or was cancelled.
    pub fn explain(&self, scenario: &Scenario, is_over: bool) -> Vec<Phrase> {
        let Self { states, depth, random_runs: runs, found_steps: count, .. } = *self;
        let extent = phrase!("check-extent", states = grouped(states as u64), depth = depth);
        let hunt = (runs > 0).then(|| phrase!("check-hunted", runs = grouped(runs as u64)));
        match (self.verdict, self.shortage) {
            (Verdict::Holds, _) => {
                let caveat =
                    (!self.property.is_promised_by(scenario.algorithm)).then(|| phrase!("check-only-here"));
                [phrase!("check-holds", states = grouped(states as u64))].into_iter().chain(caveat).collect()
            }
            (Verdict::Violated, _) => {
                let key = if count == 0 {
                    "check-already"
                } else if self.is_shortest {
                    "check-shortest"
                } else {
                    "check-found"
                };
                let excuse = (!self.property.is_promised_by(scenario.algorithm))
                    .then(|| phrase!("check-not-promised"));
                [phrase!(key, count = count)].into_iter().chain(excuse).collect()
            }
            (Verdict::Unknown, Some(Shortage::Time)) => {
                [phrase!("check-no-time"), extent].into_iter().chain(hunt).collect()
            }
            (Verdict::Unknown, Some(Shortage::Memory)) => {
                [phrase!("check-no-memory"), extent].into_iter().chain(hunt).collect()
            }
            (Verdict::Unknown, None) => {
                is_over.then(|| phrase!("check-cancelled")).into_iter().chain([extent]).collect()
            }
        }
    }
}

/// What a verdict is limited to.
pub fn describe_bounds(scenario: &Scenario) -> Vec<Phrase> {
    let Bounds { rounds, drops, duplicates, crashes, app_messages, timeouts, ref requesters } =
        scenario.bounds;
    let setup = scenario.plan().setup;
    let askers: Vec<_> = setup
        .askers()
        .filter(|node| requesters.as_ref().is_none_or(|chosen| chosen.contains(node)))
        .collect();
    let [rounds, drops, duplicates, crashes, app, timeouts] =
        [rounds, drops, duplicates, crashes, app_messages, timeouts].map(u32::from);
    let faults = match drops + duplicates + crashes + app {
        0 => phrase!("bounds-no-faults"),
        _ => phrase!("bounds-faults", drops = drops, duplicates = duplicates, crashes = crashes, app = app),
    };
    let mut phrases = vec![
        phrase!("bounds-requests", nodes = setup.clients, askers = askers, rounds = rounds),
        phrase!(if scenario.order == Order::Fifo { "bounds-fifo" } else { "bounds-any" }),
        faults,
    ];
    phrases.extend(scenario.uses_timers().then(|| phrase!("bounds-timeouts", timeouts = timeouts)));
    phrases.extend((!scenario.steps.is_empty()).then(|| phrase!("bounds-after-steps")));
    phrases
}

/// The default time limit. No time would exhaust a lock service, so its check is a quick hunt.
pub fn usual_seconds(scenario: &Scenario) -> u32 {
    if scenario.algorithm.needs(Needs::Lease) { 1 } else { 30 }
}

/// Checks from where the scenario's steps end.
pub fn check(
    source: &Source,
    properties: &[Property],
    budget: Budget,
    onlooker: Onlooker<Vec<Standing>>,
) -> Result<Vec<Standing>, Problem> {
    let scenario = &source.scenario;
    if scenario.all_names().count() > MAX_CHECKED_NODES {
        return Err(phrase!("too-large-to-check", limit = MAX_CHECKED_NODES).into());
    }
    let mut start = Simulator::new(&scenario.plan(), 2 * History::MAX_EVENTS);
    for (index, step) in scenario.steps.iter().enumerate() {
        start.play(step, &mut |_| {}).map_err(|reason| source.refusal(index, reason))?;
        if start.now().event > History::MAX_EVENTS {
            return Err(source.refusal(index, crate::simulate::Limit::Events(History::MAX_EVENTS).explain()));
        }
    }
    let standings =
        |inquiries: &[Inquiry]| inquiries.iter().map(|inquiry| Standing::of(inquiry, scenario)).collect();
    Ok(standings(&explore::check(&start, &scenario.bounds, properties, budget, &mut |inquiries| {
        onlooker(&|| standings(inquiries))
    })))
}
