//! Small controls that every panel uses.

mod code_editor;
mod dialog;
pub mod sheet;

pub use code_editor::{CodeEditor, Editing, Marks};
pub use dialog::{Dialog, beside, beside_pressed};

use crate::browser::files;
use crate::prefs::{t, text, theme};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mutexlab::diagram::Ink;
use mutexlab::protocol::{About, Kind};
use mutexlab::text::markdown::{Marking, to_html};

pub fn button(key: &'static str, action: impl Fn() + 'static) -> AnyView {
    styled_button(key, "", Box::new(action))
}

pub fn primary_button(key: &'static str, action: impl Fn() + 'static) -> AnyView {
    styled_button(key, "primary", Box::new(action))
}

fn styled_button(key: &'static str, class: &'static str, action: Box<dyn Fn()>) -> AnyView {
    view! { <button type="button" class=class on:click=move |_| action()>{t(key)}</button> }.into_any()
}

/// A button that shows a sign and is named by `label`.
pub fn sign_button(sign: &'static str, label: String, action: impl Fn() + 'static) -> AnyView {
    styled_sign(sign, "sign", label, Box::new(action))
}

/// It takes its own row away.
pub fn remove_button(label: String, action: impl Fn() + 'static) -> AnyView {
    styled_sign("×", "sign removes", label, Box::new(action))
}

fn styled_sign(sign: &'static str, class: &'static str, label: String, action: Box<dyn Fn()>) -> AnyView {
    view! { <button type="button" class=class aria-label=label.clone() title=label on:click=move |_| action()>{sign}</button> }
        .into_any()
}

pub fn toggle(label: String, is_on: bool, set: impl Fn(bool) + 'static) -> AnyView {
    let set: Box<dyn Fn(bool)> = Box::new(set);
    view! {
        <label class="toggle">
            <input type="checkbox" prop:checked=is_on on:change:target=move |event| set(event.target().checked()) />
            <span>{label}</span>
        </label>
    }
    .into_any()
}

pub fn switch(key: &'static str, signal: RwSignal<bool>) -> AnyView {
    (move || toggle(text(key), signal.get(), move |is_on| signal.set(is_on))).into_any()
}

/// A menu of `options`, named by `label`.
pub fn choice<T: Clone + PartialEq + 'static>(
    label: String,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: T,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let chosen = values.iter().position(|value| *value == chosen);
    menu(label, names, chosen, Box::new(move |index| choose(values[index].clone())))
}

fn menu(label: String, names: Vec<String>, chosen: Option<usize>, choose: Box<dyn Fn(usize)>) -> AnyView {
    let option = |(index, name): (usize, String)| view! { <option prop:selected=Some(index) == chosen>{name}</option> };
    view! {
        <select aria-label=label on:change:target=move |event| choose(event.target().selected_index() as usize)>
            {names.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
    .into_any()
}

/// A box that hands over its text when the reader has finished with it.
pub struct Field {
    pub label: String,
    pub value: String,
    pub hint: String,
    pub is_number: bool,
}

impl Field {
    pub fn text(label: String, value: impl ToString) -> Self {
        Self { label, value: value.to_string(), hint: String::new(), is_number: false }
    }

    pub fn number(label: String, value: impl ToString) -> Self {
        Self { is_number: true, ..Self::text(label, value) }
    }

    pub fn hinting(self, hint: impl ToString) -> Self {
        Self { hint: hint.to_string(), ..self }
    }

    pub fn on_change(self, commit: impl Fn(&str) + 'static) -> AnyView {
        self.view(Box::new(commit))
    }

    fn view(self, commit: Box<dyn Fn(&str)>) -> AnyView {
        view! {
            <input
                // A number box would quietly turn "1,5" into 15, and "2-3" into nothing.
                type="text"
                inputmode=self.is_number.then_some("decimal")
                data-taken=self.value.clone()
                aria-label=self.label
                placeholder=self.hint
                autocomplete="off"
                spellcheck="false"
                prop:value=self.value
                on:change:target=move |event| commit(event.target().value().trim())
            />
        }
        .into_any()
    }
}

/// A control with its name written beside it.
pub fn labelled(key: &str, control: impl FnOnce(String) -> AnyView) -> AnyView {
    let control = control(text(key));
    view! { <label class="labelled"><span>{text(key)}</span>{control}</label> }.into_any()
}

pub fn table(header: Vec<String>, rows: Vec<Vec<AnyView>>) -> AnyView {
    let row = |cells: Vec<AnyView>| view! { <tr>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> };
    view! {
        <table>
            <thead><tr>{header.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

pub fn section(key: &'static str, content: AnyView) -> AnyView {
    view! { <section class="part"><h2>{t(key)}</h2>{content}</section> }.into_any()
}

pub fn hint(words: String) -> AnyView {
    view! { <p class="hint">{words}</p> }.into_any()
}

pub fn problem(words: String) -> AnyView {
    view! { <p class="problem" role="alert">{words}</p> }.into_any()
}

/// A button that opens the file chooser.
pub fn file_button(
    key: &'static str,
    takes_several: bool,
    open: impl Fn(Vec<web_sys::File>) + 'static,
) -> AnyView {
    let open: Box<dyn Fn(Vec<web_sys::File>)> = Box::new(open);
    view! {
        <label class="file">
            {t(key)}
            <input type="file" class="unseen" multiple=takes_several on:change:target=move |event| open(files::chosen(&event.target())) />
        </label>
    }
    .into_any()
}

/// Safe as markup, whoever wrote it.
pub fn prose(markdown: &str) -> AnyView {
    view! { <div inner_html=to_html(markdown, &mut Marking::default())></div> }.into_any()
}

/// Buttons of which one is pressed.
pub fn tabs<T: Copy + PartialEq + Send + Sync + 'static>(
    options: &[(T, &'static str)],
    chosen: RwSignal<T>,
) -> AnyView {
    let tab = |&(value, key): &(T, &'static str)| {
        tab(key, Signal::derive(move || chosen.get() == value), Box::new(move || chosen.set(value)))
    };
    view! { <div class="tabs">{options.iter().map(tab).collect_view()}</div> }.into_any()
}

fn tab(key: &'static str, is_chosen: Signal<bool>, choose: Box<dyn Fn()>) -> AnyView {
    view! { <button type="button" aria-pressed=move || is_chosen.get().to_string() on:click=move |_| choose()>{t(key)}</button> }.into_any()
}

pub fn kind_label(kind: Kind, algorithm: &About) -> AnyView {
    view! { <b class="kind" style:color=Ink::of(kind).color(theme())>{algorithm.name_of(kind).to_owned()}</b> }.into_any()
}

/// Text in a box, where it can be selected by hand if the host denies the clipboard.
pub fn copyable(label: &'static str, content: Signal<String>) -> AnyView {
    let (area, outcome) = (NodeRef::<html::Textarea>::new(), RwSignal::new(None));
    let copy = move || {
        if let Some(area) = area.get_untracked() {
            area.select();
        }
        let content = content.get_untracked();
        spawn_local(async move {
            _ = outcome.try_set(Some(if files::copy(&content).await { "copied" } else { "copy-by-hand" }))
        });
    };
    view! {
        <div class="copyable">
            <textarea readonly rows="3" aria-label=t(label) node_ref=area prop:value=content></textarea>
            <div class="row">{primary_button("copy", copy)}<span role="status">{move || outcome.get().map(text)}</span></div>
        </div>
    }
    .into_any()
}

/// Brings the element that matches `selector` into view by scrolling `container` alone, never the page.
pub fn reveal(container: NodeRef<html::Div>, selector: &'static str) {
    request_animation_frame(move || {
        let Some(container) = container.try_get_untracked().flatten() else { return };
        let Ok(Some(element)) = container.query_selector(selector) else { return };
        let (outer, inner) = (container.get_bounding_client_rect(), element.get_bounding_client_rect());
        if inner.top() < outer.top() + 16.0 || inner.bottom() > outer.bottom() {
            container.set_scroll_top(
                container.scroll_top() + (inner.top() - outer.top() - outer.height() * 0.4) as i32,
            );
        }
    });
}

/// Each tab starts at its top.
pub fn scroll_to_top_with<T: PartialEq + Send + Sync + 'static>(tab: Memo<T>, container: NodeRef<html::Div>) {
    Effect::new(move || {
        tab.track();
        if let Some(container) = container.get() {
            container.set_scroll_top(0);
        }
    });
}
