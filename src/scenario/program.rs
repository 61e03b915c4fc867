//! A scenario whose algorithm is a program in Python.

use super::fields::{Field, Fields};
use super::{CHALLENGES, Preset, Problem, Scenario, fold};
use crate::algorithms::{self, Listing};
use crate::protocol::{Phrase, Value};
use crate::simulate::TimedRequest;
use crate::text::Language;
use crate::{phrase, python};

/// Whether reading `text` may need the interpreter. It may be a scenario, a lesson or a bare program.
pub fn mentions_python(text: &str) -> bool {
    let names_it = |line: &str| {
        let (key, value) = line.split_once('=').unwrap_or_default();
        key.to_lowercase().contains("algorithm") && fold(value).contains(python::ID)
    };
    // A lesson's worked solution names its challenge.
    let solves_one = |it: &Preset| it.text.contains("[[goal.case]]") && text.contains(it.id);
    is_bare_program(text) || text.split(['\n', '\r']).any(names_it) || CHALLENGES.iter().any(solves_one)
}

pub fn is_program_file(name: &str) -> bool {
    name.to_lowercase().ends_with(".py")
}

pub(super) fn is_bare_program(text: &str) -> bool {
    let mut lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let is_key = |line: &str| {
        line.split_once(['=', '＝']).is_some_and(|(key, _)| matches!(&*fold(key), "algorithm" | "code"))
    };
    lines.clone().any(|line| line.starts_with("class Node")) && !lines.any(is_key)
}

impl Scenario {
    /// What a `.py` file stands for: everyone requests at once.
    pub fn of_program(code: &str) -> Result<Self, Phrase> {
        let mut scenario = Self::new(&python::listing(code)?);
        scenario.timing.requests.push(TimedRequest::default());
        Ok(scenario)
    }

    /// What a programming challenge is to achieve, in Markdown. A preset's is in the reader's language.
    pub fn task(&self, language: Language) -> String {
        match Preset::of(self) {
            Some(preset) => language.text(&format!("preset-{}.task", preset.id)),
            None => self.goal.as_ref().map(|goal| goal.task.clone()).unwrap_or_default(),
        }
    }

    pub fn code(&self) -> Option<&str> {
        self.algorithm.program.as_ref().map(|program| program.code.as_str())
    }

    /// Why its program does not compile. The line is the program's own.
    pub fn compile_error(&self) -> Option<Problem> {
        let (line, what) = self.algorithm.program.as_ref()?.error.clone()?;
        Some(Problem { line: line.map(|line| line as usize), what })
    }

    /// Unlike [`Self::switch_algorithm`], this keeps the steps, of which some may still be possible.
    pub fn set_code(&mut self, code: &str) -> Result<(), Phrase> {
        let steps = std::mem::take(&mut self.steps);
        self.switch_algorithm(&python::listing(code)?);
        self.steps = steps;
        Ok(())
    }
}

pub(super) fn read_algorithm(file: &Fields) -> Result<Listing, Problem> {
    let ids = algorithms::all().iter().map(|it| &*it.id).chain([python::ID]);
    let id = file.require("algorithm")?.choice("unknown-algorithm", ids, |id| id)?;
    let variant = file.optional("variant", |field| read_variant(field, id))?;
    match (variant.or(algorithms::find(id)), file.get("code")) {
        (Some(built_in), None) => Ok(built_in.clone()),
        (Some(_), Some(code)) => Err(code.complain(phrase!("code-without-python"))),
        (None, _) => {
            let code = file.require("code")?;
            code.locate(python::listing(code.text()?))
        }
    }
}

fn read_variant(field: &Field, id: &str) -> Result<&'static Listing, Problem> {
    let variants = algorithms::variants().iter().filter(|it| it.id == id);
    if variants.clone().next().is_none() {
        let owners = Value::list(algorithms::variants().iter().map(|it| &*it.id));
        return Err(field.complain(phrase!("no-variants", owners = owners)));
    }
    field.choice("unknown-variant", variants, |it| it.variant.unwrap_or_default())
}

/// [`Scenario::compile_error`], at its line in the file.
pub(super) fn compile_error_in(code: &Field, scenario: &Scenario) -> Option<Problem> {
    let Problem { line, what } = scenario.compile_error()?;
    let Some(line) = line else { return Some(code.complain(what)) };
    Some(Problem {
        line: Some(code.line_within(line)),
        what: phrase!("at-program-line", line = line, what = what),
    })
}
