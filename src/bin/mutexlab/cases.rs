use crate::input::Input;
use crate::{Answer, Status};
use mutexlab::course::{CaseResult, describe_case, examine, tally};
use mutexlab::phrase;
use mutexlab::text::Language;

#[derive(clap::Args)]
pub struct Options {
    /// A programming challenge
    challenge: String,
    /// A .py file, a scenario or a link [default: the challenge's own program]
    program: Option<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn cases(options: &Options, language: Language) -> Answer {
    let input = Input::load_as_it_is(&options.challenge, language)?;
    let other = options.program.as_deref().map(|file| Input::load(file, language)).transpose()?;
    let (cases, attempt) = (input.source.scenario.cases(), &other.as_ref().unwrap_or(&input).source.scenario);
    if cases.is_empty() || attempt.code().is_none() {
        return Err(language.text(if cases.is_empty() { "cases-missing" } else { "program-missing" }));
    }
    let results: Vec<CaseResult> = cases.iter().map(|case| examine(case, attempt)).collect();
    let status = Status::of(!results.iter().all(CaseResult::passes), false);
    if options.json {
        return Ok((serde_json::to_string_pretty(&results).expect("plain data") + "\n", status));
    }
    let mut text = String::new();
    for ((case, result), number) in cases.iter().zip(&results).zip(1_u32..) {
        let voice = mutexlab::text::Voice { language, names: &case.system.names };
        let heading = phrase!("case-numbered", number = number, what = voice.say_all(&describe_case(case)));
        text += &format!("{}\n  {}\n", voice.say(&heading), voice.say(&result.explain()));
        text.extend(result.steps.iter().flatten().map(|step| format!("    {step}\n")));
    }
    Ok((format!("{text}\n{}\n", language.say(&tally(&results))), status))
}
