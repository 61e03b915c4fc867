//! Two algorithms on the same requests, their timelines on one clock.

use super::choices::Choices;
use crate::browser::observe;
use crate::lab::Lab;
use crate::prefs::{language, say, scale, t, text, theme};
use crate::widgets::{button, sign_button};
use leptos::prelude::*;
use mutexlab::diagram::timeline::{self, View, Window};
use mutexlab::diagram::{Point, Scene};
use mutexlab::model::Command;
use mutexlab::phrase;
use mutexlab::protocol::Phrase;
use mutexlab::scenario::MAX_DRAWN_NODES;
use mutexlab::session::Session;
use mutexlab::text::figure;
use std::rc::Rc;

#[component]
pub fn SideBySide(lab: Lab, choices: RwSignal<Choices>) -> impl IntoView {
    move || match lab.per_scenario(|session, _| runs(&choices.read(), session)) {
        Ok(runs) => pair(lab, runs),
        Err(reason) => view! { <p class="problem">{language().say(&reason)}</p> }.into_any(),
    }
}

fn runs(choices: &Choices, session: &Session) -> Result<Vec<Rc<Session>>, Phrase> {
    let trials = choices.study(session).trials()?;
    let run = |id: &str| {
        let too_large = || phrase!("too-large-to-draw", limit = MAX_DRAWN_NODES);
        let trial = trials.iter().find(|trial| trial.scenario.algorithm.id == id).ok_or_else(too_large)?;
        let mut run = Session::open(&trial.scenario.to_text()).map_err(|_| too_large())?;
        run.preview();
        Ok(Rc::new(run))
    };
    choices.pair.into_iter().map(run).collect()
}

fn pair(lab: Lab, runs: Vec<Rc<Session>>) -> AnyView {
    let whole = runs.iter().map(|run| run.history.end_place() as f64 * 1.14 + 600.0).fold(5000.0, f64::max);
    let (span, position) = (RwSignal::new(whole.min(40_000.0)), RwSignal::new(0.0));
    let window = Signal::derive(move || {
        let opening = Window::opening(span.get());
        opening.starting_at(opening.start + position.get() * (whole - span.get()))
    });
    let zoom =
        move |factor: f64| span.update(|span| *span = (*span / factor).clamp(whole.min(2000.0), whole));
    view! {
        <div class="row scrubbing">
            {move || sign_button("−", text("zoom-out"), move || zoom(1.0 / 1.5))}
            {move || sign_button("+", text("zoom-in"), move || zoom(1.5))}
            <input
                type="range"
                aria-label=t("scrubber")
                min="0"
                max="1"
                step="any"
                prop:value=position
                disabled=move || span.get() == whole
                on:input:target=move |event| position.set(event.target().value_as_number())
            />
        </div>
        {runs.into_iter().map(|run| one_side(lab, StoredValue::new_local(run), window)).collect_view()}
    }
    .into_any()
}

fn one_side(lab: Lab, run: StoredValue<Rc<Session>, LocalStorage>, window: Signal<Window>) -> AnyView {
    let (element, pixels) = (NodeRef::new(), RwSignal::new(Point::default()));
    observe::size(element, pixels);
    let size = move || pixels.get() * (1.0 / scale());
    let elements = move || {
        let run = run.get_value();
        let scene = Scene::new(&run.history, run.voice(language()), theme(), size());
        let view = View { window: window.get(), names: true, standalone: true, ..View::default() };
        if size().x > 200.0 { timeline::draw(&scene, &view).elements } else { String::new() }
    };
    let summary = move || {
        let run = run.get_value();
        let (present, measures) = (run.history.present(), &run.history.present().auditor().measures);
        let fault = run
            .history
            .record()
            .events
            .iter()
            .find(|event| event.breaks_a_promise(&present.plan().algorithm));
        let costs = phrase!(
            "pair-summary",
            messages = measures.messages(),
            delay = figure(measures.client.mean()),
            time = run
                .history
                .record()
                .entries
                .by_request()
                .iter()
                .filter_map(|it| it.exited)
                .max()
                .map(|it| it.time)
        );
        let limit = present.limit_reached().map(|limit| limit.explain());
        run.voice(language())
            .say(fault.map(|event| &event.violations[0].1).or(limit.as_ref()).unwrap_or(&costs))
    };
    view! {
        <section class="part" data-testid="side">
            <div class="row wrap">
                <h2>{move || say(&run.read_value().scenario().algorithm.title)}</h2>
                <span>{summary}</span>
                {button("open-in-playground", move || lab.run(Command::OpenMeasured(&run.get_value().text())))}
            </div>
            <div class="picture side-timeline" node_ref=element>
                <svg role="img" aria-label=summary viewBox=move || format!("0 0 {} {}", size().x, size().y) inner_html=elements></svg>
            </div>
        </section>
    }
    .into_any()
}
