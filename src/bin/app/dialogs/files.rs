//! Opening and saving: as files, and in this browser.

use super::exports::{Offer, offered};
use crate::browser::storage;
use crate::lab::Lab;
use crate::lab::memory::RECENT;
use crate::prefs::{language, t, text};
use crate::site::open_file;
use crate::widgets::{Dialog, button, hint, section, sign_button};
use leptos::prelude::*;
use mutexlab::session::{Saved, Session};

const NAMED: &str = "saved.";

#[component]
pub fn Files(lab: Lab, close: Callback<()>) -> impl IntoView {
    let (offer, stored) = (RwSignal::new(None), Trigger::new());
    let (name, outcome) = (RwSignal::new(untrack(|| lab.saved().title)), RwSignal::new(None));
    let save_file = move || {
        let text = lab.draft.get_untracked().map_or_else(|| lab.peek(Session::text), |draft| draft.text);
        offer.set(Some(Offer::download("scenario.toml", text)));
    };
    let keep = move || {
        // An earlier scenario of the same name stays.
        let (taken, wanted) = (storage::list(NAMED), name.get_untracked().trim().to_owned());
        let mut names =
            (1..).map(|number| if number == 1 { wanted.clone() } else { format!("{wanted} ({number})") });
        let free = names.find(|name| !name.is_empty() && !taken.contains(name)).unwrap_or_default();
        outcome.set(Some(if storage::save(&format!("{NAMED}{free}"), &lab.saved()) {
            "kept"
        } else {
            "storage-full"
        }));
        stored.notify();
    };
    let list = move |folder: &'static str| {
        stored.track();
        let mut names = storage::list(folder);
        if folder == RECENT {
            names.reverse();
        }
        let rows = names.into_iter().filter_map(|name| {
            let key = format!("{folder}{name}");
            let saved: Saved = storage::load(&key)?;
            let label =
                if folder == RECENT { format!("{} · {}", saved.title, started(&name)) } else { name };
            let open = move |_| {
                lab.visit_saved(&saved);
                close.run(());
            };
            let delete = sign_button("×", format!("{}: {label}", text("delete")), move || {
                storage::remove(&key);
                stored.notify();
            });
            Some(view! { <li><button type="button" class="link" on:click=open>{label}</button>{delete}</li> })
        });
        view! { <ul class="list">{rows.collect_view()}</ul> }
    };
    let in_browser = move || {
        view! {
            <div class="row wrap">
                <input type="text" aria-label=t("column-name") maxlength="200" bind:value=name />
                {button("keep", keep)}
                <span role="status">{move || outcome.get().map(text)}</span>
            </div>
            {move || list(NAMED)}
            {section("recent", (move || list(RECENT)).into_any())}
        }
    };
    view! {
        <Dialog title=Signal::derive(t("files")) close>
            <div class="row wrap">
                <label class="file">
                    {t("open-file")}
                    <input type="file" class="unseen" accept=".toml,.txt" on:change:target=move |event| {
                        event.target().files().and_then(|files| files.get(0)).into_iter().for_each(|file| open_file(lab, file));
                        close.run(());
                    } />
                </label>
                {button("save-file", save_file)}
                {move || hint(text("drop-hint"))}
            </div>
            {offered(offer)}
            {section("in-browser", if storage::is_available() { in_browser().into_any() } else { hint(text("storage-blocked")) })}
        </Dialog>
    }
}

/// A recent session's id begins with the time at which it was started.
fn started(id: &str) -> String {
    let milliseconds: f64 = id.split('-').next().and_then(|digits| digits.parse().ok()).unwrap_or(0.0);
    js_sys::Date::new(&milliseconds.into())
        .to_locale_string(language().tag(), &wasm_bindgen::JsValue::UNDEFINED)
        .into()
}
