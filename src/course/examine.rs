//! Tries a program in a case. Every limit is a count, so the result is the same on every machine.

use super::cases::{CaseResult, Shortfall};
use crate::audit::{Property, Verdict};
use crate::explore::{self, Finding, PropertyCheck};
use crate::scenario::{Case, Demand, Scenario, write_step};
use crate::simulate::{Action, History, Simulator};

/// Takes only the program from `attempt`.
pub fn examine(case: &Case, attempt: &Scenario) -> CaseResult {
    if attempt.compile_error().is_some() {
        return CaseResult::without_run(Some(Shortfall::DoesNotCompile));
    }
    let system = case.system_for(attempt);
    let (history, refusal) = History::of(&system.plan(), &system.steps);
    if refusal.is_some() || history.tip().failure().is_some() {
        let shortfall = failure(history.tip()).unwrap_or(Shortfall::StepsRefused);
        return shown_by(shortfall, &history.steps(), &system);
    }
    match case.demand {
        Demand::Properties { ref properties, max_states } => {
            let checks =
                explore::check_within(history.tip(), &system.bounds, properties, max_states as usize);
            judge_checks(&checks, &system)
        }
        Demand::Run { max_messages, min_holders } => judge_run(&system, max_messages, min_holders),
    }
}

fn failure(simulator: &Simulator) -> Option<Shortfall> {
    simulator.failure().map(|failure| Shortfall::Failed(failure.line))
}

fn shown_by(shortfall: Shortfall, steps: &[Action], system: &Scenario) -> CaseResult {
    let names = system.all_names();
    CaseResult {
        shortfall: Some(shortfall),
        steps: Some(steps.iter().map(|step| write_step(step, &names)).collect()),
    }
}

fn judge_checks(checks: &[PropertyCheck], system: &Scenario) -> CaseResult {
    for check in checks {
        let (Finding::Violated { steps, .. } | Finding::Failed { steps }) = &check.finding else { continue };
        let run = Scenario { steps: [&system.steps[..], steps].concat(), ..system.clone() };
        let shortfall = match check.finding {
            Finding::Failed { .. } => failure(run.replay().tip()).unwrap_or(Shortfall::Failed(None)),
            _ => Shortfall::Violated(check.property),
        };
        return shown_by(shortfall, &run.steps, system);
    }
    CaseResult::without_run(
        checks.iter().any(|it| it.finding != Finding::Holds).then_some(Shortfall::Undecided),
    )
}

fn judge_run(system: &Scenario, max_messages: Option<u32>, min_holders: Option<u32>) -> CaseResult {
    let (mut history, _) = History::of(&system.plan(), &system.steps);
    history.finish();
    let (end, measures) = (history.tip(), &history.tip().auditor().measures);
    let messages = measures.messages_per_entry().unwrap_or_default();
    let shortfall = if let Some(failure) = failure(end) {
        failure
    } else if end.final_verdict(Property::Safety) == Verdict::Violated {
        Shortfall::Violated(Property::Safety)
    } else if end.final_verdict(Property::Liveness) != Verdict::Holds || end.has_work_left() {
        Shortfall::Unserved
    } else if max_messages.is_some_and(|most| measures.messages() > u64::from(most) * measures.entries) {
        Shortfall::Messages(messages)
    } else if min_holders.is_some_and(|least| measures.max_concurrency < least) {
        Shortfall::Holders(measures.max_concurrency)
    } else {
        return CaseResult::without_run(None);
    };
    history.seek_event(history.record().first_broken_promise(&system.algorithm).unwrap_or(usize::MAX));
    shown_by(shortfall, &history.steps_so_far(), system)
}
