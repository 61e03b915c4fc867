//! What a teacher has from the course system: a class list, a zip of files, or one student's file.

use crate::course::{ClassList, MAX_CLASS_LIST_BYTES, MAX_STUDENTS, is_only_links};
use crate::phrase;
use crate::scenario::{MAX_FILE_BYTES, Problem};
use crate::text::{Language, decode};
use serde::{Deserialize, Serialize};
use std::io::{Cursor, Read};
use zip::ZipArchive;

const MAX_FILES: usize = 4 * MAX_STUDENTS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Upload {
    List(ClassList),
    Files(Vec<HandedFile>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandedFile {
    pub path: String,
    pub text: String,
}

impl Upload {
    /// A table without any is most likely a gradebook.
    pub fn holds_links(&self) -> bool {
        match self {
            Self::List(list) => list.holds_links(),
            Self::Files(_) => true,
        }
    }

    pub fn read(name: &str, bytes: &[u8], language: Language) -> Result<Self, Problem> {
        match ZipArchive::new(Cursor::new(bytes)) {
            Ok(archive) if archive.index_for_name("xl/workbook.xml").is_none() => {
                return unzip(archive, language).map(Self::Files);
            }
            Err(_) if bytes.len() <= MAX_FILE_BYTES => {
                let file = HandedFile { path: name.to_owned(), text: decode(bytes, language) };
                let is_one_link = file.text.matches("view=answers").count() == 1 && is_only_links(&file.text);
                if is_one_link || file.owner().is_some() {
                    return Ok(Self::Files(vec![file]));
                }
            }
            _ => {}
        }
        ClassList::read(bytes, language).map(Self::List)
    }
}

fn unzip(mut archive: ZipArchive<Cursor<&[u8]>>, language: Language) -> Result<Vec<HandedFile>, Problem> {
    if archive.len() > MAX_FILES {
        return Err(phrase!("too-many-files", limit = MAX_FILES).into());
    }
    let (mut files, mut room) = (Vec::new(), 5 * MAX_CLASS_LIST_BYTES);
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|_| phrase!("zip-unreadable"))?;
        let path = String::from_utf8_lossy(file.name_raw()).into_owned();
        if file.is_dir() || path.starts_with("__MACOSX") || path.ends_with(".DS_Store") {
            continue;
        }
        let mut bytes = Vec::new();
        file.take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes).map_err(|_| phrase!("zip-unreadable"))?;
        room = room
            .checked_sub(bytes.len())
            .ok_or_else(|| phrase!("too-large", limit = 5 * MAX_CLASS_LIST_BYTES / 1_000_000))?;
        files.push(HandedFile { path, text: decode(&bytes, language) });
    }
    Ok(files)
}

impl HandedFile {
    /// The student's name and number, as a course system has put them into the path.
    ///
    /// Moodle writes `NAME_57_assignsubmission_file…`, and Canvas `name_41_….txt` or `name_LATE_41_….txt`.
    pub fn owner(&self) -> Option<[String; 2]> {
        let is_number = |word: &str| word.parse::<u64>().is_ok();
        if let Some((start, _)) = self.path.split_once("_assignsubmission_") {
            let (name, number) =
                start.rsplit('/').next()?.rsplit_once('_').filter(|(_, number)| is_number(number))?;
            return Some([name.to_owned(), format!("Participant {number}")]);
        }
        let words: Vec<&str> =
            self.path.rsplit('/').next()?.split('_').filter(|&word| word != "LATE").collect();
        match words[..] {
            [name, number, "text.html" | "link.html"] if is_number(number) => {
                Some([name.into(), number.into()])
            }
            [name, number, attachment, _, ..]
                if is_number(number) && is_number(attachment) && !self.is_table() =>
            {
                Some([name.into(), number.into()])
            }
            _ => None,
        }
    }

    /// Its name, without the ending or the number that a browser gives to a second download.
    pub fn stem(&self) -> &str {
        let name = self.path.rsplit_once('.').map_or(&*self.path, |(name, _)| name);
        name.strip_suffix(')')
            .and_then(|name| name.rsplit_once('('))
            .map_or(name, |(name, _)| name.trim_end())
    }

    fn is_table(&self) -> bool {
        [".csv", ".tsv"].iter().any(|ending| self.path.to_lowercase().ends_with(ending))
    }
}
