//! The pseudocode, with the lines that the present event ran and what they changed.

use super::menu::why_waiting;
use super::program;
use crate::browser::observe;
use crate::lab::Lab;
use crate::prefs::{language, say, t, text};
use leptos::html::Div;
use leptos::prelude::*;
use mutexlab::diagram::Point;
use mutexlab::protocol::{Line, LineStatus, Role, Value};
use mutexlab::session::Session;
use mutexlab::text::Voice;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// One line on screen. A rule has one for each of its tests and actions.
#[derive(Clone, PartialEq)]
pub(super) struct Shown {
    /// The position of its [`Line`] in the algorithm's code.
    pub source: usize,
    /// Its position within that, from 1.
    pub row: usize,
    pub words: String,
    pub depth: usize,
    pub is_heading: bool,
    pub status: LineStatus,
}

/// What the present event did to a line on screen.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Mark {
    pub is_lit: bool,
    /// It is lit as part of a rule that the event reported.
    pub is_rule: bool,
    /// It heads a handler in which something is lit.
    pub leads_to_lit: bool,
    /// A program failed here.
    pub has_failed: bool,
    pub changes: Vec<String>,
}

#[component]
pub fn Pseudocode(lab: Lab, scroller: NodeRef<Div>) -> impl IntoView {
    let lines = Memo::new(move |_| {
        lab.per_scenario(|session, _| match session.scenario().code() {
            Some(code) => program::on_screen(code),
            None => on_screen(&session.scenario().algorithm.code(&session.scenario().mistakes).lines),
        })
    });
    let is_program = Memo::new(move |_| lab.per_scenario(|session, _| session.scenario().code().is_some()));
    let marks = Memo::new(move |_| {
        lab.per_event(|session, voice| match session.scenario().code() {
            Some(_) => program::marks(session, voice, &lines.read()),
            None => marks(lab, session, voice, &lines.read()),
        })
    });
    let is_stuck =
        Memo::new(move |_| lab.per_event(|session, _| session.history.present().auditor().is_stuck()));
    let size = RwSignal::new(Point::default());
    observe::size(scroller, size);
    // Unfolding can change the height, and must not be answered by folding again.
    let is_unfolded = StoredValue::new(false);
    Effect::watch(move || marks.track(), move |_, _, _| is_unfolded.set_value(false), false);
    Effect::new(move || {
        marks.track();
        size.track();
        let is_stuck = is_stuck.get();
        request_animation_frame(move || {
            if is_unfolded.try_get_value() == Some(false) {
                bring_lit_lines_into_view(scroller, is_stuck);
            }
        });
    });
    let line = move |(index, Shown { words, depth, is_heading, status, .. }): (usize, Shown)| {
        let mark = Memo::new(move |_| marks.read().get(index).cloned().unwrap_or_default());
        let note = match status {
            LineStatus::Right => None,
            LineStatus::AddedByMistake => Some(text("line-wrong")),
            LineStatus::StruckOut => Some(text("line-struck")),
        };
        view! {
            <li
                style=format!("--depth: {depth}")
                data-line=index + 1
                class:failed=move || mark.read().has_failed
                class:heading=is_heading
                class:wrong=status == LineStatus::AddedByMistake
                class:struck=status == LineStatus::StruckOut
                class:lit=move || mark.read().is_lit
                class:leading=move || mark.read().leads_to_lit
            >
                <code>{words}</code>
                <span class="unseen">{note}</span>
                {move || mark.get().changes.into_iter().map(|it| view! { <span class="change">{it}</span> }).collect_view()}
            </li>
        }
    };
    let rule = move |group: &[(usize, Shown)]| {
        let first = group[0].0;
        let is_current = move || marks.read().get(first).is_some_and(|mark| mark.is_rule).then_some("step");
        view! { <ol aria-current=is_current>{group.iter().cloned().map(line).collect_view()}</ol> }
    };
    let code = move || {
        let numbered: Vec<_> = lines.get().into_iter().enumerate().collect();
        numbered.chunk_by(|(_, a), (_, b)| a.source == b.source).map(rule).collect_view()
    };
    let stuck = move || {
        lab.per_event(|session, voice| {
            let waiters = session.history.present().auditor().running_waiters().filter(|_| is_stuck.get());
            waiters.take(8).map(|node| why_waiting(session, voice, node)).collect_view()
        })
    };
    let unfold = move |_| {
        is_unfolded.set_value(true);
        scroller.get_untracked().map(|scroller| set_fold(&scroller, FOLDS[0]));
    };
    view! {
        <div class="code" class:program=is_program>{code}<button type="button" class="link unfold" on:click=unfold>{t("all-lines")}</button></div>
        {stuck}
    }
}

fn on_screen(code: &[Line]) -> Vec<Shown> {
    let mut shown = Vec::new();
    for (source, line) in code.iter().enumerate() {
        let is_heading = matches!(line.role, Role::Heading | Role::TimerHeading);
        let block =
            if line.role == Role::Rule { language().attribute(&line.text, "code") } else { say(&line.text) };
        for (indented, row) in block.lines().zip(1..) {
            let words = indented.trim_start().to_owned();
            let depth = usize::from(!is_heading) + (indented.len() - words.len()) / 2;
            shown.push(Shown { source, row, words, depth, is_heading, status: line.status });
        }
    }
    shown
}

fn marks(lab: Lab, session: &Session, voice: Voice, lines: &[Shown]) -> Vec<Mark> {
    let (scenario, history) = (session.scenario(), &session.history);
    let number = lab.last_shown(session, history.now().event);
    let code = scenario.algorithm.code(&scenario.mistakes);
    let reported = history.record().event(number).map_or(&[][..], |event| &event.sentences);
    let run = code.lines_run(reported);
    let mut marks = vec![Mark::default(); lines.len()];
    let has_run = |Shown { source, row, .. }: &Shown| {
        run.get(*source) == Some(&true) && !code.lines[*source].skips(*row, reported)
    };
    let lit: Vec<usize> = (0..lines.len()).filter(|&index| has_run(&lines[index])).collect();
    for &index in &lit {
        marks[index].is_lit = true;
        marks[index].is_rule = code.lines[lines[index].source].role == Role::Rule;
        if let Some(heading) = lines[..index].iter().rposition(|line| line.is_heading) {
            marks[heading].leads_to_lit = true;
        }
    }
    for (name, before, after) in history.changes().into_iter().filter(|_| number == history.now().event) {
        let change = voice.change(&before, &after);
        // A change is that of the whole event. It belongs to one line only if no other could have made it.
        let is_test = |index: usize| lines[index].words.ends_with([':', '：']);
        let is_assignment = |index: usize| lines[index].words.starts_with(&format!("{name} ←"));
        let may_change = |&&index: &&usize| {
            let words = &lines[index].words;
            !is_test(index) && words.contains(&*name) && (is_assignment(index) || !words.contains(['←', '(']))
        };
        match (&lit.iter().filter(may_change).collect::<Vec<_>>()[..], lit.last()) {
            (&[&only], _) if is_assignment(only) => marks[only].changes.push(change),
            (&[&only], _) if after != Value::Nothing => marks[only].changes.push(format!("{name}: {change}")),
            (_, Some(&last)) => marks[last].changes.push(format!("{name}: {change}")),
            (_, None) => {}
        }
    }
    marks
}

/// Each way to make more room, from the mildest: what styles/details.css folds away, and the size of the type.
const FOLDS: [(&str, f64); 6] = [
    ("nothing", 1.0),
    ("unlit", 1.0),
    ("unlit", 0.88),
    ("unlit others", 0.88),
    ("unlit others", 0.78),
    ("unlit others changes", 0.74),
];

/// Scrolls if that is enough, and otherwise folds until it is.
fn bring_lit_lines_into_view(scroller: NodeRef<Div>, is_stuck: bool) -> Option<()> {
    let scroller = scroller.try_get_untracked()??;
    let (mut top, mut bottom, mut room) = (0.0, 0.0, 0.0);
    // The reasons for a deadlock stand under the code, and must show too.
    for fold in FOLDS.into_iter().skip(is_stuck.into()) {
        set_fold(&scroller, fold);
        let wanted = scroller.query_selector_all(".leading, .lit").ok()?;
        let rect =
            |index: u32| Some(wanted.get(index)?.dyn_into::<HtmlElement>().ok()?.get_bounding_client_rect());
        (top, bottom) = (rect(0)?.top(), rect(wanted.length() - 1)?.bottom());
        room = f64::from(scroller.client_height()) - 8.0;
        if bottom - top <= room {
            break;
        }
    }
    let edge = scroller.get_bounding_client_rect().top();
    if top < edge + 2.0 || bottom > edge + room + 4.0 {
        let margin = ((room - (bottom - top)) / 2.0).clamp(2.0, 60.0);
        scroller.set_scroll_top(scroller.scroll_top() + (top - edge - margin) as i32);
    }
    Some(())
}

fn set_fold(scroller: &HtmlElement, (folded, shrink): (&str, f64)) -> Option<()> {
    let code = scroller.query_selector(".code").ok()??;
    code.set_attribute("data-folded", folded).ok()?;
    code.set_attribute("style", &format!("--shrink: {shrink}")).ok()
}
