//! Marks each student's answers against their own variant. This is the slow part of grading.

use super::class::{gather, hand_ins};
use super::{Answering, Assignment, HandIn, Item, Posed, Progress, Upload};
use crate::course::{CaseResult, Entry, Examiner, explain_results, judge};
use crate::exam::{Sheet, diagnose};
use crate::phrase;
use crate::protocol::Phrase;
use crate::scenario::{MAX_ANSWER_CHARS, Problem, excerpt};
use crate::text::{Language, Voice};
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marked {
    /// The class list's own.
    pub columns: Vec<String>,
    pub students: Vec<Student>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Student {
    pub own_cells: Vec<String>,
    /// The one that counts.
    pub hand_in: Option<HandIn>,
    /// Something was handed in, but none of it can be marked.
    pub is_unreadable: bool,
    /// One for each question, if there is a hand-in.
    pub marks: Vec<Mark>,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub points: f64,
    pub is_right: bool,
    pub reason: String,
    /// A wrong answer, in words that it shares with all that are wrong in the same way.
    pub slip: Option<String>,
}

pub fn mark_class(
    assignment: &Assignment,
    uploads: &[Upload],
    language: Language,
    examiner: Examiner,
    progress: Progress,
) -> Result<Marked, Problem> {
    let (roster, keys) = (gather(uploads)?, assignment.keys());
    let entries = roster.entries.into_iter().filter(|entry| entry.is_student);
    let mut students: Vec<Student> = entries.map(|entry| choose_hand_in(entry, &keys, language)).collect();
    mark_all(assignment, &mut students, language, examiner, progress);
    Ok(Marked { columns: roster.columns, students })
}

pub fn mark_hand_in(
    assignment: &Assignment,
    hand_in: HandIn,
    language: Language,
    examiner: Examiner,
) -> Vec<Mark> {
    let mut students = [Student { hand_in: Some(hand_in), ..Student::default() }];
    mark_all(assignment, &mut students, language, examiner, &mut |_, _| {});
    std::mem::take(&mut students[0].marks)
}

/// The latest counts, since otherwise guesses would pay.
fn choose_hand_in(entry: Entry, keys: &[String], language: Language) -> Student {
    let (mut fitting, mut notes) = (Vec::new(), Vec::new());
    for hand_in in hand_ins(&entry.cells_with_links) {
        match hand_in {
            Ok(hand_in) if keys.iter().all(|key| hand_in.answer(key).is_none()) => {
                notes.push(phrase!("other-assignment"))
            }
            Ok(hand_in) if fitting.contains(&hand_in) => {}
            Ok(hand_in) => fitting.push(hand_in),
            Err(problem) => notes.push(problem.what),
        }
    }
    let mut cells = entry.own_cells.iter().chain(&entry.cells_with_links);
    if fitting.is_empty() && cells.any(|cell| cell.contains("view=assignment")) {
        notes.push(phrase!("untouched-assignment"));
    } else if fitting.is_empty() && notes.is_empty() && !entry.cells_with_links.is_empty() {
        notes.push(phrase!("file-without-link"));
    }
    notes.dedup();
    let is_unreadable = fitting.is_empty() && !notes.is_empty();
    notes.extend((fitting.len() > 1).then(|| phrase!("latest-counted", count = fitting.len())));
    let hand_in = fitting.into_iter().max_by_key(|hand_in| hand_in.time);
    for (key, number) in keys.iter().zip(1_u32..) {
        if hand_in.as_ref().is_some_and(|hand_in| hand_in.answer(key).is_none()) {
            notes.push(phrase!("in-question", number = number, what = phrase!("not-in-copy")));
        }
    }
    let notes = notes.iter().map(|note| language.say(note)).collect();
    Student { own_cells: entry.own_cells, hand_in, is_unreadable, marks: Vec::new(), notes }
}

fn mark_all(
    assignment: &Assignment,
    students: &mut [Student],
    language: Language,
    examiner: Examiner,
    progress: Progress,
) {
    let total = students.len() * assignment.items.len();
    for (index, (item, key)) in assignment.items.iter().zip(assignment.keys()).enumerate() {
        let (programs, results) = examine_programs(item, &key, students, examiner);
        for (position, student) in students.iter_mut().enumerate() {
            progress(index * total / assignment.items.len() + position, total);
            let Some(hand_in) = &student.hand_in else { continue };
            let answer = hand_in.answer(&key).unwrap_or_default();
            if answer.trim().is_empty() {
                student.marks.push(Mark { reason: language.text("not-answered"), ..Mark::default() });
                continue;
            }
            let cases = programs.get_index_of(answer).and_then(|index| results.get(index));
            let marker = Marker { posed: &item.posed_to(&hand_in.student, &key), item, language };
            student.marks.push(marker.mark(answer, cases, assignment.partial_credit));
        }
    }
}

/// Each different program that answers this item, and its result in each case.
fn examine_programs(
    item: &Item,
    key: &str,
    students: &[Student],
    examiner: Examiner,
) -> (IndexSet<String>, Vec<Vec<CaseResult>>) {
    let Some(posed) = item.source.fixed().filter(|posed| posed.answering == Answering::Program) else {
        return Default::default();
    };
    let answers = students.iter().filter_map(|student| student.hand_in.as_ref()?.answer(key));
    let mut programs: IndexSet<String> = answers.map(str::to_owned).collect();
    programs.retain(|code| !code.trim().is_empty() && posed.attempt(code).is_ok());
    let results = examiner(&posed.scenario, &Vec::from_iter(programs.iter().map(String::as_str)));
    (programs, results)
}

struct Marker<'a> {
    item: &'a Item,
    posed: &'a Posed,
    language: Language,
}

impl Marker<'_> {
    fn mark(&self, answer: &str, cases: Option<&Vec<CaseResult>>, partial_credit: bool) -> Mark {
        if let Answering::Table(sheet) = &self.posed.answering {
            return self.mark_table(sheet, answer, partial_credit);
        }
        match (self.posed.attempt(answer), cases) {
            (Err(why), _) => self.verdict(0.0, &[why], None),
            (Ok(attempt), Some(cases)) => {
                let share = cases.iter().filter(|case| case.passes()).count() as f64 / cases.len() as f64;
                let first_failure = cases.iter().zip(1_u32..).find(|(case, _)| !case.passes());
                let slip = first_failure
                    .map(|(case, number)| phrase!("case-numbered", number = number, what = case.explain()));
                self.verdict(
                    share,
                    &explain_results(&attempt, cases),
                    slip.map(|slip| self.language.say(&slip)),
                )
            }
            (Ok(attempt), None) => {
                let judgement = judge(&self.posed.scenario, &attempt);
                self.verdict(u8::from(judgement.is_solved).into(), &[judgement.reason], None)
            }
        }
    }

    fn mark_table(&self, sheet: &Sheet, answer: &str, partial_credit: bool) -> Mark {
        let (scenario, names) = (&self.posed.scenario, self.posed.scenario.all_names());
        if answer.chars().count() > MAX_ANSWER_CHARS {
            return self.verdict(0.0, &[phrase!("answer-too-long", limit = MAX_ANSWER_CHARS)], None);
        }
        let markings = sheet.mark(answer, &names);
        let (right, count) = (markings.iter().filter(|marking| marking.is_right).count(), markings.len());
        if right == count {
            return self.verdict(1.0, &[phrase!("answer-right")], None);
        }
        let slip = if self.item.source.fixed().is_some() {
            excerpt(&sheet.in_words(answer, self.language, &names))
        } else {
            // Each student has other numbers, so only the kind of slip can be counted.
            let diagnosis =
                scenario.question().and_then(|question| diagnose(question, scenario, sheet, answer));
            diagnosis.map_or_else(|| self.language.text("slip-incomplete"), |it| it.summary(self.language))
        };
        let share = if partial_credit { right as f64 / count as f64 } else { 0.0 };
        self.verdict(share, &[phrase!("boxes-right", right = right, count = count)], Some(slip))
    }

    /// Without a slip of its own, a wrong answer is known by its reasons.
    fn verdict(&self, share: f64, reasons: &[Phrase], slip: Option<String>) -> Mark {
        let reason =
            Voice { language: self.language, names: &self.posed.scenario.all_names() }.say_all(reasons);
        let (points, is_right) = ((self.item.points * share * 100.0).round() / 100.0, share == 1.0);
        Mark { points, is_right, slip: (!is_right).then(|| slip.unwrap_or(reason.clone())), reason }
    }
}
