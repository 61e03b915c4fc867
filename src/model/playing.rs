//! Acting on the run.

use super::undo::State;
use super::{Effect, Mode, Model, Playback, Redraw};
use crate::phrase;
use crate::protocol::{self, Phrase};
use crate::scenario::Scenario;
use crate::simulate::Action;
use crate::topology::NodeId;

impl Model {
    pub(super) fn act(&mut self, action: &Action) -> Result<(), Phrase> {
        self.take_steps(self.state(), std::slice::from_ref(action))
    }

    pub(super) fn press(&mut self, node: NodeId) -> Result<(), Phrase> {
        let before = self.state();
        let world = self.session.history.present().world();
        let is_inside = node.0 < world.setup().nodes && world.mode(node) == protocol::Mode::Held;
        self.take_steps(before, &[if is_inside { Action::Exit(node) } else { Action::Enter(node) }])
    }

    pub(super) fn everyone_asks(&mut self) -> Result<(), Phrase> {
        let before = self.state();
        let present = self.session.history.present();
        let mut requests: Vec<Action> = present.world().setup().askers().map(Action::Enter).collect();
        requests.retain(|request| present.permits(request).is_ok());
        if requests.is_empty() { Err(phrase!("nobody-can-ask")) } else { self.take_steps(before, &requests) }
    }

    /// Those before a refused one stand.
    pub(super) fn take_steps(&mut self, before: State, actions: &[Action]) -> Result<(), Phrase> {
        let result = actions.iter().try_for_each(|action| self.session.act(action));
        if result.is_ok() || before.snapshot.work != *self.session {
            self.excerpt_start = None;
            if self.ending.take().is_some() && self.playback == Playback::Stopped {
                self.playback = Playback::Playing;
            }
            // Whoever presses a button beside their program wants to see what it does.
            if self.is_editing() && self.session.scenario().code().is_some() {
                self.playback = Playback::Playing;
            }
            if self.playback == Playback::Playing && self.session.history.has_just_broken_a_promise() {
                self.playback = Playback::Stopped;
            }
            self.commit(before, None);
        }
        result
    }

    pub(super) fn caption(&mut self, words: &str) -> Result<(), Phrase> {
        let before = self.state();
        self.session.set_caption(words)?;
        self.commit(before, None);
        Ok(())
    }

    /// A pause outlasts the run, and a stop does not.
    pub(super) fn start_afresh(&mut self) {
        if self.is_editing() {
            self.session.preview();
            if let Mode::Editing { is_preview } = &mut self.mode {
                *is_preview = true;
            }
        } else if self.playback == Playback::Stopped {
            self.playback = Playback::Playing;
        }
    }

    pub(super) fn new_run(&mut self) {
        let before = self.state();
        let loss = self.session.new_run();
        self.ending = None;
        self.start_afresh();
        self.effects.push(Effect::Redraw(Redraw::Everything));
        self.commit(before, loss);
    }

    pub(super) fn switch_branch(&mut self, branch: usize) {
        let before = self.state();
        let loss = self.session.switch_branch(branch);
        self.playback = Playback::Paused;
        self.effects.push(Effect::Redraw(Redraw::Everything));
        self.commit(before, loss);
    }

    pub(super) fn show_case(&mut self, case: Scenario) -> Result<(), Phrase> {
        let before = self.state();
        let (edited, loss) = self.session.edited(|scenario| {
            *scenario = case.blank();
            Ok(())
        })?;
        // The challenge's own settings and an earlier case's run are nobody's work.
        let (old, challenge) = (self.session.scenario(), self.session.challenge());
        let was_case = old.cases().iter().any(|it| it.system_for(old).blank() == old.blank());
        let was_as_given = Scenario { algorithm: old.algorithm.clone(), ..challenge.clone() } == *old;
        let loss = loss.filter(|_| !was_case && !was_as_given);
        self.install(edited);
        self.session.show_run(&case.steps);
        self.playback = Playback::Stopped;
        if let Mode::Editing { is_preview } = &mut self.mode {
            *is_preview = false;
        }
        self.commit(before, loss);
        Ok(())
    }

    pub(super) fn show_run(&mut self, steps: &[Action]) {
        let before = self.state();
        let loss = self.session.show_run(steps);
        (self.playback, self.ending) = (Playback::Stopped, None);
        if loss.is_none() && self.draft().is_none() {
            self.effects.push(before.leaving());
        }
        self.effects.push(Effect::Redraw(Redraw::Everything));
        self.commit(before, loss);
    }
}
