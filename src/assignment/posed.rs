//! A question as one student has it. Whatever its kind, the answer is one text.

use crate::course::{cheapest, for_students, graded_answer, sheet_of};
use crate::exam::{Blank, Form, Response, Row, Sheet, Subject};
use crate::phrase;
use crate::practice::Exercise;
use crate::protocol::Phrase;
use crate::scenario::{Aim, MAX_STEPS, Scenario, SetChoice, read_step, write_step};
use crate::topology::{ListedSets, NodeId};

#[derive(Clone, Debug, PartialEq)]
pub struct Posed {
    pub scenario: Scenario,
    pub answering: Answering,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answering {
    /// Each blank has one right answer.
    Table(Sheet),
    /// Each blank takes a node's voting set. Many answers are right.
    Sets(Sheet),
    /// Steps, one to a line.
    Steps,
    Program,
}

impl From<Exercise> for Posed {
    fn from(exercise: Exercise) -> Self {
        Self { scenario: exercise.scenario, answering: Answering::Table(exercise.sheet) }
    }
}

impl Posed {
    pub fn of_challenge(challenge: &Scenario) -> Result<Self, Phrase> {
        let scenario = for_students(challenge);
        let answering = match scenario.aim().ok_or_else(|| phrase!("goal-missing"))? {
            Aim::Ask(question) => Answering::Table(sheet_of(*question, &scenario)?),
            Aim::Cheapest(choices) => {
                graded_answer(&scenario)?;
                let winners = cheapest(choices, &scenario);
                let right = choices.iter().position(|choice| winners.contains(choice)).unwrap_or_default();
                let form = Form::Choice(choices.iter().map(|choice| choice.title.clone()).collect());
                Answering::Table(Sheet::of_one_blank(form, Response::Choice(right)))
            }
            Aim::SetSize(_) => {
                let row = |node: NodeId| Row {
                    subject: Subject::Node(node),
                    label: phrase!("figure-set-of", node = node).into(),
                    blanks: vec![Blank { form: Form::Set, right: Response::Nothing }],
                };
                let rows = NodeId::all(scenario.names.count()).map(row).collect();
                Answering::Sets(Sheet { columns: Vec::new(), rows })
            }
            Aim::Program(_) => Answering::Program,
            Aim::Break(_) | Aim::Order(_) | Aim::Messages { .. } => Answering::Steps,
        };
        Ok(Self { scenario, answering })
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        match &self.answering {
            Answering::Table(sheet) | Answering::Sets(sheet) => Some(sheet),
            Answering::Steps | Answering::Program => None,
        }
    }

    /// The scenario with this answer in it.
    pub fn attempt(&self, answer: &str) -> Result<Scenario, Phrase> {
        let (mut attempt, names) = (self.scenario.clone(), self.scenario.all_names());
        match &self.answering {
            _ if answer.trim().is_empty() => {}
            Answering::Table(_) => attempt.answer = answer.to_owned(),
            Answering::Sets(sheet) => {
                let mut sets = ListedSets::new();
                for (node, marking) in
                    NodeId::all(attempt.names.count()).zip(sheet.mark(answer, &attempt.names))
                {
                    sets.insert(node, marking.response?.as_nodes().iter().copied().collect());
                }
                attempt.voting_sets = Some(SetChoice::Listed(sets));
            }
            Answering::Steps => {
                for line in answer.lines().take(MAX_STEPS) {
                    attempt.steps.extend(read_step(line, &names, &self.scenario.algorithm)?);
                }
            }
            Answering::Program => attempt.set_code(answer)?,
        }
        Ok(attempt)
    }

    /// The opposite of [`Self::attempt`], for steps or a program. Untouched work is no answer.
    pub fn answer_in(&self, attempt: &Scenario) -> String {
        if self.answering == Answering::Program {
            return attempt
                .code()
                .filter(|&code| Some(code) != self.scenario.code())
                .unwrap_or_default()
                .to_owned();
        }
        let names = attempt.all_names();
        attempt.steps.iter().map(|step| write_step(step, &names) + "\n").collect()
    }
}
