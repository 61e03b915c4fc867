//! The link for students, which is given out only for a challenge that is fit for them.

use crate::browser::worker::{Phase, Runner};
use crate::dialogs::PublicAddress;
use crate::lab::Lab;
use crate::prefs::text;
use crate::widgets::{button, hint, section};
use leptos::prelude::*;
use mutexlab::compare::presses_as_requests;
use mutexlab::course::{CaseResult, NoSolution, flaw, for_students, graded_answer, judge};
use mutexlab::jobs::{Answer, Job};
use mutexlab::scenario::{Aim, Link, Scenario, mentions_python};
use mutexlab::session::Session;
use mutexlab::simulate::Action;
use mutexlab::text::Voice;

#[derive(Clone, PartialEq)]
enum Fitness {
    NoGoal,
    Flawed(String),
    /// The text for students, which only a search can show to have a solution.
    Unproven(String),
    /// The text for students, whose starting program may turn out to be a solution.
    Untried(String),
    Fit(String),
}

fn fitness(session: &Session, voice: Voice) -> Fitness {
    let scenario = session.scenario();
    let Some(aim) = scenario.aim() else { return Fitness::NoGoal };
    match flaw(scenario) {
        Some(flaw) => Fitness::Flawed(voice.say(&flaw)),
        None if scenario.asks_for_program() => Fitness::Untried(for_students(scenario).to_text()),
        None if aim.is_played() && !judge(scenario, &session.attempt()).is_solved => {
            Fitness::Unproven(for_students(scenario).to_text())
        }
        None => Fitness::Fit(for_students(scenario).to_text()),
    }
}

#[component]
pub fn HandOut(lab: Lab) -> impl IntoView {
    let (runner, fitness) = (Runner::new(), Memo::new(move |_| lab.per_scenario(fitness)));
    Effect::new(move || match fitness.get() {
        Fitness::Unproven(text) => runner.start(Job::Par { text }),
        Fitness::Untried(text) => runner.start(Job::Cases { text }),
        _ => runner.clear(),
    });
    let link = |scenario: &str| {
        let contents =
            if mentions_python(scenario) { "link-with-program-hint" } else { "link-for-students-hint" };
        (PublicAddress::new().link_box(Link::to_scenario(scenario)), hint(text(contents))).into_any()
    };
    let withheld =
        |why: String| view! { <p class="problem">{why}</p>{hint(text("not-given-out"))} }.into_any();
    let offer =
        move || match (fitness.get(), runner.update.get().map(|update| update.answer), runner.phase.get()) {
            (Fitness::NoGoal, ..) => ().into_any(),
            (Fitness::Flawed(why), ..) => withheld(why),
            (Fitness::Fit(scenario), ..) | (Fitness::Unproven(scenario), Some(Answer::Par(Ok(_))), _) => {
                link(&scenario)
            }
            (_, Some(Answer::Par(Err(NoSolution::WithinBounds))), _) => withheld(text("flaw-no-solution")),
            (Fitness::Untried(scenario), Some(Answer::Cases(results)), Phase::Done) => {
                if results.iter().all(CaseResult::passes) {
                    withheld(text("flaw-program-passes"))
                } else {
                    link(&scenario)
                }
            }
            (Fitness::Untried(_), _, Phase::Idle | Phase::Working) => hint(text("cases-trying")),
            (Fitness::Untried(_), ..) => withheld(text("worker-failed")),
            (_, _, Phase::Idle | Phase::Working) => hint(text("seeking-solution")),
            (Fitness::Unproven(_), ..) => withheld(text("solution-unconfirmed")),
        };
    let has_goal = Memo::new(move |_| *fitness.read() != Fitness::NoGoal);
    move || {
        let answer = move || lab.per_scenario(|session, voice| answer(lab, session.scenario(), voice));
        let content = view! { <div class="hand-out" data-testid="hand-out">{answer}{offer}</div> };
        has_goal.get().then(|| section("link-for-students", content.into_any()))
    }
}

fn answer(lab: Lab, scenario: &Scenario, voice: Voice) -> Option<AnyView> {
    scenario.aim().filter(|aim| Aim::is_question(aim))?;
    let answer = graded_answer(scenario).ok().map(|answer| view! { <p><b>{voice.say(&answer)}</b></p> });
    let has_presses =
        scenario.steps.iter().any(|step| matches!(step, Action::Enter(_) | Action::EnterToRead(_)));
    let convert = move || lab.edit(|it| *it = presses_as_requests(it));
    let presses =
        has_presses.then(|| (hint(text("presses-left-out")), button("presses-to-requests", convert)));
    Some((answer, presses).into_any())
}
