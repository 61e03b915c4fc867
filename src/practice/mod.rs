//! Fresh exam questions from a seed.
//!
//! A scenario is drawn at random, again and again, until its question is worth asking and has one answer however
//! tied events are ordered. Assignments are graded by drawing each student's questions anew, so what a seed gives
//! must never change.

mod draft;
mod mastery;
mod merit;

pub use mastery::{Attempt, Mastery};

use crate::algorithms::{self, Listing};
use crate::exam::{Sheet, can_ask, has_one_answer};
use crate::phrase;
use crate::protocol::Phrase;
use crate::scenario::{Aim, Goal, Question, QuestionKind, Scenario, choose};
use crate::simulate::draw;
use draft::Dice;

pub const LEVELS: std::ops::RangeInclusive<u32> = 1..=3;
/// A draft whose ties take more events than this to try is passed over.
const TIE_EFFORT: usize = 400;

/// What a question is to be about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Topic {
    pub algorithm: &'static Listing,
    pub kind: QuestionKind,
    pub level: u32,
}

/// A challenge whose goal is the question.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub scenario: Scenario,
    pub question: Question,
    pub sheet: Sheet,
}

/// The classic algorithms, each followed by its variants.
pub fn algorithms() -> impl Iterator<Item = &'static Listing> + Clone {
    algorithms::all_forms().filter(|algorithm| algorithm.conventions.is_some())
}

/// By its id, with `-paper` after it for that variant.
pub fn find_algorithm(name: &str) -> Result<&'static Listing, Phrase> {
    choose(name, "not-practised", algorithms(), |algorithm| algorithm.title.key)
}

pub fn kinds(algorithm: &Listing) -> Vec<QuestionKind> {
    QuestionKind::ALL
        .into_iter()
        .filter(|&kind| kind != QuestionKind::Balance && can_ask(kind, algorithm))
        .collect()
}

pub fn topics() -> impl Iterator<Item = Topic> {
    let levels = |algorithm: &'static Listing, kind: QuestionKind| {
        LEVELS.map(move |level| Topic { algorithm, kind, level })
    };
    algorithms()
        .flat_map(move |algorithm| kinds(algorithm).into_iter().flat_map(move |kind| levels(algorithm, kind)))
}

pub fn find_kind(name: &str, algorithm: &Listing) -> Result<QuestionKind, Phrase> {
    choose(name, "not-askable", kinds(algorithm), QuestionKind::name)
}

impl Topic {
    /// With the first kind, if the algorithm lacks this one.
    pub fn with_algorithm(self, algorithm: &'static Listing) -> Self {
        let kinds = kinds(algorithm);
        Self { algorithm, kind: if kinds.contains(&self.kind) { self.kind } else { kinds[0] }, ..self }
    }

    /// Questions and answers are filed under it, so it must never change.
    pub fn name(self) -> String {
        format!("{} {} {}", self.algorithm.title.key, self.kind.name(), self.level)
    }

    pub fn title(self) -> Phrase {
        phrase!(
            "topic",
            algorithm = self.algorithm.title.clone(),
            kind = self.kind.title(),
            level = self.level
        )
    }

    /// The kind must be one of [`kinds`].
    pub fn exercise(self, seed: u64) -> Exercise {
        let mut dice = Dice::new(hash(seed, &self.name()));
        // Chosen once, or the rarer answer would hardly ever come.
        let wants_yes = dice.pick(0..=1) == 0;
        loop {
            let (mut scenario, question) = draft::draft(self, &mut dice);
            if let Some(sheet) = Sheet::of(question, &scenario)
                && merit::is_worth_asking(self, &scenario, &sheet, wants_yes)
                && has_one_answer(question, &scenario, &sheet, TIE_EFFORT)
            {
                scenario.goal = Some(Goal::new(Aim::Ask(question)));
                return Exercise { scenario, question, sheet };
            }
        }
    }
}

/// The same on every machine and in every release.
pub fn hash(seed: u64, text: &str) -> u64 {
    text.bytes().fold(seed, |hash, byte| draw(hash, [byte.into(), 0, 0]))
}

impl Default for Topic {
    fn default() -> Self {
        Self {
            algorithm: algorithms::find("ricart-agrawala").expect("it is listed"),
            kind: QuestionKind::Order,
            level: 1,
        }
    }
}
