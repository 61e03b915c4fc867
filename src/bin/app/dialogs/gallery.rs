use crate::lab::Lab;
use crate::prefs::{t, text};
use crate::widgets::Dialog;
use leptos::prelude::*;
use mutexlab::algorithms::{self, Listing};
use mutexlab::scenario::{PRESETS, Preset, read};

#[component]
pub fn Gallery(lab: Lab, close: Callback<()>) -> impl IntoView {
    let presets: Vec<_> =
        PRESETS.iter().filter_map(|preset| Some((preset, read(preset.text).ok()?.scenario))).collect();
    let card = move |preset: &'static Preset, is_mistake: bool| {
        let open = move |_| {
            lab.open_preset(preset.id);
            close.run(());
        };
        view! {
            <button type="button" class="example" on:click=open>
                <b>{text(&format!("preset-{}", preset.id))}{is_mistake.then(|| view! { " "<small class="tag">{text("mistake-tag")}</small> })}</b>
                <span>{text(&format!("preset-{}.about", preset.id))}</span>
            </button>
        }
    };
    let group = |algorithm: &'static Listing| {
        let own = presets.iter().filter(|(_, scenario)| scenario.algorithm == algorithm);
        view! {
            <section class="part">
                <h3>{text(algorithm.id)}</h3>
                <div class="examples">{own.map(|(preset, scenario)| card(preset, !scenario.mistakes.is_empty())).collect_view()}</div>
            </section>
        }
    };
    let groups = algorithms::ALL.iter().map(group).collect_view();
    view! { <Dialog title=Signal::derive(t("examples")) close wide=true>{groups}</Dialog> }
}
