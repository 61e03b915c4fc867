use crate::explore::Bounds;
use crate::protocol::Phrase;
use crate::scenario::{Link, Problem, Scenario};
use crate::session::{Saved, Snapshot};
use crate::simulate::{Action, Place};
use crate::text::Language;
use crate::topology::NodeId;
use std::ops::RangeInclusive;

/// A change to the scenario, which may be refused with a reason.
pub type Change<'a> = Box<dyn FnOnce(&mut Scenario) -> Result<(), Phrase> + 'a>;

/// Everything that can happen to the [`Model`](super::Model).
pub enum Command<'a> {
    // Acting on the run.
    Act(Action),
    /// The node's own button: Exit if it is inside, and otherwise Enter.
    Press(NodeId),
    /// Enter on both, at one instant.
    PressTogether([NodeId; 2]),
    EveryoneAsks,
    /// For what follows the present event.
    Caption(&'a str),
    NewRun,
    SwitchBranch(usize),
    /// Another run of this scenario, such as a counterexample.
    ShowRun(Vec<Action>),
    /// The same program in another system, at the end of that one's steps.
    ShowCase(Box<Scenario>),

    // Watching it. None of these changes the work.
    Play,
    Pause,
    /// The clock has run on by this much.
    Advance(Place),
    /// This many milliseconds have passed for someone who reads each event in this language.
    Narrate(f64, Language),
    /// Only these events are to be played. The present moves to the last of them.
    Excerpt(RangeInclusive<usize>),
    /// Plays from the start of the run, or of the excerpt.
    Replay,
    Seek(Seek),

    // Changing the scenario.
    /// The run starts again.
    Edit(Change<'a>),
    /// The run stays at its moment.
    Adjust(Change<'a>),
    SetManual(bool),
    SetBounds(Bounds),
    Answer(&'a str),
    AdoptChallenge,
    StartEditing,
    FinishEditing,
    Retype(String),
    /// The program, as it now stands in its editor.
    RetypeCode(&'a str),
    DiscardDraft,

    // Putting other work in its place.
    Open(&'a str),
    /// It stops where the run's figures are final, although a ring's token or a service's heartbeats go on.
    OpenMeasured(&'a str),
    OpenSaved(&'a Saved),
    /// The browser has gone to a link.
    Follow(&'a Link),
    /// The browser has come back to one of its history's entries.
    Return(&'a Saved),

    Delete(Box<Stored>),
    Undo,
    Redo,
    Complain(Problem),
    DismissNotice,
}

#[derive(Clone, Copy, Debug)]
pub enum Seek {
    Event(usize),
    Place(Place),
    End,
    /// Without `heartbeats`, events that only keep nodes in touch are passed over.
    Forward {
        heartbeats: bool,
    },
    Back {
        heartbeats: bool,
    },
}

/// An item in the browser's storage.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub key: String,
    /// As the reader knows it.
    pub label: String,
    pub saved: Saved,
}

/// What the page has to do after a command.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Redraw(Redraw),
    /// The clock has more to do.
    KeepTicking,
    Save,
    /// Only the present has moved.
    SaveSoon,
    /// This work stays behind in the browser's history and in Recent work, and what follows gets new entries.
    /// It is `None` for a blank page.
    Leave(Option<Box<Snapshot>>),
    Remove(String),
    PutBack(Box<Stored>),
}

/// Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    Frame,
    Event,
    Scenario,
    /// It is another run, so whatever pointed into the old one must go.
    Everything,
}
