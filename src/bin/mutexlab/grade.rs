use crate::input::{Input, read_bytes, text_or_link};
use crate::{Answer, Status};
use indicatif::{ParallelProgressIterator, ProgressBar};
use mutexlab::assignment::{
    Assignment, Filling, Gradebook, POINTS, Report, Upload, is_assignment, mark_class,
};
use mutexlab::course::{self, CaseResult, ClassList, Examiner, MAX_CLASS_LIST_BYTES, Shortfall};
use mutexlab::scenario::{Aim, Goal, Problem, Scenario, typed};
use mutexlab::text::Language;
use rayon::prelude::*;
use std::io::{self, Write};
use std::process::{Command, Stdio};

#[derive(clap::Args)]
pub struct Options {
    /// Your own copy of the challenge or the assignment
    challenge: String,
    /// A CSV or .xlsx file with each student's link in some column. An assignment also takes a zip, and students' files
    #[arg(required = true)]
    submissions: Vec<String>,
    /// Print this gradebook export with the assignment's scores filled in, in place of the grades
    #[arg(long, value_name = "CSV")]
    gradebook: Option<String>,
    /// The gradebook's column for the scores [default: the one named as the assignment is]
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
    /// What full marks are in the gradebook [default: its own maximum, or else the assignment's points]
    #[arg(long, value_name = "POINTS", requires = "gradebook", value_parser = points)]
    out_of: Option<f64>,
    /// Give 0 to students who handed in nothing
    #[arg(long, requires = "gradebook")]
    zero_for_missing: bool,
}

fn points(word: &str) -> Result<f64, String> {
    typed::number(word, 0.01..=*POINTS.end()).map_err(|why| Language::English.say(&why))
}

pub fn grade(options: &Options, language: Language) -> Answer {
    let text = text_or_link(&options.challenge, language).map_err(|problem| problem.in_words(language))?;
    let mut trouble = None;
    let mut examiner = |challenge: &Scenario, programs: &[&str]| {
        examine_all(challenge, programs).unwrap_or_else(|error| {
            trouble = Some(error.to_string());
            Vec::new()
        })
    };
    let printed = if is_assignment(&text) {
        grade_assignment(&text, options, language, &mut examiner)
            .map_err(|problem| problem.in_words(language))?
    } else {
        grade_challenge(&Input::of(&options.challenge, text, language)?, options, language, &mut examiner)?
    };
    trouble.map_or(Ok((printed, Status::Fine)), Err)
}

fn grade_challenge(
    input: &Input,
    options: &Options,
    language: Language,
    examiner: Examiner,
) -> Result<String, String> {
    input.history()?;
    let ([submissions], None) = (&options.submissions[..], &options.gradebook) else {
        return Err(language.text("only-for-assignments"));
    };
    let grades = read_bytes(submissions, MAX_CLASS_LIST_BYTES)
        .and_then(|bytes| ClassList::read(&bytes, language))
        .and_then(|class_list| course::grade(&input.source.scenario, &class_list, language, examiner))
        .map_err(|problem| problem.describe(input.voice()))?;
    Ok(grades.to_csv())
}

/// The summary goes to standard error, so that standard output is the file alone.
fn grade_assignment(
    text: &str,
    options: &Options,
    language: Language,
    examiner: Examiner,
) -> Result<String, Problem> {
    let (assignment, mut uploads) = (Assignment::read(text)?, Vec::new());
    for file in &options.submissions {
        let upload = Upload::read(file, &read_bytes(file, MAX_CLASS_LIST_BYTES)?, language);
        uploads.push(upload.map_err(|problem| problem.in_file(file, language))?);
    }
    let mut gradebook = None;
    if let Some(file) = &options.gradebook {
        let book = Gradebook::read(&read_bytes(file, MAX_CLASS_LIST_BYTES)?, language)
            .map_err(|it| it.in_file(file, language))?;
        let column = options
            .column
            .as_ref()
            .map_or(book.usual_column(&assignment.title), |words| book.column_named(words));
        let column = column.ok_or_else(|| book.no_such_column())?;
        gradebook = Some((
            book,
            Filling { column, out_of: options.out_of, zero_for_missing: options.zero_for_missing },
        ));
    }
    let marked = mark_class(&assignment, &uploads, language, examiner, &mut |_, _| {})?;
    let report = Report::new(&assignment, marked, gradebook.as_ref().map(|(book, _)| book));
    eprintln!("{}", language.say(&report.overview()));
    for (index, item) in assignment.items.iter().enumerate() {
        let summary = report.summary(index);
        eprintln!("{}  {}", language.say(&item.heading(index)), language.say(&summary.in_words()));
        summary.wrong_answers_in_words().for_each(|wrong| eprintln!("  {}", language.say(&wrong)));
    }
    let Some((book, filling)) = gradebook else { return Ok(report.to_csv(language)) };
    let filled = book.fill(&report, filling)?;
    filled.notes.iter().for_each(|note| eprintln!("{}", language.say(note)));
    Ok(filled.text)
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
