use super::bounds::BoundsForm;
use crate::browser::worker::{Phase, Runner};
use crate::lab::Lab;
use crate::prefs::{language, t, text};
use crate::widgets::{button, choice, hint, primary_button};
use leptos::prelude::*;
use mutexlab::audit::{Property, Verdict};
use mutexlab::explore::MAX_CHECKED_NODES;
use mutexlab::jobs::{Answer, Job, Standing, describe_bounds, usual_seconds};
use mutexlab::phrase;
use mutexlab::scenario::{Scenario, read_step};
use mutexlab::text::Voice;

/// A check and its settings. It outlives the tab, so that a counterexample can be studied in the others.
#[derive(Clone, Copy)]
pub struct Checker {
    lab: Lab,
    runner: Runner,
    /// What was checked.
    subject: RwSignal<Option<Scenario>>,
    from_present: RwSignal<bool>,
    pub properties: RwSignal<Vec<Property>>,
    /// `None` until the reader chooses.
    pub seconds: RwSignal<Option<u32>>,
    pub megabytes: RwSignal<usize>,
}

impl Checker {
    pub fn new(lab: Lab) -> Self {
        let checker = Self {
            lab,
            runner: Runner::new(),
            subject: RwSignal::new(None),
            from_present: RwSignal::new(false),
            properties: RwSignal::new(Property::ALL.into()),
            seconds: RwSignal::new(None),
            megabytes: RwSignal::new(250),
        };
        // A verdict must never stand beside a system that it is not about.
        Effect::new(move || {
            let is_outdated = |now: &Scenario| {
                checker.subject.read_untracked().as_ref().is_some_and(|it| !it.is_same_system(now))
            };
            if lab.per_scenario(|session, _| is_outdated(session.scenario())) {
                checker.runner.clear();
                checker.subject.set(None);
            }
        });
        // The first fault is shown as soon as it is final. Its figures go on changing, so only it is watched.
        let first_fault = Memo::new(move |earlier: Option<&Option<Standing>>| {
            let algorithm = checker.subject.read().as_ref()?.algorithm;
            let mut faults = checker.standings().into_iter().filter(|it| {
                it.is_fault(algorithm) && (it.is_shortest || checker.runner.phase.get() != Phase::Working)
            });
            faults.next().map(|first| earlier.cloned().flatten().unwrap_or(first))
        });
        Effect::watch(
            move || first_fault.get(),
            move |fault, _, _| fault.iter().for_each(|fault| checker.show(fault)),
            false,
        );
        checker
    }

    pub fn time_limit(self) -> u32 {
        self.seconds
            .get()
            .unwrap_or_else(|| self.lab.per_scenario(|session, _| usual_seconds(session.scenario())))
    }

    fn standings(self) -> Vec<Standing> {
        match self.runner.update.get().map(|update| update.answer) {
            Some(Answer::Check(standings)) => standings,
            _ => Vec::new(),
        }
    }

    fn start(self) {
        let subject = self.lab.peek(|session| {
            let mut subject =
                Scenario { title: String::new(), steps: Vec::new(), ..session.scenario().clone() };
            if self.from_present.get_untracked() {
                subject.steps = session.history.steps_so_far()
            } else {
                subject.timing.requests.clear()
            }
            subject
        });
        if subject.all_names().count() > MAX_CHECKED_NODES {
            return self.lab.complain(&phrase!("too-large-to-check", limit = MAX_CHECKED_NODES).into());
        }
        let (properties, megabytes) = (self.properties.get_untracked(), self.megabytes.get_untracked());
        self.runner.start(Job::Check {
            text: subject.to_text(),
            properties,
            megabytes,
            seconds: untrack(|| self.time_limit()).into(),
        });
        self.subject.set(Some(subject));
    }

    /// The counterexample becomes the scenario, at the moment of its violation.
    fn show(self, standing: &Standing) {
        let Some(mut scenario) = self.subject.get_untracked() else { return };
        let names = scenario.all_names();
        scenario.steps =
            standing.steps.iter().filter_map(|line| read_step(line, &names).ok().flatten()).collect();
        self.lab.open_at_end(&scenario);
    }
}

#[component]
pub fn Check(checker: Checker) -> impl IntoView {
    let Checker { lab, runner, subject, from_present, .. } = checker;
    let controls = move || {
        let origins = [(false, text("from-start")), (true, text("from-present"))];
        view! {
            {match runner.phase.get() {
                Phase::Working => button("cancel", move || runner.cancel()),
                _ => primary_button("check-every-order", move || checker.start()),
            }}
            {choice(text("check-from"), origins, from_present.get(), move |it| from_present.set(it))}
            {(runner.phase.get() == Phase::Working).then(|| view! { <progress aria-label=t("checking")></progress> })}
        }
    };
    let results = move || {
        let Some(subject) = subject.get() else { return hint(text("check-hint")) };
        let (names, phase) = (subject.all_names(), runner.phase.get());
        let voice = Voice { language: language(), names: &names };
        // A fault comes first, since on a low screen only the first row shows.
        let (faults, others): (Vec<_>, Vec<_>) =
            checker.standings().into_iter().partition(|it| it.is_fault(subject.algorithm));
        let rows = faults
            .into_iter()
            .chain(others)
            .map(|standing| row(checker, &subject, voice, standing, phase != Phase::Working));
        view! {
            <p class="problem" hidden=phase != Phase::Failed>{text("worker-failed")}</p>
            <ul class="standings">{rows.collect_view()}</ul>
            {hint(voice.say_all(&describe_bounds(&subject)))}
        }
        .into_any()
    };
    let figure =
        move |read: fn(&mutexlab::jobs::Update) -> f64| move || runner.update.read().as_ref().map(read);
    view! {
        <div class="row wrap">{controls}</div>
        <div
            role="status"
            data-testid="check"
            aria-busy=move || (runner.phase.get() == Phase::Working).to_string()
            data-seconds=figure(|update| update.seconds)
            data-bytes=figure(|update| update.bytes as f64)
        >
            {results}
        </div>
        <BoundsForm lab checker />
    }
}

fn row(checker: Checker, subject: &Scenario, voice: Voice, standing: Standing, is_over: bool) -> AnyView {
    let name = text(standing.property.name());
    let (style, verdict) = match standing.verdict {
        Verdict::Holds => ("fine", "verdict-holds"),
        Verdict::Violated if standing.is_fault(subject.algorithm) => ("broken", "verdict-violated"),
        Verdict::Violated => ("overtaken", "standing-overtaken"),
        Verdict::Unknown => ("open", if is_over { "verdict-unknown" } else { "checking" }),
    };
    let (words, label) =
        (voice.say_all(&standing.explain(subject, is_over)), format!("{}: {name}", text("show-me")));
    let id = format!("check-{}", standing.property.name());
    let is_violated = standing.verdict == Verdict::Violated;
    view! {
        <li data-testid=id>
            <p><b data-standing=style>{format!("{name} · {}", text(verdict))}</b>" "{words}</p>
            {is_violated.then(|| {
                view! { <button type="button" aria-label=label on:click=move |_| checker.show(&standing)>{text("show-me")}</button> }
            })}
        </li>
    }
    .into_any()
}
