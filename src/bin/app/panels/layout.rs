//! The playground: its panels, put together.

use super::details::{CodeAlone, Details};
use super::fit::{Fit, Side, usual_lanes_height};
use super::menu::Menu;
use super::node_buttons::NodeButtons;
use super::readouts::Readouts;
use super::sentence::{Announcer, Sentence};
use super::settings::Settings;
use super::splitter::{Edge, Splitter};
use super::stage::Stage;
use super::timeline::Timeline;
use super::transport::Transport;
use super::{Controls, Guide, Notice, Panel, Panels, UndoButtons};
use crate::browser::observe;
use crate::lab::Lab;
use crate::on_demand::{Overlay, Tool, overlay, tool};
use crate::prefs::scale;
use crate::widgets::{button, tabs};
use leptos::prelude::*;
use mutexlab::diagram::Point;
use mutexlab::diagram::stage::Parts;
use mutexlab::model::Command;
use mutexlab::protocol::Setting;

/// What the switcher has chosen, where not every picture fits.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Stage,
    Matrix,
    Timeline,
}

/// The least height of a lane that has a button beside it.
const BUTTON_LANE: f64 = 27.0;
/// The least width of a stage that has the matrix beside its graph.
const MATRIX_BESIDE: f64 = 960.0;

/// `guide` is the first visit's, which only the site has. `in_assignment`, it shows no goal, verdict or editor.
#[component]
pub fn Playground(
    lab: Lab,
    panels: Panels,
    #[prop(optional)] guide: Option<Guide>,
    #[prop(optional)] in_assignment: bool,
) -> impl IntoView {
    let (root, size) = (NodeRef::new(), RwSignal::new(Point::default()));
    observe::size(root, size);
    observe::visibility(root, lab.on_screen);
    let is_editing = Memo::new(move |_| lab.editing.get() && !in_assignment);
    let room = move || size.get() * (1.0 / scale());
    let fit = Memo::new(move |_| Fit::of(room(), panels));
    let side = Memo::new(move |_| Side::of(room(), panels, is_editing.get()));
    let nodes = Memo::new(move |_| lab.per_scenario(|session, _| session.names().count()));
    let is_challenge = Memo::new(move |_| lab.per_scenario(|session, _| session.scenario().goal.is_some()));
    let (is_site, is_played) = (guide.is_some(), panels.controls == Controls::All);

    let [chosen_side, chosen_lanes] = [Edge::Side, Edge::Lanes].map(|edge| edge.share(is_site));
    let side_share = Signal::derive(move || {
        let usual = if fit.get() == Fit::Wide { 0.34 } else { 0.39 };
        chosen_side.get().unwrap_or(usual).max(if is_editing.get() { 0.46 } else { 0.0 })
    });
    let lanes_height = Memo::new(move |_| match chosen_lanes.get() {
        Some(share) => share * room().y,
        None => usual_lanes_height(room(), side.get(), panels, nodes.get()),
    });
    let pictures = Pictures::new(
        lab,
        panels,
        fit,
        Signal::derive(move || {
            room().x
                * if matches!(side.get(), Side::Column | Side::Corner) { 1.0 - side_share.get() } else { 1.0 }
        }),
    );
    let (lanes, lanes_size) = (NodeRef::new(), RwSignal::new(Point::default()));
    observe::size(lanes, lanes_size);
    let in_lanes = Memo::new(move |_| {
        let lane = (lanes_size.get().y / scale() - 26.0) / f64::from(nodes.get());
        is_played && fit.get() != Fit::Narrow && pictures.shows_timeline.get() && lane >= BUTTON_LANE - 0.5
    });
    let sizes =
        move || format!("--side: {}%; --lanes: {}rem", side_share.get() * 100.0, lanes_height.get() / 16.0);
    let shows_details =
        Memo::new(move |_| panels.shows(Panel::Details) && guide.is_none_or(|it| !it.is_welcoming()));
    view! {
        <div
            class="lab"
            node_ref=root
            data-fit=move || fit.get().name()
            data-side=move || side.get().name()
            class:editing=is_editing
            class:own-height=panels.has_own_height
            class:stageless=move || !pictures.shows_stage.get()
            class:watched=!is_played
        >
            {move || (is_challenge.get() && !in_assignment).then(|| tool(lab, Tool::Challenge))}
            <div class="panes" style=sizes>
                <section class="card stage-card">
                    <div class="toolbar">
                        {move || (!panels.locked && (!is_challenge.get() || is_editing.get())).then(|| view! { <Settings lab /> })}
                        {is_site.then(|| button("edit-scenario", move || lab.run(Command::StartEditing)))}
                        {move || pictures.switcher()}
                        {is_site.then(|| view! { <span class="row undoing"><UndoButtons lab /></span> })}
                    </div>
                    {move || pictures.shows_stage.get().then(|| view! { <Stage lab parts=pictures.parts /> })}
                </section>
                <Splitter edge=Edge::Lanes share=chosen_lanes present=Signal::derive(move || lanes_height.get() / room().y.max(1.0)) room=Signal::derive(move || size.get().y) />
                <section class="card lower" hidden=move || !is_played && !pictures.shows_timeline.get()>
                    {is_played.then(|| view! { <Transport lab /> })}
                    <div class="lanes" node_ref=lanes>
                        {is_played.then(|| view! { <NodeButtons lab in_lanes /> })}
                        {move || pictures.shows_timeline.get().then(|| view! { <Timeline lab names=Signal::derive(move || !in_lanes.get()) /> })}
                    </div>
                </section>
                <Splitter edge=Edge::Side share=chosen_side present=side_share room=Signal::derive(move || size.get().x) />
                {move || is_editing.get().then(|| overlay(lab, Overlay::Editor, move || lab.run(Command::FinishEditing)))}
                <div class="side" hidden=move || is_editing.get() || side.get() == Side::None>
                    {guide.map(Guide::view)}
                    {panels.shows(Panel::Readouts).then(|| view! { <Readouts lab chosen=panels.readouts /> })}
                    {panels.shows(Panel::Sentence).then(|| view! { <Sentence lab is_played /> })}
                    {move || shows_details.get().then(|| view! { <Details lab locked=panels.locked /> })}
                    {(panels.shows(Panel::Code) && !panels.shows(Panel::Details)).then(|| view! { <CodeAlone lab /> })}
                </div>
            </div>
            <Menu lab />
            <Announcer lab />
            <Notice lab />
        </div>
    }
}

/// Which of the pictures are on show.
#[derive(Clone, Copy)]
struct Pictures {
    chosen: RwSignal<Shown>,
    /// Those that take turns in one place.
    offered: Memo<Vec<(Shown, &'static str)>>,
    shows_stage: Memo<bool>,
    shows_timeline: Memo<bool>,
    parts: Signal<Parts>,
}

impl Pictures {
    fn new(lab: Lab, panels: Panels, fit: Memo<Fit>, stage_width: Signal<f64>) -> Self {
        let (has_stage, has_timeline) = (panels.shows(Panel::Stage), panels.shows(Panel::Timeline));
        let has_room_for_matrix = Memo::new(move |_| {
            stage_width.get() >= if panels.matrix { 600.0 } else { MATRIX_BESIDE } && fit.get() != Fit::Low
        });
        // A figure that is only watched shows what its author chose.
        let offers_matrix = panels.matrix || panels.controls == Controls::All;
        let offered = Memo::new(move |_| {
            let has_sets =
                lab.per_scenario(|session, _| session.scenario().algorithm.reads(Setting::VotingSets));
            let mut offered = vec![(Shown::Stage, "panel-stage")];
            offered.extend(
                (has_sets && offers_matrix && !has_room_for_matrix.get())
                    .then_some((Shown::Matrix, "voting-matrix")),
            );
            offered.extend(
                (has_timeline && fit.get().shows_one_picture())
                    .then_some((Shown::Timeline, "panel-timeline")),
            );
            if has_stage { offered } else { Vec::new() }
        });
        let chosen = RwSignal::new(Shown::Stage);
        let builds_sets =
            Memo::new(move |_| lab.per_scenario(|session, _| session.scenario().asks_for_sets()));
        Effect::new(move || {
            let is_offered = |shown: Shown| offered.read().iter().any(|&(it, _)| it == shown);
            if (builds_sets.get() || panels.matrix) && is_offered(Shown::Matrix) {
                chosen.set(Shown::Matrix);
            } else if !is_offered(chosen.get_untracked()) {
                chosen.set(Shown::Stage);
            }
        });
        let shows_stage = Memo::new(move |_| has_stage && chosen.get() != Shown::Timeline);
        let shows_timeline =
            Memo::new(move |_| has_timeline && !(shows_stage.get() && fit.get().shows_one_picture()));
        let parts = Signal::derive(move || match chosen.get() {
            Shown::Matrix => Parts::Matrix,
            _ if has_room_for_matrix.get() && offers_matrix => Parts::All,
            _ => Parts::Graph,
        });
        Self { chosen, offered, shows_stage, shows_timeline, parts }
    }

    fn switcher(self) -> Option<AnyView> {
        let offered = self.offered.get();
        (offered.len() > 1)
            .then(|| view! { <div class="switcher">{tabs(&offered, self.chosen)}</div> }.into_any())
    }
}
