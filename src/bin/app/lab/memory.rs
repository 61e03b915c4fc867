//! Carries out the site's effects: keeps the work in the address, the history's entry and storage.

use super::Lab;
use crate::browser::storage::{self, BrowserStorage};
use crate::browser::{address, failure, focus};
use crate::on_demand::python;
use crate::prefs::{language, prefs};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use mutexlab::model::{Command, Effect, Keeper, Mode, Model, Storage};
use mutexlab::phrase;
use mutexlab::scenario::Link;
use mutexlab::session::Snapshot;

const SAVE_SOON_MS: u32 = 1000;
/// Writing out more steps than this would hold up a press, so it waits for a pause.
const LONG_SCRIPT: usize = 2000;

#[derive(Clone, Copy)]
pub struct Memory {
    lab: Lab,
    keeper: StoredValue<Keeper>,
    pending: StoredValue<Option<Timeout>, LocalStorage>,
    /// The next save starts a new entry of the history.
    has_left: StoredValue<bool>,
    /// The fragment of another view, while the playground is not the one on show.
    pub elsewhere: RwSignal<Option<String>>,
    /// Counts the times that the address changed from outside.
    pub arrivals: RwSignal<u32>,
    /// Something was deleted from storage, or put back.
    pub storage_changed: Trigger,
}

impl Memory {
    pub fn attach(lab: Lab) -> Self {
        let memory = Self {
            lab,
            keeper: StoredValue::default(),
            pending: StoredValue::new_local(None),
            has_left: StoredValue::new(false),
            elsewhere: RwSignal::new(None),
            arrivals: RwSignal::new(0),
            storage_changed: Trigger::new(),
        };
        address::save_on_leaving(move || {
            focus::release();
            if memory.pending.read_value().is_some() {
                memory.save();
            }
        });
        memory.load();
        lab.set_host(move |effect| memory.carry_out(effect));
        window_event_listener(leptos::ev::popstate, move |_| memory.load());
        memory
    }

    fn load(self) {
        // The browser has already left the entry, but Recent work can still take what was not saved.
        if self.pending.write_value().take().is_some() {
            self.keeper.write_value().save(&mut BrowserStorage, self.work().as_ref(), untrack(language));
        }
        let link = Link::parse(&address::current());
        if python::is_lacking(|| {
            link.needs_python() || address::entry().is_some_and(|it| it.saved.needs_python())
        }) {
            return python::before(move || self.load());
        }
        self.arrivals.update(|count| *count += 1);
        self.elsewhere.set(link.option("view").map(|_| link.to_url("")));
        match address::entry().filter(|entry| !entry.saved.link.is_empty()) {
            Some(entry) => {
                self.keeper.write_value().turn_to(&entry.id);
                self.lab.run(Command::Return(&entry.saved));
            }
            // What a hand-in packs is no scenario.
            None if link.text() == Ok(None) || link.option("view") == Some("answers") => {}
            None => {
                self.keeper.write_value().turn_to("");
                self.lab.run(Command::Follow(&link));
                if prefs().reduced_motion.get_untracked()
                    && self.lab.peek(|it| it.history.present().next_due().is_some())
                {
                    self.lab.run(Command::Pause);
                }
            }
        }
        failure::keep_for_recovery(&untrack(|| self.lab.status(Model::text)));
    }

    /// Whether the browser refused to store the latest work.
    pub fn is_full(self) -> bool {
        self.keeper.read_value().is_full
    }

    /// The name of the view on show, unless that is the playground.
    pub fn view(self) -> Option<String> {
        Link::parse(self.elsewhere.read().as_ref()?).option("view").map(str::to_owned)
    }

    /// Shows a view as it was left, or the playground.
    pub fn switch_view(self, view: Option<&str>) {
        let as_left = |view: &str| storage::load(&format!("view.{view}")).unwrap_or(format!("#view={view}"));
        self.go(view.map(as_left), true);
    }

    /// Shows another view. The playground's work goes along in the history's entry.
    pub fn go(self, fragment: Option<String>, is_new: bool) {
        if is_new {
            self.save();
        }
        self.elsewhere.set(fragment);
        self.write(self.work().as_ref(), is_new);
    }

    /// Builds the view afresh, even if it is on show already with something else in it.
    pub fn arrive_at(self, fragment: String) {
        self.go(Some(fragment), true);
        self.arrivals.update(|count| *count += 1);
    }

    fn carry_out(self, effect: Effect) {
        let is_long = || self.lab.peek(|session| session.scenario().steps.len() > LONG_SCRIPT);
        match effect {
            Effect::Save if self.has_left.get_value() || !is_long() => self.save(),
            Effect::Save => {
                self.pending.set_value(None);
                self.save_soon();
            }
            Effect::SaveSoon => self.save_soon(),
            Effect::Leave(work) => {
                if work.is_some() {
                    self.write(work.as_deref(), false);
                }
                self.keeper.write_value().turn_to("");
                self.elsewhere.set(None);
                self.has_left.set_value(true);
            }
            Effect::Remove(key) => {
                BrowserStorage.remove(&key);
                self.storage_changed.notify();
            }
            Effect::PutBack(stored) => {
                self.with_keeper(|keeper| keeper.put_back(&mut BrowserStorage, &stored));
                self.storage_changed.notify();
            }
            Effect::Redraw(_) | Effect::KeepTicking => {}
        }
    }

    fn work(self) -> Option<Snapshot> {
        untrack(|| self.lab.status(Model::work_to_save))
    }

    fn save_soon(self) {
        if self.pending.read_value().is_none()
            && untrack(|| self.lab.status(|model| *model.mode() != Mode::Blank))
        {
            self.pending.set_value(Some(Timeout::new(SAVE_SOON_MS, move || self.save())));
        }
    }

    fn save(self) {
        self.pending.set_value(None);
        // The address may be that of work which is not on screen yet.
        if python::is_awaited() {
            return self.save_soon();
        }
        if let Some(work) = self.work() {
            let is_new = std::mem::take(&mut *self.has_left.write_value());
            self.write(Some(&work), is_new);
        }
    }

    fn write(self, work: Option<&Snapshot>, is_new: bool) {
        let entry = self.with_keeper(|keeper| keeper.save(&mut BrowserStorage, work, untrack(language)));
        let elsewhere = self.elsewhere.get_untracked();
        if !address::write(&entry, elsewhere.as_ref().unwrap_or(&entry.saved.link), is_new)
            && address::entry().is_some()
        {
            self.save_soon();
        }
        if let Some(link) = elsewhere.map(|fragment| Link::parse(&fragment).without_scenario())
            && let Some(view) = link.option("view")
        {
            storage::save(&format!("view.{view}"), &link.to_url(""));
        }
        if let Some(work) = work {
            failure::keep_for_recovery(&work.draft.clone().unwrap_or_else(|| work.work.text()));
        }
    }

    /// Says so once when the storage turns out to be full.
    fn with_keeper<T>(self, task: impl FnOnce(&mut Keeper) -> T) -> T {
        let was_full = self.keeper.read_value().is_full;
        let result = task(&mut self.keeper.write_value());
        if self.keeper.read_value().is_full && !was_full && storage::is_available() {
            self.lab.complain(&phrase!("recent-full").into());
        }
        result
    }
}
