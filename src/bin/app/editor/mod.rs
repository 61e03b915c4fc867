//! Building a scenario, in forms or as text. Both show the same scenario.

mod answer;
mod cases;
mod goal;
mod hand_out;
mod network;
mod nodes;
pub mod program;
mod requests;
mod steps;
mod text;

use crate::browser::focus;
use crate::lab::Lab;
use crate::panels::draft_left_out;
use crate::prefs::t;
use crate::widgets::{primary_button, scroll_to_top_with, section, tabs};
use leptos::prelude::*;
use mutexlab::model::Command;
use mutexlab::scenario::Scenario;
use mutexlab::topology::NodeId;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Program,
    Requests,
    Nodes,
    Network,
    Goal,
    Text,
}

#[component]
pub fn Editor(lab: Lab) -> impl IntoView {
    focus::return_afterwards();
    focus::move_to(".editor [aria-pressed=true]");
    let builds_sets = lab.peek(|session| session.scenario().asks_for_sets());
    let chosen = RwSignal::new(if builds_sets { Tab::Nodes } else { Tab::Requests });
    let has_program = Memo::new(move |_| lab.per_scenario(|session, _| session.scenario().code().is_some()));
    let follow_program = move |has_program: bool| match (has_program, chosen.get_untracked()) {
        (_, Tab::Text) => {}
        (true, _) => chosen.set(Tab::Program),
        (false, Tab::Program) => chosen.set(Tab::Requests),
        (false, _) => {}
    };
    follow_program(has_program.get_untracked());
    Effect::watch(move || has_program.get(), move |&has_program, _, _| follow_program(has_program), false);
    Effect::new(move |_| lab.has_draft.get().then(|| chosen.set(Tab::Text)));
    let tab = Memo::new(move |_| chosen.get());
    let scroller = NodeRef::new();
    scroll_to_top_with(tab, scroller);
    let form = move |build: fn(Lab, &Scenario) -> AnyView| {
        move || lab.per_scenario(|session, _| build(lab, session.scenario()))
    };
    let low_stamp = move || {
        let problem = lab.per_scenario(|session, voice| Some(session.low_stamp()?.describe(voice)));
        problem.map(|problem| view! { <p class="problem" data-testid="low-stamp">{problem}</p> })
    };
    let options = [
        (Tab::Program, "tab-python"),
        (Tab::Requests, "tab-requests"),
        (Tab::Nodes, "nodes"),
        (Tab::Network, "tab-timing"),
        (Tab::Goal, "goal"),
        (Tab::Text, "tab-text"),
    ];
    view! {
        <section class="card editor" aria-label=t("edit-scenario")>
            <div class="details-bar">
                {move || tabs(&options[usize::from(!has_program.get())..], chosen)}
                {primary_button("done", move || lab.run(Command::FinishEditing))}
            </div>
            {move || (tab.get() != Tab::Text).then(|| draft_left_out(lab))}
            <div class="scroller" node_ref=scroller>
                <div role="alert">{low_stamp}</div>
                {move || match tab.get() {
                    Tab::Program => view! { <program::ProgramView lab /> }.into_any(),
                    Tab::Requests => (form(requests::form), move || lab.per_scenario(|session, _| steps::list(lab, session)), section("answer", form(answer::table).into_any())).into_any(),
                    Tab::Nodes => form(nodes::form).into_any(),
                    Tab::Network => form(network::form).into_any(),
                    Tab::Goal => view! { {form(goal::form)}<hand_out::HandOut lab /> }.into_any(),
                    Tab::Text => view! { <text::TextView lab /> }.into_any(),
                }}
            </div>
        </section>
    }
}

/// A control's name within a numbered row.
fn in_row(key: &str, index: usize) -> String {
    format!("{} {}", crate::prefs::text(key), index + 1)
}

fn node_options(names: &mutexlab::topology::Names) -> Vec<(NodeId, String)> {
    NodeId::all(names.count()).zip(names.iter()).collect()
}
