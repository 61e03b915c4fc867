use crate::lab::keys::KEYS;
use crate::prefs::{prefs, t, text};
use crate::widgets::{Dialog, choice, labelled, section, switch, table};
use leptos::prelude::*;
use mutexlab::diagram::Theme;

#[component]
pub fn Display(close: Callback<()>) -> impl IntoView {
    let keys = move || {
        let rows =
            KEYS.map(|(key, meaning)| vec![view! { <kbd>{key}</kbd> }.into_any(), text(meaning).into_any()]);
        table(vec![text("column-key"), text("column-does")], rows.into())
    };
    view! {
        <Dialog title=Signal::derive(t("display")) close>
            <div class="row wrap">{move || theme_choice(prefs().theme)}{switch("large-type", prefs().large_type)}</div>
            {section("keys", (keys, switch("letter-keys", prefs().letter_keys)).into_any())}
        </Dialog>
    }
}

pub fn theme_choice(theme: RwSignal<Option<Theme>>) -> AnyView {
    let options =
        [(None, "automatic"), (Some(Theme::Light), "theme-light"), (Some(Theme::Dark), "theme-dark")];
    labelled("theme", |label| {
        choice(label, options.map(|(it, key)| (it, text(key))), theme.get(), move |it| theme.set(it))
    })
}
