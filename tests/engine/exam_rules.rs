//! What exams assume: a node that starts in the critical section, and the rules of the original papers.

use crate::support::*;
use mutexlab::algorithms;
use mutexlab::audit::Property::{self, *};
use mutexlab::audit::Verdict;
use mutexlab::protocol::{Mode, Role, Setting};
use mutexlab::scenario::{Scenario, read};
use mutexlab::simulate::Simulator;
use mutexlab::text::{Language, Voice};
use mutexlab::time::Time;
use mutexlab::topology::NodeId;
use serde_json::json;
use std::collections::BTreeSet;

fn verdict(settings: &str, property: Property) -> Verdict {
    check(&scenario(settings), &[property])[0].verdict
}

#[test]
fn a_node_starts_inside_at_no_cost_in_every_classic_algorithm() {
    let classic = algorithms::all_forms().filter(|it| it.reads(Setting::Inside) && it.id != "none");
    assert_eq!(classic.clone().count(), 11);
    for algorithm in classic {
        let requests = scenario(
            "algorithm = 'none'; inside = 'P3'; request = [{ node = 'P1' }, { node = 'P3', at = 30 }]",
        );
        let mut system = requests.clone();
        system.switch_algorithm(algorithm);
        let text = system.to_text();
        assert_eq!(read(&text).unwrap().scenario, system);
        let start = Simulator::new(&system.plan(), 100);
        let world = start.world();
        assert!(
            world.mode(NodeId(2)) == Mode::Held && world.in_flight().is_empty() && world.invariant().holds,
            "{text}"
        );
        assert!(NodeId::all(3).all(|node| world.logical_time(node).unwrap_or(0) == 0), "{text}");

        let outcome = finish(&system);
        let entries = outcome.entries.by_entry();
        assert_eq!((entries.len(), violated(&outcome)), (2, vec![]), "{text}");
        assert!(entries[0].entered.unwrap().time > Time::units(4), "{text}");
        assert_eq!(outcome.simulator.auditor().account.balance, 31_000, "{text}");
        for result in check(&system, &[Safety, Liveness]) {
            assert_eq!(result.verdict, Verdict::Holds, "{text}");
        }
    }
    assert_eq!(violated(&run("algorithm = 'none'; inside = 'P3'; request = [{ node = 'P1' }]")), [Safety]);
}

#[test]
fn a_node_that_starts_inside_has_the_timestamp_0_and_hides_no_mistake() {
    let text = "algorithm = 'ricart-agrawala'\nnodes = 2\ninside = 'P1'\ntoken = 'P2'";
    assert_eq!(mutexlab(&["run", "-", "--json", "--at", "0"], text).json()["state"]["P1"]["timestamp"], 0);
    let mut broken = scenario(text);
    broken.set_mistake("no-tie-break", true);
    assert_eq!(check(&broken, &[Safety])[0].verdict, Verdict::Violated);
    let mut with_token = scenario(text);
    with_token.switch_algorithm(algorithms::find("raymond").unwrap());
    assert_eq!(read(&with_token.to_text()).unwrap().scenario, with_token);
}

#[test]
fn settings_that_contradict_each_other_are_refused() {
    for (settings, key) in [
        ("algorithm = 'etcd'; inside = 'P1'", "inside-not-classic"),
        ("algorithm = 'raymond'; inside = 'P1'; token = 'P2'", "inside-without-token"),
        ("algorithm = 'maekawa'; inside = 'P1'; voting_sets = { P2 = ['P2'] }", "needs-a-set-to-hold"),
        ("algorithm = 'central'; variant = 'paper'", "no-variants"),
        ("algorithm = 'lamport'; variant = 'papre'", "unknown-variant"),
        (
            "algorithm = 'ricart-agrawala'; variant = 'paper'; mistake = 'no-tie-break'",
            "variant-with-mistake",
        ),
    ] {
        assert_eq!(read(&settings.replace("; ", "\n")).unwrap_err().what.key, key);
    }
    let edits: [fn(&mut Scenario); 3] = [
        |it| it.resize(2),
        |it| it.set_inside(Some(NodeId(0))),
        |it| it.switch_algorithm(algorithms::find("etcd").unwrap()),
    ];
    for edit in edits {
        let mut edited = scenario("algorithm = 'raymond'; inside = 'P3'; token = 'P3'");
        edit(&mut edited);
        assert_eq!(read(&edited.to_text()).unwrap().scenario, edited);
    }
}

#[test]
fn ricart_and_agrawalas_own_clock_moves_only_with_another_nodes_request() {
    let paper = "algorithm = 'ricart-agrawala'; variant = 'paper'";
    let text = format!("{paper}; request = [{{ node = 'P1', repeat = 2 }}]").replace("; ", "\n");
    let state = &mutexlab(&["run", "-", "--json", "--at", "8"], text).json()["state"];
    assert_eq!(
        state["P1"],
        json!({ "mode": "HELD", "clock": 0, "timestamp": 1, "replies": 2, "deferred": [] })
    );
    assert_eq!(state["P2"]["clock"], 1);
    for property in [Safety, Liveness] {
        assert_eq!(verdict(&format!("{paper}; network.order = 'any'"), property), Verdict::Holds);
        assert_eq!(verdict(&format!("{paper}; check.rounds = 2"), property), Verdict::Holds);
    }
    assert_eq!(verdict(&format!("{paper}; check.app_messages = 1"), Ordering), Verdict::Violated);
    assert_eq!(verdict(&format!("{paper}; check.duplicates = 1"), Safety), Verdict::Violated);
}

#[test]
fn lamports_own_rule_saves_replies_and_keeps_every_property() {
    let paper = "algorithm = 'lamport'; variant = 'paper'";
    let messages = |requests: &str| {
        run(&format!("{paper}; request = [{requests}]")).simulator.auditor().measures.messages()
    };
    assert_eq!((messages("{ node = 'P2' }"), messages("{ node = 'all' }")), (6, 15));
    for size in ["nodes = 3", "nodes = 2; check = { rounds = 3, app_messages = 1 }"] {
        for property in Property::ALL {
            assert_eq!(verdict(&format!("{paper}; {size}"), property), Verdict::Holds, "{size}");
        }
    }
    assert_eq!(verdict(&format!("{paper}; nodes = 2; network.order = 'any'"), Safety), Verdict::Violated);
}

#[test]
fn every_rule_of_a_variant_is_in_its_pseudocode_and_no_wait_is_called_hopeless() {
    for algorithm in algorithms::variants() {
        let lines = algorithm.code(&[]).lines;
        let mut unreached: BTreeSet<_> =
            lines.iter().filter(|it| it.role == Role::Rule).map(|it| it.text.key).collect();
        let busy =
            "nodes = 4; network.latency = [1, 6]; request = [{ node = 'all', repeat = 30, think = [0, 30] }]";
        let duplicate = with_steps("nodes = 2", "enter P1, deliver P1 P2, duplicate P2 P1, wait 3");
        for settings in [busy, &duplicate] {
            let system = scenario(&format!("algorithm = '{}'; variant = 'paper'; {settings}", algorithm.id));
            let mut watch = |simulator: &Simulator| {
                for sentence in simulator.sentences().iter().filter(|it| !it.key.starts_with("event-")) {
                    assert!(lines.iter().any(|line| line.is_reported_by(sentence)), "{}", sentence.key);
                    for language in Language::ALL {
                        assert!(!Voice { language, names: &system.names }.say(sentence).contains(['{', '$']));
                    }
                    unreached.remove(sentence.key);
                }
                let world = simulator.world();
                assert!(world.invariant().holds);
                for wait in NodeId::all(world.setup().nodes).flat_map(|node| world.waits(node)) {
                    assert!(
                        [
                            "wait-travelling",
                            "wait-queued-behind",
                            "wait-deferred-inside",
                            "wait-deferred-priority"
                        ]
                        .contains(&wait.reason.key)
                    );
                }
            };
            system.run(100_000, usize::MAX, &mut watch).map(drop).unwrap();
        }
        assert_eq!(unreached, BTreeSet::new());
    }
}
