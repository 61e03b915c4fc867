//! Numbers as people type them into a box. One that could be read in two ways is refused, never guessed.

use super::problem::{excerpt, fold};
use crate::phrase;
use crate::protocol::Phrase;
use crate::simulate::TimeRange;
use crate::time::Time;
use std::ops::RangeInclusive;

fn decimal(typed: &str) -> Option<f64> {
    // A Chinese keyboard types the point as a full stop.
    fold(typed).replace('。', ".").parse().ok()
}

fn quoted(typed: &str) -> String {
    format!("\"{}\"", excerpt(typed))
}

pub fn time(typed: &str) -> Result<Time, Phrase> {
    decimal(typed)
        .and_then(Time::from_decimal)
        .ok_or_else(|| phrase!("bad-time", word = quoted(typed), most = Time::LONGEST))
}

/// A time, or two with a dash between them.
pub fn time_range(typed: &str) -> Result<TimeRange, Phrase> {
    let Some((least, most)) = typed.split_once(['-', '–', '—', '－', '~', '～']) else {
        return time(typed).map(TimeRange::fixed);
    };
    match (time(least.trim()), time(most.trim())) {
        (Ok(least), Ok(most)) if least <= most => Ok(TimeRange { least, most }),
        _ => Err(phrase!("bad-time-range", word = quoted(typed), most = Time::LONGEST)),
    }
}

/// `10.0` is 10.
pub fn whole(typed: &str, range: RangeInclusive<u64>) -> Result<u64, Phrase> {
    let digits = fold(typed);
    let digits = digits
        .split_once('.')
        .filter(|(_, zeros)| zeros.chars().all(|it| it == '0'))
        .map_or(&*digits, |it| it.0);
    digits.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        phrase!(
            "bad-whole",
            word = quoted(typed),
            least = range.start().to_string(),
            most = range.end().to_string()
        )
    })
}

/// `None` if the box was left empty.
pub fn optional_whole(typed: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Phrase> {
    if typed.trim().is_empty() { Ok(None) } else { whole(typed, range).map(Some) }
}

pub fn number(typed: &str, range: RangeInclusive<f64>) -> Result<f64, Phrase> {
    decimal(typed).filter(|number| range.contains(number)).ok_or_else(|| {
        phrase!(
            "bad-number",
            word = quoted(typed),
            least = range.start().to_string(),
            most = range.end().to_string()
        )
    })
}
