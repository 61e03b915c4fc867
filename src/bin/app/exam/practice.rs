//! One fresh question after another. The address holds the topic and the seed.

use super::{Explained, fresh_seed, question, topic_choices};
use crate::browser::{focus, storage};
use crate::course::progress;
use crate::lab::Lab;
use crate::lab::memory::Memory;
use crate::prefs::{language, say, t, text};
use crate::widgets::{button, hint, primary_button, problem, sheet};
use leptos::prelude::*;
use mutexlab::phrase;
use mutexlab::practice::{Attempt, LEVELS, Mastery, Topic, find_algorithm, find_kind, kinds};
use mutexlab::protocol::Phrase;
use mutexlab::scenario::{Link, QuestionKind, typed};
use mutexlab::text::Voice;

/// The address of the question that was last typed into, and what was typed.
const UNFINISHED: &str = "practice-answer";

#[derive(Clone, Copy, PartialEq)]
struct Drawn {
    topic: Topic,
    seed: u32,
}

impl Drawn {
    fn fresh(topic: Topic) -> Self {
        Self { topic, seed: fresh_seed() }
    }

    fn read(link: &Link) -> Result<Self, Phrase> {
        let mut topic = Topic::default();
        if let Some(name) = link.option("algorithm") {
            topic = topic.with_algorithm(find_algorithm(name)?);
        }
        if let Some(name) = link.option("ask") {
            topic.kind = find_kind(name, topic.algorithm)?;
        }
        if let Some(level) = link.option("level") {
            topic.level = typed::whole(level, 1..=(*LEVELS.end()).into())? as u32;
        }
        let seed = link.option("seed").map(|seed| typed::whole(seed, 0..=u32::MAX.into())).transpose()?;
        Ok(Self { topic, seed: seed.map_or_else(fresh_seed, |seed| seed as u32) })
    }

    fn fragment(self) -> String {
        let Topic { algorithm, kind, level } = self.topic;
        let link = Link::default().with("view", "practice").with("algorithm", algorithm.title.key);
        link.with("ask", kind.name()).with("level", level).with("seed", self.seed).to_url("")
    }
}

#[component]
pub fn Practice(link: Link, lab: Lab, memory: Memory) -> impl IntoView {
    let read = Drawn::read(&link);
    let complaint = RwSignal::new(read.clone().err());
    let (drawn, answered) =
        (RwSignal::new(read.unwrap_or_else(|_| Drawn::fresh(Topic::default()))), Trigger::new());
    Effect::new(move |_| memory.go(Some(drawn.get_untracked().fragment()), false));
    let draw = move |topic: Topic| {
        complaint.set(None);
        drawn.set(Drawn::fresh(topic));
        memory.go(Some(drawn.get_untracked().fragment()), true);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let standing = move || {
        answered.track();
        let topic = drawn.get().topic;
        let mastery = progress::mastery(topic);
        if mastery.level < topic.level {
            return hint(say(&phrase!(
                "practice-streak",
                count = mastery.streak(topic.level),
                needed = Mastery::NEEDED
            )));
        }
        let harder = Topic { level: topic.level + 1, ..topic };
        view! {
            <b data-standing="fine">{t("practice-mastered")}</b>
            {LEVELS.contains(&harder.level).then(|| button("next-level", move || draw(harder)))}
        }
        .into_any()
    };
    view! {
        <div class="page page-body exam">
            <div class="row wrap">
                {move || topic_choices(drawn.get().topic, draw)}
                {button("new-question", move || draw(drawn.get_untracked().topic))}
                <div class="row wrap" data-testid="mastery">{standing}</div>
            </div>
            {move || complaint.get().map(|why| problem(say(&why)))}
            <For each=move || [drawn.get()] key=|drawn| drawn.fragment() let:drawn>{exercise(drawn, answered, lab, draw)}</For>
            {move || { answered.track(); mastered(drawn.get().topic, draw) }}
        </div>
    }
}

fn exercise(
    drawn: Drawn,
    answered: Trigger,
    site: Lab,
    draw: impl Fn(Topic) + Copy + Send + Sync + 'static,
) -> AnyView {
    let Drawn { topic, seed } = drawn;
    let exercise = StoredValue::new(topic.exercise(seed.into()));
    let (scenario, names) =
        exercise.with_value(|it| (it.scenario.clone(), StoredValue::new(it.scenario.all_names())));
    let unfinished =
        storage::load::<(String, String)>(UNFINISHED).filter(|(fragment, _)| *fragment == drawn.fragment());
    let typed = StoredValue::new(unfinished.map(|(_, answer)| answer).unwrap_or_default());
    let (attempt, unreadable) =
        (RwSignal::new(progress::mastery(topic).attempt(topic.level, seed).cloned()), RwSignal::new(None));
    let retype = move |answer: String| {
        storage::save(UNFINISHED, &(drawn.fragment(), &answer));
        typed.set_value(answer);
    };
    let finish = move |answer: String| {
        let is_right =
            exercise.read_value().sheet.mark(&answer, &names.read_value()).iter().all(|it| it.is_right);
        let made = Attempt { level: topic.level, seed, answer, is_right };
        progress::keep_attempt(topic, made.clone());
        attempt.set(Some(made));
        answered.notify();
        focus::move_to(".marked .primary");
        if !is_right {
            request_animation_frame(|| {
                _ = document().query_selector(".sheet").map(|it| it.map(|it| it.scroll_into_view()))
            });
        }
    };
    let check = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        unreadable.set(exercise.read_value().sheet.unreadable(&typed.get_value(), &names.read_value()));
        if unreadable.read_untracked().is_none() {
            finish(typed.get_value());
        }
    };
    let answer = move || {
        let (sheet, names) = (&exercise.read_value().sheet, names.get_value());
        let Some(attempt) = attempt.get() else {
            let table = sheet::to_fill(sheet, &names, &typed.get_value(), retype);
            let complaint = move || {
                unreadable.get().map(|why| problem(Voice { language: language(), names: &names }.say(&why)))
            };
            return view! {
                <form on:submit=check>
                    {table}
                    {complaint}
                    <div class="row wrap">
                        <button type="submit" class="primary">{t("check-answer")}</button>
                        {button("show-solution", move || finish(String::new()))}
                    </div>
                </form>
            }
            .into_any();
        };
        let (key, standing) = match attempt.is_right {
            true => ("answer-right", "fine"),
            false if attempt.answer.is_empty() => ("practice-gave-up", "open"),
            false => ("practice-wrong", "broken"),
        };
        view! {
            {sheet::filled(sheet, &names, &attempt.answer, true)}
            <div class="row wrap marked">
                <b role="status" data-testid="verdict" data-standing=standing>{text(key)}</b>
                {primary_button("next-question", move || draw(topic))}
            </div>
        }
        .into_any()
    };
    view! {
        <section class="card posed" aria-label=t("practice-kind")>
            {question(scenario, answer.into_any())}
            {move || attempt.get().map(|it| view! { <Explained exercise=exercise.get_value() answer=it.answer site /> })}
        </section>
    }
    .into_any()
}

/// Each kind of question about this algorithm, with its levels.
fn mastered(topic: Topic, draw: impl Fn(Topic) + Copy + 'static) -> AnyView {
    let chip = |kind: QuestionKind| {
        let level = progress::mastery(Topic { kind, ..topic }).level;
        let dots: String = LEVELS.map(|it| if it <= level { '●' } else { '○' }).collect();
        let next = Topic { kind, level: (level + 1).min(*LEVELS.end()), ..topic };
        let label = say(&phrase!("mastered-levels", count = level, levels = *LEVELS.end()));
        view! {
            <button type="button" on:click=move |_| draw(next)>
                {say(&kind.title())}" "<span role="img" aria-label=label data-standing=(level > 0).then_some("fine")>{dots}</span>
            </button>
        }
    };
    view! {
        <section class="card grader" data-testid="mastered">
            <h2>{say(&phrase!("progress-with", algorithm = topic.algorithm.title.clone()))}</h2>
            <div class="row wrap">{kinds(topic.algorithm).into_iter().map(chip).collect_view()}</div>
            {hint(text("progress-dots"))}
        </section>
    }
    .into_any()
}
