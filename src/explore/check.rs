//! The searches that make up a check, and the order in which they run.

use super::forgetting::Forgetting;
use super::predicate::Predicate;
use super::search::{Reduction, Search};
use super::space::Space;
use super::trace::Trace;
use super::{Bounds, Budget, Cutoff, Finding, OnProgress, PropertyCheck, Target, lasso, random_walk};
use crate::audit::{Property, Verdict};
use crate::simulate::{Action, Simulator};

/// The rest of the time is for random walks.
const SHARE_FOR_SEARCHING: f64 = 0.85;

/// Checks `properties` from where `start` stands. Times, holds and timed requests play no part.
pub fn check(
    start: &Simulator,
    bounds: &Bounds,
    properties: &[Property],
    budget: Budget,
    on_progress: OnProgress,
) -> Vec<PropertyCheck> {
    let mut check = Check { start, bounds, budget, on_progress, checks: unsearched(start, properties) };
    // Ordering needs causal pasts in the state, which multiplies the states, so it has its own search.
    for group in [&[Property::Safety, Property::Liveness][..], &[Property::Ordering]] {
        let properties: Vec<Property> =
            check.undecided().filter(|property| group.contains(property)).collect();
        check.search(&properties, Reduction::Transactions, SHARE_FOR_SEARCHING);
        // A violation found in transactions is searched for again move by move, for a shortest one.
        let is_left = |it: &&PropertyCheck| matches!(it.finding, Finding::Open | Finding::Violated { .. });
        let left =
            check.checks.iter().filter(is_left).map(|it| it.property).filter(|it| properties.contains(it));
        check.search(&left.collect::<Vec<_>>(), Reduction::None, SHARE_FOR_SEARCHING);
    }
    check.walk_at_random();
    check.checks
}

/// Like [`check`], but with the same findings on every machine, since it never looks at a clock or the memory.
/// A search that passes about `max_states`, or an effort in proportion, is cut off as if its time had run out.
pub fn check_within(
    start: &Simulator,
    bounds: &Bounds,
    properties: &[Property],
    max_states: usize,
) -> Vec<PropertyCheck> {
    const WORK_PER_STATE: f64 = 300.0;
    const STATES_PER_TURN: f64 = 200.0;
    let (ordering, others): (Vec<_>, Vec<_>) = properties.iter().partition(|&&it| it == Property::Ordering);
    let mut checks: Vec<PropertyCheck> = Vec::new();
    for properties in [others, ordering] {
        let mut turns = 0.0;
        let mut share_used = |checks: &[PropertyCheck]| {
            turns += 1.0;
            let spent = checks.iter().map(|it| (it.states as f64).max(it.work as f64 / WORK_PER_STATE));
            spent.fold(turns * STATES_PER_TURN, f64::max) / max_states as f64
        };
        let budget = Budget { bytes: usize::MAX, seconds: 1.0 };
        let mut check = Check {
            start,
            bounds,
            budget,
            on_progress: &mut share_used,
            checks: unsearched(start, &properties),
        };
        check.search(&check.undecided().collect::<Vec<_>>(), Reduction::None, 1.0);
        checks.extend(check.checks);
    }
    checks
}

fn unsearched(start: &Simulator, properties: &[Property]) -> Vec<PropertyCheck> {
    let mut checks = Vec::new();
    for &property in properties {
        let finding = if start.auditor().violation(property).is_some() {
            Finding::Violated { steps: Vec::new(), is_shortest: true }
        } else if start.failure().is_some() {
            Finding::Failed { steps: Vec::new() }
        } else {
            Finding::Open
        };
        checks.push(PropertyCheck {
            property,
            finding,
            states: 0,
            depth: 0,
            random_runs: 0,
            is_exhausted: false,
            overtaking: None,
            work: 0,
        });
    }
    checks
}

/// A shortest way from where `start` stands to `target`, or `None` if there is none within the bounds.
/// `clock` returns the seconds so far.
pub fn reach(
    start: &Simulator,
    bounds: &Bounds,
    target: Target,
    budget: Budget,
    clock: &mut dyn FnMut() -> f64,
) -> Result<Option<Vec<Action>>, Cutoff> {
    let space = Space::new(start, bounds, false, Forgetting::default()).monitoring(target);
    let mut search = Search::new(space, &[Predicate::Target], Reduction::None);
    loop {
        search.expand_some();
        if let Some(trace) = search.trace_to(Predicate::Target) {
            return Ok(Some(trace.stem_to_actions(&mut search.space, start)));
        } else if search.is_exhausted() {
            return Ok(None);
        } else if search.bytes_to_go_on() > budget.bytes {
            return Err(Cutoff::Memory);
        } else if clock() > budget.seconds {
            return Err(Cutoff::Time);
        }
    }
}

struct Check<'a> {
    start: &'a Simulator,
    bounds: &'a Bounds,
    budget: Budget,
    on_progress: OnProgress<'a>,
    checks: Vec<PropertyCheck>,
}

impl Check<'_> {
    fn undecided(&self) -> impl Iterator<Item = Property> + '_ {
        let is_undecided = |it: &&PropertyCheck| {
            matches!(it.finding, Finding::Open | Finding::Unknown(_)) && !it.is_exhausted
        };
        self.checks.iter().filter(is_undecided).map(|it| it.property)
    }

    fn check_of(&mut self, property: Property) -> &mut PropertyCheck {
        self.checks.iter_mut().find(|it| it.property == property).expect("only these are searched for")
    }

    fn share_of_time_used(&mut self) -> f64 {
        (self.on_progress)(&self.checks) / self.budget.seconds
    }

    fn space(&self, properties: &[Property], reduction: Reduction) -> Space {
        let most = Forgetting::for_search_from(self.start, self.bounds);
        let forgetting = match reduction {
            Reduction::Transactions => most,
            Reduction::None if self.bounds.is_endless() => most.only_shifting(),
            Reduction::None => Forgetting::default(),
        };
        Space::new(self.start, self.bounds, properties.contains(&Property::Ordering), forgetting)
    }

    /// What is left of `share_of_time` once each property that is still to be searched has its part.
    fn deadline(&self, open: &[Property], share_of_time: f64) -> f64 {
        let to_come =
            self.checks.iter().filter(|it| it.finding == Finding::Open && !open.contains(&it.property));
        share_of_time * (1.0 - to_come.count() as f64 / self.checks.len() as f64)
    }

    /// A reduced search leaves liveness open where that takes a search move by move.
    fn search(&mut self, properties: &[Property], reduction: Reduction, share_of_time: f64) {
        let has_failed = self.checks.iter().any(|it| matches!(it.finding, Finding::Failed { .. }));
        if properties.is_empty() || has_failed {
            return;
        }
        let mut predicates: Vec<Predicate> = properties.iter().copied().map(Predicate::Violation).collect();
        predicates.push(Predicate::Failure);
        let is_reduced = reduction == Reduction::Transactions;
        predicates.extend(
            (properties.contains(&Property::Liveness) && !is_reduced).then_some(Predicate::SpentTimeouts),
        );
        let mut search = Search::new(self.space(properties, reduction), &predicates, reduction);
        let mut open = properties.to_vec();
        let cutoff = loop {
            search.expand_some();
            for &property in &open {
                let check = self.check_of(property);
                (check.states, check.depth, check.is_exhausted) =
                    (search.states(), search.depth(), search.is_exhausted());
                check.work = search.space.nodes.effort().work;
            }
            let failure = search.trace_to(Predicate::Failure);
            if is_reduced
                && open.contains(&Property::Liveness)
                && (self.bounds.is_endless()
                    || search.space.nodes.has_seen_timers
                    || search.is_exhausted() && search.space.may_have_cycles())
            {
                self.check_of(Property::Liveness).is_exhausted = false;
                open.retain(|&property| property != Property::Liveness);
            }
            for property in open.clone() {
                if search.has_found(Predicate::Violation(property))
                    || search.is_exhausted() && failure.is_none()
                {
                    self.check_of(property).finding = self.conclude(&mut search, property, None);
                    open.retain(|&other| other != property);
                }
            }
            if let Some(mut trace) = failure {
                if is_reduced {
                    trace.stem = random_walk::pruned(&mut search.space, trace.stem, Predicate::Failure);
                    search = Search::new(search.space, &[Predicate::Failure], Reduction::None);
                    trace = self.nearest_failure(&mut search).unwrap_or(trace);
                }
                return self.fail(trace.stem_to_actions(&mut search.space, self.start));
            }
            if open.is_empty() {
                return;
            } else if search.bytes_to_go_on() > self.budget.bytes {
                break Cutoff::Memory;
            } else if self.share_of_time_used() > self.deadline(&open, share_of_time) {
                break Cutoff::Time;
            }
        };
        for property in open {
            // A livelock may lie near the start.
            let may_loop = is_reduced && property == Property::Liveness && search.space.may_have_cycles();
            if self.check_of(property).finding == Finding::Open && !may_loop {
                self.check_of(property).finding = self.conclude(&mut search, property, Some(cutoff));
            }
        }
    }

    fn nearest_failure(&mut self, search: &mut Search) -> Option<Trace> {
        while !search.has_found(Predicate::Failure) {
            if search.is_exhausted()
                || search.bytes_to_go_on() > self.budget.bytes
                || self.share_of_time_used() > 1.0
            {
                return None;
            }
            search.expand_some();
        }
        search.trace_to(Predicate::Failure)
    }

    fn conclude(&mut self, search: &mut Search, property: Property, cutoff: Option<Cutoff>) -> Finding {
        let mut trace = search.trace_to(Predicate::Violation(property));
        let (mut cutoff, mut has_spent_timeouts) = (cutoff, false);
        let mut overtaking = None;
        if property == Property::Liveness && search.reduction == Reduction::None {
            has_spent_timeouts = search.has_found(Predicate::SpentTimeouts);
            let room = self.budget.bytes.saturating_sub(search.bytes_to_go_on());
            let longest = trace.as_ref().map_or(usize::MAX, |trace| trace.stem.len().saturating_sub(1));
            match lasso::find(search, longest, room, &mut || self.share_of_time_used() < 0.95) {
                Ok(cycles) => (trace, overtaking) = (cycles.lasso.or(trace), cycles.overtaking),
                Err(Cutoff::Timeouts) => has_spent_timeouts = true,
                Err(lack) => cutoff = cutoff.or(Some(lack)),
            }
        }
        match (trace, cutoff) {
            (Some(trace), _) => Finding::Violated {
                steps: trace.to_actions(&mut search.space, self.start, property),
                is_shortest: cutoff.is_none() && search.reduction == Reduction::None,
            },
            // More time or memory could not then lead to "holds", so this is the cutoff to name.
            (None, _) if has_spent_timeouts => Finding::Unknown(Cutoff::Timeouts),
            (None, Some(cutoff)) => Finding::Unknown(cutoff),
            (None, None) => {
                self.check_of(property).overtaking = overtaking;
                Finding::Holds
            }
        }
    }

    /// What could not be exhausted may still be broken by luck.
    fn walk_at_random(&mut self) {
        const MOST_RUNS: u32 = 200_000;
        let mut space = self.space(&self.undecided().collect::<Vec<_>>(), Reduction::None);
        for run in 0..MOST_RUNS {
            let wanted: Vec<Property> = self.undecided().collect();
            if wanted.is_empty() || run % 8 == 7 && self.share_of_time_used() > 1.0 {
                return;
            }
            if space.bytes() > self.budget.bytes / 2 {
                space = self.space(&wanted, Reduction::None);
            }
            let mut predicates = vec![Predicate::Failure];
            for property in wanted {
                self.check_of(property).random_runs += 1;
                predicates.push(Predicate::Violation(property));
                if property == Property::Liveness
                    && self.check_of(property).finding != Finding::Unknown(Cutoff::Timeouts)
                {
                    predicates.push(Predicate::SpentTimeouts);
                }
            }
            match random_walk::random_run(&mut space, &predicates, self.start.plan().timing.seed, run) {
                Some((Predicate::Violation(property), trace)) => {
                    let steps = trace.to_actions(&mut space, self.start, property);
                    // The search has already ruled out every run that is shorter than its depth.
                    let is_shortest =
                        steps.len() <= self.check_of(property).depth + 1 && property != Property::Liveness;
                    self.check_of(property).finding = Finding::Violated { steps, is_shortest };
                }
                Some((Predicate::SpentTimeouts, _)) => {
                    self.check_of(Property::Liveness).finding = Finding::Unknown(Cutoff::Timeouts)
                }
                Some((_, trace)) => return self.fail(trace.stem_to_actions(&mut space, self.start)),
                None => {}
            }
        }
    }

    /// A violation that has been found stands. Nothing else does.
    fn fail(&mut self, steps: Vec<Action>) {
        for check in &mut self.checks {
            if check.finding.verdict() != Verdict::Violated {
                (check.finding, check.is_exhausted) = (Finding::Failed { steps: steps.clone() }, false);
            }
        }
    }
}
