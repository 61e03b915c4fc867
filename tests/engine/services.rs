//! The replicated lock service, Redlock and fencing.

use crate::support::*;
use mutexlab::audit::Property::*;
use mutexlab::audit::Verdict;
use mutexlab::protocol::Value;
use mutexlab::simulate::{Action, MessageRef, Simulator, draw};
use mutexlab::time::Time;
use mutexlab::topology::{NodeId, NodeSet};
use mutexlab::world::{Fact, Partition};
use std::collections::BTreeMap;

const RECIPES: [&str; 3] = ["chubby", "zookeeper", "etcd"];

/// Watches a whole run for what must never happen at any moment of it.
#[derive(Default)]
struct Witness {
    leaders: BTreeMap<String, NodeId>,
    committed: Vec<Value>,
    tokens: Vec<u32>,
    /// The highest token that had been used when each open request was made.
    floors: BTreeMap<NodeId, Option<u32>>,
}

impl Witness {
    fn see(&mut self, simulator: &Simulator) {
        for &fact in simulator.facts() {
            match fact {
                Fact::Requested(node) => _ = self.floors.insert(node, self.tokens.iter().copied().max()),
                Fact::TokenShown(node, token) => {
                    assert!(
                        Some(token) > self.floors[&node] && !self.tokens.contains(&token),
                        "token {token} after {:?}",
                        self.tokens
                    );
                    self.tokens.push(token);
                }
                _ => {}
            }
        }
        let Some(replica) =
            simulator.facts()[0].node().filter(|node| node.0 >= simulator.world().setup().clients)
        else {
            return;
        };
        let variables: BTreeMap<_, _> = simulator.world().variables(replica).into_iter().collect();
        if variables["role"] == "leader".into() {
            assert_eq!(
                *self.leaders.entry(format!("{:?}", variables["term"])).or_insert(replica),
                replica,
                "two leaders in a term"
            );
        }
        let (Value::List(log), Value::Number(commit)) = (&variables["log"], &variables["commit"]) else {
            unreachable!()
        };
        let (committed, known) = (&log[..*commit as usize], self.committed.len().min(*commit as usize));
        assert_eq!(committed[..known], self.committed[..known], "a committed entry changed");
        self.committed.extend_from_slice(&committed[known..]);
    }
}

/// Crashes, pauses, drops, duplicates and partitions, and then a mended network.
fn stormy_run(seed: u64, fencing: bool) -> Simulator {
    let (recipe, replicas, order) =
        (RECIPES[seed as usize % 3], [3, 5][seed as usize / 3 % 2], ["fifo", "any"][seed as usize / 6 % 2]);
    let settings =
        format!("algorithm = '{recipe}'; replicas = {replicas}; fencing = {fencing}; seed = {seed}");
    let mut simulator = Simulator::new(
        &scenario(&format!("{settings}; [network]; latency = [0.2, 1]; order = '{order}'")).plan(),
        200_000,
    );
    let (mut witness, nodes) = (Witness::default(), 3 + replicas);
    for turn in 0..40 {
        let [what, a, b] = [0, 1, 2].map(|part| draw(seed, [turn, part, 0]) as u32);
        let (node, in_flight) = (NodeId(a % nodes), simulator.world().in_flight());
        let message = in_flight
            .get(b as usize % in_flight.len().max(1))
            .map(|&header| MessageRef::of(header, simulator.world()));
        let action = match (what % 14, message) {
            (0, _) => Action::Crash(node),
            (1 | 2, _) => Action::Restart(node),
            (3, _) => Action::Pause(NodeId(a % 4)),
            (4, _) => Action::Resume(NodeId(a % 4)),
            (5, _) => Action::Partition(Partition(vec![
                NodeId::all(nodes).filter(|it| b >> it.0 & 1 == 1).chain([node]).collect::<NodeSet>(),
            ])),
            (6, _) => Action::Heal,
            (7, Some(message)) => Action::Drop(message),
            (8, Some(message)) => Action::Duplicate(message),
            _ => Action::Enter(NodeId(a % 3)),
        };
        for action in [action, Action::Wait(Time(u64::from(b % 6000)))] {
            simulator.play(&action, &mut |simulator| witness.see(simulator)).ok();
        }
    }
    // A bare majority is enough: the last replica stays as it is.
    for action in NodeId::all(nodes - 1)
        .flat_map(|node| [Action::Restart(node), Action::Resume(node)])
        .chain([Action::Heal])
    {
        simulator.play(&action, &mut |simulator| witness.see(simulator)).ok();
    }
    assert_eq!(simulator.finish(&mut |simulator| witness.see(simulator)), None);
    assert_eq!(simulator.final_verdict(Liveness), Verdict::Holds, "seed {seed}");
    assert!(simulator.world().invariant().holds);
    simulator
}

#[test]
fn through_any_storm_raft_holds_tokens_rise_everyone_is_served_and_fencing_loses_nothing() {
    let accounts: Vec<_> = (0..2100).map(|seed| stormy_run(seed, true).auditor().account.clone()).collect();
    assert!(accounts.iter().all(|account| account.lost_updates() == 0));
    assert!(accounts.iter().any(|account| account.refused_deposits > 0));
}

#[test]
fn the_same_storms_lose_updates_without_fencing() {
    assert!((0..2100).any(|seed| stormy_run(seed, false).auditor().account.lost_updates() > 0));
}

#[test]
fn without_faults_every_service_is_safe_and_live_at_any_latency() {
    for (algorithm, seed) in
        RECIPES.into_iter().chain(["redlock"]).flat_map(|it| (0..20).map(move |seed| (it, seed)))
    {
        let latency = ["1", "[1, 5]"][seed % 2];
        let outcome = run(&format!(
            "algorithm = '{algorithm}'; nodes = 6; seed = {seed}; request = [{{ node = 'all' }}]; network.latency = {latency}"
        ));
        assert_eq!(
            [Safety, Liveness].map(|it| outcome.verdict(it)),
            [Verdict::Holds; 2],
            "{algorithm}, seed {seed}"
        );
    }
}

#[test]
fn costs_and_delays_are_as_the_formulas_say() {
    for (settings, messages, client, sync) in [
        ("'chubby'", 11, 4.0, Some(4.0)),
        ("'chubby'; replicas = 5", 19, 4.0, Some(4.0)),
        ("'zookeeper'", 13, 6.0, Some(6.0)),
        ("'etcd'", 11, 4.0, Some(6.0)),
        ("'redlock'", 15, 2.0, None),
    ] {
        let measures = |steps| {
            run(&with_steps(&format!("algorithm = {settings}; hold = 9"), steps))
                .simulator
                .auditor()
                .measures
                .clone()
        };
        let alone = measures("enter P1, wait 30");
        assert_eq!((alone.messages(), alone.client.mean()), (messages, Some(client)), "{settings}");
        assert!(sync.is_none() || measures("enter P1, enter P2").sync.mean() == sync, "{settings}");
    }
}

#[test]
fn a_pause_loses_an_update_unless_the_account_is_fenced() {
    for (id, lost, refused) in [
        ("paused-holder", 1, 0),
        ("paused-holder-fenced", 0, 1),
        ("advisory-lock", 1, 0),
        ("redlock-clock-jump", 1, 0),
        ("redlock-restart", 1, 0),
    ] {
        let outcome = finish(&preset(id));
        let account = &outcome.simulator.auditor().account;
        assert_eq!(
            (account.lost_updates(), account.refused_deposits, outcome.verdict(Safety)),
            (lost, refused, Verdict::Violated),
            "{id}"
        );
    }
}

#[test]
fn fencing_stops_a_trespasser_and_cannot_help_redlock() {
    let lost = |id| {
        finish(&mutexlab::scenario::Scenario { fencing: true, ..preset(id) })
            .simulator
            .auditor()
            .account
            .lost_updates()
    };
    assert_eq!([lost("advisory-lock"), lost("redlock-restart")], [0, 1]);
}

#[test]
fn the_service_outlives_a_holder_a_leader_and_a_partition() {
    for (id, order) in [
        ("holder-crashes", "P1 P2"),
        ("zookeeper-session-expires", "P1 P2"),
        ("leader-crashes", "P1 P2"),
        ("minority-partition", "P2 P1"),
    ] {
        let (scenario, outcome) = (preset(id), finish(&preset(id)));
        let entered: Vec<_> = outcome
            .entries
            .by_entry()
            .iter()
            .filter(|it| it.entered.is_some())
            .map(|it| scenario.names.of(it.node))
            .collect();
        assert_eq!(
            (entered.join(" ").as_str(), outcome.simulator.breaks_a_promise()),
            (order, false),
            "{id}"
        );
    }
}

#[test]
fn without_a_majority_nothing_is_granted_and_the_run_ends_by_itself() {
    let outcome = run(&with_steps("algorithm = 'etcd'", "crash S2, crash S3, enter P1"));
    assert_eq!(
        (outcome.simulator.auditor().measures.entries, outcome.verdict(Liveness), outcome.limit),
        (0, Verdict::Unknown, None)
    );
}

#[test]
fn a_redlock_client_that_paused_while_asking_sees_that_it_is_too_late() {
    let outcome =
        run(&with_steps("algorithm = 'redlock'", "enter P1, pause P1, wait 30, enter P2, wait 3, resume P1"));
    assert_eq!(outcome.verdict(Safety), Verdict::Holds);
}

#[test]
fn the_herd_shows_in_the_message_count() {
    let notify = preset("zookeeper-queue").algorithm.kind_named("NOTIFY").unwrap();
    let woken = |id| finish(&preset(id)).simulator.auditor().measures.sent(notify);
    assert_eq!([woken("zookeeper-queue"), woken("watch-the-holder")], [4, 10]);
}

#[test]
fn a_leader_that_is_cut_off_steps_down_and_its_waiter_finds_the_majority() {
    for recipe in RECIPES {
        let cut = with_steps(
            &format!("algorithm = '{recipe}'; nodes = 2"),
            "enter P1, enter P2, wait 7, partition S1 / S2 S3",
        );
        let outcome = run(&cut);
        assert_eq!(
            (outcome.simulator.auditor().measures.entries, outcome.verdict(Liveness)),
            (2, Verdict::Holds),
            "{recipe}"
        );
    }
}

#[test]
fn a_leader_with_a_majority_never_steps_down() {
    for steps in
        ["crash S3, wait 200", "partition S1 S2 / S3, wait 200", "pause S1, wait 7, resume S1, wait 200"]
    {
        let text = with_steps("algorithm = 'etcd'\nrequest = [{ node = 'all' }]", steps);
        assert!(!mutexlab(&["run", "-"], text).out.contains("steps down"), "{steps}");
    }
    assert!(mutexlab(&["run", "static/scenarios/minority-partition.toml"], "").out.contains("steps down"));
}

#[test]
fn one_entry_costs_the_same_in_a_run_a_question_and_a_goal() {
    use mutexlab::course::{answer_to, judge};
    let alone = preset("chubby-alone");
    assert_eq!(finish(&alone).simulator.auditor().measures.messages(), 11);
    assert_eq!(answer_to(mutexlab::scenario::QuestionKind::Messages.into(), &alone).unwrap(), "11");
    let is_solved = |count: u32| {
        let attempt = scenario(&with_steps(
            &format!("algorithm = 'chubby'; goal.messages = {count}"),
            "enter P1, wait 20",
        ));
        judge(&attempt, &attempt).is_solved
    };
    assert_eq!([is_solved(7), is_solved(11)], [false, true]);
}

#[test]
fn zookeepers_token_is_the_zxid_that_created_the_node_and_not_its_number() {
    let printed =
        mutexlab(&["run", "-"], with_steps("algorithm = 'zookeeper'", "enter P1, wait 20, enter P2")).out;
    let entry = printed.lines().find(|line| line.contains("P2 enters")).unwrap();
    assert!(entry.contains("umber 2 ") && entry.contains("zxid") && entry.contains(" 3"), "{entry}");
}

#[test]
fn a_crashed_replica_is_not_said_to_forget() {
    let printed = mutexlab(&["run", "-"], with_steps("algorithm = 'etcd'", "crash S2, restart S2")).out;
    assert!(
        printed.contains("log") && !printed.contains("forgets") && !printed.contains("no memory"),
        "{printed}"
    );
}
