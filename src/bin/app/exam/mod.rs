//! The Practice view, and the parts of a question that assignments show too.

mod practice;
mod solution;

pub use practice::Practice;
pub use solution::Explained;

use crate::browser::observe;
use crate::prefs::{language, say, scale, text, theme};
use crate::widgets::{choice, labelled};
use leptos::prelude::*;
use mutexlab::algorithms::Listing;
use mutexlab::course::{Look, Posing};
use mutexlab::diagram::Point;
use mutexlab::practice::{LEVELS, Topic, algorithms, kinds};
use mutexlab::scenario::{QuestionKind, Scenario};

const WIDEST_FIGURE: f64 = 720.0;

/// What is given, beside the task, its figures and `answer`.
pub fn question(scenario: Scenario, answer: AnyView) -> AnyView {
    let (room, size) = (NodeRef::new(), RwSignal::new(Point { x: WIDEST_FIGURE, y: 0.0 }));
    observe::size(room, size);
    let width = Memo::new(move |_| (size.get().x / scale()).clamp(240.0, WIDEST_FIGURE).floor());
    let scenario = StoredValue::new(scenario);
    let pose = move |part: &dyn Fn(&Posing) -> String| part(&Posing::new(&scenario.read_value(), language()));
    let figures =
        move || pose(&|posing| posing.figures(Look { theme: theme(), width: width.get() }).concat());
    view! {
        <div class="question">
            <div class="setting" data-testid="setting" inner_html=move || pose(&|posing| posing.setting())></div>
            <div class="task" node_ref=room>
                <div data-testid="asked" inner_html=move || pose(&|posing| posing.task())></div>
                <div class="givens" style:zoom=move || scale().to_string() inner_html=figures></div>
                {answer}
            </div>
        </div>
    }
    .into_any()
}

pub fn topic_choices(topic: Topic, choose: impl Fn(Topic) + Copy + 'static) -> AnyView {
    let algorithms = algorithms().map(|algorithm| (algorithm, say(&algorithm.title)));
    let kinds = kinds(topic.algorithm).into_iter().map(|kind| (kind, say(&kind.title())));
    let levels = LEVELS.map(|level| (level, text(&format!("level-{level}"))));
    (
        labelled("algorithm", |label| {
            choice(label, algorithms, topic.algorithm, move |it: &'static Listing| {
                choose(topic.with_algorithm(it))
            })
        }),
        labelled("practice-kind", |label| {
            choice(label, kinds, topic.kind, move |kind: QuestionKind| choose(Topic { kind, ..topic }))
        }),
        labelled("practice-level", |label| {
            choice(label, levels, topic.level, move |level: u32| choose(Topic { level, ..topic }))
        }),
    )
        .into_any()
}

pub fn fresh_seed() -> u32 {
    (js_sys::Math::random() * 1e9) as u32
}
