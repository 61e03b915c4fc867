//! Each classic algorithm's program does what its Rust twin does, in every order of events.

use crate::naive::{Left, options};
use crate::support::*;
use mutexlab::simulate::{Action, Simulator};
use mutexlab::topology::NodeId;
use mutexlab::world::Fact;
use mutexlab::{algorithms, python};
use std::collections::{HashMap, VecDeque};

/// The latest event's messages and entries, in order.
fn deeds(simulator: &Simulator) -> Vec<String> {
    let deed = |fact: &Fact| match *fact {
        Fact::Sent(it) => Some(format!("{} to {:?}", simulator.plan().algorithm.name_of(it.kind), it.to)),
        Fact::Entered(_) | Fact::Failed(_) => Some(format!("{fact:?}")),
        _ => None,
    };
    simulator.facts().iter().filter_map(deed).collect()
}

/// Returns the number of states.
fn assert_twins(settings: &str) -> usize {
    let built_in = scenario(settings);
    let mut program = built_in.clone();
    program.set_code(python::twin_of(&built_in.algorithm).unwrap()).unwrap();
    let [rust, python] = [&built_in, &program].map(|it| Simulator::new(&it.plan(), 1_000_000));
    let mut seen: HashMap<(Left, String), Vec<[Simulator; 2]>> = HashMap::new();
    let mut queue = VecDeque::from([(Left::at(&rust, &built_in.bounds), [rust, python], Vec::new())]);
    while let Some((left, pair, path)) = queue.pop_front() {
        let world = pair[0].world();
        let variables: Vec<_> = NodeId::all(world.setup().nodes).map(|node| world.variables(node)).collect();
        let alike = seen.entry((left.clone(), format!("{variables:?}"))).or_default();
        if alike.iter().any(|other| (0..2).all(|it| other[it].world().same_state(pair[it].world()))) {
            continue;
        }
        alike.push(pair.clone());
        for (action, left) in options(&pair[0], &left) {
            let ([mut rust, mut python], path) =
                (pair.clone(), [&path[..], std::slice::from_ref(&action)].concat());
            rust.play(&action, &mut |_| {}).unwrap();
            // The ring's first token is a message in Rust, and a timer in Python.
            let action = match action {
                Action::Deliver(it) if !python.world().timers(it.to).is_empty() => {
                    Action::Timeout(it.to, None)
                }
                action => action,
            };
            python.play(&action, &mut |_| {}).unwrap();
            assert_eq!(deeds(&rust), deeds(&python), "{settings} after {path:?}");
            queue.push_back((left, [rust, python], path));
        }
    }
    seen.values().map(Vec::len).sum()
}

#[test]
fn nine_programs_send_the_same_messages_and_make_the_same_entries_as_their_twins() {
    let twinned: Vec<_> = algorithms::all().iter().filter(|it| python::twin_of(it).is_some()).collect();
    assert_eq!(twinned.len(), 9);
    for algorithm in twinned {
        let id = &algorithm.id;
        let three = if id == "lamport" { "nodes = 3; check.requesters = ['P1', 'P3']" } else { "nodes = 3" };
        let mut sizes = vec!["nodes = 2; check.rounds = 2", three, "nodes = 2; network.order = 'any'"];
        sizes.extend((id != "token-ring").then_some("nodes = 2; check = { duplicates = 1, crashes = 1 }"));
        for size in sizes {
            assert!(assert_twins(&format!("algorithm = '{id}'; coordinator = 'P1'; {size}")) > 10);
        }
    }
}

#[test]
fn a_timed_run_of_a_program_is_that_of_its_twin() {
    for algorithm in algorithms::all() {
        let Some(code) = python::twin_of(algorithm) else { continue };
        let settings = "nodes = 7; coordinator = 'P2'; token = 'P3'; network.latency = [1, 5]";
        let built_in = scenario(&format!(
            "algorithm = '{}'; {settings}; request = [{{ node = 'all' }}, {{ node = 'all', at = 9 }}]",
            algorithm.id
        ));
        let mut program = built_in.clone();
        program.set_code(code).unwrap();
        let summary =
            |it| (entries(&finish(it), &built_in.names), finish(it).simulator.auditor().measures.messages());
        assert_eq!(summary(&built_in), summary(&program), "{}", algorithm.id);
    }
}
