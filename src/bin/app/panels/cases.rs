//! How the program stands in a programming challenge's cases. They are tried afresh after each change to it.

use crate::browser::worker::{Phase, Runner};
use crate::lab::Lab;
use crate::prefs::{language, say, t};
use crate::widgets::{Dialog, button, primary_button, prose, section};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use mutexlab::course::{CaseResult, Judgement, describe_case, tally};
use mutexlab::jobs::{Answer, Job};
use mutexlab::model::Command;
use mutexlab::phrase;
use mutexlab::scenario::{Case, Preset, Scenario};
use mutexlab::text::Voice;

/// So that a search does not start at every key.
const PAUSE_MS: u32 = 400;

#[derive(Clone, Copy)]
pub struct Cases {
    lab: Lab,
    runner: Runner,
    /// The program and its goal, or `None` if this is no programming challenge.
    subject: Memo<Option<String>>,
    is_open: RwSignal<bool>,
}

impl Cases {
    pub fn new(lab: Lab) -> Self {
        let subject = Memo::new(move |_| {
            lab.per_scenario(|session, _| {
                let scenario = Some(session.scenario()).filter(|it| it.asks_for_program())?;
                Some(Scenario { goal: scenario.goal.clone(), ..Scenario::new(&scenario.algorithm) }.to_text())
            })
        });
        let cases = Self { lab, runner: Runner::new(), subject, is_open: RwSignal::new(false) };
        let pending = StoredValue::new_local(None);
        Effect::new(move |earlier: Option<()>| {
            subject.track();
            cases.runner.clear();
            pending.set_value(Some(Timeout::new(if earlier.is_some() { PAUSE_MS } else { 0 }, move || {
                cases.try_all()
            })));
        });
        cases
    }

    fn try_all(self) {
        if let Some(text) = self.subject.get_untracked() {
            self.runner.start(Job::Cases { text });
        }
    }

    fn results(self) -> Vec<CaseResult> {
        match self.runner.update.get().map(|update| update.answer) {
            Some(Answer::Cases(results)) => results,
            _ => Vec::new(),
        }
    }

    pub fn judgement(self) -> Option<Judgement> {
        self.subject.read().as_ref()?;
        let results = self.results();
        Some(match self.runner.phase.get() {
            Phase::Done if !results.is_empty() => Judgement {
                is_solved: results.iter().all(CaseResult::passes),
                steps: None,
                reason: tally(&results),
            },
            Phase::Failed => Judgement::unsolved(phrase!("worker-failed")),
            _ => Judgement::unsolved(phrase!("cases-trying")),
        })
    }

    /// Without a run to show, it says why.
    fn show(self, index: usize) {
        let result = untrack(|| self.results()).get(index).cloned();
        let run = self.lab.peek(|it| result?.run(it.scenario().cases().get(index)?, it.scenario()));
        self.is_open.set(run.is_none());
        if let Some(run) = run {
            self.lab.run(Command::ShowCase(Box::new(run)));
        }
    }

    pub fn buttons(self) -> AnyView {
        let lab = self.lab;
        let chip = move |index: usize| {
            let result = Memo::new(move |_| self.results().get(index).cloned());
            let label = move || {
                say(&phrase!("case-numbered", number = index + 1, what = standing(result.read().as_ref()).2))
            };
            view! {
                <button type="button" class="case" data-standing=move || standing(result.read().as_ref()).0 aria-label=label title=label on:click=move |_| self.show(index)>
                    {move || format!("{} {}", index + 1, standing(result.read().as_ref()).1)}
                </button>
            }
        };
        let count = lab.peek(|session| session.scenario().cases().len());
        view! {
            <span class="row wrap" role="group" aria-label=t("cases")>{(0..count).map(chip).collect_view()}</span>
            {move || (self.runner.phase.get() == Phase::Failed).then(|| button("try-again", move || self.try_all()))}
            {button("task-and-cases", move || self.is_open.set(true))}
            {move || (!lab.editing.get()).then(|| primary_button("edit-program", move || lab.run(Command::StartEditing)))}
        }.into_any()
    }

    pub fn dialog(self) -> Option<AnyView> {
        if !self.is_open.get() {
            return None;
        }
        let (lab, challenge) = (self.lab, self.lab.peek(|session| session.challenge().clone()));
        let shipped = Preset::of(&challenge);
        let task = challenge.task(language());
        let row = |(index, case): (usize, &Case)| {
            let words =
                Voice { language: language(), names: &case.system.names }.say_all(&describe_case(case));
            let verdict = move || {
                let result = self.results().get(index).cloned();
                let (style, sign, words) = standing(result.as_ref());
                let show =
                    result.and_then(|it| it.steps).map(|_| button("show-me", move || self.show(index)));
                view! { <span><b data-standing=style>{format!("{sign} {}", say(&words))}</b></span>{show} }
            };
            view! { <li><p>{words}</p><div class="row">{verdict}</div></li> }
        };
        let list = view! { <ol class="cases" data-testid="cases">{challenge.cases().iter().enumerate().map(row).collect_view()}</ol> };
        // A link to one's own work no longer knows the program that it began with, unless that is one of ours.
        let start_again = shipped.map(|preset| {
            button("starting-program", move || {
                self.is_open.set(false);
                lab.run(Command::Open(preset.text));
            })
        });
        Some(view! {
            <Dialog title=Signal::derive(move || challenge_title(lab)) close=move || self.is_open.set(false) wide=true>
                <div class="document">{prose(&task)}</div>
                {section("cases", list.into_any())}
                <div class="row">{start_again}</div>
            </Dialog>
        }.into_any())
    }
}

fn challenge_title(lab: Lab) -> String {
    lab.per_scenario(|session, voice| session.scenario().heading(voice.language))
}

/// Its style, its sign and its words.
fn standing(result: Option<&CaseResult>) -> (&'static str, &'static str, mutexlab::protocol::Phrase) {
    match result {
        None => ("open", "…", phrase!("case-trying")),
        Some(result) if result.passes() => ("fine", "✓", result.explain()),
        Some(result) => ("broken", "✗", result.explain()),
    }
}
