//! The Help view.

use crate::lab::keys::KEYS;
use crate::prefs::{language, t, text};
use crate::widgets::{prose, table, tabs};
use leptos::prelude::*;
use mutexlab::text::terms;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Using,
    Terms,
    Keys,
    Scenarios,
    Python,
    Lessons,
    Notices,
}

/// In the order of `Language::ALL`.
const USING: [&str; 2] =
    [include_str!("../../../static/help/en/using.md"), include_str!("../../../static/help/zh-CN/using.md")];
const SCENARIOS: [&str; 2] = [
    include_str!("../../../static/help/en/scenarios.md"),
    include_str!("../../../static/help/zh-CN/scenarios.md"),
];
pub const LESSON_FORMAT: [&str; 2] = [
    include_str!("../../../static/help/en/lessons.md"),
    include_str!("../../../static/help/zh-CN/lessons.md"),
];
pub const PYTHON_REFERENCE: [&str; 2] =
    [include_str!("../../../static/help/en/python.md"), include_str!("../../../static/help/zh-CN/python.md")];
const NOTICES: &str = include_str!("../../../static/help/notices.md");

#[component]
pub fn Help() -> impl IntoView {
    let tab = RwSignal::new(Tab::Using);
    let options = [
        (Tab::Using, "help-using"),
        (Tab::Terms, "help-terms"),
        (Tab::Keys, "keys"),
        (Tab::Scenarios, "help-scenarios"),
        (Tab::Python, "help-python"),
        (Tab::Lessons, "help-lessons"),
        (Tab::Notices, "help-notices"),
    ];
    let key = |(key, meaning): (&'static str, &str)| {
        vec![view! { <kbd>{key}</kbd> }.into_any(), text(meaning).into_any()]
    };
    let term = |key: &str| view! { <dt>{text(key)}</dt><dd>{text(&format!("{key}.meaning"))}</dd> };
    view! {
        <section class="card page reading">
            <div class="details-bar">{tabs(&options, tab)}</div>
            <article class="document" data-testid="help">
                <h2 class="unseen">{t("help")}</h2>
                {move || match tab.get() {
                    Tab::Using => prose(USING[language() as usize]),
                    Tab::Terms => view! { <dl>{terms::all(language()).map(term).collect_view()}</dl> }.into_any(),
                    Tab::Keys => table(vec![text("column-key"), text("column-does")], KEYS.map(key).into()),
                    Tab::Scenarios => prose(SCENARIOS[language() as usize]),
                    Tab::Python => prose(PYTHON_REFERENCE[language() as usize]),
                    Tab::Lessons => prose(LESSON_FORMAT[language() as usize]),
                    Tab::Notices => prose(NOTICES),
                }}
            </article>
        </section>
    }
}
