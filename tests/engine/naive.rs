//! A second checker, as plain as can be: it clones the simulator, and leaves every verdict to the auditor.

use mutexlab::audit::{Origin, Property};
use mutexlab::explore::Bounds;
use mutexlab::protocol::*;
use mutexlab::simulate::{Action, MessageRef, Simulator, TimerRef};
use mutexlab::topology::NodeId;
use std::collections::{HashMap, VecDeque};

pub struct Result {
    pub states: usize,
    pub shortest: [Option<usize>; 3],
    /// Some run ends with a node waiting for a timer that may not fire.
    pub has_spent_timeouts: bool,
    /// If it stopped early, every run of fewer steps than this was still tried.
    pub stopped_at: Option<usize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Left {
    requests: Vec<u8>,
    /// Drops, duplicates, crashes, application messages, timeouts, restarts.
    faults: [u8; 6],
}

impl Left {
    pub fn at(start: &Simulator, bounds: &Bounds) -> Self {
        let world = start.world();
        let rounds = |node: NodeId| {
            let asks =
                world.setup().can_ask(node) && bounds.requesters.as_ref().is_none_or(|it| it.contains(&node));
            if asks { bounds.rounds.saturating_sub(u8::from(world.mode(node) != Mode::Released)) } else { 0 }
        };
        let faults = [
            bounds.drops,
            bounds.duplicates,
            bounds.crashes,
            bounds.app_messages,
            bounds.timeouts,
            bounds.restarts,
        ];
        Self { requests: NodeId::all(world.setup().nodes).map(rounds).collect(), faults }
    }
}

/// Each step that is possible and within the bounds, and what is left of those after it.
pub fn options(simulator: &Simulator, left: &Left) -> Vec<(Action, Left)> {
    let world = simulator.world();
    let mut actions = Vec::new();
    for node in NodeId::all(world.setup().nodes) {
        actions.extend([
            (Action::Enter(node), None),
            (Action::Exit(node), None),
            (Action::Crash(node), Some(2)),
            (Action::Restart(node), Some(5)),
        ]);
        actions.extend(NodeId::all(world.setup().nodes).map(|other| (Action::Tell(node, other), Some(3))));
        actions.extend(world.timers(node).iter().map(|&timer| {
            (Action::Timeout(node, Some(TimerRef::of(timer, &world.setup().algorithm))), Some(4))
        }));
    }
    for message in world.in_flight().into_iter().map(|header| MessageRef::of(header, world)) {
        actions.extend([
            (Action::Deliver(message.clone()), None),
            (Action::Drop(message.clone()), Some(0)),
            (Action::Duplicate(message), Some(1)),
        ]);
    }
    let spend = |(action, fault): (Action, Option<usize>)| {
        let mut left = left.clone();
        match (&action, fault) {
            (Action::Enter(node), _) => {
                left.requests[node.index()] = left.requests[node.index()].checked_sub(1)?
            }
            (_, Some(fault)) => left.faults[fault] = left.faults[fault].checked_sub(1)?,
            _ => {}
        }
        simulator.permits(&action).is_ok().then_some((action, left))
    };
    actions.into_iter().filter_map(spend).collect()
}

/// A running node waits, and no delivery, exit or timeout is left that could help it.
pub fn is_dead_end(simulator: &Simulator, left: &Left) -> bool {
    let helps =
        |action: &Action| matches!(action, Action::Deliver(_) | Action::Exit(_) | Action::Timeout(..));
    simulator.auditor().running_waiters().next().is_some()
        && !options(simulator, left).iter().any(|(it, _)| helps(it))
}

/// What ordering depends on, beyond the world.
fn causal_pasts(simulator: &Simulator) -> String {
    let (world, auditor) = (simulator.world(), simulator.auditor());
    let behind = |origin| auditor.waiting_behind(origin).collect::<Vec<_>>();
    let nodes: Vec<_> = NodeId::all(world.setup().nodes).map(|node| behind(Origin::Node(node))).collect();
    let requests: Vec<_> = auditor.waiting.iter().map(|node| behind(Origin::Request(node))).collect();
    let mut messages: Vec<_> = world
        .in_flight()
        .into_iter()
        .map(|it| (it.from, it.to, it.kind, it.stamp, behind(Origin::Message(it.id))))
        .collect();
    messages.sort_by_key(|message| (message.0, message.1));
    format!(
        "{nodes:?} {requests:?} {messages:?} {:?}",
        Property::ALL.map(|it| auditor.violation(it).is_some())
    )
}

/// It stops after `most` states.
pub fn search(start: &Simulator, bounds: &Bounds, most: usize) -> Result {
    let (world, left) = (start.world(), Left::at(start, bounds));
    type Alike = Vec<(Simulator, Vec<String>)>;
    let mut seen: HashMap<(Left, String), Alike> = HashMap::new();
    let (mut result, mut queue, mut visited) = (
        Result { states: 0, shortest: [None; 3], has_spent_timeouts: false, stopped_at: None },
        VecDeque::from([(start.clone(), left, 0)]),
        0,
    );
    while let Some((simulator, left, depth)) = queue.pop_front() {
        let variables: Vec<_> =
            NodeId::all(world.setup().nodes).map(|node| simulator.world().variables(node)).collect();
        let alike = seen.entry((left.clone(), format!("{variables:?}"))).or_default();
        let place = alike
            .iter()
            .position(|(other, _)| other.world().same_state(simulator.world()))
            .unwrap_or_else(|| {
                result.states += 1;
                alike.push((simulator.clone(), Vec::new()));
                alike.len() - 1
            });
        if alike[place].1.contains(&causal_pasts(&simulator)) {
            continue;
        }
        alike[place].1.push(causal_pasts(&simulator));
        visited += 1;
        if visited > most {
            return Result { stopped_at: Some(depth), ..result };
        }
        for property in Property::ALL.into_iter().filter(|&it| simulator.auditor().violation(it).is_some()) {
            result.shortest[property as usize].get_or_insert(depth);
        }
        if is_dead_end(&simulator, &left) {
            let with_timeouts = Left { faults: [0, 0, 0, 0, 1, 0], ..left.clone() };
            if is_dead_end(&simulator, &with_timeouts) {
                result.shortest[Property::Liveness as usize].get_or_insert(depth);
            } else {
                result.has_spent_timeouts = true;
            }
        }
        for (action, left) in options(&simulator, &left) {
            let mut next = simulator.clone();
            next.play(&action, &mut |_| {}).unwrap();
            queue.push_back((next, left, depth + 1));
        }
    }
    result
}
