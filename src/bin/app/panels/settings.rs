//! The settings that are changed most, above the stage.

use super::program;
use crate::browser::storage;
use crate::lab::Lab;
use crate::on_demand::{Overlay, overlay};
use crate::prefs::{say, text};
use crate::widgets::{Field, choice, sign_button, toggle};
use leptos::prelude::*;
use mutexlab::algorithms::{self, Listing};
use mutexlab::model::Redraw;
use mutexlab::protocol::{Phrase, Servers, Setting};
use mutexlab::scenario::{MAX_DRAWN_NODES, Scenario, SetChoice, TreeChoice, typed};
use mutexlab::simulate::Hold;
use mutexlab::time::Time;
use mutexlab::topology::{SetFamily, TreeFamily};
use mutexlab::{phrase, python};

/// Whoever looks at another algorithm and comes back finds their program again.
const PROGRAM_LEFT: &str = "program-left";

#[component]
pub fn Settings(lab: Lab) -> impl IntoView {
    let is_breaking = RwSignal::new(false);
    let choose = move |algorithm: Option<&Listing>| match algorithm {
        Some(algorithm) => {
            if let Some(code) = lab.peek(|session| session.scenario().code().map(str::to_owned)) {
                storage::save(PROGRAM_LEFT, &code);
            }
            lab.edit(|scenario| scenario.switch_algorithm(algorithm))
        }
        None => {
            // The menu goes back to what is true, in case the interpreter never comes.
            lab.redraw(Redraw::Scenario);
            program::begin(lab, storage::load(PROGRAM_LEFT).unwrap_or(python::SKELETON.to_owned()));
        }
    };
    let controls = move || {
        lab.per_scenario(|session, voice| {
            let scenario = session.scenario();
            // `None` is a program of one's own.
            let built_in = algorithms::all_forms().map(|algorithm| (Some(algorithm), say(&algorithm.title)));
            let algorithms =
                built_in.filter(|_| !scenario.asks_for_program()).chain([(None, text(python::ID))]);
            let mistakes = voice.say(&phrase!("break-it", count = scenario.mistakes.len()));
            view! {
                {choice(text("algorithm"), algorithms, algorithms::all_forms().find(|&it| *it == scenario.algorithm), choose)}
                {node_count(lab, scenario)}
                <span class="optional">{shape_choice(lab, scenario)}</span>
                <span class="optional spare">{hold_choice(lab, scenario)}</span>
                <button
                    type="button"
                    class="break-it"
                    class:broken=!scenario.mistakes.is_empty()
                    hidden=scenario.algorithm.mistakes.is_empty()
                    on:click=move |_| is_breaking.set(true)
                >
                    {mistakes}
                </button>
            }
        })
    };
    view! {
        <div class="settings">{controls}</div>
        {move || is_breaking.get().then(|| overlay(lab, Overlay::Mistakes, move || is_breaking.set(false)))}
    }
}

pub fn node_count(lab: Lab, scenario: &Scenario) -> AnyView {
    let count = scenario.names.count();
    let resize = move |wanted: Result<u32, Phrase>| match wanted {
        Ok(wanted) if wanted == count => lab.redraw(Redraw::Scenario),
        Ok(wanted @ 2..=MAX_DRAWN_NODES) => lab.edit(|scenario| scenario.resize(wanted)),
        Ok(_) => lab.complain(&phrase!("node-range", most = MAX_DRAWN_NODES).into()),
        Err(reason) => lab.complain(&reason.into()),
    };
    view! {
        <span class="stepper">
            {sign_button("−", text("fewer-nodes"), move || resize(Ok(count - 1)))}
            {Field::number(text("node-count"), count).on_change(move |text| resize(typed::whole(text, 2..=MAX_DRAWN_NODES.into()).map(|count| count as u32)))}
            <span aria-hidden="true">{text("nodes-unit")}</span>
            {sign_button("+", text("more-nodes"), move || resize(Ok(count + 1)))}
        </span>
    }
    .into_any()
}

/// The voting sets, the tree or the replicas, for an algorithm that has them.
pub fn shape_choice(lab: Lab, scenario: &Scenario) -> Option<AnyView> {
    let name = |family: &str| text(&format!("family-{family}"));
    if scenario.asks_for_sets() {
        None // The menu would hold the answer.
    } else if scenario.algorithm.reads(Setting::VotingSets) {
        let chosen = if let SetChoice::Family(family) = scenario.chosen_sets() { Some(family) } else { None };
        let families = SetFamily::ALL.into_iter().filter(|family| family.allows(scenario.names.count()));
        let options = families
            .map(|it| (Some(it), name(it.name())))
            .chain(chosen.is_none().then(|| (None, name("own"))));
        Some(choice(text("voting-sets"), options, chosen, move |it| {
            lab.edit(|scenario| scenario.voting_sets = it.map(SetChoice::Family))
        }))
    } else if scenario.algorithm.reads(Setting::Tree) {
        let chosen =
            if let TreeChoice::Family(family) = scenario.chosen_tree() { Some(family) } else { None };
        let options = TreeFamily::ALL
            .into_iter()
            .map(|it| (Some(it), name(it.name())))
            .chain(chosen.is_none().then(|| (None, name("own"))));
        Some(choice(text("tree"), options, chosen, move |it| {
            lab.edit(|scenario| scenario.tree = it.map(TreeChoice::Family))
        }))
    } else if scenario.algorithm.servers == Servers::Replicas {
        let options = [3, 5].map(|count: u32| (count, say(&phrase!("replica-count", count = count))));
        let replicas = choice(text("replicas"), options, scenario.replicas, move |count| {
            lab.edit(|it| it.set_replicas(count))
        });
        let fencing =
            toggle(text("fencing"), scenario.fencing, move |is_on| lab.adjust(|it| it.fencing = is_on));
        Some(view! { <span class="row">{replicas}{fencing}</span> }.into_any())
    } else {
        None
    }
}

pub fn hold_choice(lab: Lab, scenario: &Scenario) -> AnyView {
    let mut holds = [1, 2, 4, 8].map(|units| Hold::fixed(Time::units(units))).to_vec();
    holds.push(Hold::Manual);
    if !holds.contains(&scenario.timing.hold) {
        holds.insert(0, scenario.timing.hold);
    }
    let option = |hold: Hold| match hold {
        Hold::For(time) => (hold, say(&phrase!("hold-for", time = time.to_string()))),
        Hold::Manual => (hold, text("hold-manual")),
    };
    choice(text("hold"), holds.into_iter().map(option), scenario.timing.hold, move |hold| {
        lab.adjust(|it| it.timing.hold = hold)
    })
}
