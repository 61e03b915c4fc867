//! How each property stands in a check.

use crate::audit::{Property, Verdict};
use crate::explore::{Cutoff, Overtaking};
use crate::phrase;
use crate::protocol::{About, Phrase};
use crate::scenario::{Scenario, property_broken_by, read_step};
use crate::text::grouped;
use serde::{Deserialize, Serialize};

/// How one property stands in a check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PropertyResult {
    pub property: Property,
    pub verdict: Verdict,
    /// Why an unknown verdict is final. Without one the search is still going on.
    pub cutoff: Option<Cutoff>,
    /// The counterexample from the very start: the scenario's own steps, then those that were found.
    pub steps: Vec<String>,
    pub found_steps: usize,
    pub is_shortest: bool,
    /// The same steps break the algorithm without the scenario's mistakes.
    pub needs_no_mistake: bool,
    /// The steps make a handler fail. The verdict is then unknown.
    pub has_failed: bool,
    pub states: usize,
    pub depth: usize,
    pub random_runs: usize,
    pub is_exhausted: bool,
    pub overtaking: Option<Overtaking>,
}

impl PropertyResult {
    /// `scenario` with the steps of the counterexample.
    pub fn counterexample(&self, scenario: &Scenario) -> Scenario {
        let names = scenario.all_names();
        let steps =
            self.steps.iter().filter_map(|line| read_step(line, &names, &scenario.algorithm).ok().flatten());
        Scenario { steps: steps.collect(), ..scenario.clone() }
    }

    /// A violation of something that the algorithm promises.
    pub fn is_fault(&self, algorithm: &About) -> bool {
        self.verdict == Verdict::Violated && self.property.is_promised_by(algorithm)
    }

    /// `is_over` says that the check has ended, or was cancelled.
    pub fn explain(&self, scenario: &Scenario, is_over: bool) -> Vec<Phrase> {
        let (states, is_promised) =
            (grouped(self.states as u64), self.property.is_promised_by(&scenario.algorithm));
        let mut phrases = Vec::new();
        match self.verdict {
            Verdict::Holds => {
                phrases.push(phrase!("check-holds", states = states));
                phrases.extend(self.overtaking.map(|overtaking| match overtaking {
                    Overtaking::AtMost(count) => phrase!("check-overtaken", count = count),
                    Overtaking::Unbounded => phrase!("check-overtaken-without-bound"),
                }));
                phrases.extend((!is_promised).then(|| phrase!("check-only-here")));
            }
            Verdict::Violated => {
                let key = match (self.found_steps, self.is_shortest) {
                    (0, _) => "check-already",
                    (_, true) => "check-shortest",
                    (_, false) => "check-found",
                };
                phrases.push(phrase!(key, count = self.found_steps));
                if !is_promised {
                    phrases.push(phrase!("check-not-promised"));
                } else if self.needs_no_mistake {
                    phrases.push(phrase!("check-needs-no-mistake"));
                }
            }
            Verdict::Unknown if self.has_failed => {
                phrases.push(phrase!("check-failed", count = self.found_steps))
            }
            Verdict::Unknown => {
                phrases.extend(match self.cutoff {
                    Some(Cutoff::Time) => Some(phrase!("check-no-time")),
                    Some(Cutoff::Memory) => Some(phrase!("check-no-memory")),
                    Some(Cutoff::Timeouts) => {
                        Some(phrase!("check-no-timeouts", timeouts = u32::from(scenario.bounds.timeouts)))
                    }
                    None => is_over.then(|| phrase!("check-cancelled")),
                });
                if scenario.bounds.is_endless()
                    && !self.is_exhausted
                    && matches!(self.cutoff, Some(Cutoff::Time | Cutoff::Memory))
                {
                    let is_shifted = scenario.algorithm.can_shift_stamps
                        && scenario.bounds.allows_forgetting(&scenario.plan().setup);
                    phrases.push(phrase!(if is_shifted { "check-endless-shifted" } else { "check-endless" }));
                }
                if !self.is_exhausted {
                    phrases.push(phrase!("check-extent", states = states, depth = self.depth));
                } else if matches!(self.cutoff, Some(Cutoff::Time | Cutoff::Memory)) {
                    phrases.push(phrase!("check-no-cycles", states = states));
                }
                if self.random_runs > 0 {
                    phrases.push(phrase!("check-hunted", runs = grouped(self.random_runs as u64)));
                }
            }
        }
        phrases
    }
}

/// The fault to put before the reader, once it is final. With a mistake, that is one which the mistake causes.
pub fn fault_to_show<'a>(
    scenario: &Scenario,
    results: &'a [PropertyResult],
    is_over: bool,
) -> Option<&'a PropertyResult> {
    if let Some(failed) = results.iter().find(|it| it.has_failed) {
        return Some(failed);
    }
    let is_final = |it: &&PropertyResult| it.is_fault(&scenario.algorithm) && (it.is_shortest || is_over);
    let mut faults = results.iter().filter(is_final).filter(|it| !it.needs_no_mistake);
    let Some(mistake) = scenario.mistakes.last() else { return faults.next() };
    let expected = property_broken_by(mistake)?;
    faults.clone().find(|it| it.property == expected).or_else(|| faults.next().filter(|_| is_over))
}
