use crate::lab::Lab;
use crate::prefs::{say, t, text};
use crate::widgets::{hint, table};
use leptos::prelude::*;
use mutexlab::algorithms::{self, Listing};
use mutexlab::explore::Bounds;
use mutexlab::model::Command;
use mutexlab::protocol::CLAIM_TOPICS;
use mutexlab::scenario::{Preset, Scenario};

#[component]
pub fn Decisions(lab: Lab) -> impl IntoView {
    let row = move |algorithm: &Listing| {
        let presets = algorithm.claims?;
        let claim = |(topic, preset): (&str, &'static str)| {
            let words = text(&format!("claims-{}.{topic}", algorithm.id));
            view! { <button type="button" class="link" on:click=move |_| lab.run(Command::OpenMeasured(Preset::find(preset).expect("a listed preset").text))>{words}</button> }.into_any()
        };
        Some(
            [view! { <b>{say(&algorithm.title)}</b> }.into_any()]
                .into_iter()
                .chain(CLAIM_TOPICS.into_iter().zip(presets).map(claim))
                .chain([starvation(lab, algorithm)])
                .collect(),
        )
    };
    let header = || {
        [text("algorithm")]
            .into_iter()
            .chain(CLAIM_TOPICS.map(|topic| text(&format!("topic-{topic}"))))
            .chain([text("topic-starvation")])
            .collect()
    };
    view! {
        {move || hint(text("decisions-hint"))}
        <div class="figures decisions" tabindex="0" role="group" aria-label=t("part-decisions")>
            {move || table(header(), algorithms::all().iter().filter_map(row).collect())}
        </div>
    }
}

/// It opens the system whose check gives that finding. A lock service has too many states for one.
fn starvation(lab: Lab, algorithm: &Listing) -> AnyView {
    if algorithm.has_leases() {
        return "—".into_any();
    }
    let bounds = Bounds { rounds: Bounds::ENDLESS, ..Bounds::default() };
    let scenario = Scenario { bounds, ..Scenario::new(algorithm) }.to_text();
    let words = text(&format!("claims-{}.starvation", algorithm.id));
    view! { <button type="button" class="link" on:click=move |_| lab.run(Command::Open(&scenario))>{words}</button> }.into_any()
}
