//! The files that a teacher has chosen for grading.

use crate::browser::files;
use crate::on_demand::{read_gradebook, read_upload};
use crate::prefs::{language, say, text};
use crate::widgets::remove_button;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mutexlab::assignment::{Gradebook, Upload};
use mutexlab::course::MAX_CLASS_LIST_BYTES;
use mutexlab::phrase;
use mutexlab::scenario::Problem;
use web_sys::File;

/// More files than this are counted, and not listed.
const MOST_LISTED: usize = 5;

/// Each has its name beside it.
#[derive(Clone, Copy, Default)]
pub struct Chosen {
    pub uploads: RwSignal<Vec<(String, Upload)>>,
    pub gradebook: RwSignal<Option<(String, Gradebook)>>,
    pub complaints: RwSignal<Vec<Problem>>,
}

impl Chosen {
    fn complain(self, name: &str, problem: &Problem) {
        self.complaints.try_update(|complaints| complaints.push(problem.in_file(name, untrack(language))));
    }

    async fn bytes_of(self, file: &File) -> Option<Vec<u8>> {
        files::read_bytes(file, MAX_CLASS_LIST_BYTES)
            .await
            .map_err(|why| self.complain(&file.name(), &why.into()))
            .ok()
    }

    pub fn add_files(self, files: Vec<File>) {
        self.complaints.set(Vec::new());
        spawn_local(async move {
            let mut read = Vec::new();
            for file in files {
                read.extend(self.bytes_of(&file).await.map(|bytes| (file.name(), bytes)));
            }
            self.add(read).await;
        });
    }

    /// A class list takes the place of an earlier one. A Moodle grading worksheet is its own gradebook.
    pub async fn add(self, files: Vec<(String, Vec<u8>)>) -> Option<()> {
        let mut uploads = self.uploads.try_get_untracked()?;
        for (name, bytes) in files {
            match read_upload(name.clone(), bytes.clone()).await {
                Ok(upload @ Upload::List(_)) => {
                    let book = read_gradebook(bytes).await.ok().filter(|book| !book.columns().is_empty());
                    if upload.holds_links() || book.is_none() {
                        let is_list = |(_, other): &(String, Upload)| matches!(other, Upload::List(_));
                        let earlier = uploads.iter().position(is_list).map(|index| uploads.remove(index).0);
                        self.gradebook
                            .try_update(|book| book.take_if(|(name, _)| Some(&*name) == earlier.as_ref()));
                        uploads.push((name.clone(), upload.clone()));
                    }
                    if let Some(book) = book.filter(|book| book.is_worksheet() || !upload.holds_links()) {
                        self.gradebook.try_set(Some((name, book)));
                    }
                }
                Ok(upload) if uploads.iter().any(|(_, other)| *other == upload) => {}
                Ok(upload) => uploads.push((name, upload)),
                Err(problem) => self.complain(&name, &problem),
            }
        }
        self.uploads.try_maybe_update(|known| (std::mem::replace(known, uploads.clone()) != uploads, ()))
    }

    pub fn choose_gradebook(self, file: File) {
        self.complaints.set(Vec::new());
        spawn_local(async move {
            let Some(bytes) = self.bytes_of(&file).await else { return };
            match read_gradebook(bytes).await {
                Ok(book) => _ = self.gradebook.try_set(Some((file.name(), book))),
                Err(problem) => self.complain(&file.name(), &problem),
            }
        });
    }

    pub fn list(self) -> Vec<AnyView> {
        let names: Vec<String> = self.uploads.read().iter().map(|(name, _)| name.clone()).collect();
        let chip = |name: String, range: std::ops::Range<usize>| {
            let remove = remove_button(format!("{}: {name}", text("remove")), move || {
                _ = self.uploads.write().drain(range.clone())
            });
            view! { <span class="row chosen">{name}{remove}</span> }.into_any()
        };
        if names.len() > MOST_LISTED {
            return vec![chip(say(&phrase!("file-count", count = names.len())), 0..names.len())];
        }
        names.into_iter().enumerate().map(|(index, name)| chip(name, index..index + 1)).collect()
    }
}
