//! The lessons that ship with the page, from `static/lessons`.

use super::blocks::{self, Fence, Kind};
use super::fields::fields;
use super::{Story, question};
use crate::text::Language;
use unicode_width::UnicodeWidthStr;

pub struct Lesson {
    /// Links and stored progress name it by this, so it must not change.
    pub id: &'static str,
    /// The preset that the list of lessons pictures, and the event at which it does.
    pub picture: (&'static str, usize),
    sources: [&'static str; 2],
}

macro_rules! sources {
    ($id:literal) => {
        [
            include_str!(concat!("../../static/lessons/en/", $id, ".md")),
            include_str!(concat!("../../static/lessons/zh-CN/", $id, ".md")),
        ]
    };
}

macro_rules! lessons {
    ($($id:literal: $picture:expr,)*) => {
        &[$(Lesson { id: $id, picture: $picture, sources: sources!($id) }),*]
    };
}

pub static LESSONS: &[Lesson] = lessons! {
    "lost-update": ("lost-update", 2),
    "coordinator": ("central-everyone", 10),
    "ring": ("ring-everyone", 6),
    "logical-clocks": ("ra-in-order", 0),
    "lamport": ("lamport-everyone", 9),
    "ricart-agrawala": ("ra-contention", 11),
    "voting-sets": ("basic-alone", 5),
    "deadlock": ("basic-deadlock", 6),
    "tokens": ("raymond-seven", 3),
    "no-free-lunch": ("sk-everyone", 9),
    "failures": ("zookeeper-queue", 40),
    "leases": ("redlock-split", 14),
    "programming": ("central-everyone", 0),
};

/// What a teacher who starts afresh is given.
pub fn starter(language: Language) -> &'static str {
    sources!("starter")[language as usize]
}

/// What the list of lessons needs, which takes no playing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    pub title: String,
    pub summary: String,
    /// An estimate, without the worked solutions.
    pub minutes: u32,
    pub questions: Vec<String>,
    pub challenges: Vec<String>,
}

impl Lesson {
    pub fn find(id: &str) -> Option<(usize, &'static Self)> {
        LESSONS.iter().enumerate().find(|(_, lesson)| lesson.id == id)
    }

    /// The lesson that has this anchor, or that solves this challenge.
    pub fn with_part(name: &str) -> Option<&'static Self> {
        let marks = [format!("{{#{name}}}"), format!("```solution\n{name}\n")];
        LESSONS.iter().find(|lesson| marks.iter().any(|mark| lesson.sources[0].contains(mark)))
    }

    pub fn source(&self, language: Language) -> &'static str {
        self.sources[language as usize]
    }

    pub fn story(&self, language: Language) -> Story {
        Story::read(self.source(language), language).expect("a test reads every lesson")
    }

    pub fn outline(&self, language: Language) -> Outline {
        // About 130 English words or 250 Chinese characters a minute.
        let seconds_per_column = if language == Language::Chinese { 0.12 } else { 0.08 };
        let (mut outline, mut seconds) = (Outline::default(), 0.0);
        let blocks = blocks::split(self.source(language)).expect("a test reads every lesson");
        for block in blocks.iter().take_while(|block| block.kind != Kind::Fenced(Fence::Solution)) {
            match block.kind {
                Kind::Title => outline.title.clone_from(&block.text),
                Kind::Paragraph if outline.summary.is_empty() => outline.summary.clone_from(&block.text),
                Kind::Fenced(Fence::Question) => {
                    let fields = fields(block, &question::FIELDS).into_iter().flatten();
                    outline.questions.extend(fields.filter(|it| it.name == "id").map(|it| it.words));
                    seconds += 45.0;
                }
                Kind::Fenced(Fence::Task) => seconds += 45.0,
                Kind::Fenced(Fence::Play) => seconds += 4.0,
                Kind::Fenced(Fence::Challenge) => {
                    outline.challenges.extend(block.text.split_whitespace().map(str::to_owned))
                }
                Kind::Fenced(_) => {}
                _ => seconds += block.text.width() as f64 * seconds_per_column,
            }
        }
        Outline { minutes: (seconds / 60.0).ceil() as u32, ..outline }
    }
}
