//! A program in the Code tab, and the ways into Python.

use super::code::{Mark, Shown};
use crate::lab::Lab;
use crate::on_demand;
use crate::widgets::button;
use leptos::prelude::*;
use mutexlab::model::Command;
use mutexlab::protocol::LineStatus;
use mutexlab::python;
use mutexlab::session::Session;
use mutexlab::text::Voice;

pub(super) fn on_screen(code: &str) -> Vec<Shown> {
    let mut shown = Vec::new();
    for (source, line) in code.replace('\t', "    ").lines().enumerate() {
        let words = line.trim_start().to_owned();
        let (depth, is_heading) = ((line.len() - words.len()).div_ceil(4), words.starts_with("def "));
        shown.push(Shown { source, row: 1, words, depth, is_heading, status: LineStatus::Right });
    }
    shown
}

/// A change stands beside the last line that ran and can have made it.
pub(super) fn marks(session: &Session, voice: Voice, lines: &[Shown]) -> Vec<Mark> {
    let (history, mut marks) = (&session.history, vec![Mark::default(); lines.len()]);
    let sentences = history.latest_event().map_or(&[][..], |event| &event.sentences);
    let lit: Vec<usize> = python::lines_run(sentences)
        .into_iter()
        .map(|line| line as usize - 1)
        .filter(|&index| index < lines.len())
        .collect();
    for &index in &lit {
        (marks[index].is_lit, marks[index].is_rule) = (true, true);
    }
    if let Some(line) = history.present().failure().and_then(|failure| failure.line)
        && let Some(mark) = marks.get_mut(line as usize - 1)
    {
        (mark.is_lit, mark.has_failed) = (true, true);
    }
    for (name, before, after) in history.changes().into_iter().filter(|(name, ..)| name != "state") {
        let variable = format!("self.{name}");
        let continues = |rest: &str| rest.starts_with(|it: char| it.is_alphanumeric() || it == '_');
        let starts_with_it = |&&index: &&usize| {
            lines[index].words.strip_prefix(&variable).is_some_and(|rest| !continues(rest))
        };
        let mentions_it =
            |&&index: &&usize| lines[index].words.contains(&variable) && !lines[index].words.ends_with(':');
        if let Some(&index) =
            lit.iter().rfind(starts_with_it).or(lit.iter().rfind(mentions_it)).or(lit.last())
        {
            marks[index].changes.push(format!("{name}: {}", voice.change(&before, &after)));
        }
    }
    marks
}

/// Replaces the algorithm by this program, and opens the editor on it.
pub fn begin(lab: Lab, code: String) {
    on_demand::anticipate_editor();
    on_demand::python::before(move || {
        lab.run(Command::StartEditing);
        lab.try_edit(|scenario| scenario.set_code(&code));
    });
}

/// For a program, and for an algorithm that has a twin in Python.
pub fn edit_button(lab: Lab) -> Option<AnyView> {
    let twin = lab.per_scenario(|session, _| match session.scenario() {
        scenario if scenario.code().is_some() => Some(None),
        scenario if scenario.goal.is_some() => None,
        scenario => python::twin_of(&scenario.algorithm).map(Some),
    })?;
    Some(button("edit-in-python", move || {
        twin.map_or_else(|| lab.run(Command::StartEditing), |twin| begin(lab, twin.to_owned()))
    }))
}
