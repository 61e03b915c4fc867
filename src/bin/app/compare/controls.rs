use super::choices::{Choices, Part, offered};
use crate::dialogs::PublicAddress;
use crate::lab::Lab;
use crate::prefs::{say, t, text};
use crate::widgets::{Dialog, Field, button, choice, labelled, toggle};
use leptos::prelude::*;
use mutexlab::compare::{Study, Workload};
use mutexlab::model::Command;
use mutexlab::protocol::Phrase;
use mutexlab::scenario::{Link, MAX_NODES, typed};

#[component]
pub fn Controls(lab: Lab, choices: RwSignal<Choices>) -> impl IntoView {
    let controls = move || {
        let now = choices.get();
        let has_workload = matches!(now.part, Part::Table | Part::SideBySide);
        let number = |key: &'static str, value: String, set: fn(&mut Choices, &str) -> Result<(), Phrase>| {
            let commit = move |text: &str| match set(&mut choices.write(), text) {
                Ok(()) => lab.run(Command::DismissNotice),
                Err(reason) => lab.complain(&reason.into()),
            };
            labelled(key, |label| Field::number(label, value).on_change(commit))
        };
        let workloads =
            Workload::ALL.map(|workload| (workload, text(&format!("workload-{}", workload.name()))));
        let side = |index: usize| {
            let options = lab.peek(offered).map(|(id, title)| (id, say(&title)));
            choice(format!("{} {}", text("algorithm"), index + 1), options, now.pair[index], move |it| {
                choices.update(|choices| choices.pair[index] = it)
            })
        };
        view! {
            {(now.part == Part::SideBySide).then(|| [0, 1].map(side))}
            {has_workload.then(|| labelled("workload", |label| choice(label, workloads, now.workload, move |it| choices.update(|choices| choices.workload = it))))}
            {(has_workload && now.workload != Workload::Scenario).then(|| number("node-count", now.nodes.to_string(), |it, text| node_count(text).map(|nodes| it.nodes = nodes)))}
            {(now.part == Part::Load).then(|| number("node-count", now.load_nodes.to_string(), |it, text| node_count(text).map(|nodes| it.load_nodes = nodes)))}
            {(has_workload && now.workload == Workload::Random).then(|| number("rate", now.rate.to_string(), |it, text| typed::number(text, Study::RATES).map(|rate| it.rate = rate)))}
            {(now.part != Part::SideBySide).then(|| toggle(text("broadcast-as-one"), now.broadcast_as_one, move |on| choices.update(|it| it.broadcast_as_one = on)))}
        }
    };
    let filter = move |(algorithm, title): (&'static str, Phrase)| {
        toggle(say(&title), choices.read().only.contains(&algorithm), move |is_on| {
            choices.update(|it| {
                it.only.retain(|&other| other != algorithm);
                it.only.extend(is_on.then_some(algorithm));
            });
        })
    };
    view! {
        <div class="row wrap">{controls}</div>
        <details hidden=move || choices.read().part == Part::SideBySide open=!choices.read_untracked().only.is_empty()>
            <summary>{t("only-these")}</summary>
            <div class="row wrap">{move || lab.peek(offered).map(filter).collect_view()}</div>
        </details>
    }
}

fn node_count(text: &str) -> Result<u32, Phrase> {
    typed::whole(text, 2..=MAX_NODES).map(|count| count as u32)
}

#[component]
pub fn ShareButton(link: Signal<Link>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        {button("share", move || is_open.set(true))}
        {move || is_open.get().then(|| view! {
            <Dialog title=Signal::derive(t("share")) close=move || is_open.set(false)>{PublicAddress::new().link_box(link.get_untracked())}</Dialog>
        })}
    }
}
