use crate::input::{Input, read_text};
use crate::{Answer, Status};
use mutexlab::course::{self, MAX_CLASS_LIST_BYTES};
use mutexlab::text::Language;

#[derive(clap::Args)]
pub struct Options {
    /// Your own copy of the challenge
    challenge: String,
    /// A CSV file with each student's link in some column
    submissions: String,
}

pub fn grade(options: &Options, language: Language) -> Answer {
    let input = Input::load(&options.challenge, language)?;
    input.history()?;
    let class_list = read_text(&options.submissions, MAX_CLASS_LIST_BYTES)
        .map_err(|problem| problem.describe(input.voice()))?;
    let grades = course::grade(&input.source.scenario, &class_list, language)
        .map_err(|reason| input.voice().say(&reason))?;
    Ok((grades.to_csv(), Status::Fine))
}
