//! One student's answers, kept in the browser. Each has its own key, so two tabs cannot undo each other's work.

use crate::browser::storage;
use leptos::prelude::*;
use mutexlab::assignment::{Assignment, HandIn, student_key};

#[derive(Clone, Copy)]
pub struct Work {
    student: StoredValue<String>,
    keys: StoredValue<Vec<String>>,
    pub answers: RwSignal<Vec<String>>,
    /// Otherwise the browser has refused the latest answer.
    pub is_stored: RwSignal<bool>,
    /// What was handed in, once solutions have been shown.
    pub sealed: RwSignal<Option<HandIn>>,
}

fn student_storage(assignment: &Assignment) -> String {
    format!("student.{}", assignment.seed)
}

/// Who last worked on it in this browser.
pub fn last_student(assignment: &Assignment) -> Option<String> {
    storage::load(&student_storage(assignment))
}

fn storage_key(student: &str, name: &str) -> String {
    format!("work.{}.{name}", student_key(student))
}

/// The numbers of the questions to which this browser has an answer other than the hand-in's.
pub fn differences(assignment: &Assignment, hand_in: &HandIn) -> Vec<usize> {
    let differs = |key: &str| {
        let stored = storage::load::<String>(&storage_key(&hand_in.student, key));
        stored.is_some_and(|stored| !stored.is_empty() && Some(&*stored) != hand_in.answer(key))
    };
    assignment.keys().iter().zip(1..).filter(|(key, _)| differs(key)).map(|(_, number)| number).collect()
}

impl Work {
    pub fn open(assignment: &Assignment, student: &str) -> Self {
        let work = Self {
            student: StoredValue::new(student.to_owned()),
            keys: StoredValue::new(assignment.keys()),
            answers: RwSignal::new(vec![String::new(); assignment.items.len()]),
            is_stored: RwSignal::new(storage::save(&student_storage(assignment), &student)),
            sealed: RwSignal::new(None),
        };
        work.reload();
        work
    }

    fn storage_key(self, name: &str) -> String {
        storage_key(&self.student.read_value(), name)
    }

    fn seal_key(self) -> String {
        self.storage_key(&format!("sealed.{}", self.keys.read_value().concat()))
    }

    /// Takes over what is stored. Says whether that was different.
    pub fn reload(self) -> bool {
        let (before, mut answers) = (self.answers.get_untracked(), Vec::new());
        for (key, known) in self.keys.read_value().iter().zip(&before) {
            answers.push(storage::load(&self.storage_key(key)).unwrap_or_else(|| known.clone()));
        }
        let sealed = storage::load(&self.seal_key());
        let has_changed = answers != before || sealed != self.sealed.get_untracked();
        if has_changed {
            self.answers.set(answers);
            self.sealed.set(sealed);
        }
        has_changed
    }

    pub fn answer(self, index: usize) -> String {
        self.answers.read_untracked()[index].clone()
    }

    pub fn keep(self, index: usize, answer: String) {
        if answer != self.answer(index) {
            self.is_stored.set(storage::save(&self.storage_key(&self.keys.read_value()[index]), &answer));
            self.answers.update(|answers| answers[index] = answer);
        }
    }

    /// It never replaces an answer.
    pub fn fill_gap(self, index: usize, answer: &str) {
        if self.answer(index).is_empty() {
            self.keep(index, answer.to_owned());
        }
    }

    pub fn hand_in(self) -> HandIn {
        let answers = self.keys.get_value().into_iter().zip(self.answers.get_untracked()).collect();
        HandIn { student: self.student.get_value(), time: (js_sys::Date::now() / 1000.0) as u64, answers }
    }

    pub fn seal(self) {
        let hand_in = self.hand_in();
        storage::save(&self.seal_key(), &hand_in);
        self.sealed.set(Some(hand_in));
    }
}
