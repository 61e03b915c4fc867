//! The Learn and Teach views, and everything else that shows a story.

mod activity;
pub mod drafts;
mod figure;
mod grading;
mod lesson;
mod path;
mod present;
mod print;
pub mod progress;
mod reader;
mod reading;
mod teach;
mod writer;

pub use present::present_run;

use crate::browser::address;
use crate::on_demand::python;
use crate::panels::Panels;
use leptos::prelude::*;
use mutexlab::scenario::{Link, mentions_python};

/// How a lesson reaches the rest of the site. An embedded one has no site round it.
#[derive(Clone, Copy)]
pub struct Surroundings {
    /// Told the fragment that now stands for what is on show, and whether it is a new place.
    pub moved: Callback<(String, bool)>,
    /// Opens a scenario's text in the playground. Without it, that is a link to a new tab.
    pub open: Option<Callback<String>>,
    /// As the embed's link chooses them.
    pub panels: Panels,
}

impl Surroundings {
    fn is_embedded(self) -> bool {
        self.open.is_none()
    }

    fn go(self, link: Link) {
        self.moved.run((link.to_url(""), true));
    }
}

#[component]
pub fn Course(link: Link, around: Surroundings) -> impl IntoView {
    let draft = link.option("draft").and_then(|id| drafts::LESSONS.load(id)).unwrap_or_default();
    let needs_python = python::is_lacking(|| link.needs_python() || mentions_python(&draft));
    python::before_view(
        || needs_python,
        move || match link.option("view") {
            Some("teach") => view! { <teach::Teach around /> }.into_any(),
            Some("write") => view! { <writer::Writer link=link.clone() around /> }.into_any(),
            Some(_) if link.option("story").is_some() => lesson::teachers_own(&link, around),
            Some(_) => lesson::built_in(&link, around),
            None => lesson::captioned_run(&link, around),
        },
    )
}

/// Opens this Markdown in the editor of lessons.
pub fn link_to_edit(source: &str) -> Link {
    Link::default().with("view", "write").with_text("story", source)
}

/// A button on the site, and a link to a new tab in an embed.
fn opener(around: Surroundings, label: String, scenario: String) -> AnyView {
    match around.open {
        Some(open) => view! { <button type="button" class="link" on:click=move |_| open.run(scenario.clone())>{label}</button> }.into_any(),
        None => {
            let href = Link::to_scenario(&scenario).to_url(&address::page());
            view! { <a target="_blank" rel="noopener" href=href>{label}</a> }.into_any()
        }
    }
}
