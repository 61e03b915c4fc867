//! Every node's variables, where a run has ended.

use crate::table::align;
use mutexlab::phrase;
use mutexlab::protocol::Value;
use mutexlab::scenario::MAX_DRAWN_NODES;
use mutexlab::simulate::Simulator;
use mutexlab::text::Voice;
use mutexlab::topology::NodeId;
use mutexlab::world::Health;
use serde_json::{Value as Json, json};

/// A node may hold a list of all nodes, so the text grows with the square of this.
const MOST_NODES_IN_JSON: u32 = 1000;
const LONGEST_LIST: usize = 16;

fn fault(health: Health) -> Option<&'static str> {
    match health {
        Health::Running => None,
        Health::Paused => Some("paused"),
        Health::Crashed => Some("crashed"),
    }
}

pub fn as_table(simulator: &Simulator, voice: Voice) -> String {
    let world = simulator.world();
    if world.setup().clients > MAX_DRAWN_NODES {
        return String::new();
    }
    let mut rows = Vec::new();
    for node in NodeId::all(world.setup().nodes) {
        let mode = match fault(world.health(node)) {
            Some(fault) => {
                format!("{} ({})", world.mode(node).name(), voice.language.text(&format!("state-{fault}")))
            }
            None => world.mode(node).name().to_owned(),
        };
        let mut row = vec![voice.names.of(node), mode];
        // The first is the mode.
        for (name, value) in world.variables(node).into_iter().skip(1) {
            row.push(format!("{name} = {}", voice.literal(&value, LONGEST_LIST)));
        }
        rows.push(row);
    }
    let heading =
        phrase!("transcript-state", time = simulator.now().time, count = simulator.auditor().in_flight());
    format!("{}\n{}", voice.say(&heading), align(&rows))
}

pub fn as_json(simulator: &Simulator, voice: Voice) -> Json {
    let world = simulator.world();
    if world.setup().clients > MOST_NODES_IN_JSON {
        return Json::Null;
    }
    let mut nodes = json!({});
    for node in NodeId::all(world.setup().nodes) {
        let mut state = json!({ "mode": world.mode(node).name() });
        if let Some(fault) = fault(world.health(node)) {
            state["fault"] = fault.into();
        }
        for (name, value) in world.variables(node).into_iter().skip(1) {
            // A program may have a variable of either name.
            let key =
                if name == "mode" || name == "fault" { format!("self.{name}") } else { name.into_owned() };
            state[key] = value_as_json(&value, voice);
        }
        nodes[voice.names.of(node)] = state;
    }
    nodes
}

fn value_as_json(value: &Value, voice: Voice) -> Json {
    match value {
        Value::Nothing => Json::Null,
        Value::Number(number) => json!(number),
        Value::Text(text) if text.eq_ignore_ascii_case("true") => json!(true),
        Value::Text(text) if text.eq_ignore_ascii_case("false") => json!(false),
        Value::Priority(priority) => json!([priority.stamp, voice.names.of(priority.node)]),
        Value::Counter(node, count) => json!([voice.names.of(*node), count]),
        Value::List(items) => items.iter().map(|item| value_as_json(item, voice)).collect(),
        other => voice.value(other).into(),
    }
}
