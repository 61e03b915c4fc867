//! Scenarios: the file format, the step language and links.

mod case;
mod edit;
pub(crate) mod fields;
mod goal;
mod link;
mod mistakes;
mod outcome;
mod presets;
mod problem;
mod program;
mod question;
mod read;
mod rewrite;
mod steps;
pub(crate) mod syntax;
pub mod typed;
pub(crate) mod write;

pub use crate::protocol::Preset;
pub use case::{Case, Demand, MAX_CASES};
pub use goal::{Aim, Goal, Guarantee, clean_task};
pub use link::Link;
pub use mistakes::{exposing_scenario, property_broken_by};
pub use outcome::{Outcome, Refusal};
pub use presets::CHALLENGES;
pub use problem::{Problem, choose, choose_node, excerpt, fold};
pub use program::{is_program_file, mentions_python};
pub use question::{Question, QuestionKind};
pub use read::{
    MAX_ANSWER_CHARS, MAX_DRAWN_NODES, MAX_NODES, MAX_REQUESTS, MAX_STAMP, MAX_STEPS, Source, clean_answer,
    clean_title, read,
};
pub use rewrite::rewrite;
pub use steps::{MAX_CAPTION_CHARS, caption, read_step, write_step};
pub use syntax::MAX_FILE_BYTES;

use crate::algorithms::Listing;
use crate::explore::Bounds;
use crate::protocol::{Order, Servers, Setting, Setup, Stamp};
use crate::simulate::{Action, History, Plan, TimedRequest, Timing};
use crate::text::Language;
use crate::topology::{ListedSets, Names, NodeId, SetFamily, Tree, TreeFamily, VotingSets};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The version of the file format that this release writes.
pub const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum SetChoice {
    Family(SetFamily),
    Listed(ListedSets),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TreeChoice {
    Family(TreeFamily),
    Listed(Tree),
}

/// A scenario that has been checked. Settings that its algorithm does not read are kept, so that
/// switching to another algorithm and back loses nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub title: String,
    pub algorithm: Listing,
    pub mistakes: Vec<&'static str>,
    /// The nodes that the scenario lists. See [`Self::all_names`].
    pub names: Names,
    /// How many nodes may be in the critical section, unless they all read.
    pub capacity: u32,
    pub voting_sets: Option<SetChoice>,
    pub tree: Option<TreeChoice>,
    /// The node that starts in the critical section. It has the token, if there is one.
    pub inside: Option<NodeId>,
    pub token: Option<NodeId>,
    pub coordinator: Option<NodeId>,
    pub clocks: BTreeMap<NodeId, Stamp>,
    pub replicas: u32,
    pub fencing: bool,
    pub order: Order,
    /// On the page, nothing happens by itself. `None` leaves it to the goal: see [`Self::is_manual`].
    pub manual: Option<bool>,
    pub timing: Timing,
    pub bounds: Bounds,
    pub steps: Vec<Action>,
    /// With one, the scenario is a challenge.
    pub goal: Option<Goal>,
    pub answer: String,
}

impl Scenario {
    pub fn new(algorithm: &Listing) -> Self {
        Self {
            title: String::new(),
            algorithm: algorithm.clone(),
            mistakes: Vec::new(),
            names: Names::numbered(3),
            capacity: 1,
            voting_sets: None,
            tree: None,
            inside: None,
            token: None,
            coordinator: None,
            clocks: BTreeMap::new(),
            replicas: 3,
            fencing: false,
            order: Order::Fifo,
            manual: None,
            timing: Timing::default(),
            bounds: Bounds::default(),
            steps: Vec::new(),
            goal: None,
            answer: String::new(),
        }
    }

    /// Without anyone's steps or answer.
    pub fn blank(&self) -> Self {
        Self { steps: Vec::new(), answer: String::new(), ..self.clone() }
    }

    /// The system and its goal: no title, steps, answer or bounds, and no voting sets where they are the task.
    /// A programming challenge's cases bring their own systems, so there it is the goal alone.
    pub fn setting(&self) -> Self {
        if self.asks_for_program() {
            return Self { goal: self.goal.clone(), ..Self::opening() };
        }
        let voting_sets = self.voting_sets.clone().filter(|_| !self.asks_for_sets());
        Self { title: String::new(), bounds: Bounds::default(), manual: None, voting_sets, ..self.blank() }
    }

    /// The listed nodes, then any server that the algorithm adds.
    pub fn all_names(&self) -> Names {
        let mut names = self.names.clone();
        let numbered_servers = match self.algorithm.servers {
            Servers::Coordinator if self.coordinator.is_none() => {
                names.push("C".to_owned());
                0
            }
            Servers::None | Servers::Coordinator => 0,
            Servers::Replicas => self.replicas,
            Servers::Independent(count) => count,
        };
        for number in 1..=numbered_servers {
            names.push(format!("S{number}"));
        }
        names
    }

    /// The title, in the reader's language if it is a preset's. Without one, the algorithm's name.
    pub fn heading(&self, language: Language) -> String {
        match Preset::of(self) {
            Some(preset) => language.text(&format!("preset-{}", preset.id)),
            None if self.title.is_empty() => language.say(&self.algorithm.title),
            None => self.title.clone(),
        }
    }

    /// What the page shows without a link.
    pub fn opening() -> Self {
        Self::new(crate::algorithms::find("ricart-agrawala").expect("a listed algorithm"))
    }

    /// The run of as many of its steps as are possible.
    pub fn replay(&self) -> History {
        History::of_what_fits(&self.plan(), &self.steps)
    }

    pub fn chosen_sets(&self) -> SetChoice {
        self.voting_sets.clone().unwrap_or(SetChoice::Family(SetFamily::default_for(self.names.count())))
    }

    pub fn built_sets(&self) -> VotingSets {
        let nodes = self.names.count();
        match self.chosen_sets() {
            SetChoice::Listed(sets) => VotingSets::listed(nodes, sets),
            SetChoice::Family(family) => VotingSets::generate(family, nodes).expect("the family was checked"),
        }
    }

    pub fn chosen_tree(&self) -> TreeChoice {
        self.tree.clone().unwrap_or(TreeChoice::Family(TreeFamily::Binary))
    }

    /// Whether a check of one is a check of the other, steps apart.
    pub fn is_same_system(&self, other: &Self) -> bool {
        let system = |it: &Self| Self {
            title: String::new(),
            steps: Vec::new(),
            timing: Timing::default(),
            manual: None,
            ..it.clone()
        };
        system(self) == system(other)
    }

    /// The timed requests, with `all` counted once for each node, and every repeat counted.
    pub fn request_count(&self) -> u64 {
        self.timing.requests.iter().map(|request| self.times_made(request)).sum()
    }

    fn times_made(&self, request: &TimedRequest) -> u64 {
        u64::from(request.repeat) * if request.node.is_some() { 1 } else { u64::from(self.names.count()) }
    }

    pub fn is_manual(&self) -> bool {
        self.manual.unwrap_or_else(|| self.goal.as_ref().is_some_and(Goal::is_played_by_hand))
    }

    pub fn has_token(&self) -> bool {
        self.algorithm.reads(Setting::Token) || self.algorithm.reads(Setting::Tree)
    }

    pub fn has_stamps(&self) -> bool {
        self.timing.requests.iter().any(|request| request.stamp.is_some())
    }

    pub fn aim(&self) -> Option<&Aim> {
        self.goal.as_ref().map(|goal| &goal.aim)
    }

    pub fn question(&self) -> Option<Question> {
        self.aim()?.question()
    }

    pub fn asks_for_sets(&self) -> bool {
        matches!(self.aim(), Some(Aim::SetSize(_)))
    }

    pub fn asks_for_program(&self) -> bool {
        !self.cases().is_empty()
    }

    pub fn cases(&self) -> &[Case] {
        if let Some(Aim::Program(cases)) = self.aim() { cases } else { &[] }
    }

    pub fn uses_timers(&self) -> bool {
        match self.algorithm.program {
            Some(_) => !self.algorithm.timers.is_empty(),
            None => self.algorithm.code(&self.mistakes).uses_timers(),
        }
    }

    pub fn only_votes(&self, node: NodeId) -> bool {
        self.algorithm.reads(Setting::VotingSets)
            && matches!(&self.voting_sets, Some(SetChoice::Listed(sets)) if !sets.contains_key(&node))
    }

    /// With every edge pointing toward the token.
    pub fn built_tree(&self) -> Tree {
        let tree = match self.chosen_tree() {
            TreeChoice::Family(family) => Tree::generate(family, self.names.count()),
            TreeChoice::Listed(tree) => tree,
        };
        tree.rooted_at(self.inside.or(self.token).unwrap_or(tree.root()))
    }

    pub fn plan(&self) -> Plan {
        let clients = self.names.count();
        let tree = self.algorithm.reads(Setting::Tree).then(|| self.built_tree());
        let usual_coordinator =
            if self.algorithm.servers == Servers::Coordinator { NodeId(clients) } else { NodeId::FIRST };
        let setup = Setup {
            algorithm: self.algorithm.about.clone(),
            kinds: self.algorithm.kinds_by_index(),
            fencing: self.fencing && self.algorithm.reads(Setting::Fencing),
            nodes: self.all_names().count(),
            clients,
            order: self.order,
            capacity: self.capacity,
            voting_sets: self.algorithm.reads(Setting::VotingSets).then(|| self.built_sets()),
            inside: self.inside,
            token: tree.as_ref().map(Tree::root).or(self.inside).or(self.token).unwrap_or(NodeId::FIRST),
            tree: tree.unwrap_or_default(),
            coordinator: self.coordinator.unwrap_or(usual_coordinator),
            clocks: self.clocks.clone(),
            mistakes: self.mistakes.clone(),
        };
        let tree_top =
            if let Some(TreeChoice::Listed(tree)) = &self.tree { tree.root() } else { NodeId::FIRST };
        Plan {
            algorithm: self.algorithm.clone(),
            setup: Rc::new(setup),
            timing: Rc::new(self.timing.clone()),
            tree_top,
        }
    }
}
