//! Writing a lesson, beside a preview of the beat at the caret.

use super::Surroundings;
use super::drafts::{self, Draft};
use super::figure::Figure;
use super::lesson::{present_button, share_button, story_link};
use super::print::Notes;
use super::reader::Reader;
use super::reading::Reading;
use crate::dialogs::{Offer, offered};
use crate::help::LESSON_FORMAT;
use crate::on_demand::python;
use crate::prefs::{language, t, text};
use crate::widgets::{CodeEditor, Dialog, Editing, Marks, button, hint, prose};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use mutexlab::scenario::{Link, mentions_python};
use mutexlab::story::{Fault, Place, Story, starter};

/// A long lesson takes too long to play at every key.
const PAUSE_MS: u32 = 250;

#[component]
pub fn Writer(link: Link, around: Surroundings) -> impl IntoView {
    let id = link.option("draft").map(str::to_owned);
    let stored = id.as_deref().and_then(|id| drafts::LESSONS.load(id));
    let opened = match (stored.clone(), link.text_of("story")) {
        (Some(source), _) | (None, Ok(Some(source))) => source,
        (None, Ok(None)) => starter(untrack(language)).to_owned(),
        (None, Err(problem)) => {
            return view! { <p class="problem" role="alert">{Fault::from(problem).describe(untrack(language))}</p> }.into_any();
        }
    };
    let (draft, is_stored) =
        (StoredValue::new(Draft { folder: drafts::LESSONS, id, stored }), RwSignal::new(true));
    let (source, settled) = (RwSignal::new(opened.clone()), RwSignal::new(opened));
    let told = Memo::new(move |_| Story::read(&settled.read(), language()));
    // The last good lesson stays on show while the text has a mistake.
    let story = Memo::new(move |before: Option<&Story>| {
        let empty = || Story::read(&text("nothing-to-preview"), language()).expect("one paragraph");
        told.get().ok().or(before.cloned()).unwrap_or_else(empty)
    });
    let (reading, editor) = (Reading::new(story, Place::default(), None), CodeEditor::new());
    let follow_caret = move || {
        let line = editor.caret_line()?;
        let place = story.read_untracked().place_of_line(line);
        (told.read_untracked().is_ok() && place != untrack(|| reading.place()))
            .then(|| reading.go_to(place, false))
    };
    let write_address = move || {
        let link =
            Link::default().with("view", "write").with("draft", draft.get_value().id.unwrap_or_default());
        around.moved.run((link.with_text("story", &source.get_untracked()).to_url(""), false));
    };
    let settle = move || {
        if source.get_untracked() != settled.get_untracked() {
            settled.set(source.get_untracked());
            reading.forget_answers();
            follow_caret();
            write_address();
        }
    };
    let pending = StoredValue::new_local(None);
    let settle = move || {
        if python::is_lacking(|| mentions_python(&source.read_untracked())) {
            python::before(settle)
        } else {
            settle()
        }
    };
    let on_editing = Callback::new(move |editing: Editing| match editing {
        Editing::Typed(typed) => {
            let id = draft.get_value().id;
            is_stored.set(draft.write_value().keep(&typed));
            source.set(typed);
            // A reload finds the draft by its id.
            if draft.read_value().id != id {
                write_address();
            }
            pending.set_value(Some(Timeout::new(PAUSE_MS, settle)));
        }
        Editing::Moved => _ = follow_caret(),
        Editing::Left if python::is_awaited() => {}
        Editing::Left => settle(),
    });
    let marks = Signal::derive(move || Marks {
        error: told.read().as_ref().err().map(|fault| (fault.problem.line, fault.describe(language()))),
        ..Marks::default()
    });
    let status = move || match told.get() {
        Ok(_) => hint(text(if is_stored.get() { "writer-hint" } else { "storage-full" })),
        Err(fault) => {
            let go = fault.problem.line.map(|line| button("go-to-line", move || editor.select_line(line)));
            view! { <p class="problem">{fault.describe(language())}</p>{go} }.into_any()
        }
    };
    let (offer, shows_format) = (RwSignal::new(None), RwSignal::new(false));
    let is_good = Memo::new(move |_| told.read().is_ok());
    let share = move || {
        if is_good.get() {
            share_button(source.into(), Signal::derive(move || story_link(&source.read())), None)
        } else {
            view! { <button type="button" disabled title=t("mend-first")>{t("share")}</button> }.into_any()
        }
    };
    let head =
        view! { <p class="lesson-place">{t("preview-of-lesson")}</p>{present_button(reading)} }.into_any();
    view! {
        <div class="writer">
            <section class="card writing" aria-label=t("write-lesson")>
                <div class="row wrap">
                    <h2>{t("write-lesson")}</h2>
                    {button("lesson-format", move || shows_format.set(true))}
                    {button("save-file", move || offer.set(Some(Offer::download("lesson.md", source.get_untracked()))))}
                    {share}
                </div>
                {offered(offer)}
                {editor.view("markdown", "lesson-text", source.into(), marks, on_editing)}
                <div class="row wrap writer-status" role="status" data-testid="lesson-status">{status}</div>
            </section>
            <Reader reading figure=Figure::new(reading) around head ending=|| () />
        </div>
        <Notes story />
        {move || shows_format.get().then(|| view! {
            <Dialog title=Signal::derive(t("lesson-format")) close=move || shows_format.set(false) wide=true>
                <div class="document">{prose(LESSON_FORMAT[language() as usize])}</div>
            </Dialog>
        })}
    }
    .into_any()
}
