//! Work that has been handed in, with or without its marks.

use super::work::{Work, differences};
use crate::browser::worker::Runner;
use crate::exam::{self, Explained};
use crate::lab::Lab;
use crate::lab::memory::Memory;
use crate::prefs::{language, say, t};
use crate::widgets::{button, hint, prose, sheet};
use leptos::prelude::*;
use mutexlab::assignment::{Answering, Assignment, HandIn, Item, Mark, Posed};
use mutexlab::jobs::{Answer, AssignmentTask, Job};
use mutexlab::model::Command;
use mutexlab::phrase;
use mutexlab::practice::Exercise;
use mutexlab::protocol::Value;
use mutexlab::text::figure;

pub fn card(item: &Item, index: usize, content: AnyView) -> AnyView {
    let heading = item.heading(index);
    view! {
        <section class="card posed" data-testid=format!("question-{}", index + 1)>
            <h2>{move || say(&heading)}</h2>
            {(!item.text.is_empty()).then(|| view! { <div class="setting">{prose(&item.text)}</div> })}
            {content}
        </section>
    }
    .into_any()
}

/// What a hand-in's link opens.
pub fn handed_in(assignment: Assignment, hand_in: HandIn, site: Lab, memory: Memory) -> AnyView {
    let both = StoredValue::new((assignment.clone(), hand_in.clone()));
    let go_on = move |replaces: bool| {
        let (assignment, hand_in) = both.get_value();
        let work = Work::open(&assignment, &hand_in.student);
        for (index, key) in assignment.keys().iter().enumerate() {
            match hand_in.answer(key).filter(|answer| !answer.is_empty()) {
                Some(answer) if replaces => work.keep(index, answer.to_owned()),
                Some(answer) => work.fill_gap(index, answer),
                None => {}
            }
        }
        memory.arrive_at(assignment.link().to_url(""));
    };
    let whose = move || {
        let hand_in = &both.read_value().1;
        let time = js_sys::Date::new(&(hand_in.time as f64 * 1000.0).into())
            .to_locale_string(language().tag(), &wasm_bindgen::JsValue::UNDEFINED);
        say(&phrase!("answers-of", id = hand_in.student.as_str(), time = String::from(time)))
    };
    let differing = differences(&assignment, &hand_in);
    let ways_on = move || match &differing[..] {
        [] => button("go-on-working", move || go_on(false)),
        numbers => (
            hint(say(&phrase!("answers-differ", numbers = Value::list(numbers.iter().copied())))),
            button("go-on-with-link", move || go_on(true)),
            button("go-on-with-browser", move || go_on(false)),
        )
            .into_any(),
    };
    let is_open = !assignment.shows_solutions;
    view! {
        <section class="card grader">
            <h2>{move || both.read_value().0.heading(language())}</h2>
            <p data-testid="student"><b>{whose}</b></p>
            {is_open.then(|| view! { <div class="row wrap">{ways_on}</div> })}
        </section>
        {if is_open { answers(&assignment, &hand_in, None, site) } else { marked(assignment, hand_in, site) }}
    }
    .into_any()
}

/// The worker marks it, since a program's cases take a search.
pub fn marked(assignment: Assignment, hand_in: HandIn, site: Lab) -> AnyView {
    let (runner, text, task) =
        (Runner::new(), assignment.to_text(), AssignmentTask::MarkOne(hand_in.clone()));
    Effect::new(move || {
        runner.start(Job::Assignment { text: text.clone(), language: language(), task: task.clone() })
    });
    let marks = Memo::new(move |_| match runner.update.get()?.answer {
        Answer::Marks(marks) => Some(marks),
        _ => None,
    });
    let shown = move || {
        let marks = marks.get();
        untrack(|| answers(&assignment, &hand_in, marks.as_deref(), site))
    };
    (super::progress(runner), shown).into_any()
}

pub fn answers(assignment: &Assignment, hand_in: &HandIn, marks: Option<&[Mark]>, site: Lab) -> AnyView {
    let total = marks.map(|marks| {
        let points = figure(Some(marks.iter().map(|mark| mark.points).sum()));
        view! { <p data-testid="total"><b>{say(&phrase!("points-earned", points = points, most = figure(Some(assignment.points()))))}</b></p> }
    });
    let mut cards = Vec::new();
    for (index, (item, key)) in assignment.items.iter().zip(assignment.keys()).enumerate() {
        let (posed, answer) =
            (item.posed_to(&hand_in.student, &key).into_owned(), hand_in.answer(&key).unwrap_or_default());
        let mark = marks.and_then(|marks| marks.get(index));
        let verdict = mark.map(|mark| {
            let points = say(&phrase!("points-earned", points = figure(Some(mark.points)), most = figure(Some(item.points))));
            view! { <p data-testid="verdict"><b data-standing=if mark.is_right { "fine" } else { "broken" }>{points}</b>" "{mark.reason.clone()}</p> }
        });
        let question = exam::question(
            posed.scenario.clone(),
            (given(&posed, answer, mark.is_some()), verdict).into_any(),
        );
        cards.push(card(
            item,
            index,
            (question, mark.and_then(|_| explanation(posed, answer.to_owned(), site))).into_any(),
        ));
    }
    (total, cards).into_any()
}

fn given(posed: &Posed, answer: &str, is_marked: bool) -> AnyView {
    let Some(table) = posed.sheet().cloned() else {
        return view! { <pre>{answer.to_owned()}</pre> }.into_any();
    };
    let (names, answer) = (posed.scenario.all_names(), answer.to_owned());
    let has_key = matches!(posed.answering, Answering::Table(_));
    (move || sheet::filled(&table, &names, &answer, is_marked && has_key)).into_any()
}

fn explanation(posed: Posed, answer: String, site: Lab) -> Option<AnyView> {
    let (Some(question), Answering::Table(sheet)) = (posed.scenario.question(), posed.answering.clone())
    else {
        let attempt = posed
            .attempt(&answer)
            .ok()
            .filter(|_| !matches!(posed.answering, Answering::Table(_)))?
            .to_text();
        return Some(view! { <div class="row">{button("open-in-playground", move || site.run(Command::Open(&attempt)))}</div> }.into_any());
    };
    let (exercise, is_open) = (Exercise { scenario: posed.scenario, question, sheet }, RwSignal::new(false));
    let explained = move || {
        is_open.get().then(|| view! { <Explained exercise=exercise.clone() answer=answer.clone() site /> })
    };
    Some(view! { <details on:toggle=move |_| is_open.set(true)><summary>{t("worked-solution")}</summary>{explained}</details> }.into_any())
}
