//! A question within a story, and marking an answer to it.

use super::blanks::{Run, entrants, fill};
use super::blocks::Block;
use super::fields::{Field, fields};
use crate::exam::{read_number, read_order};
use crate::phrase;
use crate::protocol::Phrase;
use crate::scenario::Problem;
use crate::text::{figure, markdown};
use crate::topology::{Names, NodeId};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The answer is stored under this.
    pub id: String,
    /// This and every other text is Markdown.
    pub prompt: String,
    pub expected: Expected,
    /// The right answer, in words.
    pub answer: String,
    pub reason: String,
    /// The event that shows the answer.
    event: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    OneOf(Vec<Choice>),
    Number(f64),
    /// Each with its event, if the question is about the order of entry.
    Nodes(Vec<(NodeId, Option<usize>)>, Names),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub text: String,
    pub is_right: bool,
    reason: String,
    event: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marked {
    pub is_right: bool,
    /// Why this choice is wrong, if it is, and then why the right answer is right.
    pub reasons: Vec<String>,
    /// The event that shows a wrong answer to be wrong.
    pub event: Option<usize>,
}

pub const FIELDS: [&str; 7] = ["ask", "right", "wrong", "answer", "why", "event", "id"];

impl Question {
    pub(super) fn read(block: &Block, id: String, mut run: Option<&mut Run>) -> Result<Self, Problem> {
        let last_event = run.as_ref().filter(|run| run.after > run.before).map(|run| run.after);
        let (mut id, mut prompt, mut reason, mut event) = (id, String::new(), String::new(), last_event);
        let (mut choices, mut typed) = (Vec::<Choice>::new(), None);
        for field in fields(block, &FIELDS)? {
            let words = fill(&field.words, field.line, run.as_deref_mut());
            match field.name {
                "ask" => prompt = words?,
                "id" => id = words?,
                "answer" => typed = Some(typed_answer(&field, run.as_deref_mut())?),
                "why" => *choices.last_mut().map_or(&mut reason, |choice| &mut choice.reason) = words?,
                "event" => {
                    *choices.last_mut().map_or(&mut event, |choice| &mut choice.event) =
                        Some(event_of_beat(&field, run.as_deref())?)
                }
                name => choices.push(Choice {
                    text: words?,
                    is_right: name == "right",
                    reason: String::new(),
                    event: None,
                }),
            }
        }
        let right: Vec<Choice> = choices.iter().filter(|choice| choice.is_right).cloned().collect();
        let (expected, answer) = match (typed, &right[..]) {
            _ if prompt.is_empty() => return Err(block.problem(phrase!("story-needs-field", name = "ask"))),
            (Some(typed), _) if choices.is_empty() => typed,
            (None, [right]) if choices.len() > 1 => {
                (reason, event) = (
                    if right.reason.is_empty() { reason } else { right.reason.clone() },
                    right.event.or(event),
                );
                (Expected::OneOf(choices), right.text.clone())
            }
            _ => return Err(block.problem(phrase!("story-question-form"))),
        };
        Ok(Self { id, prompt, expected, answer, reason, event })
    }

    /// A choice is given by its number, from 1. An answer that cannot be read is not marked.
    pub fn mark(&self, given: &str) -> Result<Marked, Phrase> {
        let (mut reasons, mut event) = (Vec::new(), self.event);
        let is_right = match &self.expected {
            Expected::OneOf(choices) => {
                let chosen =
                    given.parse::<usize>().ok().and_then(|number| choices.get(number.checked_sub(1)?));
                let chosen = chosen.ok_or_else(|| phrase!("answer-not-number"))?;
                reasons.extend((!chosen.is_right).then(|| chosen.reason.clone()));
                event = chosen.event.or(event);
                chosen.is_right
            }
            Expected::Number(truth) => {
                let number =
                    read_number(given, truth.fract() == 0.0).ok_or_else(|| phrase!("answer-not-number"))?;
                figure(Some(number)) == figure(Some(*truth))
            }
            Expected::Nodes(truth, names) => {
                let nodes = read_order(given, names).ok_or_else(|| phrase!("answer-not-names"))?;
                let agreeing =
                    truth.iter().zip(&nodes).take_while(|((node, _), given)| node == *given).count();
                event = truth.get(agreeing).and_then(|&(_, entry)| entry).or(event);
                agreeing == truth.len() && agreeing == nodes.len()
            }
        };
        reasons.push(self.reason.clone());
        reasons.retain(|reason| !reason.is_empty());
        Ok(Marked { is_right, reasons, event: event.filter(|_| !is_right) })
    }
}

/// The field names a blank, whose value is the answer.
fn typed_answer(field: &Field, run: Option<&mut Run>) -> Result<(Expected, String), Problem> {
    let run = run.ok_or_else(|| field.problem(phrase!("story-needs-scenario")))?;
    let blank = field.words.trim_matches(['{', '}', ' ']);
    let answer = run.value(blank).map_err(|what| field.problem(what))?;
    let names = run.voice.names;
    let expected = if blank.eq_ignore_ascii_case("order") {
        Expected::Nodes(
            entrants(run.history).into_iter().map(|(node, event)| (node, Some(event))).collect(),
            names.clone(),
        )
    } else if let Ok(number) = answer.replace(',', "").parse() {
        Expected::Number(number)
    } else {
        let nodes = answer.split(run.voice.language.comma()).map(|name| Some((names.find(name)?, None)));
        let nodes = nodes
            .collect::<Option<_>>()
            .ok_or_else(|| field.problem(phrase!("story-answer-form", value = answer.as_str())))?;
        Expected::Nodes(nodes, names.clone())
    };
    Ok((expected, markdown::escape(&answer)))
}

/// The field counts from the beat's first event.
fn event_of_beat(field: &Field, run: Option<&Run>) -> Result<usize, Problem> {
    let run = run.ok_or_else(|| field.problem(phrase!("story-needs-scenario")))?;
    let events = run.history.record().events[run.before..run.after].iter().zip(run.before + 1..);
    let numbers: Vec<usize> =
        events.filter(|(event, _)| !event.is_routine).map(|(_, number)| number).collect();
    let number = field.words.parse::<usize>().ok().and_then(|position| numbers.get(position.checked_sub(1)?));
    number.copied().ok_or_else(|| field.problem(phrase!("story-no-such-event", count = numbers.len())))
}
