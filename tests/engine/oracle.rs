//! The checker against plainer ways to the same answers. Each test counts what it compared, so that none
//! can pass by skipping.

use crate::generators::*;
use crate::naive::{self, Left};
use crate::support::*;
use mutexlab::algorithms;
use mutexlab::audit::{Property, Verdict};
use mutexlab::explore::{self, Cutoff, Finding};
use mutexlab::protocol::Order;
use mutexlab::scenario::Scenario;
use mutexlab::simulate::{Action, Simulator, draw};
use mutexlab::topology::NodeId;
use mutexlab::world::Partition;

/// Any algorithm, perhaps with a mistake, a fault to spend and a fault in force, a few steps into a run.
fn small_system(seed: u64, requesters: u32) -> (Scenario, Simulator) {
    let roll = |purpose: u32, sides: usize| (draw(seed, [purpose, 0, 0]) % sides as u64) as usize;
    let mut scenario = Scenario::new(&algorithms::all()[seed as usize % algorithms::all().len()]);
    let is_service = scenario.algorithm.has_leases();
    scenario.resize(requesters.max(2) + u32::from(roll(0, 3) == 0 && !is_service));
    let mistakes: Vec<_> = scenario.algorithm.mistake_ids().collect();
    scenario.mistakes.extend(mistakes.get(roll(1, mistakes.len() + 1)));
    if let Some(variant) =
        algorithms::variants().iter().find(|it| it.id == scenario.algorithm.id && roll(41, 3) == 0)
    {
        scenario.switch_algorithm(variant);
    }
    scenario.inside = (!is_service && roll(42, 4) == 0).then_some(NodeId(1));
    scenario.order = Order::ALL[roll(2, 2)];
    scenario.bounds.requesters = Some(NodeId::all(requesters).collect());
    scenario.bounds.timeouts = roll(3, if is_service { 2 } else { 3 }) as u8;
    if let Some((_, count)) = scenario.bounds.counts().into_iter().take(6).nth(roll(4, 8)) {
        *count += 1;
    }
    scenario.bounds.restarts |= scenario.bounds.crashes & roll(40, 2) as u8;
    let mut start = Simulator::new(&scenario.plan(), 10_000);
    let node = NodeId(roll(5, start.world().setup().nodes as usize) as u32);
    let faults = [
        Action::Pause(node),
        Action::Crash(node),
        Action::Partition(Partition(vec![[node].into_iter().collect()])),
    ];
    for turn in 0..=roll(6, 8) as u32 {
        let step = match faults.get(roll(7, 5)) {
            Some(fault) if turn as usize == roll(6, 8) => fault.clone(),
            _ => action(&start, [1, 2, 3].map(|part| draw(seed, [8, turn, part]) as u32), roll(9, 2) == 0),
        };
        if step != Action::Loop && start.play(&step, &mut |_| {}).is_ok() {
            scenario.steps.push(step);
        }
    }
    (scenario, start)
}

#[test]
fn a_naive_search_agrees_on_states_verdicts_and_lengths() {
    let (mut exhausted, mut services, mut blocked) = (0, 0, 0);
    for seed in 0..280 {
        let (scenario, start) = small_system(seed, 1 + (seed / 14 % 3) as u32);
        let (expected, text) = (naive::search(&start, &scenario.bounds, 1200), scenario.to_text());
        // Where the naive search stopped early, the checker need only come as far.
        let looks = if expected.stopped_at.is_some() { 12.0 } else { f64::MAX };
        for result in check_within(&scenario, &Property::ALL, 1 << 31, looks) {
            let length = (result.verdict == Verdict::Violated).then_some(result.found_steps);
            let is_livelock = result.steps.iter().any(|step| step == "loop");
            match (expected.shortest[result.property as usize], expected.stopped_at) {
                (None, Some(depth)) => {
                    assert!(length.is_none_or(|it| it >= depth) || is_livelock, "{result:?}\n{text}")
                }
                _ if is_livelock => {}
                (shortest, _) => assert_eq!(length, shortest, "{result:?}\n{text}"),
            }
            if result.verdict == Verdict::Violated {
                assert_replays(&scenario, &result);
                blocked += u32::from(result.steps.last().is_some_and(|step| step == "forever"));
            } else if result.property == Property::Liveness && expected.stopped_at.is_none() {
                // Only this search has neither reductions nor causal pasts.
                let plain = explore::check_within(&start, &scenario.bounds, &[Property::Liveness], 1 << 20);
                assert_eq!(plain[0].states, expected.states, "{text}");
                assert!(!expected.has_spent_timeouts || result.cutoff == Some(Cutoff::Timeouts), "{text}");
            }
        }
        exhausted += u32::from(expected.stopped_at.is_none());
        services += u32::from(expected.stopped_at.is_none() && scenario.algorithm.has_leases());
    }
    assert!(exhausted > 150 && services > 10 && blocked > 30, "{exhausted} {services} {blocked}");
}

/// Each property that the plain search settles, and whether it holds. The reduced search must agree.
fn compare_with_plain_search(
    scenario: &Scenario,
    start: &Simulator,
    most_states: usize,
) -> Vec<(Property, bool)> {
    let mut settled = Vec::new();
    for plain in explore::check_within(start, &scenario.bounds, &Property::ALL, most_states) {
        if matches!(plain.finding, Finding::Holds | Finding::Violated { .. }) {
            let reduced = &check(scenario, &[plain.property])[0];
            assert_eq!(
                reduced.verdict,
                plain.finding.verdict(),
                "{:?}\n{}",
                plain.property,
                scenario.to_text()
            );
            settled.push((plain.property, plain.finding == Finding::Holds));
        }
    }
    settled
}

#[test]
fn the_reduced_search_agrees_with_the_plain_one_on_every_property() {
    for requesters in [3, 4] {
        let (mut settled, mut faulty) = (Vec::new(), 0);
        for seed in 1000..1420 {
            let (scenario, start) = small_system(seed, requesters);
            if !scenario.algorithm.has_leases() && scenario.algorithm.id != "none" {
                settled.extend(compare_with_plain_search(&scenario, &start, 20_000));
                faulty += u32::from(matches!(
                    scenario.steps.last(),
                    Some(Action::Pause(_) | Action::Crash(_) | Action::Partition(_))
                ));
            }
        }
        let count =
            |property: Property, holds: bool| settled.iter().filter(|&&it| it == (property, holds)).count();
        let counts = Property::ALL.map(|property| [count(property, true), count(property, false)]);
        assert!(
            counts.as_flattened().iter().all(|&count| count > 5) && faulty > 70,
            "{requesters}: {counts:?} {faulty}"
        );
    }
}

#[test]
fn no_run_within_the_bounds_contradicts_a_verdict_of_holds() {
    let mut verdicts = 0;
    for seed in 2000..2420 {
        let (scenario, start) = small_system(seed, 1 + (seed / 14 % 3) as u32);
        let results = check_within(&scenario, &Property::ALL, 1 << 31, 8.0);
        for property in results.iter().filter(|it| it.verdict == Verdict::Holds).map(|it| it.property) {
            verdicts += 1;
            for run in 0..10 {
                let (mut simulator, mut left) = (start.clone(), Left::at(&start, &scenario.bounds));
                for turn in 0..80 {
                    let is_stranded = property == Property::Liveness && naive::is_dead_end(&simulator, &left);
                    assert!(
                        simulator.auditor().violation(property).is_none() && !is_stranded,
                        "{property:?}\n{}",
                        scenario.to_text()
                    );
                    let mut options = naive::options(&simulator, &left);
                    let Some(choice) = draw(seed, [run, turn, 0]).checked_rem(options.len() as u64) else {
                        break;
                    };
                    let (step, rest) = options.swap_remove(choice as usize);
                    simulator.play(&step, &mut |_| {}).unwrap();
                    left = rest;
                }
            }
        }
    }
    assert!(verdicts > 500, "{verdicts}");
}

#[test]
fn endless_requests_find_every_fault_of_a_few_and_their_counterexamples_replay() {
    let (mut violated, mut held) = (0, 0);
    for seed in 3000..3420 {
        let (mut scenario, _) = small_system(seed, 1 + (seed / 14 % 3) as u32);
        let bounded = check_within(&scenario, &Property::ALL, 1 << 31, 6.0);
        scenario.bounds.rounds = explore::Bounds::ENDLESS;
        for (result, few) in check_within(&scenario, &Property::ALL, 1 << 31, 6.0).iter().zip(bounded) {
            if result.verdict == Verdict::Violated {
                assert_replays(&scenario, result);
                violated += 1;
            } else if result.verdict == Verdict::Holds {
                assert_ne!(few.verdict, Verdict::Violated, "{}", scenario.to_text());
                held += 1;
            }
        }
    }
    assert!(violated > 100 && held > 100, "{violated} {held}");
}
