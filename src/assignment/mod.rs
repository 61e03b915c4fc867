//! Several questions as one piece of homework: its file, each student's variant, handing in, and grading.
//!
//! Nothing is kept on a server. A student's questions follow from the assignment and their ID, so the grader
//! draws them again.

mod class;
mod file;
mod gradebook;
mod hand_in;
mod identity;
mod marking;
#[cfg(feature = "check")]
mod model_answer;
mod moodle;
#[cfg(feature = "check")]
mod paper;
mod posed;
mod report;
#[cfg(feature = "check")]
mod sample;
mod upload;

pub use file::{MAX_QUESTIONS, POINTS, clean_text, is_assignment};
pub use gradebook::{Filled, Filling, Gradebook};
pub use hand_in::{HandIn, LONGEST_LINK};
pub use identity::{clean_student, read_students, student_key};
pub use marking::{Mark, Marked, Student, mark_class, mark_hand_in};
pub use moodle::{moodle_xml, not_for_moodle};
#[cfg(feature = "check")]
pub use paper::print;
pub use posed::{Answering, Posed};
pub use report::{QuestionSummary, Report, Standing};
#[cfg(feature = "check")]
pub use sample::sample_class;
pub use upload::Upload;

use crate::course::flaw;
use crate::phrase;
use crate::practice::{Topic, hash};
use crate::protocol::Phrase;
use crate::scenario::{Link, Preset, Problem, Scenario, read};
use crate::text::{Language, Voice, figure, with_names};
use std::borrow::Cow;

/// A file for paper or for Moodle holds at most this many questions, counted over all its variants.
pub const MAX_EXPORTED_QUESTIONS: usize = 5000;

/// Told how many of how many students or variants are done.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assignment {
    pub title: String,
    /// Markdown.
    pub instructions: String,
    /// With another seed, every student has other variants.
    pub seed: u32,
    /// Whether each box of a table earns its share of the points.
    pub partial_credit: bool,
    /// Whether a student sees marks and solutions after handing in.
    pub shows_solutions: bool,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Paper {
    Worksheets,
    Solutions,
}

/// One of its questions, before it is drawn for a student.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub source: Source,
    /// Tells like questions apart, from 1, wherever they are moved.
    pub copy: u32,
    pub points: f64,
    /// The teacher's own wording, in Markdown.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Generated(Topic),
    /// These two are the same for every student.
    Shipped(&'static str, Box<Posed>),
    Own(Box<Scenario>, Box<Posed>),
}

impl Source {
    pub fn shipped(preset: Preset) -> Result<Self, Problem> {
        Ok(Self::Shipped(preset.id, Box::new(Posed::of_challenge(&read(preset.text)?.scenario)?)))
    }

    /// From a challenge's file or link.
    pub fn own(text: &str) -> Result<Self, Problem> {
        let source = read(&Link::text_behind(text)?)?;
        let posed = source.history().and_then(|_| Ok(Posed::of_challenge(&source.scenario)?));
        let posed =
            posed.map_err(|it| Problem { what: with_names(it.what, &source.scenario.all_names()), ..it })?;
        Ok(Self::Own(Box::new(source.scenario), Box::new(posed)))
    }

    /// The question, if it is the same for every student.
    pub fn fixed(&self) -> Option<&Posed> {
        match self {
            Self::Generated(_) => None,
            Self::Shipped(_, posed) | Self::Own(_, posed) => Some(posed),
        }
    }

    pub fn title(&self, language: Language) -> String {
        match self {
            Self::Generated(topic) => language.say(&topic.title()),
            Self::Shipped(_, posed) | Self::Own(_, posed) => posed.scenario.heading(language),
        }
    }

    /// Why a teacher's own challenge is unfit for students.
    pub fn flaw(&self, language: Language) -> Option<String> {
        let Self::Own(scenario, _) = self else { return None };
        Some(Voice { language, names: &scenario.all_names() }.say(&flaw(scenario)?))
    }

    /// Variants and the answers in links rest on these words, so they must never change.
    fn name(&self) -> String {
        match self {
            Self::Generated(topic) => topic.name(),
            Self::Shipped(id, _) => (*id).to_owned(),
            Self::Own(scenario, _) => format!("own {} {}", scenario.algorithm.id, scenario.title),
        }
    }
}

impl From<Source> for Item {
    fn from(source: Source) -> Self {
        Self { source, copy: 1, points: 1.0, text: String::new() }
    }
}

impl Item {
    /// "Question 2 (3 points)"
    pub fn heading(&self, index: usize) -> Phrase {
        phrase!("question-heading", number = index + 1, points = figure(Some(self.points)))
    }

    /// `key` is this item's, from [`Assignment::keys`].
    pub fn posed_to(&self, student: &str, key: &str) -> Cow<'_, Posed> {
        match &self.source {
            Source::Generated(topic) => {
                Cow::Owned(topic.exercise(hash(hash(0, key), &student_key(student))).into())
            }
            Source::Shipped(_, posed) | Source::Own(_, posed) => Cow::Borrowed(posed),
        }
    }
}

impl Assignment {
    pub fn heading(&self, language: Language) -> String {
        if self.title.trim().is_empty() { language.text("assignment") } else { self.title.clone() }
    }

    pub fn points(&self) -> f64 {
        self.items.iter().map(|item| item.points).sum()
    }

    /// What each question's answer is filed under. It stays when questions are moved, reworded or given other points.
    pub fn keys(&self) -> Vec<String> {
        let key = |item: &Item| hash(self.seed.into(), &format!("{} {}", item.source.name(), item.copy));
        self.items.iter().map(|item| format!("q{:08x}", key(item) as u32)).collect()
    }

    /// Keeps the item's `copy`, unless a like question has that.
    pub fn insert(&mut self, index: usize, mut item: Item) {
        let taken: Vec<u32> = self.likes(&item).map(|like| like.copy).collect();
        if taken.contains(&item.copy) {
            item.copy = taken.into_iter().max().unwrap_or(0) + 1;
        }
        self.items.insert(index.min(self.items.len()), item);
    }

    fn likes(&self, item: &Item) -> impl Iterator<Item = &Item> {
        let name = item.source.name();
        self.items.iter().filter(move |other| other.source.name() == name)
    }

    pub fn variant(&self, student: &str) -> Vec<Cow<'_, Posed>> {
        self.items.iter().zip(self.keys()).map(|(item, key)| item.posed_to(student, &key)).collect()
    }

    /// Why it cannot be given out.
    pub fn flaw(&self, language: Language) -> Option<String> {
        if self.items.is_empty() {
            return Some(language.text("assignment-empty"));
        }
        self.items.iter().zip(1_u32..).find_map(|(item, number)| {
            Some(language.say(&phrase!("in-question", number = number, what = item.source.flaw(language)?)))
        })
    }

    /// It holds no steps, answers or voting sets that would solve a challenge.
    pub fn link(&self) -> Link {
        Link::default().with("view", "assignment").with_text("assignment", &self.text_for_students())
    }

    fn check_export(&self, variants: usize) -> Result<(), Phrase> {
        let most = MAX_EXPORTED_QUESTIONS / self.items.len().max(1);
        if (1..=most).contains(&variants) { Ok(()) } else { Err(phrase!("too-many-variants", most = most)) }
    }
}
