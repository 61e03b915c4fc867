//! Why an answer is wrong, and the worked solution, beside the run that they tell of.

use crate::lab::Lab;
use crate::panels::{Controls, Panel, Panels, Playground};
use crate::prefs::{language, t, text};
use crate::widgets::{button, hint};
use leptos::prelude::*;
use mutexlab::exam::{Solution, SolutionStep, diagnose, whole_run};
use mutexlab::model::{Command, Model, Playback};
use mutexlab::practice::Exercise;
use mutexlab::protocol::Phrase;
use mutexlab::scenario::{QuestionKind, Scenario};
use mutexlab::session::Session;
use mutexlab::text::Voice;

/// The run opens at the event where `answer` goes wrong. `site` is the playground that can take it over.
#[component]
pub fn Explained(exercise: Exercise, answer: String, site: Lab) -> impl IntoView {
    let Exercise { scenario, question, sheet } = exercise;
    let (diagnosis, solution) =
        (diagnose(question, &scenario, &sheet, &answer), Solution::of(question, &scenario, &sheet));
    let names = StoredValue::new(scenario.all_names());
    let words = move |phrases: Vec<Phrase>| {
        move || Voice { language: language(), names: &names.read_value() }.say_all(&phrases)
    };
    let run = Scenario { steps: whole_run(question, &scenario).steps(), goal: None, ..scenario }.to_text();
    let lab = Lab::new(Model::new(Session::open(&run).ok()?, Playback::Paused));
    lab.stamps.set(matches!(question.kind, QuestionKind::Clocks | QuestionKind::Timestamps));
    lab.true_time.set(Some(true).filter(|_| question.kind.is_about_time()));
    lab.go_to(diagnosis.as_ref().map_or(solution.last_event, |diagnosis| diagnosis.event));
    let present = Memo::new(move |_| lab.per_event(|session, _| session.history.now().event));
    let step = move |SolutionStep { event, time, words: phrases }: SolutionStep| {
        view! {
            <li>
                <button type="button" aria-current=move || (present.get() == event).then_some("step") on:click=move |_| lab.go_to(event)>
                    <b>{format!("t = {time}")}</b>" "{words(phrases)}
                </button>
            </li>
        }
    };
    let is_still = matches!(question.kind, QuestionKind::VotingSets | QuestionKind::Deadlock);
    let shown: &[Panel] = if is_still { &[Panel::Stage] } else { &[Panel::Stage, Panel::Timeline] };
    let panels = Panels {
        controls: Controls::None,
        matrix: question.kind == QuestionKind::VotingSets,
        locked: true,
        has_own_height: true,
        ..Panels::of(shown.iter().copied())
    };
    let stepping = move || {
        let now = move || {
            lab.per_event(|session, voice| {
                session.history.latest_event().map(|event| voice.say_all(event.words()))
            })
        };
        view! {
            <div class="row wrap">
                {button("back", move || lab.go_to(present.get_untracked().saturating_sub(1)))}
                {button("step", move || lab.go_to(present.get_untracked() + 1))}
                <p aria-live="polite" data-testid="sentence">{now}</p>
            </div>
        }
    };
    let has_steps = !solution.steps.is_empty();
    Some(view! {
        {diagnosis.map(|it| view! { <p class="diagnosis" data-testid="diagnosis"><b>{words(it.headline())}</b>" "{words(it.reasons)}</p> })}
        <div class="explained">
            <div class="solution" data-testid="solution">
                <h2>{t("worked-solution")}</h2>
                {move || has_steps.then(|| hint(text("solution-hint")))}
                <ol>{solution.steps.into_iter().map(step).collect_view()}</ol>
                <p>{words(solution.conclusion)}</p>
                {button("open-in-playground", move || site.run(Command::Open(&run)))}
            </div>
            <section class="run" aria-label=t("the-run")>{(!is_still).then(stepping)}<Playground lab panels /></section>
        </div>
    })
}
