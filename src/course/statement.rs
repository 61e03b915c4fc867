//! A challenge in words.

use crate::phrase;
use crate::protocol::{Phrase, Value};
use crate::scenario::{Aim, Goal, Question, Scenario};
use crate::simulate::{Hold, TimedRequest};
use crate::text::Voice;

/// The goal in words, with its limits and how things are counted.
pub fn statement(goal: &Goal) -> Vec<Phrase> {
    let mut phrases = vec![match &goal.aim {
        Aim::Break(ruin) => phrase!("goal-break", what = ruin.name()),
        Aim::Order(nodes) => phrase!("goal-order", nodes = nodes.clone()),
        Aim::Messages { count, entries } => phrase!("goal-messages", count = *count, entries = *entries),
        Aim::SetSize(size) => phrase!("goal-sets", size = *size),
        Aim::Ask(question) => phrase!("goal-ask", what = question.name()),
        Aim::Cheapest(_) => phrase!("goal-cheapest"),
    }];
    let counts_messages =
        matches!(goal.aim, Aim::Messages { .. } | Aim::Ask(Question::Messages) | Aim::Cheapest(_));
    phrases.extend(counts_messages.then(|| phrase!("goal-counting")));
    if goal.aim.is_played() {
        phrases.push(phrase!("goal-actions", actions = Value::list(goal.actions.iter().copied())));
        phrases.extend(goal.max_steps.map(|most| phrase!("goal-most-steps", most = most)));
    }
    phrases
}

/// The system that the goal is about and, for a question, what it takes to work out the answer.
pub fn givens(scenario: &Scenario, voice: Voice) -> Vec<Phrase> {
    let (aim, timing) = (scenario.goal.as_ref().map(|goal| &goal.aim), &scenario.timing);
    let (name, nodes) = (|id: &&str| voice.language.text(id), scenario.names.count());
    let mut phrases = vec![match aim {
        Some(Aim::Cheapest(_)) => phrase!("given-nodes", nodes = nodes),
        _ => phrase!("given-system", algorithm = name(&scenario.algorithm.id), nodes = nodes),
    }];
    phrases.extend(scenario.mistakes.iter().map(|id| phrase!("given-mistake", mistake = name(id))));
    if !matches!(aim, Some(Aim::Ask(_) | Aim::Cheapest(_))) {
        return phrases;
    }
    let request = |request: &TimedRequest| {
        let who = request.node.map_or_else(|| name(&"given-everyone"), |node| voice.names.of(node));
        voice.say(&phrase!("given-request", who = who, at = request.at))
    };
    phrases.push(phrase!("given-requests", requests = Value::list(timing.requests.iter().map(request))));
    let clocks = scenario.clocks.iter().map(|(&node, &clock)| Value::Counter(node, clock));
    phrases.extend((clocks.len() > 0).then(|| phrase!("given-clocks", clocks = Value::list(clocks))));
    let is_uniform = timing.latency.is_fixed()
        && timing.links.is_empty()
        && timing.requests.iter().all(|request| request.hold.is_none() && request.stamp.is_none());
    phrases.push(match timing.hold {
        Hold::For(hold) if is_uniform => phrase!("given-timing", latency = timing.latency.least, hold = hold),
        _ => phrase!("given-timing-varies"),
    });
    phrases
}
