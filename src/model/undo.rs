//! What Undo and Redo return to.

use super::{Effect, Mode, Model, Playback, Redraw, Stored};
use crate::phrase;
use crate::session::{Loss, Session, Snapshot};
use std::collections::VecDeque;

/// Past either limit the oldest states go. Whatever was discarded on the way is still in Recent work.
const MOST_STATES: usize = 500;
const MOST_STEPS: usize = 1_000_000;

/// The model as it was before a change.
pub(super) struct State {
    pub snapshot: Snapshot,
    pub mode: Mode,
    playback: Playback,
    ending: Option<usize>,
}

enum Undoable {
    Work(Box<State>),
    Deletion(Box<Stored>),
}

/// What was done last, where the next thing may continue it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Streak {
    #[default]
    None,
    /// In this line of the text. It is undone as one change.
    Typing(usize),
    Undoing,
}

#[derive(Default)]
pub(super) struct UndoHistory {
    past: VecDeque<Undoable>,
    future: Vec<State>,
    pub streak: Streak,
}

impl UndoHistory {
    fn record(&mut self, change: Undoable) {
        self.past.push_back(change);
        self.future.clear();
        let steps =
            |it: &Undoable| if let Undoable::Work(state) = it { state.snapshot.work.step_count() } else { 0 };
        while self.past.len() > MOST_STATES || self.past.iter().skip(1).map(steps).sum::<usize>() > MOST_STEPS
        {
            self.past.pop_front();
        }
    }
}

impl State {
    pub fn forget_draft(&mut self) {
        self.snapshot.draft = None;
        self.mode = Mode::Editing { is_preview: false };
    }

    pub fn leaving(&self) -> Effect {
        Effect::Leave((self.mode != Mode::Blank).then(|| Box::new(self.snapshot.clone())))
    }
}

impl Model {
    pub fn can_undo(&self) -> bool {
        !self.undo_history.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undo_history.future.is_empty()
    }

    pub(super) fn state(&self) -> State {
        State {
            snapshot: self.snapshot(),
            mode: self.mode.clone(),
            playback: self.playback,
            ending: self.ending,
        }
    }

    /// Ends a change that was not made in the Text tab.
    ///
    /// Broken text is about the work as it was. Mending it later would erase this change, so it is put aside now.
    pub(super) fn commit(&mut self, before: State, loss: Option<Loss>) {
        let loss = if self.draft().is_some() { Some(Loss::Draft) } else { loss };
        if before.snapshot.work.scenario().steps != self.session.scenario().steps {
            self.steps_to_retry = None;
        }
        self.mode = match self.mode {
            Mode::Blank | Mode::Playing => Mode::Playing,
            Mode::Editing { is_preview } => Mode::Editing { is_preview },
            Mode::BrokenText(_) => Mode::Editing { is_preview: false },
        };
        if loss.is_some() {
            self.effects.push(before.leaving());
        }
        self.record(before, loss);
        self.effects.extend([Effect::Redraw(Redraw::Scenario), Effect::Save]);
    }

    /// Lets Undo return to `before`, if anything has changed since, and says what was lost.
    pub(super) fn record(&mut self, before: State, loss: Option<Loss>) {
        let Snapshot { work, draft, .. } = &before.snapshot;
        self.notice = None;
        self.undo_history.streak = Streak::None;
        if *work != *self.session || draft.as_ref() != self.draft().map(|draft| &draft.text) {
            self.undo_history.record(Undoable::Work(Box::new(before)));
            if let Some(loss) = loss {
                self.offer_undo(loss.explain());
            }
        }
    }

    pub(super) fn delete(&mut self, stored: Box<Stored>) {
        self.effects.push(Effect::Remove(stored.key.clone()));
        self.offer_undo(phrase!("lost-stored", name = stored.label.as_str()));
        self.undo_history.record(Undoable::Deletion(stored));
        self.undo_history.streak = Streak::None;
    }

    pub(super) fn undo(&mut self) {
        match self.undo_history.past.pop_back() {
            Some(Undoable::Work(state)) => {
                let left = self.return_to_state(*state);
                self.undo_history.future.push(left);
            }
            // It may come back under another name, so only a new press can delete it again.
            Some(Undoable::Deletion(stored)) => {
                self.notice = None;
                self.effects.push(Effect::PutBack(stored));
            }
            None => {}
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(state) = self.undo_history.future.pop() {
            let left = self.return_to_state(state);
            self.undo_history.past.push_back(Undoable::Work(Box::new(left)));
        }
    }

    /// Returns the state that it leaves.
    fn return_to_state(&mut self, state: State) -> State {
        let left = self.state();
        // A new change would end the way back by Redo, so the latest work is kept elsewhere first.
        if self.undo_history.streak != Streak::Undoing {
            self.effects.push(left.leaving());
        }
        self.undo_history.streak = Streak::Undoing;
        self.install(Session::resume(&state.snapshot));
        self.mode = match state.mode {
            Mode::BrokenText(draft) => Mode::BrokenText(draft),
            Mode::Editing { is_preview } if self.is_editing() => Mode::Editing { is_preview },
            _ if self.is_editing() => Mode::Editing { is_preview: false },
            Mode::Blank | Mode::Playing | Mode::Editing { .. } => Mode::Playing,
        };
        self.playback = if self.is_editing() { Playback::Paused } else { state.playback };
        (self.ending, self.notice) = (state.ending, None);
        self.effects.push(Effect::Save);
        left
    }
}
