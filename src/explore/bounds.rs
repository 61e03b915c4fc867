use crate::phrase;
use crate::protocol::{Order, Phrase, Setup, Value};
use crate::topology::NodeId;

/// How far a check looks. The counts of faults are totals for the whole run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// How often each requester may ask.
    pub rounds: u8,
    /// `None` is everyone who can ask.
    pub requesters: Option<Vec<NodeId>>,
    pub drops: u8,
    pub duplicates: u8,
    pub crashes: u8,
    pub restarts: u8,
    pub app_messages: u8,
    pub timeouts: u8,
}

impl Default for Bounds {
    fn default() -> Self {
        Self {
            rounds: 1,
            requesters: None,
            drops: 0,
            duplicates: 0,
            crashes: 0,
            restarts: 0,
            app_messages: 0,
            timeouts: 2,
        }
    }
}

impl Bounds {
    /// The most that any one bound can be.
    pub const MOST: u8 = 15;

    /// As `rounds`: every requester may ask again and again.
    pub const ENDLESS: u8 = u8::MAX;

    pub fn is_endless(&self) -> bool {
        self.rounds == Self::ENDLESS
    }

    /// For a phrase that selects on "endless".
    pub fn rounds_in_words(&self) -> Value {
        if self.is_endless() { "endless".into() } else { u32::from(self.rounds).into() }
    }

    /// Whether the checker may rely on what the algorithm declares of its clocks: see `forgetting`.
    pub fn allows_forgetting(&self, setup: &Setup) -> bool {
        setup.mistakes.is_empty()
            && setup.order == Order::Fifo
            && self.faults_in_words().is_none()
            && self.restarts == 0
    }

    /// `None` if it allows none.
    pub fn faults_in_words(&self) -> Option<Phrase> {
        let [drops, duplicates, crashes, app] =
            [self.drops, self.duplicates, self.crashes, self.app_messages].map(u32::from);
        (drops + duplicates + crashes + app > 0).then(|| {
            phrase!("bounds-faults", drops = drops, duplicates = duplicates, crashes = crashes, app = app)
        })
    }

    /// Each number under its name in a scenario file.
    pub fn counts(&mut self) -> [(&'static str, &mut u8); 7] {
        [
            ("rounds", &mut self.rounds),
            ("drops", &mut self.drops),
            ("duplicates", &mut self.duplicates),
            ("crashes", &mut self.crashes),
            ("restarts", &mut self.restarts),
            ("app_messages", &mut self.app_messages),
            ("timeouts", &mut self.timeouts),
        ]
    }
}
