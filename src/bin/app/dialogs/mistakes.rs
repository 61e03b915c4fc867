use crate::lab::Lab;
use crate::prefs::{t, text};
use crate::widgets::{Dialog, hint, toggle};
use leptos::prelude::*;

#[component]
pub fn Mistakes(lab: Lab, close: Callback<()>) -> impl IntoView {
    let row = move |mistake: &'static str, is_made: bool| {
        let set = move |is_made: bool| lab.edit(|scenario| scenario.set_mistake(mistake, is_made));
        let show = move |_| {
            lab.open_preset(mistake);
            close.run(());
        };
        view! {
            <li>
                <div>{toggle(text(mistake), is_made, set)}{hint(text(&format!("{mistake}.idea")))}</div>
                <button type="button" aria-label=format!("{}: {}", text("see-it-fail"), text(mistake)) on:click=show>{text("see-it-fail")}</button>
            </li>
        }
    };
    let rows = move || {
        lab.per_scenario(|session, _| {
            let scenario = session.scenario();
            scenario
                .algorithm
                .mistakes()
                .into_iter()
                .map(|mistake| row(mistake, scenario.mistakes.contains(&mistake)))
                .collect_view()
        })
    };
    view! {
        <Dialog title=Signal::derive(t("mistakes")) close>
            {move || hint(text("mistakes-hint"))}
            <ul class="list">{rows}</ul>
        </Dialog>
    }
}
