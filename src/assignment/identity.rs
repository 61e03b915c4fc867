//! Student IDs, and finding the same students in two tables.

use crate::phrase;
use crate::protocol::Phrase;
use crate::scenario::{Problem, clean_title, fold};
use rustc_hash::{FxHashMap, FxHashSet};

const MAX_ID_CHARS: usize = 80;
/// A table's identifying columns are among its first.
const MOST_COLUMNS: usize = 12;
/// A column of plain numbers identifies students only under a heading with one of these words.
const ID_WORDS: &str =
    "id sid sis login user username number matrikelnummer identifiant numéro 学号 编号 帐号 账号 用户名";

pub fn clean_student(typed: &str) -> Result<String, Phrase> {
    if student_key(typed).is_empty() || typed.chars().count() > MAX_ID_CHARS {
        return Err(phrase!("bad-student", limit = MAX_ID_CHARS));
    }
    clean_title(typed.trim().replace('\u{feff}', "").as_str())
}

/// IDs on lines of their own, or with commas between. One that is repeated counts once, and a heading not at all.
pub fn read_students(text: &str) -> Result<Vec<String>, Problem> {
    let mut students = indexmap::IndexMap::new();
    for (line, words) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        if line == 1 && !words.is_empty() && names_an_id(words) && !words.contains(char::is_numeric) {
            continue;
        }
        for id in words.split([',', ';', '\t', '，', '；', '、']).filter(|id| !id.trim().is_empty()) {
            let id = clean_student(id.trim().trim_matches('"'))
                .map_err(|what| Problem { line: Some(line), what })?;
            students.entry(student_key(&id)).or_insert(id);
        }
    }
    Ok(students.into_values().collect())
}

/// An ID as it is compared, and as it seeds a variant, so this must never change. Letter case and punctuation do
/// not count, nor do the leading zeros that a spreadsheet drops.
pub fn student_key(id: &str) -> String {
    let key: String = fold(id).chars().filter(|letter| letter.is_alphanumeric()).collect();
    match key.trim_start_matches('0') {
        "" => key.chars().take(1).collect(),
        rest => rest.to_owned(),
    }
}

/// For each column that can tell students apart, the key of each row.
#[derive(Default)]
pub struct Identities {
    columns: Vec<Vec<String>>,
    /// For each column, the row that has a key, or `None` if several have it.
    owners: Vec<FxHashMap<String, Option<usize>>>,
}

impl Identities {
    pub fn of(headings: &[String], rows: &[&[String]]) -> Self {
        let cells = |column: usize| rows.iter().map(move |row| row.get(column).map_or("", String::as_str));
        let is_worded = |column: usize| cells(column).any(|cell| cell.contains(char::is_alphabetic));
        let mut identities = Self::default();
        for (column, heading) in headings.iter().enumerate().take(MOST_COLUMNS) {
            if is_worded(column) || names_an_id(heading) {
                identities.add(cells(column).map(student_key));
            }
            if cells(column).any(|cell| cell.contains('@')) {
                identities
                    .add(cells(column).map(|cell| student_key(cell.split('@').next().unwrap_or_default())));
            } else if is_worded(column) {
                identities.add(cells(column).map(name_key));
            }
        }
        // Moodle has the first name and the last in two columns.
        if is_worded(0) && is_worded(1) {
            identities.add(cells(0).zip(cells(1)).map(|(first, last)| name_key(&format!("{first} {last}"))));
            identities
                .add(cells(0).zip(cells(1)).map(|(first, last)| student_key(&format!("{last}{first}"))));
        }
        identities
    }

    fn add(&mut self, keys: impl Iterator<Item = String>) {
        let (keys, mut owners) = (Vec::from_iter(keys), FxHashMap::default());
        for (row, key) in keys.iter().enumerate().filter(|(_, key)| !key.is_empty()) {
            owners.entry(key.clone()).and_modify(|owner| *owner = None).or_insert(Some(row));
        }
        self.columns.push(keys);
        self.owners.push(owners);
    }

    pub fn has(&self, row: usize, id: &str) -> bool {
        let key = student_key(id);
        self.columns.iter().any(|column| column[row] == key)
    }

    /// The one row that has this ID.
    fn owner_of(&self, id: &str) -> Option<usize> {
        let key = student_key(id);
        self.owners.iter().find_map(|owners| *owners.get(&key)?)
    }

    /// The same, but a plain number counts only in a column where some row has the ID that it claims. Elsewhere it
    /// may be another kind of number that is equal by chance.
    fn likely_owner_of(&self, id: &str, id_columns: &[bool]) -> Option<usize> {
        let key = student_key(id);
        let mut columns = self
            .owners
            .iter()
            .zip(id_columns)
            .filter(|(_, is_id)| **is_id || key.contains(char::is_alphabetic));
        columns.find_map(|(owners, _)| *owners.get(&key)?)
    }

    /// For each claim, the row that has that ID. `rows` has the row of each claim's own student, where that is known.
    pub fn owners_of(&self, claims: &Claims, rows: &[Option<usize>]) -> Vec<Option<usize>> {
        let own: Vec<(String, usize)> = claims
            .ids
            .iter()
            .zip(rows)
            .filter_map(|(id, row)| id.as_deref().map(student_key).zip(*row))
            .collect();
        let id_columns: Vec<bool> =
            self.columns.iter().map(|column| own.iter().any(|(key, row)| column[*row] == *key)).collect();
        claims.ids.iter().map(|id| self.likely_owner_of(id.as_ref()?, &id_columns)).collect()
    }

    /// For each of these `count` rows, the same student's row in `other`.
    ///
    /// The two columns that pair the most rows decide. Others may add pairs, if they contradict none.
    pub fn join(&self, count: usize, other: &Self) -> Vec<Option<usize>> {
        let mut pairings: Vec<Vec<(usize, usize)>> = Vec::new();
        for mine in &self.owners {
            for theirs in &other.owners {
                pairings.push(mine.iter().filter_map(|(key, row)| row.zip(*theirs.get(key)?)).collect());
            }
        }
        pairings.sort_by_key(|pairs| std::cmp::Reverse(pairs.len()));
        let (mut joined, mut taken) = (vec![None; count], FxHashMap::default());
        for pairs in pairings {
            let agrees = |&(row, partner): &(usize, usize)| {
                joined[row].is_none_or(|known| known == partner)
                    && taken.get(&partner).is_none_or(|&known| known == row)
            };
            if pairs.iter().all(agrees) {
                for (row, partner) in pairs {
                    joined[row] = Some(partner);
                    taken.insert(partner, row);
                }
            }
        }
        joined
    }
}

/// The ID under which each of some students has worked.
pub struct Claims {
    pub ids: Vec<Option<String>>,
    counts: FxHashMap<String, usize>,
}

impl Claims {
    pub fn new(ids: Vec<Option<String>>) -> Self {
        let mut counts = FxHashMap::default();
        for id in ids.iter().flatten() {
            *counts.entry(student_key(id)).or_default() += 1;
        }
        Self { ids, counts }
    }

    pub fn is_shared(&self, id: &str) -> bool {
        self.counts[&student_key(id)] > 1
    }

    /// A student whom no column has found in `table` gets the row with their ID, unless another has a claim to it.
    pub fn complete(&self, rows: &mut [Option<usize>], table: &Identities) {
        let mut taken: FxHashSet<usize> = rows.iter().flatten().copied().collect();
        for (row, id) in rows.iter_mut().zip(&self.ids) {
            if let (None, Some(id)) = (*row, id)
                && let Some(owner) = table.owner_of(id).filter(|_| !self.is_shared(id))
                && taken.insert(owner)
            {
                *row = Some(owner);
            }
        }
    }
}

pub fn names_a_person(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    ["name", "student", "mail", "nom", "姓", "名", "邮"].iter().any(|word| heading.contains(word))
}

/// A column with no heading may be one too.
pub fn names_an_id(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    let mut words = heading.split(|letter: char| !letter.is_alphanumeric());
    let is_id = heading.is_empty() || words.any(|word| ID_WORDS.split(' ').any(|known| known == word));
    is_id && !heading.contains("section") && !heading.contains("group")
}

/// "Lee, Ann" is "Ann Lee".
fn name_key(name: &str) -> String {
    let mut words: Vec<String> = name.split([' ', ',', '，', '\u{3000}']).map(student_key).collect();
    words.sort_unstable();
    words.concat()
}
