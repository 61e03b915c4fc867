//! One person's work on one scenario, with its run. It changes only through [`Model`](crate::model::Model).

mod branches;
mod editing;
mod opening;
mod work;

pub use editing::Loss;
pub use work::{Saved, Snapshot, Work};

use crate::audit::Moment;
use crate::explore::Bounds;
use crate::scenario::{Link, Problem, Scenario, read};
use crate::simulate::{History, Place, Progress, by_hand};
use crate::text::{Language, Voice};
use crate::topology::Names;
use std::ops::Deref;
use work::ATTEMPT_AT;

pub struct Session {
    work: Work,
    names: Names,
    /// The scenario's steps, and then however the clock has run on.
    pub history: History,
}

impl Deref for Session {
    type Target = Work;

    fn deref(&self) -> &Work {
        &self.work
    }
}

impl Session {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            work: self.work.clone(),
            played: self.history.steps_after(self.scenario.steps.len()),
            moment: (!self.history.is_at_end()).then(|| self.history.now()),
            draft: None,
        }
    }

    /// Whether the run is the student's doing, and not only what the scenario does by itself.
    pub fn has_own_run(&self) -> bool {
        self.has_steps_by_hand() || self.scenario.is_manual() && !self.is_untouched()
    }

    fn has_steps_by_hand(&self) -> bool {
        by_hand(&self.scenario.steps).next().is_some()
    }

    /// What "Save as a file" writes: all that it takes to get the run on screen again.
    pub fn file(&self) -> String {
        let text = if self.has_own_run() { self.snapshot().text_with_whole_run() } else { self.text() };
        if !(self.is_attempt() && self.departs_from_challenge()) {
            return text;
        }
        format!("{text}{ATTEMPT_AT}{}\n", Link::to_scenario(&self.challenge().to_text()).to_url(""))
    }

    /// What is judged: the scenario with its whole run, the clock's steps too.
    pub fn attempt(&self) -> Scenario {
        Scenario { steps: self.history.steps(), ..self.scenario.clone() }
    }

    /// A challenge with steps or an answer, as opposed to one that its author is still writing.
    pub fn is_attempt(&self) -> bool {
        self.scenario.goal.is_some() && (self.has_own_run() || !self.scenario.answer.is_empty())
    }

    pub fn link(&self) -> Link {
        self.snapshot().link()
    }

    /// Makes the changed settings a challenge of one's own.
    pub fn adopt_challenge(&mut self) {
        self.work.challenge = None;
    }

    /// Why the run cannot be played to its end, if it cannot.
    pub fn low_stamp(&self) -> Option<Problem> {
        if self.scenario.has_stamps() { read(&self.text_as_typed()).ok()?.low_stamp() } else { None }
    }

    pub fn set_bounds(&mut self, bounds: Bounds) {
        self.work.scenario.bounds = bounds;
    }

    pub fn set_manual(&mut self, is_manual: bool) {
        self.work.scenario.set_manual(is_manual);
    }

    pub fn set_answer(&mut self, answer: String) {
        self.work.scenario.answer = answer;
    }

    /// A question must not answer itself by playing as it opens.
    pub fn plays_on_opening(&self) -> bool {
        self.scenario.goal.as_ref().is_none_or(|goal| goal.aim.is_played())
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn voice(&self, language: Language) -> Voice<'_> {
        Voice { language, names: &self.names }
    }

    /// Exactly as typed, if nothing has changed since.
    pub fn text_as_typed(&self) -> String {
        let is_current = read(&self.work.text).is_ok_and(|source| source.scenario == self.scenario);
        if is_current { self.work.text.to_string() } else { self.text() }
    }

    /// Moves to the end of the steps, and on to where every request is served.
    pub fn preview(&mut self) {
        if !self.scenario.is_manual() {
            self.history.finish();
        }
        self.history.seek(self.history.end());
    }

    /// Moves back to the first broken promise, if there is one.
    pub fn seek_fault(&mut self) {
        if let Some(event) = self.history.record().first_broken_promise(&self.scenario.algorithm) {
            self.history.seek_event(event);
        }
    }

    /// The last event of the scenario's story, and whether traffic goes on after that, as a ring's token and a
    /// service's heartbeats do.
    pub fn story(text: &str) -> Result<(usize, bool), Problem> {
        const AFTERMATH: Place = 20_000;
        let mut session = Self::open(text)?;
        session.preview();
        let served = session.history.end().event;
        Ok(match session.history.advance(AFTERMATH, true) {
            Progress::Moving => (served, true),
            _ => (session.history.end().event, false),
        })
    }

    pub fn is_untouched(&self) -> bool {
        self.history.end() == Moment::default()
    }
}
