//! All that the page knows of a student's work, and the one way to change it: [`Model::update`].
//!
//! Every command that changes the work ends in `commit`, in `undo.rs`. That is why each can be undone, and why
//! none can discard anything without saying so.

mod command;
mod editing;
mod keeper;
mod opening;
mod pace;
mod playing;
mod undo;
mod watching;

pub use command::{Change, Command, Effect, Redraw, Seek, Stored};
pub use keeper::{Entry, KEPT, Keeper, RECENT, Storage, keep_under_name, latest_attempt};
pub use pace::is_too_large_to_narrate;

use crate::protocol::Phrase;
use crate::scenario::{Problem, Scenario, read};
use crate::session::{Session, Snapshot};
use crate::simulate::Action;
use crate::text::{Language, Voice};
use crate::topology::Names;
use pace::Pace;
use undo::UndoHistory;

pub struct Model {
    session: Session,
    mode: Mode,
    playback: Playback,
    /// The event at which a figure stops although it could go on, so that its readouts are those of the text
    /// beside it.
    ending: Option<usize>,
    /// The first event of an excerpt, which plays through to its ending even if a promise is broken on the way.
    excerpt_start: Option<usize>,
    pace: Pace,
    /// The steps as they were when the program began to be typed in. Half a line must not cost a run.
    steps_to_retry: Option<Vec<Action>>,
    notice: Option<Notice>,
    undo_history: UndoHistory,
    /// Those of the command that is being carried out.
    effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// As the page opens without a link, until the first change.
    Blank,
    Playing,
    /// A preview shows a changed scenario played to its end.
    Editing {
        is_preview: bool,
    },
    /// The editor holds text that cannot be run. The last good run stays on show meanwhile.
    BrokenText(Draft),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playback {
    /// It may be resting, with nothing pending.
    Playing,
    Paused,
    /// By a violation, or at the end of a figure. Unlike a pause, this does not outlast the run.
    Stopped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub text: String,
    pub problem: Problem,
    /// An impossible step is about this text's nodes, not the running scenario's.
    names: Names,
}

impl Draft {
    fn new(text: String, problem: Problem) -> Self {
        let names = read(&text).map_or(Names::numbered(0), |source| source.scenario.all_names());
        Self { text, problem, names }
    }

    pub fn describe(&self, language: Language) -> String {
        self.problem.describe(Voice { language, names: &self.names })
    }

    /// Without its line.
    pub fn explain(&self, language: Language) -> String {
        Voice { language, names: &self.names }.say(&self.problem.what)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub what: Problem,
    pub offers_undo: bool,
}

impl Model {
    pub fn new(session: Session, playback: Playback) -> Self {
        Self {
            session,
            mode: Mode::Playing,
            playback,
            ending: None,
            excerpt_start: None,
            pace: Pace::default(),
            steps_to_retry: None,
            notice: None,
            undo_history: UndoHistory::default(),
            effects: Vec::new(),
        }
    }

    pub fn blank() -> Self {
        let session = Session::open(&Scenario::opening().to_text()).expect("a plain scenario");
        Self { mode: Mode::Blank, ..Self::new(session, Playback::Playing) }
    }

    pub fn update(&mut self, command: Command) -> Vec<Effect> {
        if let Err(problem) = self.carry_out(command) {
            self.complain(problem);
        }
        std::mem::take(&mut self.effects)
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Problem> {
        match command {
            Command::Act(action) => self.act(&action)?,
            Command::Press(node) => self.press(node)?,
            Command::PressTogether(nodes) => self.take_steps(self.state(), &nodes.map(Action::Enter))?,
            Command::EveryoneAsks => self.everyone_asks()?,
            Command::Caption(words) => self.caption(words)?,
            Command::NewRun => self.new_run(),
            Command::SwitchBranch(branch) => self.switch_branch(branch),
            Command::ShowRun(steps) => self.show_run(&steps),
            Command::ShowCase(case) => self.show_case(*case)?,

            Command::Play => self.set_playback(Playback::Playing),
            Command::Pause => self.set_playback(Playback::Paused),
            Command::Advance(distance) => self.advance(distance, false),
            Command::Narrate(milliseconds, language) => self.narrate(milliseconds, language),
            Command::Excerpt(events) => self.cut_to(events)?,
            Command::Replay => self.replay(),
            Command::Seek(seek) => self.seek(seek),

            Command::Edit(change) => self.edit(change, false)?,
            Command::Adjust(change) => self.edit(change, true)?,
            Command::SetManual(is_manual) => self.annotate(&mut |session| session.set_manual(is_manual)),
            Command::SetBounds(bounds) => self.annotate(&mut |session| session.set_bounds(bounds.clone())),
            Command::Answer(answer) => self.answer(answer)?,
            Command::AdoptChallenge => self.annotate(&mut Session::adopt_challenge),
            Command::StartEditing => self.start_editing(),
            Command::FinishEditing => self.finish_editing(),
            Command::Retype(text) => self.retype(text),
            Command::RetypeCode(code) => self.retype_code(code)?,
            Command::DiscardDraft => self.annotate(&mut |_| {}),

            Command::Open(text) => self.open(text),
            Command::OpenMeasured(text) => self.open_measured(text),
            Command::OpenSaved(saved) => self.open_saved(saved)?,
            Command::Follow(link) => self.follow(link)?,
            Command::Return(saved) => self.return_to(saved)?,

            Command::Delete(stored) => self.delete(stored),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Complain(problem) => return Err(problem),
            Command::DismissNotice => self.notice = None,
        }
        Ok(())
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn playback(&self) -> Playback {
        self.playback
    }

    /// Its first and last events.
    pub fn excerpt(&self) -> Option<(usize, usize)> {
        self.excerpt_start.zip(self.ending)
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn draft(&self) -> Option<&Draft> {
        if let Mode::BrokenText(draft) = &self.mode { Some(draft) } else { None }
    }

    pub fn is_editing(&self) -> bool {
        matches!(self.mode, Mode::Editing { .. } | Mode::BrokenText(_))
    }

    /// What the editor's Text tab shows.
    pub fn text(&self) -> String {
        self.draft().map_or_else(|| self.session.text_as_typed(), |draft| draft.text.clone())
    }

    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = self.session.snapshot();
        snapshot.draft = self.draft().map(|draft| draft.text.clone());
        snapshot
    }

    /// A blank page is nobody's work, and is not saved.
    pub fn work_to_save(&self) -> Option<Snapshot> {
        (self.mode != Mode::Blank).then(|| self.snapshot())
    }

    /// The redraw puts a refused control back as it was.
    fn complain(&mut self, what: Problem) {
        self.notice = Some(Notice { what, offers_undo: false });
        self.effects.push(Effect::Redraw(Redraw::Scenario));
    }

    fn offer_undo(&mut self, what: Phrase) {
        self.notice = Some(Notice { what: what.into(), offers_undo: true });
    }

    fn install(&mut self, session: Session) {
        (self.session, self.steps_to_retry) = (session, None);
        (self.ending, self.excerpt_start, self.pace) = (None, None, Pace::default());
        self.effects.push(Effect::Redraw(Redraw::Everything));
    }
}
