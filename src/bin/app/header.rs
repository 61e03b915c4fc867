use crate::browser::{clicks, observe};
use crate::lab::Lab;
use crate::lab::memory::Memory;
use crate::on_demand::{Overlay, overlay, presentation};
use crate::prefs::{language, prefs, scale, t};
use crate::widgets::button;
use leptos::prelude::*;
use mutexlab::diagram::Point;
use mutexlab::text::Language;

/// Each view's name in a link, and its catalogue key.
const VIEWS: [(Option<&str>, &str); 5] = [
    (Some("lessons"), "lessons"),
    (None, "playground"),
    (Some("practice"), "practice"),
    (Some("compare"), "compare"),
    (Some("teach"), "teach"),
];

/// The list of lessons.
const PATH: &str = "#view=lessons";

/// In a narrower header, Help, Examples and Share join the menu.
const ROOMY: f64 = 820.0;

fn view_button(memory: Memory, view: Option<&'static str>, key: &'static str) -> impl IntoView {
    let is_shown = move || memory.view().as_deref() == view;
    let go = move |_| {
        if !untrack(is_shown) {
            memory.switch_view(view);
        } else if view == Some("lessons") && memory.elsewhere.get_untracked().as_deref() != Some(PATH) {
            memory.arrive_at(PATH.to_owned());
        }
    };
    view! { <button type="button" class="quiet" aria-pressed=move || is_shown().to_string() on:click=go>{t(key)}</button> }
}

#[component]
pub fn Header(lab: Lab, memory: Memory) -> impl IntoView {
    let (dialog, unfolded) = (RwSignal::new(None), RwSignal::new(false));
    // A dialog is about the work that was on show when it opened.
    Effect::watch(move || memory.arrivals.get(), move |_, _, _| dialog.set(None), false);
    window_event_listener(leptos::ev::click, move |event| {
        if clicks::closest(&event, ".unfold").is_none() {
            unfolded.set(false);
        }
    });
    let (bar, size) = (NodeRef::new(), RwSignal::new(Point { x: ROOMY * 2.0, y: 0.0 }));
    observe::size(bar, size);
    let is_roomy = Memo::new(move |_| size.get().x / scale() >= ROOMY);
    let opens = move |key: &'static str, which: Overlay| button(key, move || dialog.set(Some(which)));
    let is_playground = Memo::new(move |_| memory.view().is_none());
    let is_presenting = RwSignal::new(false);
    let present = move || button("present", move || is_presenting.set(true));
    Effect::watch(move || memory.arrivals.get(), move |_, _, _| is_presenting.set(false), false);
    let actions = move || {
        (view_button(memory, Some("help"), "help"), opens("examples", Overlay::Gallery), move || {
            is_playground.get().then(|| opens("share", Overlay::Share))
        })
    };
    let other = || if language() == Language::English { Language::Chinese } else { Language::English };
    let title = move || {
        lab.per_scenario(|session, voice| {
            let scenario = session.scenario();
            (!scenario.title.is_empty() && memory.elsewhere.read().is_none())
                .then(|| scenario.heading(voice.language))
        })
    };
    Effect::new(move || {
        document().set_title(&title().map_or("Mutex Lab".to_owned(), |title| format!("{title} · Mutex Lab")))
    });
    view! {
        <header>
            <div class="header-bar" node_ref=bar class:tight=move || !is_roomy.get()>
                <h1>"Mutex Lab"</h1>
                <nav class="tabs">{VIEWS.map(|(view, key)| view_button(memory, view, key))}</nav>
                <p class="scenario-title" title=title>{title}</p>
                <button type="button" class="quiet" lang=move || other().tag() on:click=move |_| prefs().language.set(other())>
                    {move || other().text("language-name")}
                </button>
                {move || is_roomy.get().then(actions)}
                <button type="button" class="unfold" aria-expanded=move || unfolded.get().to_string() on:click=move |_| unfolded.update(|it| *it = !*it)>
                    {t("menu")}
                </button>
                <div class="actions" hidden=move || !unfolded.get() on:keydown=move |event| if event.key() == "Escape" { unfolded.set(false) }>
                    {move || (!is_roomy.get()).then(actions)}
                    {move || is_playground.get().then(|| opens("files", Overlay::Files))}
                    {move || is_playground.get().then(|| (opens("add-caption", Overlay::Caption), present()))}
                    {opens("display", Overlay::Display)}
                </div>
            </div>
        </header>
        {move || is_presenting.get().then(|| presentation(lab, move || is_presenting.set(false)))}
        {move || dialog.get().map(|which| overlay(lab, which, move || dialog.set(None)))}
    }
}
