use super::{Change, Draft, Lab, Playback, SPEEDS};
use leptos::prelude::*;
use mutexlab::diagram::Target;
use mutexlab::explore::Bounds;
use mutexlab::phrase;
use mutexlab::protocol::{Mode, Phrase};
use mutexlab::scenario::{Preset, Problem, Scenario};
use mutexlab::session::Session;
use mutexlab::simulate::{Action, History};
use mutexlab::topology::NodeId;

/// Acting on the run.
impl Lab {
    /// A refused action says why.
    pub fn act(self, action: &Action) {
        self.act_together(std::slice::from_ref(action));
    }

    fn act_together(self, actions: &[Action]) {
        let result = actions.iter().try_for_each(|action| self.session.write_value().act(action));
        self.notice.set(None);
        self.menu.set(None);
        self.point_at(None);
        if let Err(reason) = result {
            return self.complain(&reason.into());
        }
        if self.ending.write_value().take().is_some() && self.playback.get_untracked() == Playback::Stopped {
            self.playback.set(Playback::Playing);
        }
        if self.peek(|session| session.history.has_just_broken_a_promise()) && self.is_playing() {
            self.playback.set(Playback::Stopped);
        }
        self.is_demo.set(false);
        self.chosen_event.set(None);
        self.scenario_changed.notify();
        self.remember(Change::Work);
    }

    /// The node's own button: Exit if it is inside, and otherwise Enter.
    pub fn press(self, node: NodeId) {
        self.end_demo();
        let is_inside = self.peek(|session| session.history.present().world().mode(node) == Mode::Held);
        self.act(&if is_inside { Action::Exit(node) } else { Action::Enter(node) });
    }

    pub fn everyone_asks(self) {
        self.end_demo();
        let requests: Vec<Action> = self.peek(|session| {
            let present = session.history.present();
            present
                .world()
                .setup()
                .askers()
                .map(Action::Enter)
                .filter(|it| present.permits(it).is_ok())
                .collect()
        });
        if requests.is_empty() {
            self.complain(&phrase!("nobody-can-ask").into())
        } else {
            self.act_together(&requests)
        }
    }

    pub fn open_menu(self, target: Target, at: (f64, f64)) {
        let is_gone = |id| self.peek(|session| session.history.present().world().parcel(id).is_none());
        if matches!(target, Target::Message(id) if is_gone(id)) {
            return self.complain(&phrase!("refuse-message-gone").into());
        }
        self.point_at(Some(target));
        self.menu.set(Some((target, at)));
    }

    fn end_demo(self) {
        if self.is_demo.get_untracked() {
            self.new_run();
        }
    }

    pub fn new_run(self) {
        self.edit(|scenario| scenario.steps.clear());
        self.notice.set(None);
    }

    pub fn set_manual(self, manual: bool) {
        self.end_demo();
        self.change_session(|session| session.manual = manual);
    }

    pub fn set_bounds(self, change: impl FnOnce(&mut Bounds)) {
        self.end_demo();
        self.change_session(|session| change(session.bounds_mut()));
    }

    pub fn answer(self, answer: &str) {
        let mut result = Ok(());
        self.change_session(|session| result = session.set_answer(answer));
        result.unwrap_or_else(|reason| self.complain(&reason.into()));
    }

    pub fn switch_branch(self, branch: usize) {
        self.pause();
        self.forget_pointers();
        self.change_session(|session| session.switch_branch(branch));
    }

    fn change_session(self, change: impl FnOnce(&mut Session)) {
        change(&mut self.session.write_value());
        self.scenario_changed.notify();
        self.remember(Change::Work);
    }
}

/// Moving through time.
impl Lab {
    pub fn is_playing(self) -> bool {
        self.playback.get_untracked() == Playback::Playing
    }

    pub fn pause(self) {
        self.playback.set(Playback::Paused);
    }

    pub fn play_or_pause(self) {
        self.chosen_event.set(None);
        self.playback.set(if self.is_playing() { Playback::Paused } else { Playback::Playing });
        self.remember(Change::Work);
    }

    pub fn change_speed(self, by: isize) {
        self.speed.update(|speed| *speed = speed.saturating_add_signed(by).min(SPEEDS.len() - 1));
    }

    pub fn travel(self, change: Change, movement: impl FnOnce(&mut History)) {
        self.pause();
        self.chosen_event.set(None);
        self.point_at(None);
        movement(&mut self.session.write_value().history);
        self.event_changed.notify();
        self.remember(change);
    }

    pub fn step(self) {
        let mut result = Ok(());
        self.travel(Change::Work, |history| {
            result = if self.heartbeats.get_untracked() { history.step() } else { history.step_to_news() }
        });
        self.notice.set(result.err().map(|reason| self.describe(&reason.into())));
    }

    pub fn back(self) {
        self.go_to(self.peek(|session| {
            let earlier = session.history.now().event.saturating_sub(1);
            if self.heartbeats.get_untracked() {
                earlier
            } else {
                session.history.record().last_of_note(earlier)
            }
        }));
    }

    pub fn go_to(self, event: usize) {
        self.travel(Change::Work, |history| history.seek_event(event));
    }

    /// Moves to an event and shades its causal past and future. Choosing it again clears the shading.
    pub fn choose_event(self, event: usize) {
        let was_chosen = self.chosen_event.get_untracked() == Some(event);
        self.go_to(event);
        self.chosen_event.set((!was_chosen).then_some(event));
    }
}

/// Changing the scenario.
impl Lab {
    pub fn edit(self, change: impl FnOnce(&mut Scenario)) {
        self.try_edit(|scenario| {
            change(scenario);
            Ok(())
        });
    }

    /// For a setting that is changed in the middle of a run.
    pub fn edit_and_stay(self, change: impl FnOnce(&mut Scenario)) {
        self.edit(change);
        self.change_session(|session| session.history.seek(session.history.end()));
    }

    pub fn try_edit(self, change: impl FnOnce(&mut Scenario) -> Result<(), Phrase>) {
        let clears_demo = self.is_demo.get_untracked() && !self.editing.get_untracked();
        let mut change = Some(change);
        self.apply_edit(&mut |scenario| {
            if clears_demo {
                *scenario = Scenario::new(scenario.algorithm);
            }
            change.take().map_or(Ok(()), |change| change(scenario))
        });
    }

    fn apply_edit(self, change: &mut dyn FnMut(&mut Scenario) -> Result<(), Phrase>) {
        match self.peek(|session| session.edited(change)) {
            Ok((session, left_behind)) => {
                self.replace(session, left_behind);
                if left_behind && self.editing.get_untracked() {
                    self.complain(&phrase!("steps-left-behind").into());
                }
            }
            Err(reason) => {
                self.complain(&reason.into());
                self.scenario_changed.notify(); // Puts the refused control back as it was.
            }
        }
    }

    /// Takes what was typed if it can be run, and otherwise keeps it as a draft.
    pub fn retype(self, text: String) {
        match Session::open(&text) {
            Ok(mut session) => {
                session.manual = self.peek(|session| session.manual);
                let has_branches = self.peek(|session| session.branch_labels().len() > 1);
                self.draft.set(None);
                self.replace(session, has_branches);
            }
            Err(problem) => {
                self.keep_draft(text, &problem);
                self.is_demo.set(false);
                self.remember(Change::Work);
            }
        }
    }

    pub fn keep_draft(self, text: String, problem: &Problem) {
        let problem_in_words = match mutexlab::scenario::read(&text) {
            // An impossible step is about the new text's nodes, not the running scenario's.
            Ok(source) => {
                let (language, names) = (untrack(crate::prefs::language), source.scenario.all_names());
                problem.describe(mutexlab::text::Voice { language, names: &names })
            }
            Err(_) => self.describe(problem),
        };
        self.draft.set(Some(Draft { text, problem: problem_in_words, line: problem.line }));
    }

    /// Back still returns to the draft.
    pub fn discard_draft(self) {
        self.remember(Change::Leaving);
        self.draft.set(None);
        self.remember(Change::Arrived);
    }

    pub fn open_preset(self, id: &str) {
        self.open_text(Preset::find(id).expect("a listed preset").text);
    }

    pub fn open_at_end(self, scenario: &Scenario) {
        match Session::open(&self.peek(|session| mutexlab::scenario::rewrite(&session.text(), scenario))) {
            Ok(mut session) => {
                session.history.seek(session.history.end());
                self.remember(Change::Leaving);
                self.open(session, Playback::Stopped);
                self.remember(Change::Arrived);
            }
            Err(problem) => self.complain(&problem),
        }
    }

    /// Plays a file from its start. One with a mistake opens as a draft, so that it can be mended.
    pub fn open_text(self, text: &str) {
        self.remember(Change::Leaving);
        match Session::open(text) {
            Ok(session) => self.open(session, Playback::Playing),
            Err(problem) => {
                self.keep_draft(text.to_owned(), &problem);
                self.is_demo.set(false);
                self.editing.set(true);
            }
        }
        self.remember(Change::Arrived);
    }

    pub(super) fn open(self, session: Session, playback: Playback) {
        self.draft.set(None);
        self.editing.set(false);
        self.playback.set(if playback == Playback::Playing && !session.plays_on_opening() {
            Playback::Paused
        } else {
            playback
        });
        self.install(session);
    }

    fn replace(self, mut session: Session, is_worth_returning_to: bool) {
        if is_worth_returning_to {
            self.remember(Change::Leaving);
        }
        if self.editing.get_untracked() {
            session.preview();
        }
        self.install(session);
        if self.playback.get_untracked() == Playback::Stopped && !self.editing.get_untracked() {
            self.playback.set(Playback::Playing);
        }
        self.remember(if is_worth_returning_to { Change::Arrived } else { Change::Work });
    }

    fn install(self, session: Session) {
        self.forget_pointers();
        self.session.set_value(session);
        self.ending.set_value(None);
        self.is_demo.set(false);
        self.notice.set(None);
        self.opened.update(|count| *count += 1);
        self.scenario_changed.notify();
    }

    /// They name nodes, messages and events of the run that is going.
    fn forget_pointers(self) {
        self.focus.set(None);
        self.menu.set(None);
        self.chosen_event.set(None);
    }

    pub fn start_editing(self) {
        self.end_demo();
        self.pause();
        self.editing.set(true);
    }

    /// A changed scenario plays from its start.
    pub fn finish_editing(self, was_changed: bool) {
        self.editing.set(false);
        if was_changed {
            self.forget_pointers();
            self.change_session(Session::restart);
            self.opened.update(|count| *count += 1);
        }
        if self.peek(|session| session.history.now().event == 0 && session.plays_on_opening()) {
            self.playback.set(Playback::Playing);
        }
    }
}
