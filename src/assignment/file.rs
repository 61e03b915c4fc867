//! An assignment as TOML.

use super::{Assignment, Item, Source};
use crate::phrase;
use crate::practice::{self, LEVELS, Topic};
use crate::protocol::Phrase;
use crate::scenario::fields::{Field, Fields, Lines};
use crate::scenario::write::table;
use crate::scenario::{CHALLENGES, Link, Problem, VERSION, clean_task, clean_title, fold, syntax, typed};
use std::ops::RangeInclusive;
use toml_edit::{ArrayOfTables, DocumentMut, Value};

pub const MAX_QUESTIONS: usize = 50;
pub const POINTS: RangeInclusive<f64> = 0.0..=1000.0;

const KEYS: [&str; 7] =
    ["version", "title", "instructions", "seed", "partial_credit", "solutions", "question"];
const TOPIC_KEYS: [&str; 4] = ["ask", "algorithm", "variant", "level"];
const OTHER_KEYS: [&str; 5] = ["challenge", "scenario", "copy", "points", "text"];

/// Whether a file is meant as an assignment or holds a link to one, even if it has a mistake.
pub fn is_assignment(file: &str) -> bool {
    let lines = || file.split(['\n', '\r']).map(|line| fold(line).replace(['-', '\u{feff}'], ""));
    linked(file).is_some()
        || lines().any(|line| line.starts_with("[[question]]"))
        || lines().any(|line| line.starts_with("question=["))
            && !lines().any(|line| line.starts_with("algorithm="))
}

fn linked(file: &str) -> Option<Result<String, Problem>> {
    Link::parse(Some(file).filter(|file| !file.contains("[["))?).text_of("assignment").transpose()
}

/// A teacher's Markdown, without the control characters that XML forbids.
pub fn clean_text(text: &str) -> Result<String, Phrase> {
    let is_forbidden = |it: char| it.is_control() && !"\n\t".contains(it) || "\u{fffe}\u{ffff}".contains(it);
    Ok(clean_task(text)?.replace(is_forbidden, ""))
}

/// Says that a file is from a later release, before any key of it is found to be unknown.
pub(super) fn check_version(root: &Field) -> Result<(), Problem> {
    let Some(field) = root.entries()?.into_iter().find(|field| fold(field.key) == "version") else {
        return Ok(());
    };
    match field.whole(1..=u32::MAX.into())? {
        VERSION => Ok(()),
        newer => Err(field.complain(phrase!("newer-version", found = newer, known = VERSION))),
    }
}

impl Assignment {
    /// From its file, or from its link.
    pub fn read(file: &str) -> Result<Self, Problem> {
        let document = syntax::parse(linked(file).transpose()?.as_deref().unwrap_or(file))?;
        let lines = Lines::new(document.raw());
        let root = Field::root(document.as_table(), &lines);
        check_version(&root)?;
        let (fields, mut assignment) = (root.record(&KEYS)?, Self::default());
        fields.set("title", &mut assignment.title, |field| field.locate(clean_title(field.name()?)))?;
        fields.set("instructions", &mut assignment.instructions, |field| {
            field.locate(clean_text(field.text()?))
        })?;
        fields.set("seed", &mut assignment.seed, |field| Ok(field.whole(0..=u32::MAX.into())? as u32))?;
        fields.set("partial_credit", &mut assignment.partial_credit, Field::flag)?;
        fields.set("solutions", &mut assignment.shows_solutions, Field::flag)?;
        for field in fields.get("question").map(Field::list).unwrap_or_default() {
            if assignment.items.len() == MAX_QUESTIONS {
                return Err(field.complain(phrase!("too-many-questions", limit = MAX_QUESTIONS)));
            }
            assignment.insert(MAX_QUESTIONS, read_item(&field)?);
        }
        Ok(assignment)
    }

    /// It needs neither the interpreter nor a file without mistakes.
    pub fn title_in(text: &str) -> Option<String> {
        Some(syntax::parse(text).ok()?.get("title")?.as_str()?.to_owned())
    }

    pub fn to_text(&self) -> String {
        self.write(false)
    }

    pub(super) fn text_for_students(&self) -> String {
        self.write(true)
    }

    fn write(&self, is_for_students: bool) -> String {
        let words = |text: &str| (!text.is_empty()).then(|| text.into());
        let mut document = DocumentMut::from(table([
            ("version", Some((VERSION as i64).into())),
            ("title", words(&self.title)),
            ("instructions", words(&self.instructions)),
            ("seed", Some(i64::from(self.seed).into())),
            ("partial_credit", self.partial_credit.then(|| true.into())),
            ("solutions", self.shows_solutions.then(|| true.into())),
        ]));
        let mut questions = ArrayOfTables::new();
        for item in &self.items {
            let mut question = match &item.source {
                Source::Generated(topic) => table([
                    ("algorithm", words(&topic.algorithm.id)),
                    ("variant", topic.algorithm.variant.map(Value::from)),
                    ("ask", words(topic.kind.name())),
                    ("level", Some(i64::from(topic.level).into())),
                ]),
                Source::Shipped(id, _) => table([("challenge", words(id))]),
                Source::Own(_, posed) if is_for_students => {
                    table([("scenario", words(&posed.scenario.to_text()))])
                }
                Source::Own(scenario, _) => table([("scenario", words(&scenario.to_text()))]),
            };
            let points =
                if item.points.fract() == 0.0 { (item.points as i64).into() } else { item.points.into() };
            question.extend(table([
                (
                    "copy",
                    (item.copy > 1 || self.likes(item).count() > 1).then(|| i64::from(item.copy).into()),
                ),
                ("points", Some(points)),
                ("text", words(&item.text)),
            ]));
            questions.push(question);
        }
        document["question"] = questions.into();
        document.to_string()
    }
}

fn read_item(field: &Field) -> Result<Item, Problem> {
    let fields = field.record(&[&TOPIC_KEYS[..], &OTHER_KEYS].concat())?;
    let has_topic = TOPIC_KEYS.iter().any(|key| fields.get(key).is_some());
    let mut item = Item::from(match (has_topic, fields.get("challenge"), fields.get("scenario")) {
        (true, None, None) => Source::Generated(read_topic(&fields)?),
        (false, Some(id), None) => {
            let preset = id.choice("unknown-challenge", CHALLENGES, |preset| preset.id)?;
            Source::shipped(*preset).map_err(|problem| id.complain(problem.what))?
        }
        (false, None, Some(text)) => Source::own(text.text()?).map_err(|Problem { line, what }| Problem {
            line: Some(line.map_or(text.line(), |line| text.line_within(line))),
            what,
        })?,
        _ => return Err(field.complain(phrase!("expected-one-source"))),
    });
    fields.set("points", &mut item.points, |it| {
        it.locate(typed::number(it.as_text().unwrap_or(it.raw()), POINTS))
    })?;
    fields.set("copy", &mut item.copy, |field| Ok(field.whole(1..=100_000)? as u32))?;
    fields.set("text", &mut item.text, |field| field.locate(clean_text(field.text()?)))?;
    Ok(item)
}

fn read_topic(fields: &Fields) -> Result<Topic, Problem> {
    let (named, ask) = (fields.require("algorithm")?, fields.require("ask")?);
    let mut algorithm = named.locate(practice::find_algorithm(named.text()?))?;
    if let Some(variant) = fields.get("variant") {
        algorithm = variant.locate(practice::find_algorithm(&format!(
            "{}-{}",
            algorithm.id,
            variant.text()?.trim()
        )))?;
    }
    let levels = u64::from(*LEVELS.start())..=u64::from(*LEVELS.end());
    Ok(Topic {
        algorithm,
        kind: ask.locate(practice::find_kind(ask.text()?, algorithm))?,
        level: fields.optional("level", |field| field.whole(levels))?.unwrap_or(1) as u32,
    })
}
