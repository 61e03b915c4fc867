use crate::input::Input;
use crate::table::align;
use crate::{Answer, Status, named};
use indicatif::ProgressBar;
use mutexlab::algorithms;
use mutexlab::compare::{Ending, Results, Study, Sweep, Workload, chart};
use mutexlab::diagram::{Point, Theme};
use mutexlab::python;
use mutexlab::spreadsheet::Cell;
use mutexlab::text::Language;
use serde_json::Value;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
    /// The chart of a sweep
    Svg,
}

static ALGORITHMS: LazyLock<Vec<&str>> =
    LazyLock::new(|| algorithms::all().iter().map(|algorithm| &*algorithm.id).collect());

#[derive(clap::Args)]
pub struct Options {
    /// A scenario whose requests are the workload. Its program, if it has one, is measured too
    #[arg(conflicts_with_all = ["workload", "sweep", "nodes"])]
    file: Option<String>,
    /// Measure this Python program too
    #[arg(long, value_name = "FILE")]
    program: Option<String>,
    /// alone, everyone, random or busy
    #[arg(long, default_value = "everyone", value_parser = named(&Workload::ALL[..4], Workload::name))]
    workload: Workload,
    #[arg(long, value_name = "N", default_value_t = Study::default().nodes)]
    nodes: u32,
    /// Random arrivals per unit of time, over all nodes
    #[arg(long, default_value_t = Study::default().rate)]
    rate: f64,
    /// Measure against the number of nodes, or against the load: none, nodes or load
    #[arg(long, default_value = "none", value_parser = named(&Sweep::ALL, Sweep::name))]
    sweep: Sweep,
    /// Only these, separated by commas
    #[arg(long, value_delimiter = ',', value_parser = named(&ALGORITHMS, |id| id))]
    algorithms: Vec<&'static str>,
    /// Count a broadcast as one message
    #[arg(long)]
    broadcast: bool,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

pub fn compare(options: &Options, language: Language) -> Answer {
    let Options { sweep, nodes, rate, .. } = *options;
    let algorithms = options.algorithms.iter().map(|&id| id.to_owned()).collect();
    let mut study = Study { sweep, workload: options.workload, nodes, rate, algorithms, ..Study::default() };
    if let Some(file) = &options.file {
        let input = Input::load(file, language)?;
        if !input.source.scenario.steps.is_empty() {
            input.history()?;
        } else if let Some(problem) = input.source.low_stamp() {
            return Err(problem.describe(input.voice()));
        }
        study.code = input.source.scenario.code().unwrap_or_default().to_owned();
        (study.workload, study.text) = (Workload::Scenario, input.text);
    }
    if let Some(file) = &options.program {
        let program = Input::load(file, language)?.source.scenario;
        program.code().ok_or_else(|| language.text("program-missing"))?.clone_into(&mut study.code);
    }
    if !study.code.is_empty() && !study.algorithms.is_empty() {
        study.algorithms.push(python::ID.to_owned());
    }
    let trials = study.trials().map_err(|reason| language.say(&reason))?;
    let bar = ProgressBar::new(trials.len() as u64);
    let costs = Study::run(&trials, &mut |done| {
        bar.set_position(done.len() as u64);
        bar.elapsed().as_secs_f64()
    });
    bar.finish_and_clear();

    let results = Results { trials: &trials, costs: &costs, broadcast_as_one: options.broadcast };
    let text = match if options.json { Format::Json } else { options.format } {
        Format::Csv => results.to_csv(),
        Format::Json => as_json(results),
        Format::Svg if sweep == Sweep::None => return Err(language.text("chart-needs-sweep")),
        Format::Svg => {
            let chart = chart(results, sweep, language).0;
            chart.draw(Point { x: 960.0, y: 600.0 }, Theme::Light).to_svg(&chart.title)
        }
        Format::Table => {
            let shown = if sweep == Sweep::None {
                results.by_algorithm(language)
            } else {
                chart(results, sweep, language).1
            };
            align(
                &[shown.header]
                    .into_iter()
                    .chain(shown.rows.into_iter().map(|(_, cells)| cells))
                    .collect::<Vec<_>>(),
            )
        }
    };
    // A deadlock among the rows is a finding, not a failure of the comparison.
    let any_ended = |ending: Ending| costs.iter().any(|costs| costs.ending == ending);
    Ok((text, Status::of(any_ended(Ending::Failed), any_ended(Ending::CutShort))))
}

fn as_json(results: Results) -> String {
    let value = |cell: Cell| match cell {
        Cell::Number(number) if number.fract() == 0.0 => Value::from(number as u64),
        Cell::Number(number) => number.into(),
        Cell::Text(text) | Cell::Returned(text) => Some(text).filter(|text| !text.is_empty()).into(),
    };
    let rows = results
        .records()
        .into_iter()
        .map(|record| record.into_iter().map(|(name, cell)| (name, value(cell))).collect::<Value>());
    format!("{:#}\n", serde_json::json!({ "runs": rows.collect::<Value>() }))
}
