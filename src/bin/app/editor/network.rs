use super::{in_row, node_options};
use crate::lab::Lab;
use crate::panels::{fifo_toggle, hold_choice};
use crate::prefs::text;
use crate::widgets::{Field, button, choice, hint, labelled, remove_button, section, table};
use leptos::prelude::*;
use mutexlab::protocol::{Name, Phrase};
use mutexlab::scenario::Scenario;
use mutexlab::scenario::typed::{optional_whole, time, time_range};
use mutexlab::simulate::{Hold, Link, TimeRange, Timing};
use mutexlab::time::Time;
use mutexlab::topology::NodeId;

pub fn form(lab: Lab, scenario: &Scenario) -> AnyView {
    let timing = &scenario.timing;
    let field = |key: &'static str, value: String, set: fn(&mut Timing, &str) -> Result<(), Phrase>| {
        labelled(key, |label| {
            Field::number(label, value).on_change(move |typed| lab.try_edit(|it| set(&mut it.timing, typed)))
        })
    };
    let hold = if let Hold::For(time) = timing.hold { time.to_string() } else { String::new() };
    let [least, most] =
        latency_fields(lab, timing.latency, [text("latency-least"), text("latency-most")], |timing| {
            &mut timing.latency
        });
    let header = ["column-from", "column-to", "column-kind", "latency-least", "latency-most", "remove"]
        .map(text)
        .into();
    let rows =
        timing.links.iter().enumerate().map(|(index, link)| link_row(lab, scenario, index, link)).collect();
    let link = Link { from: NodeId(0), to: NodeId(1), kind: None, latency: TimeRange::fixed(Time::units(3)) };
    let links = (
        (!timing.links.is_empty()).then(|| table(header, rows)),
        button("add-link", move || lab.edit(|it| it.timing.links.push(link.clone()))),
    );
    view! {
        <div class="row wrap">
            {hold_choice(lab, scenario)}
            {field("hold-time", hold, |timing, typed| time_range(typed).map(|hold| timing.hold = Hold::For(hold)))}
            {scenario.algorithm.has_leases().then(|| {
                field("lease", timing.lease().to_string(), |timing, typed| time(typed).map(|it| timing.lease = Some(it)))
            })}
            {field("timeout", timing.timeout.to_string(), |timing, typed| time(typed).map(|it| timing.timeout = it))}
        </div>
        <div class="row wrap">
            {labelled("latency-least", |_| least)}
            {labelled("latency-most", |_| most)}
            {field("seed", timing.seed.to_string(), |timing, typed| {
                optional_whole(typed, 0..=i64::MAX as u64).map(|seed| timing.seed = seed.unwrap_or(1))
            })}
        </div>
        {hint(text("latency-hint"))}
        {fifo_toggle(lab)}
        {section("links", links.into_any())}
    }
    .into_any()
}

/// Moving one end past the other takes that along, and a fixed latency stays fixed when its least moves.
fn latency_fields(
    lab: Lab,
    latency: TimeRange,
    [least, most]: [String; 2],
    find: impl Fn(&mut Timing) -> &mut TimeRange + Copy + 'static,
) -> [AnyView; 2] {
    let set = move |typed: &str, change: &dyn Fn(Time) -> TimeRange| {
        lab.try_edit(|it| time(typed).map(|time| *find(&mut it.timing) = change(time)))
    };
    let with_least = move |least: Time| TimeRange {
        least,
        most: if latency.is_fixed() { least } else { least.max(latency.most) },
    };
    let with_most = move |most: Time| TimeRange { least: most.min(latency.least), most };
    [
        Field::number(least, latency.least).on_change(move |typed| set(typed, &with_least)),
        Field::number(most, latency.most).on_change(move |typed| set(typed, &with_most)),
    ]
}

fn link_row(lab: Lab, scenario: &Scenario, index: usize, link: &Link) -> Vec<AnyView> {
    let nodes = node_options(&scenario.all_names());
    let mut kinds = vec![(None, text("any-kind"))];
    for name in scenario.algorithm.all_kinds().map(|(_, name)| name).chain(link.kind.as_deref()) {
        if kinds.iter().all(|(_, listed)| listed != name) {
            kinds.push((Some(Name::from(name.to_owned())), name.to_owned()));
        }
    }
    let labels = [in_row("latency-least", index), in_row("latency-most", index)];
    let [least, most] =
        latency_fields(lab, link.latency, labels, move |timing| &mut timing.links[index].latency);
    vec![
        choice(in_row("column-from", index), nodes.clone(), link.from, move |node| {
            lab.edit(|it| it.timing.links[index].from = node)
        }),
        choice(in_row("column-to", index), nodes, link.to, move |node| {
            lab.edit(|it| it.timing.links[index].to = node)
        }),
        choice(in_row("column-kind", index), kinds, link.kind.clone(), move |kind| {
            lab.edit(|it| it.timing.links[index].kind = kind)
        }),
        least,
        most,
        remove_button(in_row("remove-link", index), move || lab.edit(|it| _ = it.timing.links.remove(index))),
    ]
}
