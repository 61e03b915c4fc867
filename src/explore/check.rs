//! The searches that make up a check, and the order in which they run.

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
    let among =
        |check: &Check, property: Property| Vec::from_iter(check.undecided().filter(|&it| it == property));
    let (safety, ordering) = (among(&check, Property::Safety), among(&check, Property::Ordering));
    let mut stepwise = among(&check, Property::Liveness);
    let searches = (safety.len() + stepwise.len() + ordering.len()) as f64;
    let share_of_time = |still_to_come: usize| SHARE_FOR_SEARCHING * (1.0 - still_to_come as f64 / searches);

    check.search(&safety, Reduction::Transactions, share_of_time(stepwise.len() + ordering.len()));
    // A violation found in transactions is searched for again move by move, for a shortest one.
    stepwise
        .extend(safety.into_iter().filter(|&it| check.check_of(it).finding.verdict() == Verdict::Violated));
    check.search(&stepwise, Reduction::None, share_of_time(ordering.len()));
    // Ordering needs causal pasts in the state, which multiplies the states, so it has its own search.
    check.search(&ordering, Reduction::None, share_of_time(0));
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
    let space = Space::new(start, bounds, false).monitoring(target);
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

/// Whether two nodes can be inside at once, by the reduced search and by the plain one. They must agree, and
/// this lets a test say so. `None` if either passes `most_states`.
pub fn overlap_with_and_without_reduction(
    start: &Simulator,
    bounds: &Bounds,
    most_states: usize,
) -> Option<[bool; 2]> {
    let overlap = Predicate::Violation(Property::Safety);
    let finds_overlap = |reduction: Reduction| {
        let mut search = Search::new(Space::new(start, bounds, false), &[overlap], reduction);
        while !search.has_found(overlap) && !search.is_exhausted() {
            if search.states() > most_states {
                return None;
            }
            search.expand_some();
        }
        Some(search.has_found(overlap))
    };
    Some([finds_overlap(Reduction::Transactions)?, finds_overlap(Reduction::None)?])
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

    fn space(&self, properties: &[Property]) -> Space {
        Space::new(self.start, self.bounds, properties.contains(&Property::Ordering))
    }

    fn search(&mut self, properties: &[Property], reduction: Reduction, share_of_time: f64) {
        let has_failed = self.checks.iter().any(|it| matches!(it.finding, Finding::Failed { .. }));
        if properties.is_empty() || has_failed {
            return;
        }
        let mut predicates: Vec<Predicate> = properties.iter().copied().map(Predicate::Violation).collect();
        predicates.push(Predicate::Failure);
        predicates.extend(properties.contains(&Property::Liveness).then_some(Predicate::SpentTimeouts));
        let mut search = Search::new(self.space(properties), &predicates, reduction);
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
            for property in open.clone() {
                if search.has_found(Predicate::Violation(property))
                    || search.is_exhausted() && failure.is_none()
                {
                    self.check_of(property).finding = self.conclude(&mut search, property, None);
                    open.retain(|&other| other != property);
                }
            }
            if let Some(mut trace) = failure {
                if reduction == Reduction::Transactions {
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
            } else if self.share_of_time_used() > share_of_time {
                break Cutoff::Time;
            }
        };
        for property in open {
            if self.check_of(property).finding == Finding::Open {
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
        if property == Property::Liveness {
            has_spent_timeouts = search.has_found(Predicate::SpentTimeouts);
            let room = self.budget.bytes.saturating_sub(search.bytes_to_go_on());
            let longest = trace.as_ref().map_or(usize::MAX, |trace| trace.stem.len().saturating_sub(1));
            match lasso::shortest(search, longest, room, &mut || self.share_of_time_used() < 0.95) {
                Ok(lasso) => trace = lasso.or(trace),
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
            (None, None) => Finding::Holds,
        }
    }

    /// What could not be exhausted may still be broken by luck.
    fn walk_at_random(&mut self) {
        const MOST_RUNS: u32 = 200_000;
        let mut space = self.space(&self.undecided().collect::<Vec<_>>());
        for run in 0..MOST_RUNS {
            let wanted: Vec<Property> = self.undecided().collect();
            if wanted.is_empty() || run % 8 == 7 && self.share_of_time_used() > 1.0 {
                return;
            }
            if space.bytes() > self.budget.bytes / 2 {
                space = self.space(&wanted);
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
