//! What a program declares, as far as its text shows.

use super::node::PythonNode;
use super::sandbox::Outline;
use super::{Compiled, ID};
use crate::algorithms::{self, Listing};
use crate::phrase;
use crate::protocol::{About, Hue, Kind, Look, Mark, Name, Phrase, Program, Setting, Timer, exactly};
use std::sync::Arc;

const MOST_KINDS: usize = 40;
const MOST_TIMERS: usize = 200;

pub(super) fn listing(code: String, compiled: Result<Compiled, (Option<u32>, Phrase)>) -> Listing {
    let compiled = compiled.and_then(within_limits);
    let nothing = Outline::default();
    let outline = compiled.as_ref().map_or(&nothing, |compiled| &compiled.outline);
    let timer =
        |(name, index): (&String, u8)| Timer::new(index).declare(name.clone(), |it| exactly(it.timeout));
    let is_one_word = |name: &&String| {
        !name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || "-_:.".contains(it))
    };
    let about = About {
        kinds: kinds(outline),
        timers: outline.timers.iter().filter(is_one_word).take(MOST_TIMERS).zip(0..).map(timer).collect(),
        settings: outline.givens.iter().flat_map(|given| settings_behind(given)).copied().collect(),
        lesson: Some("programming"),
        program: Some(Program { code, error: compiled.as_ref().err().cloned() }),
        ..About::new(ID)
    };
    let compiled = compiled.ok().map(Arc::new);
    Listing::new(about, move |_, _| PythonNode::new(compiled.clone()))
}

fn within_limits(compiled: Compiled) -> Result<Compiled, (Option<u32>, Phrase)> {
    let handlers = || compiled.outline.methods.iter().filter(|(name, _)| name.starts_with("on_"));
    if let Some(&(_, line)) = handlers().nth(MOST_KINDS) {
        return Err((Some(line), phrase!("python-too-many-kinds", limit = MOST_KINDS)));
    }
    if let Some(line) = compiled.line_of(&handler_of(Kind::APP_NAME)) {
        return Err((Some(line), phrase!("python-app")));
    }
    Ok(compiled)
}

pub(super) fn handler_of(kind: &str) -> String {
    format!("on_{}", kind.to_lowercase().replace([' ', '-'], "_"))
}

fn settings_behind(given: &str) -> &'static [Setting] {
    match given {
        "voting_set" => &[Setting::VotingSets],
        "parent" => &[Setting::Tree, Setting::Token],
        "has_token" => &[Setting::Token],
        "coordinator" => &[Setting::Coordinator],
        "mode" => &[Setting::LockModes],
        _ => &[],
    }
}

/// One for each handler. A name that a built-in algorithm uses looks as it does there.
fn kinds(outline: &Outline) -> Vec<(Kind, Name)> {
    let mut kinds: Vec<(Kind, Name)> = Vec::new();
    let mut spare_looks = spare_looks();
    for (method, _) in &outline.methods {
        let Some(name) = method.strip_prefix("on_").map(str::to_uppercase) else { continue };
        if !name.starts_with(char::is_alphabetic)
            || handler_of(&name) != *method
            || kinds.iter().any(|(_, known)| *known == name)
        {
            continue;
        }
        let usual = algorithms::all().iter().find_map(|algorithm| algorithm.kind_named(&name));
        let look = usual.map_or_else(|| spare_looks.next().expect("they go round"), |usual| usual.look);
        let kind = Kind::new(kinds.len() as u8 + 1, look);
        let is_broadcast = usual.is_some_and(Kind::is_broadcast)
            || outline.broadcasts.iter().any(|it| handler_of(it) == *method);
        kinds.push(if is_broadcast { kind.broadcast() } else { kind }.named(name));
    }
    kinds
}

fn spare_looks() -> impl Iterator<Item = Look> {
    let hues = [Hue::Teal, Hue::Pink, Hue::Purple, Hue::Red, Hue::Amber, Hue::Green, Hue::Blue];
    let marks = [Mark::Square, Mark::Circle, Mark::Diamond, Mark::Bars, Mark::Filled, Mark::Cross];
    hues.into_iter().cycle().zip(marks.into_iter().cycle()).map(|(hue, mark)| Look(hue, mark))
}
