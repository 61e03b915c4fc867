//! An assignment as a link, on paper, and as Moodle XML.

use crate::browser::address;
use crate::browser::worker::Runner;
use crate::dialogs::{Offer, PublicAddress, offered};
use crate::prefs::{language, say, t, text};
use crate::widgets::{Dialog, button, hint, primary_button, problem};
use leptos::html::Iframe;
use leptos::prelude::*;
use mutexlab::assignment::{Assignment, MAX_EXPORTED_QUESTIONS, Paper, not_for_moodle, read_students};
use mutexlab::jobs::{Answer, AssignmentTask, Job};
use mutexlab::scenario::{Problem, typed};

pub fn view(assignment: Assignment) -> AnyView {
    let (link, left_out, assignment) =
        (assignment.link(), not_for_moodle(&assignment), StoredValue::new(assignment));
    if untrack(|| assignment.read_value().flaw(language())).is_some() {
        return (move || assignment.read_value().flaw(language()).map(problem)).into_any();
    }
    let preview = link.to_url(&address::page());
    view! {
        <section class="card grader">
            <h2>{t("link-for-students")}</h2>
            {PublicAddress::new().link_box(link)}
            <p>{t("deters-copying")}</p>
            {move || hint(text("assignment-link-hint"))}
            <a href=preview target="_blank" rel="noopener">{t("open-as-student")}</a>
        </section>
        <div class="ways">
            {paper(assignment)}
            {moodle(assignment, move || left_out.as_ref().map(|notice| hint(say(notice))))}
        </div>
    }
    .into_any()
}

/// Has the worker write one file.
#[derive(Clone, Copy)]
pub struct Writing {
    runner: Runner,
    complaint: RwSignal<Option<String>>,
}

impl Writing {
    pub fn new(on_written: impl Fn(String) + 'static) -> Self {
        let writing = Self { runner: Runner::new(), complaint: RwSignal::new(None) };
        Effect::new(move || match writing.runner.update.get().map(|update| update.answer) {
            Some(Answer::File(Ok(file))) => untrack(|| on_written(file)),
            Some(Answer::File(Err(why))) => writing.complaint.set(Some(why)),
            _ => {}
        });
        writing
    }

    pub fn start(self, assignment: &Assignment, task: Result<AssignmentTask, Problem>) {
        let language = untrack(language);
        let started = task
            .map(|task| self.runner.start(Job::Assignment { text: assignment.to_text(), language, task }));
        self.complaint.set(started.err().map(|problem| problem.in_words(language)));
    }

    pub fn status(self) -> AnyView {
        (super::progress(self.runner), move || self.complaint.get().map(problem)).into_any()
    }
}

fn count_box(count: RwSignal<String>, is_unused: impl Fn() -> bool + Send + 'static) -> AnyView {
    view! { <label class="labelled"><span>{t("variant-count")}</span><input type="text" inputmode="numeric" disabled=is_unused bind:value=count /></label> }.into_any()
}

fn read_count(count: RwSignal<String>, assignment: &Assignment) -> Result<usize, Problem> {
    let most = MAX_EXPORTED_QUESTIONS / assignment.items.len();
    Ok(typed::whole(&count.get_untracked(), 1..=most as u64)? as usize)
}

fn paper(assignment: StoredValue<Assignment>) -> AnyView {
    let (count, ids) = (RwSignal::new("30".to_owned()), RwSignal::new(String::new()));
    let (wanted, written) = (StoredValue::new(Paper::Worksheets), RwSignal::new(None));
    let writing = Writing::new(move |html| written.set(Some(html)));
    let write = move |paper: Paper| {
        let students = match read_students(&ids.get_untracked()) {
            Ok(ids) if ids.is_empty() => read_count(count, &assignment.read_value())
                .map(|count| (1..=count).map(|it| it.to_string()).collect()),
            ids => ids,
        };
        wanted.set_value(paper);
        writing
            .start(&assignment.read_value(), students.map(|students| AssignmentTask::Print(paper, students)));
    };
    view! {
        <section class="card" data-testid="paper">
            <h2>{t("on-paper")}</h2>
            <p>{t("on-paper.how")}</p>
            {count_box(count, move || !ids.read().trim().is_empty())}
            <textarea rows="2" aria-label=t("student-ids") placeholder=t("student-ids") bind:value=ids></textarea>
            <div class="row wrap">{button("worksheets", move || write(Paper::Worksheets))}{button("solutions", move || write(Paper::Solutions))}</div>
            {writing.status()}
        </section>
        {move || written.get().map(|html| printable(html, wanted.get_value(), move || written.set(None)))}
    }
    .into_any()
}

fn printable(html: String, paper: Paper, close: impl Fn() + Send + Sync + 'static) -> AnyView {
    let (frame, offer, file) = (NodeRef::<Iframe>::new(), RwSignal::new(None), html.clone());
    let key = if paper == Paper::Worksheets { "worksheets" } else { "solutions" };
    let print = move || _ = frame.get_untracked().and_then(|frame| frame.content_window()?.print().ok());
    let save = move || offer.set(Some(Offer::download(&format!("{key}.html"), file.clone())));
    view! {
        <Dialog title=Signal::derive(t(key)) close wide=true>
            <div class="row wrap">{primary_button("print", print)}{button("save-file", save)}</div>
            {offered(offer)}
            <iframe class="paper" title=t(key) node_ref=frame sandbox="allow-same-origin allow-modals" srcdoc=html></iframe>
        </Dialog>
    }
    .into_any()
}

fn moodle(
    assignment: StoredValue<Assignment>,
    left_out: impl Fn() -> Option<AnyView> + Send + 'static,
) -> AnyView {
    let (count, offer) = (RwSignal::new("30".to_owned()), RwSignal::new(None));
    let writing = Writing::new(move |xml| offer.set(Some(Offer::download("moodle.xml", xml))));
    let write = move || {
        let assignment = assignment.read_value();
        writing.start(
            &assignment,
            read_count(count, &assignment).map(|variants| AssignmentTask::Moodle { variants }),
        );
    };
    view! {
        <section class="card" data-testid="moodle">
            <h2>"Moodle XML"</h2>
            <p>{t("moodle-how")}</p>
            {left_out}
            {count_box(count, || false)}
            <div class="row">{button("download-moodle", write)}</div>
            {writing.status()}
            {offered(offer)}
        </section>
    }
    .into_any()
}
