//! Changing the scenario under a run, and what that costs.

use super::Session;
use crate::phrase;
use crate::protocol::{Phrase, Value};
use crate::scenario::{Preset, Scenario};
use crate::simulate::{Action, by_hand};
use std::rc::Rc;

/// What a change has discarded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// These things that were built by hand, such as voting sets or a timed request.
    Settings(Vec<Phrase>),
    /// This many steps by hand. Others are left.
    Steps(usize),
    Run,
    Branches,
    /// Text with a mistake in it.
    Draft,
    /// Other work has taken its place.
    Everything,
}

impl Loss {
    pub(super) fn of_steps(before: &[Action], after: &[Action]) -> Option<Self> {
        let (before, after) = (by_hand(before).count(), by_hand(after).count());
        if after >= before {
            None
        } else if after == 0 {
            Some(Self::Run)
        } else {
            Some(Self::Steps(before - after))
        }
    }

    pub fn explain(self) -> Phrase {
        match self {
            Self::Settings(parts) => phrase!("lost-settings", parts = Value::list(parts)),
            Self::Steps(count) => phrase!("lost-steps", count = count),
            Self::Run => phrase!("lost-run"),
            Self::Branches => phrase!("lost-branches"),
            Self::Draft => phrase!("lost-draft"),
            Self::Everything => phrase!("lost-everything"),
        }
    }
}

impl Session {
    /// The session of a changed scenario, with the present at its start, and what had to be left behind.
    pub fn edited(
        &self,
        change: impl FnOnce(&mut Scenario) -> Result<(), Phrase>,
    ) -> Result<(Self, Option<Loss>), Phrase> {
        let mut scenario = self.scenario.clone();
        change(&mut scenario)?;
        scenario.fits_the_page()?;
        // A preset's title would no longer be true of it.
        let was_preset = scenario.title == self.scenario.title && Preset::of(&self.scenario).is_some();
        if was_preset && Preset::of(&scenario).is_none() {
            scenario.title.clear();
        }
        let history = scenario.replay();
        let had_steps = scenario.steps.len();
        scenario.steps = history.steps();
        if scenario.steps.len() < had_steps {
            scenario.trim_clock();
        }
        let mut edited = Self::assemble(super::Work { scenario, ..self.work.clone() }, history);
        edited.work.text = edited.text().into();
        let of_runs =
            edited.take_branches_of(self).or(Loss::of_steps(&self.scenario.steps, &edited.scenario.steps));
        let mut parts = edited.scenario.handiwork_lost_since(&self.scenario);
        if parts.is_empty() {
            return Ok((edited, of_runs));
        }
        parts.extend(of_runs.map(|_| phrase!("lost-part-steps")));
        Ok((edited, Some(Loss::Settings(parts))))
    }

    /// Takes over from an earlier form of the same work.
    pub fn continue_from(&mut self, earlier: &Self) -> Option<Loss> {
        self.work.challenge.clone_from(&earlier.challenge);
        self.take_branches_of(earlier)
    }

    /// Steps name nodes and messages, so they mean nothing under another algorithm or among other nodes.
    fn has_cast_of(&self, earlier: &Self) -> bool {
        let cast =
            |it: &Self| (it.scenario.algorithm.id.clone(), it.scenario.names.count(), it.names.count());
        cast(self) == cast(earlier)
    }

    fn take_branches_of(&mut self, earlier: &Self) -> Option<Loss> {
        if self.has_cast_of(earlier) {
            (self.work.branches, self.work.branch) = (earlier.branches.clone(), earlier.branch);
            None
        } else {
            (self.work.branches, self.work.branch) = (vec![Rc::default()], 0);
            (earlier.branches.len() > 1).then_some(Loss::Branches)
        }
    }

    /// Whether this is the run of `earlier`, under other settings at most.
    pub fn continues_run_of(&self, earlier: &Self) -> bool {
        earlier.has_own_run() && self.has_cast_of(earlier) && self.scenario.steps == earlier.scenario.steps
    }

    /// Lets the clock run on as it had in `earlier`, and goes to the same moment.
    pub fn catch_up_with(&mut self, earlier: &Self) {
        self.history.append_what_fits(&earlier.history.steps_after(earlier.scenario.steps.len()));
        self.history.seek(if earlier.history.is_at_end() {
            self.history.end()
        } else {
            earlier.history.now()
        });
    }

    /// Puts the present at the start. How the clock has run is kept only if the run is the student's own.
    pub fn rewind(&mut self) {
        if self.has_own_run() {
            self.history.seek_event(0);
        } else {
            self.history = self.scenario.replay();
        }
    }
}
