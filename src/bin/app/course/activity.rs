//! What a beat can ask of its reader: an answer, a small task, or a challenge.

use super::reading::Reading;
use super::{Surroundings, opener, progress};
use crate::browser::focus;
use crate::prefs::{language, say, t, text};
use crate::widgets::{button, prose};
use leptos::prelude::*;
use mutexlab::phrase;
use mutexlab::scenario::Preset;
use mutexlab::story::{Activity, Challenge, Choice, Expected, Marked, Place, Question};
use mutexlab::text::Voice;
use mutexlab::text::markdown::{Marking, to_html};

pub fn view(reading: Reading, place: Place, activity: Activity, around: Surroundings) -> AnyView {
    match activity {
        Activity::Question(asked) => question(reading, place, asked),
        Activity::Task(task) => {
            let state = move || {
                let is_waiting = reading.is_waiting();
                let is_done = reading.task_is_done.get() || !is_waiting;
                (reading.place() == place).then(|| view! {
                    <div class="activity" class:right=is_done data-testid="task">
                        <div role="status">
                            <b>{text(if !is_waiting { "task-shown" } else if is_done { "task-done" } else { "task-yours" })}</b>
                            {is_done.then(|| prose(&task.praise))}
                        </div>
                        <div class="row wrap">
                            {button("task-again", move || reading.replay(false))}
                            {(!is_done).then(|| button("show-me", move || reading.replay(true)))}
                        </div>
                    </div>
                })
            };
            state.into_any()
        }
        Activity::Challenges(challenges) => {
            let item = |challenge: Challenge| {
                let solution =
                    challenge.shipped.and_then(|preset| reading.story.read_untracked().find_part(preset.id));
                let solution = solution.map(|part| {
                    button("worked-solution", move || reading.go_to(Place { part, beat: 0 }, true))
                });
                view! { <li>{opener(around, challenge.title, challenge.text)}{solved_tick(around, challenge.shipped)}{solution}</li> }
            };
            view! { <ul class="challenges">{challenges.into_iter().map(item).collect_view()}</ul> }.into_any()
        }
    }
}

pub fn solved_tick(around: Surroundings, challenge: Option<Preset>) -> Option<AnyView> {
    challenge.filter(|_| !around.is_embedded()).and_then(|it| progress::best(it.id))?;
    Some(view! { " "<b data-standing="fine">{t("done-tick")}</b> }.into_any())
}

fn question(reading: Reading, place: Place, question: Question) -> AnyView {
    let (prompt, question) = (prose(&question.prompt), StoredValue::new(question));
    let marked = Memo::new(move |_| reading.marked(&question.read_value()));
    let unreadable = RwSignal::new(None);
    let typed =
        move || reading.typed.read_value().get(&question.read_value().id).cloned().unwrap_or_default();
    let retype = move |words: String| _ = reading.typed.write_value().insert(question.get_value().id, words);
    let give = move |given: &str| {
        let result = reading.answer(place, &question.get_value(), given);
        if result.is_ok() {
            focus::move_to(".lesson-foot .primary");
        }
        unreadable.set(result.err());
    };
    let controls = move || {
        let given = marked.get().map(|(given, _)| given);
        let Expected::OneOf(choices) = question.get_value().expected else {
            let is_answered = given.is_some();
            return view! {
                <form class="row" on:submit=move |event| { event.prevent_default(); give(&typed()) }>
                    <input type="text" required autocomplete="off" aria-label=t("your-answer") readonly=is_answered
                        prop:value=given.unwrap_or_else(typed) on:input:target=move |event| retype(event.target().value()) />
                    <button type="submit" class="primary" hidden=is_answered>{t("predict")}</button>
                </form>
            }
            .into_any();
        };
        let choice = |(choice, number): (Choice, u32)| {
            let (is_answered, is_chosen) = (given.is_some(), given == Some(number.to_string()));
            view! {
                <button type="button" class="choice" class:right=is_answered && choice.is_right class:wrong=is_chosen && !choice.is_right
                    aria-disabled=is_answered.then_some("true") on:click=move |_| if !is_answered { give(&number.to_string()) }
                    inner_html=to_html(&choice.text, &mut Marking::default())></button>
            }
        };
        view! { <div class="row wrap">{choices.into_iter().zip(1..).map(choice).collect_view()}</div> }
            .into_any()
    };
    let verdict = move || match marked.get() {
        Some((_, marked)) => verdict(reading, place, &question.read_value(), marked),
        None => view! { <p class="problem">{unreadable.read().as_ref().map(say)}</p> }.into_any(),
    };
    view! {
        <div class="activity" data-testid="question">
            <div class="asked">{prompt}</div>
            {controls}
            <div role="status" data-testid="prediction">{verdict}</div>
        </div>
    }
    .into_any()
}

fn verdict(
    reading: Reading,
    place: Place,
    question: &Question,
    Marked { is_right, reasons, event }: Marked,
) -> AnyView {
    let showing = event.and_then(|event| {
        let story = reading.story.read_untracked();
        let scenario = &story.figures[story.beat(place).shot.as_ref()?.figure];
        let (history, names) = (scenario.replay(), scenario.all_names());
        let words =
            Voice { language: language(), names: &names }.say_all(history.record().event(event)?.words());
        Some(view! { <p class="hint">{say(&phrase!("shown-by-event", words = words))}</p> })
    });
    let opening = if is_right {
        text("answer-right")
    } else {
        say(&phrase!("answer-wrong", answer = question.answer.as_str()))
    };
    view! {
        <div class="mark" data-standing=if is_right { "fine" } else { "broken" }>{prose(&opening)}</div>
        {reasons.iter().map(|reason| prose(reason)).collect_view()}
        {showing}
    }
    .into_any()
}
