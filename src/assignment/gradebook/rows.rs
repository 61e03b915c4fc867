//! CSV rows that know where their cells stand in the text.

use crate::course::MAX_STUDENTS;
use crate::phrase;
use crate::scenario::Problem;
use std::ops::Range;

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub cells: Vec<String>,
    /// Where each cell stands in the text, with its quotes.
    pub spans: Vec<Range<usize>>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
    }
}

pub fn separator_of(text: &str) -> u8 {
    SEPARATORS.into_iter().rev().max_by_key(|&separator| fit(text, separator)).unwrap_or(b',')
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

/// How many of the first rows it cuts to one width, and that width.
fn fit(text: &str, separator: u8) -> (usize, usize) {
    let widths: Vec<usize> =
        reader(text, separator).into_records().take(30).flatten().map(|record| record.len()).collect();
    let count = |width: usize| widths.iter().filter(|&&other| other == width).count();
    widths.iter().filter(|&&width| width > 1).map(|&width| (count(width), width)).max().unwrap_or_default()
}

pub fn rows(text: &str, start: usize, separator: u8) -> Result<Vec<Row>, Problem> {
    let (mut rows, mut position) = (Vec::new(), start);
    for record in reader(&text[start..], separator).into_records() {
        let record = record.map_err(|_| phrase!("not-a-gradebook"))?;
        if rows.len() > 2 * MAX_STUDENTS {
            return Err(phrase!("too-many-students", limit = 2 * MAX_STUDENTS).into());
        }
        position = text.len() - text[position..].trim_start_matches(['\r', '\n']).len();
        let mut spans = Vec::new();
        for cell in &record {
            position += usize::from(!spans.is_empty());
            let raw = if text[position..].starts_with('"') {
                format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                cell.to_owned()
            };
            if !text[position..].starts_with(&raw) {
                let line = text[..position].replace("\r\n", "\n").split(['\n', '\r']).count();
                return Err(Problem { line: Some(line), what: phrase!("open-quote") });
            }
            spans.push(position..position + raw.len());
            position += raw.len();
        }
        rows.push(Row { cells: record.iter().map(str::to_owned).collect(), spans });
    }
    Ok(rows)
}
