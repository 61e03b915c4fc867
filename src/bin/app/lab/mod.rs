//! A playground's [`Model`], made reactive, and the passing state of its views: what is pointed at, or open.

mod clock;
mod commands;
pub mod keys;
pub mod memory;

pub use clock::Speed;

use crate::prefs::language;
use leptos::prelude::*;
use mutexlab::diagram::Target;
use mutexlab::diagram::timeline::Delay;
use mutexlab::model::{self, Command, Model, Playback, Redraw};
use mutexlab::scenario::Problem;
use mutexlab::session::Session;
use mutexlab::text::Voice;
use mutexlab::topology::NodeSet;

type Host = Box<dyn Fn(model::Effect)>;

#[derive(Clone, Copy)]
pub struct Lab {
    model: StoredValue<Model, LocalStorage>,
    /// Panels redraw at one of three rates: when the scenario changes, at each event, or at each frame.
    scenario_changed: Trigger,
    event_changed: Trigger,
    frame_changed: Trigger,
    /// The mode, the playback, the notice, or what can be undone.
    status_changed: Trigger,
    /// Carries out the effects that reach beyond the views.
    host: StoredValue<Option<Host>, LocalStorage>,
    /// Only the site's own playground writes to the browser's storage.
    pub keeps_progress: bool,
    /// Counts the runs that have been shown, so that views can start afresh.
    pub opened: RwSignal<u32>,
    pub playback: Memo<Playback>,
    pub editing: Memo<bool>,
    pub has_draft: Memo<bool>,
    pub speed: RwSignal<Speed>,
    pub on_screen: RwSignal<bool>,
    /// The clock waits while a menu is open or something is being dragged, so that it stays there.
    pub menu: RwSignal<Option<(Target, (f64, f64))>>,
    pub dragging: RwSignal<bool>,
    pub focus: RwSignal<Option<Target>>,
    pub chosen_event: RwSignal<Option<usize>>,
    pub bracket: RwSignal<Option<Delay>>,
    /// The nodes that a story lights.
    pub lit: RwSignal<Option<NodeSet>>,
    pub stamps: RwSignal<bool>,
    pub heartbeats: RwSignal<bool>,
    /// Opens the Check tab and starts a check, if this playground has that tab.
    pub start_check: RwSignal<Option<Callback<()>>>,
    /// `None` until the reader chooses.
    pub true_time: RwSignal<Option<bool>>,
}

impl Lab {
    pub fn new(model: Model) -> Self {
        let (model, status_changed) = (StoredValue::new_local(model), Trigger::new());
        let status = move || {
            status_changed.track();
            model.read_value()
        };
        let lab = Self {
            model,
            scenario_changed: Trigger::new(),
            event_changed: Trigger::new(),
            frame_changed: Trigger::new(),
            status_changed,
            host: StoredValue::new_local(None),
            keeps_progress: false,
            opened: RwSignal::new(0),
            playback: Memo::new(move |_| status().playback()),
            editing: Memo::new(move |_| status().is_editing()),
            has_draft: Memo::new(move |_| status().draft().is_some()),
            speed: RwSignal::new(Speed::Narrated),
            on_screen: RwSignal::new(false),
            menu: RwSignal::new(None),
            dragging: RwSignal::new(false),
            focus: RwSignal::new(None),
            chosen_event: RwSignal::new(None),
            bracket: RwSignal::new(None),
            lit: RwSignal::new(None),
            stamps: RwSignal::new(false),
            heartbeats: RwSignal::new(false),
            start_check: RwSignal::new(None),
            true_time: RwSignal::new(None),
        };
        clock::start(lab);
        lab
    }

    pub fn set_host(self, host: impl Fn(model::Effect) + 'static) {
        self.host.set_value(Some(Box::new(host)));
    }

    /// The one way to change the model. Says whether the clock has more to do.
    pub fn send(self, command: Command) -> bool {
        if self.waits_for_python(&command) {
            return false;
        }
        let is_tick = matches!(command, Command::Advance(_) | Command::Narrate(..));
        let effects = self.model.write_value().update(command);
        let keeps_ticking = effects.contains(&model::Effect::KeepTicking);
        if !(is_tick && keeps_ticking) {
            self.status_changed.notify();
        }
        for effect in effects {
            match effect {
                model::Effect::Redraw(redraw) => self.redraw(redraw),
                model::Effect::KeepTicking => {}
                effect => {
                    if let Some(host) = &*self.host.read_value() {
                        host(effect);
                    }
                }
            }
        }
        keeps_ticking
    }

    pub fn redraw(self, redraw: Redraw) {
        match redraw {
            Redraw::Frame => self.frame_changed.notify(),
            Redraw::Event => self.event_changed.notify(),
            Redraw::Scenario => self.scenario_changed.notify(),
            Redraw::Everything => {
                self.forget_pointers();
                self.opened.update(|count| *count += 1);
                self.scenario_changed.notify();
            }
        }
    }

    /// They name nodes, messages and events of the run as it was.
    fn forget_pointers(self) {
        self.point_at(None);
        self.menu.set(None);
        self.chosen_event.set(None);
    }

    pub fn status<T>(self, look: impl FnOnce(&Model) -> T) -> T {
        self.status_changed.track();
        look(&self.model.read_value())
    }

    /// Looks without subscribing.
    pub fn peek<T>(self, look: impl FnOnce(&Session) -> T) -> T {
        look(self.model.read_value().session())
    }

    pub fn per_scenario<T>(self, look: impl FnOnce(&Session, Voice) -> T) -> T {
        self.scenario_changed.track();
        self.peek(|session| look(session, session.voice(language())))
    }

    pub fn per_event<T>(self, look: impl FnOnce(&Session, Voice) -> T) -> T {
        self.event_changed.track();
        self.per_scenario(look)
    }

    pub fn per_frame<T>(self, look: impl FnOnce(&Session, Voice) -> T) -> T {
        self.frame_changed.track();
        self.per_event(look)
    }

    /// The latest event up to `event` that is on show, which hidden heartbeats are not.
    pub fn last_shown(self, session: &Session, event: usize) -> usize {
        if self.heartbeats.get() { event } else { session.history.record().last_of_note(event) }
    }

    pub fn point_at(self, target: Option<Target>) {
        if self.focus.get_untracked() != target {
            self.focus.set(target);
        }
    }

    pub fn describe(self, problem: &Problem) -> String {
        self.peek(|session| problem.describe(session.voice(language())))
    }
}
