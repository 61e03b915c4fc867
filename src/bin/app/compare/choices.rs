use mutexlab::compare::{Study, Sweep, Workload};
use mutexlab::protocol::Phrase;
use mutexlab::scenario::Link;
use mutexlab::session::Session;
use mutexlab::{algorithms, phrase, python};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Table,
    SideBySide,
    Nodes,
    Load,
    Decisions,
}

impl Part {
    pub const ALL: [Self; 5] = [Self::Table, Self::SideBySide, Self::Nodes, Self::Load, Self::Decisions];

    /// Its catalogue key. Links carry what follows the dash, so that must not change.
    pub fn key(self) -> &'static str {
        ["part-table", "part-pair", "part-nodes", "part-load", "part-decisions"][self as usize]
    }

    fn name(self) -> &'static str {
        self.key().trim_start_matches("part-")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub part: Part,
    pub workload: Workload,
    pub nodes: u32,
    /// The load sweep has a size of its own, since five nodes would show little.
    pub load_nodes: u32,
    pub rate: f64,
    /// Empty is all.
    pub only: Vec<&'static str>,
    pub pair: [&'static str; 2],
    pub broadcast_as_one: bool,
}

/// The id and the title of each algorithm that can be compared. The playground's program is one.
pub fn offered(session: &Session) -> impl Iterator<Item = (&'static str, Phrase)> + use<> {
    let program = session.scenario().code().map(|_| (python::ID, phrase!(python::ID)));
    algorithms::all().iter().map(|algorithm| (&*algorithm.id, algorithm.title.clone())).chain(program)
}

impl Choices {
    pub fn from_link(link: &Link, session: &Session) -> Self {
        let usual = Study::default();
        let number = |name: &str| link.option(name).and_then(|digits| digits.parse::<f64>().ok());
        let known = |id: &str| offered(session).map(|(known, _)| known).find(|&known| known == id);
        let listed = |ids: &str| ids.split('+').filter_map(known).collect::<Vec<_>>();
        let pair = link.option("pair").and_then(|ids| listed(ids).try_into().ok());
        Self {
            part: Part::ALL
                .into_iter()
                .find(|part| link.option("part") == Some(part.name()))
                .unwrap_or(Part::Table),
            workload: Workload::ALL
                .into_iter()
                .find(|it| link.option("workload") == Some(it.name()))
                .unwrap_or(usual.workload),
            nodes: number("nodes").map_or(usual.nodes, |nodes| nodes as u32),
            load_nodes: number("load-nodes").map_or(31, |nodes| nodes as u32),
            rate: number("rate").unwrap_or(usual.rate),
            only: link.option("only").map(listed).unwrap_or_default(),
            pair: pair.unwrap_or([known(python::ID).unwrap_or("central"), "ricart-agrawala"]),
            broadcast_as_one: link.option("broadcast") == Some("1"),
        }
    }

    pub fn to_link(&self, session: &Session) -> Link {
        let link = if self.workload == Workload::Scenario || session.scenario().code().is_some() {
            Link::to_scenario(&session.text())
        } else {
            Link::default()
        };
        let link = link
            .with("view", "compare")
            .with("part", self.part.name())
            .with("workload", self.workload.name());
        let link = link.with("nodes", self.nodes).with("load-nodes", self.load_nodes).with("rate", self.rate);
        link.with("only", self.only.join("+"))
            .with("pair", self.pair.join("+"))
            .with("broadcast", u8::from(self.broadcast_as_one))
    }

    pub fn study(&self, session: &Session) -> Study {
        let (sweep, nodes) = match self.part {
            Part::Nodes => (Sweep::Nodes, Study::default().nodes),
            Part::Load => (Sweep::Load, self.load_nodes),
            _ => (Sweep::None, self.nodes),
        };
        let chosen = if self.part == Part::SideBySide { &self.pair[..] } else { &self.only };
        Study {
            sweep,
            workload: self.workload,
            nodes,
            rate: self.rate,
            algorithms: chosen.iter().map(|&id| id.to_owned()).collect(),
            code: session.scenario().code().unwrap_or_default().to_owned(),
            text: if self.workload == Workload::Scenario { session.text() } else { String::new() },
        }
    }
}
