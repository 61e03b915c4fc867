use std::collections::BTreeMap;

/// A position in the node list, from 0. It breaks ties and orders the ring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u32);

impl NodeId {
    pub const FIRST: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn all(count: u32) -> impl DoubleEndedIterator<Item = Self> + Clone + use<> {
        (0..count).map(Self)
    }
}

/// A sparse bit set: free when empty, and compact when a million nodes have replied.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeSet {
    words: BTreeMap<u32, u64>,
    len: u32,
}

impl NodeSet {
    fn locate(node: NodeId) -> (u32, u64) {
        (node.0 / 64, 1 << (node.0 % 64))
    }

    pub fn insert(&mut self, node: NodeId) {
        let (key, bit) = Self::locate(node);
        let word = self.words.entry(key).or_default();
        self.len += u32::from(*word & bit == 0);
        *word |= bit;
    }

    /// Says whether the node was there.
    pub fn remove(&mut self, node: NodeId) -> bool {
        let (key, bit) = Self::locate(node);
        let Some(word) = self.words.get_mut(&key).filter(|word| **word & bit != 0) else { return false };
        *word &= !bit;
        if *word == 0 {
            self.words.remove(&key); // Equal sets must compare and hash alike.
        }
        self.len -= 1;
        true
    }

    pub fn contains(&self, node: NodeId) -> bool {
        let (key, bit) = Self::locate(node);
        self.words.get(&key).is_some_and(|word| word & bit != 0)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn iter(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.words.iter().flat_map(|(key, word)| {
            let without_lowest_bit = |bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
            std::iter::successors(Some(*word), without_lowest_bit)
                .map(move |bits| NodeId(key * 64 + bits.trailing_zeros()))
        })
    }
}

impl FromIterator<NodeId> for NodeSet {
    fn from_iter<I: IntoIterator<Item = NodeId>>(nodes: I) -> Self {
        let mut set = Self::default();
        nodes.into_iter().for_each(|node| set.insert(node));
        set
    }
}
