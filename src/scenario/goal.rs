//! A challenge's `[goal]` table.

use super::case::MAX_CASES;
use super::fields::Field;
use super::write::{table, time};
use super::{Case, Problem, Question, Scenario, read::clean_title};
use crate::algorithms::{self, Listing};
use crate::audit::Property;
use crate::phrase;
use crate::protocol::Phrase;
use crate::simulate::{Action, Verb};
use crate::topology::{Names, NodeId};
use toml_edit::{Item, Table, Value};

const MAX_TASK_CHARS: usize = 4000;

pub fn clean_task(task: &str) -> Result<String, Phrase> {
    if task.chars().count() > MAX_TASK_CHARS {
        return Err(phrase!("task-too-long", limit = MAX_TASK_CHARS));
    }
    Ok(task.replace(['\r', '\0', char::REPLACEMENT_CHARACTER], ""))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub aim: Aim,
    /// The steps that may be taken by hand. The clock may always run.
    pub actions: Vec<Verb>,
    pub max_steps: Option<u32>,
    pub hints: Vec<String>,
    /// What a program is to do, in its author's Markdown.
    pub task: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    Break(Guarantee),
    /// These enter first, in this order.
    Order(Vec<NodeId>),
    /// Exactly this many entries are over, at exactly this many messages.
    Messages {
        count: u32,
        entries: u32,
    },
    /// Valid voting sets of at most this size.
    SetSize(u32),
    Ask(Question),
    /// Which of these sends the fewest messages on the timed requests?
    Cheapest(Vec<&'static Listing>),
    /// A program that passes these. The scenario's own is where the student starts.
    Program(Vec<Case>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guarantee {
    Property(Property),
    /// A deposit is lost.
    Account,
    /// A deposit is refused.
    Fence,
}

impl Guarantee {
    pub const ALL: [Self; 5] = [
        Self::Property(Property::Safety),
        Self::Property(Property::Liveness),
        Self::Property(Property::Ordering),
        Self::Account,
        Self::Fence,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Property(property) => property.name(),
            Self::Account => "account",
            Self::Fence => "fence",
        }
    }
}

impl Aim {
    /// Whether it is reached by taking steps, as opposed to answering or building.
    pub fn is_played(&self) -> bool {
        matches!(self, Self::Break(_) | Self::Order(_) | Self::Messages { .. })
    }

    pub fn question(&self) -> Option<Question> {
        if let Self::Ask(question) = self { Some(*question) } else { None }
    }

    pub fn is_question(&self) -> bool {
        matches!(self, Self::Ask(_) | Self::Cheapest(_))
    }
}

impl Goal {
    const USUAL_ACTIONS: [Verb; 3] = [Verb::Enter, Verb::Exit, Verb::Deliver];
    const AIMS: [&'static str; 7] = ["break", "order", "messages", "set_size", "ask", "cheapest", "case"];

    pub fn new(aim: Aim) -> Self {
        Self {
            aim,
            actions: Self::USUAL_ACTIONS.into(),
            max_steps: None,
            hints: Vec::new(),
            task: String::new(),
        }
    }

    /// The verbs that `actions` can hold.
    pub fn verbs() -> impl Iterator<Item = Verb> + Clone {
        Verb::ALL.into_iter().filter(|verb| !verb.runs_the_clock() && !verb.is_remark())
    }

    /// A step's name as it reads in a sentence.
    pub fn verb_in_words(verb: Verb) -> Phrase {
        phrase!("verb", verb = verb.name())
    }

    pub fn refusal(action: &Action) -> Phrase {
        phrase!("goal-forbidden", verb = Self::verb_in_words(action.verb()))
    }

    /// Whether the student delivers the messages.
    pub fn is_played_by_hand(&self) -> bool {
        self.aim.is_played() && self.actions.contains(&Verb::Deliver)
    }

    pub fn allows(&self, action: &Action) -> bool {
        !self.aim.is_played()
            || action.runs_the_clock()
            || *action == Action::Loop
            || action.is_caption()
            || self.actions.contains(&action.verb())
    }

    pub(super) fn read(field: &Field, scenario: &Scenario) -> Result<Self, Problem> {
        let names = &scenario.names;
        let table = field.record(
            &[&Self::AIMS[..], &["entries", "actions", "max_steps", "hints", "task", "at", "node"]].concat(),
        )?;
        let count = |field: &Field| Ok(field.whole(1..=100_000)? as u32);
        let aims: Vec<_> = Self::AIMS.into_iter().filter_map(|key| Some((key, table.get(key)?))).collect();
        let aim = match aims[..] {
            [("break", it)] => Aim::Break(it.choice("unknown-goal", Guarantee::ALL, Guarantee::name)?),
            [("order", it)] if !it.list().is_empty() => {
                Aim::Order(it.list().iter().map(|it| it.node(names)).collect::<Result<_, _>>()?)
            }
            [("messages", it)] => Aim::Messages {
                count: it.whole(0..=100_000)? as u32,
                entries: table.optional("entries", count)?.unwrap_or(1),
            },
            [("set_size", it)] => Aim::SetSize(count(it)?),
            [("ask", it)] => Aim::Ask(Question::read(it, &table, names)?),
            [("cheapest", it)] if it.list().len() > 1 => {
                let choices = it
                    .list()
                    .into_iter()
                    .map(|it| it.choice("unknown-algorithm", algorithms::all(), |it| &it.id));
                Aim::Cheapest(choices.collect::<Result<_, _>>()?)
            }
            [("case", it)] if scenario.code().is_none() => {
                return Err(it.complain(phrase!("cases-without-python")));
            }
            [("case", it)] if it.list().len() > MAX_CASES => {
                return Err(it.complain(phrase!("too-many-cases", limit = MAX_CASES)));
            }
            [("case", it)] if !it.list().is_empty() => {
                Aim::Program(it.list().iter().map(Case::read).collect::<Result<_, _>>()?)
            }
            _ => return Err(field.expected("expected-one-aim")),
        };
        Question::refuse_unused_keys(aim.question().map(|question| question.kind), &table)?;
        let mut goal = Self { max_steps: table.optional("max_steps", count)?, ..Self::new(aim) };
        table.set("actions", &mut goal.actions, |field| {
            field.list().iter().map(|it| it.choice("unknown-step", Verb::ALL, Verb::name)).collect()
        })?;
        table.set("hints", &mut goal.hints, |field| {
            field.list().iter().map(|it| it.locate(clean_title(it.text()?))).collect()
        })?;
        table.set("task", &mut goal.task, |field| field.locate(clean_task(field.text()?)))?;
        Ok(goal)
    }

    pub(super) fn to_table(&self, names: &Names) -> Table {
        let number = |count: u32| Value::from(i64::from(count));
        let (key, aim): (&str, Item) = match &self.aim {
            Aim::Break(guarantee) => ("break", guarantee.name().into()),
            Aim::Order(nodes) => ("order", Value::from_iter(nodes.iter().map(|&node| names.of(node))).into()),
            Aim::Messages { count, .. } => ("messages", number(*count).into()),
            Aim::SetSize(size) => ("set_size", number(*size).into()),
            Aim::Ask(question) => ("ask", question.kind.name().into()),
            Aim::Cheapest(choices) => {
                ("cheapest", Value::from_iter(choices.iter().map(|choice| &*choice.id)).into())
            }
            Aim::Program(cases) => ("case", Item::ArrayOfTables(cases.iter().map(Case::to_table).collect())),
        };
        let mut goal = Table::from_iter([(key, aim)]);
        goal.extend(table([
            ("at", self.aim.question().and_then(|question| question.at).map(time)),
            (
                "node",
                self.aim.question().and_then(|question| question.node).map(|node| names.of(node).into()),
            ),
            ("task", (!self.task.is_empty()).then(|| self.task.as_str().into())),
            (
                "entries",
                if let Aim::Messages { entries, .. } = self.aim { Some(number(entries)) } else { None },
            ),
            (
                "actions",
                (self.actions != Self::USUAL_ACTIONS)
                    .then(|| self.actions.iter().map(|verb| verb.name()).collect()),
            ),
            ("max_steps", self.max_steps.map(number)),
            ("hints", (!self.hints.is_empty()).then(|| self.hints.iter().collect())),
        ]));
        goal
    }
}
