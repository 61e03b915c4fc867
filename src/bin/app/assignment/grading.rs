//! Grading an assignment. The files never leave the browser.

use super::chosen::Chosen;
use super::give_out::Writing;
use super::{gradebook, review};
use crate::browser::worker::Runner;
use crate::browser::{address, files};
use crate::dialogs::{Offer, offered};
use crate::lab::Lab;
use crate::prefs::{language, say, t, text};
use crate::widgets::{Dialog, button, file_button, hint, problem, table};
use leptos::prelude::*;
use leptos::task::spawn_local;
use mutexlab::assignment::{Assignment, Item, Report, Upload};
use mutexlab::jobs::{Answer, AssignmentTask, Job};
use mutexlab::phrase;
use mutexlab::scenario::excerpt;

const SAMPLE_STUDENTS: usize = 200;

pub fn view(edited: RwSignal<Assignment>, is_shown: Memo<bool>, site: Lab) -> AnyView {
    let chosen = Chosen::default();
    // The class is not graded again at each key in another tab.
    let assignment = Memo::new(move |before: Option<&Assignment>| match (is_shown.get(), before) {
        (false, Some(before)) => before.clone(),
        _ => edited.get(),
    });
    let runner = Runner::new();
    Effect::new(move || {
        let uploads: Vec<Upload> = chosen.uploads.get().into_iter().map(|(_, upload)| upload).collect();
        if uploads.is_empty() || assignment.read().items.is_empty() {
            return runner.clear();
        }
        runner.start(Job::Assignment {
            text: assignment.read().to_text(),
            language: language(),
            task: AssignmentTask::MarkClass(uploads),
        });
    });
    let marked = Memo::new(move |_| match runner.update.get()?.answer {
        Answer::Marked(marked) => Some(marked),
        _ => None,
    });
    let sample = Writing::new(move |csv| {
        spawn_local(
            async move { _ = chosen.add(vec![("sample-class.csv".to_owned(), csv.into_bytes())]).await },
        )
    });
    let simulate = move || {
        let task = AssignmentTask::SampleClass { students: SAMPLE_STUDENTS, base: address::page() };
        sample.start(&assignment.read_untracked(), Ok(task));
    };
    let results = move || match marked.get()? {
        Ok(marked) => {
            let assignment = assignment.get_untracked();
            let report =
                Report::new(&assignment, marked, chosen.gradebook.read().as_ref().map(|(_, book)| book));
            Some(untrack(|| results(StoredValue::new(assignment), StoredValue::new(report), chosen, site)))
        }
        Err(why) => Some(problem(why)),
    };
    let take_dropped = move |event: leptos::ev::DragEvent| {
        event.prevent_default();
        chosen.add_files(files::dropped(&event));
    };
    view! {
        {move || assignment.read().items.is_empty().then(|| problem(text("assignment-empty")))}
        <div class="stack" hidden=move || assignment.read().items.is_empty() on:drop=take_dropped data-testid="grader">
            <section class="card grader">
                <h2>{t("submissions")}</h2>
                <p>{t("submissions.how")}</p>
                <div class="row wrap">
                    {file_button("choose-submissions", true, move |files| chosen.add_files(files))}
                    {move || chosen.uploads.read().is_empty().then(|| button("sample-class", simulate))}
                    {move || chosen.list()}
                </div>
                {move || chosen.complaints.get().into_iter().map(|why| problem(why.in_words(language()))).collect_view()}
                {move || chosen.gradebook.read().as_ref().filter(|_| chosen.uploads.read().is_empty()).map(|(name, _)| hint(say(&phrase!("gradebook-only", name = name.as_str()))))}
                {sample.status()}
                {super::progress(runner)}
            </section>
            {results}
        </div>
    }
    .into_any()
}

fn results(
    assignment: StoredValue<Assignment>,
    report: StoredValue<Report>,
    chosen: Chosen,
    site: Lab,
) -> AnyView {
    let (offer, opened) = (RwSignal::new(None), RwSignal::new(None::<usize>));
    let summary = |(index, item): (usize, &Item)| {
        let summary = report.read_value().summary(index);
        view! {
            <li>
                <b>{format!("{}. {}", index + 1, item.source.title(language()))}</b>
                <p>{say(&summary.in_words())}</p>
                {summary.wrong_answers_in_words().map(|wrong| hint(say(&wrong))).collect_view()}
            </li>
        }
    };
    let work = move || {
        let student = report.read_value().marked.students[opened.get()?].clone();
        let hand_in = student.hand_in?;
        let answers =
            untrack(|| review::answers(&assignment.read_value(), &hand_in, Some(&student.marks), site));
        Some(
            view! { <Dialog title=student.own_cells[..student.own_cells.len().min(2)].join(" ") close=move || opened.set(None) wide=true><div class="exam stack">{answers}</div></Dialog> },
        )
    };
    let download =
        move || offer.set(Some(Offer::download("grades.csv", report.read_value().to_csv(untrack(language)))));
    view! {
        <section class="card grader">
            <h2 role="status" data-testid="overview">{say(&report.read_value().overview())}</h2>
            <ul class="summaries" data-testid="summaries">{assignment.read_value().items.iter().enumerate().map(summary).collect_view()}</ul>
        </section>
        {gradebook::view(assignment.read_value().title.as_str(), report, chosen)}
        <section class="card grader">
            <div class="row wrap"><h2>{t("all-grades")}</h2>{button("download-csv", download)}</div>
            {offered(offer)}
            <div class="figures grades" tabindex="0" data-testid="grades">{grades(&report.read_value(), opened)}</div>
        </section>
        {work}
    }
    .into_any()
}

/// Of the list's own columns, only the first two are on screen.
fn grades(report: &Report, opened: RwSignal<Option<usize>>) -> AnyView {
    let own = report.marked.columns.len().min(2);
    let header = [&report.marked.columns[..own], &report.added_columns(language())].concat();
    let mut rows = Vec::new();
    for (index, student) in report.marked.students.iter().enumerate() {
        let mut cells: Vec<AnyView> =
            student.own_cells[..own].iter().map(|cell| excerpt(cell).into_any()).collect();
        let mut added = report.added_cells(index, language()).into_iter();
        let id = added.next().filter(|id| !id.is_empty());
        cells.push(id.map(|id| view! { <button type="button" class="link" on:click=move |_| opened.set(Some(index))>{id}</button> }).into_any());
        rows.push(cells.into_iter().chain(added.map(IntoAny::into_any)).collect());
    }
    table(header, rows)
}
