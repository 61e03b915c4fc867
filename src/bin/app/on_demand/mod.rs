//! The views that the first screen does not show. Their code is fetched when it is first needed.
//!
//! The build moves whatever only a `#[wasm_split]` function can reach into a file of its own. So the rest of
//! the page must open these views through this module, or they become part of the first download.

mod part;
pub mod python;
mod reading;

pub use reading::{read_class_list, read_gradebook, read_text, read_upload};

use crate::assignment;
use crate::browser::parts;
use crate::compare::Compare;
use crate::course::{Course, Surroundings, present_run};
use crate::dialogs::{Caption, Display, Files, Gallery, Mistakes, Share};
use crate::editor::Editor;
use crate::exam::Practice;
use crate::help::Help;
use crate::lab::Lab;
use crate::lab::memory::Memory;
use crate::panels::{Challenge, Check, Checker, Log, Network, State};
use leptos::html::Div;
use leptos::prelude::*;
use mutexlab::scenario::Link;
use part::{Fetched, Part};
use wasm_split_helpers::wasm_split;

/// A tool that opens over the playground or in place of a panel, until it is closed.
#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Caption,
    Display,
    Editor,
    Files,
    Gallery,
    Mistakes,
    Share,
}

#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "only one is made for each press")]
pub enum Tool {
    Overlay(Overlay, Callback<()>),
    Challenge,
    Check { checker: Checker, locked: bool },
    Log(NodeRef<Div>),
    Network { locked: bool },
    State(NodeRef<Div>),
}

/// A view that shows a story.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "only one is made for each view")]
enum Telling {
    Course(Link, Surroundings),
    Run(Lab, Callback<()>),
}

#[wasm_split(tools, fallible)]
fn fetch_tools() -> Fetched<(Lab, Tool)> {
    Ok(|(lab, tool)| match tool {
        Tool::Overlay(Overlay::Caption, close) => view! { <Caption lab close /> }.into_any(),
        Tool::Overlay(Overlay::Display, close) => view! { <Display close /> }.into_any(),
        Tool::Overlay(Overlay::Editor, _) => view! { <Editor lab /> }.into_any(),
        Tool::Overlay(Overlay::Files, close) => view! { <Files lab close /> }.into_any(),
        Tool::Overlay(Overlay::Gallery, close) => view! { <Gallery lab close /> }.into_any(),
        Tool::Overlay(Overlay::Mistakes, close) => view! { <Mistakes lab close /> }.into_any(),
        Tool::Overlay(Overlay::Share, close) => view! { <Share lab close /> }.into_any(),
        Tool::Challenge => view! { <Challenge lab /> }.into_any(),
        Tool::Check { checker, locked } => view! { <Check checker locked /> }.into_any(),
        Tool::Log(scroller) => view! { <Log lab scroller /> }.into_any(),
        Tool::Network { locked } => view! { <Network lab locked /> }.into_any(),
        Tool::State(scroller) => view! { <State lab scroller /> }.into_any(),
    })
}

#[wasm_split(compare, fallible)]
fn fetch_compare() -> Fetched<(Lab, Memory)> {
    Ok(|(lab, memory)| view! { <Compare lab memory /> }.into_any())
}

#[wasm_split(course, fallible)]
fn fetch_course() -> Fetched<Telling> {
    Ok(|telling| match telling {
        Telling::Course(link, around) => view! { <Course link around /> }.into_any(),
        Telling::Run(lab, close) => present_run(lab, close),
    })
}

#[wasm_split(exams, fallible)]
fn fetch_exams() -> Fetched<(Lab, Memory)> {
    Ok(|(lab, memory)| {
        let link = Link::parse(&memory.elsewhere.get_untracked().unwrap_or_default());
        match link.option("view") {
            Some("practice") => view! { <Practice link lab memory /> }.into_any(),
            _ => assignment::view(link, lab, memory),
        }
    })
}

#[wasm_split(help, fallible)]
fn fetch_help() -> Fetched<()> {
    Ok(|()| view! { <Help /> }.into_any())
}

static HELP: Part<()> = Part::new(|| Box::pin(async { fetch_help().await.ok() }));
static TOOLS: Part<(Lab, Tool)> = Part::new(|| Box::pin(async { fetch_tools().await.ok() }));
static COMPARE: Part<(Lab, Memory)> = Part::new(|| Box::pin(async { fetch_compare().await.ok() }));
static EXAMS: Part<(Lab, Memory)> = Part::new(|| Box::pin(async { fetch_exams().await.ok() }));
static COURSE: Part<Telling> = Part::new(|| Box::pin(async { fetch_course().await.ok() }));

static EDITOR: Part<ViewFn> = Part::new(|| {
    Box::pin(async { parts::run_script("editor", "codeEditor").await.ok().and(Some(part::as_it_is as _)) })
});

pub fn with_editor(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    EDITOR.show(view.into(), None)
}

/// So that it is fetched beside the interpreter, and not after it.
pub fn anticipate_editor() {
    EDITOR.anticipate();
}

pub fn tool(lab: Lab, tool: Tool) -> AnyView {
    TOOLS.show((lab, tool), None)
}

pub fn overlay(lab: Lab, overlay: Overlay, close: impl Fn() + Send + Sync + 'static) -> AnyView {
    let close = Callback::new(move |()| close());
    TOOLS.show((lab, Tool::Overlay(overlay, close)), Some(close))
}

pub fn compare(lab: Lab, memory: Memory) -> AnyView {
    COMPARE.show((lab, memory), None)
}

pub fn exams(lab: Lab, memory: Memory) -> AnyView {
    EXAMS.show((lab, memory), None)
}

pub fn course(link: Link, around: Surroundings) -> AnyView {
    COURSE.show(Telling::Course(link, around), None)
}

pub fn presentation(lab: Lab, close: impl Fn() + Send + Sync + 'static) -> AnyView {
    let close = Callback::new(move |()| close());
    COURSE.show(Telling::Run(lab, close), Some(close))
}

pub fn help() -> AnyView {
    HELP.show((), None)
}

/// Fetches the tools at the first sign of a reader, so that they open at once, even if the network then fails.
pub fn anticipate_tools() {
    window_event_listener(leptos::ev::pointerover, |_| TOOLS.anticipate());
    window_event_listener(leptos::ev::keydown, |_| TOOLS.anticipate());
}
