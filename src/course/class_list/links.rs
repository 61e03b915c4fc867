//! Links as they come through mail and course systems: among words or HTML, wrapped, or inside a redirect.

use crate::scenario::{Link, Problem};
use percent_encoding::percent_decode_str;

/// A link is wrapped over at most this many lines.
pub const MOST_WRAPPED_LINES: usize = 200;
/// Enough to tell what a cell or a row holds, without unpacking every link in a long one.
pub const TELLING_LINKS: usize = 8;

/// Without what was put into a link on its way.
fn unwrapped(cell: &str) -> String {
    let mut text = cell.to_owned();
    for line_break in ["<br>", "<br/>", "<br />", "<wbr>", "\n>", "\u{200b}", "\u{ad}"] {
        text = text.replace(line_break, "");
    }
    text.retain(|letter| !letter.is_whitespace());
    if text.contains("urldefense.proofpoint.com/v2/") {
        text = text.replace('-', "%").replace('_', "/");
    }
    // One mail filter may wrap the redirect of another.
    for _ in 0..3 {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    text
}

/// Each `v1=DATA` that stands in a link's fragment. Proofpoint writes `*` for `#`.
fn data_parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(['#', '*', '&', ';']).skip(1).filter(|part| {
        let version = part.strip_prefix(['v', 'V']).and_then(|rest| rest.split_once('='));
        // zlib's first byte is always written as "e".
        version.is_some_and(|(number, data)| number.parse::<u32>().is_ok() && data.starts_with('e'))
    })
}

fn is_cut_before_its_data(text: &str) -> bool {
    ["#step=", "#net=", "#challenge=", "#view=answers", "#v1="].iter().any(|start| text.contains(start))
}

/// It unpacks nothing, and so is quick.
pub fn holds_link(cell: &str) -> bool {
    let may_hold_one = cell.contains(['=', '%']) || cell.contains("-3D");
    may_hold_one && {
        let text = unwrapped(cell);
        data_parts(&text).next().is_some() || is_cut_before_its_data(&text)
    }
}

/// Whether it holds a link that can be unpacked.
pub fn holds_whole_link(cell: &str) -> bool {
    links_in(cell).take(TELLING_LINKS).any(|link| link.is_ok())
}

/// The scenario's text in each link of `cell`, or what is wrong with that link.
pub fn links_in(cell: &str) -> impl Iterator<Item = Result<String, Problem>> + use<> {
    let text = unwrapped(cell);
    let mut parts: Vec<String> = data_parts(&text).map(|part| format!("#{part}")).collect();
    // HTML holds a link twice: as its address and as its words.
    parts.dedup();
    if parts.is_empty() && is_cut_before_its_data(&text) {
        parts.push("#v1=".to_owned());
    }
    parts.into_iter().map(|part| Link::parse(&part).text().map(Option::unwrap_or_default))
}
