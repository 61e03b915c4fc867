//! A question's table, to fill in or to look back at.

use crate::prefs::{language, text};
use leptos::prelude::*;
use mutexlab::exam::{Blank, Form, Marking, Response, Row, Sheet, Subject, join_cells, split_cells};
use mutexlab::text::Voice;
use mutexlab::topology::Names;

/// `on_answer` is told the whole answer after each key.
pub fn to_fill(
    sheet: &Sheet,
    names: &Names,
    answer: &str,
    on_answer: impl Fn(String) + Send + Sync + 'static,
) -> AnyView {
    let (voice, on_answer) = (Voice { language: language(), names }, Callback::new(on_answer));
    let cells = RwSignal::new(split_cells(answer, sheet.blanks().count()));
    // A phone's number pad cannot type "none".
    let takes_only_numbers =
        sheet.blanks().all(|blank| blank.right != Response::Nothing || blank.form != Form::Decimal);
    let control = |index: usize, label: String, blank: &Blank| {
        let typed = cells.read_untracked()[index].clone();
        let set = move |typed: String| {
            cells.update(|cells| cells[index] = typed);
            on_answer.run(join_cells(&cells.read_untracked()));
        };
        let Form::Choice(options) = &blank.form else {
            let is_number = matches!(blank.form, Form::Whole | Form::Decimal);
            let mode = is_number.then_some(if takes_only_numbers { "decimal" } else { "text" });
            return view! {
                <input type="text" inputmode=mode aria-label=label maxlength="200" autocomplete="off" autocapitalize="off" spellcheck="false"
                    prop:value=typed on:input:target=move |event| set(event.target().value()) />
            }
            .into_any();
        };
        let chosen = blank.read(&typed, names).map(|response| response.typed(names)).unwrap_or_default();
        let options =
            options.iter().zip(1..).map(|(option, number): (_, u32)| (number.to_string(), voice.say(option)));
        super::choice(label, [(String::new(), text("choose-one"))].into_iter().chain(options), chosen, set)
    };
    // A later event would give an earlier decision away.
    let is_hidden = move |row: &Row, first_blank: usize| {
        let is_event = matches!(row.subject, Subject::Event(_));
        Signal::derive(move || is_event && cells.read()[..first_blank].iter().any(String::is_empty))
    };
    table(sheet, voice, control, is_hidden)
}

/// With `is_marked`, each box shows whether it is right, and a wrong one its right answer.
pub fn filled(sheet: &Sheet, names: &Names, answer: &str, is_marked: bool) -> AnyView {
    let voice = Voice { language: language(), names };
    let (cells, markings) = (split_cells(answer, sheet.blanks().count()), sheet.mark(answer, names));
    let cell = |index: usize, _: String, blank: &Blank| {
        let Marking { response, is_right } = &markings[index];
        let given =
            response.as_ref().map_or(cells[index].clone(), |response| voice.value(&blank.in_words(response)));
        let right = voice.value(&blank.in_words(&blank.right));
        match (is_marked, is_right) {
            (false, _) => given.into_any(),
            (true, true) => view! { <b data-standing="fine">{format!("✓ {given}")}</b> }.into_any(),
            (true, false) if given.is_empty() => view! { <b>{right}</b> }.into_any(),
            (true, false) => {
                view! { <span data-standing="broken">"✗ "<del>{given}</del></span>" "<b>{right}</b> }
                    .into_any()
            }
        }
    };
    table(sheet, voice, cell, |_, _| false.into())
}

/// `cell` is given each blank's position and name, and `is_hidden` the position of each row's first blank.
fn table(
    sheet: &Sheet,
    voice: Voice,
    cell: impl Fn(usize, String, &Blank) -> AnyView,
    is_hidden: impl Fn(&Row, usize) -> Signal<bool>,
) -> AnyView {
    let (mut rows, mut index) = (Vec::new(), 0);
    for row in &sheet.rows {
        let (hidden, mut cells) = (is_hidden(row, index), Vec::new());
        for (column, blank) in row.blanks.iter().enumerate() {
            cells.push(view! { <td>{cell(index, voice.value(&sheet.name_of(row, column)), blank)}</td> });
            index += 1;
        }
        let span = row.blanks.is_empty().then_some(2);
        rows.push(view! { <tr hidden=hidden><th scope="row" colspan=span>{voice.value(&row.label)}</th>{cells}</tr> });
    }
    let headings = sheet
        .columns
        .iter()
        .map(|heading| view! { <th scope="col">{voice.value(heading)}</th> })
        .collect_view();
    let is_worded = sheet.blanks().any(|blank| matches!(blank.form, Form::Choice(_)));
    view! {
        <table class="sheet" class:worded=is_worded data-testid="sheet">
            <thead hidden=sheet.columns.is_empty()><tr>{headings}</tr></thead>
            <tbody>{rows}</tbody>
        </table>
    }
    .into_any()
}
