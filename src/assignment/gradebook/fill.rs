//! Scores are spliced into the gradebook's text, so that all else stays as it was.

use super::rows::Row;
use super::{Gradebook, MAXIMUM, is_exempt, number};
use crate::assignment::{Report, Standing};
use crate::phrase;
use crate::protocol::Phrase;
use crate::scenario::excerpt;
use crate::text::figure;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Filling {
    pub column: usize,
    /// What full marks are. `None` is the gradebook's own maximum, or else the assignment's points.
    pub out_of: Option<f64>,
    pub zero_for_missing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Filled {
    pub text: String,
    /// What was done, and what is left for the teacher.
    pub notes: Vec<Phrase>,
}

/// What the report has for one row of the gradebook.
#[derive(Clone, Copy, PartialEq)]
enum Work {
    Missing,
    Undecided,
    Total(f64),
}

impl Gradebook {
    pub fn fill(&self, report: &Report, filling: Filling) -> Result<Filled, Phrase> {
        let (mut work, mut undecided, mut absent) =
            (vec![Work::Missing; self.students.len()], Vec::new(), Vec::new());
        let mut borrowed = Vec::new();
        for (index, student) in report.marked.students.iter().enumerate() {
            let name = || excerpt(&student.own_cells[..student.own_cells.len().min(2)].join(" "));
            match (report.gradebook_rows[index], report.total(index)) {
                _ if report.standings[index] == Standing::Missing => {}
                (None, _) => absent.push(name()),
                (Some(row), Some(total)) => {
                    work[row] = Work::Total(total);
                    borrowed.extend((report.standings[index] == Standing::Borrowed).then(name));
                }
                (Some(row), None) => {
                    work[row] = Work::Undecided;
                    undecided.push(name());
                }
            }
        }
        if work.iter().all(|&work| work == Work::Missing) {
            return Err(phrase!("gradebook-nobody"));
        }

        let (column, has_comma) = (filling.column, self.has_decimal_comma(filling.column));
        let (mut text, mut done) = (String::new(), 0);
        let [mut filled, mut replaced, mut exempt, mut missing] = [0_usize; 4];
        for (row, work) in self.students.iter().zip(work) {
            let old = number(row.cell(column));
            if is_exempt(row.cell(column)) {
                exempt += 1;
                continue;
            }
            let total = match work {
                Work::Undecided => continue,
                Work::Total(total) => total,
                // Work that found no row may be this student's, and a score that is there is not ours to take away.
                Work::Missing if filling.zero_for_missing && absent.is_empty() && old.is_none() => 0.0,
                Work::Missing => {
                    missing += 1;
                    continue;
                }
            };
            let score = figure(Some(total * self.scale(row, filling, report.points)?));
            filled += 1;
            replaced += usize::from(old.is_some() && old != number(&score));
            done = self.splice(
                &mut text,
                done,
                row,
                column,
                &if has_comma { score.replace('.', ",") } else { score },
            );
        }
        text += &self.text[done..];

        let mut notes = vec![phrase!("filled-scores", count = filled, column = self.header[column].trim())];
        if filling.out_of.is_none() && self.students.iter().all(|row| self.maximum(row, column).is_none()) {
            notes.push(phrase!("filled-unscaled", points = figure(Some(report.points))));
        }
        for (key, count) in
            [("filled-replaced", replaced), ("filled-exempt", exempt), ("filled-missing", missing)]
        {
            notes.extend((count > 0).then(|| phrase!(key, count = count)));
        }
        for (key, students) in
            [("filled-borrowed", borrowed), ("filled-undecided", undecided), ("filled-absent", absent)]
        {
            notes.extend((!students.is_empty()).then(|| phrase!(key, students = students.join("; "))));
        }
        Ok(Filled { text, notes })
    }

    /// Copies the text from `done` on, with `score` in this cell. Returns how far the copy has come.
    fn splice(&self, text: &mut String, done: usize, row: &Row, column: usize, score: &str) -> usize {
        let end = row.spans.last().map_or(0, |span| span.end);
        let span = row.spans.get(column).cloned().unwrap_or(end..end);
        *text += &self.text[done..span.start];
        // A row that stops early is made long enough.
        text.extend(std::iter::repeat_n(self.separator, (column + 1).saturating_sub(row.spans.len())));
        let is_quoted = self.text[span.clone()].starts_with('"') || score.contains(self.separator);
        *text += &if is_quoted { format!("\"{score}\"") } else { score.to_owned() };
        span.end
    }

    /// What one of the assignment's points is worth in the gradebook.
    fn scale(&self, row: &Row, filling: Filling, points: f64) -> Result<f64, Phrase> {
        let out_of = match (filling.out_of, self.maximum(row, filling.column)) {
            (Some(out_of), _) => out_of,
            (None, Some(cell)) => {
                number(cell).ok_or_else(|| phrase!("gradebook-not-points", word = excerpt(cell)))?
            }
            (None, None) => points,
        };
        // Canvas gives extra credit as an assignment that is worth nothing.
        Ok(if out_of > 0.0 && points > 0.0 { out_of / points } else { 1.0 })
    }

    fn maximum<'a>(&'a self, row: &'a Row, column: usize) -> Option<&'a str> {
        let own = self.column_among(&MAXIMUM).filter(|_| self.is_worksheet()).map(|column| row.cell(column));
        own.or(self.points_possible.as_ref().map(|row| row.cell(column))).filter(|cell| !cell.is_empty())
    }

    fn has_decimal_comma(&self, column: usize) -> bool {
        let mut numbers = self
            .students
            .iter()
            .flat_map(|row| [self.maximum(row, column), Some(row.cell(column))])
            .flatten();
        let decimal = numbers.find(|cell| number(cell).is_some() && cell.contains([',', '.']));
        decimal.map_or(self.separator == ';', |cell| cell.rfind(',') > cell.rfind('.'))
    }
}
