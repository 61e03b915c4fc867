//! The link that hands everything in, or the file where that is too long.

use super::work::Work;
use crate::dialogs::{Offer, PublicAddress, offered};
use crate::prefs::{language, say, t, text};
use crate::widgets::{Dialog, button, copyable, hint, primary_button, problem};
use leptos::prelude::*;
use mutexlab::assignment::{Assignment, HandIn, LONGEST_LINK, Posed, student_key};
use mutexlab::phrase;
use mutexlab::text::Voice;

pub fn view(assignment: StoredValue<Assignment>, variant: StoredValue<Vec<Posed>>, work: Work) -> AnyView {
    let is_open = RwSignal::new(false);
    let tally = move || {
        let answers = work.answers.read();
        say(&phrase!(
            "answered-count",
            count = answers.iter().filter(|it| !it.is_empty()).count(),
            questions = answers.len()
        ))
    };
    let dialog = move || {
        let mut gaps = Vec::new();
        for (index, posed) in variant.read_value().iter().enumerate() {
            let (answer, names) = (work.answer(index), posed.scenario.all_names());
            let gap = if answer.is_empty() {
                Some(phrase!("not-answered"))
            } else {
                posed.sheet().and_then(|it| it.unreadable(&answer, &names))
            };
            let gap = gap.map(|what| phrase!("in-question", number = index + 1, what = what));
            gaps.extend(gap.map(|gap| problem(Voice { language: language(), names: &names }.say(&gap))));
        }
        let content = if assignment.read_value().shows_solutions {
            let seal = move || {
                work.seal();
                window().scroll_to_with_x_and_y(0.0, 0.0);
            };
            view! {
                <p>{t("seal-warning")}</p>
                <div class="row wrap">{primary_button("seal", seal)}{button("keep-working", move || is_open.set(false))}</div>
            }
            .into_any()
        } else {
            (link_or_file(&assignment.read_value(), &work.hand_in()), hint(text("hand-in-again"))).into_any()
        };
        view! { <Dialog title=Signal::derive(t("hand-in")) close=move || is_open.set(false)>{gaps}{content}</Dialog> }
    };
    view! {
        <div class="row wrap">{primary_button("hand-in", move || is_open.set(true))}<span data-testid="answered">{tally}</span></div>
        {move || is_open.get().then(dialog)}
    }
    .into_any()
}

pub fn sealed(assignment: StoredValue<Assignment>, hand_in: &HandIn) -> AnyView {
    view! { <section class="card grader"><h2>{t("hand-in")}</h2>{link_or_file(&assignment.read_value(), hand_in)}</section> }.into_any()
}

fn link_or_file(assignment: &Assignment, hand_in: &HandIn) -> AnyView {
    let (url, offer) = (untrack(|| PublicAddress::new().url(&hand_in.link(assignment))), RwSignal::new(None));
    let (name, file) = (format!("answers-{}.txt", student_key(&hand_in.student)), format!("{url}\n"));
    let save = move || offer.set(Some(Offer::download(&name, file.clone())));
    let ways = if url.len() > LONGEST_LINK {
        view! { <p><b>{t("hand-in-file")}</b></p><div class="row">{primary_button("save-file", save)}</div> }
            .into_any()
    } else {
        view! { <p><b>{t("hand-in-link")}</b></p>{copyable("tab-link", url.into())}<div class="row">{button("save-file", save)}</div> }.into_any()
    };
    (ways, offered(offer)).into_any()
}
