//! A course system's gradebook export: its students, and the columns that can take a score.

mod fill;
mod rows;

pub use fill::{Filled, Filling};

use super::identity::{Identities, names_an_id, student_key};
use crate::phrase;
use crate::protocol::{Phrase, Value};
use crate::scenario::{Problem, fold};
use crate::text::{Language, decode};
use rows::{Row, rows, separator_of};

const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The headings of a Moodle grading worksheet, folded.
const GRADE: [&str; 7] = ["grade", "成绩", "评分", "bewertung", "note", "calificación", "nota"];
const MAXIMUM: [&str; 6] =
    ["maximum-grade", "最高分", "最高成绩", "bestwertung", "note-maximale", "calificación-máxima"];
/// Canvas writes these for a student who is excused, or who does not have the assignment.
const EXEMPT: [&str; 2] = ["ex", "n/a"];

#[derive(Clone, Debug, PartialEq)]
pub struct Gradebook {
    text: String,
    separator: char,
    header: Vec<String>,
    /// Canvas's row of maximums.
    points_possible: Option<Row>,
    students: Vec<Row>,
}

impl Gradebook {
    pub fn read(bytes: &[u8], language: Language) -> Result<Self, Problem> {
        let mark = if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
        let text = mark.to_owned() + &decode(bytes, language);
        if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            return Err(phrase!("not-a-gradebook").into());
        }
        let separator = separator_of(&text);
        // A title has one cell.
        let mut rows = rows(&text, mark.len(), separator)?.into_iter().filter(|row| row.filled_cells() > 1);
        let header = rows.next().ok_or_else(|| phrase!("not-a-gradebook"))?.cells;
        let (maximums, mut students): (Vec<Row>, Vec<Row>) = rows.partition(is_points_possible);
        // Canvas has a row that tells how grades are posted.
        students.retain(|row| !row.cell(0).is_empty() || !row.cell(1).is_empty());
        Ok(Self {
            separator: separator.into(),
            header,
            points_possible: maximums.into_iter().next(),
            students,
            text,
        })
    }

    pub(super) fn identities(&self) -> Identities {
        Identities::of(&self.header, &Vec::from_iter(self.students.iter().map(|row| &row.cells[..])))
    }

    fn column_among(&self, headings: &[&str]) -> Option<usize> {
        self.header.iter().position(|heading| headings.contains(&fold(heading).as_str()))
    }

    /// A Moodle grading worksheet holds the submissions too.
    pub fn is_worksheet(&self) -> bool {
        self.column_among(&GRADE).is_some() && self.column_among(&MAXIMUM).is_some()
    }

    /// Those that can take a score, with their headings.
    pub fn columns(&self) -> Vec<(usize, &str)> {
        let takes_scores = |column: usize, heading: &str| match &self.points_possible {
            _ if self.is_worksheet() => Some(column) == self.column_among(&GRADE),
            // Canvas puts an assignment's number after its name.
            Some(_) => {
                heading.strip_suffix(')').and_then(|it| it.rsplit_once('(')?.1.parse::<u64>().ok()).is_some()
            }
            None if self.header.iter().any(|it| it.ends_with("(Real)")) => {
                heading.ends_with("(Real)") && heading.contains(':')
            }
            None => {
                let is_score =
                    |cell: &str| ["", "-"].contains(&cell) || number(cell).is_some() || is_exempt(cell);
                !names_an_id(heading) && self.students.iter().all(|row| is_score(row.cell(column)))
            }
        };
        self.header
            .iter()
            .map(|it| it.trim())
            .enumerate()
            .filter(|&(column, heading)| takes_scores(column, heading))
            .collect()
    }

    /// The only one whose heading holds `words`.
    pub fn column_named(&self, words: &str) -> Option<usize> {
        let (words, columns) = (fold(words), self.columns());
        let only = |fits: &dyn Fn(&str) -> bool| match columns
            .iter()
            .filter(|(_, it)| fits(&fold(it)))
            .collect::<Vec<_>>()[..]
        {
            [&(column, _)] => Some(column),
            _ => None,
        };
        // "Homework 1" is not "Homework 10".
        let has_words = |heading: &str| format!("-{heading}-").contains(&format!("-{words}-"));
        only(&|heading| heading == words).or_else(|| only(&has_words))
    }

    /// The column that is surely meant for an assignment of this title.
    pub fn usual_column(&self, title: &str) -> Option<usize> {
        if self.is_worksheet() { self.column_among(&GRADE) } else { self.column_named(title) }
    }

    pub fn no_such_column(&self) -> Phrase {
        match &self.columns()[..] {
            [] => phrase!("gradebook-no-columns"),
            columns => {
                phrase!("gradebook-which-column", columns = Value::list(columns.iter().map(|&(_, it)| it)))
            }
        }
    }
}

/// Canvas indents these words, which it translates. A spreadsheet may have trimmed them.
fn is_points_possible(row: &Row) -> bool {
    row.cells[0].starts_with("    ") && row.cell(1).is_empty()
        || row.cells.iter().any(|cell| student_key(cell) == "pointspossible")
}

/// The last point or comma is the decimal one.
fn number(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.rsplit_once([',', '.']).unwrap_or((cell, ""));
    format!("{}.{fraction}", whole.replace([',', '.', ' ', '\u{a0}'], "")).parse().ok()
}

fn is_exempt(cell: &str) -> bool {
    EXEMPT.contains(&fold(cell).as_str())
}
