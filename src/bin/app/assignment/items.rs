//! The builder's list of questions.

use super::builder::wording;
use crate::browser::worker::{Phase, Runner};
use crate::exam::{self, topic_choices};
use crate::lab::Lab;
use crate::on_demand::{python, read_text};
use crate::prefs::{language, say, t, text};
use crate::widgets::{
    Field, button, choice, file_button, hint, labelled, primary_button, problem, remove_button, sheet,
    sign_button,
};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mutexlab::assignment::{Answering, Assignment, Item, MAX_QUESTIONS, POINTS, Source};
use mutexlab::course::{CaseResult, NoSolution, judge};
use mutexlab::jobs::{Answer, Job};
use mutexlab::phrase;
use mutexlab::practice::Topic;
use mutexlab::scenario::{CHALLENGES, Link, Problem, Scenario, mentions_python, typed};

#[derive(Clone, Copy)]
struct Items {
    assignment: RwSignal<Assignment>,
    /// The list is built again only for this, so that typing is not disturbed.
    reshaped: Trigger,
    /// The questions that were taken out, each with its place.
    removed: RwSignal<Vec<(usize, Item)>>,
    complaint: RwSignal<Option<Problem>>,
}

pub fn view(assignment: RwSignal<Assignment>, site: Lab) -> AnyView {
    let items = Items {
        assignment,
        reshaped: Trigger::new(),
        removed: RwSignal::default(),
        complaint: RwSignal::default(),
    };
    let cards = move || {
        items.reshaped.track();
        language();
        untrack(|| {
            assignment
                .get()
                .items
                .into_iter()
                .enumerate()
                .map(|(index, item)| items.card(index, item))
                .collect_view()
        })
    };
    let put_back = move || {
        let removed = items.removed.write().pop();
        if let Some((index, item)) = removed {
            items.insert(index, Ok(item));
        }
    };
    view! {
        {cards}
        <section class="card grader">
            <div class="row wrap">
                {move || items.adders(site)}
                {move || (!items.removed.read().is_empty()).then(|| button("put-question-back", put_back))}
            </div>
            {move || items.complaint.get().map(|why| problem(why.in_words(language())))}
            {move || hint(text("add-questions-hint"))}
        </section>
    }
    .into_any()
}

impl Items {
    fn reshape(self, change: impl FnOnce(&mut Assignment)) {
        self.assignment.update(change);
        self.complaint.set(None);
        self.reshaped.notify();
    }

    fn insert(self, index: usize, item: Result<Item, Problem>) {
        let Some(count) = self.assignment.try_with_untracked(|assignment| assignment.items.len()) else {
            return;
        };
        match item {
            _ if count == MAX_QUESTIONS => {
                self.complaint.set(Some(phrase!("too-many-questions", limit = MAX_QUESTIONS).into()))
            }
            Ok(item) => self.reshape(|assignment| assignment.insert(index, item)),
            Err(problem) => self.complaint.set(Some(problem)),
        }
    }

    /// `text` is what `source` reads, which may need the interpreter.
    fn add(self, text: &str, source: impl Fn() -> Result<Source, Problem> + Send + Sync + 'static) {
        let add = move || self.insert(usize::MAX, source().map(Item::from));
        if python::is_lacking(|| mentions_python(text) || Link::parse(text).needs_python()) {
            python::before(add)
        } else {
            add()
        }
    }

    fn add_own(self, text: String) {
        self.add(&text.clone(), move || Source::own(&text));
    }

    fn adders(self, site: Lab) -> AnyView {
        self.reshaped.track();
        let generate = move || {
            let topic_of =
                |item: &Item| if let Source::Generated(topic) = item.source { Some(topic) } else { None };
            let latest = self.assignment.read_untracked().items.iter().rev().find_map(topic_of);
            self.insert(usize::MAX, Ok(Source::Generated(latest.unwrap_or_default()).into()));
        };
        let shipped = |key: &'static str, is_program: bool| {
            let presets = CHALLENGES.iter().filter(|preset| mentions_python(preset.text) == is_program);
            let options = presets.map(|preset| (Some(*preset), text(&format!("preset-{}", preset.id))));
            choice(text(key), [(None, text(key))].into_iter().chain(options), None, move |preset| {
                if let Some(preset) = preset {
                    self.add(preset.text, move || Source::shipped(preset));
                }
            })
        };
        let open =
            site.peek(|session| session.scenario().goal.is_some().then(|| session.attempt().to_text()));
        let open_file = move |file: web_sys::File| {
            spawn_local(async move {
                match read_text(&file).await {
                    Ok(text) => self.add_own(text),
                    Err(problem) => self.insert(0, Err(problem)),
                }
            })
        };
        (
            primary_button("add-generated", generate),
            shipped("add-challenge", false),
            shipped("add-program", true),
            open.map(|text| button("add-open-challenge", move || self.add_own(text.clone()))),
            file_button("add-challenge-file", true, move |files| files.into_iter().for_each(open_file)),
        )
            .into_any()
    }

    fn card(self, index: usize, item: Item) -> AnyView {
        let change = move |edit: &dyn Fn(&mut Item)| {
            self.assignment.update(|assignment| edit(&mut assignment.items[index]))
        };
        let source = match &item.source {
            Source::Generated(topic) => topic_choices(*topic, move |topic: Topic| {
                self.reshape(|assignment| {
                    let item = assignment.items.remove(index);
                    assignment.insert(index, Item { source: Source::Generated(topic), ..item });
                })
            }),
            source => view! { <b>{source.title(language())}</b>{hint(text("same-for-all"))} }.into_any(),
        };
        let complaint = RwSignal::new(None);
        let set_points = move |words: &str| {
            let points = typed::number(words, POINTS).map(|points| (points * 100.0).round() / 100.0);
            complaint.set(points.map(|points| change(&|item| item.points = points)).err());
        };
        let label = |key: &str| say(&phrase!("in-question", number = index + 1, what = text(key)));
        let count = self.assignment.read().items.len();
        let swap = |sign: &'static str, key: &str, other: Option<usize>| {
            other.filter(|&other| other < count).map(|other| {
                sign_button(sign, label(key), move || self.reshape(|it| it.items.swap(index, other)))
            })
        };
        let remove = move || self.reshape(|it| self.removed.write().push((index, it.items.remove(index))));
        let (is_previewed, key) = (RwSignal::new(false), self.assignment.read().keys().swap_remove(index));
        let (flaw, words) = (flaw(&item.source), item.text.clone());
        view! {
            <section class="card grader" data-testid=format!("item-{}", index + 1)>
                <div class="row wrap">
                    <h2>{format!("{}.", index + 1)}</h2>
                    {source}
                    {labelled("points", |label| Field::number(label, item.points).on_change(set_points))}
                    <span class="row arranging">
                        {swap("↑", "move-up", index.checked_sub(1))}{swap("↓", "move-down", Some(index + 1))}{remove_button(label("remove"), remove)}
                    </span>
                </div>
                {move || complaint.get().map(|why| problem(say(&why)))}
                {flaw}
                {wording("own-wording", words, move |words| change(&|item| item.text = words.clone()))}
                <details on:toggle=move |_| is_previewed.set(true)>
                    <summary>{t("preview-question")}</summary>
                    {move || is_previewed.get().then(|| preview(&item, &key))}
                </details>
            </section>
        }
        .into_any()
    }
}

fn preview(item: &Item, key: &str) -> AnyView {
    let posed = item.posed_to("1", key).into_owned();
    let has_key = matches!(posed.answering, Answering::Table(_));
    let table = posed.sheet().map(|table| sheet::filled(table, &posed.scenario.all_names(), "", has_key));
    exam::question(posed.scenario, table.into_any())
}

/// Why the teacher's own challenge is unfit. Some flaws take a search to find.
fn flaw(source: &Source) -> Option<AnyView> {
    let Source::Own(own, posed) = source else { return None };
    if let Some(flaw) = source.flaw(language()) {
        return Some(problem(flaw));
    }
    let (runner, text_for_students) = (Runner::new(), Scenario::to_text(&posed.scenario));
    match posed.answering {
        Answering::Program => runner.start(Job::Cases { text: text_for_students }),
        Answering::Steps if !judge(own, own).is_solved => runner.start(Job::Par { text: text_for_students }),
        _ => return None,
    }
    let found = move || match runner.update.get().filter(|_| runner.phase.get() == Phase::Done)?.answer {
        Answer::Par(Err(NoSolution::WithinBounds)) => Some("flaw-no-solution"),
        Answer::Par(Err(NoSolution::GaveUp)) => Some("solution-unconfirmed"),
        Answer::Cases(results) if results.iter().all(CaseResult::passes) => Some("flaw-program-passes"),
        _ => None,
    };
    Some((move || found().map(|key| problem(text(key)))).into_any())
}
