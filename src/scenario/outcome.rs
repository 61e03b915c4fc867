use super::Scenario;
use crate::audit::{Entries, Property, Verdict};
use crate::protocol::Phrase;
use crate::simulate::{History, Limit, Simulator, Watcher};
use crate::time::Time;

/// A scenario played to its end.
pub struct Outcome {
    pub simulator: Simulator,
    pub entries: Entries,
    pub limit: Option<Limit>,
}

/// A step or a timed request that turned out to be impossible: its index, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Step(usize, Phrase),
    Request(usize, Phrase),
}

impl Refusal {
    /// A limit that is the scenario's own fault.
    pub fn of_limit(limit: Option<&Limit>) -> Option<Self> {
        match limit? {
            limit @ Limit::Stamp(low) => Some(Self::Request(low.request, limit.explain())),
            Limit::Events(_) | Limit::InFlight | Limit::Failure(_) => None,
        }
    }

    pub fn reason(self) -> Phrase {
        let (Self::Step(_, reason) | Self::Request(_, reason)) = self;
        reason
    }
}

impl Scenario {
    /// Plays the steps, then lets the clock run until every request is served or nothing more can
    /// help. The first `narrated` events have sentences.
    pub fn run(&self, max_events: usize, narrated: usize, watcher: Watcher) -> Result<Outcome, Refusal> {
        self.run_until(None, max_events, narrated, watcher)
    }

    /// With an `end`, the run goes on through the events of that time, and no further.
    pub fn run_until(
        &self,
        end: Option<Time>,
        max_events: usize,
        narrated: usize,
        watcher: Watcher,
    ) -> Result<Outcome, Refusal> {
        let mut simulator = Simulator::new(&self.plan(), max_events);
        simulator.narrate_until(narrated);
        let mut entries = Entries::default();
        let mut watcher = |simulator: &Simulator| {
            entries.observe(simulator.facts(), simulator.now());
            watcher(simulator);
        };
        let mut limit = None;
        for (index, step) in self.steps.iter().enumerate() {
            let result = simulator.play_until(end, step, &mut watcher);
            limit = simulator.limit_reached();
            if limit.is_some() {
                break;
            }
            if result.map_err(|reason| Refusal::Step(index, reason))?.is_break() {
                break;
            }
        }
        let limit = limit.or_else(|| match end {
            Some(end) => {
                simulator.run_until(end, &mut watcher);
                simulator.limit_reached()
            }
            None => simulator.finish(&mut watcher),
        });
        Refusal::of_limit(limit.as_ref()).map_or(Ok(Outcome { simulator, entries, limit }), Err)
    }

    /// With steps that end where a handler fails, or else where the run does.
    pub fn until_failure(&self) -> Self {
        let (mut history, _) = History::of(&self.plan(), &self.steps);
        history.finish();
        Self { steps: history.steps(), ..self.clone() }
    }
}

impl Outcome {
    /// A run that was cut short has not shown that every request is served.
    pub fn verdict(&self, property: Property) -> Verdict {
        match self.simulator.final_verdict(property) {
            Verdict::Holds if property == Property::Liveness && self.limit.is_some() => Verdict::Unknown,
            verdict => verdict,
        }
    }
}
