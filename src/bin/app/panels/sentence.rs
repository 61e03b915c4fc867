//! The present event in words, under the two before it.

use super::captions::Captions;
use crate::glossary::{stressed, term_finder, with_terms};
use crate::lab::Lab;
use crate::prefs::text;
use crate::widgets::hint;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use mutexlab::model::Playback;
use mutexlab::python;
use mutexlab::scenario::Preset;
use mutexlab::session::Session;
use mutexlab::simulate::Event;
use mutexlab::text::Voice;
use unicode_width::UnicodeWidthStr;

/// `is_played` says whether the reader has the controls that a prompt would name.
#[component]
pub fn Sentence(lab: Lab, is_played: bool) -> impl IntoView {
    let prompt = Memo::new(move |_| {
        lab.per_event(|session, _| {
            let present = session.history.present();
            if session.scenario().is_manual() {
                let is_first_delivery = present.auditor().in_flight() > 0 && present.delays_are_meaningful();
                is_first_delivery.then_some("prompt-deliver")
            } else {
                let can_go_on = present.next_due().is_some() && present.limit_reached().is_none();
                (lab.playback.get() == Playback::Stopped && can_go_on).then_some("prompt-go-on")
            }
        })
    });
    let earlier = move || {
        lab.per_event(|session, voice| {
            let before = |&event: &usize| Some(lab.last_shown(session, event.checked_sub(1)?));
            let numbers =
                std::iter::successors(Some(lab.last_shown(session, session.history.now().event)), before);
            let events = numbers.skip(1).take(3).filter_map(|number| session.history.record().event(number));
            events.map(|event| view! { <p>{voice.say_all(event.words())}</p> }).collect_view()
        })
    };
    let words = move || {
        lab.per_event(|session, voice| {
            match session.history.record().event(lab.last_shown(session, session.history.now().event)) {
                Some(event) => explanation(session, voice, event),
                None => introduction(session, voice, is_played),
            }
        })
    };
    view! {
        <div class="card narration" tabindex="0">
            <Captions lab />
            <div class="earlier" data-testid="earlier"><span></span>{earlier}</div>
            <div class="sentence" data-testid="sentence">
                {words}
                {move || prompt.get().filter(|_| is_played).map(|key| hint(text(key)))}
            </div>
        </div>
    }
}

/// A broken promise comes first. The longer the words, the smaller they are set, so that all of them show.
fn explanation(session: &Session, voice: Voice, event: &Event) -> AnyView {
    let mut sentences: Vec<_> = event.sentences.iter().map(|rule| (rule, "rule")).collect();
    for (violation, why) in &event.violations {
        if violation.property().is_promised_by(&session.scenario().algorithm) {
            sentences.insert(0, (why, "violation"));
        } else {
            sentences.push((why, "remark"));
        }
    }
    let mut terms = term_finder();
    let sentence = |(phrase, class): (_, &'static str)| {
        view! { <span class=class>{stressed(&voice.emphasize(phrase), &mut terms)}{voice.language.space()}</span> }
    };
    view! { <p data-length=length(&voice.say_all(event.words()))>{sentences.into_iter().map(sentence).collect_view()}</p> }
        .into_any()
}

fn length(words: &str) -> &'static str {
    match words.width() {
        0..=125 => "short",
        126..=220 => "long",
        _ => "longest",
    }
}

fn introduction(session: &Session, voice: Voice, is_played: bool) -> AnyView {
    if let Some(failure) = session.history.present().failure() {
        return stressed(&voice.emphasize(&failure.explain()), &mut term_finder());
    }
    let scenario = session.scenario();
    // A challenge's description is about its starting program.
    let preset = Preset::of(scenario).filter(|_| scenario.code() == session.challenge().code());
    let idea = match (preset, scenario.mistakes.first()) {
        (Some(preset), _) => voice.language.text(&format!("preset-{}.about", preset.id)),
        (None, Some(mistake)) => voice.language.text(&format!("{mistake}.idea")),
        (None, None) => voice.language.attribute(&scenario.algorithm.title, "idea"),
    };
    let is_scripted = !scenario.timing.requests.is_empty() || !scenario.steps.is_empty();
    let prompt = (is_played && session.plays_on_opening())
        .then(|| voice.language.text(if is_scripted { "prompt-play" } else { "prompt-enter" }));
    let start = session.history.present().sentences();
    let printed = Some(voice.say_all(python::prints(&start).take(12))).filter(|words| !words.is_empty());
    view! { <p data-length=length(&idea)>{with_terms(&idea, &mut term_finder())}</p>{printed.or(prompt).map(hint)} }
        .into_any()
}

/// Tells a screen reader of each step taken by hand. While the run plays, it tells only who is inside,
/// and only once that has settled, since everything would be a flood.
#[component]
pub fn Announcer(lab: Lab) -> impl IntoView {
    const SETTLE_MS: u32 = 400;
    let (spoken, pending) = (RwSignal::new(String::new()), StoredValue::new_local(None::<Timeout>));
    let news = Memo::new(move |_| {
        let is_playing = lab.playback.get() == Playback::Playing;
        lab.per_event(|session, voice| match session.history.latest_event() {
            Some(event) if !is_playing || event.action.is_some() => voice.say_all(event.words()),
            Some(_) => {
                let inside = &session.history.present().auditor().inside;
                voice.say(&mutexlab::phrase!("announce-inside", count = inside.len(), nodes = inside))
            }
            None => String::new(),
        })
    });
    Effect::new(move || {
        let news = news.get();
        pending.set_value(Some(Timeout::new(SETTLE_MS, move || _ = spoken.try_set(news))));
    });
    view! { <p class="unseen" aria-live="polite" data-testid="announcer">{spoken}</p> }
}
