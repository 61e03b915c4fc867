//! The Teach view: what an instructor can do here, and the grader.

use super::grading::Grading;
use super::{Surroundings, drafts, opener};
use crate::assignment::link_to_build;
use crate::on_demand::read_text;
use crate::prefs::{language, t, text};
use crate::widgets::{Field, choice, file_button, primary_button, problem};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mutexlab::assignment::{Assignment, is_assignment};
use mutexlab::phrase;
use mutexlab::scenario::{Link, Preset, Problem};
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
            <OwnAssignments around />
            <div class="ways">{move || WAYS.map(card)}</div>
            <OwnLessons around />
            <Grading around />
        </div>
    }
}

#[component]
fn OwnAssignments(around: Surroundings) -> impl IntoView {
    let (build, complaint) = (|| Link::default().with("view", "builder"), RwSignal::new(None::<Problem>));
    let open_text = move |read: Result<String, Problem>| match read {
        Ok(file) if is_assignment(&file) => around.go(link_to_build(&file)),
        Ok(_) => _ = complaint.try_set(Some(phrase!("not-an-assignment").into())),
        Err(problem) => _ = complaint.try_set(Some(problem)),
    };
    let open_file = move |file: web_sys::File| spawn_local(async move { open_text(read_text(&file).await) });
    let paste = move || {
        Field::text(text("paste-link"), "")
            .hinting(text("paste-link"))
            .on_change(move |link| open_text(Ok(link.to_owned())))
    };
    let title_of = |source: &str| Assignment::title_in(source).unwrap_or_else(|| text("assignment"));
    let open = Callback::new(move |id: String| around.go(build().with("draft", id)));
    view! {
        <section class="card grader">
            <h2>{t("your-assignments")}</h2>
            <p>{t("your-assignments.how")}</p>
            <div class="row wrap">
                {primary_button("new-assignment", move || around.go(build()))}
                {file_button("open-assignment", false, move |files| files.into_iter().for_each(open_file))}
                {paste}
            </div>
            {move || complaint.get().map(|it| problem(it.in_words(language())))}
            <ul class="list" data-testid="assignments">{drafts::ASSIGNMENTS.list(title_of, open)}</ul>
        </section>
    }
}

#[component]
fn OwnLessons(around: Surroundings) -> impl IntoView {
    let write = || Link::default().with("view", "write");
    let complaint = RwSignal::new(None);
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
    let title_of = |source: &str| {
        let first_line = source.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let title: String = first_line.trim_start_matches(['#', ' ']).chars().take(80).collect();
        if title.is_empty() { text("untitled-lesson") } else { title }
    };
    let open = Callback::new(move |id: String| around.go(write().with("draft", id)));
    view! {
        <section class="card grader">
            <h2>{t("your-lessons")}</h2>
            <p>{t("your-lessons.how")}</p>
            <div class="row wrap">
                {primary_button("write-lesson", move || around.go(write()))}
                {copy}
                {file_button("open-file", false, move |files| files.into_iter().for_each(open_file))}
            </div>
            <p class="problem" role="alert">{move || complaint.get().map(|it| it.describe(language()))}</p>
            <ul class="list" data-testid="drafts">{drafts::LESSONS.list(title_of, open)}</ul>
        </section>
    }
}
