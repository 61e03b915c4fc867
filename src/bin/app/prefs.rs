//! The reader's preferences, which hold for the whole page.

use crate::browser::{observe, storage};
use leptos::prelude::*;
use mutexlab::diagram::Theme;
use mutexlab::protocol::Phrase;
use mutexlab::scenario::Link;
use mutexlab::text::Language;
use std::sync::OnceLock;

pub struct Prefs {
    pub language: RwSignal<Language>,
    /// `None` follows the system.
    pub theme: RwSignal<Option<Theme>>,
    pub large_type: RwSignal<bool>,
    /// Letters and digits as shortcuts can get in the way of speech input.
    pub letter_keys: RwSignal<bool>,
    pub reduced_motion: RwSignal<bool>,
    /// The scale at which a presentation fills the screen, while there is one.
    pub presenting: RwSignal<Option<f64>>,
    system_is_dark: RwSignal<bool>,
    window_is_large: RwSignal<bool>,
}

static PREFS: OnceLock<Prefs> = OnceLock::new();

pub fn prefs() -> &'static Prefs {
    PREFS.get().expect("`start` runs first")
}

/// A link's choice comes first, then the reader's own, then the browser's. An embed remembers nothing.
pub fn start(link: &Link, remembers: bool) {
    let chosen = |name: &str| {
        link.option(name).map(str::to_owned).or_else(|| remembers.then(|| storage::load(name)).flatten())
    };
    let spoken = window().navigator().languages().to_vec().into_iter().filter_map(|tag| tag.as_string());
    let language = chosen("lang").into_iter().chain(spoken).find_map(|tag| Language::from_tag(&tag));
    let theme = Theme::ON_SCREEN.into_iter().find(|theme| chosen("theme").as_deref() == Some(theme.name()));
    let prefs = PREFS.get_or_init(|| Prefs {
        language: RwSignal::new(language.unwrap_or_default()),
        theme: RwSignal::new(theme),
        large_type: RwSignal::new(chosen("type").as_deref() == Some("large")),
        letter_keys: RwSignal::new(chosen("keys").as_deref() != Some("off")),
        reduced_motion: observe::media("(prefers-reduced-motion: reduce)"),
        presenting: RwSignal::new(None),
        window_is_large: observe::media("(min-width: 1700px) and (min-height: 860px)"),
        system_is_dark: observe::media("(prefers-color-scheme: dark)"),
    });
    let remember = |name: &'static str, value: fn(&Prefs) -> &'static str| {
        Effect::watch(
            move || value(prefs),
            move |value, _, _| _ = remembers && storage::save(name, value),
            false,
        );
    };
    remember("lang", |prefs| prefs.language.get().tag());
    remember("theme", |prefs| prefs.theme.get().map_or("auto", Theme::name));
    remember("type", |prefs| if prefs.large_type.get() { "large" } else { "normal" });
    remember("keys", |prefs| if prefs.letter_keys.get() { "on" } else { "off" });
    Effect::new(move |_| {
        let root = document().document_element()?;
        root.set_attribute("lang", self::language().tag()).ok()?;
        root.set_attribute("data-theme", self::theme().name()).ok()?;
        root.set_attribute("style", &format!("font-size: {}%", 100.0 * scale())).ok()
    });
}

pub fn language() -> Language {
    prefs().language.get()
}

pub fn theme() -> Theme {
    prefs()
        .theme
        .get()
        .unwrap_or_else(|| if prefs().system_is_dark.get() { Theme::Dark } else { Theme::Light })
}

/// Everything is sized in rem or drawn through this, so large type and a large window enlarge the pictures too.
pub fn scale() -> f64 {
    let [for_reader, for_window] = [(prefs().large_type, 1.3), (prefs().window_is_large, 1.25)]
        .map(|(is_on, factor)| if is_on.get() { factor } else { 1.0 });
    prefs().presenting.get().unwrap_or(for_reader * for_window)
}

/// A catalogue text, now.
pub fn text(key: &str) -> String {
    language().text(key)
}

/// A catalogue text that follows the language.
pub fn t(key: &'static str) -> impl Fn() -> String + Copy + Send + Sync {
    move || text(key)
}

/// A phrase that mentions no node.
pub fn say(phrase: &Phrase) -> String {
    language().say(phrase)
}
