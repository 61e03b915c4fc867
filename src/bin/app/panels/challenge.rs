//! A challenge's goal, how it stands, its hints, and handing it in.

use super::cases::Cases;
use crate::browser::worker::Runner;
use crate::course::progress;
use crate::dialogs::PublicAddress;
use crate::lab::Lab;
use crate::lab::memory::Memory;
use crate::prefs::{language, say, t, text};
use crate::widgets::{Dialog, Field, button, choice, hint, primary_button, problem, sheet};
use leptos::prelude::*;
use mutexlab::course::{Judgement, NoSolution, Posing, givens, judge, sheet_of, statement};
use mutexlab::jobs::{Answer, Job};
use mutexlab::model::Command;
use mutexlab::phrase;
use mutexlab::scenario::{Aim, Preset, Scenario};
use mutexlab::session::Session;

/// The shipped challenge that this still is, if any.
fn shipped(session: &Session) -> Option<Preset> {
    Preset::of(session.challenge())
}

#[component]
pub fn Challenge(lab: Lab) -> impl IntoView {
    let (runner, hints_shown, is_handing_in) = (Runner::new(), RwSignal::new(0), RwSignal::new(false));
    let is_filling = RwSignal::new(false);
    let task = Memo::new(move |_| {
        lab.per_scenario(|session, _| {
            let challenge = session.challenge();
            challenge
                .goal
                .as_ref()
                .is_some_and(|goal| goal.aim.is_played())
                .then(|| challenge.blank().to_text())
        })
    });
    Effect::new(move || task.get().map_or_else(|| runner.clear(), |text| runner.start(Job::Par { text })));
    Effect::watch(
        move || lab.opened.get(),
        move |_, _, _| _ = [is_handing_in, is_filling].map(|it| it.set(false)),
        false,
    );
    let title = Memo::new(move |_| lab.per_scenario(|session, _| session.scenario().title.clone()));
    Effect::watch(move || title.get(), move |_, _, _| hints_shown.set(0), false);
    let cases = Cases::new(lab);
    let judgement = Memo::new(move |_| {
        cases
            .judgement()
            .unwrap_or_else(|| lab.per_event(|session, _| judge(session.challenge(), &session.attempt())))
    });
    let case_count = Memo::new(move |_| lab.per_scenario(|session, _| session.scenario().cases().len()));
    Effect::new(move || {
        let solved = Some(judgement.get()).filter(|judgement| judgement.is_solved && lab.keeps_progress);
        if let Some((judgement, preset)) = solved.zip(lab.peek(shipped)) {
            progress::solve(preset.id, judgement.steps.unwrap_or(0));
        }
    });
    let standing = move || {
        let Judgement { steps, reason, is_solved } = judgement.get();
        let par = runner.update.get().and_then(|update| match update.answer {
            Answer::Par(Ok(par)) => {
                Some(phrase!(if par.is_shortest { "par" } else { "par-found" }, par = par.steps))
            }
            Answer::Par(Err(NoSolution::WithinBounds)) => (!is_solved).then(|| phrase!("par-none")),
            _ => Some(phrase!("par-gave-up")),
        });
        let steps = steps.map(|steps| phrase!("steps-used", steps = steps));
        lab.per_scenario(|_, voice| voice.say_all([&reason].into_iter().chain(&steps).chain(&par)))
    };
    let hints = Memo::new(move |_| {
        lab.per_scenario(|session, _| {
            let own = session.scenario().goal.iter().flat_map(|goal| goal.hints.clone());
            match shipped(session) {
                Some(preset) => (1..=own.count())
                    .map(|number| text(&format!("preset-{}.hint-{number}", preset.id)))
                    .collect(),
                None => own.filter(|hint| !hint.is_empty()).collect::<Vec<_>>(),
            }
        })
    });
    let is_altered = Memo::new(move |_| lab.per_scenario(|session, _| session.departs_from_challenge()));
    let ways_out = move || {
        let restore = move || lab.run(Command::Open(&lab.peek(|session| session.challenge().to_text())));
        (
            button("restore-challenge", restore),
            button("adopt-challenge", move || lab.run(Command::AdoptChallenge)),
        )
    };
    let memory = use_context::<Memory>();
    let solution = move || {
        let (memory, preset) = memory.zip(lab.per_scenario(|session, _| shipped(session)))?;
        let has_tried = hints_shown.get() >= hints.read().len() || judgement.read().is_solved;
        has_tried.then(|| {
            button("worked-solution", move || {
                memory.go(Some(format!("#view=lessons&solution={}", preset.id)), true)
            })
        })
    };
    let goal = move || lab.per_scenario(|session, voice| voice.say_all(&statement(session.challenge())));
    view! {
        <section class="card challenge" class:solved=move || judgement.read().is_solved aria-label=t("challenge")>
            <div class="goal">
                <p data-testid="goal"><b>{t("challenge")}</b>" · "{goal}</p>
                <p data-testid="givens" hidden=move || case_count.get() != 0>{move || lab.per_scenario(|session, voice| voice.say_all(&givens(session.scenario())))}</p>
                <p role="status" data-testid="standing" hidden=is_filling>{standing}</p>
                <div aria-live="polite">{move || hints.get().into_iter().take(hints_shown.get()).map(hint).collect_view()}</div>
            </div>
            <div class="row wrap">
                {move || (case_count.get() > 0).then(|| untrack(|| cases.buttons()))}
                {move || is_altered.get().then(ways_out)}
                {move || lab.per_scenario(|session, _| answer_box(lab, session.scenario(), is_filling))}
                {move || (hints_shown.get() < hints.read().len()).then(|| button("hint", move || hints_shown.update(|count| *count += 1)))}
                {solution}
                {button("hand-in", move || is_handing_in.set(true))}
            </div>
        </section>
        {move || cases.dialog()}
        {move || is_filling.get().then(|| table_dialog(lab, is_filling))}
        {move || is_handing_in.get().then(|| view! {
            <Dialog title=Signal::derive(t("hand-in")) close=move || is_handing_in.set(false)>
                <p>{standing}</p>
                {PublicAddress::new().link_box(lab.peek(Session::link))}
                {hint(text("hand-in-hint"))}
            </Dialog>
        })}
    }
}

fn table_dialog(lab: Lab, is_open: RwSignal<bool>) -> Option<AnyView> {
    let scenario = lab.peek(|session| session.scenario().clone());
    let (names, posing) = (scenario.all_names(), Posing::new(&scenario, language()));
    let close = move || is_open.set(false);
    let table = match sheet_of(scenario.question()?, &scenario) {
        Ok(sheet) => {
            sheet::to_fill(&sheet, &names, &scenario.answer, move |answer| lab.run(Command::Answer(&answer)))
        }
        Err(why) => problem(posing.voice().say(&why)),
    };
    let words = posing.setting() + &posing.task();
    Some(
        view! {
            <Dialog title=Signal::derive(t("fill-table")) close wide=true>
                <div class="setting" inner_html=words></div>
                <form class="stack" on:submit=move |event| { event.prevent_default(); close() }>
                    <div class="figures">{table}</div>
                    <div class="row"><button type="submit" class="primary">{t("check-answer")}</button></div>
                </form>
            </Dialog>
        }
        .into_any(),
    )
}

fn answer_box(lab: Lab, scenario: &Scenario, is_filling: RwSignal<bool>) -> Option<AnyView> {
    match &scenario.goal.as_ref()?.aim {
        Aim::Ask(question) if question.kind.is_table() => {
            Some(primary_button("fill-table", move || is_filling.set(true)))
        }
        Aim::Ask(_) => Some(
            Field::text(text("your-answer"), &scenario.answer)
                .hinting(text("your-answer"))
                .on_change(move |typed| lab.run(Command::Answer(typed))),
        ),
        Aim::Cheapest(choices) => {
            let chosen =
                choices.iter().map(|&choice| &*choice.id).find(|&id| id == scenario.answer).unwrap_or("");
            let options = [("", text("your-answer"))]
                .into_iter()
                .chain(choices.iter().map(|&choice| (&*choice.id, say(&choice.title))));
            Some(choice(text("your-answer"), options, chosen, move |id| lab.run(Command::Answer(id))))
        }
        Aim::SetSize(_) => Some(button("edit-sets", move || lab.run(Command::StartEditing))),
        _ => None,
    }
}
