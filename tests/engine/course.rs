//! The challenges that ship with the page, and typed answers.

use crate::support::*;
use mutexlab::course::{givens, judge, statement};
use mutexlab::exam::{Blank, Form, Response};
use mutexlab::scenario::{CHALLENGES, Preset, Scenario, SetChoice, read};
use mutexlab::session::Session;
use mutexlab::simulate::Action;
use mutexlab::text::{Language, Voice};
use mutexlab::topology::{Names, NodeId};

#[test]
fn every_challenge_starts_unsolved_and_is_solved_at_par_but_not_in_less() {
    assert!(CHALLENGES.len() >= 15 && CHALLENGES.len() == files_in("static/challenges", "toml").len());
    let mut pars = String::new();
    for preset in CHALLENGES.iter().filter(|it| !it.scenario().asks_for_program()) {
        let challenge = read(preset.text).unwrap().scenario;
        assert_eq!(read(&challenge.to_text()).unwrap().scenario, challenge);
        assert!(!judge(&challenge, &challenge).is_solved, "{}", preset.id);
        let mut attempt = solved(&challenge);
        let judgement = judge(&challenge, &attempt);
        assert!(judgement.is_solved, "{}: {judgement:?}", preset.id);
        pars += &format!(
            "{}: {}\n",
            preset.id,
            judgement.steps.map_or(attempt.answer.clone(), |par| format!("par {par}"))
        );
        if let Some(last) = attempt.steps.iter().rposition(|step| !step.runs_the_clock()) {
            attempt.steps.truncate(last);
            assert!(!judge(&challenge, &attempt).is_solved, "{}", preset.id);
        }
        let goal = challenge.goal.as_ref().unwrap();
        // The file's own hints are part of what released links are recognised by, so only their number must agree.
        for number in 1..=goal.hints.len() {
            assert!(!Language::English.text(&format!("preset-{}.hint-{number}", preset.id)).is_empty());
        }
        assert_eq!(challenge.heading(Language::English), challenge.title);
        assert!(
            !Voice { language: Language::Chinese, names: &challenge.names }
                .say_all(&statement(&challenge))
                .is_empty()
        );
    }
    insta::assert_snapshot!(pars);
}

#[test]
fn a_tampered_forbidden_or_overlong_solution_does_not_pass() {
    let challenge = preset("deadlock-in-six");
    let reason = |change: &dyn Fn(&mut Scenario)| {
        let mut attempt = solved(&challenge);
        change(&mut attempt);
        judge(&challenge, &attempt).reason.key
    };
    assert_eq!(reason(&|_| {}), "goal-solved");
    assert_eq!(reason(&|it| it.mistakes = vec!["free-self-vote"]), "goal-altered");
    assert_eq!(
        reason(&|it| it.steps = vec![Action::Crash(NodeId(1)), Action::Enter(NodeId(0)), Action::Next(1)]),
        "goal-forbidden"
    );
    let detour = [Action::Enter(NodeId(0)), Action::Next(4)];
    assert_eq!(reason(&|it| it.steps = [&detour[..], &it.steps].concat()), "goal-too-long");
    assert_eq!(
        reason(&|it| (it.goal, it.steps) = (preset("lose-a-deposit").goal, Vec::new())),
        "goal-not-reached"
    );
}

#[test]
fn answers_are_read_as_people_type_them() {
    use Form::*;
    let names = Names::numbered(3);
    let check = |form, typed, truth| {
        let blank = Blank { form, right: Response::Nothing };
        blank.read(typed, &names).map(|it| Ok(it) == blank.read(truth, &names)).map_err(|why| why.key)
    };
    let orders = [
        "p2 p1",
        "P2→P1",
        "P2、P1 ",
        "P2 -> P1",
        "P2, P1.",
        "first P2, then P1",
        "2,1",
        "P2-P1",
        "先P2然后P1。",
        "1. P2 2. P1",
        "1) P2, 2) P1",
    ];
    for typed in orders {
        assert_eq!(check(Order, typed, "P2, P1"), Ok(true), "{typed}");
    }
    for typed in
        ["11,000", "11 000", "１１０００", "11000.0", "11000.", "11000 元", "$11,000", "11,000.00", "1.1万"]
    {
        assert_eq!(check(Whole, typed, "11000"), Ok(true), "{typed}");
    }
    for typed in ["1,33", "1.333", "1.33 hops"] {
        assert_eq!(check(Decimal, typed, "1.33"), Ok(true), "{typed}");
    }
    assert_eq!(check(Order, "P1 P2", "P2, P1"), Ok(false));
    assert_eq!(check(Order, "P2 P1 P3", "P2, P1"), Ok(false));
    assert_eq!(check(Whole, "-4", "4"), Ok(false));
    assert_eq!(check(Whole, "2,4", "24"), Ok(false));
    assert_eq!(check(Order, "P1 after P2", "P2, P1"), Err("answer-not-names"));
    assert_eq!(check(Whole, "3-4", "34"), Err("answer-not-number"));
}

#[test]
fn a_question_states_all_that_its_answer_depends_on() {
    let stated = |challenge: &Scenario| english(&challenge.all_names()).say_all(&givens(challenge));
    assert_eq!(
        stated(&preset("who-goes-when")),
        "Ricart-Agrawala, with 4 nodes. Requests: P1 at t = 0, P3 at t = 0, P4 at t = 0.5, P2 at t = 2. \
         A message takes 1. Time in the critical section: 4. Clocks start at 0, except P1:4, P3:2."
    );
    assert_eq!(
        stated(&scenario(
            "algorithm = 'lamport'; goal.ask = 'order'; network.link = [{ from = 'P2', to = 'P1', latency = 3 }]; \
             request = [{ node = 'P1', at = 0, hold = 2, stamp = 9 }, { node = 'P2', at = 1, hold = 1 }]"
        )),
        "Lamport, with 3 nodes. Requests: P1 at t = 0 (time in the critical section: 2) (timestamp 9), P2 at t = 1 (time in the critical section: 1). \
         A message takes 1. From P2 to P1, any message takes 3. All clocks start at 0. At t = 1, P2 requests just as a message reaches it. \
         Here it requests first; the other order may give another answer."
    );
    assert!(
        stated(&preset("pick-the-cheapest"))
            .contains("The token starts at P1. The tree's edges: P2 → P1, P3 → P1, P4 → P2,")
    );
    assert_eq!(
        stated(&preset("break-the-tie")),
        "Ricart-Agrawala, with 2 nodes. Its mistake: No rule for equal timestamps."
    );
}

#[test]
fn a_figure_whose_traffic_never_ends_has_a_story_that_does() {
    let story = |id| Session::story(Preset::find(id).unwrap().text).unwrap();
    assert_eq!(story("ring-everyone"), (15, true));
    assert_eq!(story("central-alone"), (5, false), "the last RELEASE is part of it");
}

#[test]
fn a_coordinator_in_disguise_does_not_pass_for_voting_sets() {
    let challenge = preset("seven-sets");
    let star = NodeId::all(7).map(|node| (node, [NodeId::FIRST, node].into())).collect();
    let attempt = Scenario { voting_sets: Some(SetChoice::Listed(star)), ..challenge.clone() };
    assert_eq!(judge(&challenge, &attempt).reason.key, "goal-set-load");
}
