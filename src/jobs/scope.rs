//! What a check's verdicts are about, and what they leave out.

use super::{PropertyResult, starting_point};
use crate::audit::Verdict;
use crate::explore::Bounds;
use crate::phrase;
use crate::protocol::{Order, Phrase, Setting};
use crate::scenario::{Problem, Scenario, Source, exposing_scenario, property_broken_by};
use crate::simulate::{History, Simulator, TimedRequest};
use crate::text::{Language, Voice};
use crate::topology::NodeId;
use crate::world::{Fact, Health, World};

/// What a verdict is limited to. `start` is where the check began.
pub fn describe_bounds(scenario: &Scenario, start: &Simulator) -> Vec<Phrase> {
    let Bounds { crashes, restarts, timeouts, ref requesters, .. } = scenario.bounds;
    let setup = start.world().setup();
    let askers: Vec<_> = setup
        .askers()
        .filter(|node| requesters.as_ref().is_none_or(|chosen| chosen.contains(node)))
        .collect();
    let (rounds, timeouts) = (scenario.bounds.rounds_in_words(), u32::from(timeouts));
    let mut phrases = vec![
        phrase!("bounds-requests", nodes = setup.clients, askers = askers, rounds = rounds),
        phrase!(if scenario.order == Order::Fifo { "bounds-fifo" } else { "bounds-any" }),
    ];
    phrases.extend(scenario.algorithm.reads(Setting::LockModes).then(|| phrase!("bounds-modes")));
    phrases.extend((setup.capacity > 1).then(|| phrase!("case-capacity", capacity = setup.capacity)));
    phrases.extend(setup.inside.map(|node| phrase!("bounds-inside", node = node)));
    phrases.extend((!scenario.steps.is_empty()).then(|| phrase!("bounds-after-steps")));
    phrases.extend(faults_in_force(start.world(), restarts > 0));
    let no_faults =
        phrase!(if scenario.steps.is_empty() { "bounds-no-faults" } else { "bounds-no-more-faults" });
    phrases.push(scenario.bounds.faults_in_words().unwrap_or(no_faults));
    if restarts > 0 {
        phrases.push(phrase!("bounds-restarts", count = u32::from(restarts)));
    } else if crashes > 0 {
        phrases.push(phrase!("bounds-no-restarts"));
    }
    phrases.extend(scenario.uses_timers().then(|| phrase!("bounds-timeouts", timeouts = timeouts)));
    phrases
}

fn faults_in_force(world: &(dyn World + 'static), has_restarts: bool) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    let crashed = if has_restarts { "bounds-down" } else { "bounds-crashed" };
    for (health, key) in [(Health::Crashed, crashed), (Health::Paused, "bounds-paused")] {
        let nodes: Vec<_> =
            NodeId::all(world.setup().nodes).filter(|&it| world.health(it) == health).collect();
        if !nodes.is_empty() {
            phrases.push(phrase!(key, count = nodes.len(), nodes = nodes));
        }
    }
    if !world.partition().is_healed() {
        phrases.push(phrase!("bounds-partitioned", sides = world.partition().sides(world.setup().nodes)));
    }
    phrases
}

/// What the verdicts do not show about a mistake, in words.
pub enum Unshown {
    /// It breaks no property, and costs this.
    Cost(String),
    /// It breaks a property, but not within the bounds that were checked.
    Fault(String),
}

impl Unshown {
    pub fn words(&self) -> &str {
        let (Self::Cost(words) | Self::Fault(words)) = self;
        words
    }
}

/// `results` are those of a check that is over.
pub fn unshown(
    mistake: &'static str,
    scenario: &Scenario,
    results: &[PropertyResult],
    language: Language,
) -> Option<Unshown> {
    let Some(property) = property_broken_by(mistake) else {
        return waste(mistake, scenario).map(|cost| Unshown::Cost(language.say(&cost)));
    };
    let mut exposing = Scenario { mistakes: vec![mistake], ..scenario.blank() };
    exposing.expose(mistake);
    let is_shown = |it: &PropertyResult| it.verdict == Verdict::Violated && !it.needs_no_mistake;
    if results.iter().all(|it| it.property != property || is_shown(it)) || exposing == *scenario {
        return None;
    }
    let mut phrases =
        vec![phrase!("mistake-hidden", mistake = phrase!(mistake), property = phrase!(property.name()))];
    phrases.extend(describe_bounds(&exposing, &Simulator::new(&exposing.plan(), 0)));
    Some(Unshown::Fault(Voice { language, names: &exposing.all_names() }.say_all(&phrases)))
}

/// The messages with and without `mistake`, when everyone asks at once.
fn waste(mistake: &'static str, scenario: &Scenario) -> Option<Phrase> {
    let mut contended = exposing_scenario(mistake);
    contended.resize(scenario.names.count());
    contended.timing.requests = vec![TimedRequest::default()];
    let messages = |mistakes: Vec<&'static str>| {
        let outcome =
            Scenario { mistakes, ..contended.clone() }.run(History::MAX_EVENTS, 0, &mut |_| {}).ok()?;
        Some(outcome.simulator.auditor().measures.messages())
    };
    let (wrong, right) = (messages(vec![mistake])?, messages(Vec::new())?);
    Some(phrase!(
        "mistake-cost",
        mistake = phrase!(mistake),
        nodes = scenario.names.count(),
        wrong = wrong,
        right = right
    ))
}

/// What was checked: a system, and the part of a run after which the check began.
#[derive(Clone)]
pub struct Subject {
    pub scenario: Scenario,
    pub bounds_in_words: Vec<Phrase>,
    /// What caused each event before the check began.
    pub past: Vec<Fact>,
}

impl Subject {
    /// With `history`, from its present moment, and otherwise from the start.
    pub fn new(scenario: &Scenario, history: Option<&History>) -> Result<Self, Problem> {
        let (mut scenario, mut past) = (Scenario { steps: Vec::new(), ..scenario.clone() }, Vec::new());
        if let Some(history) = history {
            scenario.steps = history.steps_so_far();
            past.extend(history.record().events[..history.now().event].iter().map(|event| event.cause));
        }
        let start = starting_point(&Source::from(scenario.clone()))?;
        Ok(Self { bounds_in_words: describe_bounds(&scenario, &start), scenario, past })
    }

    /// A verdict is about no other system, and about no run that went another way before the check began.
    pub fn covers(&self, scenario: &Scenario, history: &History) -> bool {
        let causes = history.record().events.iter().map(|event| event.cause).take(self.past.len());
        self.scenario.is_same_system(scenario) && causes.eq(self.past.iter().copied())
    }
}
