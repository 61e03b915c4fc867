use crate::input::{Input, read_bytes};
use crate::{Answer, Status};
use indicatif::{ParallelProgressIterator, ProgressBar};
use mutexlab::course::{self, CaseResult, ClassList, MAX_CLASS_LIST_BYTES, Shortfall};
use mutexlab::scenario::{Aim, Goal, Scenario};
use mutexlab::text::Language;
use rayon::prelude::*;
use std::io::{self, Write};
use std::process::{Command, Stdio};

#[derive(clap::Args)]
pub struct Options {
    /// Your own copy of the challenge
    challenge: String,
    /// A CSV or .xlsx file with each student's link in some column
    submissions: String,
}

pub fn grade(options: &Options, language: Language) -> Answer {
    let input = Input::load_as_it_is(&options.challenge, language)?;
    input.history()?;
    let (challenge, mut trouble) = (&input.source.scenario, None);
    let mut examiner = |programs: &[&str]| {
        examine_all(challenge, programs).unwrap_or_else(|error| {
            trouble = Some(error.to_string());
            Vec::new()
        })
    };
    let grades = read_bytes(&options.submissions, MAX_CLASS_LIST_BYTES)
        .and_then(|bytes| ClassList::read(&bytes, language))
        .and_then(|class_list| course::grade(challenge, &class_list, language, &mut examiner))
        .map_err(|problem| problem.describe(input.voice()))?;
    trouble.map_or(Ok((grades.to_csv(), Status::Fine)), Err)
}

fn examine_all(challenge: &Scenario, programs: &[&str]) -> io::Result<Vec<Vec<CaseResult>>> {
    let mut attempts = Vec::new();
    for code in programs {
        let attempt = Scenario::of_program(code).expect("it has been read once");
        for case in challenge.cases() {
            attempts.push(
                Scenario { goal: Some(Goal::new(Aim::Program(vec![case.clone()]))), ..attempt.clone() }
                    .to_text(),
            );
        }
    }
    let bar = ProgressBar::new(attempts.len() as u64);
    let results: Vec<CaseResult> =
        attempts.par_iter().progress_with(bar).map(|it| examine_apart(it)).collect::<Result<_, _>>()?;
    Ok(results.chunks(challenge.cases().len()).map(<[CaseResult]>::to_vec).collect())
}

/// In a process of its own, so that a program which kills the interpreter spoils only its own result.
fn examine_apart(attempt: &str) -> io::Result<CaseResult> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["cases", "--json", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    child.stdin.take().expect("it is piped").write_all(attempt.as_bytes())?;
    Ok(match serde_json::from_slice::<[CaseResult; 1]>(&child.wait_with_output()?.stdout) {
        Ok([result]) => result,
        Err(_) => CaseResult::without_run(Some(Shortfall::Failed(None))),
    })
}
