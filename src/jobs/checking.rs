//! A check of a scenario.

use super::PropertyResult;
use super::start::play_steps;
use crate::audit::Property;
use crate::explore::{self, Budget, Finding, PropertyCheck};
use crate::scenario::{Scenario, write_step};
use crate::simulate::Simulator;

/// Called often during a job, with a way to get the result so far. Returns the seconds since the job began.
pub type OnProgress<'a, T> = &'a mut dyn FnMut(&dyn Fn() -> T) -> f64;

/// Checks from `start`, which is the scenario's [`starting_point`](super::starting_point).
pub fn check(
    scenario: &Scenario,
    start: &Simulator,
    properties: &[Property],
    budget: Budget,
    on_progress: OnProgress<Vec<PropertyResult>>,
) -> Vec<PropertyResult> {
    let results =
        |checks: &[PropertyCheck]| checks.iter().map(|check| PropertyResult::of(check, scenario)).collect();
    results(&explore::check(start, &scenario.bounds, properties, budget, &mut |checks| {
        on_progress(&|| results(checks))
    }))
}

impl PropertyResult {
    fn of(check: &PropertyCheck, scenario: &Scenario) -> Self {
        let PropertyCheck { property, states, depth, random_runs, is_exhausted, ref finding, .. } = *check;
        let mut result = Self {
            property,
            verdict: finding.verdict(),
            cutoff: None,
            steps: Vec::new(),
            found_steps: 0,
            is_shortest: false,
            needs_no_mistake: false,
            has_failed: matches!(finding, Finding::Failed { .. }),
            states,
            depth,
            random_runs,
            is_exhausted,
            overtaking: check.overtaking,
        };
        if let Finding::Violated { steps: found, .. } | Finding::Failed { steps: found } = finding {
            let names = scenario.all_names();
            result.steps = scenario.steps.iter().chain(found).map(|step| write_step(step, &names)).collect();
            result.found_steps = found.iter().filter(|step| !step.is_remark()).count();
        }
        match finding {
            Finding::Violated { steps: found, is_shortest } => {
                let steps = [scenario.steps.as_slice(), found].concat();
                result.is_shortest = *is_shortest;
                result.needs_no_mistake = !scenario.mistakes.is_empty()
                    && play_steps(&Scenario { steps, mistakes: Vec::new(), ..scenario.clone() })
                        .is_ok_and(|right| right.auditor().violation(property).is_some());
            }
            Finding::Unknown(cutoff) => result.cutoff = Some(*cutoff),
            Finding::Open | Finding::Holds | Finding::Failed { .. } => {}
        }
        result
    }
}
