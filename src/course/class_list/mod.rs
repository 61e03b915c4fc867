//! A class list, as a spreadsheet or a course system exports it, or as someone types it.
//!
//! Every student keeps their row and their own cells, or the list is refused with the line and the cause.

mod formula;
mod header;
mod links;
mod model_answer;
mod roster;
mod separated;
mod words;
mod workbook;

pub use links::links_in;
pub use roster::{Entry, Roster};
pub use words::is_only_links;

use crate::phrase;
use crate::scenario::Problem;
use crate::text::{Language, decode};
use serde::{Deserialize, Serialize};

pub const MAX_CLASS_LIST_BYTES: usize = 20_000_000;
pub const MAX_STUDENTS: usize = 5000;
/// The header stands within this many rows of the top.
const MAX_TITLE_ROWS: usize = 50;
const MAX_COLUMNS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassList {
    /// None is blank.
    rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Row {
    /// Where it begins in the file, from 1.
    line: usize,
    cells: Vec<String>,
}

impl ClassList {
    /// Takes an `.xlsx` workbook, or separated text in any usual encoding.
    pub fn read(bytes: &[u8], language: Language) -> Result<Self, Problem> {
        let rows = if bytes.starts_with(workbook::SIGNATURE) {
            workbook::rows(bytes)?
        } else {
            let text = decode(bytes, language);
            if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
                return Err(phrase!("not-a-class-list").into());
            }
            separated::rows(&text)?
        };
        Ok(Self { rows })
    }

    pub fn holds_links(&self) -> bool {
        self.rows.iter().any(Row::has_link)
    }
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.as_str())
    }

    fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn has_link(&self) -> bool {
        self.cells.iter().any(|cell| links::holds_link(cell))
    }
}

/// Refuses the row at `line`, before it is built, if the list cannot take it.
fn check_room(rows: &[Row], line: usize, columns: usize) -> Result<(), Problem> {
    if rows.len() >= MAX_STUDENTS + MAX_TITLE_ROWS {
        Err(phrase!("too-many-students", limit = MAX_STUDENTS).into())
    } else if columns > MAX_COLUMNS {
        Err(Problem { line: Some(line), what: phrase!("too-many-columns", limit = MAX_COLUMNS) })
    } else {
        Ok(())
    }
}
