//! From a [`Scenario`] to TOML. Defaults are left out.

use super::{Scenario, SetChoice, TreeChoice, VERSION, write_step};
use crate::explore::Bounds;
use crate::protocol::{LockMode, Order};
use crate::simulate::{Hold, Link, TimeRange, TimedRequest, Timing};
use crate::time::Time;
use crate::topology::{Names, NodeId};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value};

impl Scenario {
    pub fn to_text(&self) -> String {
        self.to_document().to_string()
    }

    /// The keys of a file in which the two differ.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        if self == other {
            return Vec::new();
        }
        let [mine, theirs] = [self, other].map(Self::to_document);
        let keys =
            mine.iter().chain(theirs.iter().filter(|(key, _)| !mine.contains_key(key))).map(|(key, _)| key);
        keys.filter(|key| {
            !is_same(mine.get(key).unwrap_or(&Item::None), theirs.get(key).unwrap_or(&Item::None))
        })
        .map(str::to_owned)
        .collect()
    }

    pub(super) fn to_document(&self) -> DocumentMut {
        let (names, timing, usual) = (&self.all_names(), &self.timing, Timing::default());
        let name = |node: NodeId| Value::from(names.of(node));
        let mistakes = match self.mistakes[..] {
            [] => None,
            [mistake] => Some(mistake.into()),
            _ => Some(self.mistakes.iter().copied().collect()),
        };
        let nodes = if self.names.are_numbered() {
            i64::from(self.names.count()).into()
        } else {
            self.names.iter().collect()
        };
        let sets = self.voting_sets.as_ref().map(|choice| match choice {
            SetChoice::Family(family) => family.name().into(),
            SetChoice::Listed(sets) => by_node(
                names,
                sets.iter().map(|(node, set)| (*node, set.iter().copied().map(name).collect())),
            ),
        });
        let tree = self.tree.as_ref().map(|choice| match choice {
            TreeChoice::Family(family) => family.name().into(),
            TreeChoice::Listed(tree) => {
                by_node(names, tree.parents().into_iter().map(|(node, to)| (node, name(to))))
            }
        });
        let clocks = self.clocks.iter().map(|(&node, &clock)| (node, i64::from(clock).into()));
        let steps: String = self.steps.iter().map(|step| write_step(step, names) + "\n").collect();
        let mut file = table([
            ("version", Some((VERSION as i64).into())),
            ("title", (!self.title.is_empty()).then(|| self.title.as_str().into())),
            ("algorithm", Some((*self.algorithm.id).into())),
            ("variant", self.algorithm.variant.map(Value::from)),
            ("mistake", mistakes),
            ("nodes", Some(nodes)),
            ("capacity", (self.capacity != 1).then(|| i64::from(self.capacity).into())),
            ("hold", (timing.hold != usual.hold).then(|| hold(timing.hold))),
            ("seed", (timing.seed != usual.seed).then(|| (timing.seed as i64).into())),
            ("timeout", (timing.timeout != usual.timeout).then(|| time(timing.timeout))),
            ("replicas", (self.replicas != 3).then(|| i64::from(self.replicas).into())),
            ("lease", timing.lease.map(time)),
            ("fencing", self.fencing.then(|| true.into())),
            ("voting_sets", sets),
            ("tree", tree),
            ("inside", self.inside.map(name)),
            ("token", self.token.map(name)),
            ("coordinator", self.coordinator.map(name)),
            ("clocks", (!self.clocks.is_empty()).then(|| by_node(names, clocks))),
            ("answer", (!self.answer.is_empty()).then(|| self.answer.as_str().into())),
            ("code", self.code().map(Value::from)),
            ("steps", (!steps.is_empty()).then(|| steps.into())),
        ]);
        let requests: ArrayOfTables = timing.requests.iter().map(|it| request(it, names)).collect();
        let network = table([
            ("latency", (timing.latency != usual.latency).then(|| time_range(timing.latency))),
            ("order", (self.order != Order::Fifo).then(|| self.order.name().into())),
            ("manual", self.manual.map(Value::from)),
            (
                "link",
                (!timing.links.is_empty()).then(|| one_a_line(timing.links.iter().map(|it| link(it, names)))),
            ),
        ]);
        file.extend((!requests.is_empty()).then_some(("request", Item::ArrayOfTables(requests))));
        file.extend(
            [
                ("network", network),
                ("check", bounds(&self.bounds, names)),
                ("goal", self.goal.as_ref().map(|goal| goal.to_table(names)).unwrap_or_default()),
            ]
            .into_iter()
            .filter(|(_, it)| !it.is_empty()),
        );
        file.into()
    }
}

pub fn table(entries: impl IntoIterator<Item = (&'static str, Option<Value>)>) -> Table {
    entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

fn by_node(names: &Names, entries: impl Iterator<Item = (NodeId, Value)>) -> Value {
    entries.map(|(node, value)| (names.of(node), value)).collect::<InlineTable>().into()
}

fn one_a_line(values: impl Iterator<Item = Value>) -> Value {
    let mut array = Array::new();
    for value in values {
        array.push_formatted(value.decorated("\n  ", ""));
    }
    array.set_trailing_comma(true);
    array.set_trailing("\n");
    array.into()
}

pub(super) fn time(time: Time) -> Value {
    let units = time.as_units();
    if units.fract() == 0.0 { (units as i64).into() } else { units.into() }
}

fn hold(hold: Hold) -> Value {
    match hold {
        Hold::For(range) => time_range(range),
        Hold::Manual => "manual".into(),
    }
}

fn time_range(range: TimeRange) -> Value {
    if range.is_fixed() {
        time(range.least)
    } else {
        [time(range.least), time(range.most)].into_iter().collect()
    }
}

fn link(link: &Link, names: &Names) -> Value {
    let entries = table([
        ("from", Some(names.of(link.from).into())),
        ("to", Some(names.of(link.to).into())),
        ("kind", link.kind.as_deref().map(Value::from)),
        ("latency", Some(time_range(link.latency))),
    ]);
    entries.into_inline_table().into()
}

fn request(request: &TimedRequest, names: &Names) -> Table {
    table([
        ("node", Some(request.node.map_or("all".to_owned(), |node| names.of(node)).into())),
        ("at", Some(time(request.at))),
        ("hold", request.hold.map(hold)),
        ("mode", (request.mode != LockMode::Write).then(|| request.mode.name().into())),
        ("stamp", request.stamp.map(|stamp| i64::from(stamp).into())),
        ("repeat", (request.repeat != 1).then(|| i64::from(request.repeat).into())),
        ("think", (request.think != TimedRequest::default().think).then(|| time_range(request.think))),
    ])
}

fn bounds(bounds: &Bounds, names: &Names) -> Table {
    let requesters =
        bounds.requesters.as_ref().map(|nodes| nodes.iter().map(|&node| names.of(node)).collect());
    let number =
        |count: u8| if count == Bounds::ENDLESS { "endless".into() } else { i64::from(count).into() };
    let (mut chosen, mut usual) = (bounds.clone(), Bounds::default());
    let counts = chosen.counts().into_iter().zip(usual.counts());
    let counts = counts.map(|((key, count), (_, usual))| (key, (count != usual).then(|| number(*count))));
    table(counts.chain([("requesters", requesters)]))
}

pub(super) fn is_same(a: &Item, b: &Item) -> bool {
    let printed = |item: &Item| item.clone().into_value().map(|value| value.to_string()).ok();
    printed(a) == printed(b)
}
