use super::{in_row, node_options};
use crate::lab::Lab;
use crate::prefs::text;
use crate::widgets::{Field, button, choice, hint, remove_button, table};
use leptos::prelude::*;
use mutexlab::protocol::{LockMode, Phrase, Setting, Stamp};
use mutexlab::scenario::typed::{optional_whole, time, time_range, whole};
use mutexlab::scenario::{MAX_REQUESTS, MAX_STAMP, Scenario};
use mutexlab::simulate::{Hold, TimedRequest};
use mutexlab::time::Time;

/// Beyond this the text view is the better tool, and the form would be slow.
const MOST_ROWS: usize = 100;

pub fn form(lab: Lab, scenario: &Scenario) -> AnyView {
    let requests = &scenario.timing.requests;
    let has_stamps = scenario.algorithm.reads(Setting::Clocks);
    let columns =
        ["column-node", "column-at", "column-hold"].into_iter().chain(has_stamps.then_some("column-stamp"));
    let header = columns
        .chain(has_modes(scenario).then_some("column-mode"))
        .chain(["column-repeat"])
        .chain(has_repeats(scenario).then_some("column-think"))
        .chain(["remove"])
        .map(text)
        .collect();
    let rows = requests
        .iter()
        .take(MOST_ROWS)
        .enumerate()
        .map(|(index, request)| row(lab, scenario, index, request));
    view! {
        {(!requests.is_empty()).then(|| table(header, rows.collect()))}
        <div class="row wrap">
            {button("add-request", move || lab.edit(add_request))}
            {hint(text(if requests.len() > MOST_ROWS { "rest-in-text" } else { "requests-hint" }))}
        </div>
    }
    .into_any()
}

fn has_modes(scenario: &Scenario) -> bool {
    scenario.algorithm.reads(Setting::LockModes)
        || scenario.timing.requests.iter().any(|it| it.mode == LockMode::Read)
}

fn has_repeats(scenario: &Scenario) -> bool {
    scenario.timing.requests.iter().any(|request| request.repeat > 1)
}

/// The next node in the list, a moment after the last request.
fn add_request(scenario: &mut Scenario) {
    let (setup, last) = (scenario.plan().setup, scenario.timing.requests.last());
    let node =
        setup.askers().find(|&node| Some(node) > last.and_then(|last| last.node)).or(setup.askers().next());
    let at = last.map_or(Time::ZERO, |last| (last.at + Time::units(1)).min(Time::LONGEST));
    scenario.timing.requests.push(TimedRequest { node, at, ..TimedRequest::default() });
}

fn row(lab: Lab, scenario: &Scenario, index: usize, request: &TimedRequest) -> Vec<AnyView> {
    let change = move |set: fn(&mut TimedRequest, &str) -> Result<(), Phrase>| {
        move |typed: &str| lab.try_edit(|scenario| set(&mut scenario.timing.requests[index], typed))
    };
    let askers = node_options(&scenario.names).into_iter().filter(|&(node, _)| !scenario.only_votes(node));
    let askers = askers.map(|(node, name)| (Some(node), name)).chain([(None, text("everyone"))]);
    let shown = |hold: Hold| if let Hold::For(time) = hold { time.to_string() } else { String::new() };
    let usual_hold = match request.hold.unwrap_or(scenario.timing.hold) {
        Hold::Manual => text("until-exit"),
        hold => shown(hold),
    };
    let who = choice(in_row("column-node", index), askers, request.node, move |node| {
        lab.edit(|it| it.timing.requests[index].node = node)
    });
    let at = Field::number(in_row("column-at", index), request.at)
        .on_change(change(|request, typed| time(typed).map(|at| request.at = at)));
    let hold = Field::number(in_row("column-hold", index), request.hold.map(shown).unwrap_or_default())
        .hinting(usual_hold)
        .on_change(change(|request, typed| {
            request.hold = if typed.is_empty() { None } else { Some(Hold::For(time_range(typed)?)) };
            Ok(())
        }));
    let stamp = scenario.algorithm.reads(Setting::Clocks).then(|| {
        let stamp = request.stamp.map(|stamp| stamp.to_string()).unwrap_or_default();
        Field::number(in_row("column-stamp", index), stamp).on_change(change(|request, typed| {
            request.stamp = optional_whole(typed, 1..=MAX_STAMP)?.map(|stamp| stamp as Stamp);
            Ok(())
        }))
    });
    let mode = has_modes(scenario).then(|| {
        let modes = LockMode::ALL.map(|mode| (mode, text(&format!("mode-{}", mode.name()))));
        choice(in_row("column-mode", index), modes, request.mode, move |mode| {
            lab.edit(|it| it.timing.requests[index].mode = mode)
        })
    });
    let repeat =
        Field::number(in_row("column-repeat", index), request.repeat).on_change(change(|request, typed| {
            whole(typed, 1..=MAX_REQUESTS).map(|repeat| request.repeat = repeat as u32)
        }));
    let think = has_repeats(scenario).then(|| {
        Field::number(in_row("column-think", index), request.think)
            .on_change(change(|request, typed| time_range(typed).map(|think| request.think = think)))
    });
    let remove = remove_button(in_row("remove-request", index), move || {
        lab.edit(|it| _ = it.timing.requests.remove(index))
    });
    [who, at, hold]
        .into_iter()
        .chain(stamp)
        .chain(mode)
        .chain([repeat])
        .chain(think)
        .chain([remove])
        .collect()
}
