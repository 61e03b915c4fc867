//! The scenarios that ship with the page, from `static/scenarios` and `static/challenges`.

use super::{Scenario, read};
use crate::protocol::Preset;
use crate::{algorithms, presets};

/// Scenarios with a goal, from the first minute's to the hardest.
pub static CHALLENGES: &[Preset] = presets!["challenges":
    "lose-a-deposit",
    "last-comes-first",
    "cause-after-effect",
    "two-tokens",
    "reorder-lamport",
    "count-lamport",
    "break-the-tie",
    "who-goes-when",
    "seven-sets",
    "deadlock-in-six",
    "twelve-messages",
    "pick-the-cheapest",
    "one-pause",
    "one-pause-fenced",
    "strand-a-waiter",
    "ask-twice",
    "forgotten-challenger",
    "echoed-stamps",
    "finish-ricart-agrawala",
    "find-the-bug",
    "k-holders",
    "readers-and-writers",
    "cure-the-deadlock",
    "naimi-trehel",
];

impl Preset {
    pub fn examples() -> impl Iterator<Item = Self> {
        algorithms::all().iter().flat_map(|algorithm| algorithm.presets).copied()
    }

    /// The preset that `scenario` is, apart from anyone's steps, answer or bounds. A file or a link carries no id,
    /// so it is told by its contents: a title alone says nothing, since anyone may type or copy one.
    pub fn of(scenario: &Scenario) -> Option<Self> {
        let candidates = if scenario.goal.is_some() { CHALLENGES } else { scenario.algorithm.presets };
        // Reading them all would slow the first screen.
        let mut worth_reading =
            candidates.iter().filter(|it| !scenario.title.is_empty() && it.text.contains(&scenario.title));
        let is_same =
            |preset: Scenario| preset.title == scenario.title && preset.setting() == scenario.setting();
        // One with a program cannot be read until the interpreter has come, and is then not this one.
        worth_reading.find(|preset| read(preset.text).is_ok_and(|source| is_same(source.scenario))).copied()
    }

    pub fn scenario(self) -> Scenario {
        read(self.text).expect("a test reads every preset").scenario
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::examples().chain(CHALLENGES.iter().copied()).find(|preset| preset.id == id)
    }
}
