use super::Letter;
use crate::protocol::{Kind, Message, Stamp};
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
pub struct Parcel {
    pub id: MessageId,
    pub from: NodeId,
    pub to: NodeId,
    pub kind: Kind,
    pub stamp: Option<Stamp>,
}

#[derive(Clone)]
struct Envelope<M> {
    id: MessageId,
    from: NodeId,
    to: NodeId,
    /// `None` once it has been taken out.
    letter: Option<Letter<M>>,
}

impl<M: Message> Envelope<M> {
    fn parcel(&self, letter: &Letter<M>) -> Parcel {
        let (kind, stamp) = letter.label();
        Parcel { id: self.id, from: self.from, to: self.to, kind, stamp }
    }
}

/// Every message in flight, in one queue sorted by id, so idle channels cost nothing.
#[derive(Clone)]
pub struct Network<M> {
    envelopes: VecDeque<Envelope<M>>,
    in_flight: usize,
    posted: u32,
    /// Built when a message is first picked by hand; a timed run never pays for it.
    by_route: OnceCell<FxHashMap<Route, Vec<MessageId>>>,
}

impl<M: Message> Network<M> {
    pub fn new() -> Self {
        Self { envelopes: VecDeque::new(), in_flight: 0, posted: 0, by_route: OnceCell::new() }
    }

    pub fn post(&mut self, from: NodeId, to: NodeId, letter: Letter<M>) -> Parcel {
        let mut envelope = Envelope { id: MessageId(self.posted), from, to, letter: None };
        let parcel = envelope.parcel(&letter);
        envelope.letter = Some(letter);
        self.envelopes.push_back(envelope);
        self.posted += 1;
        self.in_flight += 1;
        if let Some(by_route) = self.by_route.get_mut() {
            by_route.entry((from, to)).or_default().push(parcel.id);
        }
        parcel
    }

    pub fn get(&self, id: MessageId) -> Option<(Parcel, &Letter<M>)> {
        let envelope = &self.envelopes[self.position(id)?];
        envelope.letter.as_ref().map(|letter| (envelope.parcel(letter), letter))
    }

    pub fn take(&mut self, id: MessageId) -> Option<(Parcel, Letter<M>)> {
        let position = self.position(id)?;
        let envelope = &mut self.envelopes[position];
        let letter = envelope.letter.take()?;
        let parcel = envelope.parcel(&letter);
        self.in_flight -= 1;
        if let Some(by_route) = self.by_route.get_mut() {
            by_route.entry((parcel.from, parcel.to)).or_default().retain(|&other| other != id);
        }
        self.discard_empty_envelopes();
        Some((parcel, letter))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Parcel, &Letter<M>)> {
        self.envelopes
            .iter()
            .filter_map(|envelope| envelope.letter.as_ref().map(|it| (envelope.parcel(it), it)))
    }

    pub fn channel(&self, from: NodeId, to: NodeId) -> impl Iterator<Item = Parcel> {
        let by_route = self.by_route.get_or_init(|| {
            let mut by_route = FxHashMap::<_, Vec<_>>::default();
            self.iter().for_each(|(parcel, _)| {
                by_route.entry((parcel.from, parcel.to)).or_default().push(parcel.id)
            });
            by_route
        });
        by_route.get(&(from, to)).into_iter().flatten().filter_map(|&id| Some(self.get(id)?.0))
    }

    fn position(&self, id: MessageId) -> Option<usize> {
        // Ids are consecutive back to the last sweep, so the first guess is nearly always right.
        let guess = self.envelopes.len().checked_sub(self.posted.checked_sub(id.0)? as usize);
        guess
            .filter(|&guess| self.envelopes.get(guess).is_some_and(|envelope| envelope.id == id))
            .or_else(|| self.envelopes.binary_search_by_key(&id, |envelope| envelope.id).ok())
    }

    fn discard_empty_envelopes(&mut self) {
        while self.envelopes.front().is_some_and(|envelope| envelope.letter.is_none()) {
            self.envelopes.pop_front();
        }
        // One slow message must not keep all the empty envelopes behind it.
        if self.envelopes.len() > 4 * self.in_flight + 64 {
            self.envelopes.retain(|envelope| envelope.letter.is_some());
        }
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

    pub fn separates(&self, a: NodeId, b: NodeId) -> bool {
        matches!((self.side_of(a), self.side_of(b)), (Some(a), Some(b)) if a != b)
    }
}
