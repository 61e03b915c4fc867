//! The sheet of each kind of question, with its right answers.

use super::decisions;
use super::run::{Run, variable};
use super::{Blank, Form, Response, Row, Sheet, Subject};
use crate::algorithms::Listing;
use crate::audit::waiting_cycle;
use crate::phrase;
use crate::protocol::{Mode, Setting, Value};
use crate::scenario::{Question, QuestionKind, Scenario};
use crate::topology::{NodeId, VotingSets};
use crate::world::World;

/// No larger table can be filled in by hand.
const MAX_BLANKS: usize = 120;

/// Whether the algorithm has what this kind of question is about.
pub fn can_ask(kind: QuestionKind, algorithm: &Listing) -> bool {
    let has_variable = |name: &str| {
        let world = algorithm.build(Scenario::new(algorithm).plan().setup);
        NodeId::all(world.setup().nodes).any(|node| variable(&*world, node, name).is_some())
    };
    match kind {
        _ if !kind.is_table() || kind == QuestionKind::EntryTimes => true,
        _ if algorithm.conventions.is_none() => false,
        QuestionKind::Timestamps | QuestionKind::Clocks => algorithm.reads(Setting::Clocks),
        QuestionKind::Queues => has_variable("queue"),
        QuestionKind::Deferred => has_variable("deferred"),
        QuestionKind::Holders => algorithm.reads(Setting::Tree),
        QuestionKind::RequestNumbers => has_variable("RN"),
        QuestionKind::VotingSets => algorithm.reads(Setting::VotingSets),
        // With timestamps, a cycle of waiting nodes is broken again.
        QuestionKind::Deadlock => algorithm.reads(Setting::VotingSets) && !algorithm.reads(Setting::Clocks),
        _ => true,
    }
}

/// Whether an answer depends on the order in which a node handles the events of one instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieOrder {
    Matters,
    DoesNotMatter,
    Unknown,
}

/// It gives up after `effort` events.
pub fn tie_order(question: Question, scenario: &Scenario, sheet: &Sheet, effort: usize) -> TieOrder {
    if !question.kind.rests_on_timing() {
        return TieOrder::DoesNotMatter;
    }
    let is_same = |run: &Run| Sheet::of_run(question, run).as_ref() == Some(sheet);
    match Run::start(question, scenario).in_every_tie_order(effort, is_same) {
        Some(true) => TieOrder::DoesNotMatter,
        Some(false) => TieOrder::Matters,
        None => TieOrder::Unknown,
    }
}

/// However ties fall, the answer is `sheet`'s, and no request has to wait for its own node's earlier one.
pub fn has_one_answer(question: Question, scenario: &Scenario, sheet: &Sheet, effort: usize) -> bool {
    let is_as_stated = |run: &Run| {
        let made = run.entries.by_request().iter().map(|entry| entry.requested.time);
        made.eq(scenario.timing.requests.iter().map(|request| request.at))
            && Sheet::of_run(question, run).as_ref() == Some(sheet)
    };
    !question.kind.rests_on_timing()
        || Run::start(question, scenario).in_every_tie_order(effort, is_as_stated) == Some(true)
}

impl Sheet {
    /// It rests on the timed requests, and on nobody's steps. `None` if the run never ends, or has no such answer.
    pub fn of(question: Question, scenario: &Scenario) -> Option<Self> {
        if question.kind.is_table() && scenario.names.count() as usize > MAX_BLANKS {
            return None;
        }
        let run = Run::start(question, scenario);
        let sheet = match question.kind {
            QuestionKind::Decisions => decisions::sheet(question, run)?,
            QuestionKind::VotingSets => voting_sets(run.world().setup().voting_sets.as_ref()?),
            _ => Self::of_run(question, &run.finished()?)?,
        };
        (1..=MAX_BLANKS).contains(&sheet.blanks().count()).then_some(sheet)
    }

    fn of_run(question: Question, run: &Run) -> Option<Self> {
        let auditor = run.simulator.auditor();
        let number = |form: Form, number: f64| Self::of_one_blank(form, Response::number(number));
        Some(match question.kind {
            QuestionKind::Messages => number(Form::Whole, auditor.measures.messages() as f64),
            QuestionKind::Balance => number(Form::Whole, auditor.account.balance as f64),
            QuestionKind::ClientDelay => number(Form::Decimal, auditor.measures.client.mean()?),
            QuestionKind::SyncDelay => number(Form::Decimal, auditor.measures.sync.mean()?),
            QuestionKind::Order if auditor.measures.entries == 0 => return None,
            QuestionKind::Order => {
                let entries = run.entries.by_entry().into_iter().filter(|entry| entry.entered.is_some());
                Self::of_one_blank(Form::Order, Response::nodes(entries.map(|entry| entry.node).collect()))
            }
            QuestionKind::EntryTimes | QuestionKind::Timestamps => requests(question.kind, run)?,
            QuestionKind::Deadlock => deadlock(run.world())?,
            kind => variables(kind, run.world())?,
        })
    }
}

fn heading(kind: QuestionKind) -> Value {
    phrase!("sheet-heading", kind = kind.name()).into()
}

/// A row for each request, in the order of the nodes, which gives nothing away.
fn requests(kind: QuestionKind, run: &Run) -> Option<Sheet> {
    let made = Some(run.entries.by_request()).filter(|made| made.len() <= MAX_BLANKS)?;
    let mut rows = Vec::new();
    for node in NodeId::all(run.world().setup().nodes) {
        let own: Vec<usize> = (0..made.len()).filter(|&index| made[index].node == node).collect();
        for (ordinal, &index) in own.iter().enumerate() {
            let blank = if kind == QuestionKind::Timestamps {
                Blank { form: Form::Whole, right: response(run.timestamps.get(index)?) }
            } else {
                let time = made[index].entered.map(|moment| Response::number(moment.time.as_units()));
                Blank { form: Form::Decimal, right: time.unwrap_or(Response::Nothing) }
            };
            let label = match own.len() {
                1 => node.into(),
                _ => phrase!("row-request", node = node, number = ordinal + 1).into(),
            };
            rows.push(Row { subject: Subject::Request(node, ordinal), label, blanks: vec![blank] });
        }
    }
    Some(Sheet { columns: vec![phrase!("column-node").into(), heading(kind)], rows })
}

/// A row for each node that has the variable, and one for the token if that carries it.
pub(super) fn variables(kind: QuestionKind, world: &dyn World) -> Option<Sheet> {
    let nodes = || NodeId::all(world.setup().nodes);
    let (name, form) = match kind {
        QuestionKind::Clocks => ("clock", Form::Whole),
        QuestionKind::Queues => ("queue", Form::Queue),
        QuestionKind::Deferred => ("deferred", Form::Set),
        QuestionKind::Holders => ("holder", Form::Pointer(NodeId::FIRST)),
        QuestionKind::RequestNumbers => ("RN", Form::Whole),
        _ => return None,
    };
    let mut columns = vec![phrase!("column-node").into(), heading(kind)];
    let mut rows = Vec::new();
    if kind == QuestionKind::RequestNumbers {
        columns = [heading(kind)].into_iter().chain(nodes().map(Value::Node)).collect();
        let counters = |table: Value| nodes().map(|node| counter(&table, node)).collect();
        for node in nodes() {
            let (label, blanks) =
                (phrase!("row-rn", node = node).into(), counters(variable(world, node, name)?));
            rows.push(Row { subject: Subject::Node(node), label, blanks });
        }
        let blanks = counters(of_token(world, "LN")?);
        rows.push(Row { subject: Subject::Token, label: phrase!("row-ln").into(), blanks });
    } else if kind == QuestionKind::Queues && of_token(world, "LN").is_some() {
        let blanks = vec![Blank { form, right: response(&of_token(world, name)?) }];
        rows.push(Row { subject: Subject::Token, label: phrase!("row-token").into(), blanks });
    } else {
        for node in nodes() {
            let Some(right) = variable(world, node, name).as_ref().map(response) else { continue };
            let right = if form == Form::Set { Response::set(right.as_nodes().into()) } else { right };
            let form = if let Form::Pointer(_) = form { Form::Pointer(node) } else { form.clone() };
            let blanks = vec![Blank { form, right }];
            rows.push(Row { subject: Subject::Node(node), label: node.into(), blanks });
        }
    }
    Some(Sheet { columns, rows })
}

/// A variable that goes with the token, whether a node has that or it is on its way.
fn of_token(world: &dyn World, name: &str) -> Option<Value> {
    let at_nodes = NodeId::all(world.setup().nodes).flat_map(|node| world.variables(node));
    let in_flight = world.in_flight().into_iter().flat_map(|header| world.cargo(header.id));
    let mut variables = at_nodes.chain(in_flight);
    variables.find(|(found, value)| found == name && *value != Value::Nothing).map(|(_, value)| value)
}

fn counter(table: &Value, node: NodeId) -> Blank {
    let counters = if let Value::List(counters) = table { counters.as_slice() } else { &[] };
    let count = counters.iter().find_map(|counter| match *counter {
        Value::Counter(owner, count) if owner == node => Some(count),
        _ => None,
    });
    Blank { form: Form::Whole, right: Response::number(count.unwrap_or(0).into()) }
}

/// A request in a queue is answered with its node.
fn response(value: &Value) -> Response {
    match value {
        Value::Number(number) => Response::number(*number as f64),
        Value::Node(node) => Response::Nodes(vec![*node]),
        Value::Priority(request) => Response::Nodes(vec![request.node]),
        Value::List(items) => {
            Response::nodes(items.iter().flat_map(|item| response(item).as_nodes().to_vec()).collect())
        }
        _ => Response::Nothing,
    }
}

fn question_row(key: &'static str, blank: Blank) -> Row {
    Row { subject: Subject::Everything, label: phrase!(key).into(), blanks: vec![blank] }
}

fn voting_sets(sets: &VotingSets) -> Sheet {
    let survey = sets.survey();
    let set = |nodes: Vec<NodeId>| Blank { form: Form::Set, right: Response::set(nodes) };
    let load = Response::number(*survey.memberships.end() as f64);
    let rows = vec![
        question_row("row-disjoint", set(survey.disjoint.iter().flat_map(|&(a, b)| [a, b]).collect())),
        question_row("row-not-own", set(survey.outside_own_set.clone())),
        question_row(
            "row-valid",
            Blank::yes_or_no(survey.disjoint.is_empty() && survey.outside_own_set.is_empty()),
        ),
        question_row("row-load", Blank { form: Form::Whole, right: load }),
    ];
    Sheet { columns: Vec::new(), rows }
}

/// Only of a state with no message in flight, which the votes alone describe.
fn deadlock(world: &dyn World) -> Option<Sheet> {
    let mut rows = Vec::new();
    for node in NodeId::all(world.setup().nodes).filter(|&node| world.mode(node) == Mode::Wanted) {
        let right = Response::set(world.waits(node).iter().filter_map(|wait| wait.behind).collect());
        let label = phrase!("row-waits-for", node = node).into();
        rows.push(Row {
            subject: Subject::Node(node),
            label,
            blanks: vec![Blank { form: Form::Set, right }],
        });
    }
    if rows.is_empty() || !world.in_flight().is_empty() {
        return None;
    }
    rows.push(question_row("row-deadlock", Blank::yes_or_no(waiting_cycle(world).is_some())));
    Some(Sheet { columns: Vec::new(), rows })
}
