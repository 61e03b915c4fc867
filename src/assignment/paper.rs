//! Worksheets and their solutions, as one HTML document to print. Each variant starts a page.

use super::model_answer::model_answer;
use super::{Answering, Assignment, Item, Paper, Posed, Progress};
use crate::course::{Look, Posing};
use crate::diagram::{Theme, escape};
use crate::exam::Form;
use crate::export::PIXELS_PER_CM;
use crate::phrase;
use crate::protocol::Phrase;
use crate::text::Language;
use crate::text::markdown::{Marking, to_html};

const STYLE: &str = include_str!("../../static/paper.css");
const LOOK: Look = Look { theme: Theme::Mono, width: 16.0 * PIXELS_PER_CM };

/// Each student gets the variant that their ID gives on screen.
pub fn print(
    assignment: &Assignment,
    paper: Paper,
    students: &[String],
    language: Language,
    progress: Progress,
) -> Result<String, Phrase> {
    assignment.check_export(students.len())?;
    let words = |phrase: Phrase| escape(&language.say(&phrase));
    let prose = |markdown: &str| to_html(markdown, &mut Marking::default());
    let title = match paper {
        Paper::Worksheets => escape(&assignment.heading(language)),
        Paper::Solutions => words(phrase!("paper-solutions", title = assignment.heading(language))),
    };
    let mut html = format!(
        "<!doctype html>\n<html lang=\"{}\"><head><meta charset=\"utf-8\"><title>{title}</title><style>{STYLE}</style></head><body>\n",
        language.tag()
    );
    let is_needed = |item: &&Item| paper == Paper::Solutions && item.source.fixed().is_some();
    let model_answers: Vec<Option<String>> =
        assignment.items.iter().map(|item| model_answer(&Some(item).filter(is_needed)?.source)).collect();
    for (done, student) in students.iter().enumerate() {
        progress(done, students.len());
        let variant = words(phrase!("paper-variant", id = student.as_str()));
        html += &format!("<article><h1>{title}</h1><p class=\"student\"><b>{variant}</b>");
        if paper == Paper::Worksheets {
            html += &format!(
                "<span>{}</span></p>{}",
                words(phrase!("paper-name")),
                prose(&assignment.instructions)
            );
        }
        for (index, (item, posed)) in assignment.items.iter().zip(assignment.variant(student)).enumerate() {
            let content = match paper {
                Paper::Worksheets => prose(&item.text) + &question(&posed, language),
                Paper::Solutions => solution(&posed, model_answers[index].as_deref(), language),
            };
            html += &format!(
                "<section><h2>{}<small>{variant}</small></h2>{content}</section>",
                words(item.heading(index))
            );
        }
        html += "</article>\n";
    }
    Ok(html + "</body></html>\n")
}

fn question(posed: &Posed, language: Language) -> String {
    let posing = Posing::new(&posed.scenario, language);
    let room = match posed.sheet() {
        Some(sheet) => posing.table(sheet, |_, blank| match &blank.form {
            Form::Choice(options) => options
                .iter()
                .map(|option| {
                    format!("<span class=\"option\">{}</span>", escape(&posing.voice().say(option)))
                })
                .collect(),
            _ => String::new(),
        }),
        None => match posed.scenario.code().filter(|_| posed.answering == Answering::Program) {
            Some(code) => format!("<pre>{}</pre><div class=\"room\"></div>", escape(code)),
            None => "<div class=\"room\"></div>".to_owned(),
        },
    };
    [posing.setting(), posing.task(), posing.figures(LOOK).concat(), room].concat()
}

fn solution(posed: &Posed, model_answer: Option<&str>, language: Language) -> String {
    let posing = Posing::new(&posed.scenario, language);
    let Answering::Table(sheet) = &posed.answering else {
        let example = model_answer.map(|answer| {
            format!("<p>{}</p><pre>{}</pre>", language.text("paper-one-answer"), escape(answer))
        });
        return format!(
            "{}<p>{}</p>{}",
            posing.task(),
            language.text("paper-many-answers"),
            example.unwrap_or_default()
        );
    };
    let (steps, timeline) = posing.solution(sheet, LOOK);
    [posing.task(), posing.key(sheet), steps, timeline.unwrap_or_default()].concat()
}
