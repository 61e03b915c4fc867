//! A teacher's assignment: its questions, giving it out, and grading it. Every change is stored at once.

use super::{give_out, grading, items};
use crate::course::drafts::{ASSIGNMENTS, Draft};
use crate::dialogs::{Offer, offered};
use crate::exam::fresh_seed;
use crate::lab::Lab;
use crate::lab::memory::Memory;
use crate::prefs::{language, say, t, text};
use crate::widgets::{button, hint, problem, tabs, toggle};
use leptos::prelude::*;
use mutexlab::assignment::{Assignment, clean_text};
use mutexlab::phrase;
use mutexlab::scenario::{Link, Problem, clean_title};
use mutexlab::text::figure;

/// Each tab's name in a link, and its catalogue key.
const TABS: [(&str, &str); 3] =
    [("questions", "tab-questions"), ("give-out", "tab-give-out"), ("grade", "tab-grade")];

pub fn open(link: &Link, site: Lab, memory: Memory) -> Result<AnyView, Problem> {
    let mut id = link.option("draft").map(str::to_owned);
    let stored = id.as_deref().and_then(|id| ASSIGNMENTS.load(id));
    let opened = match (&stored, link.text_of("assignment")?) {
        (Some(text), _) => Assignment::read(text)?,
        (None, Some(text)) => Assignment::read(&text)?,
        (None, None) if id.is_some() => return Err(phrase!("draft-elsewhere").into()),
        (None, None) => Assignment { seed: fresh_seed(), ..Assignment::default() },
    };
    // A file that is opened again is not listed twice.
    let written = opened.to_text();
    id = id
        .or_else(|| ASSIGNMENTS.ids().into_iter().find(|id| ASSIGNMENTS.load(id).as_ref() == Some(&written)));
    let draft = StoredValue::new(Draft {
        folder: ASSIGNMENTS,
        stored: id.as_deref().and_then(|id| ASSIGNMENTS.load(id)),
        id,
    });

    let tab = RwSignal::new(
        TABS.iter().map(|tab| tab.0).find(|&name| link.option("tab") == Some(name)).unwrap_or(TABS[0].0),
    );
    let (assignment, is_stored, offer) = (RwSignal::new(opened), RwSignal::new(true), RwSignal::new(None));
    let source = Memo::new(move |_| assignment.read().to_text());
    Effect::new(move || {
        let (source, mut link) =
            (source.get(), Link::default().with("view", "builder").with("tab", tab.get()));
        let is_blank =
            assignment.with_untracked(|it| *it == Assignment { seed: it.seed, ..Assignment::default() });
        if draft
            .with_value(|draft| draft.stored.as_ref() != Some(&source) && !(is_blank && draft.id.is_none()))
        {
            is_stored.set(draft.write_value().keep(&source));
        }
        // The text may hold the teacher's own solutions, so it is in the address only if it is nowhere else.
        if !is_stored.get_untracked() {
            link = link.with_text("assignment", &source);
        } else if let Some(id) = draft.get_value().id {
            link = link.with("draft", id);
        }
        if memory.elsewhere.get_untracked() != Some(link.to_url("")) {
            memory.go(Some(link.to_url("")), false);
        }
    });
    let is_on = move |name: &'static str| Memo::new(move |_| tab.get() == name);
    let (is_asking, is_giving, is_grading) = (is_on("questions"), is_on("give-out"), is_on("grade"));
    let size = move || {
        assignment.with(|it| {
            say(&phrase!("assignment-size", count = it.items.len(), points = figure(Some(it.points() + 0.0))))
        })
    };
    Ok(view! {
        <div class="row wrap">
            <h2>{move || assignment.read().heading(language())}</h2>
            {tabs(&TABS, tab)}
            {button("save-file", move || offer.set(Some(Offer::download("assignment.toml", source.get_untracked()))))}
            <span class="hint" data-testid="assignment-size">{size}</span>
        </div>
        {offered(offer)}
        {move || (!is_stored.get()).then(|| problem(text("storage-full")))}
        {move || is_asking.get().then(|| untrack(|| (settings(assignment), items::view(assignment, site))))}
        {move || is_giving.get().then(|| untrack(|| give_out::view(assignment.get())))}
        // It stays, so that its files do.
        <div class="stack" hidden=move || !is_grading.get()>{grading::view(assignment, is_grading, site)}</div>
    }
    .into_any())
}

fn settings(assignment: RwSignal<Assignment>) -> AnyView {
    let flag = move |key: &'static str, field: fn(&mut Assignment) -> &mut bool| {
        move || {
            toggle(text(key), *field(&mut assignment.get_untracked()), move |is_on| {
                assignment.update(|it| *field(it) = is_on)
            })
        }
    };
    let retitle =
        move |typed: String| assignment.update(|it| it.title = clean_title(&typed).unwrap_or_default());
    view! {
        <section class="card grader">
            <label class="labelled stretched">
                <span>{t("title")}</span>
                <input type="text" maxlength="200" prop:value=assignment.get_untracked().title on:input:target=move |event| retitle(event.target().value()) />
            </label>
            {wording("instructions", assignment.get_untracked().instructions, move |words| assignment.update(|it| it.instructions = words))}
            <div class="row wrap">{flag("partial-credit", |it| &mut it.partial_credit)}{flag("show-solutions", |it| &mut it.shows_solutions)}</div>
            {move || assignment.read().shows_solutions.then(|| hint(text("show-solutions.risk")))}
        </section>
    }
    .into_any()
}

/// A box for the teacher's Markdown.
pub fn wording(key: &'static str, words: String, set: impl Fn(String) + 'static) -> AnyView {
    let complaint = RwSignal::new(None);
    view! {
        <textarea class="wording" rows="2" aria-label=t(key) placeholder=t(key) prop:value=words
            on:input:target=move |event| complaint.set(clean_text(&event.target().value()).map(&set).err())></textarea>
        {move || complaint.get().map(|why| problem(say(&why)))}
    }
    .into_any()
}
