//! What this browser's student has done. It never leaves the browser unless they export it.

use crate::browser::storage;
use crate::prefs::text;
use mutexlab::practice::{self, Attempt, Mastery, Topic};
use mutexlab::scenario::CHALLENGES;
use mutexlab::spreadsheet::{Cell, csv};
use mutexlab::story::LESSONS;
use mutexlab::text::Language;

pub fn finish_lesson(id: &str) {
    storage::save(&format!("lesson.{id}"), &true);
}

pub fn is_finished(id: &str) -> bool {
    storage::load(&format!("lesson.{id}")).unwrap_or(false)
}

pub fn keep_answer(question: &str, answer: &str) {
    storage::save(&format!("prediction.{question}"), &answer);
}

pub fn answer(question: &str) -> Option<String> {
    storage::load(&format!("prediction.{question}"))
}

/// What keeps the answers to one teacher's lesson apart from all others: an FNV hash, which never changes.
pub fn shelf_of(source: &str) -> String {
    let hash =
        source.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:x}.")
}

/// The fragment of the lesson that was read last.
pub fn keep_place(fragment: &str) {
    storage::save("lesson-place", &fragment);
}

pub fn place() -> Option<String> {
    storage::load("lesson-place")
}

/// Keeps the fewest steps. A challenge that has no steps is solved in 0.
pub fn solve(id: &str, steps: u32) {
    storage::save(&format!("solved.{id}"), &best(id).map_or(steps, |best| best.min(steps)));
}

pub fn best(id: &str) -> Option<u32> {
    storage::load(&format!("solved.{id}"))
}

fn mastery_key(topic: Topic) -> String {
    format!("practice.{}.{}", topic.algorithm.title.key, topic.kind.name())
}

/// It is the same for each level of a topic.
pub fn mastery(topic: Topic) -> Mastery {
    storage::load(&mastery_key(topic)).unwrap_or_default()
}

pub fn keep_attempt(topic: Topic, attempt: Attempt) {
    let mut mastery = mastery(topic);
    mastery.record(attempt);
    storage::save(&mastery_key(topic), &mastery);
}

pub fn to_csv(language: Language) -> String {
    let row = |kind: &str, id: &str, title: String, is_done: bool, steps: Option<u32>| {
        let texts = [kind.to_owned(), id.to_owned(), title, if is_done { "yes" } else { "no" }.to_owned()];
        texts
            .into_iter()
            .map(Cell::Text)
            .chain([steps.filter(|&steps| steps > 0).map(f64::from).into()])
            .collect()
    };
    let lessons = LESSONS
        .iter()
        .map(|lesson| row("lesson", lesson.id, lesson.outline(language).title, is_finished(lesson.id), None));
    let challenges = CHALLENGES.iter().map(|it| {
        row("challenge", it.id, text(&format!("preset-{}", it.id)), best(it.id).is_some(), best(it.id))
    });
    let mut practised = Vec::new();
    for topic in practice::topics().filter(|&topic| mastery(topic).is_begun()) {
        let id = format!("{}.{}.{}", topic.algorithm.title.key, topic.kind.name(), topic.level);
        practised.push(row(
            "practice",
            &id,
            language.say(&topic.title()),
            mastery(topic).level >= topic.level,
            None,
        ));
    }
    csv(&["kind", "id", "title", "done", "steps"], lessons.chain(challenges).chain(practised))
}
