//! A challenge as an exam poses it: words, figures, a table to fill and a worked solution, all as HTML. The page,
//! the worksheets and the Moodle export share it. It is safe as markup, whoever wrote the scenario.

use super::{describe_case, givens, rules, statement};
use crate::diagram::{Point, Scene, Theme, escape, givens as pictures, stage, timeline};
use crate::exam::{Blank, Sheet, Solution, whole_run};
use crate::phrase;
use crate::protocol::{Phrase, Setting};
use crate::scenario::{QuestionKind, Scenario};
use crate::simulate::History;
use crate::text::markdown::{Marking, to_html};
use crate::text::{Language, Voice};
use crate::time::Time;
use crate::topology::Names;

/// A larger system has no figure that helps.
const MOST_PICTURED_NODES: u32 = 13;

pub struct Posing<'a> {
    scenario: &'a Scenario,
    names: Names,
    language: Language,
}

/// How figures are to look. The width is in pixels.
#[derive(Clone, Copy)]
pub struct Look {
    pub theme: Theme,
    pub width: f64,
}

impl<'a> Posing<'a> {
    pub fn new(scenario: &'a Scenario, language: Language) -> Self {
        Self { scenario, names: scenario.all_names(), language }
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice { language: self.language, names: &self.names }
    }

    pub fn html(&self, phrases: &[Phrase]) -> String {
        escape(&self.voice().say_all(phrases))
    }

    fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        format!("<ul>{}</ul>", items.into_iter().map(|item| format!("<li>{item}</li>")).collect::<String>())
    }

    /// What is given, and the rules on which books differ. For a program, its task and its cases.
    pub fn setting(&self) -> String {
        if self.scenario.asks_for_program() {
            let cases = self.scenario.cases().iter().map(|case| {
                escape(
                    &Voice { language: self.language, names: &case.system.names }
                        .say_all(&describe_case(case)),
                )
            });
            return to_html(&self.scenario.task(self.language), &mut Marking::default()) + &self.list(cases);
        }
        let mut html = self.list(givens(self.scenario).into_iter().map(|given| self.html(&[given])));
        if let rules @ [_, ..] = &rules(self.scenario)[..] {
            html += &format!(
                "<p class=\"rules\"><b>{}</b> {}</p>",
                self.html(&[phrase!("rules")]),
                self.html(rules)
            );
        }
        html
    }

    /// What to do, and how to write the answer.
    pub fn task(&self) -> String {
        let statement = statement(self.scenario);
        let Some((task, notes)) = statement.split_first() else { return String::new() };
        format!(
            "<p><b>{}</b>{}{}</p>",
            escape(&self.voice().say(task)),
            self.language.space(),
            self.html(notes)
        )
    }

    /// As SVG. They show nothing of the answer.
    pub fn figures(&self, look: Look) -> Vec<String> {
        let Some(question) = self.scenario.question().filter(|_| self.names.count() <= MOST_PICTURED_NODES)
        else {
            return Vec::new();
        };
        let mut history = whole_run(question, self.scenario);
        let end = question.at.map_or(history.end().time, |at| at + Time::units(1));
        history.seek_event(0);
        let scene = |y: f64| Scene::new(&history, self.voice(), look.theme, Point { x: look.width, y });
        let mut figures = Vec::new();
        if matches!(question.kind, QuestionKind::VotingSets | QuestionKind::Deadlock) {
            let sets = pictures::membership(&scene(0.0), &self.scenario.built_sets());
            figures.push(sets.to_svg(&self.language.text("figure-sets")));
        } else {
            // A round number, which does not tell when the run ends.
            let round = if question.at.is_some() { 5 } else { 10 };
            let end = Time::units(end.0.div_ceil(Time::units(round).0).max(1) * round);
            let moment = question.at.filter(|_| question.kind.rests_on_timing());
            figures
                .push(pictures::lanes(&scene(36.0), end, moment).to_svg(&self.language.text("figure-lanes")));
        }
        if self.scenario.algorithm.reads(Setting::Tree) {
            figures.push(
                stage::draw(&scene(250.0), stage::Parts::Graph).to_svg(&self.language.text("figure-tree")),
            );
        }
        figures
    }

    /// `cell` gives the markup of each blank, with its position among the blanks.
    pub fn table(&self, sheet: &Sheet, mut cell: impl FnMut(usize, &Blank) -> String) -> String {
        let words = |value| escape(&self.voice().value(value));
        let mut html = String::from("<table class=\"sheet\" border=\"1\" cellpadding=\"4\">");
        if !sheet.columns.is_empty() {
            html += &format!(
                "<tr>{}</tr>",
                sheet.columns.iter().map(|it| format!("<th>{}</th>", words(it))).collect::<String>()
            );
        }
        let mut index = 0;
        for row in &sheet.rows {
            let span = if row.blanks.is_empty() { " colspan=\"2\"" } else { "" };
            html += &format!("<tr><th scope=\"row\"{span}>{}</th>", words(&row.label));
            for blank in &row.blanks {
                html += &format!("<td>{}</td>", cell(index, blank));
                index += 1;
            }
            html += "</tr>";
        }
        html + "</table>"
    }

    /// The table, with the right answers in it.
    pub fn key(&self, sheet: &Sheet) -> String {
        self.table(sheet, |_, blank| {
            format!("<b>{}</b>", escape(&self.voice().value(&blank.in_words(&blank.right))))
        })
    }

    /// The steps of the worked solution, and its timeline if the question is about a run.
    pub fn solution(&self, sheet: &Sheet, look: Look) -> (String, Option<String>) {
        let Some(question) = self.scenario.question() else { return (String::new(), None) };
        let Solution { steps, conclusion, .. } = Solution::of(question, self.scenario, sheet);
        let steps = steps.iter().map(|step| format!("<b>t = {}</b> {}", step.time, self.html(&step.words)));
        let words = format!("{}<p>{}</p>", self.list(steps), self.html(&conclusion));
        let is_pictured = self.names.count() <= MOST_PICTURED_NODES
            && !matches!(question.kind, QuestionKind::VotingSets | QuestionKind::Deadlock);
        (words, is_pictured.then(|| self.timeline(&whole_run(question, self.scenario), look)))
    }

    /// Up to the present.
    pub fn timeline(&self, history: &History, look: Look) -> String {
        let asks =
            |kind: QuestionKind| self.scenario.question().is_some_and(|question| question.kind == kind);
        let scene = Scene {
            stamps: asks(QuestionKind::Clocks) || asks(QuestionKind::Timestamps),
            ..Scene::new(history, self.voice(), look.theme, Point { x: look.width, y: 0.0 })
        };
        timeline::draw_printed(&scene, 1).to_svg(&self.voice().say(&timeline::describe(&scene)))
    }
}
