//! A programming challenge's `[[goal.case]]` tables.

use super::fields::Field;
use super::read::{MAX_DRAWN_NODES, SYSTEM_KEYS, read_system};
use super::{Problem, Scenario};
use crate::algorithms;
use crate::audit::Property;
use crate::phrase;
use toml_edit::{Item, Table, Value};

pub const MAX_CASES: usize = 20;

/// A system in which a program is tried, and what it must achieve there.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// Its algorithm only stands in for the program.
    pub system: Scenario,
    pub demand: Demand,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Demand {
    /// These hold in every order of events. A search that needs more states decides nothing, which is no pass.
    Properties { properties: Vec<Property>, max_states: u32 },
    /// The system's one timed run is safe and serves every request.
    Run {
        /// For each entry, on average.
        max_messages: Option<u32>,
        /// At some moment, this many are in the critical section together.
        min_holders: Option<u32>,
    },
}

impl Case {
    const USUAL_PROPERTIES: [Property; 2] = [Property::Safety, Property::Liveness];
    const USUAL_STATES: u32 = 200_000;

    /// The system of `scenario`, in which safety and liveness must hold.
    pub fn checking(scenario: &Scenario) -> Self {
        let mut system = Scenario { title: String::new(), goal: None, manual: None, ..scenario.blank() };
        system.timing = Default::default();
        system.switch_algorithm(&Self::empty_system().algorithm);
        let (replicas, fencing) = (Self::empty_system().replicas, false);
        let demand =
            Demand::Properties { properties: Self::USUAL_PROPERTIES.into(), max_states: Self::USUAL_STATES };
        Self { system: Scenario { replicas, fencing, ..system }, demand }
    }

    fn empty_system() -> Scenario {
        Scenario::new(algorithms::find("none").expect("a listed algorithm"))
    }

    /// The system with the program of `attempt` in it, and with that one's title and goal.
    pub fn system_for(&self, attempt: &Scenario) -> Scenario {
        let Scenario { title, algorithm, goal, .. } = attempt.clone();
        Scenario { title, algorithm, goal, ..self.system.clone() }
    }

    pub(super) fn read(field: &Field) -> Result<Self, Problem> {
        let own_keys = ["properties", "max_states", "max_messages", "min_holders"];
        let (table, mut system) =
            (field.record(&[&SYSTEM_KEYS[..], &own_keys].concat())?, Self::empty_system());
        read_system(&table, &mut system)?;
        field.locate(system.fits_the_page())?;
        let number =
            |key: &str, least: u64, most: u64| table.optional(key, |it| Ok(it.whole(least..=most)? as u32));
        let max_messages = number("max_messages", 0, 100_000)?;
        let min_holders = number("min_holders", 1, MAX_DRAWN_NODES.into())?;
        let max_states = number("max_states", 1, 5_000_000)?;
        let chosen = table.optional("properties", |field| {
            let property = |it: &Field| it.choice("unknown-property", Property::ALL, Property::name);
            field.list().iter().map(property).collect::<Result<Vec<_>, _>>()
        })?;
        let (is_run, has_requests) =
            (max_messages.is_some() || min_holders.is_some(), !system.timing.requests.is_empty());
        let demand = match (is_run || has_requests, chosen) {
            (true, None) if has_requests && max_states.is_none() => Demand::Run { max_messages, min_holders },
            (true, _) => return Err(field.complain(phrase!("case-mixed"))),
            (false, Some(chosen)) if chosen.is_empty() => return Err(field.complain(phrase!("case-mixed"))),
            (false, chosen) => {
                let chosen = chosen.unwrap_or(Self::USUAL_PROPERTIES.into());
                let properties = Property::ALL.into_iter().filter(|it| chosen.contains(it)).collect();
                Demand::Properties { properties, max_states: max_states.unwrap_or(Self::USUAL_STATES) }
            }
        };
        Ok(Self { system, demand })
    }

    pub(super) fn to_table(&self) -> Table {
        let mut table = Table::new();
        for (key, item) in self.system.to_document().iter().filter(|(key, _)| SYSTEM_KEYS.contains(key)) {
            table.insert(key, item.clone().into_value().map_or(Item::None, Item::Value));
        }
        let number = |count: u32| Value::from(i64::from(count));
        let own = match &self.demand {
            Demand::Properties { properties, max_states } => [
                ("properties", Some(properties.iter().map(|it| it.name()).collect())),
                ("max_states", (*max_states != Self::USUAL_STATES).then(|| number(*max_states))),
            ],
            Demand::Run { max_messages, min_holders } => {
                [("max_messages", max_messages.map(number)), ("min_holders", min_holders.map(number))]
            }
        };
        table.extend(own.into_iter().filter_map(|(key, value)| Some((key, value?))));
        table
    }
}
