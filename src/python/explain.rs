//! The sandbox's faults, in words.

use super::sandbox::{Cause, MOST_CHARS, MOST_WORK};
use crate::phrase;
use crate::protocol::{Phrase, Value};
use crate::text::grouped;

pub fn cause(cause: &Cause) -> Phrase {
    match cause {
        Cause::Syntax(detail) => phrase!("python-syntax", detail = detail.trim_end_matches('.')),
        Cause::Lookalike(mark) => phrase!("python-lookalike", found = mark.to_string()),
        Cause::Unclosed => phrase!("python-unclosed"),
        Cause::NotCalled(name) => phrase!("python-not-called", name = name.as_str()),
        Cause::NoSuchWord { function, words } => {
            phrase!("python-no-such-word", name = function.as_str(), words = Value::list(words.clone()))
        }
        Cause::Unset(name) => phrase!("python-unset", name = name.as_str()),
        Cause::NotOfSelf(name) => phrase!("python-not-of-self", name = name.as_str()),
        Cause::UnnamedField => phrase!("python-unnamed-field"),
        Cause::WrongParameters(line) => phrase!("python-parameters", code = line.as_str()),
        Cause::Lacks(what) => phrase!("python-lacks", what = what.as_str()),
        Cause::LacksModule(module) => phrase!("python-lacks-module", module = module.as_str()),
        Cause::TooDeep => phrase!("python-too-deep"),
        Cause::NoNode => phrase!("python-no-node"),
        Cause::NameClash(name) => phrase!("python-name-clash", name = name.as_str()),
        Cause::Exception(summary) => phrase!("python-exception", summary = summary.trim_end_matches('.')),
        Cause::Endless => phrase!("python-endless", limit = grouped(MOST_WORK.into())),
        Cause::Recursion => phrase!("python-recursion"),
        Cause::Memory => phrase!("python-memory"),
        Cause::Shared(name) => phrase!("python-shared", name = name.as_str()),
        Cause::Unkeepable { variable: Some(name), value } => {
            phrase!(
                "python-unkeepable",
                name = name.as_str(),
                value = value.as_str(),
                advice = phrase!("python-types")
            )
        }
        Cause::Unkeepable { variable: None, value } => {
            phrase!("python-unsendable", value = value.as_str(), advice = phrase!("python-types"))
        }
        Cause::TooLarge => phrase!("python-too-large", limit = grouped(MOST_CHARS as u64)),
        Cause::Crash => phrase!("python-crash"),
    }
}
