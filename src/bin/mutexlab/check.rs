use crate::input::Input;
use crate::run::{failure_as_json, heading};
use crate::{Answer, Status, named};
use indicatif::ProgressBar;
use mutexlab::audit::{Property, Verdict};
use mutexlab::explore::Budget;
use mutexlab::explore::Overtaking;
use mutexlab::jobs::{self, PropertyResult, describe_bounds};
use mutexlab::simulate::History;
use mutexlab::text::Language;
use serde_json::json;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Options {
    file: String,
    /// Check only these, from safety, liveness and ordering
    #[arg(long, value_delimiter = ',', value_name = "PROPERTIES", value_parser = named(&Property::ALL, Property::name))]
    only: Vec<Property>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Give up after about this long [default: 30, or 1 for a lock service]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    seconds: Option<u32>,
    /// Stop searching at about this much memory
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(4..=30_000))]
    megabytes: u32,
}

pub fn check(options: &Options, language: Language) -> Answer {
    let input = Input::load(&options.file, language)?;
    let (scenario, voice) = (&input.source.scenario, input.voice());
    let start = jobs::starting_point(&input.source).map_err(|problem| problem.describe(voice))?;
    let properties: Vec<_> =
        Property::ALL.into_iter().filter(|it| options.only.is_empty() || options.only.contains(it)).collect();
    let seconds = options.seconds.unwrap_or(jobs::usual_seconds(scenario)).into();
    let budget = Budget { bytes: options.megabytes as usize * 1_000_000, seconds };
    let (began, spinner) = (Instant::now(), ProgressBar::new_spinner());
    let results = jobs::check(scenario, &start, &properties, budget, &mut |results| {
        if let Some(open) = (!spinner.is_hidden())
            .then(results)
            .into_iter()
            .flatten()
            .find(|it| it.verdict == Verdict::Unknown)
        {
            spinner.set_message(voice.say_all(&open.explain(scenario, false)));
        }
        began.elapsed().as_secs_f64()
    });
    spinner.finish_and_clear();

    let promised = |verdict: Verdict| {
        results.iter().any(|it| it.verdict == verdict && it.property.is_promised_by(&scenario.algorithm))
    };
    let nothing_decided = results.iter().all(|it| it.verdict == Verdict::Unknown);
    let failed = results.iter().find(|it| it.has_failed).map(|it| it.counterexample(scenario));
    let failure = failed
        .as_ref()
        .and_then(|it| it.run(History::MAX_EVENTS, 0, &mut |_| {}).ok()?.simulator.failure().cloned());
    let status = Status::of(
        promised(Verdict::Violated) || failed.is_some(),
        promised(Verdict::Unknown) || nothing_decided,
    );
    if options.json {
        let mut answer = as_json(&results);
        if let (Some(failed), Some(failure)) = (&failed, &failure) {
            answer["error"] = failure_as_json(failure, failed, voice);
        }
        return Ok((format!("{answer:#}\n"), status));
    }
    let paragraph = |result: &PropertyResult| {
        let [property, verdict] = [result.property.name(), &format!("verdict-{}", result.verdict.name())]
            .map(|key| language.text(key));
        let steps = if result.has_failed { String::new() } else { indented(&result.steps) };
        format!("\n{property}: {verdict}\n  {}\n{steps}", voice.say_all(&result.explain(scenario, true)))
    };
    let mut paragraphs: String = results.iter().map(paragraph).collect();
    if let Some((failure, result)) = failure.zip(results.iter().find(|it| it.has_failed)) {
        paragraphs += &format!("\n{}\n{}", voice.say(&failure.explain()), indented(&result.steps));
    }
    for unshown in
        scenario.mistakes.iter().filter_map(|mistake| jobs::unshown(mistake, scenario, &results, language))
    {
        paragraphs += &format!("\n{}\n", unshown.words());
    }
    Ok((
        format!(
            "{}{}\n{paragraphs}",
            heading(scenario, voice),
            voice.say_all(&describe_bounds(scenario, &start))
        ),
        status,
    ))
}

fn indented(steps: &[String]) -> String {
    steps.iter().map(|step| format!("    {step}\n")).collect()
}

fn as_json(results: &[PropertyResult]) -> serde_json::Value {
    // Ordering has a search of its own, so the totals are those of the others unless it stands alone.
    let main = results
        .iter()
        .filter(|it| it.property != Property::Ordering || results.len() == 1)
        .max_by_key(|it| it.states);
    let is_settled = results.iter().all(|it| it.verdict != Verdict::Unknown);
    let mut answer = json!({
        "states": main.map(|it| it.states),
        "exhausted": is_settled && results.iter().any(|it| it.is_exhausted),
    });
    for property in Property::ALL {
        let result = results.iter().find(|it| it.property == property);
        answer[property.name()] = result.map_or(json!({ "verdict": "unknown" }), property_as_json);
    }
    answer
}

fn property_as_json(result: &PropertyResult) -> serde_json::Value {
    let mut fields = json!({
        "verdict": result.verdict.name(),
        "states": result.states,
        "depth": result.depth,
        "random_runs": result.random_runs,
    });
    if result.verdict == Verdict::Violated {
        (fields["steps"], fields["shortest"]) = (json!(result.steps), json!(result.is_shortest));
    }
    if let Some(overtaking) = result.overtaking {
        fields["most_overtaken"] = match overtaking {
            Overtaking::AtMost(count) => json!(count),
            Overtaking::Unbounded => json!("unbounded"),
        };
    }
    if let Some(cutoff) = result.cutoff {
        fields["ran_out_of"] = json!(cutoff.name());
    }
    fields
}
