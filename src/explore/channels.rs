//! Each distinct content of a channel is interned, and each change to one is worked out once.

use super::MAX_CHECKED_NODES;
use crate::id_type;
use crate::protocol::Stamp;
use crate::topology::NodeId;
use crate::world::{BodyId, Interner};
use rustc_hash::FxHashMap;

/// A set of waiting requests, a bit for each node.
pub type Requests = u64;

/// What a message says, and the waiting requests in its causal past.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Payload {
    pub body: BodyId,
    pub past: Requests,
}

id_type!(PayloadId);

id_type! {
    /// All that one channel holds.
    ContentId
}

pub type Payloads = Interner<PayloadId, Payload>;

/// One word hashes faster than two.
pub fn pair(a: u32, b: u32) -> u64 {
    u64::from(a) << 32 | u64::from(b)
}

pub struct Channel {
    pub from: NodeId,
    pub to: NodeId,
    /// A partition keeps its messages waiting for the whole check.
    pub is_cut: bool,
    /// Where messages can overtake, their order means nothing, so contents are kept sorted.
    is_sorted: bool,
    contents: Interner<ContentId, Box<[PayloadId]>>,
    /// For each content, its first payload and what is left without it. Most moves need no more.
    heads: Vec<(PayloadId, ContentId)>,
    pushed: FxHashMap<u64, ContentId>,
    removed: FxHashMap<u64, ContentId>,
    forgotten: FxHashMap<u64, ContentId>,
    least_stamps: Vec<Stamp>,
    pub payloads_held: usize,
}

impl Channel {
    pub const EMPTY: ContentId = ContentId(0);
    const NOT_YET_KNOWN: ContentId = ContentId(u32::MAX);

    pub fn new(from: NodeId, to: NodeId, is_cut: bool, is_sorted: bool) -> Self {
        let [pushed, removed, forgotten] = Default::default();
        let (contents, heads) = (Interner::starting_with(Box::default()), vec![Default::default()]);
        Self {
            from,
            to,
            is_cut,
            is_sorted,
            contents,
            heads,
            pushed,
            removed,
            forgotten,
            least_stamps: Vec::new(),
            payloads_held: 0,
        }
    }

    pub fn payloads(&self, content: ContentId) -> &[PayloadId] {
        &self.contents[content]
    }

    pub fn head(&self, content: ContentId) -> PayloadId {
        self.heads[content.0 as usize].0
    }

    #[cold]
    pub fn intern(&mut self, mut payloads: Vec<PayloadId>) -> ContentId {
        if self.is_sorted {
            payloads.sort_unstable();
        }
        let content = self.contents.intern(payloads.into());
        if content.0 as usize == self.heads.len() {
            self.heads.push((self.contents[content][0], Self::NOT_YET_KNOWN));
            self.payloads_held += self.contents[content].len();
        }
        content
    }

    pub fn push(&mut self, content: ContentId, payload: PayloadId) -> ContentId {
        let key = pair(content.0, payload.0);
        if let Some(&longer) = self.pushed.get(&key) {
            return longer;
        }
        let longer = self.intern([self.payloads(content), &[payload]].concat());
        self.pushed.insert(key, longer);
        longer
    }

    pub fn remove(&mut self, content: ContentId, position: u32) -> ContentId {
        let known = if position == 0 {
            self.heads[content.0 as usize].1
        } else {
            self.removed.get(&pair(content.0, position)).copied().unwrap_or(Self::NOT_YET_KNOWN)
        };
        if known == Self::NOT_YET_KNOWN { self.work_out_removal(content, position) } else { known }
    }

    #[cold]
    fn work_out_removal(&mut self, content: ContentId, position: u32) -> ContentId {
        let mut payloads = self.payloads(content).to_vec();
        payloads.remove(position as usize);
        let shorter = self.intern(payloads);
        if position == 0 {
            self.heads[content.0 as usize].1 = shorter;
        } else {
            self.removed.insert(pair(content.0, position), shorter);
        }
        shorter
    }

    /// The content once `node`'s request no longer waits.
    pub fn forget(&mut self, content: ContentId, node: NodeId, all: &mut Payloads) -> ContentId {
        self.change_each(content, node.0, |payload| forget(payload, node, all))
    }

    pub fn without_clocks(
        &mut self,
        content: ContentId,
        change: impl FnMut(PayloadId) -> PayloadId,
    ) -> ContentId {
        self.change_each(content, u32::MAX, change)
    }

    pub fn shifted(
        &mut self,
        content: ContentId,
        by: Stamp,
        change: impl FnMut(PayloadId) -> PayloadId,
    ) -> ContentId {
        self.change_each(content, MAX_CHECKED_NODES + by, change)
    }

    #[inline(always)]
    pub fn least_stamp(&mut self, content: ContentId, of: impl Fn(PayloadId) -> Stamp) -> Stamp {
        while self.least_stamps.len() <= content.0 as usize {
            let payloads = self.payloads(ContentId(self.least_stamps.len() as u32));
            self.least_stamps.push(payloads.iter().copied().map(&of).min().unwrap_or(Stamp::MAX));
        }
        self.least_stamps[content.0 as usize]
    }

    /// The result is remembered under `name`.
    fn change_each(
        &mut self,
        content: ContentId,
        name: u32,
        change: impl FnMut(PayloadId) -> PayloadId,
    ) -> ContentId {
        let key = pair(content.0, name);
        if let Some(&changed) = self.forgotten.get(&key) {
            return changed;
        }
        let changed = self.intern(self.payloads(content).iter().copied().map(change).collect());
        self.forgotten.insert(key, changed);
        changed
    }

    pub fn bytes(&self) -> usize {
        let remembered = self.pushed.capacity() + self.removed.capacity() + self.forgotten.capacity();
        64 * self.contents.capacity() + 4 * self.payloads_held + 24 * remembered
    }
}

pub fn forget(payload: PayloadId, node: NodeId, all: &mut Payloads) -> PayloadId {
    let Payload { body, past } = all[payload];
    all.intern(Payload { body, past: past & !(1 << node.0) })
}
