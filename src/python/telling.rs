//! A program's step in words, and the lines that it ran.

use super::node::Message;
use super::sandbox::{Data, Outline, Packed};
use crate::protocol::{Context, Phrase, Value};
use crate::topology::NodeId;
use crate::{phrase, rule};

pub const PRINTS: &str = "python-prints";
const LINES: &str = "lines";

/// The lines of the program that ran in an event with these sentences. They are counted from 1.
pub fn lines_run(sentences: &[Phrase]) -> Vec<u32> {
    let mut lines = Vec::new();
    for sentence in sentences {
        if let Some(Value::List(numbers)) = sentence.value(LINES) {
            lines.extend(
                numbers
                    .iter()
                    .filter_map(|it| if let Value::Number(line) = it { Some(*line as u32) } else { None }),
            );
        }
    }
    lines.sort_unstable();
    lines.dedup();
    lines
}

/// Those of the sentences that give what a program printed.
pub fn prints(sentences: &[Phrase]) -> impl Iterator<Item = &Phrase> {
    sentences.iter().filter(|sentence| sentence.key == PRINTS)
}

pub(super) fn with_lines(mut sentence: Phrase, lines: Vec<u32>) -> Phrase {
    sentence.values.push((LINES, Value::list(lines)));
    sentence
}

/// A header comes before the headers within it, so the list is read backward.
pub(super) fn with_implied(marked: &[u32], outline: &Outline) -> Vec<u32> {
    let mut lines = marked.to_vec();
    for &(line, follows) in outline.implied.iter().rev() {
        if lines.contains(&follows) {
            lines.push(line);
        }
    }
    lines
}

pub(super) fn message(kind: &str, fields: &[(String, Data)]) -> String {
    let fields: Vec<String> =
        fields.iter().map(|(name, value)| format!("{name}={}", excerpt(value))).collect();
    if fields.is_empty() { kind.to_owned() } else { format!("{kind}({})", shortened(&fields.join(", "), 80)) }
}

pub(super) fn changes(outline: &Outline, before: &Packed, after: &Packed, cx: &mut Context<Message>) {
    let before: Vec<Data> = before.unpack();
    let mut changes = Vec::new();
    for (index, (name, value)) in outline.variables.iter().zip(after.unpack::<Data>()).enumerate() {
        if *before.get(index).unwrap_or(&Data::Unset) != value {
            changes.push(format!("{name} = {}", excerpt(&value)));
        }
    }
    if !changes.is_empty() {
        rule!(cx, "python-changes", changes = Value::list(changes));
    }
}

pub(super) fn sendings(sendings: Vec<(String, Vec<NodeId>)>, cx: &mut Context<Message>) {
    const MOST_TOLD: usize = 8;
    let untold: usize = sendings.iter().skip(MOST_TOLD).map(|(_, receivers)| receivers.len()).sum();
    for (message, receivers) in sendings.into_iter().take(MOST_TOLD) {
        let receivers = if let [only] = receivers[..] { Value::Node(only) } else { receivers.into() };
        rule!(cx, "python-sends", message = message, j = receivers);
    }
    if untold > 0 {
        cx.report(phrase!("python-sends-more", count = untold));
    }
}

pub(super) fn excerpt(value: &Data) -> String {
    shortened(&value.to_string(), 48)
}

pub(super) fn shortened(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
