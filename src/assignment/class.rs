//! From the teacher's files to one row for each student.

use super::identity::Identities;
use super::upload::{HandedFile, Upload};
use super::{HandIn, student_key};
use crate::course::{Entry, MAX_STUDENTS, MOST_LINKS, Roster, links_in};
use crate::phrase;
use crate::scenario::Problem;
use indexmap::IndexMap;

/// Each hand-in among these cells, or what is wrong with its link.
pub fn hand_ins(cells: &[String]) -> impl Iterator<Item = Result<HandIn, Problem>> {
    cells.iter().flat_map(|cell| links_in(cell)).take(MOST_LINKS).map(|text| HandIn::read(&text?))
}

pub fn gather(uploads: &[Upload]) -> Result<Roster, Problem> {
    let (mut lists, mut files) = (Vec::new(), Vec::new());
    for upload in uploads {
        match upload {
            Upload::List(list) => lists.push(list),
            Upload::Files(more) => files.extend(more),
        }
    }
    let holds_hand_in = |cell: &str| hand_ins(&[cell.to_owned()]).any(|hand_in| hand_in.is_ok());
    let roster = match lists[..] {
        [] => of_files(&files),
        [list] => merge(Roster::of(list, holds_hand_in)?, of_files(&files)),
        _ => return Err(phrase!("several-class-lists").into()),
    };
    match roster.entries.len() {
        0 => Err(phrase!("no-links").into()),
        count if count > MAX_STUDENTS => Err(phrase!("too-many-students", limit = MAX_STUDENTS).into()),
        _ => Ok(roster),
    }
}

/// A file whose path names no owner belongs to the student whose ID is in it.
fn of_files(files: &[&HandedFile]) -> Roster {
    let mut entries = IndexMap::new();
    for file in files {
        let text = std::slice::from_ref(&file.text);
        let own_cells = file.owner().unwrap_or_else(|| {
            let student = hand_ins(text).flatten().next().map(|hand_in| hand_in.student);
            [file.path.clone(), student.unwrap_or_default()]
        });
        let key = Some(student_key(&own_cells[1])).filter(|key| !key.is_empty()).unwrap_or(file.path.clone());
        let new = || Entry { is_student: true, own_cells: own_cells.into(), cells_with_links: Vec::new() };
        entries.entry(key).or_insert_with(new).cells_with_links.push(file.text.clone());
    }
    Roster { columns: vec!["name".to_owned(), "id".to_owned()], entries: entries.into_values().collect() }
}

/// Files join their students' rows of the list. Any others get rows of their own.
fn merge(mut list: Roster, files: Roster) -> Roster {
    let identities = |roster: &Roster| {
        Identities::of(
            &roster.columns,
            &Vec::from_iter(roster.entries.iter().map(|entry| &entry.own_cells[..])),
        )
    };
    let rows = identities(&files).join(files.entries.len(), &identities(&list));
    for (mut entry, row) in files.entries.into_iter().zip(rows) {
        if let Some(row) = row {
            list.entries[row].cells_with_links.append(&mut entry.cells_with_links);
        } else {
            entry.own_cells = vec![entry.own_cells.join(" ")];
            entry.own_cells.resize(list.columns.len(), String::new());
            list.entries.push(entry);
        }
    }
    list
}
