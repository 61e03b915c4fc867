use crate::lab::Lab;
use crate::prefs::t;
use crate::widgets::beside_pressed;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use mutexlab::diagram::Target;
use mutexlab::phrase;
use mutexlab::protocol::{Mode, Setting};
use mutexlab::session::Session;
use mutexlab::simulate::Action;
use mutexlab::text::Voice;
use mutexlab::topology::NodeId;
use mutexlab::world::Health;

#[derive(Clone, Copy, PartialEq)]
enum Face {
    Enter,
    Exit,
    Waiting,
    Crashed,
    Paused,
    Serves,
}

#[derive(Clone, PartialEq)]
struct Card {
    node: NodeId,
    face: Face,
    name: String,
    word: String,
    label: String,
    more: String,
    /// The name of its button for a request to read, if it has one.
    read: Option<String>,
}

/// Beside the timeline's lanes if they are tall enough, and otherwise in a grid.
#[component]
pub fn NodeButtons(lab: Lab, in_lanes: Memo<bool>) -> impl IntoView {
    let faces = Memo::new(move |_| {
        lab.per_event(|session, _| {
            NodeId::all(session.names().count()).map(|node| face(session, node)).collect::<Vec<_>>()
        })
    });
    let cards = Memo::new(move |_| {
        let faces = faces.get();
        lab.per_scenario(|session, voice| {
            let has_modes = session.scenario().algorithm.reads(Setting::LockModes);
            faces
                .into_iter()
                .zip(NodeId::all(voice.names.count()))
                .map(|(face, node)| card(face, node, has_modes, voice))
                .collect::<Vec<_>>()
        })
    });
    let count = Memo::new(move |_| cards.read().len());
    view! {
        <div
            class="node-buttons"
            role="group"
            aria-label=t("nodes")
            class:in-lanes=in_lanes
            class:with-modes=move || lab.per_scenario(|session, _| session.scenario().algorithm.reads(Setting::LockModes))
            data-crowd=move || match count.get() { 0..=8 => "few", 9..=16 => "some", 17..=36 => "many", _ => "throng" }
        >
            {move || cards.get().into_iter().map(|card| node_button(lab, card, in_lanes.get())).collect_view()}
        </div>
    }
}

fn face(session: &Session, node: NodeId) -> Face {
    let world = session.history.present().world();
    match (world.health(node), world.mode(node)) {
        (Health::Crashed, _) => Face::Crashed,
        (Health::Paused, _) => Face::Paused,
        _ if !world.setup().can_ask(node) => Face::Serves,
        (_, Mode::Released) => Face::Enter,
        (_, Mode::Wanted) => Face::Waiting,
        (_, Mode::Held) => Face::Exit,
    }
}

fn card(face: Face, node: NodeId, has_modes: bool, voice: Voice) -> Card {
    let [word, label] = match face {
        Face::Enter => ["button-enter", "button-enter.label"],
        Face::Exit => ["button-exit", "button-exit.label"],
        Face::Waiting => ["button-waiting", "why-waiting"],
        Face::Crashed => ["button-crashed", "button-crashed.label"],
        Face::Paused => ["button-paused", "button-paused.label"],
        Face::Serves => ["button-serves", "button-serves.label"],
    };
    let [word, label, more] = [word, label, "node-actions"].map(|key| voice.say(&phrase!(key, node = node)));
    let read =
        (has_modes && face == Face::Enter).then(|| voice.say(&phrase!("button-read.label", node = node)));
    Card { node, face, name: voice.names.of(node), word, label, more, read }
}

fn node_button(
    lab: Lab,
    Card { node, face, name, word, label, more, read }: Card,
    in_lanes: bool,
) -> impl IntoView {
    let open_menu = move |event: MouseEvent| lab.open_menu(Target::Node(node), beside_pressed(&event));
    let press = move |event: MouseEvent| {
        if matches!(face, Face::Enter | Face::Exit) { lab.press(node) } else { open_menu(event) }
    };
    view! {
        <div class="node">
            <button
                type="button"
                class="press"
                data-face=["enter", "exit", "waiting", "crashed", "paused", "serves"][face as usize]
                aria-label=label
                on:click=press
            >
                <b>{name}</b>
                " "
                <span>{word}</span>
            </button>
            {read.map(|label| view! { <button type="button" class="read" aria-label=label on:click=move |_| lab.act(&Action::EnterToRead(node))>{t("button-read")}</button> })}
            {in_lanes.then(|| view! { <button type="button" class="sign quiet" aria-label=more on:click=open_menu>"⋯"</button> })}
        </div>
    }
}
