//! How a program's run appears. The lab cannot know what its numbers mean, so it shows them as they are.

use super::node::{Message, PythonNode};
use super::sandbox::Data;
use super::telling::excerpt;
use crate::phrase;
use crate::protocol::{
    self, CellStyle, Kind, NoMistakes, Observed, Picture, Row, Setting, Setup, Shape, Show, Stamp, Value,
    Variable, Wait, variable,
};
use crate::topology::NodeId;

/// A card with more would bury the messages. The State tab has them all.
const MOST_ROWS: usize = 5;

impl Show for PythonNode {
    type Mistakes = NoMistakes;

    fn variables(&self, _me: NodeId, _setup: &Setup) -> Vec<Variable> {
        self.named().into_iter().map(|(name, data)| variable(name.to_owned(), value(&data))).collect()
    }

    fn logical_time(&self) -> Option<Stamp> {
        self.named().iter().find(|(name, _)| *name == "clock").and_then(|(_, data)| as_stamp(data))
    }

    fn picture(system: &Observed<Self>) -> Picture {
        let mut picture = Picture::shaped(shape(system.setup));
        for (me, node) in system.nodes() {
            let mut rows = Vec::new();
            for (name, data) in node.named().into_iter().filter(|(_, data)| *data != Data::Unset) {
                rows.push(match value(&data) {
                    Value::List(items) => Row::new(name.to_owned(), CellStyle::Boxed, items),
                    value => Row::value(name.to_owned(), value),
                });
            }
            if rows.len() > MOST_ROWS {
                rows.retain(|row| !row.cells.is_empty());
            }
            for row in rows.into_iter().take(MOST_ROWS) {
                picture.row(me, row);
            }
        }
        picture
    }

    fn waits(system: &Observed<Self>, me: NodeId) -> Vec<Wait> {
        let mut waits = vec![Wait::because(phrase!("python-waits"))];
        for &(from, to, message) in system.in_flight.iter().filter(|&&(from, to, _)| from == me || to == me) {
            waits.push(system.wait_for(message.kind, from, to));
        }
        waits
    }
}

impl PythonNode {
    /// Always the same names, so that two moments can be compared.
    fn named(&self) -> Vec<(&str, Data)> {
        let names = self.program.iter().flat_map(|program| &program.outline.variables);
        let values = self.variables.unpack().into_iter().chain(std::iter::repeat(Data::Unset));
        names.map(String::as_str).zip(values).collect()
    }
}

impl protocol::Message for Message {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn stamp(&self) -> Option<Stamp> {
        self.stamp
    }

    fn cargo(&self) -> Vec<Variable> {
        let mut fields: Vec<(String, Data)> = self.fields.unpack();
        // Beside a timestamp, further numbers would only clutter the stage. The sentence has them all.
        if self.stamp.is_some() {
            fields.retain(|(_, data)| !matches!(data, Data::Int(_)));
        }
        fields.into_iter().map(|(name, data)| variable(name, value(&data))).collect()
    }
}

/// The value of the first field that looks like a timestamp.
pub(super) fn stamp_among(fields: &[(String, Data)]) -> Option<Stamp> {
    let (_, data) =
        fields.iter().find(|(name, _)| matches!(name.as_str(), "timestamp" | "stamp" | "ts" | "clock"))?;
    as_stamp(data)
}

fn as_stamp(data: &Data) -> Option<Stamp> {
    if let Data::Int(number) = *data { number.try_into().ok() } else { None }
}

fn shape(setup: &Setup) -> Shape {
    if setup.algorithm.reads(Setting::VotingSets) {
        Shape::VotingSets
    } else if setup.algorithm.reads(Setting::Tree) {
        Shape::Tree
    } else if setup.algorithm.reads(Setting::Coordinator) {
        Shape::Star(setup.coordinator)
    } else {
        Shape::Mesh
    }
}

fn value(data: &Data) -> Value {
    match data {
        Data::Unset | Data::None => Value::Nothing,
        Data::Int(number) if *number >= 0 => Value::Number(*number as u64),
        Data::List(items) | Data::Deque(items, _) | Data::Set(items) | Data::FrozenSet(items) => {
            Value::list(items.iter().map(excerpt))
        }
        Data::Dict(pairs) => {
            Value::list(pairs.iter().map(|(key, item)| format!("{}: {}", excerpt(key), excerpt(item))))
        }
        _ => excerpt(data).into(),
    }
}
