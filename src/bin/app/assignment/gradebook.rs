//! Writing the totals into the course's own gradebook.

use super::chosen::Chosen;
use crate::dialogs::{Offer, offered};
use crate::prefs::{say, t, text};
use crate::widgets::{Field, choice, file_button, labelled, primary_button, problem, switch};
use leptos::prelude::*;
use mutexlab::assignment::{Filling, Gradebook, POINTS, Report};
use mutexlab::scenario::typed;

pub fn view(title: &str, report: StoredValue<Report>, chosen: Chosen) -> AnyView {
    let book = chosen.gradebook.get_untracked();
    view! {
        <section class="card grader" data-testid="gradebook">
            <h2>{t("gradebook")}</h2>
            <p>{t("gradebook.how")}</p>
            <div class="row wrap">
                {file_button("choose-gradebook", false, move |files| files.into_iter().for_each(|file| chosen.choose_gradebook(file)))}
                <span class="chosen">{book.as_ref().map(|(name, _)| name.clone())}</span>
            </div>
            {book.map(|(name, book)| filling(title, name, book, report))}
        </section>
    }
    .into_any()
}

fn filling(title: &str, name: String, book: Gradebook, report: StoredValue<Report>) -> AnyView {
    let (column, out_of, gives_zero) =
        (RwSignal::new(book.usual_column(title)), RwSignal::new(Ok(None)), RwSignal::new(false));
    let columns = book.columns().into_iter().map(|(index, heading)| (Some(index), heading.to_owned()));
    let columns: Vec<_> = [(None, text("choose-one"))].into_iter().chain(columns).collect();
    let set_out_of = move |words: &str| {
        out_of.set(
            Some(words)
                .filter(|words| !words.is_empty())
                .map(|words| typed::number(words, 0.01..=*POINTS.end()))
                .transpose(),
        );
    };
    let offer = RwSignal::new(None);
    let outcome = move || {
        let filled = column.get().ok_or_else(|| book.no_such_column()).and_then(|column| {
            book.fill(
                &report.read_value(),
                Filling { column, out_of: out_of.get()?, zero_for_missing: gives_zero.get() },
            )
        });
        let filled = match filled {
            Ok(filled) => filled,
            Err(why) => return problem(say(&why)),
        };
        let notes = filled.notes.iter().map(|note| view! { <p>{say(note)}</p> }).collect_view();
        let name = format!("graded-{name}");
        let download = primary_button("download-gradebook", move || {
            offer.set(Some(Offer::download(&name, filled.text.clone())))
        });
        view! { <div data-testid="filled">{notes}</div><div class="row">{download}</div> }.into_any()
    };
    view! {
        <div class="row wrap">
            {labelled("score-column", |label| choice(label, columns, column.get_untracked(), move |it| column.set(it)))}
            {labelled("out-of", |label| Field::number(label, "").hinting(text("out-of.usual")).on_change(set_out_of))}
            {switch("zero-for-missing", gives_zero)}
        </div>
        {outcome}
        {offered(offer)}
    }
    .into_any()
}
