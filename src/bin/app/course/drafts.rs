//! The lessons and assignments that were written in this browser.

use crate::browser::storage::{self, BrowserStorage};
use crate::prefs::text;
use crate::widgets::{button, remove_button};
use leptos::prelude::*;
use mutexlab::model::Storage;

#[derive(Clone, Copy)]
pub struct Folder(&'static str);

pub const LESSONS: Folder = Folder("draft.");
pub const ASSIGNMENTS: Folder = Folder("assignment.");

impl Folder {
    pub fn ids(self) -> Vec<String> {
        BrowserStorage.list(self.0)
    }

    pub fn load(self, id: &str) -> Option<String> {
        storage::load(&format!("{}{id}", self.0))
    }

    /// Says whether it was stored.
    fn save(self, id: &str, source: &str) -> bool {
        storage::save(&format!("{}{id}", self.0), &source)
    }

    /// The newest first. Deleted drafts stay in the list until the view is left, so that they can be put back.
    pub fn list(self, title_of: fn(&str) -> String, open: Callback<String>) -> AnyView {
        let (ids, deleted) = (self.ids(), RwSignal::new(Vec::<(String, String)>::new()));
        let row = move |id: String| {
            let gone = deleted.read().iter().find(|(it, _)| *it == id).map(|(_, source)| source.clone());
            let (is_gone, source) = (gone.is_some(), gone.or_else(|| self.load(&id))?);
            let (title, kept) = (title_of(&source), (id.clone(), source));
            Some(if is_gone {
                let put_back = move || {
                    deleted.update(|deleted| deleted.retain(|it| *it != kept || !self.save(&kept.0, &kept.1)))
                };
                view! { <li><del>{title}</del>{button("undo", put_back)}</li> }.into_any()
            } else {
                let delete = remove_button(format!("{}: {title}", text("delete")), move || {
                    BrowserStorage.remove(&format!("{}{}", self.0, kept.0));
                    deleted.update(|deleted| deleted.push(kept.clone()));
                });
                view! { <li><button type="button" class="link" on:click=move |_| open.run(id.clone())>{title}</button>{delete}</li> }.into_any()
            })
        };
        (move || ids.iter().rev().cloned().map(row).collect_view()).into_any()
    }
}

/// The draft that one tab is writing.
#[derive(Clone)]
pub struct Draft {
    pub folder: Folder,
    pub id: Option<String>,
    /// As this tab last saw it in storage.
    pub stored: Option<String>,
}

impl Draft {
    /// If another tab has changed it meanwhile, both versions are kept.
    pub fn keep(&mut self, source: &str) -> bool {
        let own =
            self.id.take().filter(|id| self.folder.load(id).is_none_or(|stored| Some(stored) == self.stored));
        let is_stored =
            self.folder.save(self.id.insert(own.unwrap_or_else(|| BrowserStorage.new_id())), source);
        if is_stored {
            self.stored = Some(source.to_owned());
        }
        is_stored
    }
}
