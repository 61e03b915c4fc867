use crate::input::Input;
use crate::table::align;
use crate::{Answer, Status, state};
use mutexlab::audit::{Delays, Moment, Property, Verdict};
use mutexlab::protocol::Failure;
use mutexlab::scenario::{Outcome, Scenario, typed, write_step};
use mutexlab::simulate::{Action, Simulator};
use mutexlab::text::{Language, Voice, figure};
use mutexlab::{phrase, python};
use serde_json::json;

#[derive(clap::Args)]
pub struct Options {
    file: String,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Stop after the events of this time
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    at: Option<String>,
    /// Print a lock service's heartbeats too
    #[arg(long)]
    heartbeats: bool,
    /// Stop after this many events
    #[arg(long, value_name = "N", default_value_t = 25_000_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    max_events: u32,
    /// Print at most this many events, and as many entries. Hidden heartbeats do not count
    #[arg(long, value_name = "N", default_value_t = 1000)]
    lines: usize,
}

pub fn run(options: &Options, language: Language) -> Answer {
    let input = Input::load(&options.file, language)?;
    let (scenario, voice) = (&input.source.scenario, input.voice());
    let end = options.at.as_deref().map(typed::time).transpose().map_err(|reason| voice.say(&reason))?;
    let narrated = if options.json { 0 } else { options.lines };
    let (mut events, mut seen, mut broken) = (Vec::new(), 0, Vec::new());
    events.extend(
        scenario.inside.map(|node| vec!["0".to_owned(), voice.say(&phrase!("given-inside", node = node))]),
    );
    if scenario.code().is_some() && !options.json {
        let start = Simulator::new(&scenario.plan(), 0);
        events.extend(
            python::prints(&start.sentences())
                .take(narrated)
                .map(|words| vec!["0".to_owned(), voice.say(words)]),
        );
    }
    let mut narrate = |simulator: &Simulator| {
        if options.json || !options.heartbeats && simulator.is_routine() {
            return;
        }
        seen += 1;
        if seen <= narrated {
            events.push(vec![simulator.now().time.to_string(), voice.say_all(&simulator.sentences())]);
        }
        // The first violation of each property is told, however late it comes.
        let is_news =
            simulator.auditor().fresh_violations().iter().any(|it| !broken.contains(&it.property()));
        if seen <= narrated || is_news {
            for (violation, why) in simulator.violations() {
                let when =
                    if seen <= narrated { "!".to_owned() } else { format!("! {}", simulator.now().time) };
                events.push(vec![when, voice.say(&why)]);
                broken.push(violation.property());
            }
        }
    };
    let outcome = scenario
        .run_until(end, options.max_events as usize, narrated, &mut narrate)
        .map_err(|it| input.describe(it))?;
    let has_failed = outcome.simulator.failure().is_some();
    let status = Status::of(outcome.simulator.breaks_a_promise() || has_failed, outcome.limit.is_some());
    if options.json {
        return Ok((as_json(scenario, &outcome, voice), status));
    }
    let sections = [
        heading(scenario, voice),
        align(&events) + &omitted(seen, narrated, voice),
        entries(&outcome, options.lines, voice),
        state::as_table(&outcome.simulator, voice),
        summary(&outcome, voice),
        notes(scenario, &outcome, voice),
    ];
    Ok((sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n"), status))
}

pub fn heading(scenario: &Scenario, voice: Voice) -> String {
    let mut algorithm = voice.say(&scenario.algorithm.title);
    for mistake in &scenario.mistakes {
        algorithm += &format!(" + {}", voice.language.text(mistake));
    }
    let heading =
        voice.say(&phrase!("transcript-heading", algorithm = algorithm, nodes = scenario.names.count()));
    if scenario.title.is_empty() {
        format!("{heading}\n")
    } else {
        format!("{}\n{heading}\n", scenario.heading(voice.language))
    }
}

fn omitted(total: usize, shown: usize, voice: Voice) -> String {
    if total > shown {
        voice.say(&phrase!("transcript-more", count = total - shown)) + "\n"
    } else {
        String::new()
    }
}

fn entries(outcome: &Outcome, most: usize, voice: Voice) -> String {
    let entries = outcome.entries.by_entry();
    if entries.is_empty() {
        return String::new();
    }
    let time = |moment: Option<Moment>| moment.map_or("—".to_owned(), |moment| moment.time.to_string());
    let header = ["column-node", "column-requested", "column-entered", "column-exited"]
        .map(|key| voice.language.text(key));
    let rows = entries.iter().take(most).map(|entry| {
        vec![voice.names.of(entry.node), time(Some(entry.requested)), time(entry.entered), time(entry.exited)]
    });
    align(&[header.to_vec()].into_iter().chain(rows).collect::<Vec<_>>())
        + &omitted(entries.len(), most, voice)
}

fn summary(outcome: &Outcome, voice: Voice) -> String {
    let simulator = &outcome.simulator;
    let (measures, account) = (&simulator.auditor().measures, &simulator.auditor().account);
    let delay = |delays: &Delays| figure(delays.mean().filter(|_| simulator.delays_are_meaningful()));
    let counted = measures.by_kind().filter(|&(kind, sent)| kind.is_counted() && sent > 0);
    let by_kind: String = counted
        .map(|(kind, sent)| format!("  {} {sent}", simulator.plan().algorithm.name_of(kind)))
        .collect();
    let verdict = |property: Property| match outcome.verdict(property) {
        Verdict::Violated if !property.is_promised_by(&simulator.plan().algorithm) => "overtaken",
        verdict => verdict.name(),
    };
    let figures = [
        ("messages", format!("{}{by_kind}", measures.messages())),
        ("messages-per-entry", figure(measures.messages_per_entry())),
        ("max-concurrency", measures.max_concurrency.to_string()),
        ("client-delay", delay(&measures.client)),
        ("sync-delay", delay(&measures.sync)),
        ("account", account.balance.to_string()),
        ("lost-updates", account.lost_updates().to_string()),
    ];
    let seldom = [("refused-deposits", account.refused_deposits), ("heartbeats", measures.heartbeats())];
    let figures = figures.into_iter().chain(
        seldom.into_iter().filter(|&(_, count)| count > 0).map(|(key, count)| (key, count.to_string())),
    );
    let verdicts =
        Property::ALL.map(|it| (it.name(), voice.language.text(&format!("verdict-{}", verdict(it)))));
    align(
        &figures
            .chain(verdicts)
            .map(|(key, value)| vec![voice.language.text(key), value])
            .collect::<Vec<_>>(),
    )
}

fn notes(scenario: &Scenario, outcome: &Outcome, voice: Voice) -> String {
    let nobody_asks = outcome.entries.by_request().is_empty()
        && scenario.timing.requests.is_empty()
        && !scenario.steps.iter().any(|step| matches!(step, Action::Enter(_) | Action::EnterToRead(_)));
    let open_loop =
        scenario.steps.contains(&Action::Loop) && outcome.verdict(Property::Liveness) != Verdict::Violated;
    let notes = [
        nobody_asks.then(|| phrase!("transcript-empty")),
        open_loop.then(|| phrase!("transcript-open-loop")),
        outcome.limit.as_ref().map(|limit| limit.explain()),
    ];
    notes.iter().flatten().map(|note| voice.say(note) + "\n").collect()
}

/// `scenario` has the steps that lead to the failure.
pub fn failure_as_json(failure: &Failure, scenario: &Scenario, voice: Voice) -> serde_json::Value {
    json!({
        "message": voice.say(&failure.reason),
        "line": failure.line,
        "node": voice.names.of(failure.node),
        "steps": scenario.steps.iter().map(|step| write_step(step, voice.names)).collect::<Vec<_>>(),
    })
}

fn as_json(scenario: &Scenario, outcome: &Outcome, voice: Voice) -> String {
    let auditor = outcome.simulator.auditor();
    let time = |moment: Option<Moment>| moment.map(|moment| moment.time.as_units());
    let entries = outcome.entries.by_entry().into_iter().map(|entry| {
        json!({
            "node": voice.names.of(entry.node),
            "requested": time(Some(entry.requested)),
            "entered": time(entry.entered),
            "exited": time(entry.exited),
        })
    });
    let mut result = json!({
        "entries": entries.collect::<Vec<_>>(),
        "messages": auditor.measures.messages(),
        "messages_per_entry": auditor.measures.messages_per_entry(),
        "max_concurrency": auditor.measures.max_concurrency,
        "mean_client_delay": auditor.measures.client.mean(),
        "mean_sync_delay": auditor.measures.sync.mean(),
        "lost_updates": auditor.account.lost_updates(),
        "refused_deposits": auditor.account.refused_deposits,
        "heartbeats": auditor.measures.heartbeats(),
        "events": outcome.simulator.now().event,
        "state": state::as_json(&outcome.simulator, voice),
        "limit": outcome.limit.as_ref().map(|limit| voice.say(&limit.explain())),
    });
    for property in Property::ALL {
        result[property.name()] = json!({ "verdict": outcome.verdict(property).name() });
    }
    if let Some(failure) = outcome.simulator.failure() {
        result["error"] = failure_as_json(failure, &scenario.until_failure(), voice);
    }
    format!("{result:#}\n")
}
