//! A programming challenge's task and cases, as its author sets them.

use super::in_row;
use crate::lab::Lab;
use crate::prefs::{language, text};
use crate::widgets::{button, hint, remove_button, section};
use leptos::prelude::*;
use mutexlab::course::describe_case;
use mutexlab::phrase;
use mutexlab::protocol::Phrase;
use mutexlab::scenario::{Aim, Case, Goal, MAX_CASES, Scenario, clean_task};
use mutexlab::text::Voice;

pub fn form(lab: Lab, goal: &Goal, cases: &[Case]) -> AnyView {
    let set_task = move |typed: String| {
        lab.try_edit(|scenario| {
            let task = clean_task(&typed)?;
            if let Some(goal) = &mut scenario.goal {
                goal.task = task;
            }
            Ok(())
        })
    };
    let task = view! {
        <textarea rows="4" aria-label=text("task") prop:value=goal.task.clone() on:change:target=move |event| set_task(event.target().value())></textarea>
    };
    let row = |(index, case): (usize, &Case)| {
        let words = Voice { language: language(), names: &case.system.names }.say_all(&describe_case(case));
        let remove = move || lab.try_edit(|scenario| change_cases(scenario, |cases| _ = cases.remove(index)));
        view! { <li><span>{words}</span>{(cases.len() > 1).then(|| remove_button(in_row("remove-case", index), remove))}</li> }
    };
    let add = move || {
        lab.try_edit(|scenario| {
            let case = Case::checking(scenario);
            change_cases(scenario, |cases| cases.push(case))
        })
    };
    let list = view! {
        <ol class="cases">{cases.iter().enumerate().map(row).collect_view()}</ol>
        <div class="row">{button("add-case", add)}</div>
        {hint(text("cases-hint"))}
    };
    (section("task", task.into_any()), section("cases", list.into_any())).into_any()
}

fn change_cases(scenario: &mut Scenario, change: impl FnOnce(&mut Vec<Case>)) -> Result<(), Phrase> {
    if let Some(Goal { aim: Aim::Program(cases), .. }) = &mut scenario.goal {
        change(cases);
    }
    if scenario.cases().len() > MAX_CASES {
        Err(phrase!("too-many-cases", limit = MAX_CASES))
    } else {
        Ok(())
    }
}
