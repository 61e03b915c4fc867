use crate::generators::*;
use crate::support::*;
use mutexlab::audit::Property::{self, *};
use mutexlab::audit::Verdict;
use mutexlab::explore::Cutoff;

/// Through the command, as an instructor's script would.
#[track_caller]
fn breaks(settings: &str, property: Property, length: usize) {
    let text = settings.replace("; ", "\n");
    let result =
        mutexlab(&["check", "-", "--json", "--only", property.name(), "--seconds", "600"], &text).json();
    let steps = result[property.name()]["steps"].as_array().unwrap_or_else(|| panic!("{settings}: {result}"));
    assert_eq!((steps.len(), &result[property.name()]["shortest"]), (length, &true.into()), "{settings}");
    let replay =
        mutexlab(&["run", "-", "--json"], format!("steps = {}\n{text}", result[property.name()]["steps"]));
    assert_eq!(replay.json()[property.name()]["verdict"], "violated", "{settings}");
}

#[track_caller]
fn holds(settings: &str, properties: &[Property]) {
    for result in check(&scenario(settings), properties) {
        assert_eq!((result.verdict, result.is_exhausted), (Verdict::Holds, true), "{settings}: {result:?}");
    }
}

#[test]
fn right_algorithms_break_outside_their_assumptions() {
    breaks("algorithm = 'maekawa-basic'", Liveness, 6);
    breaks("algorithm = 'maekawa-basic'; nodes = 4", Liveness, 8);
    breaks("algorithm = 'maekawa-basic'; nodes = 7", Liveness, 12);
    breaks(
        "algorithm = 'maekawa'; nodes = 4; voting_sets = { P1 = ['P1', 'P2'], P2 = ['P1', 'P2'], P3 = ['P3', 'P4'], P4 = ['P3', 'P4'] }",
        Safety,
        6,
    );
    breaks("algorithm = 'lamport'; nodes = 2; network.order = 'any'", Safety, 6);
    breaks("algorithm = 'central'; nodes = 2; check.app_messages = 1", Ordering, 6);
    breaks("algorithm = 'suzuki-kasami'", Ordering, 5);
    breaks("algorithm = 'ricart-agrawala'; nodes = 2; check.crashes = 1", Liveness, 3);
}

#[test]
fn a_coordinator_that_restarts_lets_two_in() {
    holds("algorithm = 'central'; nodes = 2; check.crashes = 1", &[Safety]);
    breaks("algorithm = 'central'; nodes = 2; check = { crashes = 1, restarts = 1 }", Safety, 8);
    holds("algorithm = 'suzuki-kasami'; check = { crashes = 1, restarts = 1 }", &[Safety]);
}

#[test]
fn some_survive_more_than_they_assume() {
    holds("algorithm = 'ricart-agrawala'; network.order = 'any'", &Property::ALL);
    holds("algorithm = 'ricart-agrawala'; check.duplicates = 1", &Property::ALL);
    for algorithm in ["raymond", "suzuki-kasami", "maekawa"] {
        holds(
            &format!("algorithm = '{algorithm}'; network.order = 'any'; check.rounds = 2"),
            &[Safety, Liveness],
        );
    }
}

#[test]
fn each_mistake_breaks_as_soon_as_the_table_says() {
    for (algorithm, mistake, settings, property, length) in [
        ("ricart-agrawala", "no-tie-break", "nodes = 2", Safety, 6),
        ("ricart-agrawala", "defer-on-tie", "nodes = 2", Liveness, 4),
        ("ricart-agrawala", "compare-current-clock", "nodes = 2", Safety, 6),
        ("ricart-agrawala", "waive-after-yield", "nodes = 2", Safety, 5),
        ("ricart-agrawala", "skip-past-repliers", "nodes = 2; check.rounds = 2", Liveness, 5),
        ("ricart-agrawala", "stop-when-done", "nodes = 2", Liveness, 6),
        ("ricart-agrawala", "count-any-reply", "check.duplicates = 1", Safety, 10),
        ("ricart-agrawala", "resend-request", "", Safety, 12),
        ("ricart-agrawala", "unstamped-reply", "check.rounds = 2", Ordering, 20),
        ("ricart-agrawala", "silence-is-consent", "nodes = 2", Safety, 4),
        ("ricart-agrawala", "timeout-as-reply", "nodes = 2", Safety, 4),
        ("maekawa-basic", "free-self-vote", "", Safety, 6),
        (
            "maekawa-basic",
            "any-release-unlocks",
            "nodes = 7; check = { requesters = ['P1', 'P4', 'P6'], duplicates = 1 }",
            Safety,
            19,
        ),
        ("maekawa", "fail-newcomer-only", "nodes = 4; check.requesters = ['P2', 'P3', 'P4']", Liveness, 14),
        ("maekawa", "steal-vote", "nodes = 4; check.requesters = ['P1', 'P4']", Safety, 10),
        ("raymond", "pass-while-inside", "nodes = 2", Safety, 4),
        ("raymond", "no-re-request", "tree = 'line'", Liveness, 7),
        ("token-ring", "regenerate-on-timeout", "nodes = 2", Safety, 5),
    ] {
        breaks(&format!("algorithm = '{algorithm}'; mistake = '{mistake}'; {settings}"), property, length);
    }
}

#[test]
fn two_mistakes_are_harmless_without_a_duplicate() {
    holds("algorithm = 'ricart-agrawala'; mistake = 'count-any-reply'", &Property::ALL);
    holds(
        "algorithm = 'maekawa-basic'; mistake = 'any-release-unlocks'; nodes = 7; check.requesters = ['P1', 'P4', 'P6']",
        &[Safety],
    );
}

#[test]
fn right_algorithms_are_exhausted_without_a_false_alarm() {
    for algorithm in classic_algorithms().into_iter().filter(|it| it.id != "none") {
        let promised = Property::ALL.into_iter().filter(|it| it.is_promised_by(algorithm));
        let promised: Vec<_> =
            promised.filter(|&it| (&*algorithm.id, it) != ("maekawa-basic", Liveness)).collect();
        for size in [
            "nodes = 3",
            "nodes = 2; check.rounds = 3",
            "nodes = 2; check = { rounds = 2, app_messages = 1 }",
        ] {
            holds(&format!("algorithm = '{}'; {size}", algorithm.id), &promised);
        }
    }
}

#[test]
fn a_space_without_end_is_unknown_and_says_how_far_it_came() {
    let endless = scenario("algorithm = 'maekawa'; mistake = 'steal-vote'; check.rounds = 2");
    for (bytes, seconds, cutoff) in [(1 << 31, 30.0, Cutoff::Time), (4_000_000, 100.0, Cutoff::Memory)] {
        let result = &check_within(&endless, &[Liveness], bytes, seconds)[0];
        assert_eq!(
            (result.verdict, result.cutoff, result.is_exhausted),
            (Verdict::Unknown, Some(cutoff), false)
        );
        assert!(result.states > 1000 && result.depth > 10 && result.random_runs > 0, "{result:?}");
    }
}

#[test]
fn the_hunt_finds_what_the_search_cannot_reach() {
    let large = scenario("algorithm = 'maekawa'; mistake = 'steal-vote'; nodes = 21");
    let result = &check_within(&large, &[Safety], 4_000_000, 2000.0)[0];
    assert_eq!((result.verdict, result.is_shortest), (Verdict::Violated, false));
    assert_replays(&large, result);
}

#[test]
fn the_hunt_finds_a_holder_that_outlasts_its_lease_and_proves_nothing_else() {
    for recipe in ["chubby", "zookeeper", "etcd"] {
        let service = scenario(&format!("algorithm = '{recipe}'; nodes = 2"));
        let result = &check_within(&service, &[Safety], 4_000_000, 20_000.0)[0];
        assert!(
            result.random_runs > 0 && result.steps.iter().any(|step| step.contains(" lease P")),
            "{result:?}"
        );
        assert_replays(&service, result);
        assert_eq!(check_within(&service, &[Liveness], 4_000_000, 20.0)[0].verdict, Verdict::Unknown);
    }
}

#[test]
fn a_cycle_that_puts_a_message_off_for_ever_is_not() {
    // A second token can circle, and an application message can wait, but no fair run starves a node.
    holds("algorithm = 'token-ring'; check = { duplicates = 1, app_messages = 1 }", &[Liveness]);
}

#[test]
fn a_check_starts_where_the_steps_end() {
    let told = scenario(&with_steps("algorithm = 'central'; nodes = 2", "enter P1, tell P1 P2"));
    let result = &check(&told, &[Ordering])[0];
    assert_eq!((result.found_steps, result.steps.len()), (4, 6));
    assert_replays(&told, result);
}

#[test]
fn the_commands_status_tells_holds_violated_and_unknown_apart() {
    let status = |text: &str| mutexlab(&["check", "-", "--seconds", "1"], text.replace("; ", "\n")).status;
    assert_eq!(status("algorithm = 'suzuki-kasami'; nodes = 2"), 0);
    assert_eq!(status("algorithm = 'none'"), 1);
    assert_eq!(status("algorithm = 'none'; nodes = 65"), 2);
    assert_eq!(status("algorithm = 'lamport'; nodes = 9"), 3);
}
