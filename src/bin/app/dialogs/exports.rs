use crate::browser::files;
use crate::lab::Lab;
use crate::prefs::{language, say, t, text};
use crate::widgets::{Field, copyable, hint, labelled, problem, switch};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mutexlab::diagram::Theme;
use mutexlab::export::{Export, Format, read_width};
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
    let (width, is_mono, complaint) = (RwSignal::new(None), RwSignal::new(false), RwSignal::new(None));
    let present = lab.peek(|session| session.history.now().event);
    let (first, last) = (RwSignal::new(1), RwSignal::new(present));
    let write = move |format: Format| {
        let (language, stamps) = (untrack(language), lab.stamps.get_untracked());
        lab.peek(|session| {
            let title = session.scenario().heading(language);
            let earlier = (last.get_untracked() < present).then(|| {
                let mut history = session.attempt().replay();
                history.seek_event(last.get_untracked());
                history
            });
            Export {
                history: earlier.as_ref().unwrap_or(&session.history),
                voice: session.voice(language),
                title: &title,
                theme: if is_mono.get_untracked() { Theme::Mono } else { Theme::Light },
                width: width.get_untracked(),
                first_event: first.get_untracked(),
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
    let set_width = move |typed: &str| {
        let read = Some(typed).filter(|typed| !typed.is_empty()).map(read_width).transpose();
        complaint.set(read.map(|read| width.set(read)).err());
    };
    let event_box = move |key: &'static str, event: RwSignal<usize>| {
        let set = move |typed: &str| {
            let (least, most) =
                if event == first { (1, last.get_untracked()) } else { (first.get_untracked(), present) };
            complaint
                .set(whole(typed, least as u64..=most as u64).map(|number| event.set(number as usize)).err());
        };
        labelled(key, |label| Field::number(label, event.get_untracked()).on_change(set))
    };
    view! {
        {move || hint(text("export-hint"))}
        <div class="row wrap">
            {labelled("export-width", |label| Field::number(label, "").hinting(text("export-any-width")).on_change(set_width))}
            {(present > 1).then(|| (event_box("export-first", first), event_box("export-last", last)))}
            {switch("export-mono", is_mono)}
        </div>
        {move || complaint.get().map(|why| problem(say(&why)))}
        <ul class="list">{move || Format::ALL.map(row)}</ul>
        {offered(offer)}
    }
}
