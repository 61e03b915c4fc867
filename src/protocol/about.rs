use super::{ClockReach, Code, Kind, Line, Mistake, Name, Phrase, Setup, Tie, Timer, TimerType};
use crate::phrase;
use crate::topology::SetFamily;

/// All that an algorithm declares about itself. The rest of the lab knows it only through this.
pub struct About {
    /// Its name in scenario files.
    pub id: Name,
    /// Set where it is another form of the algorithm with this id.
    pub variant: Option<&'static str>,
    /// Its catalogue entry also has `.idea`, `.invariant`, `.client-delay` and `.sync-delay`, and with leases
    /// a `.caveat`.
    pub title: Phrase,
    /// In the legend's order.
    pub kinds: Vec<(Kind, Name)>,
    pub timers: Vec<TimerType>,
    pub servers: Servers,
    pub settings: Vec<Setting>,
    /// Whether entries follow happened-before order. Elsewhere an overtaking is no fault.
    pub promises_ordering: bool,
    /// `None` if it has no clock, or if some decision reads one.
    pub clock_reach: Option<ClockReach>,
    /// Its handlers only compare timestamps and add to them, and it implements `restamp` and `restamped`.
    pub can_shift_stamps: bool,
    /// Whether a node can go in without asking.
    pub is_advisory: bool,
    /// The right algorithm's pseudocode.
    pub lines: Vec<Line>,
    pub mistakes: Vec<Mistake>,
    /// The arrows that its stage can show.
    pub ties: Vec<Tie>,
    pub deferring: Option<Deferring>,
    /// The id of the lesson that teaches it.
    pub lesson: Option<&'static str>,
    /// The catalogue key of its rules on the points where books differ. With that, it has practice questions.
    pub conventions: Option<&'static str>,
    /// The textbook's messages per entry, with the condition under which it holds.
    pub cost: fn(&Setup) -> Phrase,
    /// A generous guess at one entry's messages, by which oversized studies are refused. It is given the number
    /// of nodes, and how many others may be waiting.
    pub most_messages: fn(f64, f64) -> f64,
    pub curves: Vec<CostCurve>,
    /// Its row in the decision table: for each of [`CLAIM_TOPICS`], the preset that shows the claim. The text
    /// is under `claims-<id>.<topic>`.
    pub claims: Option<[&'static str; 5]>,
    pub remarks: Vec<Remark>,
    /// In the gallery's order.
    pub presets: &'static [Preset],
    /// Only for an algorithm that is written in Python.
    pub program: Option<Program>,
}

pub struct Program {
    pub code: String,
    /// Why it does not compile, and at which of its lines. Its nodes then fail as they start.
    pub error: Option<(Option<u32>, Phrase)>,
}

pub const CLAIM_TOPICS: [&str; 5] = ["cost", "delays", "ordering", "crash", "choice"];

/// The nodes that an algorithm adds to those of the scenario. They never ask for the critical section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Servers {
    None,
    /// One, unless the scenario gives that role to a listed node.
    Coordinator,
    /// As many as the scenario says. Their log survives a crash.
    Replicas,
    Independent(u32),
}

/// A part of a scenario that only some algorithms read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Clocks,
    /// Which of the listed nodes coordinates. [`Servers::Coordinator`] can add one instead.
    Coordinator,
    Fencing,
    /// A node can start in the critical section.
    Inside,
    /// Whether a request is to read or to write.
    LockModes,
    Token,
    Tree,
    VotingSets,
}

/// How a node leaves a request unanswered for a while, which the timeline draws from its arrival to the answer.
#[derive(Clone, Copy)]
pub struct Deferring {
    /// The rules that put off the message which has just arrived.
    pub rules: &'static [&'static str],
    pub answer: Kind,
    /// The catalogue key of the label, which is given the waiting `node`.
    pub label: &'static str,
}

/// The textbook's messages for one request alone, made by the last of n nodes.
#[derive(Clone, Copy)]
pub struct CostCurve {
    pub family: Option<SetFamily>,
    /// Both pairs count the messages one by one, and then with a broadcast as one.
    pub formulas: [&'static str; 2],
    pub messages: fn(f64) -> [f64; 2],
}

impl CostCurve {
    pub fn new(formulas: [&'static str; 2], messages: fn(f64) -> [f64; 2]) -> Self {
        Self { family: None, formulas, messages }
    }
}

/// A place where lecture notes often differ from what the page shows. Its text is under `remark-<id>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    pub id: &'static str,
    /// The preset that settles it.
    pub preset: &'static str,
}

/// A scenario that ships with the page. Its title and description are under `preset-<id>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub id: &'static str,
    pub text: &'static str,
}

/// The files of these names in a folder of `static`.
#[macro_export]
macro_rules! presets {
    ($folder:literal: $($id:literal),* $(,)?) => {
        &[$($crate::protocol::Preset {
            id: $id,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/static/", $folder, "/", $id, ".toml")),
        }),*]
    };
}

impl About {
    /// An algorithm that declares nothing yet. `id` is also the key of its title.
    pub fn new(id: &'static str) -> Self {
        Self {
            id: id.into(),
            variant: None,
            title: phrase!(id),
            kinds: Vec::new(),
            timers: Vec::new(),
            servers: Servers::None,
            settings: Vec::new(),
            promises_ordering: false,
            clock_reach: None,
            can_shift_stamps: false,
            is_advisory: false,
            lines: Vec::new(),
            mistakes: Vec::new(),
            ties: Vec::new(),
            deferring: None,
            lesson: None,
            conventions: None,
            cost: |_| phrase!("no-formula"),
            most_messages: |n, _| 3.0 * n,
            curves: Vec::new(),
            claims: None,
            remarks: Vec::new(),
            presets: &[],
            program: None,
        }
    }

    pub fn reads(&self, setting: Setting) -> bool {
        self.settings.contains(&setting)
    }

    /// Then being inside means only believing that one holds the lock.
    pub fn has_leases(&self) -> bool {
        self.timers.iter().any(|timer| timer.is_lease)
    }

    pub fn has_heartbeats(&self) -> bool {
        self.kinds.iter().any(|(kind, _)| kind.is_heartbeat())
    }

    /// Its own kinds, and the application's.
    pub fn all_kinds(&self) -> impl Iterator<Item = (Kind, &str)> + Clone {
        self.kinds.iter().map(|(kind, name)| (*kind, &**name)).chain([(Kind::APP, Kind::APP_NAME)])
    }

    /// In the order of tables, where [`Kind::index`] is the position. A position that it does not use has `None`.
    pub fn kinds_by_index(&self) -> Vec<Option<Kind>> {
        let mut kinds = Vec::new();
        for (kind, _) in self.all_kinds() {
            kinds.resize(kinds.len().max(kind.index() + 1), None);
            kinds[kind.index()] = Some(kind);
        }
        kinds
    }

    pub fn name_of(&self, kind: Kind) -> &str {
        self.all_kinds().find(|&(it, _)| it == kind).expect("`kinds` lacks a kind that is in use").1
    }

    pub fn kind_named(&self, name: &str) -> Option<Kind> {
        self.all_kinds().find(|&(_, it)| it == name).map(|(kind, _)| kind)
    }

    pub fn type_of(&self, timer: Timer) -> &TimerType {
        self.timers.iter().find(|it| it.covers(timer)).expect("`timers` lacks a timer that is in use")
    }

    pub fn mistake_ids(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.mistakes.iter().map(|mistake| mistake.id)
    }

    /// The pseudocode as these mistakes leave it.
    pub fn code(&self, mistakes: &[&str]) -> Code {
        let mut code = Code::new(self.lines.clone());
        for mistake in self.mistakes.iter().filter(|mistake| mistakes.contains(&mistake.id)) {
            mistake.change(&mut code);
        }
        code
    }
}
