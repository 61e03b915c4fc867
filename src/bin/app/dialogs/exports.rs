use crate::browser::files;
use crate::lab::Lab;
use crate::prefs::{language, say, t, text};
use crate::widgets::{copyable, hint, problem, switch};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mutexlab::diagram::Theme;
use mutexlab::export::{Export, Format, read_width};
use mutexlab::protocol::Phrase;
use mutexlab::scenario::typed::whole;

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
    let (is_mono, present) = (RwSignal::new(false), lab.peek(|session| session.history.now().event).max(1));
    let [width, first, last] = [String::new(), "1".to_owned(), present.to_string()].map(RwSignal::new);
    let extent = Memo::new(move |_| -> Result<_, Phrase> {
        let width = Some(width.get())
            .filter(|typed| !typed.trim().is_empty())
            .as_deref()
            .map(read_width)
            .transpose()?;
        let first = whole(&first.get(), 1..=present as u64)?;
        Ok((width, first as usize, whole(&last.get(), first..=present as u64)? as usize))
    });
    let write = move |format: Format| {
        let (width, first_event, last) = extent.get_untracked().unwrap_or((None, 1, present));
        let (language, stamps) = (untrack(language), lab.stamps.get_untracked());
        lab.peek(|session| {
            let title = session.scenario().heading(language);
            let earlier = (last < present).then(|| {
                let mut history = session.attempt().replay();
                history.seek_event(last);
                history
            });
            Export {
                history: earlier.as_ref().unwrap_or(&session.history),
                voice: session.voice(language),
                title: &title,
                theme: if is_mono.get_untracked() { Theme::Mono } else { Theme::Light },
                width,
                first_event,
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
    let number_box = move |key: &'static str, typed: RwSignal<String>| {
        view! { <label class="labelled"><span>{t(key)}</span><input type="text" inputmode="decimal" placeholder=move || (typed == width).then(|| text("export-any-width")) bind:value=typed /></label> }
    };
    view! {
        {move || hint(text("export-hint"))}
        <div class="row wrap">
            {number_box("export-width", width)}
            {(present > 1).then(|| (number_box("export-first", first), number_box("export-last", last)))}
            {switch("export-mono", is_mono)}
        </div>
        {move || extent.get().err().map(|why| problem(say(&why)))}
        <fieldset disabled=move || extent.read().is_err()><ul class="list">{move || Format::ALL.map(row)}</ul></fieldset>
        {offered(offer)}
    }
}
