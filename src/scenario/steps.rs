//! The step language: one action a line.

use super::problem::{choose, choose_node, excerpt, fold};
use crate::protocol::{About, LockMode, Name, Phrase};
use crate::simulate::{Action, MessageRef, TimerRef, Verb};
use crate::time::Time;
use crate::topology::{Names, NodeId, NodeSet};
use crate::world::Partition;
use crate::{algorithms, phrase};

pub const MAX_CAPTION_CHARS: usize = 400;

/// `None` for a line that is blank or only a comment.
pub fn read_step(line: &str, names: &Names, algorithm: &About) -> Result<Option<Action>, Phrase> {
    let (first, rest) = line.trim().split_once(char::is_whitespace).unwrap_or_default();
    if fold(first).trim_end_matches(':') == Verb::Say.name() {
        return caption(rest).map(Some);
    }
    let code =
        line.split('#').next().unwrap_or_default().replace("->", " ").replace('→', " ").replace('/', " / ");
    let words: Vec<&str> = code.split_whitespace().collect();
    let Some((verb, operands)) = words.split_first() else { return Ok(None) };
    let verb = choose(verb, "unknown-step", Verb::ALL, Verb::name)?;
    let malformed = || phrase!("malformed-step", line = excerpt(line), example = verb.example());
    let node = |word: &str| choose_node(word, names);
    let time = |word: &str| Time::parse(word).ok_or_else(|| bad_time(word));
    let count = |word: &str| word.parse().ok().filter(|&count: &u32| count > 0).ok_or_else(malformed);
    let message = |from: &str, to: &str, which: &[&str]| {
        let kind = |word: &str| choose_kind(word, algorithm).map(Some);
        let (kind, position) = match *which {
            [] => (None, 1),
            [word] if word.starts_with(char::is_alphabetic) => (kind(word)?, 1),
            [word] => (None, count(word)?),
            [word, position] => (kind(word)?, count(position)?),
            _ => return Err(malformed()),
        };
        Ok(MessageRef { from: node(from)?, to: node(to)?, kind, position })
    };
    Ok(Some(match (verb, operands) {
        (Verb::Enter, [who]) => Action::Enter(node(who)?),
        (Verb::Enter, [who, mode]) => match choose(mode, "unknown-mode", LockMode::ALL, LockMode::name) {
            Ok(LockMode::Write) => Action::Enter(node(who)?),
            Ok(LockMode::Read) => Action::EnterToRead(node(who)?),
            Err(_) if node(mode).is_ok() => return Err(malformed()),
            Err(unknown) => return Err(unknown),
        },
        (Verb::Exit, [who]) => Action::Exit(node(who)?),
        (Verb::Deliver, [from, to, which @ ..]) => Action::Deliver(message(from, to, which)?),
        (Verb::Drop, [from, to, which @ ..]) => Action::Drop(message(from, to, which)?),
        (Verb::Duplicate, [from, to, which @ ..]) => Action::Duplicate(message(from, to, which)?),
        (Verb::Delay, [from, to, which @ .., by]) => Action::Delay(message(from, to, which)?, time(by)?),
        (Verb::Tell, [from, to]) => Action::Tell(node(from)?, node(to)?),
        (Verb::Timeout, [who]) => Action::Timeout(node(who)?, None),
        (Verb::Timeout, [who, name]) => Action::Timeout(node(who)?, choose_timer(name, None, algorithm)?),
        (Verb::Timeout, [who, name, subject]) => {
            Action::Timeout(node(who)?, choose_timer(name, Some(node(subject)?), algorithm)?)
        }
        (Verb::Trespass, [who]) => Action::Trespass(node(who)?),
        (Verb::Jump, [who, by]) => Action::Jump(node(who)?, time(by)?),
        (Verb::Crash, [who]) => Action::Crash(node(who)?),
        (Verb::Restart, [who]) => Action::Restart(node(who)?),
        (Verb::Pause, [who]) => Action::Pause(node(who)?),
        (Verb::Resume, [who]) => Action::Resume(node(who)?),
        (Verb::Partition, _) if operands.split(|&word| word == "/").all(|group| !group.is_empty()) => {
            Action::Partition(read_partition(operands, names)?)
        }
        (Verb::Heal, []) => Action::Heal,
        (Verb::Wait, [duration]) => Action::Wait(time(duration)?),
        (Verb::Next, []) => Action::Next(1),
        (Verb::Next, [events]) => Action::Next(count(events)?),
        (Verb::Loop, []) => Action::Loop,
        (Verb::Forever, []) => Action::Forever,
        _ => return Err(malformed()),
    }))
}

/// Control characters could not be written back as one line.
pub fn caption(words: &str) -> Result<Action, Phrase> {
    let words = words.replace(char::is_control, " ");
    if words.chars().count() > MAX_CAPTION_CHARS {
        return Err(phrase!("caption-too-long", limit = MAX_CAPTION_CHARS));
    }
    Ok(Action::Say(words.trim().to_owned()))
}

/// A file may name another algorithm's kind, since switching the algorithm keeps the links. With a program it may
/// name any kind or timer, since editing the program keeps the links and the branches.
pub fn choose_kind(word: &str, algorithm: &About) -> Result<Name, Phrase> {
    let among = |algorithm: &About| {
        choose(word, "unknown-kind", algorithm.all_kinds(), |(_, name)| name)
            .map(|(_, name)| name.to_owned().into())
    };
    among(algorithm).or_else(|complaint| match algorithms::all().iter().find_map(|other| among(other).ok()) {
        Some(kind) => Ok(kind),
        None if algorithm.program.is_some() => Ok(word.to_uppercase().into()),
        None => Err(complaint),
    })
}

fn choose_timer(word: &str, subject: Option<NodeId>, algorithm: &About) -> Result<Option<TimerRef>, Phrase> {
    if algorithm.program.is_some() {
        return Ok(Some(TimerRef { name: word.to_owned().into(), subject }));
    } else if algorithm.timers.is_empty() {
        return Err(phrase!("no-timers"));
    }
    let timer = choose(word, "unknown-timer", &algorithm.timers, |timer| &timer.name)?;
    Ok(Some(TimerRef { name: timer.name.clone(), subject }))
}

pub fn bad_time(word: &str) -> Phrase {
    phrase!("bad-time", word = excerpt(word), most = Time::LONGEST)
}

fn read_partition(words: &[&str], names: &Names) -> Result<Partition, Phrase> {
    let mut seen = NodeSet::default();
    let mut groups = Vec::new();
    for words in words.split(|&word| word == "/") {
        let mut group = NodeSet::default();
        for word in words {
            let node = choose_node(word, names)?;
            if seen.contains(node) {
                return Err(phrase!("partition-twice", word = excerpt(word)));
            }
            seen.insert(node);
            group.insert(node);
        }
        groups.push(group);
    }
    Ok(Partition(groups))
}

pub fn write_step(action: &Action, names: &Names) -> String {
    let name = |node: &NodeId| names.of(*node);
    let route = |message: &MessageRef| {
        let kind = message.kind.as_ref().map(|kind| format!(" {kind}")).unwrap_or_default();
        let position = if message.position > 1 { format!(" {}", message.position) } else { String::new() };
        format!("{} {}{kind}{position}", name(&message.from), name(&message.to))
    };
    let operands = match action {
        Action::Deliver(message) | Action::Drop(message) | Action::Duplicate(message) => route(message),
        Action::Delay(message, by) => format!("{} {by}", route(message)),
        Action::Jump(node, by) => format!("{} {by}", name(node)),
        Action::Timeout(node, Some(TimerRef { name: timer, subject: Some(subject) })) => {
            format!("{} {timer} {}", name(node), name(subject))
        }
        Action::Timeout(node, Some(timer)) => format!("{} {}", name(node), timer.name),
        Action::Partition(partition) => {
            let group = |group: &NodeSet| group.iter().map(|node| name(&node)).collect::<Vec<_>>().join(" ");
            partition.0.iter().map(group).collect::<Vec<_>>().join(" / ")
        }
        Action::EnterToRead(node) => format!("{} {}", name(node), LockMode::Read.name()),
        Action::Wait(time) => time.to_string(),
        Action::Say(words) => words.clone(),
        Action::Next(count) if *count > 1 => count.to_string(),
        _ => action.nodes().iter().map(name).collect::<Vec<_>>().join(" "),
    };
    format!("{} {operands}", action.verb().name()).trim_end().to_owned()
}
