//! Answers as people type them.

use crate::protocol::Phrase;
use crate::scenario::fold;
use crate::text::{Language, Voice};
use crate::topology::{Names, NodeId};

const SEPARATORS: [char; 12] = [' ', '\u{3000}', '\n', ',', '，', '、', ';', '；', '→', '>', '。', '<'];
const FILLERS: [&str; 5] = ["first", "then", "and", "next", "finally"];
/// These stand between names with no space.
const CHINESE_FILLERS: [&str; 6] = ["然后", "接着", "最后", "先", "再", "和"];

/// Words for an empty list, or for no number.
const NOTHING: [&str; 16] = [
    "none", "nobody", "no-one", "nothing", "empty", "nil", "null", "never", "n/a", "∅", "无", "空", "没有",
    "为空", "空集", "暂无",
];

pub fn is_nothing(typed: &str) -> bool {
    let word = fold(typed);
    let word = word
        .trim_matches(['[', ']', '(', ')', '{', '}', '【', '】', '-', '−', '.', '。', '/', '"', '“', '”']);
    word.is_empty() || NOTHING.contains(&word)
}

pub fn is_self(typed: &str) -> bool {
    ["self", "itself", "me", "自己", "自身", "本身"].contains(&fold(typed).as_str())
}

fn pair(typed: &str) -> Option<(&str, &str)> {
    let inner = typed.trim().strip_prefix(['(', '（'])?.strip_suffix([')', '）'])?;
    inner.split_once([',', '，']).map(|(first, second)| (first.trim(), second.trim()))
}

/// Such as "(2, 3)".
pub fn is_bare_pair(typed: &str) -> bool {
    pair(typed).is_some_and(|(first, second)| first.parse::<u32>().is_ok() && second.parse::<u32>().is_ok())
}

/// A number, a fraction such as "19/3", or a timestamp with its node, such as "(1, P2)".
pub fn read_result(typed: &str, is_whole: bool) -> Option<f64> {
    match (pair(typed), typed.split_once('/')) {
        (Some((stamp, _)), _) if is_whole => read_number(stamp, true),
        (_, Some((above, below))) if !is_whole && below.contains(char::is_numeric) => {
            Some(read_number(above, false)? / read_number(below, false)?).filter(|number| number.is_finite())
        }
        _ => read_number(typed, is_whole),
    }
}

/// By its number from 1, or by its words in either language.
pub fn read_choice(typed: &str, options: &[Phrase], names: &Names) -> Option<usize> {
    let word = fold(typed.trim().trim_end_matches(['.', '。', ')']));
    if let Ok(number) = word.parse::<usize>() {
        return number.checked_sub(1).filter(|&index| index < options.len());
    }
    let is_named = |option: &Phrase| {
        Language::ALL.iter().any(|&language| fold(&Voice { language, names }.say(option)) == word)
    };
    options.iter().position(is_named)
}

/// Makes "(1, P2), (3, P1)" into "P2 P1". One pair of bare numbers, such as "(1, 2)", is a list of two nodes.
pub fn without_timestamps(typed: &str) -> String {
    let pieces: Vec<&str> = typed.split(['(', ')', '（', '）']).collect();
    let mut kept = Vec::new();
    for (index, &piece) in pieces.iter().enumerate() {
        let is_number = |word: &str| word.trim().parse::<u32>().is_ok();
        kept.push(match piece.split_once([',', '，']).filter(|_| index % 2 == 1) {
            Some((first, node)) if is_number(first) && (!is_number(node) || pieces.len() > 3) => node,
            Some((node, second)) if is_number(second) && !is_number(node) => node,
            _ => piece,
        });
    }
    if kept == pieces || !typed.contains(['(', '（']) { typed.to_owned() } else { kept.join(" ") }
}

/// `2` may stand for P2.
pub fn read_order(typed: &str, names: &Names) -> Option<Vec<NodeId>> {
    let find = |word: &str| {
        let bare = fold(word.trim_matches(['.', '-', '!', '(', ')', '[', ']', '{', '}']));
        names.find(word).or_else(|| names.find(&bare)).or_else(|| names.find(&format!("p{bare}")))
    };
    let mut nodes = Vec::new();
    let bare =
        without_ranks(typed.trim().trim_start_matches(['[', '{', '【']).trim_end_matches([']', '}', '】']));
    for word in bare.replace("->", " ").split(SEPARATORS).filter(|word| !word.is_empty()) {
        if let Some(node) = find(word) {
            nodes.push(node);
        } else if !FILLERS.contains(&fold(word).as_str()) {
            let spaced =
                CHINESE_FILLERS.iter().fold(word.replace('-', " "), |word, it| word.replace(it, " "));
            nodes.extend(spaced.split_whitespace().map(find).collect::<Option<Vec<_>>>()?);
        }
    }
    Some(nodes).filter(|nodes| !nodes.is_empty())
}

/// Takes the 1, 2, 3 out of "1. P4 2. P3", "1) P4 2) P3" or "1、P4 2、P3". They count only if all are there in
/// turn, each before a name, since "1. 2. 3." may itself be an order.
fn without_ranks(typed: &str) -> String {
    const MARKS: [char; 8] = ['.', ')', ':', '、', '．', '）', '：', '。'];
    let (mut rest, mut names) = (typed.trim().trim_start_matches(['(', '（']), Vec::new());
    for rank in 1.. {
        let Some(after) = rest.strip_prefix(&rank.to_string()).and_then(|it| it.strip_prefix(MARKS)) else {
            break;
        };
        let is_next_rank = |&(at, _): &(usize, &str)| {
            !after[..at].ends_with(char::is_alphanumeric)
                && after[at..].trim_start_matches(char::is_numeric).starts_with(MARKS)
        };
        let end =
            after.match_indices(&(rank + 1).to_string()).find(is_next_rank).map_or(after.len(), |(at, _)| at);
        names.push(after[..end].trim_end_matches(['(', '（']));
        rest = &after[end..];
    }
    let is_list = !names.is_empty() && names.iter().all(|name| name.contains(char::is_alphabetic));
    if is_list { names.join(" ") } else { typed.to_owned() }
}

/// A currency sign may come first, and a unit may follow. A whole number may have its thousands marked, and any other may use a decimal comma.
pub fn read_number(typed: &str, is_whole: bool) -> Option<f64> {
    // Folding has turned spaces into dashes.
    let folded = fold(typed.trim().trim_start_matches(['$', '＄', '¥', '￥', '€', '£']));
    let digits = folded.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let unit = folded[digits.len()..].trim_start_matches('-');
    let factor = match unit.chars().next() {
        Some('万') => 10_000.0,
        Some('千') => 1000.0,
        _ if unit == "k" || unit.starts_with("thousand") => 1000.0,
        _ => 1.0,
    };
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let groups: Vec<&str> = whole.split([',', '-']).collect();
    let is_grouped = !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3);
    let plain = if is_grouped && (is_whole || !fraction.is_empty()) {
        format!("{}.{fraction}", groups.concat())
    } else {
        digits.replace(',', ".")
    };
    // Where a point marks thousands, 11.000 is not eleven.
    let is_ambiguous = is_whole && groups.len() == 1 && fraction.len() == 3 && factor == 1.0;
    plain
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite() && !is_ambiguous)
        .map(|number| number * factor)
}
