//! The words that share a cell with a link: a student's name, or a note.

use super::links::{MOST_WRAPPED_LINES, holds_link, holds_whole_link};

/// What a course system's text editor puts round an answer.
const TAGS: [&str; 11] = ["a", "p", "br", "wbr", "div", "span", "b", "i", "u", "strong", "em"];
/// These only set a link apart from the words before or after it.
const BEFORE_LINK: &str = ":：,，;；、-–—<(（[\"`";
const AFTER_LINK: &str = ".。,，;；>)）]\"`";

pub(super) fn has_words(cell: &str) -> bool {
    cell.contains(char::is_alphanumeric)
}

pub fn is_only_links(text: &str) -> bool {
    holds_link(text) && !has_words(&words_beside_links(text))
}

/// The cell without its links and its HTML.
pub(super) fn words_beside_links(cell: &str) -> String {
    if holds_link(cell) { words_and_links(cell).0 } else { without_html(cell).trim().to_owned() }
}

/// The cell's words, and the links that stand among them.
pub(super) fn words_and_links(cell: &str) -> (String, String) {
    let text = without_html(cell).replace(['\u{200b}', '\u{ad}'], "");
    let (mut pieces, mut links) = (Vec::new(), Vec::new());
    let (mut piece_start, mut position) = (0, 0);
    while let Some(gap) = text[position..].find(is_in_address) {
        position += gap;
        let run = first_run(&text[position..]);
        let start = position + address_start(run);
        if let Some(length) = link_length(&text[start..]) {
            let before = &text[piece_start..start];
            pieces.push(before.trim_end_matches(|it: char| it.is_whitespace() || BEFORE_LINK.contains(it)));
            links.push(&text[start..start + length]);
            let after = text[start + length..].trim_start_matches(|it| AFTER_LINK.contains(it));
            position = text.len() - after.len();
            piece_start = position;
        } else {
            position += run.len();
        }
    }
    pieces.push(&text[piece_start..]);
    let words: Vec<&str> = pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).collect();
    (words.join(" "), links.join(" "))
}

fn without_html(cell: &str) -> String {
    let mut parts = cell.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let name = part.trim_start_matches('/').split([' ', '/', '>']).next().unwrap_or_default();
        match part.split_once('>') {
            Some((_, after)) if TAGS.contains(&name) => text += &format!(" {after}"),
            _ => text += &format!("<{part}"),
        }
    }
    text.replace("&nbsp;", " ")
}

fn is_in_address(letter: char) -> bool {
    letter.is_ascii_graphic() && !"<>\"`()[]".contains(letter)
}

/// As much of the start of `text` as could be one address.
fn first_run(text: &str) -> &str {
    text.split(|letter| !is_in_address(letter)).next().unwrap_or_default()
}

/// A name may touch its link, as in `Ann:https://…`.
fn address_start(run: &str) -> usize {
    let before_fragment = run.split('#').next().unwrap_or_default();
    let scheme = ["https://", "http://", "file://"].iter().filter_map(|it| before_fragment.find(it)).min();
    scheme.or(before_fragment.find([':', ',', ';']).map(|index| index + 1)).unwrap_or(0)
}

/// That of the link at the start of `text`, with the later lines that it needs to be whole.
fn link_length(text: &str) -> Option<usize> {
    let first = first_run(text);
    if !first.contains("://") && !holds_link(first) {
        return None;
    }
    let mut end = first.len();
    for _ in 0..MOST_WRAPPED_LINES {
        if holds_whole_link(&text[..end]) {
            return Some(length_before_words(&text[..end]));
        }
        let rest = text[end..].trim_start_matches(|it: char| it.is_whitespace() || it == '>');
        let next = first_run(rest);
        if next.is_empty() || next.contains("://") {
            break;
        }
        end = text.len() - rest.len() + next.len();
    }
    holds_link(first).then(|| length_before_words(first))
}

/// Punctuation ends a link's data, as in `….Thanks`. Only Proofpoint's own address goes on after it.
fn length_before_words(link: &str) -> usize {
    if !link.contains("urldefense")
        && let Some(data) = link.find("v1=")
        && let Some(length) = link[data..].find(['.', ',', ';', ':', '!', '?', '|'])
    {
        return data + length;
    }
    link.len()
}
