use super::Body;
use super::queue::Queue;
use crate::protocol::{Kind, Message, Order, Stamp, Value};
use crate::topology::{NodeId, NodeSet};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::collections::VecDeque;

/// Messages are numbered from 0 in the order in which they set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MessageId(pub u32);

/// Sender and receiver.
pub type Route = (NodeId, NodeId);

/// A message seen from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub id: MessageId,
    pub from: NodeId,
    pub to: NodeId,
    pub kind: Kind,
    pub stamp: Option<Stamp>,
}

#[derive(Clone)]
struct Slot<M> {
    id: MessageId,
    from: NodeId,
    to: NodeId,
    /// `None` once it has been taken out.
    body: Option<Body<M>>,
}

impl<M: Message> Slot<M> {
    fn header(&self, body: &Body<M>) -> Header {
        let (kind, stamp) = body.label();
        Header { id: self.id, from: self.from, to: self.to, kind, stamp }
    }
}

/// Every message in flight, in one queue sorted by id, so idle channels cost nothing.
#[derive(Clone)]
pub struct Network<M> {
    slots: Queue<Slot<M>>,
    in_flight: usize,
    posted: u32,
    /// Built when a message is first picked by hand; a timed run never pays for it.
    by_route: OnceCell<Routes>,
}

impl<M: Message> Network<M> {
    pub fn new() -> Self {
        Self { slots: Queue::new(), in_flight: 0, posted: 0, by_route: OnceCell::new() }
    }

    #[inline(always)]
    pub fn post(&mut self, from: NodeId, to: NodeId, body: Body<M>) -> Header {
        let (id, (kind, stamp)) = (MessageId(self.posted), body.label());
        self.slots.push_back(Slot { id, from, to, body: Some(body) });
        self.posted += 1;
        self.in_flight += 1;
        if let Some(by_route) = self.by_route.get_mut() {
            by_route.add((from, to), id);
        }
        Header { id, from, to, kind, stamp }
    }

    pub fn get(&self, id: MessageId) -> Option<(Header, &Body<M>)> {
        let slot = self.slots.get(self.position(id)?)?;
        slot.body.as_ref().map(|body| (slot.header(body), body))
    }

    #[inline(always)]
    pub fn take(&mut self, id: MessageId) -> Option<(Header, Body<M>)> {
        let Slot { from, to, body, .. } = match self.slots.pop_front_if(|oldest| oldest.id == id) {
            Some(oldest) => oldest,
            None => self.take_out_of_turn(id)?,
        };
        let body = body?;
        let (kind, stamp) = body.label();
        self.in_flight -= 1;
        if let Some(by_route) = self.by_route.get_mut() {
            by_route.remove((from, to), id);
        }
        Some((Header { id, from, to, kind, stamp }, body))
    }

    /// Leaves an empty slot, since closing the gap would cost as much as the queue is long.
    fn take_out_of_turn(&mut self, id: MessageId) -> Option<Slot<M>> {
        while self.slots.pop_front_if(|oldest| oldest.body.is_none()).is_some() {}
        // One slow message must not keep all the empty slots behind it.
        if self.slots.len() > 4 * self.in_flight + 64 {
            self.slots.retain(|slot| slot.body.is_some());
        }
        let position = self.position(id)?;
        let slot = self.slots.get_mut(position)?;
        Some(Slot { body: slot.body.take(), ..*slot })
    }

    pub fn iter(&self) -> impl Iterator<Item = (Header, &Body<M>)> {
        self.slots.iter().filter_map(|slot| slot.body.as_ref().map(|it| (slot.header(it), it)))
    }

    pub fn channel(&self, from: NodeId, to: NodeId) -> &VecDeque<MessageId> {
        static EMPTY: VecDeque<MessageId> = VecDeque::new();
        let by_route = self.by_route.get_or_init(|| {
            let mut by_route = Routes::default();
            for (header, _) in self.iter() {
                by_route.add((header.from, header.to), header.id);
            }
            by_route
        });
        by_route.0.get(&(from, to)).unwrap_or(&EMPTY)
    }

    /// Whether each channel holds the same bodies, whatever their ids.
    pub fn holds_the_same(&self, other: &Self, order: Order) -> bool {
        let mut theirs: VecDeque<_> = other.iter().collect();
        self.in_flight == other.in_flight
            && self.iter().all(|(mine, body)| {
                let twin = theirs.iter().position(|&(header, candidate)| {
                    (header.from, header.to) == (mine.from, mine.to)
                        && (order == Order::Fifo || candidate == body)
                });
                twin.and_then(|twin| theirs.remove(twin)).is_some_and(|(_, twin)| twin == body)
            })
    }

    fn position(&self, id: MessageId) -> Option<usize> {
        // Ids are consecutive back to the last sweep, so the first guess is nearly always right.
        let guess = self.slots.len().checked_sub(self.posted.checked_sub(id.0)? as usize);
        let is_right = |&position: &usize| self.slots.get(position).is_some_and(|slot| slot.id == id);
        guess
            .filter(is_right)
            .or_else(|| Some(self.slots.partition_point(|slot| slot.id < id)).filter(is_right))
    }
}

/// The ids in each channel, oldest first.
#[derive(Clone, Default)]
struct Routes(FxHashMap<Route, VecDeque<MessageId>>);

impl Routes {
    #[cold]
    fn add(&mut self, route: Route, id: MessageId) {
        self.0.entry(route).or_default().push_back(id);
    }

    #[cold]
    fn remove(&mut self, route: Route, id: MessageId) {
        let channel = self.0.entry(route).or_default();
        channel.remove(channel.partition_point(|&other| other < id));
    }
}

/// Groups of nodes that cannot reach each other. A single group is cut off from everyone else;
/// with several, a node in none of them reaches all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Partition(pub Vec<NodeSet>);

impl Partition {
    pub fn is_healed(&self) -> bool {
        self.0.is_empty()
    }

    pub fn side_of(&self, node: NodeId) -> Option<usize> {
        self.0.iter().position(|group| group.contains(node)).or((self.0.len() == 1).then_some(1))
    }

    /// As a step writes it, among this many nodes.
    pub fn sides(&self, nodes: u32) -> Value {
        let mut words = Vec::new();
        for side in 0..self.0.len().max(2) {
            words.extend((side > 0).then(|| Value::from("/")));
            words.push(Value::list(NodeId::all(nodes).filter(|&node| self.side_of(node) == Some(side))));
        }
        Value::Words(words)
    }

    pub fn separates(&self, a: NodeId, b: NodeId) -> bool {
        matches!((self.side_of(a), self.side_of(b)), (Some(a), Some(b)) if a != b)
    }
}
