//! Moodle XML: a category for each question, with its variants as "embedded answers" (cloze) questions.

use super::{Answering, Assignment, Item, Posed, Progress};
use crate::course::{Look, Posing};
use crate::diagram::{Theme, escape};
use crate::exam::{Blank, Form, Response, Sheet};
use crate::phrase;
use crate::protocol::{Phrase, Value};
use crate::text::markdown::{Marking, to_html};
use crate::text::{Language, Voice};
use crate::topology::NodeId;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

const LOOK: Look = Look { theme: Theme::Light, width: 640.0 };
/// Stands for the brace that opens a blank, until all other braces have been made harmless.
const OPENING: char = '\u{1}';

fn has_one_answer(item: &Item) -> bool {
    item.source.fixed().is_none_or(|posed| matches!(posed.answering, Answering::Table(_)))
}

/// Which questions Moodle cannot mark, and so are left out.
pub fn not_for_moodle(assignment: &Assignment) -> Option<Phrase> {
    let left_out = assignment.items.iter().zip(1_u32..).filter(|(item, _)| !has_one_answer(item));
    let numbers = Value::list(left_out.map(|(_, number)| number));
    (!numbers.is_empty()).then(|| phrase!("moodle-left-out", numbers = numbers))
}

pub fn moodle_xml(
    assignment: &Assignment,
    variants: usize,
    language: Language,
    progress: Progress,
) -> Result<String, Phrase> {
    assignment.check_export(variants)?;
    if !assignment.items.iter().any(has_one_answer) {
        return Err(phrase!("moodle-nothing"));
    }
    let (title, mut xml) =
        (assignment.heading(language), "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n".to_owned());
    for (index, (item, key)) in assignment.items.iter().zip(assignment.keys()).enumerate() {
        let heading = language.say(&item.heading(index));
        if has_one_answer(item) {
            // A slash within a category's name is doubled.
            let path = format!(
                "$course$/top/{}/{heading}",
                escape(title.trim_matches(['/', ' '])).replace('/', "//")
            );
            xml += &format!(
                "<question type=\"category\"><category><text>{}</text></category></question>\n",
                escape(&path)
            );
        }
        for variant in 1..=if item.source.fixed().is_some() { 1 } else { variants } {
            progress(index * variants + variant, assignment.items.len() * variants);
            let posed = item.posed_to(&variant.to_string(), &key);
            if let Answering::Table(sheet) = &posed.answering {
                let name = format!("{heading} · {}", language.say(&phrase!("paper-variant", id = variant)));
                xml += &question(&name, item, &posed, sheet, language);
            }
        }
    }
    Ok(xml + "</quiz>\n")
}

fn question(name: &str, item: &Item, posed: &Posed, sheet: &Sheet, language: Language) -> String {
    let posing = Posing::new(&posed.scenario, language);
    let (images, files) = attach(&posing.figures(LOOK), "figure", language);
    let table = posing.table(sheet, |_, blank| cloze(blank, sheet, posing.voice()));
    let wording = to_html(&item.text, &mut Marking::default());
    let has_queues = sheet.blanks().any(|blank| blank.form == Form::Queue);
    let advice = if has_queues {
        format!("<p>{}</p>", posing.html(&[phrase!("moodle-spare-boxes")]))
    } else {
        String::new()
    };
    let text = [wording, posing.setting(), posing.task(), images, advice, table].concat();
    let (steps, timeline) = posing.solution(sheet, LOOK);
    let (timeline, timeline_file) = attach(timeline.as_slice(), "solution", language);
    format!(
        "<question type=\"cloze\"><name><text>{}</text></name>\n\
         <questiontext format=\"html\"><text>{}</text>{files}</questiontext>\n\
         <generalfeedback format=\"html\"><text>{}</text>{timeline_file}</generalfeedback>\n</question>\n",
        escape(name),
        escape(&text.replace('{', "&#123;").replace(OPENING, "{")),
        escape(&[posing.key(sheet), steps, timeline].concat()),
    )
}

/// The HTML that shows these pictures, and the XML that holds them.
fn attach(pictures: &[String], stem: &str, language: Language) -> (String, String) {
    let (mut images, mut files) = (String::new(), String::new());
    for (svg, number) in pictures.iter().zip(1..) {
        let description = language.text("moodle-figure");
        images += &format!(
            "<p><img src=\"@@PLUGINFILE@@/{stem}-{number}.svg\" alt=\"{description}\" class=\"img-fluid\"></p>"
        );
        files += &format!(
            "<file name=\"{stem}-{number}.svg\" path=\"/\" encoding=\"base64\">{}</file>",
            STANDARD.encode(svg)
        );
    }
    (images, files)
}

/// Nodes are chosen and never typed, since Moodle would take only one spelling of a list.
fn cloze(blank: &Blank, sheet: &Sheet, voice: Voice) -> String {
    let (right, nothing) = (blank.right.as_nodes(), voice.language.text("answer-nothing"));
    let nodes = |is_right: &dyn Fn(NodeId) -> bool| -> Vec<(String, bool)> {
        NodeId::all(voice.names.count()).map(|node| (voice.names.of(node), is_right(node))).collect()
    };
    let one_node = |right: Option<&NodeId>| {
        field(
            "MULTICHOICE",
            [nodes(&|node| Some(&node) == right), vec![(nothing.clone(), right.is_none())]].concat(),
        )
    };
    match (&blank.form, &blank.right) {
        (Form::Choice(options), right) => {
            let option =
                |(index, words): (usize, &Phrase)| (voice.say(words), *right == Response::Choice(index));
            field("MULTICHOICE", options.iter().enumerate().map(option).collect())
        }
        (Form::Whole, Response::Number(number)) => format!("{OPENING}1:NUMERICAL:={number}:0}}"),
        (Form::Decimal, Response::Number(number)) => format!("{OPENING}1:NUMERICAL:={number}:0.005}}"),
        (Form::Whole | Form::Decimal, _) => field("SHORTANSWER", vec![(nothing, true)]),
        (Form::Pointer(_), _) => one_node(right.first()),
        (Form::Set, _) => field(
            "MULTIRESPONSE_H",
            [nodes(&|node| right.contains(&node)), vec![(nothing, right.is_empty())]].concat(),
        ),
        (Form::Order | Form::Queue, _) => {
            // Every queue has room for one more than the longest holds, or the boxes would tell its length.
            let longest = sheet.blanks().map(|blank| blank.right.as_nodes().len()).max().unwrap_or(0);
            let places = if blank.form == Form::Order {
                longest
            } else {
                (longest + 1).max(voice.names.count().min(4) as usize)
            };
            (0..places).map(|place| one_node(right.get(place))).collect::<Vec<_>>().join(" ")
        }
    }
}

fn field(kind: &str, options: Vec<(String, bool)>) -> String {
    // The full-width form of a sign reads the same, and means nothing to Moodle's parser.
    let harmless = |letter: char| match char::from_u32(u32::from(letter) + 0xFEE0) {
        Some(wide) if "{}#~=%\\/<>&\"*".contains(letter) => wide,
        _ => letter,
    };
    let option = |(words, is_right): (String, bool)| {
        if is_right { "=" } else { "" }.to_owned() + &words.chars().map(harmless).collect::<String>()
    };
    format!("{OPENING}1:{kind}:{}}}", options.into_iter().map(option).collect::<Vec<_>>().join("~"))
}
