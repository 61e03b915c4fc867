use crate::lab::Lab;
use crate::prefs::{language, text};
use crate::widgets::{CodeEditor, Editing, Marks, button, hint};
use leptos::prelude::*;
use mutexlab::model::{Command, Model};

#[component]
pub fn TextView(lab: Lab) -> impl IntoView {
    let draft = Memo::new(move |_| lab.status(|model| model.draft().cloned()));
    let content = Memo::new(move |_| lab.per_scenario(|_, _| untrack(|| lab.status(Model::text))));
    let marks = Signal::derive(move || Marks {
        error: draft.get().map(|draft| (draft.problem.line, draft.explain(language()))),
        ..Marks::default()
    });
    let retype = Callback::new(move |editing: Editing| {
        if let Editing::Typed(typed) = editing {
            lab.run(Command::Retype(typed));
        }
    });
    let status = move || match draft.get() {
        Some(draft) => {
            let discard = button("discard-draft", move || lab.run(Command::DiscardDraft));
            view! { <p class="problem">{draft.describe(language())}</p>{discard} }.into_any()
        }
        None => hint(text("text-hint")),
    };
    view! {
        {CodeEditor::new().view("toml", "scenario-text", content.into(), marks, retype)}
        <div class="text-status" role="status" data-testid="text-status">{status}</div>
    }
}
