//! `mutexlab grade` for instructors who install nothing. The files never leave the browser.

use super::Surroundings;
use crate::assignment::link_to_build;
use crate::browser::files;
use crate::browser::worker::{Phase, Runner};
use crate::dialogs::{Offer, offered};
use crate::on_demand::{read_class_list, read_text};
use crate::prefs::{language, say, t, text};
use crate::widgets::{button, hint, table};
use leptos::ev::DragEvent;
use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mutexlab::assignment::is_assignment;
use mutexlab::course::{ClassList, Grades};
use mutexlab::jobs::{Answer, Job};
use mutexlab::phrase;
use mutexlab::scenario::Problem;
use web_sys::{DataTransfer, File};

/// `None` until a file is chosen.
type Chosen<T> = RwSignal<Option<Result<T, Problem>>>;

#[component]
pub fn Grading(around: Surroundings) -> impl IntoView {
    let (runner, offer) = (Runner::new(), RwSignal::new(None));
    let (challenge, class_list): (Chosen<String>, Chosen<ClassList>) = Default::default();
    Effect::new(move || match (challenge.get(), class_list.get()) {
        (Some(Ok(challenge)), Some(Ok(class_list))) => {
            runner.start(Job::Grade { challenge, class_list, language: language() })
        }
        _ => runner.clear(),
    });
    let (challenge_input, list_input) = (NodeRef::<Input>::new(), NodeRef::<Input>::new());
    let load = move |file: File, is_list: bool| {
        spawn_local(async move {
            if is_list {
                class_list.try_set(Some(read_class_list(&file).await));
            } else {
                match read_text(&file).await {
                    Ok(text) if is_assignment(&text) => around.go(link_to_build(&text).with("tab", "grade")),
                    read => _ = challenge.try_set(Some(read)),
                }
            }
        });
    };
    let take_dropped = move |event: DragEvent| {
        for file in files::dropped(&event) {
            event.prevent_default();
            let is_list = !file.name().to_lowercase().ends_with(".toml");
            show_chosen(if is_list { list_input } else { challenge_input }, &file);
            load(file, is_list);
        }
    };
    let chooser = move |key: &'static str, input: NodeRef<Input>, is_list: bool| {
        view! {
            <label class="labelled">
                <span>{t(key)}</span>
                <input type="file" node_ref=input on:change:target=move |event| {
                    if let Some(file) = event.target().files().and_then(|files| files.get(0)) {
                        load(file, is_list);
                    }
                } />
            </label>
        }
    };
    let complaint = |words: String| view! { <p class="problem">{words}</p> }.into_any();
    let result = move || {
        let problem = challenge
            .get()
            .and_then(Result::err)
            .or(class_list.with(|it| it.as_ref()?.as_ref().err().cloned()));
        match (problem, runner.update.get().map(|update| update.answer), runner.phase.get()) {
            (Some(problem), ..) => complaint(problem.in_words(language())),
            (_, Some(Answer::Grades(Err(reason))), _) => complaint(reason),
            (_, Some(Answer::Grades(Ok(grades))), _) => graded(grades, offer),
            (.., Phase::Failed) => {
                (complaint(text("worker-failed")), button("try-again", move || class_list.notify()))
                    .into_any()
            }
            (_, Some(Answer::Examining { done, programs }), Phase::Working) => {
                let words = say(&phrase!("grading-programs", done = done, count = programs));
                view! { <progress aria-label=words.clone() max=programs value=done></progress>{hint(words)} }
                    .into_any()
            }
            (.., Phase::Working) => hint(text("loading")),
            _ => hint(text("grading-hint")),
        }
    };
    view! {
        <section class="card grader" data-testid="grader" on:drop=take_dropped>
            <h2>{t("grade-homework")}</h2>
            <div class="row wrap">{chooser("your-challenge", challenge_input, false)}{chooser("class-list", list_input, true)}</div>
            <div role="status">{result}</div>
            {offered(offer)}
        </section>
    }
}

/// Has the chooser name a file that came by another way.
fn show_chosen(input: NodeRef<Input>, file: &File) -> Option<()> {
    let transfer = DataTransfer::new().ok()?;
    transfer.items().add_with_file(file).ok()?;
    input.get_untracked()?.set_files(transfer.files().as_ref());
    Some(())
}

fn graded(grades: Grades, offer: RwSignal<Option<Offer>>) -> AnyView {
    let (header, rows) = grades.table(language());
    let total = phrase!("grades-total", solved = grades.solved(), count = grades.students());
    let table =
        table(header, rows.into_iter().map(|row| row.into_iter().map(IntoAny::into_any).collect()).collect());
    view! {
        <p><b>{say(&total)}</b></p>
        <div class="figures grades" tabindex="0" data-testid="grades">{table}</div>
        {button("download-csv", move || offer.set(Some(Offer::download("grades.csv", grades.to_csv()))))}
    }
    .into_any()
}
