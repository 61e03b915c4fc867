//! Checks what a handler asked for, and does it.

use super::about::handler_of;
use super::node::{Message, number_of};
use super::sandbox::{Data, Deed, Packed};
use super::show::stamp_among;
use super::telling::{self, excerpt};
use crate::protocol::{Context, Length, Phrase, Setup, Timer};
use crate::time::Time;
use crate::topology::NodeId;
use crate::{phrase, rule};

/// So that a flood of messages counts as the work that it is.
const WORK_OF_A_MESSAGE: u64 = 40;

pub fn carry_out(deeds: Vec<(Option<u32>, Deed)>, cx: &mut Context<Message>) {
    let mut sendings = Vec::new();
    for (line, deed) in deeds {
        let done = match deed {
            Deed::Send { to, kind, fields } => send(to, &kind, &fields, line, cx, &mut sendings),
            other => {
                telling::sendings(std::mem::take(&mut sendings), cx);
                act(other, cx)
            }
        };
        if let Err(reason) = done {
            return cx.fail_at(line, reason);
        }
    }
    telling::sendings(sendings, cx);
}

/// Like messages in a row are noted in `sendings` as one, to be told in one sentence.
fn send(
    to: Option<Data>,
    kind: &Data,
    fields: &[(String, Data)],
    line: Option<u32>,
    cx: &mut Context<Message>,
    sendings: &mut Vec<(String, Vec<NodeId>)>,
) -> Result<(), Phrase> {
    let Data::Text(name) = kind else { return Err(phrase!("python-bad-kind", value = excerpt(kind))) };
    let (setup, method) = (cx.setup, handler_of(name));
    let Some((kind, name)) =
        setup.algorithm.kinds.iter().find(|(_, it)| it == name || handler_of(it) == method)
    else {
        return Err(phrase!(
            "python-no-handler",
            kind = excerpt(kind),
            method = method.chars().take(60).collect::<String>()
        ));
    };
    let receivers: Vec<NodeId> = match to {
        None => setup.others(cx.me).collect(),
        Some(Data::Int(number)) if (1..=setup.nodes.into()).contains(&number) => {
            vec![NodeId(number as u32 - 1)]
        }
        Some(other) => return Err(phrase!("python-nobody", value = excerpt(&other), last = setup.nodes)),
    };
    let stamp = stamp_among(fields);
    let message = Message { kind: *kind, fields: Packed::of(fields), stamp, line: None };
    cx.effort().work += WORK_OF_A_MESSAGE * receivers.len() as u64 + 2 * message.fields.bytes() as u64;
    cx.effort().bytes += message.fields.bytes();
    for &to in &receivers {
        cx.send(to, Message { line: line.filter(|_| to == cx.me), ..message.clone() });
    }
    if cx.is_watched() {
        let words = telling::message(name, fields);
        match sendings.last_mut() {
            Some((last, earlier)) if *last == words => earlier.extend(receivers),
            _ => sendings.push((words, receivers)),
        }
    }
    Ok(())
}

fn act(deed: Deed, cx: &mut Context<Message>) -> Result<(), Phrase> {
    match deed {
        Deed::Enter if !cx.is_waiting() => return Err(phrase!("failure-entry", inside = cx.is_inside())),
        Deed::Enter => {
            rule!(cx, "python-enters");
            cx.enter();
        }
        Deed::SetTimer { name, after } => {
            let timer = timer_named(&name, cx.setup)
                .ok_or_else(|| phrase!("python-bad-timer", value = excerpt(&name)))?;
            let time = duration(&after)
                .ok_or_else(|| phrase!("python-bad-time", value = excerpt(&after), most = Time::LONGEST))?;
            rule!(cx, "python-sets-timer", name = name_of(timer, cx.setup), after = time);
            cx.set_timer_for(timer, Some(Length::of(time)));
        }
        Deed::CancelTimer { name } => {
            if let Some(timer) = timer_named(&name, cx.setup) {
                rule!(cx, "python-cancels-timer", name = name_of(timer, cx.setup));
                cx.cancel_timer(timer);
            }
        }
        Deed::Print(words) => rule!(cx, telling::PRINTS, words = telling::shortened(&words, 200)),
        Deed::Send { .. } => {}
    }
    Ok(())
}

fn duration(after: &Data) -> Option<Time> {
    match *after {
        Data::Int(units) => Time::from_decimal(units as f64),
        Data::Float(bits) => Time::from_decimal((f64::from_bits(bits) * 1000.0).round() / 1000.0),
        _ => None,
    }
}

/// A step in a file has to name a timer, so a name is a text in the program, and perhaps a node's number after that.
fn timer_named(name: &Data, setup: &Setup) -> Option<Timer> {
    let Data::Text(name) = name else { return None };
    let declared = |name: &str| setup.algorithm.timers.iter().find(|it| it.name == name).map(|it| it.timer);
    declared(name).or_else(|| {
        let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
        let subject =
            NodeId::all(setup.nodes).find(|&node| number_of(node).to_string() == name[stem.len()..])?;
        Some(declared(stem)?.of(subject))
    })
}

pub fn name_of(timer: Timer, setup: &Setup) -> String {
    let subject = timer.subject.map(|node| number_of(node).to_string()).unwrap_or_default();
    format!("{}{subject}", setup.algorithm.type_of(timer).name)
}
