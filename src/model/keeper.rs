//! Where work is kept in the browser: its history's entries, Recent work, and scenarios kept by name.

use super::Stored;
use crate::scenario::{Link, Scenario, read};
use crate::session::{Saved, Snapshot};
use crate::text::Language;
use serde::{Deserialize, Serialize};

/// The folders of [`Storage`]. Released work lies in them, so they must not change.
pub const RECENT: &str = "recent.";
pub const KEPT: &str = "saved.";

const MOST_RECENT: usize = 200;
/// So many of the newest are never the ones to go.
const ALWAYS_KEPT: usize = 50;

/// The browser's storage, which all its tabs share.
pub trait Storage {
    fn load(&self, key: &str) -> Option<Saved>;
    /// Says whether it was stored.
    fn save(&mut self, key: &str, saved: &Saved) -> bool;
    fn remove(&mut self, key: &str);
    /// The rest of every key that starts with `folder`, in order.
    fn list(&self, folder: &str) -> Vec<String>;
    /// One that no tab has made, and that sorts after all earlier ones.
    fn new_id(&mut self) -> String;
}

/// What an entry of the browser's history holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// Names its item in Recent work, if it has one.
    pub id: String,
    /// Its link is empty for a blank page.
    pub saved: Saved,
}

/// One page's share of Recent work. A page writes only over items that it has made itself, so a duplicated tab
/// cannot overwrite its twin's.
#[derive(Default)]
pub struct Keeper {
    id: String,
    own_ids: Vec<String>,
    /// The digest of work that was found to be stored already.
    already_stored: String,
    /// The latest item could not be stored.
    pub is_full: bool,
}

impl Keeper {
    /// From now on, the work is that of the entry with this id, or new work if it is empty.
    pub fn turn_to(&mut self, id: &str) {
        id.clone_into(&mut self.id);
    }

    /// Brings Recent work up to date, and returns what the history's entry should hold.
    pub fn save(&mut self, storage: &mut dyn Storage, work: Option<&Snapshot>, language: Language) -> Entry {
        let saved = work.map(|work| work.saved(language)).unwrap_or_default();
        if work.is_some_and(Snapshot::is_original) {
            self.keep_recent(storage, &saved);
        }
        Entry { id: self.id.clone(), saved }
    }

    fn keep_recent(&mut self, storage: &mut dyn Storage, saved: &Saved) {
        if !self.own_ids.contains(&self.id) {
            if self.already_stored == saved.digest {
                return;
            }
            let items = recent_items(storage);
            if items.iter().any(|(_, item)| item.digest == saved.digest) {
                return self.already_stored.clone_from(&saved.digest);
            }
            make_room(storage, &items);
            self.id = storage.new_id();
            self.own_ids.push(self.id.clone());
        }
        self.already_stored.clear();
        self.is_full = !storage.save(&format!("{RECENT}{}", self.id), saved);
    }

    /// Returns what was deleted to its place, or beside whatever has taken that since.
    pub fn put_back(&mut self, storage: &mut dyn Storage, Stored { key, saved, .. }: &Stored) {
        self.is_full = !match key.strip_prefix(KEPT) {
            Some(name) => keep_under_name(storage, name, saved),
            None if storage.load(key).is_none() => storage.save(key, saved),
            None => {
                let id = storage.new_id();
                storage.save(&format!("{RECENT}{id}"), saved)
            }
        };
    }
}

/// Oldest first.
fn recent_items(storage: &dyn Storage) -> Vec<(String, Saved)> {
    let keys = storage.list(RECENT).into_iter().map(|id| format!("{RECENT}{id}"));
    keys.filter_map(|key| storage.load(&key).map(|saved| (key, saved))).collect()
}

/// The newest work on a programming challenge, in which the program is no longer the starting one.
pub fn latest_attempt(storage: &dyn Storage, challenge: &Scenario) -> Option<Saved> {
    let text = challenge.blank().to_text();
    let has_own_program = |saved: &Saved| {
        let text = Link::parse(&saved.link).text().ok().flatten().unwrap_or_default();
        read(&text)
            .is_ok_and(|it| it.scenario.aim() == challenge.aim() && it.scenario.code() != challenge.code())
    };
    let mut items = recent_items(storage).into_iter().map(|(_, saved)| saved);
    items.rfind(|saved| saved.challenge.as_ref() == Some(&text) && has_own_program(saved))
}

/// The item with the least in it goes, so that trifles cannot push homework out.
fn make_room(storage: &mut dyn Storage, items: &[(String, Saved)]) {
    if items.len() < MOST_RECENT {
        return;
    }
    let size = |saved: &Saved| {
        let branches: usize = saved.branches.iter().flatten().map(String::len).sum();
        saved.link.len() + branches + saved.draft.as_ref().map_or(0, String::len)
    };
    if let Some((key, _)) = items[..items.len() - ALWAYS_KEPT].iter().min_by_key(|(_, saved)| size(saved)) {
        storage.remove(key);
    }
}

/// An earlier scenario of the same name stays. Says whether it was stored.
pub fn keep_under_name(storage: &mut dyn Storage, wanted: &str, saved: &Saved) -> bool {
    let taken = storage.list(KEPT);
    let (mut name, mut number) = (wanted.to_owned(), 1);
    while name.is_empty() || taken.contains(&name) {
        number += 1;
        name = format!("{wanted} ({number})");
    }
    storage.save(&format!("{KEPT}{name}"), saved)
}
