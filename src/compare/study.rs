use super::workload::requests_only;
use super::{Costs, Workload};
use crate::algorithms::{self, Listing};
use crate::protocol::{Phrase, Setting};
use crate::scenario::{MAX_DRAWN_NODES, MAX_NODES, Scenario, SetChoice, read};
use crate::text::{Language, grouped};
use crate::topology::{Names, SetFamily};
use crate::{phrase, python};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sweep {
    /// One run of each algorithm.
    #[default]
    None,
    /// One request alone, in ever larger systems.
    Nodes,
    /// Random arrivals, at ever higher rates.
    Load,
}

impl Sweep {
    pub const ALL: [Self; 3] = [Self::None, Self::Nodes, Self::Load];

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Nodes => "nodes",
            Self::Load => "load",
        }
    }
}

/// What to compare.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub sweep: Sweep,
    pub workload: Workload,
    pub nodes: u32,
    pub rate: f64,
    /// Empty is all that suit the sweep.
    pub algorithms: Vec<String>,
    /// The scenario's text, for [`Workload::Scenario`].
    pub text: String,
    /// A program to measure with the others, unless this is empty.
    pub code: String,
}

impl Default for Study {
    fn default() -> Self {
        Self {
            sweep: Sweep::None,
            workload: Workload::Everyone,
            nodes: 5,
            rate: 0.1,
            algorithms: Vec::new(),
            text: String::new(),
            code: String::new(),
        }
    }
}

/// One run of a study.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub scenario: Scenario,
    /// Set where a sweep tells Maekawa's families apart.
    pub family: Option<SetFamily>,
    pub rate: Option<f64>,
}

impl Trial {
    pub fn name(&self, language: Language) -> String {
        match self.family {
            Some(family) => language.text(&format!("{}-on-{}", self.scenario.algorithm.id, family.name())),
            None => language.say(&self.scenario.algorithm.title),
        }
    }

    /// A generous guess at the messages, made without running anything.
    fn estimate(&self) -> f64 {
        let (scenario, n) = (&self.scenario, f64::from(self.scenario.names.count()));
        let requests = scenario.request_count() as f64;
        n + requests * (scenario.algorithm.most_messages)(n, requests.min(n) - 1.0)
    }
}

const SIZES: [u32; 6] = [3, 10, 100, 1000, 10_000, 1_000_000];
/// In a grid of 1,000 the last node has a short row, and would be far below the formula.
const GRID_SIZES: [u32; 6] = [3, 10, 100, 1024, 10_000, 1_000_000];
const PLANE_SIZES: [u32; 6] = [3, 13, 91, 993, 10_303, 995_007];
const RATES: [f64; 8] = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0];
const SEEDS: u64 = 5;

impl Study {
    pub const MAX_MESSAGES: f64 = 1e8;
    pub const RATES: std::ops::RangeInclusive<f64> = 0.001..=1000.0;

    /// Refuses a study that would be too large.
    pub fn trials(&self) -> Result<Vec<Trial>, Phrase> {
        // A setting that this study does not read must not stand in its way.
        let (reads_nodes, reads_rate) = match self.sweep {
            Sweep::None => (self.workload != Workload::Scenario, self.workload == Workload::Random),
            Sweep::Nodes => (false, false),
            Sweep::Load => (true, false),
        };
        if reads_nodes && !(2..=MAX_NODES).contains(&u64::from(self.nodes)) {
            return Err(phrase!("node-range", most = MAX_NODES));
        } else if reads_rate && !Self::RATES.contains(&self.rate) {
            return Err(phrase!(
                "rate-range",
                least = Self::RATES.start().to_string(),
                most = Self::RATES.end().to_string()
            ));
        }
        let given = (self.sweep == Sweep::None && self.workload == Workload::Scenario)
            .then(|| self.given_scenario())
            .transpose()?;
        let is_chosen = |algorithm: &&Listing| match self.algorithms[..] {
            // The services' traffic grows much faster, and would keep the others from large systems.
            [] if algorithm.has_leases() => {
                self.sweep == Sweep::None
                    && given.as_ref().map_or(self.nodes, |it| it.names.count()) <= MAX_DRAWN_NODES
            }
            [] => self.sweep == Sweep::None || !algorithm.curves.is_empty() || algorithm.program.is_some(),
            _ => self.algorithms.iter().any(|id| *id == algorithm.id),
        };
        let program = (!self.code.is_empty()).then(|| python::listing(&self.code)).transpose()?;
        let trials: Vec<Trial> = algorithms::all()
            .iter()
            .chain(&program)
            .filter(is_chosen)
            .flat_map(|it| self.trials_of(it, given.as_ref()))
            .filter(|it| it.scenario.code().is_none() || it.scenario.names.count() <= python::MAX_NODES)
            .collect();
        let estimate: f64 = trials.iter().map(Trial::estimate).sum();
        if estimate > Self::MAX_MESSAGES {
            return Err(phrase!(
                "study-too-large",
                estimate = grouped(estimate as u64),
                limit = grouped(Self::MAX_MESSAGES as u64)
            ));
        }
        Ok(trials)
    }

    fn given_scenario(&self) -> Result<Scenario, Phrase> {
        let scenario = requests_only(&read(&self.text).map_err(|problem| problem.what)?.scenario);
        if scenario.timing.requests.is_empty() { Err(phrase!("study-no-requests")) } else { Ok(scenario) }
    }

    fn trials_of(&self, algorithm: &Listing, given: Option<&Scenario>) -> Vec<Trial> {
        let trial = |workload: Workload, nodes: u32, rate: f64, seed: u64, family: Option<SetFamily>| {
            let mut scenario = Scenario {
                names: Names::numbered(nodes),
                voting_sets: family.map(SetChoice::Family),
                ..Scenario::new(algorithm)
            };
            (scenario.timing.requests, scenario.timing.seed) = (workload.requests(nodes, rate, seed), seed);
            Trial { scenario, family, rate: (workload == Workload::Random).then_some(rate) }
        };
        let alone = |sizes: [u32; 6], family: Option<SetFamily>| {
            sizes.map(|nodes| trial(Workload::Alone, nodes, self.rate, 1, family))
        };
        match (self.sweep, given) {
            (_, Some(given)) => {
                let mut scenario = given.clone();
                scenario.switch_algorithm(algorithm);
                vec![Trial { scenario, family: None, rate: None }]
            }
            (Sweep::None, _) => vec![trial(self.workload, self.nodes, self.rate, 1, None)],
            (Sweep::Nodes, _) if algorithm.reads(Setting::VotingSets) && algorithm.program.is_none() => {
                [alone(GRID_SIZES, Some(SetFamily::Grid)), alone(PLANE_SIZES, Some(SetFamily::Plane))]
                    .concat()
            }
            (Sweep::Nodes, _) => alone(SIZES, None).into(),
            (Sweep::Load, _) => {
                let runs = RATES.into_iter().flat_map(|rate| (1..=SEEDS).map(move |seed| (rate, seed)));
                runs.map(|(rate, seed)| trial(Workload::Random, self.nodes, rate, seed, None)).collect()
            }
        }
    }

    /// `on_progress` is shown the costs so far, and returns the seconds since the study began.
    pub fn run(trials: &[Trial], on_progress: &mut dyn FnMut(&[Costs]) -> f64) -> Vec<Costs> {
        let mut costs = Vec::new();
        for trial in trials {
            // An idle ring can pass its token for longer than anyone would wait.
            let max_events = 2.0 * trial.estimate() + 5e6;
            costs.push(Costs::measure(&trial.scenario, max_events as usize, &mut || on_progress(&costs)));
        }
        costs
    }
}
