use super::Scenario;
use crate::audit::{Entries, Property, Verdict};
use crate::protocol::Phrase;
use crate::simulate::{Limit, Simulator, Watcher};

/// A scenario played to its end.
pub struct Outcome {
    pub simulator: Simulator,
    pub entries: Entries,
    pub limit: Option<Limit>,
}

impl Scenario {
    /// Plays the steps, then lets the clock run until every request is served or nothing more can
    /// help. The first `narrated` events have sentences. An impossible step is returned with its index.
    pub fn run(
        &self,
        max_events: usize,
        narrated: usize,
        watcher: Watcher,
    ) -> Result<Outcome, (usize, Phrase)> {
        let mut simulator = Simulator::new(&self.plan(), max_events);
        simulator.narrate_until(narrated);
        let mut entries = Entries::default();
        let mut watcher = |simulator: &Simulator| {
            entries.observe(simulator.facts(), simulator.now());
            watcher(simulator);
        };
        let mut limit = None;
        for (index, step) in self.steps.iter().enumerate() {
            let result = simulator.play(step, &mut watcher);
            limit = simulator.limit_reached();
            if limit.is_some() {
                break;
            }
            result.map_err(|reason| (index, reason))?;
        }
        let limit = limit.or_else(|| simulator.finish(&mut watcher));
        Ok(Outcome { simulator, entries, limit })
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
