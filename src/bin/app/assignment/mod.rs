//! An assignment on the page: as a teacher builds and grades it, and as a student does it.

mod builder;
mod chosen;
mod give_out;
mod gradebook;
mod grading;
mod hand_in;
mod items;
mod review;
mod student;
mod work;

use crate::browser::worker::{Phase, Runner};
use crate::course::drafts;
use crate::lab::Lab;
use crate::lab::memory::Memory;
use crate::on_demand::python;
use crate::prefs::{language, say, text};
use crate::widgets::{button, problem};
use leptos::prelude::*;
use mutexlab::assignment::{Assignment, HandIn};
use mutexlab::jobs::Answer;
use mutexlab::phrase;
use mutexlab::scenario::{Link, Problem, mentions_python};

/// Opens an assignment's file or link in the builder.
pub fn link_to_build(file: &str) -> Link {
    let linked = Link::parse(file).text_of("assignment").ok().flatten();
    Link::default().with("view", "builder").with_text("assignment", linked.as_deref().unwrap_or(file))
}

/// A file that holds a link opens as that link does.
pub fn link_to_open(file: &str) -> Link {
    Some(Link::parse(file))
        .filter(|link| link.option("assignment").is_some())
        .unwrap_or_else(|| link_to_build(file))
}

pub fn view(link: Link, site: Lab, memory: Memory) -> AnyView {
    let draft = link.option("draft").and_then(|id| drafts::ASSIGNMENTS.load(id));
    let needs_python =
        python::is_lacking(|| link.needs_python() || draft.as_deref().is_some_and(mentions_python));
    python::before_view(
        || needs_python,
        move || {
            let content = untrack(|| open(&link, site, memory))
                .unwrap_or_else(|why| (move || problem(why.in_words(language()))).into_any());
            view! { <div class="page page-body exam">{content}</div> }.into_any()
        },
    )
}

fn open(link: &Link, site: Lab, memory: Memory) -> Result<AnyView, Problem> {
    if link.option("view") == Some("builder") {
        return builder::open(link, site, memory);
    }
    let cut = || phrase!("link-cut");
    let assignment = Assignment::read(&link.text_of("assignment")?.ok_or_else(cut)?)?;
    Ok(match link.option("view") {
        Some("answers") => {
            review::handed_in(assignment, HandIn::read(&link.text()?.ok_or_else(cut)?)?, site, memory)
        }
        _ => student::view(assignment, site),
    })
}

/// How far the worker has come, or that it has failed.
fn progress(runner: Runner) -> AnyView {
    let reported = Memo::new(move |_| match runner.update.read().as_ref().map(|update| &update.answer) {
        Some(&Answer::Examining { done, programs }) => {
            (say(&phrase!("grading-programs", done = done, count = programs)), done, programs)
        }
        Some(&Answer::Progress { done, count }) => (text("working"), done, count),
        _ => (text("working"), 0, 1),
    });
    let shown = move || {
        match runner.phase.get() {
        Phase::Failed => problem(text("worker-failed")),
        Phase::Working => view! {
            <div class="row wrap">
                <progress aria-label=text("working") max=move || reported.get().2 value=move || reported.get().1></progress>
                {move || reported.get().0}
                {button("stop-working", move || runner.cancel())}
            </div>
        }
        .into_any(),
        _ => ().into_any(),
    }
    };
    shown.into_any()
}
