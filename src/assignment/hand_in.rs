//! One student's answers, as TOML in a link.

use super::file::check_version;
use super::{Assignment, clean_student};
use crate::phrase;
use crate::scenario::fields::{Field, Lines};
use crate::scenario::write::table;
use crate::scenario::{Link, Problem, VERSION, syntax};
use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Table};

/// A course system may cut a longer link, so that is handed in as a file. Canvas takes 16,384 characters in an
/// essay answer, and its editor writes a link twice.
pub const LONGEST_LINK: usize = 8000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    pub student: String,
    /// Seconds since 1970, by the student's own clock. It only orders one student's hand-ins.
    pub time: u64,
    /// Each under its question's key. An empty one shows that the student had that question.
    pub answers: Vec<(String, String)>,
}

impl HandIn {
    pub fn answer(&self, key: &str) -> Option<&str> {
        self.answers.iter().find(|(found, _)| found == key).map(|(_, answer)| answer.as_str())
    }

    /// It holds the assignment too, and so opens as the student's work.
    pub fn link(&self, assignment: &Assignment) -> Link {
        Link::to_scenario(&self.to_text())
            .with("view", "answers")
            .with_text("assignment", &assignment.text_for_students())
    }

    fn to_text(&self) -> String {
        let mut document = DocumentMut::from(table([
            ("version", Some((VERSION as i64).into())),
            ("student", Some(self.student.as_str().into())),
            ("time", Some((self.time as i64).into())),
        ]));
        document["answers"] = Table::from_iter(self.answers.iter().map(|(key, answer)| (key, answer))).into();
        document.to_string()
    }

    /// From the text that its link packs.
    pub fn read(text: &str) -> Result<Self, Problem> {
        let document = syntax::parse(text)?;
        if !document.contains_key("answers") {
            return Err(phrase!("not-a-hand-in").into());
        }
        let lines = Lines::new(document.raw());
        let root = Field::root(document.as_table(), &lines);
        check_version(&root)?;
        let fields = root.record(&["version", "student", "time", "answers"])?;
        let mut answers = Vec::new();
        for field in fields.require("answers")?.entries()? {
            answers.push((field.key.to_owned(), field.text()?.to_owned()));
        }
        Ok(Self {
            student: clean_student(fields.require("student")?.name()?)?,
            time: fields.require("time")?.whole(0..=1 << 40)?,
            answers,
        })
    }
}
