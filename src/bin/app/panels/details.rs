use super::check::{Check, Checker};
use super::explain::{Explain, Invariant};
use super::log::Log;
use super::network::Network;
use super::state::State;
use crate::lab::Lab;
use crate::prefs::t;
use crate::widgets::{switch, tabs};
use leptos::prelude::*;
use mutexlab::protocol::Needs;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Explain,
    State,
    Log,
    Network,
    Check,
}

#[component]
pub fn Details(lab: Lab, locked: bool) -> impl IntoView {
    let (chosen, scroller) = (RwSignal::new(Tab::Explain), NodeRef::new());
    let checker = Checker::new(lab);
    let tab = Memo::new(move |_| chosen.get());
    let is_manual = Memo::new(move |_| lab.per_scenario(|session, _| session.manual));
    Effect::new(move |_| is_manual.get().then(|| chosen.set(Tab::Network)));
    let needs =
        move |setting: Needs| lab.per_scenario(|session, _| session.scenario().algorithm.needs(setting));
    let options = [
        (Tab::Explain, "tab-explain"),
        (Tab::State, "tab-state"),
        (Tab::Log, "tab-log"),
        (Tab::Network, "network"),
        (Tab::Check, "tab-check"),
    ];
    view! {
        <section class="card details">
            <div class="details-bar">{tabs(&options, chosen)}
                {move || needs(Needs::Clocks).then(|| switch("show-stamps", lab.stamps))}
                {move || needs(Needs::Replicas).then(|| switch("heartbeats", lab.heartbeats))}
            </div>
            {move || (tab.get() == Tab::Explain).then(|| view! { <Invariant lab /> })}
            <div class="scroller" role="group" aria-label=t("panel-details") tabindex="0" node_ref=scroller>
                {move || match tab.get() {
                    Tab::Explain => view! { <Explain lab locked scroller /> }.into_any(),
                    Tab::State => view! { <State lab scroller /> }.into_any(),
                    Tab::Check => view! { <Check checker /> }.into_any(),
                    Tab::Log => view! { <Log lab scroller /> }.into_any(),
                    Tab::Network => view! { <Network lab locked /> }.into_any(),
                }}
            </div>
        </section>
    }
}
