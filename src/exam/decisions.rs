//! "You are P2": the events at one node, and what it does at each message.

use super::run::Run;
use super::{Blank, Form, Response, Row, Sheet, Subject};
use crate::phrase;
use crate::protocol::{Kind, Phrase, Setup, Value};
use crate::scenario::Question;
use crate::topology::NodeId;
use crate::world::{Fact, Header};

/// What can be seen of a node's answer to one message.
#[derive(Clone, Default, PartialEq)]
struct Reaction {
    sent: Vec<(Kind, NodeId)>,
    enters: bool,
}

impl Reaction {
    fn of(facts: &[Fact]) -> Self {
        let mut reaction = Self::default();
        for fact in facts {
            match *fact {
                Fact::Sent(header) => reaction.sent.push((header.kind, header.to)),
                Fact::Entered(_) => reaction.enters = true,
                _ => {}
            }
        }
        reaction
    }

    /// The same, but with every message sent to `node`.
    fn toward(&self, node: NodeId) -> Self {
        Self { sent: self.sent.iter().map(|&(kind, _)| (kind, node)).collect(), enters: self.enters }
    }

    fn in_words(&self, setup: &Setup) -> Phrase {
        let send = |&(kind, to): &(Kind, NodeId)| {
            phrase!("choice-message", kind = setup.algorithm.name_of(kind), to = to)
        };
        match (self.sent.is_empty(), self.enters) {
            (true, false) => phrase!("choice-nothing"),
            (true, true) => phrase!("choice-enter"),
            (false, enters) => {
                phrase!("choice-send", messages = Value::list(self.sent.iter().map(send)), enters = enters)
            }
        }
    }
}

pub fn decider(question: Question, setup: &Setup) -> NodeId {
    question.node.unwrap_or(setup.coordinator)
}

pub(super) fn sheet(question: Question, mut run: Run) -> Option<Sheet> {
    let setup = run.simulator.plan().setup.clone();
    let me = decider(question, &setup);
    // Each different reaction of any node, and whether it always went back to the sender.
    let mut repertoire =
        vec![(Reaction::default(), true), (Reaction { enters: true, sent: Vec::new() }, true)];
    let (mut rows, mut receipts) = (Vec::new(), Vec::new());
    while run.goes_on() {
        let before =
            run.simulator.next_due_at().filter(|&(node, _)| node == me).map(|_| run.world().duplicate());
        run.advance()?;
        let (facts, subject) = (run.simulator.facts(), Subject::Event(run.simulator.now().event));
        let label = match facts[0] {
            Fact::Received(header) => {
                let reaction = Reaction::of(facts);
                add_to_repertoire(&mut repertoire, &reaction, header.from);
                let Some(before) = before else { continue };
                receipts.push((rows.len(), header.from, reaction));
                let cargo = before.cargo(header.id).into_iter();
                let cargo = cargo.map(|(name, value)| phrase!("row-cargo", name = &*name, value = value));
                phrase!(
                    "row-receive",
                    message = message(header, &setup),
                    from = header.from,
                    count = cargo.len(),
                    cargo = Value::list(cargo)
                )
            }
            Fact::Requested(node) if node == me => match run.timestamps.last() {
                Some(stamp) => phrase!("row-you-request-stamped", stamp = stamp.clone()),
                None => phrase!("row-you-request"),
            },
            Fact::Exited(node) if node == me => phrase!("row-you-exit"),
            Fact::TimerFired(node, _) if node == me => phrase!("row-your-timer"),
            _ => continue,
        };
        rows.push(Row { subject, label: label.into(), blanks: Vec::new() });
    }
    rows.truncate(receipts.last()?.0 + 1);
    for (row, sender, reaction) in receipts {
        let options = options(&repertoire, &reaction, sender, setup.others(me).collect());
        let right = Response::Choice(options.iter().position(|option| *option == reaction)?);
        let form = Form::Choice(options.iter().map(|option| option.in_words(&setup)).collect());
        rows[row].blanks.push(Blank { form, right });
    }
    Some(Sheet { columns: vec![phrase!("column-event").into(), phrase!("column-decision").into()], rows })
}

/// Its kind, and the number that it carries.
pub(super) fn message(header: Header, setup: &Setup) -> String {
    let kind = setup.algorithm.name_of(header.kind);
    header.stamp.map_or(kind.to_owned(), |stamp| format!("{kind}({stamp})"))
}

fn add_to_repertoire(repertoire: &mut Vec<(Reaction, bool)>, reaction: &Reaction, sender: NodeId) {
    let (pattern, goes_back) = (reaction.toward(NodeId::FIRST), *reaction == reaction.toward(sender));
    match repertoire.iter_mut().find(|(known, _)| *known == pattern) {
        Some((_, always_goes_back)) => *always_goes_back &= goes_back,
        None => repertoire.push((pattern, goes_back)),
    }
}

/// In an order that does not show which one is right.
fn options(
    repertoire: &[(Reaction, bool)],
    right: &Reaction,
    sender: NodeId,
    others: Vec<NodeId>,
) -> Vec<Reaction> {
    let mut options = vec![right.clone()];
    for (pattern, always_goes_back) in repertoire {
        let receivers = if *always_goes_back { &[sender][..] } else { &others };
        options.extend(receivers.iter().map(|&node| pattern.toward(node)));
    }
    options.sort_by_cached_key(|option| {
        (option.sent.iter().map(|&(kind, to)| (kind.index(), to)).collect::<Vec<_>>(), option.enters)
    });
    options.dedup();
    options
}
