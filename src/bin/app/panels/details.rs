//! The tabs in the column beside the pictures.

use super::Checker;
use super::code::Pseudocode;
use super::explain::{Invariant, remarks};
use super::program::edit_button;
use crate::lab::Lab;
use crate::lab::memory::Memory;
use crate::on_demand::{Tool, tool};
use crate::prefs::t;
use crate::widgets::{button, scroll_to_top_with, tabs};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Code,
    State,
    Log,
    Network,
    Check,
}

#[component]
pub fn Details(lab: Lab, locked: bool) -> impl IntoView {
    let checker = use_context().unwrap_or_else(|| Checker::new(lab));
    checker.show_faults_as_found();
    let has_check = checker.subject.read_untracked().is_some();
    let (chosen, scroller) = (RwSignal::new(if has_check { Tab::Check } else { Tab::Code }), NodeRef::new());
    let tab = Memo::new(move |_| chosen.get());
    let is_manual = Memo::new(move |_| lab.per_scenario(|session, _| session.scenario().is_manual()));
    Effect::new(move |earlier: Option<()>| {
        if is_manual.get() && (earlier.is_some() || !has_check) {
            chosen.set(Tab::Network);
        }
    });
    lab.start_check.set(Some(Callback::new(move |()| {
        chosen.set(Tab::Check);
        checker.start();
    })));
    on_cleanup(move || _ = lab.start_check.try_set(None));
    scroll_to_top_with(tab, scroller);
    let memory = use_context::<Memory>();
    let lesson = move || {
        let (memory, id) = (memory?, lab.per_scenario(|session, _| session.scenario().algorithm.lesson)?);
        Some(button("its-lesson", move || memory.go(Some(format!("#view=lessons&lesson={id}")), true)))
    };
    let options = [
        (Tab::Code, "tab-explain"),
        (Tab::State, "tab-state"),
        (Tab::Log, "tab-log"),
        (Tab::Network, "network"),
        (Tab::Check, "tab-check"),
    ];
    view! {
        <section class="card details">
            <div class="details-bar">{tabs(&options, chosen)}<span class="row">{move || (!locked).then(|| edit_button(lab))}{lesson}</span></div>
            <div class="scroller" role="group" aria-label=t("panel-details") tabindex="0" node_ref=scroller>
                {move || match tab.get() {
                    Tab::Code => view! { <Pseudocode lab scroller /><Invariant lab />{move || remarks(lab, locked)} }.into_any(),
                    Tab::State => tool(lab, Tool::State(scroller)),
                    Tab::Check => tool(lab, Tool::Check { checker, locked }),
                    Tab::Log => tool(lab, Tool::Log(scroller)),
                    Tab::Network => tool(lab, Tool::Network { locked }),
                }}
            </div>
        </section>
    }
}

/// What a figure shows in place of the tabs.
#[component]
pub fn CodeAlone(lab: Lab) -> impl IntoView {
    let scroller = NodeRef::new();
    view! {
        <section class="card details">
            <div class="scroller" role="group" aria-label=t("tab-explain") tabindex="0" node_ref=scroller>
                <Pseudocode lab scroller />
                <Invariant lab />
            </div>
        </section>
    }
}
