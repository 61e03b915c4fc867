//! The Teach view: what an instructor can do here, and the grader.

use super::grading::Grading;
use super::{Surroundings, drafts, opener};
use crate::on_demand::read_text;
use crate::prefs::{language, t, text};
use crate::widgets::{button, choice, primary_button, remove_button};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mutexlab::scenario::{Link, Preset};
use mutexlab::story::{Fault, LESSONS};

/// Each card's catalogue key, and the preset to start from.
const WAYS: [(&str, &str); 4] = [
    ("teach-lecture", "basic-deadlock"),
    ("teach-figure", "ra-contention"),
    ("teach-homework", "who-goes-when"),
    ("teach-programming", "k-holders"),
];

#[component]
pub fn Teach(around: Surroundings) -> impl IntoView {
    let card = move |(key, preset): (&str, &str)| {
        let preset = Preset::find(preset).expect("a listed preset");
        view! {
            <section class="card">
                <h2>{text(key)}</h2>
                <p>{text(&format!("{key}.how"))}</p>
                {opener(around, text("teach-start"), preset.text.to_owned())}
            </section>
        }
    };
    view! {
        <div class="page page-body">
            <div class="ways">{move || WAYS.map(card)}</div>
            <OwnLessons around />
            <Grading />
        </div>
    }
}

#[component]
fn OwnLessons(around: Surroundings) -> impl IntoView {
    let write = || Link::default().with("view", "write");
    let (ids, complaint) = (drafts::ids(), RwSignal::new(None));
    // Deleted drafts stay in the list until the view is left, so that they can be put back.
    let deleted = RwSignal::new(Vec::<(String, String)>::new());
    let copy = move || {
        let lessons =
            LESSONS.iter().enumerate().map(|(index, it)| (Some(index), it.outline(language()).title));
        choice(
            text("copy-a-lesson"),
            [(None, text("copy-a-lesson"))].into_iter().chain(lessons),
            None,
            move |index| {
                if let Some(index) = index {
                    around.go(super::link_to_edit(LESSONS[index].source(untrack(language))));
                }
            },
        )
    };
    let open_file = move |file: web_sys::File| {
        spawn_local(async move {
            match read_text(&file).await {
                Ok(source) => around.go(super::link_to_edit(&source)),
                Err(problem) => _ = complaint.try_set(Some(Fault::from(problem))),
            }
        })
    };
    let row = move |id: String| {
        let gone = deleted.read().iter().find(|(it, _)| *it == id).map(|(_, source)| source.clone());
        let (is_gone, source) = (gone.is_some(), gone.or_else(|| drafts::load(&id))?);
        let first_line = source.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let title: String = first_line.trim_start_matches(['#', ' ']).chars().take(80).collect();
        let (link, kept) = (write().with("draft", &id), (id, source));
        Some(if is_gone {
            let put_back = move || {
                deleted.update(|deleted| deleted.retain(|it| *it != kept || !drafts::save(&kept.0, &kept.1)))
            };
            view! { <li><del>{title}</del>{button("undo", put_back)}</li> }.into_any()
        } else {
            let delete = remove_button(format!("{}: {title}", text("delete")), move || {
                drafts::remove(&kept.0);
                deleted.update(|deleted| deleted.push(kept.clone()));
            });
            let title = if title.is_empty() { text("untitled-lesson") } else { title };
            view! { <li><button type="button" class="link" on:click=move |_| around.go(link.clone())>{title}</button>{delete}</li> }.into_any()
        })
    };
    view! {
        <section class="card grader">
            <h2>{t("your-lessons")}</h2>
            <p>{t("your-lessons.how")}</p>
            <div class="row wrap">
                {primary_button("write-lesson", move || around.go(write()))}
                {copy}
                <label class="file">
                    {t("open-file")}
                    <input type="file" class="unseen" on:change:target=move |event| _ = event.target().files().and_then(|it| it.get(0)).map(open_file) />
                </label>
            </div>
            <p class="problem" role="alert">{move || complaint.get().map(|it| it.describe(language()))}</p>
            <ul class="list" data-testid="drafts">{move || ids.iter().rev().cloned().map(row).collect_view()}</ul>
        </section>
    }
}
