//! Algorithms that are defined at run time, and handlers that fail.

use crate::support::*;
use mutexlab::algorithms::{self, Listing};
use mutexlab::audit::Property::{self, Liveness};
use mutexlab::audit::Verdict;
use mutexlab::compare::{Costs, Ending};
use mutexlab::export::{Export, Format};
use mutexlab::protocol::*;
use mutexlab::scenario::{Scenario, read_step};
use mutexlab::simulate::{History, Limit, TimedRequest};
use mutexlab::topology::NodeId;
use std::collections::BTreeMap;
use std::sync::Arc;

const BATON: Kind = Kind::new(1, Look::TOKEN);

/// A ring whose rule for the token is a line of text, as a student's program would be.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Scripted {
    script: Arc<str>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Baton {
    Real,
    Stranger,
}

impl Message for Baton {
    fn kind(&self) -> Kind {
        if *self == Self::Real { BATON } else { Kind::new(2, Look::ASKING) }
    }
}

impl Algorithm for Scripted {
    type Message = Baton;

    fn start(&mut self, cx: &mut Context<Baton>) {
        if &*self.script == "fail at the start" {
            cx.fail_at(Some(7), Phrase::verbatim("<b>division by zero"));
        }
    }

    fn first_message(&self, me: NodeId, setup: &Setup) -> Option<(NodeId, Baton)> {
        (me == setup.token).then(|| (setup.predecessor(me), Baton::Real))
    }

    fn request(&mut self, _: &mut Context<Baton>) {}

    fn exit(&mut self, cx: &mut Context<Baton>) {
        match &*self.script {
            "pass to nobody" if cx.me == NodeId(2) => cx.send(NodeId(3), Baton::Real),
            "send a stranger" => cx.broadcast(Baton::Stranger),
            "set a timer" => cx.set_timer(Timer::new(5)),
            "enter after leaving" => cx.enter(),
            _ => cx.send(cx.setup.successor(cx.me), Baton::Real),
        }
    }

    fn receive(&mut self, _: NodeId, _: Baton, cx: &mut Context<Baton>) {
        if cx.is_watched() {
            cx.report(Phrase::verbatim(&self.script));
        }
        match &*self.script {
            "pass to myself" if cx.is_waiting() => cx.send(cx.me, Baton::Real),
            "never serve P2" if cx.me == NodeId(1) => cx.send(NodeId(2), Baton::Real),
            "enter twice" if cx.is_waiting() => (0..2).for_each(|_| cx.enter()),
            _ if cx.is_waiting() => cx.enter(),
            _ => cx.send(cx.setup.successor(cx.me), Baton::Real),
        }
    }
}

impl Show for Scripted {
    type Mistakes = NoMistakes;

    fn variables(&self, me: NodeId, _: &Setup) -> Vec<Variable> {
        vec![variable(format!("script_{}", me.0), &*self.script)]
    }
}

fn ring(script: &str) -> Scenario {
    let about = About {
        kinds: vec![BATON.named("baton".to_uppercase())],
        lines: ["first", script].map(|text| Line::new(Role::Rule, Phrase::verbatim(text))).into(),
        id: script.replace(' ', "-").into(),
        ..About::new("python")
    };
    let script: Arc<str> = script.into();
    let mut scenario = Scenario::new(&Listing::new(about, move |_, _| Scripted { script: script.clone() }));
    scenario.timing.requests.push(TimedRequest::default());
    scenario
}

#[test]
fn an_algorithm_made_at_run_time_is_run_measured_drawn_and_checked() {
    let scenario = ring("serve and pass");
    let names = scenario.all_names();
    let costs = Costs::measure(&scenario, 1000, &mut || 0.0);
    assert_eq!((costs.ending, costs.messages.by_kind), (Ending::Served, vec![("BATON".to_owned(), 3)]));

    let step = read_step("deliver P3 P1 baton", &names, &scenario.algorithm).unwrap().unwrap();
    let (mut history, refusal) = History::of(&scenario.plan(), &[step]);
    assert_eq!(refusal, None);
    history.seek(history.end());
    let sentence = &history.latest_event().unwrap().sentences[0];
    let lit: Vec<_> = scenario.algorithm.lines.iter().map(|line| line.is_reported_by(sentence)).collect();
    assert_eq!((english(&names).say(sentence).as_str(), lit), ("serve and pass", vec![false, true]));
    assert_eq!(history.present().world().variables(NodeId(0))[1].0, "script_0");
    let export = Export {
        history: &history,
        voice: english(&names),
        title: "",
        theme: Default::default(),
        stamps: true,
        heartbeats: true,
        width: None,
        first_event: 1,
    };
    for format in Format::ALL {
        assert!(export.write(format).contains("BATON"), "{format:?}");
    }
    assert!(check(&scenario, &[Property::Safety, Liveness]).iter().all(|it| it.verdict == Verdict::Holds));
}

#[test]
fn a_fair_cycle_that_leaves_a_node_waiting_is_a_livelock() {
    for order in Order::ALL {
        let ring = Scenario { order, timing: Default::default(), ..ring("never serve P2") };
        let result = &check(&ring, &[Liveness])[0];
        assert_eq!(result.steps, ["enter P2", "loop", "deliver P3 P1", "deliver P1 P2", "deliver P2 P3"]);
        assert_replays(&ring, result);
    }
}

const FAILURES: [(&str, &str); 7] = [
    (
        "pass to nobody",
        "The code of P3 failed. It sent BATON to a node that does not exist. The nodes run from P1 to P3, and that one would be 1 after the last.",
    ),
    ("enter after leaving", "without a request"),
    ("enter twice", "already there"),
    ("pass to myself", "It kept sending itself BATON, and the step never ended."),
    ("fail at the start", "<b>division by zero"),
    ("send a stranger", "kind number 2, which the algorithm does not declare"),
    ("set a timer", "timer number 5, which the algorithm does not declare"),
];

#[test]
fn a_failing_handler_ends_the_run_with_a_sentence_and_no_verdict() {
    for (script, words) in FAILURES {
        let scenario = ring(script);
        let outcome = finish(&scenario);
        let Some(limit @ Limit::Failure(_)) = &outcome.limit else { panic!("{script}: {:?}", outcome.limit) };
        let said = english(&scenario.all_names()).say(&limit.explain());
        assert!(said.contains(words), "{said}");
        assert_eq!(Property::ALL.map(|it| outcome.verdict(it)), [Verdict::Unknown; 3], "{script}");
        assert_eq!(Costs::measure(&scenario, 1000, &mut || 0.0).ending, Ending::Failed);

        let (mut history, _) = History::of(&scenario.plan(), &scenario.until_failure().steps);
        history.seek(history.end());
        assert!(history.present().sentences().contains(&limit.explain()), "{script}");
        assert!(history.record().events.iter().all(|it| it.sentences.len() < 8), "{script}");
        assert_eq!(history.step(), Err(limit.explain()));
        // What the handler had asked for before it failed is not done.
        assert!(history.present().auditor().inside.is_empty());
        assert!(NodeId::all(3).all(|node| history.present().world().mode(node) != Mode::Held));
    }
}

#[test]
fn the_checker_finds_a_failure_and_lets_no_property_hold() {
    for (script, words) in FAILURES {
        let scenario = Scenario { timing: Default::default(), ..ring(script) };
        for properties in [&Property::ALL[..], &[Property::Safety], &[Liveness], &[Property::Ordering]] {
            let results = check(&scenario, properties);
            assert!(results.iter().all(|it| it.verdict != Verdict::Holds), "{script}: {results:?}");
            let Some(failed) = results.iter().find(|it| it.has_failed) else {
                assert_eq!(properties, [Property::Ordering], "a ring overtakes before it can fail");
                continue;
            };
            let replayed = finish(&failed.counterexample(&scenario));
            let said = english(&scenario.all_names()).say(&replayed.simulator.failure().unwrap().explain());
            assert!(said.contains(&words[words.len() - 10..]), "{said}");
        }
    }
}

#[test]
fn each_algorithm_numbers_its_kinds_and_timers_apart_and_a_name_has_one_look() {
    let mut looks = BTreeMap::new();
    for algorithm in algorithms::all() {
        assert_eq!(
            algorithm.kinds_by_index().into_iter().flatten().count(),
            algorithm.all_kinds().count(),
            "{algorithm:?}"
        );
        for (kind, name) in algorithm.all_kinds() {
            let look = (kind.look, kind.is_broadcast(), kind.is_heartbeat());
            assert_eq!(*looks.entry(name).or_insert(look), look, "{name} in {algorithm:?}");
        }
        assert!(
            algorithm.timers.iter().all(|it| algorithm.type_of(it.timer).name == it.name),
            "{algorithm:?}"
        );
        assert!(algorithm.presets.iter().all(|it| it.scenario().algorithm == *algorithm), "{algorithm:?}");
    }
}
