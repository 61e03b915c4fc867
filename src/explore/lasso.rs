//! Livelock and starvation: a way to a cycle that can go round for ever, fairly, while a node waits.
//!
//! Faults and timeouts are counted, so no cycle holds one. Where requests are counted too, a cycle is made of
//! deliveries alone, and whoever waits in one of its states waits in all. With endless requests others may enter and
//! exit on the way round, so each node is taken in turn, with the states in which it waits.

use super::channels::PayloadId;
use super::nodes::Reaction;
use super::search::Search;
use super::space::{Move, Space, local_of};
use super::trace::Trace;
use super::{Cutoff, Overtaking};
use crate::protocol::{Order, Timer};
use crate::topology::NodeId;
use crate::world::{Health, Interner};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// Something that a fair cycle must not put off for ever.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Obligation {
    /// A channel, and which of its payloads if they can overtake each other.
    Deliver(u16, Option<PayloadId>),
    Exit(NodeId),
    Timer(NodeId, Timer),
}

#[derive(Clone, Copy)]
struct Edge {
    step: Move,
    node: NodeId,
    reaction: Reaction,
}

impl Edge {
    fn is_entry(self) -> bool {
        self.reaction.closes_request && !matches!(self.step, Move::Crash(_))
    }

    fn serves(self, obligation: Obligation, space: &Space) -> bool {
        match (obligation, self.step) {
            (Obligation::Deliver(channel, payload), Move::Deliver(message)) => {
                channel == message.channel && payload.is_none_or(|it| it == message.payload)
            }
            (Obligation::Exit(node), step) => step == Move::Exit(node),
            (Obligation::Timer(node, timer), _) => {
                node == self.node && space.nodes.touches(self.reaction, timer)
            }
            _ => false,
        }
    }
}

type Graph = DiGraph<(), Edge>;
const BYTES_PER_STATE_OR_EDGE: usize = 80;

#[derive(Default)]
pub struct Cycles {
    /// That of fewest steps.
    pub lasso: Option<Trace>,
    /// Only with endless requests.
    pub overtaking: Option<Overtaking>,
}

/// Looks among the states seen for a lasso of at most `longest` steps. Without one, a cycle that is unfair only to
/// a timer which the bound keeps from firing leaves the question open.
pub fn find(
    search: &mut Search,
    mut longest: usize,
    room: usize,
    has_time: &mut dyn FnMut() -> bool,
) -> Result<Cycles, Cutoff> {
    let waiters = if search.space.is_endless {
        NodeId::all(search.space.count).map(Some).collect()
    } else {
        vec![None]
    };
    let (mut cycles, mut cutoff) = (Cycles::default(), None);
    for waiter in waiters {
        let found = graph_of_waiting(search, waiter, room, has_time).and_then(|(graph, stored)| {
            let components = kosaraju_scc(&graph);
            cycles.overtaking = cycles.overtaking.max(waiter.map(|_| overtaking(&graph, &components)));
            shortest(search, &graph, &stored, components, longest, has_time)
        });
        match found {
            Ok(Some(lasso)) => {
                (longest, cycles.lasso) = (lasso.stem.len() + lasso.cycle.len() - 1, Some(lasso))
            }
            Ok(None) => {}
            Err(lack) => cutoff = cutoff.or(Some(lack)),
        }
    }
    cutoff.filter(|_| cycles.lasso.is_none()).map_or(Ok(cycles), Err)
}

/// The most entries on any way through the graph. Each of `components` comes after those that it leads to.
fn overtaking(graph: &Graph, components: &[Vec<NodeIndex>]) -> Overtaking {
    let mut most_from: Vec<Option<u32>> = vec![None; graph.node_count()];
    for component in components {
        let mut most = 0;
        for edge in component.iter().flat_map(|&member| graph.edges(member)) {
            match (most_from[edge.target().index()], edge.weight().is_entry()) {
                (Some(later), is_entry) => most = most.max(later + u32::from(is_entry)),
                // The edge stays within the component, and so can be taken again and again.
                (None, true) => return Overtaking::Unbounded,
                (None, false) => {}
            }
        }
        for member in component {
            most_from[member.index()] = Some(most);
        }
    }
    Overtaking::AtMost(most_from.into_iter().flatten().max().unwrap_or(0))
}

fn shortest(
    search: &mut Search,
    graph: &Graph,
    stored: &Interner<u32, u32>,
    components: Vec<Vec<NodeIndex>>,
    longest: usize,
    has_time: &mut dyn FnMut() -> bool,
) -> Result<Option<Trace>, Cutoff> {
    let mut state = search.space.start.clone();
    let mut best: Option<(usize, Vec<Move>)> = None;
    let (mut longest, mut has_spent_timeouts) = (longest, false);
    for mut component in components.into_iter().filter(|it| it.len() > 1 || graph.contains_edge(it[0], it[0]))
    {
        let members: FxHashSet<NodeIndex> = component.iter().copied().collect();
        let inner: Vec<Edge> = component
            .iter()
            .flat_map(|&it| graph.edges(it))
            .filter(|it| members.contains(&it.target()))
            .map(|it| *it.weight())
            .collect();
        component.sort_by_key(|member| stored[member.index() as u32]);
        for member in component {
            let index = stored[member.index() as u32] as usize;
            search.store.read(index, &mut state);
            let (obligations, depth) = (obligations(&search.space, &state), search.depth_of(index));
            // An obligation that nothing in the component serves is pending throughout it.
            let is_served =
                |&obligation: &Obligation| inner.iter().any(|edge| edge.serves(obligation, &search.space));
            if !obligations.iter().all(is_served) {
                has_spent_timeouts |= !search.space.has_timeouts_left(&state)
                    && obligations.iter().all(|obligation| {
                        matches!(obligation, Obligation::Timer(..)) || is_served(obligation)
                    });
                break;
            }
            if depth >= longest {
                break;
            }
            if let Some(cycle) =
                fair_cycle(&search.space, graph, &members, member, obligations, longest - depth, has_time)?
            {
                longest = depth + cycle.len() - 1;
                best = Some((index, cycle));
            }
        }
    }
    match best {
        Some((index, cycle)) => Ok(Some(Trace { stem: search.path_to(index), cycle })),
        None if has_spent_timeouts => Err(Cutoff::Timeouts),
        None => Ok(None),
    }
}

/// The moves that keep `waiter` waiting, or without one the deliveries that follow a return. With the graph comes
/// each of its states' index in the store.
fn graph_of_waiting(
    search: &mut Search,
    waiter: Option<NodeId>,
    room: usize,
    has_time: &mut dyn FnMut() -> bool,
) -> Result<(Graph, Interner<u32, u32>), Cutoff> {
    let mut stored: Interner<u32, u32> = Interner::default();
    let (mut graph, mut moves) = (Graph::default(), Vec::new());
    let [mut state, mut next] = [(); 2].map(|()| search.space.start.clone());
    let goes_on_waiting = |space: &Space, state: &[u32]| match waiter {
        Some(node) => space.is_waiting(state, node),
        None => space.starves(state),
    };
    for index in std::mem::take(&mut search.returns) {
        stored.intern(index);
    }
    for index in (0..search.states()).take_while(|_| waiter.is_some()) {
        search.store.read(index, &mut state);
        if goes_on_waiting(&search.space, &state) {
            stored.intern(index as u32);
        }
    }
    let mut source = 0;
    while (source as usize) < stored.count() {
        if (stored.count() + graph.edge_count()) * BYTES_PER_STATE_OR_EDGE > room {
            return Err(Cutoff::Memory);
        } else if source % 4096 == 4095 && !has_time() {
            return Err(Cutoff::Time);
        }
        search.store.read(stored[source] as usize, &mut state);
        search.space.moves(&state, &mut moves);
        for &step in moves.iter().filter(|step| waiter.is_some() || matches!(step, Move::Deliver(_))) {
            next.copy_from_slice(&state);
            let (node, reaction) = search.space.apply(&mut next, step).unwrap_or_default();
            if let Some(target) = search.store.find(&next).filter(|_| goes_on_waiting(&search.space, &next)) {
                let edge = Edge { step, node, reaction };
                graph.extend_with_edges([(source, stored.intern(target as u32), edge)]);
            }
        }
        source += 1;
    }
    Ok((graph, stored))
}

fn obligations(space: &Space, state: &[u32]) -> Vec<Obligation> {
    let mut moves = Vec::new();
    space.moves(state, &mut moves);
    let deliveries = moves.into_iter().filter_map(|step| match step {
        Move::Deliver(message) => {
            Some(Obligation::Deliver(message.channel, (space.order == Order::Any).then_some(message.payload)))
        }
        Move::Exit(node) => Some(Obligation::Exit(node)),
        _ => None,
    });
    let timers =
        space.statuses(state).filter(|(_, status)| status.health == Health::Running).flat_map(|(node, _)| {
            space
                .nodes
                .timers(node, local_of(state, node))
                .iter()
                .map(move |&timer| Obligation::Timer(node, timer))
        });
    deliveries.chain(timers).collect()
}

/// The shortest way from `home` back to it that serves every obligation.
fn fair_cycle(
    space: &Space,
    graph: &Graph,
    members: &FxHashSet<NodeIndex>,
    home: NodeIndex,
    obligations: Vec<Obligation>,
    longest: usize,
    has_time: &mut dyn FnMut() -> bool,
) -> Result<Option<Vec<Move>>, Cutoff> {
    let mut seen = FxHashSet::default();
    let mut walks = VecDeque::from([(home, obligations, Vec::new())]);
    while let Some((at, obligations, steps)) = walks.pop_front().filter(|(.., steps)| steps.len() < longest) {
        if seen.len() % 4096 == 4095 && !has_time() {
            return Err(Cutoff::Time);
        }
        for edge in graph.edges(at).filter(|edge| members.contains(&edge.target())) {
            let left: Vec<Obligation> = obligations
                .iter()
                .copied()
                .filter(|&obligation| !edge.weight().serves(obligation, space))
                .collect();
            let steps = [&steps[..], &[edge.weight().step]].concat();
            if edge.target() == home && left.is_empty() {
                return Ok(Some(steps));
            }
            if seen.insert((edge.target(), left.clone())) {
                walks.push_back((edge.target(), left, steps));
            }
        }
    }
    Ok(None)
}
