//! From the teacher's files to one row for each student.

use super::identity::{Claims, Identities, names_a_person, names_an_id};
use super::upload::{HandedFile, Upload};
use super::{HandIn, student_key};
use crate::course::{Entry, MAX_STUDENTS, MOST_LINKS, Roster, links_in};
use crate::phrase;
use crate::scenario::Problem;
use indexmap::IndexMap;
use rustc_hash::FxHashMap;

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
        [list] => merge(one_row_each(Roster::of(list, holds_hand_in)?), of_files(&files)),
        _ => return Err(phrase!("several-class-lists").into()),
    };
    match roster.entries.len() {
        0 => Err(phrase!("no-links").into()),
        count if count > MAX_STUDENTS => Err(phrase!("too-many-students", limit = MAX_STUDENTS).into()),
        _ => Ok(roster),
    }
}

fn claim_of(entry: &Entry) -> Option<String> {
    hand_ins(&entry.cells_with_links).flatten().next().map(|hand_in| hand_in.student)
}

fn identities(roster: &Roster) -> Identities {
    Identities::of(&roster.columns, &Vec::from_iter(roster.entries.iter().map(|entry| &entry.own_cells[..])))
}

/// A quiz or a form has a row for each attempt.
fn one_row_each(mut roster: Roster) -> Roster {
    let identities = identities(&roster);
    let columns = |is_wanted: fn(&str) -> bool| {
        Vec::from_iter((0..roster.columns.len()).filter(|&it| is_wanted(&roster.columns[it])))
    };
    let (ids, names) =
        (columns(|heading| !heading.is_empty() && names_an_id(heading)), columns(names_a_person));
    let (mut students, mut known) = (Vec::<Entry>::new(), FxHashMap::default());
    for (row, mut entry) in roster.entries.into_iter().enumerate() {
        let cells = |columns: &[usize]| {
            columns.iter().map(|&it| student_key(&entry.own_cells[it])).collect::<Vec<_>>()
        };
        let (id, name, claim) = (cells(&ids), cells(&names), claim_of(&entry));
        let is_filled = |cells: &[String]| cells.iter().any(|cell| !cell.is_empty());
        // Two students can have one name, but then not one ID.
        let mut marks = Vec::from_iter(is_filled(&id).then(|| [id, name.clone()].concat()));
        if let Some(claim) =
            claim.filter(|claim| identities.has(row, claim) || ids.is_empty() && is_filled(&name))
        {
            marks.push([name, vec![student_key(&claim)]].concat());
        }
        let student = marks.iter().find_map(|mark| known.get(mark).copied()).unwrap_or(students.len());
        known.extend(marks.into_iter().map(|mark| (mark, student)));
        match students.get_mut(student) {
            Some(earlier) => earlier.cells_with_links.append(&mut entry.cells_with_links),
            None => students.push(entry),
        }
    }
    roster.entries = students;
    roster
}

/// Files whose paths name no owner are one student's only if they have one ID and, but for "(1)", one name.
fn of_files(files: &[&HandedFile]) -> Roster {
    let mut entries = IndexMap::new();
    for file in files {
        let own_cells = file.owner().unwrap_or([file.path.clone(), String::new()]).into();
        let entry = Entry { is_student: true, own_cells, cells_with_links: vec![file.text.clone()] };
        let owner = file
            .owner()
            .unwrap_or_else(|| [file.stem().to_owned(), student_key(&claim_of(&entry).unwrap_or_default())]);
        entries
            .entry(owner)
            .and_modify(|known: &mut Entry| known.cells_with_links.push(file.text.clone()))
            .or_insert(entry);
    }
    Roster { columns: vec!["name".to_owned(), "id".to_owned()], entries: entries.into_values().collect() }
}

/// Files join their students' rows of the list. Any others get rows of their own.
fn merge(mut list: Roster, files: Roster) -> Roster {
    let listed = identities(&list);
    let mut rows = identities(&files).join(files.entries.len(), &listed);
    let claims = Claims::new(files.entries.iter().map(claim_of).collect());
    claims.complete(&mut rows, &listed);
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
