//! Repeated requests with random times, and the variables at a given time.

use crate::support::*;
use mutexlab::audit::{Entry, Property, Verdict};
use mutexlab::scenario::{read, typed};
use mutexlab::time::Time;
use serde_json::{Value, json};

const WORKLOAD: &str = "request = [{ node = 'all', repeat = 40, think = [5, 15], hold = [1, 3] }]";

/// Each node's hold times, then its think times.
fn times(algorithm: &str, seed: u32) -> Vec<[Vec<Time>; 2]> {
    let outcome = run(&format!("algorithm = '{algorithm}'; seed = {seed}; {WORKLOAD}"));
    assert_eq!(outcome.verdict(Property::Liveness), Verdict::Holds);
    let of_node = |node: u32| {
        let own: Vec<&Entry> = outcome.entries.by_request().iter().filter(|it| it.node.0 == node).collect();
        [
            own.iter().map(|it| it.exited.unwrap().time - it.entered.unwrap().time).collect(),
            own.windows(2).map(|it| it[1].requested.time - it[0].exited.unwrap().time).collect(),
        ]
    };
    (0..3).map(of_node).collect()
}

#[test]
fn every_algorithm_gets_the_same_times_from_within_the_ranges() {
    let expected = times("central", 1);
    for [holds, thinks] in &expected {
        assert_eq!((holds.len(), thinks.len()), (40, 39));
        assert!(
            holds.iter().all(|it| (Time::units(1)..=Time::units(3)).contains(it)) && holds[0] != holds[1]
        );
        assert!(
            thinks.iter().all(|it| (Time::units(5)..=Time::units(15)).contains(it)) && thinks[0] != thinks[1]
        );
    }
    for algorithm in
        ["token-ring", "lamport", "ricart-agrawala", "maekawa", "raymond", "suzuki-kasami", "chubby"]
    {
        assert_eq!(times(algorithm, 1), expected, "{algorithm}");
    }
    assert_ne!(times("central", 2), expected);
}

#[test]
fn compare_takes_the_workload() {
    let arguments = ["compare", "-", "--json", "--algorithms", "central,ricart-agrawala"];
    let runs = &mutexlab(&arguments, format!("algorithm = 'none'\n{WORKLOAD}")).json()["runs"];
    assert_eq!([0, 1].map(|row| runs[row]["messages"].clone()), [json!(3 * 120), json!(4 * 120)]);
}

#[test]
fn a_stamp_is_for_the_first_repeat_and_a_crash_ends_only_one() {
    let stamped = run("algorithm = 'lamport'; request = [{ node = 'P1', repeat = 3, stamp = 50 }]");
    assert_eq!(stamped.simulator.auditor().measures.entries, 3);
    let settings = "algorithm = 'none'; request = [{ node = 'P1', repeat = 3 }]";
    let restarted = run(&with_steps(settings, "wait 1, crash P1, wait 1, restart P1"));
    assert_eq!(restarted.simulator.auditor().measures.entries, 3);
    let never_exits = run(&format!("hold = 'manual'; {settings}"));
    assert_eq!(
        (never_exits.verdict(Property::Liveness), never_exits.simulator.unmade_requests()),
        (Verdict::Unknown, 2)
    );
}

#[test]
fn a_workload_is_saved_whole_and_its_size_is_limited() {
    let workload = scenario(&format!("algorithm = 'central'; hold = [2, 2.5]; {WORKLOAD}"));
    assert_eq!(read(&workload.to_text()).unwrap().scenario, workload);
    for request in ["repeat = 0", "repeat = 2000000", "think = [3, 1]", "hold = [1, 2, 3]"] {
        assert!(
            read(&format!("algorithm = 'central'\nrequest = [{{ node = 'all', {request} }}]")).is_err(),
            "{request}"
        );
    }
    assert!(
        scenario("algorithm = 'central'; request = [{ node = 'all', repeat = 4000 }]")
            .fits_the_page()
            .is_err()
    );
    for typed in ["1-3", "1 – 3", "１～３"] {
        assert_eq!(typed::time_range(typed).unwrap().to_string(), "1–3");
    }
    for typed in ["3-1", "-1", "1,3", "1-2-3", ""] {
        assert!(typed::time_range(typed).is_err(), "{typed}");
    }
}

fn state_at(time: &str, text: &str) -> Value {
    mutexlab(&["run", "-", "--json", "--at", time], text.replace("; ", "\n")).json()["state"].clone()
}

#[test]
fn at_gives_the_variables_after_the_events_of_that_time() {
    let all = "algorithm = 'ricart-agrawala'; request = [{ node = 'all' }]";
    let holder = json!({ "mode": "HELD", "clock": 5, "timestamp": 1, "replied": ["P2", "P3"], "deferred": ["P2", "P3"] });
    assert_eq!(state_at("2", all)["P1"], holder);
    assert_eq!(state_at("1.999", all)["P1"]["mode"], "WANTED");
    let lamport = "algorithm = 'lamport'; nodes = 2; request = [{ node = 'P2' }]";
    assert_eq!(state_at("6", lamport)["P1"]["queue"], json!([[1, "P2"]]));
    assert_eq!(state_at("7", lamport)["P1"]["queue"], json!([]));
    let token = state_at("2", "algorithm = 'suzuki-kasami'; request = [{ node = 'P2' }]");
    assert_eq!((&token["P3"]["RN"], &token["P2"]["token"]), (&json!([["P2", 1]]), &json!(true)));
}

#[test]
fn at_cuts_a_script_short() {
    for clock in ["wait 3", "next 2"] {
        let text = with_steps("algorithm = 'central'", &format!("enter P1, {clock}, crash P1"));
        assert_eq!(state_at("1", &text)["C"]["holder"], "P1");
        assert_eq!(
            (&state_at("1", &text)["P1"]["mode"], &state_at("3", &text)["P1"]["fault"]),
            (&json!("WANTED"), &json!("crashed"))
        );
    }
    assert_eq!(mutexlab(&["run", "-", "--at", "-1"], "algorithm = 'central'").status, 2);
}
