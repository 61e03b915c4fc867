//! A class's grades: whose work each hand-in is, the totals, and how each question went.

use super::identity::{Claims, Identities};
use super::{Assignment, Gradebook, Marked, Student, student_key};
use crate::phrase;
use crate::protocol::Phrase;
use crate::spreadsheet::{Cell, csv};
use crate::text::{Language, figure};
use indexmap::IndexMap;
use rustc_hash::FxHashSet;

const COMMONEST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Graded,
    /// Made under an ID that is nobody's, in a list that has the others' IDs. It counts.
    UnknownId,
    /// Made under another student's ID. It earns nothing.
    Borrowed,
    /// Several handed in work under one ID, and nothing shows whose that is. The teacher decides.
    Shared,
    Missing,
    /// The teacher decides.
    Unreadable,
}

pub struct Report {
    pub marked: Marked,
    /// These two have one entry for each student.
    pub standings: Vec<Standing>,
    pub gradebook_rows: Vec<Option<usize>>,
    pub points: f64,
    questions: usize,
}

/// Of those whose work is their own.
#[derive(Debug, PartialEq)]
pub struct QuestionSummary {
    pub right: usize,
    pub unanswered: usize,
    pub count: usize,
    /// Each with how many gave it, the commonest first.
    pub wrong_answers: Vec<(String, usize)>,
}

impl QuestionSummary {
    pub fn in_words(&self) -> Phrase {
        phrase!("question-summary", right = self.right, count = self.count, unanswered = self.unanswered)
    }

    pub fn wrong_answers_in_words(&self) -> impl Iterator<Item = Phrase> {
        self.wrong_answers
            .iter()
            .map(|(answer, count)| phrase!("wrong-answer-count", count = *count, answer = answer.as_str()))
    }
}

impl Report {
    /// A gradebook may know IDs that the class list does not.
    pub fn new(assignment: &Assignment, marked: Marked, gradebook: Option<&Gradebook>) -> Self {
        let students = &marked.students;
        let list =
            Identities::of(&marked.columns, &Vec::from_iter(students.iter().map(|it| &it.own_cells[..])));
        let book = gradebook.map(Gradebook::identities).unwrap_or_default();
        let mut rows = list.join(students.len(), &book);
        let claims =
            Claims::new(students.iter().map(|it| Some(it.hand_in.as_ref()?.student.clone())).collect());
        claims.complete(&mut rows, &book);
        let is_own = |index: usize| {
            claims.ids[index]
                .as_ref()
                .is_some_and(|id| list.has(index, id) || rows[index].is_some_and(|row| book.has(row, id)))
        };
        let own_ids: FxHashSet<String> = (0..students.len())
            .filter(|&index| is_own(index))
            .flat_map(|index| claims.ids[index].as_deref().map(student_key))
            .collect();
        let in_list = list.owners_of(&claims, &Vec::from_iter((0..students.len()).map(Some)));
        let in_book = book.owners_of(&claims, &rows);
        let standing = |index: usize| match &claims.ids[index] {
            None if students[index].is_unreadable => Standing::Unreadable,
            None => Standing::Missing,
            Some(_) if is_own(index) => Standing::Graded,
            Some(id) if own_ids.contains(&student_key(id)) => Standing::Borrowed,
            Some(id) if claims.is_shared(id) => Standing::Shared,
            Some(_) if in_list[index].or(in_book[index]).is_some() => Standing::Borrowed,
            Some(_) if own_ids.is_empty() => Standing::Graded,
            Some(_) => Standing::UnknownId,
        };
        let standings = (0..students.len()).map(standing).collect();
        Self {
            standings,
            gradebook_rows: rows,
            points: assignment.points(),
            questions: assignment.items.len(),
            marked,
        }
    }

    pub fn overview(&self) -> Phrase {
        let count =
            |wanted: &[Standing]| self.standings.iter().filter(|standing| wanted.contains(standing)).count();
        phrase!(
            "class-summary",
            count = self.standings.len(),
            graded = count(&[Standing::Graded, Standing::UnknownId]),
            borrowed = count(&[Standing::Borrowed]),
            missing = count(&[Standing::Missing]),
            undecided = count(&[Standing::Shared, Standing::Unreadable]),
        )
    }

    fn points_of(&self, student: usize) -> impl Iterator<Item = Option<f64>> {
        (0..self.questions).map(move |question| match self.standings[student] {
            Standing::Borrowed | Standing::Missing => Some(0.0),
            _ => Some(self.marked.students[student].marks.get(question)?.points),
        })
    }

    /// `None` where the teacher has to decide.
    pub fn total(&self, student: usize) -> Option<f64> {
        let total: f64 = self
            .points_of(student)
            .sum::<Option<f64>>()
            .filter(|_| self.standings[student] != Standing::Shared)?;
        Some((total * 100.0).round() / 100.0)
    }

    pub fn notes(&self, index: usize, language: Language) -> String {
        let student = &self.marked.students[index];
        let key = match self.standings[index] {
            Standing::UnknownId => Some("standing-unknown-id"),
            Standing::Borrowed => Some("standing-borrowed"),
            Standing::Shared => Some("standing-shared"),
            Standing::Missing => Some("standing-missing"),
            Standing::Graded | Standing::Unreadable => None,
        };
        let standing = key.map(|key| language.say(&phrase!(key, id = claimed_id(student))));
        Vec::from_iter(standing.into_iter().chain(student.notes.iter().cloned())).join(language.space())
    }

    pub fn summary(&self, question: usize) -> QuestionSummary {
        let students = self.marked.students.iter().zip(&self.standings);
        let own = students.filter(|(_, standing)| matches!(standing, Standing::Graded | Standing::UnknownId));
        let (mut right, mut unanswered, mut count, mut slips) = (0, 0, 0, IndexMap::<&String, usize>::new());
        for mark in own.map(|(student, _)| &student.marks[question]) {
            count += 1;
            match &mark.slip {
                Some(slip) => *slips.entry(slip).or_default() += 1,
                None if mark.is_right => right += 1,
                None => unanswered += 1,
            }
        }
        slips.sort_by(|_, one, _, other| other.cmp(one));
        let wrong_answers =
            slips.into_iter().take(COMMONEST).map(|(slip, count)| (slip.clone(), count)).collect();
        QuestionSummary { right, unanswered, count, wrong_answers }
    }

    /// The columns that grading adds to the list's own.
    pub fn added_columns(&self, language: Language) -> Vec<String> {
        let mut header = vec![language.text("grades-student")];
        header.extend(
            (1..=self.questions).map(|number| language.say(&phrase!("grades-question", number = number))),
        );
        header.extend(["grades-sum", "grades-notes"].map(|key| language.text(key)));
        header
    }

    pub fn added_cells(&self, student: usize, language: Language) -> Vec<String> {
        let numbers = self.points_of(student).chain([self.total(student)]);
        let mut cells = vec![claimed_id(&self.marked.students[student]).to_owned()];
        cells.extend(numbers.map(|number| number.map(|it| figure(Some(it))).unwrap_or_default()));
        cells.push(self.notes(student, language));
        cells
    }

    /// Only the notes are translated, since scripts and formulas read the other columns.
    pub fn to_csv(&self, language: Language) -> String {
        let header = [self.marked.columns.clone(), self.added_columns(Language::English)].concat();
        let rows = self.marked.students.iter().enumerate().map(|(index, student)| {
            student
                .own_cells
                .iter()
                .cloned()
                .chain(self.added_cells(index, language))
                .map(Cell::Returned)
                .collect()
        });
        csv(&Vec::from_iter(header.iter().map(String::as_str)), rows)
    }
}

fn claimed_id(student: &Student) -> &str {
    student.hand_in.as_ref().map_or("", |hand_in| &hand_in.student)
}
