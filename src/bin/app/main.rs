//! The page. It holds no protocol logic: it shows what the library computes, and passes presses on to it.

mod assignment;
mod browser;
mod compare;
mod course;
mod dialogs;
mod editor;
mod embed;
mod exam;
mod glossary;
mod header;
mod help;
mod lab;
mod on_demand;
mod panels;
mod prefs;
mod site;
mod widgets;

use leptos::prelude::*;
use mutexlab::scenario::Link;

fn main() {
    browser::failure::report_panics();
    leptos::mount::mount_to_body(|| {
        let link = Link::parse(&browser::address::current());
        let is_embed = link.option("embed").is_some();
        prefs::start(&link, !is_embed);
        browser::failure::hide_loading();
        on_demand::anticipate_tools();
        browser::clicks::drop_stray_repeats();
        browser::focus::keep_nearby();
        let needs_python =
            || link.needs_python() || browser::address::entry().is_some_and(|it| it.saved.needs_python());
        let shown = link.clone();
        let page = on_demand::python::before_view(needs_python, move || {
            if is_embed {
                view! { <embed::Embed link=shown.clone() /> }.into_any()
            } else {
                view! { <site::Site /> }.into_any()
            }
        });
        view! { {page}<glossary::Definition /><on_demand::python::Waiting /> }
    });
}
