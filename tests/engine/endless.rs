//! Endless requests: starvation, and how often a waiting node can be overtaken.

use crate::support::*;
use mutexlab::audit::{Property, Verdict};
use mutexlab::explore::Overtaking::{self, AtMost, Unbounded};
use mutexlab::jobs::PropertyResult;
use mutexlab::scenario::{Scenario, read};
use mutexlab::simulate::{Action, MessageRef, Simulator, draw};
use mutexlab::topology::NodeId;
use mutexlab::world::Fact;

fn endless(settings: &str) -> Scenario {
    scenario(&format!("algorithm = {settings}; check.rounds = 'endless'"))
}

fn liveness(scenario: &Scenario) -> PropertyResult {
    check_within(scenario, &[Property::Liveness], 1 << 31, 400.0).remove(0)
}

/// The decision table and the lesson "No free lunch" quote these.
const FINDINGS: [(&str, Overtaking); 7] = [
    ("'central'", Unbounded),
    ("'token-ring'", AtMost(2)),
    ("'token-ring'; nodes = 5", AtMost(4)),
    ("'lamport'; nodes = 2", AtMost(1)),
    ("'ricart-agrawala'", AtMost(3)),
    ("'maekawa'; nodes = 2", AtMost(2)),
    ("'raymond'", Unbounded),
];

#[test]
fn no_classic_algorithm_starves_where_the_states_repeat() {
    for (settings, overtaking) in FINDINGS {
        let result = liveness(&endless(settings));
        assert_eq!((result.verdict, result.overtaking), (Verdict::Holds, Some(overtaking)), "{settings}");
    }
    assert_eq!(liveness(&endless("'maekawa-basic'")).found_steps, 6);
    for (settings, why) in [
        ("'suzuki-kasami'", "check-endless"),
        ("'carvalho-roucairol'", "check-endless-shifted"),
        ("'lamport'", "check-endless-shifted"),
        ("'maekawa'", "check-endless-shifted"),
    ] {
        let scenario = endless(settings);
        let result = check_within(&scenario, &[Property::Liveness], 1 << 31, 12.0).remove(0);
        assert!(
            result.verdict == Verdict::Unknown
                && result.explain(&scenario, true).iter().any(|it| it.key == why),
            "{settings}"
        );
    }
}

/// The simulator, which shifts nothing, is driven at random with some kinds of step much slower than others.
#[test]
fn random_runs_reach_each_bound_and_never_pass_it() {
    for (settings, overtaking) in FINDINGS {
        let (scenario, mut most) = (endless(settings), 0);
        for run in 0..300 {
            let mut simulator = Simulator::new(&scenario.plan(), 10_000);
            let nodes = NodeId::all(scenario.names.count());
            let mut overtaken = vec![None; scenario.all_names().count() as usize];
            for turn in 0..200 {
                let world = simulator.world();
                let own = nodes
                    .clone()
                    .flat_map(|node| [(Action::Enter(node), node.0), (Action::Exit(node), 10 + node.0)]);
                let deliveries = world
                    .in_flight()
                    .into_iter()
                    .map(|it| (Action::Deliver(MessageRef::of(it, world)), 20 + 10 * it.from.0 + it.to.0));
                let options = own.chain(deliveries).filter(|(action, _)| simulator.permits(action).is_ok());
                let urge = |&(_, kind): &(Action, u32)| {
                    (draw(run, [kind, turn, 0]) % 1000) << (draw(run, [kind, turn / 25, 1]) % 3 * 4)
                };
                let (action, _) = options.max_by_key(urge).unwrap();
                simulator.play(&action, &mut |_| {}).unwrap();
                for fact in simulator.facts() {
                    match *fact {
                        Fact::Requested(node) => overtaken[node.index()] = Some(0),
                        Fact::Entered(node) => {
                            most = most.max(overtaken[node.index()].take().unwrap());
                            overtaken.iter_mut().flatten().for_each(|count| *count += 1);
                        }
                        _ => {}
                    }
                }
            }
        }
        assert!(overtaking == AtMost(most) || overtaking == Unbounded && most > 6, "{settings}: {most}");
    }
}

#[test]
fn a_coordinator_that_serves_the_smallest_id_first_starves_the_largest() {
    let code = std::fs::read_to_string("static/programs/central.py").unwrap();
    let unfair = code.replace("self.queue.append(sender)", "self.queue = sorted(self.queue + [sender])");
    assert_ne!(code, unfair);
    let result_of = |code: &str, rounds: &str| {
        let text = format!(
            "algorithm = 'python'\nnodes = 4\ncheck = {{ rounds = {rounds}, requesters = ['P2', 'P3', 'P4'] }}\ncode = {code:?}"
        );
        let scenario = read(&text).unwrap().scenario;
        (liveness(&scenario), scenario)
    };
    assert_eq!(result_of(&code, "'endless'").0.verdict, Verdict::Holds);
    assert_eq!(result_of(&unfair, "3").0.verdict, Verdict::Holds);
    let (result, scenario) = result_of(&unfair, "'Endless'");
    assert_replays(&scenario, &result);
    let lap: Vec<_> = result.steps.iter().skip_while(|step| *step != "loop").collect();
    assert!(lap.contains(&&"exit P2".to_owned()) && lap.contains(&&"exit P3".to_owned()), "{lap:?}");
    assert!(!lap.iter().any(|step| step.contains("P4")), "{lap:?}");
}

#[test]
fn the_bound_is_written_read_and_reported() {
    let text = endless("'token-ring'").to_text();
    assert!(text.contains("rounds = \"endless\""));
    let printed = mutexlab(&["check", "-", "--json"], &text).json();
    assert_eq!(
        (&printed["liveness"]["most_overtaken"], &printed["safety"]["verdict"]),
        (&2.into(), &"holds".into())
    );
    assert!(mutexlab(&["check", "-", "--lang", "zh"], &text).out.contains("不断地请求"));
    assert!(mutexlab(&["check", "-"], text.replace("endless", "endles")).error.contains("endless"));
}

#[test]
fn starvation_is_found_replayed_and_named_wherever_the_coordinator_stands() {
    let code = std::fs::read_to_string("static/programs/central.py").unwrap();
    let unfair = [
        code.replace("pop(0)", "pop()"),
        code.replace("self.queue.append(sender)", "self.queue = sorted(self.queue + [sender])"),
    ];
    for code in unfair {
        for settings in [
            "",
            "coordinator = 'P2'",
            "coordinator = 'P3'",
            "nodes = 4",
            "network.order = 'any'",
            "steps = 'enter P3'",
            "check.drops = 1",
        ] {
            let scenario =
                read(&format!("algorithm = 'python'\ncheck.rounds = 'endless'\n{settings}\ncode = {code:?}"))
                    .unwrap()
                    .scenario;
            let result = liveness(&scenario);
            assert_replays(&scenario, &result);
            let printed = mutexlab(&["run", "-"], result.counterexample(&scenario).to_text()).out;
            assert_eq!(printed.contains("Starvation:"), settings != "check.drops = 1", "{printed}");
        }
    }
}
