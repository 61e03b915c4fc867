//! The whole site, as opposed to an embed.

use crate::assignment::link_to_open;
use crate::browser::files;
use crate::browser::storage::BrowserStorage;
use crate::course::{Surroundings, link_to_edit};
use crate::header::Header;
use crate::lab::memory::Memory;
use crate::lab::{Lab, keys};
use crate::on_demand;
use crate::panels::{Checker, Guide, Notice, Panels, Playground};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mutexlab::assignment::is_assignment;
use mutexlab::model::{Command, Model, latest_attempt};
use mutexlab::phrase;
use mutexlab::scenario::{Link, Scenario, is_program_file, mentions_python, read};

#[component]
pub fn Site() -> impl IntoView {
    let mut lab = Lab::new(Model::blank());
    lab.keeps_progress = true;
    let memory = Memory::attach(lab);
    let guide = Guide::new(lab, memory);
    provide_context(memory);
    // A check goes on while another view is on show.
    provide_context(Checker::new(lab));
    window_event_listener(leptos::ev::keydown, move |event| {
        if memory.elsewhere.read_untracked().is_none() {
            keys::handle(lab, &event);
        }
    });
    window_event_listener(leptos::ev::dragover, |event| event.prevent_default());
    window_event_listener(leptos::ev::drop, move |event| {
        // The grader takes those that are dropped on it.
        if let Some(file) = files::dropped(&event).into_iter().next().filter(|_| !event.default_prevented()) {
            event.prevent_default();
            if file.name().to_lowercase().ends_with(".md") {
                open_lesson(lab, memory, file)
            } else {
                open_file(lab, memory, file)
            }
        }
    });
    // Another view reads its settings from the address once, so it is built afresh when that changes.
    let shown = Memo::new(move |_| (memory.view(), memory.view().map(|_| memory.arrivals.get())));
    view! {
        <Header lab memory />
        <main class:scrolls=move || matches!(shown.read().0.as_deref(), Some("compare" | "help" | "teach" | "practice" | "builder" | "assignment" | "answers"))>
            {move || match shown.get().0.as_deref() {
                Some("compare") => view! { {on_demand::compare(lab, memory)}<Notice lab /> }.into_any(),
                Some("practice" | "builder" | "assignment" | "answers") => view! { {on_demand::exams(lab, memory)}<Notice lab /> }.into_any(),
                Some("help") => on_demand::help(),
                Some("lessons" | "teach" | "write") => {
                    let moved = Callback::new(move |(fragment, is_new)| memory.go(Some(fragment), is_new));
                    let around = Surroundings { moved, open: Some(Callback::new(move |text: String| open_from_course(lab, text))), panels: Panels::everything() };
                    let link = Link::parse(&memory.elsewhere.get_untracked().unwrap_or_default());
                    view! { {on_demand::course(link, around)}<Notice lab /> }.into_any()
                }
                _ => view! { <Playground lab panels=Panels::everything() guide /> }.into_any(),
            }}
        </main>
    }
}

pub fn open_file(lab: Lab, memory: Memory, file: web_sys::File) {
    if files::is_class_list(&file) {
        return lab.complain(&phrase!("class-list-dropped").into());
    }
    spawn_local(async move {
        match on_demand::read_text(&file).await {
            Ok(code) if is_program_file(&file.name()) => {
                on_demand::python::before(move || open_program(lab, &code))
            }
            Ok(text) if is_assignment(&text) => memory.arrive_at(link_to_open(&text).to_url("")),
            Ok(text) => lab.run(Command::Open(&text)),
            Err(problem) => lab.complain(&problem),
        }
    });
}

/// A programming challenge opens with the student's own program, if they have begun one.
fn open_from_course(lab: Lab, text: String) {
    if on_demand::python::is_lacking(|| mentions_python(&text)) {
        return on_demand::python::before(move || open_from_course(lab, text.clone()));
    }
    let challenge = read(&text).ok().map(|source| source.scenario).filter(Scenario::asks_for_program);
    match challenge.and_then(|challenge| latest_attempt(&BrowserStorage, &challenge)) {
        Some(attempt) => lab.run(Command::OpenSaved(&attempt)),
        None => lab.run(Command::Open(&text)),
    }
}

/// In a programming challenge, it is the student's attempt.
fn open_program(lab: Lab, code: &str) {
    match Scenario::of_program(code) {
        Ok(_) if lab.peek(|session| session.scenario().asks_for_program()) => {
            lab.run(Command::StartEditing);
            lab.run(Command::RetypeCode(code));
        }
        Ok(scenario) => lab.run(Command::Open(&scenario.to_text())),
        Err(reason) => lab.complain(&reason.into()),
    }
}

fn open_lesson(lab: Lab, memory: Memory, file: web_sys::File) {
    spawn_local(async move {
        match on_demand::read_text(&file).await {
            Ok(source) => memory.arrive_at(link_to_edit(&source).to_url("")),
            Err(problem) => lab.complain(&problem),
        }
    });
}
