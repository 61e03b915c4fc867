//! Readers, writers and k holders.

use crate::python::program;
use crate::support::*;
use mutexlab::audit::{Property, Verdict};
use mutexlab::python::solution_of;
use mutexlab::scenario::read;

#[test]
fn the_auditor_and_the_account_allow_readers_and_up_to_capacity() {
    for (capacity, steps, is_safe, deposits, lost) in [
        (1, "enter P1 read, enter P2 read, enter P3 READ", true, 0, 0),
        (1, "enter P1 read, enter P2", false, 1, 0),
        (1, "enter P1, enter P2 read", false, 1, 0),
        (1, "enter P1 read, exit P1, enter P1, enter P2 write", false, 2, 1),
        (2, "enter P1, enter P2, exit P1, enter P3", true, 3, 0),
        (2, "enter P1, enter P2, enter P3", false, 3, 1),
        (2, "enter P1 read, enter P2 read, enter P3", false, 1, 0),
    ] {
        let scenario = scenario(&with_steps(&format!("algorithm = 'none'; capacity = {capacity}"), steps));
        assert_eq!(read(&scenario.to_text()).unwrap().scenario, scenario);
        let outcome = finish(&scenario);
        let account = &outcome.simulator.auditor().account;
        let found =
            (outcome.verdict(Property::Safety) == Verdict::Holds, account.deposits, account.lost_updates());
        assert_eq!(found, (is_safe, deposits, lost), "{capacity}: {steps}");
    }
}

#[test]
fn a_built_in_algorithm_admits_one_holder_whatever_is_allowed() {
    let outcome =
        run("algorithm = 'ricart-agrawala'; capacity = 2; request = [{ node = 'all', mode = 'read' }]");
    assert_eq!(outcome.simulator.auditor().measures.max_concurrency, 1);
}

#[test]
fn the_checker_counts_holders_against_the_capacity() {
    let steps = |capacity| {
        check(&scenario(&format!("algorithm = 'none'; capacity = {capacity}")), &[Property::Safety])
            .remove(0)
            .found_steps
    };
    assert_eq!([1, 2, 3].map(steps), [2, 3, 0]);
}

#[test]
fn the_checker_tries_both_modes_on_a_program_that_tells_them_apart() {
    let right = solution_of("readers-and-writers").unwrap();
    assert_eq!(check(&program(right, "nodes = 2"), &[Property::Safety])[0].verdict, Verdict::Holds);
    let wrong = program(&right.replace(" and mode() == \"read\"", ""), "nodes = 2");
    let result = &check(&wrong, &[Property::Safety])[0];
    assert_eq!(result.steps.iter().filter(|step| step.ends_with(" read")).count(), 1);
    assert_replays(&wrong, result);
}
