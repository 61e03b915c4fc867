use crate::lab::Lab;
use crate::prefs::{t, text};
use crate::widgets::{button, hint};
use leptos::html::Textarea;
use leptos::prelude::*;

#[component]
pub fn TextView(lab: Lab) -> impl IntoView {
    let area = NodeRef::<Textarea>::new();
    let content = Memo::new(move |_| match lab.draft.get() {
        Some(draft) => draft.text,
        None => {
            lab.per_scenario(|session, _| session.typed_text().map_or_else(|| session.text(), str::to_owned))
        }
    });
    // Setting a text area's value loses its caret and its undo history, so it is set only when it differs.
    Effect::new(move |_| {
        area.get().filter(|area| area.value() != *content.read()).map(|area| area.set_value(&content.read()))
    });
    let numbers = move || {
        let (count, wrong) =
            (content.read().split('\n').count(), lab.draft.read().as_ref().and_then(|draft| draft.line));
        let run = |lines: std::ops::Range<usize>| lines.map(|line| format!("{line}\n")).collect::<String>();
        let wrong = wrong.map_or(count + 1..count + 1, |line| line..line + 1);
        view! { {run(1..wrong.start)}<mark>{run(wrong.clone())}</mark>{run(wrong.end..count + 1)} }
    };
    let status = move || {
        match lab.draft.get() {
        Some(draft) => {
            view! { <p class="problem">{draft.problem}</p>{button("discard-draft", move || lab.discard_draft())} }.into_any()
        }
        None => hint(text("text-hint")),
    }
    };
    view! {
        <div class="text-status" role="status" id="text-status" data-testid="text-status">{status}</div>
        <div class="text-view">
            <pre aria-hidden="true">{numbers}</pre>
            <textarea
                node_ref=area
                aria-label=t("scenario-text")
                aria-describedby="text-status"
                aria-invalid=move || lab.draft.read().is_some().to_string()
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                on:input:target=move |event| lab.retype(event.target().value())
            ></textarea>
        </div>
    }
}
