//! Writing the program, beside its run.

use crate::dialogs::{Offer, offered};
use crate::help::PYTHON_REFERENCE;
use crate::lab::Lab;
use crate::prefs::{language, t, text};
use crate::widgets::{CodeEditor, Dialog, Editing, Marks, button, hint, prose};
use leptos::prelude::*;
use mutexlab::model::Command;
use mutexlab::python;
use mutexlab::session::Session;
use mutexlab::text::Voice;

#[component]
pub fn ProgramView(lab: Lab) -> impl IntoView {
    let (editor, offer, shows_reference) = (CodeEditor::new(), RwSignal::new(None), RwSignal::new(false));
    let code = Signal::derive(move || {
        lab.per_scenario(|session, _| session.scenario().code().unwrap_or_default().to_owned())
    });
    let marks = Memo::new(move |_| lab.per_event(marks));
    let retype = Callback::new(move |editing: Editing| {
        if let Editing::Typed(typed) = editing {
            lab.run(Command::RetypeCode(&typed));
        }
    });
    let status = move || match marks.get().error {
        Some((line, words)) => {
            let go = line.map(|line| {
                let label = language().say(&mutexlab::phrase!("line-number", line = line));
                view! { <button type="button" class="link" on:click=move |_| editor.select_line(line)>{label}</button>" " }
            });
            view! { <p class="problem">{go}{words}</p> }.into_any()
        }
        None => lab.per_event(|session, voice| match session.history.latest_event() {
            Some(event) => {
                let is_broken = event.breaks_a_promise(&session.scenario().algorithm);
                let words =
                    if is_broken { voice.say(&event.violations[0].1) } else { voice.say_all(event.words()) };
                view! { <p class:problem=is_broken>{words}</p> }.into_any()
            }
            None => hint(text("program-hint")),
        }),
    };
    let check = move || {
        let start_check = lab.start_check.get()?;
        Some(button("tab-check", move || {
            lab.run(Command::FinishEditing);
            start_check.run(());
        }))
    };
    view! {
        <div class="row wrap">
            {check}
            {button("python-reference", move || shows_reference.set(true))}
            {button("save-program", move || offer.set(Some(Offer::download("node.py", code.get_untracked()))))}
        </div>
        {offered(offer)}
        {editor.view("python", "program-text", code, marks.into(), retype)}
        <div class="program-status" role="status" tabindex="0" data-testid="program-status">{status}</div>
        {move || shows_reference.get().then(|| view! {
            <Dialog title=Signal::derive(t("python-reference")) close=move || shows_reference.set(false) wide=true>
                <div class="document">{prose(PYTHON_REFERENCE[language() as usize])}</div>
            </Dialog>
        })}
    }
}

fn marks(session: &Session, voice: Voice) -> Marks {
    let failure = session.history.present().failure();
    Marks {
        lit_lines: session
            .history
            .latest_event()
            .map(|event| python::lines_run(&event.sentences))
            .unwrap_or_default(),
        error: failure.map(|failure| (failure.line.map(|line| line as usize), voice.say(&failure.reason))),
    }
}
