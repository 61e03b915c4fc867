//! Answers as people type them.

use crate::phrase;
use crate::protocol::Phrase;
use crate::scenario::{Question, fold};
use crate::text::figure;
use crate::topology::{Names, NodeId};

const SEPARATORS: [char; 11] = [' ', '\u{3000}', ',', '，', '、', ';', '；', '→', '>', '。', '<'];
const FILLERS: [&str; 5] = ["first", "then", "and", "next", "finally"];
/// These stand between names with no space.
const CHINESE_FILLERS: [&str; 6] = ["然后", "接着", "最后", "先", "再", "和"];

/// An answer that cannot be read is not a wrong one, so it gets an explanation instead.
pub fn is_same_answer(question: Question, typed: &str, truth: &str, names: &Names) -> Result<bool, Phrase> {
    if question == Question::Order {
        let nodes = read_order(typed, names).ok_or_else(|| phrase!("answer-not-names"))?;
        return Ok(nodes.into_iter().map(|node| names.of(node)).collect::<Vec<_>>().join(", ") == truth);
    }
    let is_whole = matches!(question, Question::Messages | Question::Balance);
    let number = read_number(typed, is_whole).ok_or_else(|| phrase!("answer-not-number"))?;
    Ok(figure(Some(number)) == truth)
}

/// `2` may stand for P2.
fn read_order(typed: &str, names: &Names) -> Option<Vec<NodeId>> {
    let find = |word: &str| {
        let bare = fold(word.trim_matches(['.', '-', '!', '(', ')', '[', ']']));
        names.find(word).or_else(|| names.find(&bare)).or_else(|| names.find(&format!("p{bare}")))
    };
    let mut nodes = Vec::new();
    for word in typed.replace("->", " ").split(SEPARATORS).filter(|word| !word.is_empty()) {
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

/// A unit may follow. A whole number may have its thousands marked, and any other may use a decimal comma.
fn read_number(typed: &str, is_whole: bool) -> Option<f64> {
    // Folding has turned spaces into dashes.
    let folded = fold(typed);
    let digits = folded.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let groups: Vec<&str> = digits.split([',', '-']).collect();
    if is_whole && !groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3) {
        groups.concat().parse().ok()
    } else {
        digits.replace(',', ".").parse().ok()
    }
}
