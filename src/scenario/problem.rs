use crate::phrase;
use crate::protocol::Phrase;
use crate::text::{Language, Voice};
use crate::topology::{Names, NodeId};

/// What is wrong with a file or a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// From 1.
    pub line: Option<usize>,
    pub what: Phrase,
}

impl From<Phrase> for Problem {
    fn from(what: Phrase) -> Self {
        Self { line: None, what }
    }
}

impl Problem {
    /// For one that mentions no node.
    pub fn in_words(&self, language: Language) -> String {
        self.describe(Voice { language, names: &Names::numbered(0) })
    }

    /// Where one of several files is at fault.
    pub fn in_file(&self, name: &str, language: Language) -> Self {
        phrase!("in-file", name = name, what = self.in_words(language)).into()
    }

    pub fn describe(&self, voice: Voice) -> String {
        let what = voice.say(&self.what);
        self.line.map_or(what.clone(), |line| voice.say(&phrase!("at-line", line = line, what = what)))
    }
}

/// A word as it is compared: letter case and the choice of dash, underscore or space do not matter.
pub fn fold(word: &str) -> String {
    narrowed(word.trim()).to_lowercase().replace([' ', '_', '–', '—'], "-")
}

/// Chinese keyboards can type letters and digits in full width.
fn narrowed(word: &str) -> String {
    let narrow =
        |wide: char| char::from_u32(u32::from(wide).wrapping_sub(0xFEE0)).filter(char::is_ascii_graphic);
    word.chars().map(|letter| narrow(letter).unwrap_or(letter)).collect()
}

/// Long input is cut, since it is only quoted and compared for a suggestion.
pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(40).collect()
}

/// The choice that `word` begins, is part of, or misspells. A wild guess would only mislead.
fn nearest(word: &str, choices: impl Iterator<Item = String>) -> Option<Phrase> {
    let word = fold(&excerpt(word));
    let unlikeness = |choice: &str| {
        let choice = fold(choice);
        let distance = strsim::damerau_levenshtein(&word, &choice);
        let is_part = word.len() > 2 && choice.contains(&word) || choice.len() > 2 && word.contains(&choice);
        (is_part || 3 * distance <= choice.chars().count()).then_some((!choice.starts_with(&word), distance))
    };
    let (_, nearest) =
        choices.filter_map(|choice| Some((unlikeness(&choice)?, choice))).min_by_key(|it| it.0)?;
    Some(phrase!("did-you-mean", nearest = nearest))
}

/// Finds the option that `word` names, or complains under `key` with the nearest one, or else with all.
pub fn choose<'a, T: Copy>(
    word: &str,
    key: &'static str,
    options: impl IntoIterator<Item = T> + Clone,
    name: impl Fn(T) -> &'a str,
) -> Result<T, Phrase> {
    // Folding is slow, and a long script is nearly all exact words.
    let exact = options.clone().into_iter().find(|&option| name(option) == word);
    let folded = || {
        let word = fold(word);
        options.clone().into_iter().find(|&option| fold(name(option)) == word)
    };
    exact.or_else(folded).ok_or_else(|| {
        let names: Vec<String> = options.into_iter().map(|option| name(option).to_owned()).collect();
        let all = phrase!("choose-from", choices = names.join(", "));
        phrase!(key, word = excerpt(word), advice = nearest(word, names.into_iter()).unwrap_or(all))
    })
}

pub fn choose_node(word: &str, names: &Names) -> Result<NodeId, Phrase> {
    names.find(word.trim()).or_else(|| names.find(&narrowed(word.trim()))).ok_or_else(|| {
        let (first, last) = (names.of(NodeId::FIRST), names.of(NodeId(names.count() - 1)));
        let all = phrase!("choose-node-from", first = first, last = last);
        let advice = nearest(word, names.iter().take(10_000)).unwrap_or(all);
        phrase!("unknown-node", word = excerpt(word), advice = advice)
    })
}
