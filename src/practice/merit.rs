//! Whether a drawn question is worth asking: no glance or stock guess answers it.

use super::Topic;
use crate::audit::{Entry, Property, Verdict};
use crate::exam::{Form, Response, Row, Sheet, Subject};
use crate::protocol::{Setting, Value};
use crate::scenario::{QuestionKind, Scenario};
use crate::simulate::{History, Hold, Simulator};
use crate::time::Time;
use crate::topology::NodeId;

/// `wants_yes` is the answer that a question of yes or no is to have.
pub fn is_worth_asking(topic: Topic, scenario: &Scenario, sheet: &Sheet, wants_yes: bool) -> bool {
    let answers: Vec<&Response> = sheet.blanks().map(|blank| &blank.right).collect();
    let different = (0..answers.len()).filter(|&index| !answers[..index].contains(&answers[index])).count();
    let listed = || answers.iter().map(|answer| answer.as_nodes().len());
    let is_as_wanted = || {
        let verdict = sheet.blanks().find(|blank| matches!(blank.form, Form::Choice(_)));
        verdict.is_some_and(|blank| (blank.right == Response::Choice(0)) == wants_yes)
    };
    let level = topic.level as usize;
    let has_merit = match topic.kind {
        QuestionKind::VotingSets => return is_as_wanted() && listed().sum::<usize>() <= 4,
        QuestionKind::Deadlock => return is_as_wanted() && different >= 4,
        QuestionKind::Order => {
            let order = answers[0].as_nodes();
            let requests = &scenario.timing.requests;
            // Requests of one instant have no order in real time to be misled by.
            requests.is_sorted_by(|a, b| a.at < b.at)
                && !order.is_sorted()
                && !requests.iter().filter_map(|request| request.node).eq(order.iter().copied())
        }
        QuestionKind::Timestamps => {
            let has_heard = |(row, _): (&Row, usize)| match row.subject {
                Subject::Request(node, _) => {
                    let first = scenario.clocks.get(&node).unwrap_or(&0) + 1;
                    row.blanks[0].right != Response::number(first.into())
                }
                _ => false,
            };
            different > 1 && sheet.places().any(has_heard)
        }
        QuestionKind::Clocks => different > 1 && !answers.contains(&&Response::number(0.0)),
        QuestionKind::Queues => listed().max() >= Some(2) && (answers.len() == 1 || different > 1),
        QuestionKind::Deferred => listed().sum::<usize>() >= 2,
        QuestionKind::Holders => {
            let tree = scenario.built_tree();
            let has_turned = |&node: &NodeId| answers[node.index()].as_nodes() != [tree.parent(node)];
            NodeId::all(scenario.names.count()).filter(has_turned).count() >= level.min(2)
        }
        QuestionKind::RequestNumbers => {
            let (token, nodes) = sheet.rows.split_last().expect("the token has the last row");
            token.blanks.iter().any(|blank| blank.right != Response::number(0.0))
                && nodes.iter().any(|row| row.blanks != token.blanks)
        }
        QuestionKind::Decisions => {
            let decisions: Vec<Value> = sheet.blanks().map(|blank| blank.in_words(&blank.right)).collect();
            let is_usual = |one: &Value| {
                4 * decisions.iter().filter(|&other| other == one).count() > 3 * decisions.len()
            };
            // Where a token decides, a longer table would only repeat one decision.
            let least = if topic.algorithm.reads(Setting::Token) { 3 } else { level + 2 };
            (least..=2 * level + 4).contains(&decisions.len()) && !decisions.iter().any(is_usual)
        }
        _ => *answers[0] != Response::number(0.0),
    };
    has_merit && has_a_fitting_run(topic.kind, scenario)
}

/// Every request is made when it says and is served, and every slow link is used.
fn has_a_fitting_run(kind: QuestionKind, scenario: &Scenario) -> bool {
    let mut unused: Vec<_> = scenario.timing.links.iter().map(|link| (link.from, link.to)).collect();
    let mut note_links = |simulator: &Simulator| {
        for header in simulator.facts().iter().filter_map(|fact| fact.header()) {
            unused.retain(|&link| link != (header.from, header.to));
        }
    };
    let Ok(outcome) = scenario.run(History::MAX_EVENTS, 0, &mut note_links) else { return false };
    let entries = outcome.entries.by_entry();
    let times = outcome.entries.by_request().iter().map(|entry| entry.requested.time);
    if outcome.verdict(Property::Liveness) != Verdict::Holds
        || !times.eq(scenario.timing.requests.iter().map(|request| request.at))
        || !unused.is_empty()
    {
        return false;
    }
    let exit = |entry: &Entry| entry.exited.map_or(Time::ZERO, |moment| moment.time);
    let waits = |pair: &[Entry]| pair[1].requested.time < exit(&pair[0]);
    match kind {
        QuestionKind::EntryTimes => entries.windows(2).any(waits),
        QuestionKind::ClientDelay => entries.windows(2).all(|pair| pair[1].requested.time > exit(&pair[0])),
        QuestionKind::SyncDelay => {
            let hand_overs = entries.len() - usize::from(scenario.inside.is_none());
            // The waiter's request has been made a good while before each exit.
            let margin = scenario.timing.latency.most;
            let misses_first_exit = matches!(scenario.timing.hold, Hold::For(hold) if entries[0].requested.time + margin >= hold.least);
            !(scenario.inside.is_some() && misses_first_exit)
                && entries.windows(2).all(|pair| pair[1].requested.time + margin < exit(&pair[0]))
                && outcome.simulator.auditor().measures.sync.count == hand_overs as u64
        }
        _ => true,
    }
}
