use crate::browser::files;
use crate::lab::Lab;
use crate::prefs::{language, t, text};
use crate::widgets::{copyable, hint};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mutexlab::diagram::Theme;
use mutexlab::export::{Export, Format};

/// What was last downloaded. Some hosts block downloads silently, so it is also offered on the page.
#[derive(Clone)]
pub enum Offer {
    Text(String),
    Picture(String),
}

impl Offer {
    pub fn download(name: &str, text: String) -> Self {
        files::download(name, &text);
        Self::Text(text)
    }
}

pub fn offered(offer: RwSignal<Option<Offer>>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let content = move || match offer.get().filter(|_| is_open.get())? {
        Offer::Text(content) => Some(copyable("file-content", content.into())),
        Offer::Picture(url) => Some(view! { <img src=url alt=t("file-content") /> }.into_any()),
    };
    view! {
        <details hidden=move || offer.read().is_none() on:toggle=move |_| is_open.set(true)>
            <summary>{t("no-download")}</summary>
            {content}
        </details>
    }
}

#[component]
pub fn Exports(lab: Lab) -> impl IntoView {
    let offer = RwSignal::new(None);
    let write = move |format: Format| {
        let (language, stamps) = (untrack(language), lab.stamps.get_untracked());
        lab.peek(|session| {
            let title = session.scenario().heading(language);
            Export {
                history: &session.history,
                voice: session.voice(language),
                title: &title,
                theme: Theme::Light,
                stamps,
                heartbeats: lab.heartbeats.get_untracked(),
            }
            .write(format)
        })
    };
    let row = move |format: Format| {
        let (name, file) = (text(&format!("export-{}", format.name())), format.file_name());
        let extension = file.rsplit('.').next().unwrap_or_default().to_uppercase();
        let as_text = move |_| offer.set(Some(Offer::download(file, write(format))));
        let as_png = move |_| {
            let svg = write(format);
            spawn_local(async move {
                _ = offer.try_set(
                    files::download_png(&file.replace("svg", "png"), &svg).await.ok().map(Offer::Picture),
                )
            });
        };
        view! {
            <li>
                <span>{name.clone()}</span>
                {(extension == "SVG").then(|| view! { <button type="button" aria-label=format!("{name}: PNG") on:click=as_png>"PNG"</button> })}
                <button type="button" aria-label=format!("{name}: {extension}") on:click=as_text>{extension.clone()}</button>
            </li>
        }
    };
    view! {
        {move || hint(text("export-hint"))}
        <ul class="list">{move || Format::ALL.map(row)}</ul>
        {offered(offer)}
    }
}
