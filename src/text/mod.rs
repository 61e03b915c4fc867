//! Turns phrases into English or Chinese, from the Fluent catalogues in `static/text`.

mod decode;
pub mod markdown;
pub mod terms;

pub use decode::decode;

use crate::protocol::{Phrase, Value};
use crate::topology::Names;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use std::cell::OnceCell;

type Bundle = FluentBundle<FluentResource>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

macro_rules! catalogue {
    ($tag:literal: $($part:literal),*) => {
        concat!($(include_str!(concat!("../../static/text/", $tag, "/", $part, ".ftl"))),*)
    };
    ($tag:literal) => {
        catalogue!($tag: "algorithms", "rules", "mistakes", "services", "run", "problems", "presets", "page", "stage", "guide", "terms", "compare", "course", "story", "python", "exam", "assignment")
    };
}

/// Stands in for the catalogues' `**`, since no name or title can contain it.
const EMPHASIS: &str = "\u{1}";

/// Marks a word that fills a name's blank. Chinese sets a name off with spaces, but not a word.
const WORD_EDGE: char = '\u{2}';

/// The blanks that read "itself" when they are the sentence's subject, which is `me` or else `node`.
const OBJECTS: [&str; 4] = ["j", "holder", "next", "head"];

/// A longer list ends in a count of the rest.
const LONGEST_LIST: usize = 12;

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// Reads `zh`, `zh-Hans`, `en_GB.UTF-8` and the like.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.tag()[..2].eq_ignore_ascii_case(primary))
    }

    pub fn catalogue(self) -> &'static str {
        match self {
            Self::English => catalogue!("en"),
            Self::Chinese => catalogue!("zh-CN"),
        }
    }

    fn bundle(self) -> Bundle {
        let resource = FluentResource::try_new(self.catalogue().replace("**", EMPHASIS));
        let mut bundle = FluentBundle::new(vec![self.tag().parse().expect("a valid tag")]);
        bundle.set_use_isolating(false);
        bundle
            .add_resource(resource.map_err(|(_, errors)| errors).expect("valid Fluent"))
            .expect("distinct keys");
        bundle
    }

    /// `key` is `message` or `message.attribute`.
    fn look_up<T>(self, key: &str, read: impl FnOnce(&Bundle, &Pattern<&str>) -> T) -> Option<T> {
        thread_local!(static BUNDLES: [OnceCell<Bundle>; 2] = const { [OnceCell::new(), OnceCell::new()] });
        BUNDLES.with(|bundles| {
            let bundle = bundles[self as usize].get_or_init(|| self.bundle());
            let pattern = match key.split_once('.') {
                Some((message, attribute)) => bundle.get_message(message)?.get_attribute(attribute)?.value(),
                None => bundle.get_message(key)?.value()?,
            };
            Some(read(bundle, pattern))
        })
    }

    fn has(self, key: &str) -> bool {
        self.look_up(key, |_, _| ()).is_some()
    }

    fn format(self, key: &str, arguments: Option<&FluentArgs>) -> String {
        let mut errors = Vec::new();
        let text = self.look_up(key, |bundle, pattern| {
            bundle.format_pattern(pattern, arguments, &mut errors).into_owned()
        });
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "{key} in the {} catalogue: {errors:?}",
            self.tag()
        );
        text.unwrap_or_else(|| key.to_owned())
    }

    /// Whether this rule is a decision, which the deciding node can give its reason for.
    pub fn is_decision(self, rule: &Phrase) -> bool {
        self.has(&format!("{}.bubble", rule.key))
    }

    /// A variable as a picture names it. One that the catalogue does not know keeps its own name.
    pub fn variable(self, name: &str) -> String {
        let key = format!("variable-{name}");
        if self.has(&key) { self.text(&key) } else { name.to_owned() }
    }

    /// A text with no blanks.
    pub fn text(self, key: &str) -> String {
        self.format(key, None)
    }

    /// A phrase that mentions no node.
    pub fn say(self, phrase: &Phrase) -> String {
        Voice { language: self, names: &Names::numbered(0) }.say(phrase)
    }

    /// An attribute of the phrase's catalogue entry, such as an algorithm's `idea`.
    pub fn attribute(self, phrase: &Phrase, attribute: &str) -> String {
        Voice { language: self, names: &Names::numbered(0) }
            .pieces(&format!("{}.{attribute}", phrase.key), phrase, None)
            .concat()
    }

    /// What stands between the items of a list.
    pub fn comma(self) -> &'static str {
        if self == Self::Chinese { "、" } else { ", " }
    }

    /// What stands between two sentences.
    pub fn space(self) -> &'static str {
        if self == Self::Chinese { "" } else { " " }
    }
}

/// A language and a set of names: all that it takes to say a phrase.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub language: Language,
    pub names: &'a Names,
}

impl Voice<'_> {
    pub fn say(self, phrase: &Phrase) -> String {
        self.emphasize(phrase).concat()
    }

    pub fn say_all<'p>(self, phrases: impl IntoIterator<Item = &'p Phrase>) -> String {
        phrases.into_iter().map(|phrase| self.say(phrase)).collect::<Vec<_>>().join(self.language.space())
    }

    /// The phrase in pieces, of which every second one is emphasized.
    pub fn emphasize(self, phrase: &Phrase) -> Vec<String> {
        self.pieces(phrase.key, phrase, phrase.value("me").or(phrase.value("node")))
    }

    /// The reason that a node gives in its own words, if this rule is a decision.
    pub fn bubble(self, rule: &Phrase) -> Option<String> {
        self.language
            .is_decision(rule)
            .then(|| self.pieces(&format!("{}.bubble", rule.key), rule, None).concat())
    }

    fn pieces(self, key: &str, phrase: &Phrase, subject: Option<&Value>) -> Vec<String> {
        let argument = |&(name, ref value): &(&'static str, Value)| match *value {
            Value::Number(number) => (name, FluentValue::from(number)),
            _ if OBJECTS.contains(&name) && subject == Some(value) => {
                (name, format!("{WORD_EDGE}{}{WORD_EDGE}", self.language.text("itself")).into())
            }
            _ => (name, self.value(value).replace(char::is_control, " ").into()),
        };
        let arguments: FluentArgs = phrase.values.iter().map(argument).collect();
        let mut text = self.language.format(key, Some(&arguments));
        for spaced in [format!(" {WORD_EDGE}"), format!("{WORD_EDGE} ")] {
            text = text.replace(&spaced, self.language.space());
        }
        text.replace(WORD_EDGE, "").split(EMPHASIS).map(str::to_owned).collect()
    }

    /// As it reads in a sentence.
    pub fn value(self, value: &Value) -> String {
        self.shortened(value, LONGEST_LIST, self.language.comma())
    }

    /// As it reads beside a variable's name, with at most `longest` items.
    pub fn literal(self, value: &Value, longest: usize) -> String {
        match value {
            Value::List(items) if items.is_empty() => "[ ]".to_owned(),
            Value::List(_) => format!("[{}]", self.shortened(value, longest, ", ")),
            _ => self.value(value),
        }
    }

    /// A variable's old and new value. Of a long list, only what came and went.
    pub fn change(self, before: &Value, after: &Value) -> String {
        const SHORT: usize = 3;
        if let (Value::List(old), Value::List(new)) = (before, after)
            && old.len().max(new.len()) > SHORT
            && !new.is_empty()
        {
            let mut parts = Vec::new();
            for (sign, items, others) in [("−", old, new), ("+", new, old)] {
                let only_here = Value::list(items.iter().filter(|item| !others.contains(item)).cloned());
                parts.extend(
                    (!only_here.is_empty()).then(|| format!("{sign} {}", self.literal(&only_here, SHORT))),
                );
            }
            if !parts.is_empty() {
                return parts.join(" ");
            }
        }
        format!("{} → {}", self.literal(before, SHORT), self.literal(after, SHORT))
    }

    pub fn shortened(self, value: &Value, longest: usize, separator: &str) -> String {
        let join = |items: &mut dyn ExactSizeIterator<Item = String>, separator: &str| {
            let rest = items.len().saturating_sub(longest);
            let shown = items.take(longest).collect::<Vec<_>>().join(separator);
            if rest > 0 { format!("{shown} +{rest}") } else { shown }
        };
        match value {
            Value::Nothing => "—".to_owned(),
            Value::List(items) if items.is_empty() => "—".to_owned(),
            Value::Number(number) => number.to_string(),
            Value::Text(text) => text.clone(),
            Value::Phrase(phrase) => self.say(phrase),
            Value::Node(node) => self.names.of(*node),
            Value::Priority(priority) => format!("({}, {})", priority.stamp, self.names.of(priority.node)),
            Value::Counter(node, count) => format!("{}:{count}", self.names.of(*node)),
            Value::List(items) => join(&mut items.iter().map(|item| self.value(item)), separator),
            Value::Words(words) => words.iter().map(|word| self.value(word)).collect::<Vec<_>>().join(" "),
            Value::Path(nodes) => join(&mut nodes.iter().map(|&node| self.names.of(node)), " → "),
        }
    }
}

/// The phrase with its nodes' names written in, so that it can be said where they are not known.
pub fn with_names(mut phrase: Phrase, names: &Names) -> Phrase {
    fn named(value: Value, names: &Names) -> Value {
        let each = |values: Vec<Value>| values.into_iter().map(|value| named(value, names)).collect();
        match value {
            Value::Nothing | Value::Number(_) | Value::Text(_) => value,
            Value::Phrase(phrase) => with_names(phrase, names).into(),
            Value::List(values) => Value::List(each(values)),
            Value::Words(values) => Value::Words(each(values)),
            _ => Voice { language: Language::English, names }.value(&value).into(),
        }
    }
    phrase.values = phrase.values.into_iter().map(|(blank, value)| (blank, named(value, names))).collect();
    phrase
}

/// At most two decimal places, and no trailing zeros. A mean of nothing is a dash.
pub fn figure(number: Option<f64>) -> String {
    number.map_or("—".to_owned(), |number| ((number * 100.0).round() / 100.0).to_string())
}

/// 17632951 as 17,632,951.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
