//! A node whose handlers are a program's.

use super::about::handler_of;
use super::sandbox::{Call, Data, MOST_WORK, Packed};
use super::{Compiled, deeds, explain, telling};
use crate::phrase;
use crate::protocol::{Algorithm, Context, Kind, Phrase, Setting, Stamp, Timer};
use crate::topology::NodeId;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Going into the interpreter and out again takes about as long as this many of its instructions.
const WORK_OF_A_CALL: u64 = 1000;

#[derive(Clone)]
pub struct PythonNode {
    /// `None` if it does not compile.
    pub(super) program: Option<Arc<Compiled>>,
    pub(super) variables: Packed,
    has_crashed: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Message {
    pub kind: Kind,
    pub fields: Packed,
    /// The field that is printed beside the kind, if it has one.
    pub stamp: Option<Stamp>,
    /// Only a message to oneself has the line that sent it. Elsewhere that would tell equal messages apart.
    pub line: Option<u32>,
}

impl Algorithm for PythonNode {
    type Message = Message;

    fn start(&mut self, cx: &mut Context<Message>) {
        if let Some((line, reason)) = cx.setup.algorithm.program.as_ref().and_then(|it| it.error.clone()) {
            return cx.fail_at(line, reason);
        }
        for method in ["__init__", "start"] {
            if self.program().line_of(method).is_some() && !cx.has_failed() {
                self.run(method, None, Packed::default(), cx, |cx| {
                    phrase!("python-starts", me = cx.me, method = method)
                });
            }
        }
    }

    fn request(&mut self, cx: &mut Context<Message>) {
        self.run("request", None, Packed::default(), cx, |cx| phrase!("python-requests", me = cx.me));
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        self.run("release", None, Packed::default(), cx, |cx| phrase!("python-releases", me = cx.me));
    }

    fn receive(&mut self, from: NodeId, message: Message, cx: &mut Context<Message>) {
        let kind = cx.name_of(&message);
        if cx.effort().work > u64::from(MOST_WORK) {
            return cx.fail_at(message.line, phrase!("failure-endless", kind = kind));
        }
        let (method, sender) = (handler_of(kind), Data::Int(number_of(from).into()));
        self.run(&method, Some(sender), message.fields.clone(), cx, |cx| {
            let message = telling::message(kind, &message.fields.unpack());
            phrase!("python-receives", me = cx.me, j = from, message = message, method = method.as_str())
        });
    }

    fn timeout(&mut self, timer: Timer, cx: &mut Context<Message>) {
        let name = deeds::name_of(timer, cx.setup);
        self.run("timeout", Some(Data::Text(name.clone())), Packed::default(), cx, |cx| {
            phrase!("python-times-out", me = cx.me, name = name.as_str())
        });
    }

    fn after_crash(&self, _me: NodeId, initial: Self) -> Self {
        Self { has_crashed: true, ..initial }
    }
}

impl PythonNode {
    pub(super) fn new(program: Option<Arc<Compiled>>) -> Self {
        Self { program, variables: Packed::default(), has_crashed: false }
    }

    fn program(&self) -> &Compiled {
        self.program.as_ref().expect("without one, the run ends as it starts")
    }

    /// `occasion` is the sentence that says why the method runs.
    fn run(
        &mut self,
        method: &str,
        argument: Option<Data>,
        fields: Packed,
        cx: &mut Context<Message>,
        occasion: impl FnOnce(&Context<Message>) -> Phrase,
    ) {
        let Some(first_line) = self.program().line_of(method) else {
            return cx.fail(phrase!("python-no-method", method = method));
        };
        let outcome = self.program().run(self.call(method, argument, fields, cx));
        let bytes = outcome.variables.bytes();
        cx.effort().work += WORK_OF_A_CALL + u64::from(outcome.work + cx.setup.nodes) + 2 * bytes as u64;
        cx.effort().bytes += bytes;
        if cx.is_watched() {
            let mut lines = telling::with_implied(&outcome.lines_run, &self.program().outline);
            lines.push(first_line);
            cx.report(telling::with_lines(occasion(cx), lines));
        }
        if let Some(fault) = &outcome.fault {
            return cx.fail_at(fault.line.or(Some(first_line)), explain::cause(&fault.cause));
        }
        if cx.is_watched() {
            telling::changes(&self.program().outline, &self.variables, &outcome.variables, cx);
        }
        deeds::carry_out(outcome.deeds, cx);
        if !cx.has_failed() {
            self.variables = outcome.variables;
        }
    }

    fn call(&self, method: &str, argument: Option<Data>, fields: Packed, cx: &Context<Message>) -> Call {
        let (me, setup) = (cx.me, cx.setup);
        let parent = setup.algorithm.reads(Setting::Tree).then(|| setup.tree.parent(me));
        Call {
            me: number_of(me),
            nodes: setup.nodes,
            voting_set: setup.voters(me).into_iter().map(number_of).collect(),
            parent: parent.filter(|&parent| parent != me).map(number_of),
            has_token: me == setup.token && !self.has_crashed,
            coordinator: number_of(setup.coordinator),
            capacity: setup.capacity,
            state: cx.mode().name().to_owned(),
            mode: cx.lock_mode.name().to_owned(),
            variables: self.variables.clone(),
            method: method.to_owned(),
            argument,
            fields,
        }
    }
}

/// A program numbers the nodes from 1.
pub(super) fn number_of(node: NodeId) -> u32 {
    node.0 + 1
}

/// All nodes of a world have the same program.
impl PartialEq for PythonNode {
    fn eq(&self, other: &Self) -> bool {
        (&self.variables, self.has_crashed) == (&other.variables, other.has_crashed)
    }
}

impl Eq for PythonNode {}

impl Hash for PythonNode {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.variables.hash(hasher);
    }
}
