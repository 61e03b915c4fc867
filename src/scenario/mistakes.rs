//! What it takes for a mistake to show. Each has a preset of its own name, which holds that.

use super::{Preset, Scenario};
use crate::audit::Property;
use crate::protocol::Setting;
use crate::simulate::History;

/// Any mistake that shows among fewer nodes also shows among this many, and soon.
const USUAL_NODES: u32 = 3;

/// A run in which `mistake` does its harm, with the size and bounds at which a check finds that.
pub fn exposing_scenario(mistake: &str) -> Scenario {
    Preset::find(mistake).expect("a test finds a preset for every mistake").scenario()
}

/// `None` for a mistake that only wastes messages.
pub fn property_broken_by(mistake: &str) -> Option<Property> {
    let scenario = exposing_scenario(mistake);
    let outcome = scenario.run(History::MAX_EVENTS, 0, &mut |_| {}).ok()?;
    let is_broken = |&property: &Property| {
        property.is_promised_by(&scenario.algorithm)
            && outcome.simulator.auditor().violation(property).is_some()
    };
    Property::ALL.into_iter().find(is_broken)
}

impl Scenario {
    /// The newest mistake brings what exposes it. That stays when the last one goes, so that the right
    /// algorithm can be checked under the same conditions.
    pub fn set_mistake(&mut self, mistake: &'static str, is_made: bool) {
        self.mistakes.retain(|&other| other != mistake);
        self.mistakes.extend(is_made.then_some(mistake));
        if let Some(newest) = self.mistakes.last() {
            self.expose(newest);
        }
    }

    /// Takes on the size and the bounds at which a check finds `mistake`.
    pub fn expose(&mut self, mistake: &str) {
        let exposing = exposing_scenario(mistake);
        let least = exposing.names.count();
        let count = self.names.count().clamp(least, least.max(USUAL_NODES));
        if count != self.names.count() {
            self.resize(count);
        }
        if self.chosen_sets() != exposing.chosen_sets() && self.algorithm.reads(Setting::VotingSets) {
            self.voting_sets = exposing.voting_sets;
        }
        if exposing.tree.is_some() {
            (self.tree, self.token) = (exposing.tree, exposing.token);
        }
        // Unequal clocks would hide a mistake about equal stamps.
        self.clocks.clear();
        // A node that starts inside would have spent its round.
        self.inside = None;
        (self.order, self.bounds) = (exposing.order, exposing.bounds);
    }
}
