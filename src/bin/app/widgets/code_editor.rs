//! The editor of programs, scenarios and lessons. Its other half is `static/editor/editor.ts`.

use crate::on_demand;
use crate::prefs::text;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(js_namespace = codeEditor)]
extern "C" {
    type Editor;

    #[wasm_bindgen(constructor)]
    fn new(parent: &HtmlElement, language: &str, text: &str, tell: &Closure<dyn Fn(String)>) -> Editor;
    #[wasm_bindgen(method)]
    fn text(this: &Editor) -> String;
    #[wasm_bindgen(method, js_name = setText)]
    fn set_text(this: &Editor, text: &str);
    #[wasm_bindgen(method)]
    fn mark(this: &Editor, label: &str, lit_lines: &[u32], error_line: usize, error: &str);
    #[wasm_bindgen(method, js_name = caretLine)]
    fn caret_line(this: &Editor) -> usize;
    #[wasm_bindgen(method, js_name = selectLine)]
    fn select_line(this: &Editor, line: usize);
    #[wasm_bindgen(method)]
    fn destroy(this: &Editor);
}

/// What the reader did.
pub enum Editing {
    Typed(String),
    Moved,
    Left,
}

/// Lines are counted from 1.
#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    pub lit_lines: Vec<u32>,
    /// Its line, if it has one, and its words.
    pub error: Option<(Option<usize>, String)>,
}

struct Open {
    editor: Editor,
    _listener: Closure<dyn Fn(String)>,
}

impl Drop for Open {
    fn drop(&mut self) {
        self.editor.destroy();
    }
}

#[derive(Clone, Copy)]
pub struct CodeEditor(StoredValue<Option<Open>, LocalStorage>);

impl CodeEditor {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    fn with<T>(self, task: impl FnOnce(&Editor) -> T) -> Option<T> {
        Some(task(&self.0.try_read_value()?.as_ref()?.editor))
    }

    pub fn caret_line(self) -> Option<usize> {
        self.with(Editor::caret_line)
    }

    pub fn select_line(self, line: usize) {
        self.with(|editor| editor.select_line(line));
    }

    /// `language` is "python", "toml" or "markdown". The text follows `content` whenever that is notified.
    pub fn view(
        self,
        language: &'static str,
        label: &'static str,
        content: Signal<String>,
        marks: Signal<Marks>,
        on_editing: Callback<Editing>,
    ) -> AnyView {
        let tell = move |what: String| {
            let editing = match what.as_str() {
                "typed" => self.with(Editor::text).map(Editing::Typed),
                "moved" => Some(Editing::Moved),
                _ => Some(Editing::Left),
            };
            editing.and_then(|editing| on_editing.try_run(editing));
        };
        on_demand::with_editor(move || {
            let parent = NodeRef::<Div>::new();
            Effect::new(move |_| {
                let (parent, content, marks) = (parent.get()?, content.read(), marks.get());
                if self.0.read_value().is_none() {
                    let listener = Closure::new(tell);
                    let editor = Editor::new(&parent, language, &content, &listener);
                    self.0.set_value(Some(Open { editor, _listener: listener }));
                }
                let (line, error) = marks.error.unwrap_or_default();
                self.with(|editor| {
                    editor.set_text(&content);
                    editor.mark(&text(label), &marks.lit_lines, line.unwrap_or(0), &error);
                })
            });
            view! { <div class="code-editor" node_ref=parent></div> }.into_any()
        })
    }
}
