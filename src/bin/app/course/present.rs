//! A story for a lecture hall: one caption and the chosen panels fill the screen.

use super::figure::Figure;
use super::reader::{Direction, direction_of, panel_toggles};
use super::reading::Reading;
use crate::browser::{focus, observe};
use crate::lab::Lab;
use crate::panels::Panel;
use crate::prefs::{language, prefs, t, text};
use crate::widgets::prose;
use crate::widgets::{button, switch};
use leptos::html;
use leptos::prelude::*;
use mutexlab::diagram::Point;
use mutexlab::model::Command;
use mutexlab::story::{Activity, Expected, Place, Story};
use unicode_width::UnicodeWidthStr;

/// The page is laid out in about this much room and then enlarged. At 1024×768 that is by a half.
const ROOM: Point = Point { x: 680.0, y: 500.0 };

pub fn present_run(lab: Lab, close: Callback<()>) -> AnyView {
    lab.run(Command::Pause);
    let story = Memo::new(move |_| lab.peek(|session| Story::of_run(session, language())));
    view! { <Presentation story from=Place::default() close=Callback::new(move |_| close.run(())) /> }
        .into_any()
}

/// `close` is told where it ended. It keeps no answers, since a lecturer's own would show.
#[component]
pub fn Presentation(story: Memo<Story>, from: Place, close: Callback<Place>) -> impl IntoView {
    let reading = Reading::new(story, from, None);
    let (figure, stops_to_ask, is_asking) =
        (Figure::new(reading), RwSignal::new(false), RwSignal::new(false));
    let (dialog, screen, size) =
        (NodeRef::<html::Dialog>::new(), NodeRef::new(), RwSignal::new(Point::default()));
    focus::return_afterwards();
    observe::size(screen, size);
    Effect::new(move || {
        prefs().presenting.set(Some((size.get().x / ROOM.x).min(size.get().y / ROOM.y).max(1.0)))
    });
    on_cleanup(|| prefs().presenting.set(None));
    Effect::new(move |_| {
        dialog.get()?.show_modal().ok()?;
        screen.get()?.focus().ok()?;
        // A frame may not be allowed the whole screen, and then fills itself.
        if document().fullscreen_enabled() { screen.get()?.request_fullscreen().ok() } else { None }
    });
    let go = move |direction: Direction| {
        let upcoming =
            untrack(|| story.read().after(reading.place()).map(|place| story.read().beat(place).clone()));
        let has_surprise =
            upcoming.is_some_and(|it| it.activity.is_none() && it.shot.is_some_and(|shot| shot.has_events()));
        let was_asking = is_asking.try_update(std::mem::take) == Some(true);
        match direction {
            Direction::Back if was_asking => {}
            Direction::Back => reading.back(),
            Direction::On if untrack(|| reading.is_waiting()) => reading.replay(true),
            Direction::On if has_surprise && stops_to_ask.get_untracked() && !was_asking => {
                is_asking.set(true)
            }
            Direction::On => _ = reading.next(),
        }
    };
    let caption =
        Memo::new(move |_| if is_asking.get() { text("what-happens-next") } else { caption(reading) });
    let length = move || match caption.read().width() {
        0..=130 => "short",
        131..=260 => "long",
        _ => "longest",
    };
    let position = move || {
        let (story, Place { part, beat }) = (story.read(), reading.place());
        format!("{} {} / {}", story.parts[part].heading, beat + 1, story.parts[part].beats.len())
    };
    let leave = move || close.run(untrack(|| reading.place()));
    let press = move |event: leptos::ev::KeyboardEvent| {
        if let Some(direction) = direction_of(&event) {
            event.prevent_default();
            go(direction);
        }
    };
    view! {
        <dialog class="presentation" node_ref=dialog aria-label=t("present") on:close=move |_| leave() on:keydown=press>
            <div class="screen" tabindex="-1" node_ref=screen>
                <div class="slide-words" data-testid="slide" data-length=length aria-live="polite" tabindex="0">{move || prose(&caption.read())}</div>
                <div class="figure-place" hidden=move || !figure.is_shown() class:waiting=move || reading.is_waiting()>{figure.view(false)}</div>
                <div class="row wrap slide-bar">
                    {button("back", move || go(Direction::Back))}
                    {button("next-page", move || go(Direction::On))}
                    <span class="slide-position">{position}</span>
                    {panel_toggles(figure, vec![Panel::Stage, Panel::Timeline, Panel::Code, Panel::Readouts])}
                    {switch("stop-to-ask", stops_to_ask)}
                    {button("close", leave)}
                </div>
            </div>
        </dialog>
    }
}

/// Markdown. A question shows its choices, and at the next press its answer.
fn caption(reading: Reading) -> String {
    let story = reading.story.read();
    let beat = story.beat(reading.place());
    match &beat.activity {
        Some(Activity::Question(question)) if reading.is_waiting() => {
            let mut caption = format!("{}\n\n{}\n\n", beat.text, question.prompt);
            if let Expected::OneOf(choices) = &question.expected {
                caption.extend(choices.iter().map(|choice| format!("1. {}\n", choice.text)));
            }
            caption
        }
        Some(Activity::Question(question)) => {
            format!("**{}** {}\n\n{}", text("notes-answer"), question.answer, question.reason)
        }
        Some(Activity::Task(task)) if !reading.is_waiting() => task.praise.clone(),
        Some(Activity::Task(_)) => beat.text.clone(),
        _ => beat.on_paper(language()),
    }
}
