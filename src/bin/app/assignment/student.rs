//! Doing an assignment. Nothing here plays a question's run, solves it or marks it.

use super::work::{Work, last_student};
use super::{hand_in, review};
use crate::editor::program::ProgramView;
use crate::exam;
use crate::lab::Lab;
use crate::panels::{Panel, Panels, Playground, UndoButtons};
use crate::prefs::{language, say, t, text};
use crate::widgets::{button, hint, problem, prose, sheet};
use leptos::prelude::*;
use mutexlab::assignment::{Answering, Assignment, Posed, clean_student};
use mutexlab::course::judge;
use mutexlab::model::{Command, Model, Playback};
use mutexlab::phrase;
use mutexlab::session::Session;

pub fn view(assignment: Assignment, site: Lab) -> AnyView {
    let (student, instructions) = (RwSignal::new(last_student(&assignment)), prose(&assignment.instructions));
    let assignment = StoredValue::new(assignment);
    // A student who mends a typo in their ID keeps the answers that do not depend on it.
    let carried = StoredValue::new((String::new(), Vec::<String>::new()));
    let begun = move |id: String| {
        let work = Work::open(&assignment.read_value(), &id);
        for (index, answer) in carried.get_value().1.iter().enumerate() {
            if assignment.read_value().items[index].source.fixed().is_some() {
                work.fill_gap(index, answer);
            }
        }
        let whose = id.clone();
        let change = button("change-student", move || {
            carried.set_value((whose.clone(), work.answers.get_untracked()));
            student.set(None);
        });
        let leave = button("other-student", move || {
            carried.set_value(Default::default());
            student.set(None);
        });
        let named = id.clone();
        view! {
            <div class="row wrap"><b data-testid="student">{move || say(&phrase!("working-as", id = named.as_str()))}</b>{change}{leave}</div>
            {questions(assignment, id, work, site)}
        }
        .into_any()
    };
    view! {
        <section class="card grader">
            <h2>{move || assignment.read_value().heading(language())}</h2>
            <div class="setting">{instructions}</div>
            {move || hint(text("own-variant"))}
        </section>
        {move || {
            let id = student.get();
            untrack(|| id.map_or_else(|| ask_for_id(carried.get_value().0, student), begun))
        }}
    }
    .into_any()
}

fn ask_for_id(earlier: String, student: RwSignal<Option<String>>) -> AnyView {
    let (typed, complaint) = (RwSignal::new(earlier), RwSignal::new(None));
    let begin = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        match clean_student(&typed.get_untracked()) {
            Ok(id) => student.set(Some(id)),
            Err(why) => complaint.set(Some(why)),
        }
    };
    view! {
        <form class="card grader" on:submit=begin>
            <div class="row wrap">
                <label class="labelled">
                    <span>{t("student-id")}</span>
                    <input type="text" autocomplete="off" autocapitalize="off" spellcheck="false" bind:value=typed />
                </label>
                <button type="submit" class="primary">{t("begin-assignment")}</button>
            </div>
            {move || complaint.get().map(|why| problem(say(&why)))}
            {move || hint(text("student-id.why"))}
        </form>
    }
    .into_any()
}

fn questions(assignment: StoredValue<Assignment>, student: String, work: Work, site: Lab) -> AnyView {
    let variant = StoredValue::new(Vec::from_iter(
        assignment.read_value().variant(&student).into_iter().map(|it| it.into_owned()),
    ));
    let changed_elsewhere = Trigger::new();
    let listener = window_event_listener(leptos::ev::storage, move |_| {
        if work.is_stored.get_untracked() && work.reload() {
            changed_elsewhere.notify();
        }
    });
    on_cleanup(|| listener.remove());
    let open = move || {
        let card = |(index, posed): (usize, Posed)| {
            review::card(&assignment.read_value().items[index], index, posed_view(posed, index, work))
        };
        view! {
            {move || (!work.is_stored.get()).then(|| problem(text("work-not-stored")))}
            {variant.get_value().into_iter().enumerate().map(card).collect_view()}
            {hand_in::view(assignment, variant, work)}
        }
        .into_any()
    };
    let shown = move || {
        changed_elsewhere.track();
        let sealed = work.sealed.get();
        untrack(|| match sealed {
            Some(sealed) => {
                (hand_in::sealed(assignment, &sealed), review::marked(assignment.get_value(), sealed, site))
                    .into_any()
            }
            None => open(),
        })
    };
    shown.into_any()
}

fn posed_view(posed: Posed, index: usize, work: Work) -> AnyView {
    let scenario = posed.scenario.clone();
    let Some(table) = posed.sheet().cloned() else {
        return (exam::question(scenario, ().into_any()), played(posed, index, work)).into_any();
    };
    let names = scenario.all_names();
    let answer =
        move || sheet::to_fill(&table, &names, &work.answer(index), move |answer| work.keep(index, answer));
    exam::question(scenario, answer.into_any())
}

/// A playground of its own, whose steps or program are the answer.
fn played(posed: Posed, index: usize, work: Work) -> AnyView {
    let opened =
        posed.attempt(&work.answer(index)).ok().and_then(|attempt| Session::open(&attempt.to_text()).ok());
    let Some(mut session) = opened.or_else(|| Session::open(&posed.scenario.to_text()).ok()) else {
        return ().into_any();
    };
    session.history.seek(session.history.end());
    let (lab, is_program) =
        (Lab::new(Model::new(session, Playback::Paused)), posed.answering == Answering::Program);
    let posed = StoredValue::new(posed);
    let answer =
        Memo::new(move |_| lab.per_event(|session, _| posed.read_value().answer_in(&session.attempt())));
    Effect::watch(move || answer.get(), move |answer, _, _| work.keep(index, answer.clone()), false);
    let steps = move || {
        let steps =
            lab.per_event(|session, _| judge(&posed.read_value().scenario, &session.attempt()).steps)?;
        Some(hint(say(&phrase!("steps-are-answer", steps = steps))))
    };
    let starting_program = posed.read_value().scenario.code().filter(|_| is_program).map(str::to_owned);
    let start_again =
        starting_program.map(|code| button("starting-program", move || lab.run(Command::RetypeCode(&code))));
    let shown: &[Panel] = if is_program {
        &[Panel::Stage, Panel::Timeline]
    } else {
        &[Panel::Stage, Panel::Timeline, Panel::Sentence, Panel::Code]
    };
    let panels = Panels { locked: true, has_own_height: true, ..Panels::of(shown.iter().copied()) };
    view! {
        <div class="row wrap">{start_again}<span class="row undoing"><UndoButtons lab /></span>{steps}</div>
        <div class="played" class:explained=is_program>
            {is_program.then(|| view! { <div class="programming"><ProgramView lab /></div> })}
            <div class="run"><Playground lab panels in_assignment=true /></div>
        </div>
    }
    .into_any()
}
