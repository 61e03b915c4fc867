//! A question's run, in the agenda's order and in every other order of tied events.

use crate::audit::Entries;
use crate::protocol::{Setting, Value};
use crate::scenario::{Question, Scenario};
use crate::simulate::{History, Simulator};
use crate::time::Time;
use crate::topology::NodeId;
use crate::world::{Fact, World};

#[derive(Clone)]
pub struct Run {
    pub simulator: Simulator,
    pub entries: Entries,
    /// That of each request, in the order in which they were made.
    pub timestamps: Vec<Value>,
    /// `None` is when every request has been served.
    end: Option<Time>,
}

/// A question about the state that names no moment is about the state once every message has arrived.
pub fn end_of(question: Question) -> Option<Time> {
    question.at.or(question.kind.is_about_a_state().then_some(Time(u64::MAX)))
}

impl Run {
    pub fn start(question: Question, scenario: &Scenario) -> Self {
        let simulator = Simulator::new(&scenario.plan(), History::MAX_EVENTS);
        Self { simulator, entries: Entries::default(), timestamps: Vec::new(), end: end_of(question) }
    }

    /// `None` if a limit comes first.
    pub fn finished(mut self) -> Option<Self> {
        while self.goes_on() {
            self.advance()?;
        }
        self.simulator.failure().is_none().then_some(self)
    }

    pub fn world(&self) -> &(dyn World + 'static) {
        self.simulator.world()
    }

    pub fn goes_on(&self) -> bool {
        match self.end {
            Some(end) => self.simulator.next_due().is_some_and(|due| due <= end),
            None => self.simulator.has_work_left(),
        }
    }

    /// `None` at a limit.
    pub fn advance(&mut self) -> Option<()> {
        self.simulator.run_next().then(|| self.observe())
    }

    fn observe(&mut self) {
        self.entries.observe(self.simulator.facts(), self.simulator.now());
        if let Some(&Fact::Requested(node)) = self.simulator.facts().first()
            && self.simulator.plan().algorithm.reads(Setting::Clocks)
        {
            self.timestamps.push(variable(self.world(), node, "timestamp").unwrap_or(Value::Nothing));
        }
    }

    /// Whether `holds` is true however the ties on the way fall. `None` if that takes more than `effort` events.
    ///
    /// Events of one instant at different nodes cannot affect each other, so only one node's are reordered at a time.
    pub fn in_every_tie_order(self, mut effort: usize, holds: impl Fn(&Self) -> bool) -> Option<bool> {
        let mut open = vec![self];
        while let Some(mut run) = open.pop() {
            while run.goes_on() {
                effort = effort.checked_sub(1)?;
                let (node, time) = run.simulator.next_due_at()?;
                if run.simulator.tied_actions(node, time).len() > 1 {
                    open.extend(run.outcomes_of_tie(node, time, &mut effort)?);
                    run = open.pop()?;
                } else {
                    run.advance()?;
                }
            }
            if !holds(&run) {
                return Some(false);
            }
        }
        Some(true)
    }

    /// Each different state in which `node` can be left by all its events at `time`.
    fn outcomes_of_tie(self, node: NodeId, time: Time, effort: &mut usize) -> Option<Vec<Self>> {
        let (mut layer, mut outcomes) = (vec![self], Vec::new());
        while !layer.is_empty() {
            let mut next_layer: Vec<Self> = Vec::new();
            for run in layer {
                let actions = run.simulator.tied_actions(node, time);
                for action in &actions {
                    *effort = effort.checked_sub(1)?;
                    let mut next = run.clone();
                    if next.simulator.play_tied(action, time) {
                        next.observe();
                        if !next_layer.iter().any(|other| other.world().same_state(next.world())) {
                            next_layer.push(next);
                        }
                    }
                }
                if actions.is_empty() {
                    outcomes.push(run);
                }
            }
            layer = next_layer;
        }
        Some(outcomes)
    }
}

pub fn variable(world: &dyn World, node: NodeId, name: &str) -> Option<Value> {
    world.variables(node).into_iter().find(|(found, _)| found == name).map(|(_, value)| value)
}
