//! A question as text for a terminal.

use crate::table::align;
use mutexlab::assignment::{Answering, Posed};
use mutexlab::course::{describe_case, givens, rules, statement};
use mutexlab::exam::{Blank, Form, Sheet, Solution};
use mutexlab::text::{Language, Voice};

pub fn question(posed: &Posed, language: Language) -> String {
    let (scenario, mut text) = (&posed.scenario, String::new());
    let voice = Voice { language, names: &scenario.all_names() };
    if posed.answering == Answering::Program {
        text += &format!("{}\n\n", scenario.task(language));
        for case in scenario.cases() {
            text += &format!(
                "- {}\n",
                Voice { language, names: &case.system.names }.say_all(&describe_case(case))
            );
        }
    } else {
        text.extend(givens(scenario).iter().map(|given| format!("- {}\n", voice.say(given))));
    }
    for paragraph in [rules(scenario), statement(scenario)].iter().filter(|phrases| !phrases.is_empty()) {
        text += &format!("\n{}\n", voice.say_all(paragraph));
    }
    let blank = |blank: &Blank| match &blank.form {
        Form::Choice(options) => options
            .iter()
            .zip(1..)
            .map(|(option, number)| format!("({number}) {}  ", voice.say(option)))
            .collect(),
        _ => "____".to_owned(),
    };
    text + &posed.sheet().map(|sheet| table(sheet, voice, blank)).unwrap_or_default()
}

pub fn solution(posed: &Posed, language: Language) -> String {
    let voice = Voice { language, names: &posed.scenario.all_names() };
    let Answering::Table(sheet) = &posed.answering else {
        return format!("\n{}\n", language.text("paper-many-answers"));
    };
    let mut text = table(sheet, voice, |blank| voice.value(&blank.in_words(&blank.right))) + "\n";
    if let Some(question) = posed.scenario.question() {
        let Solution { steps, conclusion, .. } = Solution::of(question, &posed.scenario, sheet);
        text.extend(steps.iter().map(|step| format!("t = {}  {}\n", step.time, voice.say_all(&step.words))));
        text.extend(conclusion.iter().map(|phrase| voice.say(phrase) + "\n"));
    }
    text
}

fn table(sheet: &Sheet, voice: Voice, cell: impl Fn(&Blank) -> String) -> String {
    let mut rows = Vec::from_iter(
        (!sheet.columns.is_empty()).then(|| sheet.columns.iter().map(|it| voice.value(it)).collect()),
    );
    for row in &sheet.rows {
        rows.push([voice.value(&row.label)].into_iter().chain(row.blanks.iter().map(&cell)).collect());
    }
    format!("\n{}", align(&rows))
}
