//! The Compare view. Its settings live in the address, so a comparison is a link.

mod choices;
mod controls;
mod decisions;
mod measured;
mod side_by_side;

use crate::lab::Lab;
use crate::lab::memory::Memory;
use crate::prefs::t;
use crate::widgets::tabs;
use choices::{Choices, Part};
use leptos::prelude::*;
use mutexlab::scenario::Link;

#[component]
pub fn Compare(lab: Lab, memory: Memory) -> impl IntoView {
    let from_address = move || {
        let link = Link::parse(&memory.elsewhere.get().unwrap_or_default());
        lab.peek(|session| Choices::from_link(&link, session))
    };
    let choices = RwSignal::new(untrack(from_address));
    let part = RwSignal::new(choices.read_untracked().part);
    let link = move || lab.peek(|session| choices.read().to_link(session));
    Effect::watch(move || part.get(), move |&part, _, _| choices.update(|it| it.part = part), false);
    Effect::watch(
        move || link().to_url(""),
        move |fragment, _, _| memory.go(Some(fragment.clone()), false),
        false,
    );
    let shown = Memo::new(move |_| choices.read().part);
    view! {
        <section class="card page" aria-label=t("compare")>
            <div class="details-bar">{tabs(&Part::ALL.map(|part| (part, part.key())), part)}<controls::ShareButton link=Signal::derive(link) /></div>
            <div class="page-body">
                {move || match shown.get() {
                    Part::Decisions => view! { <decisions::Decisions lab /> }.into_any(),
                    Part::SideBySide => view! { <controls::Controls lab choices /><side_by_side::SideBySide lab choices /> }.into_any(),
                    _ => view! { <controls::Controls lab choices /><measured::Measured lab choices /> }.into_any(),
                }}
            </div>
        </section>
    }
}
