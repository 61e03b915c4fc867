//! Programming challenges: their cases, and their grades.

use crate::python::{RICART_AGRAWALA, file, program};
use crate::support::*;
use mutexlab::audit::Property;
use mutexlab::course::{CaseResult, Shortfall, describe_case, examine};
use mutexlab::python::solution_of;
use mutexlab::scenario::{CHALLENGES, Link, Preset, Scenario, read};
use mutexlab::text::{Language, Voice};

fn results(challenge: &Scenario, code: &str) -> Vec<CaseResult> {
    challenge.cases().iter().map(|case| examine(case, &Scenario::of_program(code).unwrap())).collect()
}

#[test]
fn each_shipped_challenge_starts_unsolved_and_its_solution_passes() {
    let challenges: Vec<_> = CHALLENGES.iter().filter(|it| it.scenario().asks_for_program()).collect();
    assert_eq!(challenges.len(), 6);
    for &preset in challenges {
        let mut challenge = preset.scenario();
        assert_eq!(read(&challenge.to_text()).unwrap().scenario, challenge);
        assert!(
            results(&challenge, solution_of(preset.id).unwrap()).iter().all(CaseResult::passes),
            "{}",
            preset.id
        );
        let starting = results(&challenge, challenge.code().unwrap());
        assert!(!starting.iter().all(CaseResult::passes), "{}", preset.id);
        for (case, result) in challenge.cases().iter().zip(starting) {
            for language in Language::ALL {
                Voice { language, names: &case.system.names }
                    .say_all(describe_case(case).iter().chain([&result.explain()]));
            }
            if let Some(Shortfall::Violated(property)) = result.shortfall {
                let run = result.run(case, &challenge).unwrap();
                assert!(run.replay().tip().auditor().violation(property).is_some());
                assert_eq!(Preset::of(&run), Some(preset), "a case's run is still this challenge");
            }
        }
        challenge.set_code(RICART_AGRAWALA).unwrap();
        assert_eq!(Preset::of(&challenge), Some(preset));
    }
}

#[test]
fn maekawas_own_cure_passes_too() {
    let maekawa = mutexlab::python::twin_of(mutexlab::algorithms::find("maekawa").unwrap()).unwrap();
    assert_eq!(
        results(&preset("cure-the-deadlock"), maekawa)
            .iter()
            .map(|it| it.shortfall.clone())
            .collect::<Vec<_>>(),
        [None, None, None, None]
    );
}

#[test]
fn each_shortfall_is_told_apart_and_unknown_is_no_pass() {
    let all = "request = [{ node = 'all' }]";
    for (case, shortfall) in [
        ("nodes = 2".to_owned(), None),
        ("nodes = 3, max_states = 100".to_owned(), Some(Shortfall::Undecided)),
        ("nodes = 2, check = { drops = 1 }".to_owned(), Some(Shortfall::Violated(Property::Liveness))),
        (
            "nodes = 2, properties = 'safety', check = { duplicates = 1 }".to_owned(),
            Some(Shortfall::Failed(Some(24))),
        ),
        (format!("{all}, max_messages = 4"), None),
        (format!("{all}, max_messages = 3"), Some(Shortfall::Messages(4.0))),
        (format!("{all}, capacity = 2, min_holders = 2"), Some(Shortfall::Holders(1))),
        (format!("{all}, steps = 'crash P1'"), Some(Shortfall::Unserved)),
        ("steps = 'deliver P1 P2'".to_owned(), Some(Shortfall::StepsRefused)),
    ] {
        let challenge = program(RICART_AGRAWALA, &format!("goal.case = [{{ {case} }}]"));
        assert_eq!(results(&challenge, RICART_AGRAWALA)[0].shortfall, shortfall, "{case}");
    }
    for case in
        ["max_messages = 3".to_owned(), format!("{all}, properties = 'safety'"), "properties = []".to_owned()]
    {
        let problem = read(&file(RICART_AGRAWALA, &format!("goal.case = [{{ {case} }}]"))).unwrap_err();
        assert_eq!(problem.what.key, "case-mixed");
    }
}

#[test]
fn a_class_gets_a_score_for_each_case_and_a_bad_program_spoils_only_its_own_row() {
    let (challenge, solution) = (preset("k-holders"), solution_of("k-holders").unwrap());
    let handed_in = |code: &str| {
        let mut attempt = challenge.clone();
        attempt.set_code(code).unwrap();
        // Neither the student's own settings nor their copy of the cases count.
        attempt.resize(2);
        Link::to_scenario(&attempt.to_text()).to_url("https://example.org/")
    };
    let unstoppable = "a = b = []\nfor _ in range(60): a, b = [a, a], [b, b]\na == b\n".to_owned() + solution;
    let programs = [
        solution,
        &solution.replace("< capacity", "< min(capacity, 2)"),
        challenge.code().unwrap(),
        "class Node(:",
        &solution.replace("enter()", "while True: pass"),
        &unstoppable,
        solution,
    ];
    let rows: String =
        programs.iter().zip(1..).map(|(code, id)| format!("{id},{}\n", handed_in(code))).collect();
    let printed = mutexlab(&["grade", "static/challenges/k-holders.toml", "-"], format!("id,link\n{rows}"));
    insta::assert_snapshot!(printed.out.trim_start_matches('\u{feff}').replace('\r', ""));
}
