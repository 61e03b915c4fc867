//! Putting other work in the place of the present one.

use super::undo::State;
use super::{Draft, Effect, Mode, Model, Playback, Redraw};
use crate::scenario::{Link, Problem};
use crate::session::{Loss, Saved, Session};

impl Model {
    /// Plays a file from its start, but an attempt opens where it was left. One with a mistake opens as a draft.
    pub(super) fn open(&mut self, text: &str) {
        let before = self.state();
        match Session::open(text) {
            Ok(mut session) if session.is_attempt() && session.has_own_run() => {
                session.history.seek(session.history.end());
                self.take_up(session, Playback::Paused);
            }
            Ok(session) => self.take_up(session, Playback::Playing),
            Err(problem) => self.take_up_draft(text.to_owned(), problem),
        }
        self.commit_opening(before);
    }

    pub(super) fn open_measured(&mut self, text: &str) {
        self.open(text);
        self.ending = Session::story(text).ok().and_then(|(end, goes_on)| goes_on.then_some(end));
    }

    pub(super) fn open_saved(&mut self, saved: &Saved) -> Result<(), Problem> {
        let before = self.state();
        self.restore(saved)?;
        self.commit_opening(before);
        Ok(())
    }

    /// A bad link leaves the present work as it is.
    pub(super) fn follow(&mut self, link: &Link) -> Result<(), Problem> {
        let Some(text) = link.text()? else { return Ok(()) };
        let before = self.state();
        match Session::open_link(link, &text) {
            Ok(session) => self.take_up_as_left(session),
            Err(problem) => self.take_up_draft(text, problem),
        }
        if before.mode != Mode::Blank {
            self.record_opening(before);
        }
        self.warn_of_limit();
        Ok(())
    }

    /// Coming back to the very same work, as from another view, changes nothing.
    pub(super) fn return_to(&mut self, saved: &Saved) -> Result<(), Problem> {
        let before = self.state();
        if before.mode != Mode::Blank && before.snapshot.saved(Default::default()).digest == saved.digest {
            return Ok(());
        }
        self.restore(saved)?;
        if before.mode != Mode::Blank {
            self.record(before, None);
        }
        self.warn_of_limit();
        Ok(())
    }

    fn restore(&mut self, saved: &Saved) -> Result<(), Problem> {
        match Session::restore(saved) {
            Ok(session) => {
                self.take_up_as_left(session);
                if let Some(text) = &saved.draft
                    && let Err(problem) = Session::open(text)
                {
                    self.take_up_draft(text.clone(), problem);
                }
            }
            // Its text at least can be mended.
            Err(problem) => match Link::parse(&saved.link).text() {
                Ok(Some(text)) => self.take_up_draft(text, problem),
                _ => return Err(problem),
            },
        }
        Ok(())
    }

    fn take_up_as_left(&mut self, session: Session) {
        let playback = if session.is_untouched() { Playback::Playing } else { Playback::Paused };
        self.take_up(session, playback);
    }

    /// A scenario that cannot be played to its end opens where it can be mended.
    fn take_up(&mut self, session: Session, playback: Playback) {
        let has_low_stamp = session.low_stamp().is_some();
        self.mode = if has_low_stamp { Mode::Editing { is_preview: false } } else { Mode::Playing };
        self.playback =
            if has_low_stamp || !session.plays_on_opening() { Playback::Paused } else { playback };
        self.install(session);
    }

    fn take_up_draft(&mut self, text: String, problem: Problem) {
        self.mode = Mode::BrokenText(Draft::new(text, problem));
        self.playback = Playback::Paused;
        self.effects.push(Effect::Redraw(Redraw::Scenario));
    }

    fn commit_opening(&mut self, before: State) {
        self.effects.extend([before.leaving(), Effect::Save]);
        self.record_opening(before);
        self.warn_of_limit();
    }

    fn record_opening(&mut self, before: State) {
        // Broken text opens beside the run on screen, and so replaces nothing but an earlier draft.
        let is_replaced = before.snapshot.draft.is_some() || before.snapshot.work != *self.session;
        let loss = (is_replaced && before.snapshot.is_original()).then_some(Loss::Everything);
        self.record(before, loss);
    }

    fn warn_of_limit(&mut self) {
        if self.mode == Mode::Playing
            // The sentence tells of a failure that is on show.
            && self.session.history.present().failure().is_none()
            && let Some(limit) = self.session.history.limit_reached()
        {
            self.complain(limit.explain().into());
        }
    }
}
