//! A challenge's goal, how it stands, its hints, and handing it in.

use crate::browser::worker::Runner;
use crate::course::progress;
use crate::dialogs::PublicAddress;
use crate::lab::Lab;
use crate::prefs::{t, text};
use crate::widgets::{Dialog, Field, button, choice, hint};
use leptos::prelude::*;
use mutexlab::course::{givens, judge, statement};
use mutexlab::jobs::{Answer, Job};
use mutexlab::phrase;
use mutexlab::scenario::{Aim, Preset, Scenario, read};
use mutexlab::session::Session;

/// The shipped challenge that this still is, if any.
fn shipped(scenario: &Scenario) -> Option<(Preset, Scenario)> {
    let preset = Preset::titled(&scenario.title)?;
    Some((preset, read(preset.text).ok()?.scenario)).filter(|(_, original)| original.goal == scenario.goal)
}

#[component]
pub fn Challenge(lab: Lab) -> impl IntoView {
    let (runner, hints_shown, is_handing_in) = (Runner::new(), RwSignal::new(0), RwSignal::new(false));
    let task = Memo::new(move |_| {
        lab.per_scenario(|session, _| {
            session
                .scenario()
                .goal
                .as_ref()
                .is_some_and(|goal| goal.aim.is_played())
                .then(|| session.scenario().blank().to_text())
        })
    });
    Effect::new(move || task.get().map_or_else(|| runner.clear(), |text| runner.start(Job::Par { text })));
    let title = Memo::new(move |_| lab.per_scenario(|session, _| session.scenario().title.clone()));
    Effect::watch(move || title.get(), move |_, _, _| hints_shown.set(0), false);
    let judgement = Memo::new(move |_| {
        lab.per_event(|session, _| {
            let attempt = Scenario { steps: session.history.steps(), ..session.scenario().clone() };
            judge(&shipped(&attempt).map_or(attempt.clone(), |(_, original)| original), &attempt)
        })
    });
    Effect::new(move || {
        let solved = Some(judgement.get()).filter(|judgement| judgement.is_solved && lab.keeps_progress());
        if let Some((judgement, (preset, _))) = solved.zip(lab.peek(|session| shipped(session.scenario()))) {
            progress::solve(preset.id, judgement.steps.unwrap_or(0));
        }
    });
    let standing = move || {
        let (judgement, par) = (
            judgement.get(),
            runner.update.get().and_then(|it| if let Answer::Par(par) = it.answer { par } else { None }),
        );
        let counts = judgement
            .steps
            .map(|steps| phrase!("steps-used", steps = steps))
            .into_iter()
            .chain(par.map(|par| phrase!("par", par = par)));
        lab.per_scenario(|_, voice| {
            voice.say_all(&[judgement.reason].into_iter().chain(counts).collect::<Vec<_>>())
        })
    };
    let hints = Memo::new(move |_| {
        lab.per_scenario(|session, _| {
            let (scenario, own) =
                (session.scenario(), session.scenario().goal.iter().flat_map(|goal| goal.hints.clone()));
            match shipped(scenario) {
                Some((preset, _)) => (1..=own.count())
                    .map(|number| text(&format!("preset-{}.hint-{number}", preset.id)))
                    .collect(),
                None => own.collect::<Vec<_>>(),
            }
        })
    });
    let goal = move || {
        lab.per_scenario(|session, voice| {
            session.scenario().goal.as_ref().map(|goal| voice.say_all(&statement(goal)))
        })
    };
    view! {
        <section class="card challenge" class:solved=move || judgement.read().is_solved aria-label=t("challenge")>
            <div class="goal">
                <p data-testid="goal"><b>{t("challenge")}</b>" · "{goal}</p>
                <p data-testid="givens">{move || lab.per_scenario(|session, voice| voice.say_all(&givens(session.scenario(), voice)))}</p>
                <p role="status" data-testid="standing">{standing}</p>
                <div aria-live="polite">{move || hints.get().into_iter().take(hints_shown.get()).map(hint).collect_view()}</div>
            </div>
            <div class="row wrap">
                {move || lab.per_scenario(|session, _| answer_box(lab, session.scenario()))}
                {move || (hints_shown.get() < hints.read().len()).then(|| button("hint", move || hints_shown.update(|count| *count += 1)))}
                {button("hand-in", move || is_handing_in.set(true))}
            </div>
        </section>
        {move || is_handing_in.get().then(|| view! {
            <Dialog title=Signal::derive(t("hand-in")) close=move || is_handing_in.set(false)>
                <p>{untrack(standing)}</p>
                {PublicAddress::new().link_box(lab.peek(Session::link))}
                {hint(text("hand-in-hint"))}
            </Dialog>
        })}
    }
}

fn answer_box(lab: Lab, scenario: &Scenario) -> Option<AnyView> {
    match &scenario.goal.as_ref()?.aim {
        Aim::Ask(_) => Some(
            Field::text(text("your-answer"), &scenario.answer)
                .hinting(text("your-answer"))
                .on_change(move |typed| lab.answer(typed)),
        ),
        Aim::Cheapest(choices) => {
            let chosen =
                choices.iter().map(|choice| choice.id).find(|&id| id == scenario.answer).unwrap_or("");
            let options = [("", text("your-answer"))]
                .into_iter()
                .chain(choices.iter().map(|choice| (choice.id, text(choice.id))));
            Some(choice(text("your-answer"), options, chosen, move |id| lab.answer(id)))
        }
        Aim::SetSize(_) => Some(button("edit-sets", move || lab.start_editing())),
        _ => None,
    }
}
