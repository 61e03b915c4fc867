//! Runs a program on Monty. No other file knows the interpreter.

use super::log::Log;
use super::marking::{INIT, Marking};
use super::survey::{DEEDS, Shared, Survey};
use super::{Call, Cause, Data, Fault, MOST_CHARS, Outcome, Outline, Packed, Question, literal, slips};
use monty::MontyRun;
use monty_types::{
    BASELINE_MEMORY, CompileOptions, ExcType, LIVE_MEMORY, MontyException, MontyObject, PrintWriter,
    PrintWriterCallback, ResourceLimits, ResourceTracker,
};
use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::sync::atomic::Ordering;
use std::time::Duration;

const PRELUDE: &str = include_str!("prelude.py");
#[rustfmt::skip]
const INPUTS: [&str; 12] = [
    "me", "nodes", "others", "voting_set", "parent", "has_token", "coordinator", "capacity",
    "_lab_state", "_lab_mode", "_lab_call", "_lab_has_deques",
];

/// Right Python that Monty refuses only as it runs: some words of its complaint, and our name for the gap.
const GAPS: [(&str, &str); 12] = [
    ("not supported between instances of 'set' and 'set'", "set-comparison"),
    ("no attribute 'difference_update'", "set-update"),
    ("no attribute 'intersection_update'", "set-update"),
    ("'list' object is not an iterator", "next"),
    ("integers or slices, not slice", "slice-assignment"),
    ("for %: 'str'", "percent"),
    ("for |: 'dict' and 'dict'", "dict-union"),
    (": 'int' and 'bool'", "bool-arithmetic"),
    (": 'bool' and 'int'", "bool-arithmetic"),
    (": 'bool' and 'bool'", "bool-arithmetic"),
    ("'dict' object has no attribute 'get'", "method-value"),
    ("'list' object has no attribute 'index'", "method-value"),
];

const MOST_BYTES: usize = 1_000_000;
const DEEPEST_RECURSION: usize = 200;
/// Only for one built-in call such as `sum(range(10**12))`, inside which no instructions are counted.
const LAST_RESORT: Duration = Duration::from_millis(200);

pub fn answer(question: &[u8]) -> Vec<u8> {
    let answer = match postcard::from_bytes(question).expect("a question from the lab") {
        Question::Outline { code } => {
            postcard::to_allocvec(&with_script(code, |script| Ok(script.outline.clone())))
        }
        Question::Run { code, call } => {
            let outcome = with_script(code, |script| Ok(script.run(&call)));
            postcard::to_allocvec(
                &outcome.unwrap_or_else(|fault| Outcome { fault: Some(fault), ..Outcome::default() }),
            )
        }
    };
    answer.expect("plain data")
}

/// The latest program stays compiled.
fn with_script<T>(code: &str, task: impl FnOnce(&Script) -> Result<T, Fault>) -> Result<T, Fault> {
    thread_local!(static LATEST: RefCell<Option<Script>> = const { RefCell::new(None) });
    LATEST.with_borrow_mut(|latest| match latest {
        Some(script) if script.code == code => task(script),
        _ => task(latest.insert(Script::compile(code)?)),
    })
}

/// The prelude, a marked program, and the call of one handler.
struct Script {
    code: String,
    runner: MontyRun,
    outline: Outline,
    shared: Vec<Shared>,
    variable_lines: Vec<u32>,
}

impl Script {
    fn compile(code: &str) -> Result<Self, Fault> {
        let module = ruff_python_parser::parse_module(code).map_err(|error| {
            let at = error.location.start();
            let (cause, at) = match (code[at.to_usize()..].chars().next(), slips::unclosed_bracket(code, at))
            {
                (Some(mark), _) if !mark.is_ascii() && !mark.is_alphanumeric() => {
                    (Cause::Lookalike(mark), at)
                }
                (_, Some(bracket)) => (Cause::Unclosed, bracket),
                _ => (Cause::Syntax(error.error.to_string()), at),
            };
            cause.at(Marking::new(code).line(at).min(code.lines().count() as u32))
        })?;
        let Survey { outline, marking, shared, variable_lines, .. } = Survey::of(code, module.suite())?;
        let mut text = format!("{PRELUDE}{}\n", marking.marked_code());
        for (number, shared) in shared.iter().enumerate().filter(|(_, it)| !it.is_default) {
            text += &format!("_lab_watch({number}, lambda: {})\n", shared.name);
        }
        let names: String = outline.variables.iter().map(|name| format!("'{name}', ")).collect();
        text += &format!(
            "_lab_react(Node(), ({names}), _lab_with_deques(_lab_call) if _lab_has_deques else _lab_call)"
        );
        let runner =
            MontyRun::new(text, "node.py", INPUTS.map(String::from).into(), CompileOptions::default())
                .map_err(|error| Fault {
                    line: line_of(&error, code),
                    cause: Cause::Syntax(error.message().unwrap_or_default().to_owned()),
                })?;
        Ok(Self { code: code.to_owned(), runner, outline, shared, variable_lines })
    }

    fn run(&self, call: &Call) -> Outcome {
        let (mut result, mut log) = self.execute(call);
        // The machine may only have been busy, or asleep.
        if result.as_ref().is_err_and(|error| error.exc_type() == ExcType::TimeoutError) {
            (result, log) = self.execute(call);
        }
        let variables = match result {
            Ok(returned) => self.variables(returned),
            Err(error) if error.exc_type() == ExcType::TypeError && log.outcome.lines_run.is_empty() => {
                // The call did not fit the method's parameters, so no line ran.
                Err(Cause::WrongParameters(first_line_for(call)).into())
            }
            Err(error) => Err(Fault {
                line: line_of(&error, &self.code).or(log.latest_line()),
                cause: cause_of(&error),
            }),
        };
        let mut outcome = log.outcome;
        match variables {
            Ok(variables) => outcome.variables = variables,
            Err(fault) => _ = outcome.fault.get_or_insert(fault),
        }
        outcome
    }

    fn execute(&self, call: &Call) -> (Result<MontyObject, MontyException>, Log) {
        let limits = ResourceLimits::default()
            .max_memory(MOST_BYTES)
            .max_recursion_depth(DEEPEST_RECURSION)
            .max_duration(LAST_RESORT);
        let (inputs, mut log) = (inputs(call), Log::default());
        // What the lab itself holds does not count.
        BASELINE_MEMORY.store(LIVE_MEMORY.load(Ordering::Relaxed), Ordering::Relaxed);
        (self.runner.run(inputs, ResourceTracker::new(limits), PrintWriter::Callback(&mut log)), log)
    }

    /// Reads what `_lab_react` returns.
    fn variables(&self, returned: MontyObject) -> Result<Packed, Fault> {
        let texts = match returned {
            MontyObject::List(texts) => texts,
            MontyObject::Int(number) => {
                let shared = &self.shared[number as usize];
                return Err(Cause::Shared(shared.name.clone()).at(shared.line));
            }
            _ => return Err(Cause::Crash.into()),
        };
        let (mut values, mut chars) = (Vec::new(), 0);
        for ((text, name), &line) in texts.iter().zip(&self.outline.variables).zip(&self.variable_lines) {
            let MontyObject::String(text) = text else { return Err(Cause::Crash.into()) };
            chars += text.len();
            if chars > MOST_CHARS {
                return Err(Cause::TooLarge.at(line));
            }
            values.push(literal::read(text).ok_or_else(|| Cause::unkeepable(Some(name), text).at(line))?);
        }
        Ok(Packed::of(&values))
    }
}

impl PrintWriterCallback for Log {
    /// Monty calls this after each 256 instructions, which is a clock that is the same on every machine.
    fn poll_flush(&mut self) -> Result<(), MontyException> {
        stop_unless(self.count(256))
    }

    fn stdout_write(&mut self, note: Cow<str>) -> Result<(), MontyException> {
        stop_unless(self.note(&note))
    }

    fn stdout_push(&mut self, _line_end: char) -> Result<(), MontyException> {
        Ok(())
    }
}

/// The log has the reason, and keeps it even if the program catches this.
fn stop_unless(may_go_on: bool) -> Result<(), MontyException> {
    if may_go_on { Ok(()) } else { Err(MontyException::runtime_error("stopped")) }
}

/// In the order of [`INPUTS`].
fn inputs(call: &Call) -> Vec<MontyObject> {
    let number = |number: u32| MontyObject::Int(number.into());
    let all: RangeInclusive<u32> = 1..=call.nodes;
    let method = if call.method == "__init__" { INIT } else { &call.method };
    let fields = call.fields.unpack().into_iter().map(|(name, value)| (Data::Text(name), value));
    let parts = Data::List(vec![
        Data::Text(method.to_owned()),
        Data::List(call.argument.iter().cloned().collect()),
        Data::Dict(fields.collect()),
        Data::List(call.variables.unpack()),
    ]);
    let mut has_deques = false;
    vec![
        number(call.me),
        MontyObject::List(all.clone().map(number).collect()),
        MontyObject::List(all.filter(|&node| node != call.me).map(number).collect()),
        MontyObject::List(call.voting_set.iter().copied().map(number).collect()),
        call.parent.map_or(MontyObject::None, number),
        MontyObject::Bool(call.has_token),
        number(call.coordinator),
        number(call.capacity),
        MontyObject::String(call.state.clone()),
        MontyObject::String(call.mode.clone()),
        object(parts, &mut has_deques),
        MontyObject::Bool(has_deques),
    ]
}

fn object(data: Data, has_deques: &mut bool) -> MontyObject {
    *has_deques |= matches!(data, Data::Deque(..));
    let mut all = |items: Vec<Data>| items.into_iter().map(|item| object(item, has_deques)).collect();
    match data {
        Data::Unset => MontyObject::Ellipsis,
        Data::None => MontyObject::None,
        Data::Bool(flag) => MontyObject::Bool(flag),
        Data::Int(number) => MontyObject::Int(number),
        Data::Float(bits) => MontyObject::Float(f64::from_bits(bits)),
        Data::Text(text) => MontyObject::String(text),
        Data::Tuple(items) => MontyObject::Tuple(all(items)),
        Data::List(items) => MontyObject::List(all(items)),
        Data::Set(items) => MontyObject::Set(all(items)),
        Data::FrozenSet(items) => MontyObject::FrozenSet(all(items)),
        Data::Deque(items, longest) => MontyObject::Tuple(all(vec![
            Data::Unset,
            Data::List(items),
            longest.map_or(Data::None, Data::Int),
        ])),
        Data::Dict(pairs) => {
            let pair = |(key, value): (Data, Data)| (object(key, has_deques), object(value, has_deques));
            MontyObject::dict(pairs.into_iter().map(pair).collect::<Vec<_>>())
        }
    }
}

fn first_line_for(call: &Call) -> String {
    let mut parameters = vec!["self".to_owned()];
    if call.argument.is_some() {
        parameters.push(if call.method == "timeout" { "name" } else { "sender" }.to_owned());
    }
    parameters.extend(call.fields.unpack::<(String, Data)>().into_iter().map(|(name, _)| name));
    format!("def {}({}):", call.method, parameters.join(", ")).chars().take(200).collect()
}

fn cause_of(error: &MontyException) -> Cause {
    let summary = error.summary().replace(INIT, "__init__");
    if let Some((_, name)) = summary.split_once("'Node' object has no attribute ") {
        let name: String = name.trim_matches('\'').chars().take(60).collect();
        let is_the_labs = INPUTS.iter().chain(&DEEDS).chain(&["state", "mode"]).any(|it| *it == name);
        return if is_the_labs { Cause::NotOfSelf(name) } else { Cause::Unset(name) };
    }
    if ["TypeError: send() takes", "TypeError: broadcast() takes"].iter().any(|it| summary.starts_with(it)) {
        return Cause::UnnamedField;
    }
    match (error.exc_type(), GAPS.iter().find(|(words, _)| summary.contains(words))) {
        (ExcType::TimeoutError, _) => Cause::Endless,
        (ExcType::MemoryError, _) => Cause::Memory,
        (ExcType::RecursionError, _) => Cause::Recursion,
        (ExcType::TypeError | ExcType::AttributeError, Some(&(_, gap))) => Cause::Lacks(gap.to_owned()),
        _ => Cause::Exception(summary.lines().collect::<Vec<_>>().join(": ").chars().take(200).collect()),
    }
}

/// The innermost line of the traceback that is the program's own.
fn line_of(error: &MontyException, code: &str) -> Option<u32> {
    let (before, own) = (PRELUDE.lines().count() as u32, 1..=code.lines().count() as u32);
    error
        .traceback()
        .iter()
        .map(|frame| frame.start.line.saturating_sub(before))
        .rfind(|line| own.contains(line))
}
