//! One student's mark, from all the links in their row.

use super::cases::{CaseResult, explain_results};
use super::class_list::links_in;
use super::hand_out::for_students;
use super::judge::{Judgement, altered_settings, judge};
use crate::phrase;
use crate::protocol::Phrase;
use crate::scenario::{Scenario, fold, read};
use crate::simulate::by_hand;
use rustc_hash::FxHashMap;

pub const MOST_LINKS: usize = 50;

/// Each program that was handed in, with its result in each case.
pub type Examined = FxHashMap<String, Vec<CaseResult>>;

#[derive(Default)]
pub struct Mark {
    pub is_solved: bool,
    pub steps: Option<u32>,
    /// Whether a program passes each case.
    pub cases: Vec<bool>,
    pub reasons: Vec<Phrase>,
    /// For a solved challenge, the solution in a form that can be compared.
    pub solution: Option<String>,
}

/// Why a link is no attempt at this challenge, from the least to the most worth telling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stray {
    OtherChallenge,
    Untouched,
    Altered,
    Unreadable,
}

/// The links in one student's row.
pub struct Submission {
    pub attempts: Vec<Scenario>,
    /// Why there is no attempt, or why one more link is none.
    worst_stray: Option<(Stray, Phrase)>,
}

impl Submission {
    pub fn read(challenge: &Scenario, cells: &[String]) -> Self {
        let (mut attempts, mut strays) = (Vec::new(), Vec::new());
        for (count, link) in cells.iter().flat_map(|cell| links_in(cell)).enumerate() {
            if count == MOST_LINKS {
                let reason = phrase!("too-many-links", limit = MOST_LINKS);
                return Self { attempts: Vec::new(), worst_stray: Some((Stray::Unreadable, reason)) };
            }
            match link.and_then(|text| read(&text)) {
                Ok(source) => match stray(challenge, &source.scenario) {
                    Some(stray) => strays.push(stray),
                    None if attempts.contains(&source.scenario) => {}
                    None => attempts.push(source.scenario),
                },
                Err(problem) => strays.push((Stray::Unreadable, problem.what)),
            }
        }
        Self { attempts, worst_stray: strays.into_iter().max_by_key(|(stray, _)| *stray) }
    }

    /// The best attempt counts. For a question the last does, since otherwise guesses would pay.
    pub fn mark(self, challenge: &Scenario, examined: &Examined) -> Mark {
        let is_question = challenge.aim().is_some_and(|aim| aim.is_question());
        let marks = self.attempts.iter().map(|attempt| Mark::of(challenge, attempt, examined)).enumerate();
        let merit = |mark: &Mark| {
            let passed = mark.cases.iter().filter(|&&passes| passes).count();
            (passed, (mark.is_solved && !is_question).then_some(std::cmp::Reverse(mark.steps)))
        };
        let Some((index, mut mark)) = marks.max_by_key(|(_, mark)| merit(mark)) else {
            let reason = self.worst_stray.map_or(phrase!("no-link"), |(_, reason)| reason);
            return Mark { reasons: vec![reason], ..Mark::default() };
        };
        if self.attempts.len() > 1 {
            let key = if is_question { "last-attempt-counted" } else { "best-attempt-counted" };
            mark.reasons.push(phrase!(key, number = index + 1, count = self.attempts.len()));
        }
        if !mark.is_solved && matches!(self.worst_stray, Some((Stray::Unreadable, _))) {
            mark.reasons.push(phrase!("another-link-unreadable"));
        }
        mark
    }
}

impl Mark {
    fn of(challenge: &Scenario, attempt: &Scenario, examined: &Examined) -> Self {
        if let Some((code, results)) = attempt.code().and_then(|code| examined.get_key_value(code)) {
            let is_solved = results.iter().all(CaseResult::passes);
            let reasons = explain_results(attempt, results);
            let (cases, solution) =
                (results.iter().map(CaseResult::passes).collect(), is_solved.then(|| code.clone()));
            return Self { is_solved, steps: None, cases, reasons, solution };
        }
        let Judgement { is_solved, steps, reason } = judge(challenge, attempt);
        Self {
            is_solved,
            steps,
            cases: Vec::new(),
            reasons: vec![reason],
            solution: is_solved.then(|| solution(attempt)),
        }
    }
}

/// Whether `cell` has a link that would be judged.
pub fn holds_attempt(challenge: &Scenario, cell: &str) -> bool {
    let mut sources = links_in(cell).take(MOST_LINKS).filter_map(|link| read(&link.ok()?).ok());
    sources.any(|source| stray(challenge, &source.scenario).is_none())
}

fn stray(challenge: &Scenario, attempt: &Scenario) -> Option<(Stray, Phrase)> {
    let has_own_sets =
        challenge.asks_for_sets() && attempt.voting_sets != for_students(challenge).voting_sets;
    let is_untouched = if challenge.asks_for_program() {
        attempt.code().map(str::trim) == challenge.code().map(str::trim)
    } else {
        *attempt == attempt.blank() && !has_own_sets
    };
    if attempt.aim().is_some_and(|aim| Some(aim) != challenge.aim()) {
        Some((Stray::OtherChallenge, phrase!("other-challenge")))
    } else if !altered_settings(challenge, attempt).is_empty() {
        Some((Stray::Altered, judge(challenge, attempt).reason))
    } else if is_untouched {
        Some((
            Stray::Untouched,
            phrase!(if challenge.asks_for_program() { "untouched-program" } else { "untouched-challenge" }),
        ))
    } else {
        None
    }
}

fn solution(attempt: &Scenario) -> String {
    let steps = by_hand(&attempt.steps).filter(|step| !step.is_caption()).cloned().collect();
    let (answer, voting_sets) = (fold(&attempt.answer), attempt.voting_sets.clone());
    Scenario { steps, answer, voting_sets, goal: None, ..attempt.setting() }.to_text()
}
