//! How far a student has come with one kind of question about one algorithm. It is stored, so its fields stay.

use serde::{Deserialize, Serialize};

/// So many answers are remembered, so that a question which is opened again does not count again.
const REMEMBERED: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mastery {
    /// The highest level that has been mastered, or 0.
    pub level: u32,
    /// Oldest first.
    attempts: Vec<Attempt>,
}

/// The first answer to one question. Asking for the solution is an empty one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub level: u32,
    pub seed: u32,
    pub answer: String,
    pub is_right: bool,
}

impl Mastery {
    /// A level is mastered by this many right answers in a row.
    pub const NEEDED: usize = 3;

    pub fn attempt(&self, level: u32, seed: u32) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| (attempt.level, attempt.seed) == (level, seed))
    }

    pub fn is_begun(&self) -> bool {
        !self.attempts.is_empty()
    }

    /// How many of the latest answers at this level were right.
    pub fn streak(&self, level: u32) -> usize {
        let latest = self.attempts.iter().rev().filter(|attempt| attempt.level == level);
        latest.take_while(|attempt| attempt.is_right).count()
    }

    pub fn record(&mut self, attempt: Attempt) {
        let level = attempt.level;
        if self.attempt(level, attempt.seed).is_none() {
            self.attempts.push(attempt);
            self.attempts.drain(..self.attempts.len().saturating_sub(REMEMBERED));
        }
        if self.streak(level) >= Self::NEEDED {
            self.level = self.level.max(level);
        }
    }
}
