//! A class's grades, as a table and as a file.

use super::answers::graded_answer;
use super::cases::CaseResult;
use super::class_list::{ClassList, Roster};
use super::mark::{Examined, Mark, Submission, holds_attempt};
use crate::phrase;
use crate::scenario::{Problem, Scenario};
use crate::spreadsheet::{Cell, csv};
use crate::text::{Language, Voice};
use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// Gives each program's result in each of the challenge's cases. That is slow, so the caller says how it is done.
pub type Examiner<'a> = &'a mut dyn FnMut(&Scenario, &[&str]) -> Vec<Vec<CaseResult>>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grades {
    /// The list's own columns, without those that hold nothing but links.
    columns: Vec<String>,
    /// How many a programming challenge has.
    cases: usize,
    rows: Vec<Grade>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Grade {
    /// A row about the whole class is kept, but has no mark.
    is_student: bool,
    own_cells: Vec<String>,
    is_solved: bool,
    steps: Option<u32>,
    cases: Vec<bool>,
    reason: String,
    /// Shared by those who handed in the same solution.
    group: Option<usize>,
}

impl Grades {
    pub fn solved(&self) -> usize {
        self.rows.iter().filter(|row| row.is_solved).count()
    }

    pub fn students(&self) -> usize {
        self.rows.iter().filter(|row| row.is_student).count()
    }

    /// The header and the rows: the list's own columns, and then the verdicts.
    pub fn table(&self, language: Language) -> (Vec<String>, Vec<Vec<String>>) {
        let added = ["grades-solved", "grades-steps", "grades-reason", "grades-identical", "grades-score"];
        let row = |student: &Grade| {
            let verdicts = [
                language.text(if student.is_solved { "grades-yes" } else { "grades-no" }),
                student.steps.map(|steps| steps.to_string()).unwrap_or_default(),
                student.reason.clone(),
                student
                    .group
                    .map(|it| language.say(&phrase!("grades-group", number = it)))
                    .unwrap_or_default(),
                self.score(student).to_string(),
            ];
            let cases =
                (0..self.cases).map(|index| u8::from(student.cases.get(index) == Some(&true)).to_string());
            let added = verdicts
                .into_iter()
                .chain(cases)
                .map(|cell| if student.is_student { cell } else { String::new() });
            student.own_cells.iter().cloned().chain(added).collect()
        };
        let mut header = [self.columns.as_slice(), &added.map(|key| language.text(key))].concat();
        header.extend((1..=self.cases).map(|number| language.say(&phrase!("grades-case", number = number))));
        (header, self.rows.iter().map(row).collect())
    }

    /// From 0 to 1. A program gets the share of the cases that it passes.
    fn score(&self, student: &Grade) -> f64 {
        match student.cases.iter().filter(|&&passes| passes).count() {
            0 => u8::from(student.is_solved).into(),
            passed => (passed as f64 / self.cases as f64 * 1000.0).round() / 1000.0,
        }
    }

    /// Only the reasons are translated, since scripts and formulas read the other columns.
    pub fn to_csv(&self) -> String {
        let (header, rows) = self.table(Language::English);
        let rows = rows.into_iter().map(|row| row.into_iter().map(Cell::Returned).collect());
        csv(&header.iter().map(String::as_str).collect::<Vec<_>>(), rows)
    }
}

pub fn grade(
    challenge: &Scenario,
    class_list: &ClassList,
    language: Language,
    examiner: Examiner,
) -> Result<Grades, Problem> {
    let aim = challenge.aim().ok_or_else(|| phrase!("goal-missing"))?;
    if aim.is_question() {
        graded_answer(challenge)?;
    }
    let roster = Roster::of(class_list, |cell| holds_attempt(challenge, cell))?;
    let submissions: Vec<Submission> =
        roster.entries.iter().map(|it| Submission::read(challenge, &it.cells_with_links)).collect();
    let mut examined = Examined::default();
    if challenge.asks_for_program() {
        let programs: IndexSet<&str> =
            submissions.iter().flat_map(|it| &it.attempts).filter_map(Scenario::code).collect();
        let programs = Vec::from_iter(programs);
        examined.extend(programs.iter().map(|&code| code.to_owned()).zip(examiner(challenge, &programs)));
    }
    let marks: Vec<Mark> = submissions.into_iter().map(|it| it.mark(challenge, &examined)).collect();
    let (names, mut rows) = (challenge.all_names(), Vec::new());
    for ((entry, mark), group) in roster.entries.into_iter().zip(&marks).zip(groups(&marks)) {
        let reason = Voice { language, names: &names }.say_all(&mark.reasons);
        rows.push(Grade {
            is_student: entry.is_student,
            own_cells: entry.own_cells,
            is_solved: mark.is_solved,
            steps: mark.steps,
            cases: mark.cases.clone(),
            reason,
            group,
        });
    }
    Ok(Grades { columns: roster.columns, cases: challenge.cases().len(), rows })
}

/// For each mark whose solution is shared, a number from 1, in order of first appearance.
fn groups(marks: &[Mark]) -> Vec<Option<usize>> {
    let mut counts = FxHashMap::<&String, usize>::default();
    for solution in marks.iter().filter_map(|mark| mark.solution.as_ref()) {
        *counts.entry(solution).or_default() += 1;
    }
    let (mut numbers, mut groups) = (FxHashMap::default(), Vec::new());
    for mark in marks {
        let next = numbers.len() + 1;
        groups.push(match &mark.solution {
            Some(solution) if counts[solution] > 1 => Some(*numbers.entry(solution).or_insert(next)),
            _ => None,
        });
    }
    groups
}
