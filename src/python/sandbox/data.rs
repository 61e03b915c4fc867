//! The Python values that last from one step to the next.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Data {
    /// A variable that has not been set.
    Unset,
    None,
    Bool(bool),
    Int(i64),
    /// Its bits, so that it can be compared and hashed.
    Float(u64),
    Text(String),
    Tuple(Vec<Data>),
    List(Vec<Data>),
    /// With its `maxlen`.
    Deque(Vec<Data>, Option<i64>),
    /// Sorted, so that equal sets are one state to the checker.
    Set(Vec<Data>),
    FrozenSet(Vec<Data>),
    Dict(Vec<(Data, Data)>),
}

/// As Python prints it, or nearly.
impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |items: &[Self]| items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Self::Unset => f.write_str("—"),
            Self::None => f.write_str("None"),
            Self::Bool(flag) => f.write_str(if *flag { "True" } else { "False" }),
            Self::Int(number) => number.fmt(f),
            Self::Float(bits) => f64::from_bits(*bits).fmt(f),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::Tuple(items) => write!(f, "({})", list(items)),
            Self::List(items) | Self::Deque(items, _) => write!(f, "[{}]", list(items)),
            Self::Set(items) | Self::FrozenSet(items) if items.is_empty() => f.write_str("set()"),
            Self::Set(items) | Self::FrozenSet(items) => write!(f, "{{{}}}", list(items)),
            Self::Dict(pairs) => {
                let pairs: Vec<String> = pairs.iter().map(|(key, value)| format!("{key}: {value}")).collect();
                write!(f, "{{{}}}", pairs.join(", "))
            }
        }
    }
}

/// A list of values as bytes, which are quick to copy, compare and hash. The default is the empty list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Packed(Arc<[u8]>);

impl Packed {
    pub fn of<T: Serialize>(items: &[T]) -> Self {
        Self(postcard::to_allocvec(items).expect("plain data").into())
    }

    pub fn unpack<T: DeserializeOwned>(&self) -> Vec<T> {
        if self.0.is_empty() { Vec::new() } else { postcard::from_bytes(&self.0).expect("it was packed so") }
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }
}
