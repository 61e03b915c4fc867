//! The three stories that a link can open: a built-in lesson, a teacher's own, and a run with captions.

use super::figure::Figure;
use super::path::Path;
use super::present::Presentation;
use super::print::Notes;
use super::reader::{Reader, follow_keys};
use super::reading::Reading;
use super::{Surroundings, link_to_edit, progress};
use crate::browser::focus;
use crate::dialogs::{Offer, PublicAddress, iframe, offered};
use crate::embed::why_not_opened;
use crate::lab::Lab;
use crate::on_demand::python;
use crate::panels::{Named, Panel};
use crate::prefs::{language, say, t, text};
use crate::widgets::{Dialog, button, choice, copyable, hint, primary_button};
use leptos::prelude::*;
use mutexlab::model::{Command, Model};
use mutexlab::phrase;
use mutexlab::scenario::{Link, mentions_python};
use mutexlab::story::{Fault, LESSONS, Lesson, Place, Story};

/// A lesson by its position in the course, and the part or the place to open it at.
#[derive(Clone, PartialEq)]
pub struct Opening {
    pub index: usize,
    pub part: Option<String>,
    pub beat: usize,
}

impl Opening {
    pub fn start_of(index: usize) -> Self {
        Self { index, part: None, beat: 0 }
    }

    pub fn of(link: &Link) -> Option<Self> {
        let (id, beat) = (link.option("lesson"), beat_in(link));
        // Released links give a page of the lesson as it then was. The part that took its place bears this anchor.
        let page = id.zip(link.option("page")).map(|(id, page)| format!("{id}-{page}"));
        let part = link.option("solution").map(str::to_owned).or(page);
        let id = part.as_deref().and_then(Lesson::with_part).map(|lesson| lesson.id).or(id)?;
        Some(Self { index: Lesson::find(id)?.0, part: link.words("part").or(part), beat })
    }
}

fn beat_in(link: &Link) -> usize {
    link.option("beat").and_then(|beat| beat.parse::<usize>().ok()).unwrap_or(0).saturating_sub(1)
}

fn at_place(link: Link, Place { part, beat }: Place) -> Link {
    link.with("part", part + 1).with("beat", beat + 1)
}

/// The list of lessons, or one of them.
pub fn built_in(link: &Link, around: Surroundings) -> AnyView {
    let chosen = RwSignal::new(Opening::of(link));
    // An embed of one lesson shows no other.
    let is_alone = around.is_embedded() && chosen.read_untracked().is_some();
    let go = Callback::new(move |opening: Option<Opening>| {
        let link = Link::default().with("view", "lessons");
        around.go(opening.iter().fold(link, |link, opening| link.with("lesson", LESSONS[opening.index].id)));
        chosen.set(opening);
        focus::move_to(".lesson-place, .path-start button");
    });
    let shown = move || match chosen.get() {
        Some(opening) => {
            let source = LESSONS[opening.index].source(untrack(language));
            let lesson = move || untrack(|| one_lesson(opening.clone(), around, (!is_alone).then_some(go)));
            python::before_view(|| mentions_python(source), lesson)
        }
        None => view! { <Path around go /> }.into_any(),
    };
    // Keyed, so that each lesson starts with views of its own.
    view! { <For each=move || [chosen.get().map(|it| it.index)] key=|index| *index children=move |_| untrack(shown) /> }.into_any()
}

fn one_lesson(
    Opening { index, part, beat }: Opening,
    around: Surroundings,
    go: Option<Callback<Option<Opening>>>,
) -> AnyView {
    let lesson = &LESSONS[index];
    let story = Memo::new(move |_| lesson.story(language()));
    let part = part.and_then(|name| story.read().find_part(&name)).unwrap_or(0);
    let reading = Reading::new(story, Place { part, beat }, (!around.is_embedded()).then(String::new));
    let link = move || Link::default().with("view", "lessons").with("lesson", lesson.id);
    Effect::new(move || {
        let here = at_place(link(), reading.place()).to_url("");
        if !around.is_embedded() {
            progress::keep_place(&here);
            if reading.first_unanswered().is_none() {
                progress::finish_lesson(lesson.id);
            }
        }
        around.moved.run((here, false));
    });
    let label =
        move || format!("{} · {}", say(&phrase!("lesson-number", number = index + 1)), story.read().title);
    let contents = go.map(|go| button("contents", move || go.run(None)));
    let onward = move || {
        let (go, next) = (go?, Some(index + 1).filter(|&next| next < LESSONS.len()));
        Some(primary_button(if next.is_some() { "next-lesson" } else { "contents" }, move || {
            go.run(next.map(Opening::start_of))
        }))
    };
    let source = Signal::derive(move || lesson.source(language()).to_owned());
    page(
        reading,
        around,
        Signal::derive(label),
        (contents, tools(reading, around, source, Signal::derive(link))).into_any(),
        onward,
    )
}

pub fn teachers_own(link: &Link, around: Surroundings) -> AnyView {
    let source = match link.text_of("story") {
        Ok(source) => source.unwrap_or_default(),
        Err(problem) => return refusal(Fault::from(problem)),
    };
    let story = match Story::read(&source, untrack(language)) {
        Ok(story) => story,
        Err(fault) => {
            let mend =
                (!around.is_embedded()).then(|| edit_button("edit-lesson", around, Signal::stored(source)));
            return (refusal(fault), view! { <div class="row">{mend}</div> }).into_any();
        }
    };
    let place = Place {
        part: link.words("part").and_then(|name| story.find_part(&name)).unwrap_or(0),
        beat: beat_in(link),
    };
    let (story, shelf) = (Memo::new(move |_| story.clone()), progress::shelf_of(&source));
    let reading = Reading::new(story, place, (!around.is_embedded()).then_some(shelf));
    let link = Signal::stored(story_link(&source));
    Effect::new(move || around.moved.run((at_place(link.get(), reading.place()).to_url(""), false)));
    let label = Signal::derive(move || story.read().title.clone());
    page(reading, around, label, tools(reading, around, Signal::stored(source), link), || None)
}

pub fn story_link(source: &str) -> Link {
    Link::default().with("view", "lessons").with_text("story", source)
}

pub fn captioned_run(link: &Link, around: Surroundings) -> AnyView {
    let lab = Lab::new(Model::blank());
    lab.run(Command::Follow(link));
    if let Some(reason) = untrack(|| why_not_opened(lab)) {
        return view! { <p class="problem" role="alert">{reason}</p> }.into_any();
    }
    lab.run(Command::Pause);
    let story = Memo::new(move |_| lab.peek(|session| Story::of_run(session, language())));
    let reading = Reading::new(story, Place::default(), None);
    let figure = Figure::new(reading);
    figure.overrides.set(Panel::ALL.iter().map(|&(panel, _)| (panel, around.panels.shows(panel))).collect());
    follow_keys(reading);
    let head = view! { <span class="lesson-place"></span>{present_button(reading)} }.into_any();
    view! { <Reader reading figure around head ending=|| () /> }.into_any()
}

fn refusal(fault: Fault) -> AnyView {
    view! { <p class="problem" role="alert">{move || fault.describe(language())}</p> }.into_any()
}

/// `onward` is what follows a story whose questions have all been answered.
fn page(
    reading: Reading,
    around: Surroundings,
    label: Signal<String>,
    buttons: AnyView,
    onward: impl Fn() -> Option<AnyView> + Send + Sync + 'static,
) -> AnyView {
    follow_keys(reading);
    let place = move || {
        let (story, part) = (reading.story.read(), reading.place().part);
        match story.main_parts().position(|it| it == part) {
            Some(index) => say(&phrase!(
                "lesson-place",
                title = label.get(),
                part = index + 1,
                parts = story.main_parts().count()
            )),
            None => label.get(),
        }
    };
    let parts = move || {
        let story = reading.story.read();
        let headings = story.parts.iter().enumerate().map(|(part, it)| (part, it.heading.clone()));
        choice(text("parts"), headings, reading.place().part, move |part| {
            reading.go_to(Place { part, beat: 0 }, true)
        })
    };
    let head = view! { <div class="lesson-parts"><p class="lesson-place" tabindex="-1">{place}</p>{parts}</div>{buttons} }.into_any();
    let ending = move || {
        let (story, here) = (reading.story.read(), reading.place());
        if story.parts[here.part].solves.is_some() {
            let challenges = story.before(Place { beat: 0, ..here }).unwrap_or_default();
            return primary_button("back-to-challenges", move || reading.go_to(challenges, false));
        }
        let open = reading.first_unanswered().filter(|&open| open != here);
        let unanswered = open.map(|place| button("unanswered", move || reading.go_to(place, false)));
        view! { <span class="row wrap">{unanswered}{onward()}</span> }.into_any()
    };
    view! { <Reader reading figure=Figure::new(reading) around head ending /><Notes story=reading.story /> }
        .into_any()
}

fn tools(reading: Reading, around: Surroundings, source: Signal<String>, link: Signal<Link>) -> AnyView {
    let share = (!around.is_embedded()).then(|| share_button(source, link, Some(around)));
    (present_button(reading), share).into_any()
}

pub fn present_button(reading: Reading) -> AnyView {
    let is_open = RwSignal::new(false);
    let close = Callback::new(move |place: Place| {
        is_open.set(false);
        reading.go_to(place, false);
    });
    let presentation =
        move || view! { <Presentation story=reading.story from=untrack(|| reading.place()) close /> };
    view! { {button("present", move || is_open.set(true))}{move || is_open.get().then(presentation)} }
        .into_any()
}

fn edit_button(key: &'static str, around: Surroundings, source: Signal<String>) -> AnyView {
    button(key, move || around.go(link_to_edit(&source.get_untracked())))
}

/// With `around`, it also offers a copy to edit.
pub fn share_button(source: Signal<String>, link: Signal<Link>, around: Option<Surroundings>) -> AnyView {
    let is_open = RwSignal::new(false);
    let dialog = move || {
        let (base, offer) = (PublicAddress::new(), RwSignal::new(None));
        let embed =
            move || iframe(&base.url(&link.get().with("embed", 1).with("resize", 1)), &text("lessons"), 640);
        let print = move || {
            is_open.set(false);
            request_animation_frame(|| _ = window().print());
        };
        view! {
            <Dialog title=Signal::derive(t("share")) close=move || is_open.set(false)>
                {base.link_box(link.get_untracked())}
                {hint(text("embed-code"))}
                {copyable("embed-code", Signal::derive(embed))}
                <div class="row wrap">
                    {button("save-file", move || offer.set(Some(Offer::download("lesson.md", source.get_untracked()))))}
                    {button("print", print)}
                    {around.map(|around| edit_button("copy-and-edit", around, source))}
                </div>
                {offered(offer)}
            </Dialog>
        }
    };
    view! { {button("share", move || is_open.set(true))}{move || is_open.get().then(dialog)} }.into_any()
}
