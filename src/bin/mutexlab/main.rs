//! The `mutexlab` command.

mod assignment;
mod cases;
mod check;
mod compare;
mod export;
mod grade;
mod input;
mod lesson;
mod posing;
mod practice;
mod run;
mod state;
mod table;
mod watchdog;

use clap::builder::TypedValueParser;
use clap::{Parser, Subcommand};
use input::Input;
use mutexlab::scenario::{Link, rewrite};
use mutexlab::text::Language;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

/// The interpreter's limit on memory needs this allocator's count.
#[global_allocator]
static ALLOCATOR: monty_alloc::LimitedAllocator = monty_alloc::LimitedAllocator;

/// Plays distributed mutual exclusion scenarios.
///
/// FILE is a scenario, a Python program, a share link, or - for standard input. Exit status: 0 nothing broke, 1 a property was
/// violated, 2 bad input, 3 a limit was reached first.
#[derive(Parser)]
#[command(name = "mutexlab", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The language of text for people: en or zh
    #[arg(long, global = true, default_value = "en", value_parser = language)]
    lang: Language,
}

#[derive(Subcommand)]
enum Command {
    /// Play a scenario to its end and print what happened
    Run(run::Options),
    /// Try every order of events, from where the scenario's steps end
    Check(check::Options),
    /// Try a program in each case of a programming challenge
    Cases(cases::Options),
    /// Measure every algorithm on one workload
    Compare(compare::Options),
    /// Save a run as a picture, a table or a ShiViz log
    Export(export::Options),
    /// Grade a class's work on a challenge or an assignment, and print the grades as CSV
    Grade(grade::Options),
    /// Print a fresh exam question, or mark an answer to it
    Practice(practice::Options),
    /// Give out an assignment as a link, on paper or as Moodle XML
    Assignment(assignment::Options),
    /// Check a lesson, and print it with the events of each beat
    Lesson(lesson::Options),
    /// Print a scenario's share link
    Link {
        file: String,
        /// The address of the page
        #[arg(long, value_name = "URL")]
        base: String,
    },
}

#[derive(Clone, Copy)]
enum Status {
    Fine = 0,
    Violated = 1,
    BadInput = 2,
    LimitReached = 3,
}

impl Status {
    fn of(violated: bool, cut_short: bool) -> Self {
        match (violated, cut_short) {
            (true, _) => Self::Violated,
            (false, true) => Self::LimitReached,
            (false, false) => Self::Fine,
        }
    }
}

/// What to print and how to exit, or the complaint about the input.
type Answer = Result<(String, Status), String>;

/// Reads one of `all` by its name, in any letter case.
fn named<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    move |word: &str| {
        let found = all.iter().copied().find(|&it| name(it).eq_ignore_ascii_case(word.trim()));
        found.ok_or_else(|| {
            format!("choose from {}", all.iter().copied().map(name).collect::<Vec<_>>().join(", "))
        })
    }
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("choose en or zh")
}

fn link(file: &str, base: &str, language: Language) -> Answer {
    let input = Input::load_as_it_is(file, language)?;
    input.history()?;
    Ok((Link::to_scenario(&rewrite(&input.text, &input.source.scenario)).to_url(base) + "\n", Status::Fine))
}

fn main() -> ExitCode {
    let Arguments { command, lang } = Arguments::parse();
    watchdog::watch_python(lang);
    let answer = match command {
        Command::Run(options) => run::run(&options, lang),
        Command::Check(options) => check::check(&options, lang),
        Command::Cases(options) => cases::cases(&options, lang),
        Command::Compare(options) => compare::compare(&options, lang),
        Command::Export(options) => export::export(&options, lang),
        Command::Grade(options) => grade::grade(&options, lang),
        Command::Practice(options) => practice::practice(&options, lang),
        Command::Assignment(options) => assignment::assignment(&options, lang),
        Command::Lesson(options) => lesson::lesson(&options, lang),
        Command::Link { file, base } => link(&file, &base, lang),
    };
    let printed = answer.and_then(|(text, status)| match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(status),
    });
    let status = printed.unwrap_or_else(|complaint| {
        eprintln!("mutexlab: {complaint}");
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
