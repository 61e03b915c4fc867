//! Opening and saving: as files, and in this browser.

use super::exports::{Offer, offered};
use crate::browser::storage::{self, BrowserStorage};
use crate::lab::Lab;
use crate::lab::memory::Memory;
use crate::panels::Notice;
use crate::prefs::{language, say, t, text};
use crate::site::open_file;
use crate::widgets::{Dialog, button, hint, remove_button, section};
use leptos::prelude::*;
use mutexlab::model::{Command, KEPT, Model, RECENT, Storage, Stored, keep_under_name};
use mutexlab::session::{Saved, Session};
use mutexlab::{algorithms, phrase, python};

/// Further versions under one title are folded away, so that they cannot bury other work.
const VERSIONS_SHOWN: usize = 3;

#[component]
pub fn Files(lab: Lab, close: Callback<()>) -> impl IntoView {
    let memory = expect_context::<Memory>();
    let (offer, stored) = (RwSignal::new(None), memory.storage_changed);
    let heading = lab.peek(|session| session.scenario().heading(untrack(language)));
    let (name, outcome) = (RwSignal::new(heading), RwSignal::new(None));
    let save_file = move |text: String| offer.set(Some(Offer::download("scenario.toml", text)));
    let save_draft = move || {
        let draft = lab.status(|model| Some(model.draft()?.text.clone()))?;
        Some(button("save-draft", move || save_file(draft.clone())))
    };
    let keep = move || {
        let saved = untrack(|| lab.status(Model::snapshot).saved(language()));
        let is_kept = keep_under_name(&mut BrowserStorage, name.get_untracked().trim(), &saved);
        outcome.set(Some(if is_kept { "kept" } else { "storage-full" }));
        stored.notify();
    };
    let row = move |item: Stored| {
        let (label, saved) = (item.label.clone(), item.saved.clone());
        let open = move |_| {
            lab.run(Command::OpenSaved(&saved));
            close.run(());
        };
        let delete = remove_button(format!("{}: {label}", text("delete")), move || {
            outcome.set(None);
            lab.run(Command::Delete(Box::new(item.clone())));
        });
        view! { <li><button type="button" class="link" on:click=open>{label}</button>{delete}</li> }
    };
    let list = move |folder: &'static str| {
        stored.track();
        let mut names = BrowserStorage.list(folder);
        if folder == RECENT {
            names.reverse();
        }
        let (mut rows, mut older, mut titles) = (Vec::new(), Vec::new(), Vec::new());
        for name in names {
            let key = format!("{folder}{name}");
            let Some(saved) = BrowserStorage.load(&key) else { continue };
            let is_older =
                folder == RECENT && titles.iter().filter(|&it| *it == saved.title).count() >= VERSIONS_SHOWN;
            titles.push(saved.title.clone());
            let label = if folder == RECENT { describe_recent(&name, &saved) } else { name };
            let row = row(Stored { key, label, saved });
            if is_older { older.push(row) } else { rows.push(row) }
        }
        let summary = say(&phrase!("older-versions", count = older.len()));
        view! {
            {(folder == RECENT && memory.is_full()).then(|| view! { <p class="problem">{t("recent-lacks-latest")}</p> })}
            <ul class="list">{rows}</ul>
            {(!older.is_empty()).then(|| view! { <details><summary>{summary}</summary><ul class="list">{older}</ul></details> })}
        }
    };
    let in_browser = move || {
        view! {
            <div class="row wrap">
                <input type="text" aria-label=t("column-name") maxlength="200" bind:value=name />
                {button("keep", keep)}
                <span role="status">{move || outcome.get().map(text)}</span>
            </div>
            {move || list(KEPT)}
            {section("recent", (move || list(RECENT)).into_any())}
        }
    };
    view! {
        <Dialog title=Signal::derive(t("files")) close>
            <div class="row wrap">
                <label class="file">
                    {t("open-file")}
                    <input type="file" class="unseen" accept=".toml,.txt,.py" on:change:target=move |event| {
                        if let Some(file) = event.target().files().and_then(|files| files.get(0)) {
                            open_file(lab, memory, file);
                        }
                        close.run(());
                    } />
                </label>
                {button("save-file", move || save_file(lab.peek(Session::file)))}
                {save_draft}
                {move || hint(text("drop-hint"))}
            </div>
            {offered(offer)}
            {section("in-browser", if storage::is_available() { in_browser().into_any() } else { hint(text("storage-blocked")) })}
            <Notice lab />
        </Dialog>
    }
}

fn describe_recent(id: &str, saved: &Saved) -> String {
    let mut parts = vec![saved.title.clone()];
    let algorithm = match algorithms::find(&saved.algorithm) {
        Some(algorithm) => Some(say(&algorithm.title)),
        None => (saved.algorithm == python::ID).then(|| text(python::ID)),
    };
    parts.extend(algorithm.filter(|algorithm| *algorithm != saved.title));
    if saved.draft.is_some() {
        parts.push(text("with-draft"));
    } else if saved.steps > 0 {
        parts.push(say(&phrase!("step-count", count = saved.steps)));
    }
    parts.push(started(id));
    parts.join(" · ")
}

/// A recent session's id begins with the time at which it was started.
fn started(id: &str) -> String {
    let milliseconds: f64 = id.split('-').next().and_then(|digits| digits.parse().ok()).unwrap_or(0.0);
    js_sys::Date::new(&milliseconds.into())
        .to_locale_string(language().tag(), &wasm_bindgen::JsValue::UNDEFINED)
        .into()
}
