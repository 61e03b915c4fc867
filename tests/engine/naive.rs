//! A second checker, as plain as can be: it clones the simulator, and leaves every verdict to the auditor.

use mutexlab::audit::{Origin, Property};
use mutexlab::explore::Bounds;
use mutexlab::phrase;
use mutexlab::protocol::*;
use mutexlab::simulate::{Action, Pick, Simulator};
use mutexlab::topology::NodeId;
use mutexlab::world::Health;
use std::collections::{HashMap, VecDeque};

pub struct Result {
    pub states: usize,
    pub shortest: [Option<usize>; 3],
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Left {
    requests: Vec<u8>,
    /// Drops, duplicates, crashes, application messages, timeouts.
    faults: [u8; 5],
}

fn successors(simulator: &Simulator, left: &Left) -> Vec<(Simulator, Left)> {
    let world = simulator.world();
    let mut actions = Vec::new();
    for node in NodeId::all(world.setup().nodes).filter(|&node| world.health(node) == Health::Running) {
        actions.extend([
            (Action::Enter(node), None),
            (Action::Exit(node), None),
            (Action::Crash(node), Some(2)),
        ]);
        actions.extend(NodeId::all(world.setup().nodes).map(|other| (Action::Tell(node, other), Some(3))));
        actions.push((Action::Timeout(node, None), Some(4)));
    }
    for pick in world.parcels().into_iter().map(|parcel| Pick::of(parcel, world)) {
        actions.extend([
            (Action::Deliver(pick), None),
            (Action::Drop(pick), Some(0)),
            (Action::Duplicate(pick), Some(1)),
        ]);
    }
    let take = |(action, fault): (Action, Option<usize>)| {
        let mut left = left.clone();
        match (&action, fault) {
            (Action::Enter(node), _) => {
                left.requests[node.index()] = left.requests[node.index()].checked_sub(1)?
            }
            (_, Some(fault)) => left.faults[fault] = left.faults[fault].checked_sub(1)?,
            _ => {}
        }
        simulator.permits(&action).ok()?;
        let mut next = simulator.clone();
        next.play(&action, &mut |_| {}).ok().map(|()| (next, left))
    };
    actions.into_iter().filter_map(take).collect()
}

/// What ordering depends on, beyond the world.
fn causal_pasts(simulator: &Simulator) -> String {
    let (world, auditor) = (simulator.world(), simulator.auditor());
    let behind = |origin| auditor.waiting_behind(origin).collect::<Vec<_>>();
    let nodes: Vec<_> = NodeId::all(world.setup().nodes).map(|node| behind(Origin::Node(node))).collect();
    let requests: Vec<_> = auditor.waiting.iter().map(|node| behind(Origin::Request(node))).collect();
    let mut messages: Vec<_> = world
        .parcels()
        .into_iter()
        .map(|it| (it.from, it.to, it.kind, it.stamp, behind(Origin::Message(it.id))))
        .collect();
    messages.sort_by_key(|message| (message.0, message.1));
    format!("{nodes:?} {requests:?} {messages:?} {:?}", Property::ALL.map(|it| auditor.breach(it).is_some()))
}

/// `None` if there are more than `most` states.
pub fn search(start: &Simulator, bounds: &Bounds, most: usize) -> Option<Result> {
    let world = start.world();
    let rounds = |node: NodeId| {
        let asks =
            world.setup().can_ask(node) && bounds.requesters.as_ref().is_none_or(|it| it.contains(&node));
        if asks { bounds.rounds.saturating_sub(u8::from(world.mode(node) != Mode::Released)) } else { 0 }
    };
    let faults = [bounds.drops, bounds.duplicates, bounds.crashes, bounds.app_messages, bounds.timeouts];
    let left = Left { requests: NodeId::all(world.setup().nodes).map(rounds).collect(), faults };
    type Alike = Vec<(Simulator, Vec<String>)>;
    let mut seen: HashMap<(Left, String), Alike> = HashMap::new();
    let (mut result, mut queue, mut visited) =
        (Result { states: 0, shortest: [None; 3] }, VecDeque::from([(start.clone(), left, 0)]), 0);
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
            return None;
        }
        for property in Property::ALL.into_iter().filter(|&it| simulator.auditor().breach(it).is_some()) {
            result.shortest[property as usize].get_or_insert(depth);
        }
        queue.extend(successors(&simulator, &left).into_iter().map(|(next, left)| (next, left, depth + 1)));
    }
    Some(result)
}

/// A ring that never lets its second node in, for a livelock with a known shortest lasso.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SnobbishRing;

impl Algorithm for SnobbishRing {
    type Message = Kind;

    fn new(_: NodeId, _: &Setup) -> Self {
        Self
    }

    fn first_message(setup: &Setup) -> Option<(NodeId, NodeId, Kind)> {
        Some((setup.predecessor(setup.token), setup.token, Kind::Token))
    }

    fn request(&mut self, _: &mut Context<Kind>) {}

    fn exit(&mut self, cx: &mut Context<Kind>) {
        cx.send(cx.setup.successor(cx.me), Kind::Token);
    }

    fn receive(&mut self, _: NodeId, _: Kind, cx: &mut Context<Kind>) {
        if cx.is_waiting() && cx.me != NodeId(1) { cx.enter() } else { self.exit(cx) }
    }
}

impl Show for SnobbishRing {
    const ABOUT: About = About {
        id: "snobbish-ring",
        kinds: &[],
        ties: &[],
        needs: &[],
        promises_ordering: false,
        most_messages: |n| n,
        code: &[],
    };

    fn cost(_: &Setup) -> Phrase {
        phrase!("none-cost")
    }

    fn variables(&self, _: NodeId, _: &Setup) -> Vec<Variable> {
        Vec::new()
    }

    fn picture(_: &Observed<Self>) -> Picture {
        Picture::default()
    }

    fn waits(_: &Observed<Self>, _: NodeId) -> Vec<Wait> {
        Vec::new()
    }

    fn invariant(_: &Observed<Self>) -> Invariant {
        Invariant { holds: true, evidence: phrase!("none-cost") }
    }
}
