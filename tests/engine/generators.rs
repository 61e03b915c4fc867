//! Random scenarios and random interactions.

use mutexlab::algorithms::{self, Listing};
use mutexlab::protocol::{Name, Order};
use mutexlab::scenario::{Scenario, SetChoice, TreeChoice};
use mutexlab::simulate::{Action, Hold, Link, MessageRef, Simulator, TimeRange, TimedRequest};
use mutexlab::time::Time;
use mutexlab::topology::{Names, NodeId, SetFamily, Tree, TreeFamily};
use mutexlab::world::Partition;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

fn time(most: u64) -> impl Strategy<Value = Time> {
    prop_oneof![(0..=most).prop_map(Time::units), (0..=most * 1000).prop_map(Time)]
}

fn latency() -> impl Strategy<Value = TimeRange> {
    (time(2), time(5))
        .prop_map(|(least, more)| TimeRange { least: least + Time(200), most: least + Time(200) + more })
}

fn node(n: u32) -> impl Strategy<Value = NodeId> {
    (0..n).prop_map(NodeId)
}

fn tree(n: u32) -> impl Strategy<Value = TreeChoice> {
    let listed = vec(any::<u32>(), n as usize).prop_map(move |picks| {
        let parents = (1..n).map(|child| (NodeId(child), NodeId(picks[child as usize] % child))).collect();
        TreeChoice::Listed(Tree::from_parents(n, &parents).unwrap())
    });
    prop_oneof![select(&TreeFamily::ALL[..]).prop_map(TreeChoice::Family), listed]
}

/// A right algorithm on a reliable network, with any topology, latencies and workload.
pub fn sound_scenario(most_nodes: u32) -> impl Strategy<Value = Scenario> {
    scenario_among(classic_algorithms(), most_nodes)
}

/// Those that need no clocks.
fn every_kind() -> Vec<Name> {
    let names = algorithms::all().iter().flat_map(|it| it.all_kinds()).map(|(_, name)| Name::from(name));
    names.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

pub fn classic_algorithms() -> Vec<&'static Listing> {
    algorithms::all().iter().filter(|algorithm| !algorithm.has_leases()).collect()
}

fn scenario_among(algorithms: Vec<&'static Listing>, most_nodes: u32) -> impl Strategy<Value = Scenario> {
    (select(algorithms), 2..=most_nodes).prop_flat_map(|(algorithm, n)| {
        let request = (
            option::weighted(0.85, node(n)),
            time(25),
            option::of(time(5).prop_map(Hold::fixed)),
            option::weighted(0.3, 100_000..200_000u32),
        );
        let link = (node(n), node(n), option::of(select(every_kind())), latency());
        let families: Vec<_> = SetFamily::ALL.into_iter().filter(|family| family.allows(n)).collect();
        let shape =
            (option::of(select(families)), option::of(tree(n)), option::of(node(n)), option::of(node(n)));
        let network = (
            prop_oneof![latency(), Just(TimeRange::fixed(Time::units(1)))],
            vec(link, 0..3),
            any::<bool>(),
            0..1000u64,
        );
        (shape, network, vec(request, 0..10), vec((node(n), 0..50u32), 0..3), time(4)).prop_map(
            move |(
                (sets, tree, token, coordinator),
                (latency, links, fifo, seed),
                requests,
                clocks,
                hold,
            )| {
                let mut scenario = Scenario {
                    names: Names::numbered(n),
                    tree,
                    token,
                    coordinator,
                    ..Scenario::new(algorithm)
                };
                scenario.voting_sets = sets.map(SetChoice::Family);
                scenario.clocks = clocks.into_iter().collect();
                scenario.order = if fifo || algorithm.id == "lamport" { Order::Fifo } else { Order::Any };
                let timing = &mut scenario.timing;
                (timing.latency, timing.seed, timing.hold) = (latency, seed, Hold::fixed(hold));
                timing.links = links
                    .into_iter()
                    .map(|(from, to, kind, latency)| Link { from, to, kind, latency })
                    .collect();
                timing.requests = requests
                    .into_iter()
                    .map(|(node, at, hold, stamp)| TimedRequest {
                        node,
                        at,
                        hold,
                        stamp,
                        ..Default::default()
                    })
                    .collect();
                // A second stamp might find a clock that the first has already raised past it.
                for (request, index) in timing.requests.iter_mut().zip(0..) {
                    request.stamp.take_if(|_| index > 0 || request.node.is_none());
                }
                scenario
            },
        )
    })
}

/// Also with mistakes, odd names and titles, edited voting sets and bounds.
pub fn any_scenario() -> impl Strategy<Value = Scenario> {
    let names = vec("[a-zA-Z0-9张三李İß'\"\\\\<&=.,-]{1,5}", 0..5);
    let edits = (
        names,
        "[ -~“”标题\u{3000}]{0,20}",
        vec(any::<usize>(), 0..3),
        vec((0..2u32, 0..2u32), 0..3),
        0..4u8,
        any::<bool>(),
    );
    (scenario_among(algorithms::all().iter().collect(), 6), edits).prop_map(
        |(mut scenario, (names, title, mistakes, toggles, rounds, manual))| {
            for (name, node) in names.iter().zip(NodeId::all(scenario.names.count())) {
                scenario.rename(node, name).ok();
            }
            for (node, voter) in toggles {
                scenario.toggle_voter(NodeId(node), NodeId(voter)).ok();
            }
            let known: Vec<_> = scenario.algorithm.mistake_ids().collect();
            scenario.mistakes = mistakes.iter().filter_map(|pick| known.get(pick % 12).copied()).collect();
            scenario.mistakes.dedup();
            (scenario.title, scenario.bounds.rounds) = (title, rounds);
            if manual {
                (scenario.timing.hold, scenario.timing.lease) = (Hold::Manual, Some(Time::units(9)));
                (scenario.fencing, scenario.replicas) = (true, 5);
            }
            scenario
        },
    )
}

/// What someone might try next, given three random numbers. It may well be impossible.
pub fn action(simulator: &Simulator, [what, a, b]: [u32; 3], faults: bool) -> Action {
    let world = simulator.world();
    let (node, other) = (NodeId(a % world.setup().nodes), NodeId(b % world.setup().nodes));
    let in_flight = world.in_flight();
    let message =
        in_flight.get(a as usize % in_flight.len().max(1)).map(|&header| MessageRef::of(header, world));
    match (what % if faults { 26 } else { 14 }, message) {
        (0..=2, _) => Action::Enter(node),
        (3, _) => Action::Exit(node),
        (4..=9, Some(message)) => Action::Deliver(message),
        (10, Some(message)) => Action::Delay(message, Time(u64::from(b % 4000))),
        (11, _) => Action::Tell(node, other),
        (12, _) => Action::Wait(Time(u64::from(b % 4) * 500)),
        (14, Some(message)) => Action::Drop(message),
        (15, Some(message)) => Action::Duplicate(message),
        (16, _) => Action::Crash(node),
        (17, _) => Action::Restart(node),
        (18, _) => Action::Pause(node),
        (19, _) => Action::Resume(node),
        (20, _) => Action::Partition(Partition(vec![[node].into_iter().collect()])),
        (21, _) => Action::Heal,
        (22, _) => Action::Timeout(node, None),
        (23, _) => Action::Loop,
        (24, _) => Action::Trespass(node),
        (25, _) => Action::Jump(node, Time::units(u64::from(b % 30))),
        _ => Action::Next(1),
    }
}

pub fn dice(most: usize) -> impl Strategy<Value = Vec<[u32; 3]>> {
    vec(any::<[u32; 3]>(), 0..most)
}
