use crate::{Answer, Status, posing};
use mutexlab::assignment::Posed;
use mutexlab::exam::diagnose;
use mutexlab::phrase;
use mutexlab::practice::{Topic, find_algorithm, find_kind};
use mutexlab::scenario::clean_answer;
use mutexlab::text::{Language, Voice};

#[derive(clap::Args)]
pub struct Options {
    /// A classic algorithm, with -paper after it for that variant
    algorithm: String,
    /// The kind of question, as a goal's `ask` names it
    ask: String,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=3))]
    level: u32,
    /// The page gives the same question for the same seed
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Mark this answer. Put | between the boxes of a table, row by row
    #[arg(long, allow_hyphen_values = true)]
    answer: Option<String>,
    /// Print the worked solution too
    #[arg(long)]
    solution: bool,
    /// Print the question as a challenge's file
    #[arg(long, conflicts_with_all = ["answer", "solution"])]
    scenario: bool,
}

pub fn practice(options: &Options, language: Language) -> Answer {
    let algorithm = find_algorithm(&options.algorithm).map_err(|why| language.say(&why))?;
    let kind = find_kind(&options.ask, algorithm).map_err(|why| language.say(&why))?;
    let exercise = Topic { algorithm, kind, level: options.level }.exercise(options.seed.into());
    if options.scenario {
        return Ok((exercise.scenario.to_text(), Status::Fine));
    }
    let (names, posed) = (exercise.scenario.all_names(), Posed::from(exercise.clone()));
    let (voice, mut is_wrong) = (Voice { language, names: &names }, false);
    let mut text = posing::question(&posed, language);
    if let Some(answer) = &options.answer {
        let answer = clean_answer(answer).map_err(|why| voice.say(&why))?;
        if let Some(unreadable) = exercise.sheet.unreadable(&answer, &names) {
            return Err(voice.say(&unreadable));
        }
        let diagnosis = diagnose(exercise.question, &exercise.scenario, &exercise.sheet, &answer);
        is_wrong = diagnosis.is_some();
        let verdict = match diagnosis {
            Some(diagnosis) => {
                [vec![phrase!("practice-wrong")], diagnosis.headline(), diagnosis.reasons].concat()
            }
            None => vec![phrase!("answer-right")],
        };
        text += &format!("\n{}\n", voice.say_all(&verdict));
    }
    if options.solution {
        text += &posing::solution(&posed, language);
    }
    Ok((text, Status::of(is_wrong, false)))
}
