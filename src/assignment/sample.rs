//! A made-up class, for trying out grading: right, wrong, copied and missing work in a Moodle grading worksheet.

use super::model_answer::model_answer;
use super::{Answering, Assignment, HandIn, Posed, Progress};
use crate::course::MAX_STUDENTS;
use crate::exam::{Form, Response, Sheet, join_cells};
use crate::phrase;
use crate::protocol::Phrase;
use crate::spreadsheet::{Cell, csv};
use crate::topology::NodeId;

const HEADER: [&str; 8] = [
    "Identifier",
    "Full name",
    "Email address",
    "Status",
    "Grade",
    "Maximum grade",
    "Grade can be changed",
    "Online text",
];

/// Of each twenty students, the first ten are right, six slip, two copy and two hand in nothing.
pub fn sample_class(
    assignment: &Assignment,
    count: usize,
    base: &str,
    progress: Progress,
) -> Result<String, Phrase> {
    if !(1..=MAX_STUDENTS).contains(&count) {
        return Err(phrase!("too-many-students", limit = MAX_STUDENTS));
    }
    let (keys, mut rows) = (assignment.keys(), Vec::new());
    let solutions: Vec<String> =
        assignment.items.iter().map(|item| model_answer(&item.source).unwrap_or_default()).collect();
    let mut best = HandIn::default();
    for index in 0..count {
        progress(index, count);
        let student = format!("s{:04}", index + 1);
        let work = |slips: &dyn Fn(usize) -> bool| {
            let mut answers = Vec::new();
            for (number, (posed, key)) in assignment.variant(&student).iter().zip(&keys).enumerate() {
                answers.push((
                    key.clone(),
                    match &posed.answering {
                        Answering::Table(sheet) if slips(number) => wrong_answer(posed, sheet, index),
                        Answering::Table(sheet) => sheet.right_answer(&posed.scenario.all_names()),
                        _ if slips(number) => half_of(&solutions[number]),
                        _ => solutions[number].clone(),
                    },
                ));
            }
            HandIn { student: student.clone(), time: index as u64, answers }
        };
        let hand_in = match index % 20 {
            0..10 => {
                best = work(&|_| false);
                Some(best.clone())
            }
            10..16 => Some(work(&|number| number == index % keys.len() || (number + index) % 3 == 0)),
            16 => Some(HandIn { student: student.clone(), ..best.clone() }),
            17 => Some(best.clone()),
            _ => None,
        };
        let status = if hand_in.is_some() { "Submitted for grading" } else { "No submission" };
        let link = hand_in.map(|hand_in| hand_in.link(assignment).to_url(base)).unwrap_or_default();
        let (participant, name) = (format!("Participant {}", index + 1001), format!("Sample {}", index + 1));
        let cells =
            [&participant, &name, &format!("{student}@example.org"), status, "", "100.00", "Yes", &link];
        rows.push(cells.map(|cell| Cell::Returned(cell.to_owned())).into());
    }
    Ok(csv(&HEADER, rows))
}

fn half_of(answer: &str) -> String {
    answer.lines().take(answer.lines().count() / 2).map(|line| format!("{line}\n")).collect()
}

/// With one box wrong.
fn wrong_answer(posed: &Posed, sheet: &Sheet, student: usize) -> String {
    let (names, mut cells) = (posed.scenario.all_names(), Vec::new());
    let by_real_time: Vec<NodeId> =
        posed.scenario.timing.requests.iter().filter_map(|request| request.node).collect();
    for (index, blank) in sheet.blanks().enumerate() {
        let response = match (&blank.form, &blank.right) {
            (_, right) if index != student % sheet.blanks().count() => right.clone(),
            (Form::Choice(options), Response::Choice(right)) => Response::Choice((right + 1) % options.len()),
            (_, Response::Number(right)) => {
                Response::Number(if student.is_multiple_of(2) { right + 1.0 } else { right - 1.0 })
            }
            (Form::Whole | Form::Decimal, _) => Response::Number(1.0),
            (Form::Order, right) if right.as_nodes() != by_real_time && !student.is_multiple_of(2) => {
                Response::nodes(by_real_time.clone())
            }
            (_, Response::Nodes(right)) => Response::nodes(right[1..].into()),
            _ => Response::Nodes(vec![NodeId::FIRST]),
        };
        cells.push(response.typed(&names));
    }
    join_cells(&cells)
}
