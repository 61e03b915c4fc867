//! Changing the scenario, in forms or as text.

use super::undo::{State, Streak};
use super::{Change, Draft, Effect, Mode, Model, Playback, Redraw};
use crate::protocol::Phrase;
use crate::scenario::clean_answer;
use crate::session::{Loss, Session};
use crate::simulate::by_hand;
use rustc_hash::FxHashSet;

impl Model {
    pub(super) fn edit(&mut self, change: Change, is_adjustment: bool) -> Result<(), Phrase> {
        let before = self.state();
        let (mut edited, loss) = self.session.edited(change)?;
        let is_adjustment = is_adjustment && self.mode != (Mode::Editing { is_preview: true });
        let keeps_run = is_adjustment || edited.continues_run_of(&self.session);
        if keeps_run {
            edited.catch_up_with(&self.session);
        }
        self.install(edited);
        if !keeps_run {
            self.start_afresh();
        } else if !is_adjustment && !self.is_editing() {
            self.session.history.seek_event(0);
            self.start_afresh();
        }
        self.commit(before, loss);
        Ok(())
    }

    /// For a change on which no recorded event depends.
    pub(super) fn annotate(&mut self, change: &mut dyn FnMut(&mut Session)) {
        let before = self.state();
        change(&mut self.session);
        self.commit(before, None);
    }

    pub(super) fn answer(&mut self, answer: &str) -> Result<(), Phrase> {
        let answer = clean_answer(answer)?;
        self.annotate(&mut |session| session.set_answer(answer.clone()));
        Ok(())
    }

    pub(super) fn start_editing(&mut self) {
        self.playback = Playback::Paused;
        if !self.is_editing() {
            self.mode = Mode::Editing { is_preview: false };
            self.effects.extend([Effect::Redraw(Redraw::Scenario), Effect::Save]);
        }
    }

    /// After a preview, the scenario plays from its start.
    pub(super) fn finish_editing(&mut self) {
        if !self.is_editing() {
            return;
        }
        if self.draft().is_some() {
            self.commit(self.state(), None);
        }
        if self.mode == (Mode::Editing { is_preview: true }) {
            self.session.rewind();
            self.effects.extend([Effect::Redraw(Redraw::Everything), Effect::Save]);
        }
        self.mode = Mode::Playing;
        if self.session.history.now().event == 0 && self.session.plays_on_opening() {
            self.playback = Playback::Playing;
        }
    }

    /// Takes what was typed if it can be run, and otherwise keeps it as a draft.
    pub(super) fn retype(&mut self, text: String) {
        let (mut before, shown) = (self.state(), self.text());
        let streak = typing_streak(&shown, &text);
        let replaces_draft = self.draft().is_some() && replaces(&shown, &text);
        let mut loss = replaces_draft.then_some(Loss::Everything);
        match Session::open(&text) {
            Ok(mut session) => {
                if replaces(&self.session.text_as_typed(), &text) {
                    loss = Some(Loss::Everything);
                    // Whoever empties the box before pasting wants the scenario back, not the empty box.
                    if !replaces_draft {
                        before.forget_draft();
                    }
                }
                if loss.is_none() || session.scenario().title == self.session.scenario().title {
                    loss = loss.or(session.continue_from(&self.session));
                }
                let keeps_run = session.continues_run_of(&self.session);
                if keeps_run {
                    session.catch_up_with(&self.session);
                }
                self.install(session);
                self.mode = Mode::Editing { is_preview: false };
                if !keeps_run {
                    self.start_afresh();
                }
            }
            Err(problem) => self.mode = Mode::BrokenText(Draft::new(text, problem)),
        }
        self.playback = Playback::Paused;
        self.commit_typing(before, streak, loss);
    }

    pub(super) fn retype_code(&mut self, code: &str) -> Result<(), Phrase> {
        let (before, old) = (self.state(), self.session.scenario().code().unwrap_or_default().to_owned());
        let steps = self.steps_to_retry.clone().unwrap_or_else(|| self.session.scenario().steps.clone());
        let (edited, _) = self.session.edited(|scenario| {
            scenario.steps.clone_from(&steps);
            scenario.set_code(code)
        })?;
        let has_just_lost_steps = by_hand(&edited.scenario().steps).count() < by_hand(&steps).count()
            && self.steps_to_retry.is_none();
        self.install(edited);
        self.session.preview();
        self.session.seek_fault();
        self.playback = Playback::Paused;
        if self.draft().is_some() {
            self.commit(before, None);
            // The next key must not take away the offer to bring the draft back.
            self.undo_history.streak = typing_streak(&old, code);
        } else {
            // What is replaced at a stroke stays in Recent work, since Undo does not outlast the page.
            if replaces(&old, code) || has_just_lost_steps {
                self.effects.push(before.leaving());
                self.undo_history.streak = Streak::None;
            }
            self.commit_typing(before, typing_streak(&old, code), None);
        }
        self.mode = Mode::Editing { is_preview: self.session.scenario().steps.is_empty() };
        self.steps_to_retry = (self.session.scenario().steps != steps).then_some(steps);
        Ok(())
    }

    fn commit_typing(&mut self, before: State, streak: Streak, loss: Option<Loss>) {
        if loss.is_some() {
            self.effects.push(before.leaving());
            let is_worth_a_word = before.snapshot.is_original();
            self.record(before, loss.filter(|_| is_worth_a_word));
        } else if self.undo_history.streak != streak {
            self.record(before, None);
            self.undo_history.streak = streak;
        }
        self.effects.extend([Effect::Redraw(Redraw::Scenario), Effect::Save]);
    }
}

fn typing_streak(old: &str, new: &str) -> Streak {
    Streak::Typing(old.lines().zip(new.lines()).take_while(|(old, new)| old == new).count())
}

/// Typing changes one line at a time. Pasting over the text, or deleting much of it, takes several away.
fn replaces(old: &str, new: &str) -> bool {
    let kept: FxHashSet<&str> = new.lines().map(str::trim).collect();
    let mut lost = old.lines().map(str::trim).filter(|line| !line.is_empty() && !kept.contains(line));
    lost.nth(1).is_some()
}
