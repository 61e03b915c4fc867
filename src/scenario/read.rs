//! From a TOML document to a checked [`Scenario`].

use super::fields::{Field, Fields, Lines};
use super::problem::{excerpt, fold};
use super::program::{compile_error_in, is_bare_program, read_algorithm};
use super::steps::{choose_kind, read_step};
use super::{Goal, Problem, Refusal, Scenario, SetChoice, TreeChoice, VERSION, syntax};
use crate::explore::Bounds;
use crate::protocol::{About, LockMode, Order, Phrase, Setting, Stamp, Value};
use crate::simulate::{History, Hold, Link, TimeRange, TimedRequest};
use crate::topology::{ListedSets, Names, NodeId, SetFamily, Tree, TreeFamily, TreeFlaw};
use crate::{algorithms, phrase, python};
use std::collections::BTreeMap;

pub const MAX_NODES: u64 = 1_000_000;
pub const MAX_DRAWN_NODES: u32 = 64;
pub const MAX_STEPS: usize = 100_000;
/// With `all` counted once for each node, and every repeat counted.
pub const MAX_REQUESTS: u64 = 5_000_000;
/// A history keeps the unmade ones at each of its checkpoints, and has room for the events of few more.
pub const MAX_DRAWN_REQUESTS: u64 = 10_000;
pub const MAX_ANSWER_CHARS: usize = 4000;
pub const MAX_TITLE_CHARS: usize = 200;
pub const MAX_NAME_CHARS: usize = 24;
/// Leaves a clock room to rise for as long as any run can last.
pub const MAX_STAMP: u64 = 1_000_000_000;

/// Code points that stand for no character, and that SVG or this reader would refuse.
const NOT_TEXT: &str = "\u{fffd}\u{fffe}\u{ffff}";

/// The keys that describe a system and what happens in it. A programming challenge's cases have them too.
pub(super) const SYSTEM_KEYS: [&str; 15] = [
    "nodes",
    "capacity",
    "hold",
    "seed",
    "timeout",
    "voting_sets",
    "tree",
    "token",
    "coordinator",
    "clocks",
    "lease",
    "steps",
    "request",
    "network",
    "check",
];
const OTHER_KEYS: [&str; 11] = [
    "version",
    "title",
    "algorithm",
    "variant",
    "inside",
    "code",
    "mistake",
    "replicas",
    "fencing",
    "goal",
    "answer",
];

/// A scenario, and where its steps and requests stand in the text that it came from.
#[derive(Clone, Debug)]
pub struct Source {
    pub scenario: Scenario,
    step_lines: Vec<usize>,
    request_lines: Vec<usize>,
    /// Why its program does not compile. Such a scenario can be opened and mended, but not run.
    pub compile_error: Option<Problem>,
}

impl From<Scenario> for Source {
    fn from(scenario: Scenario) -> Self {
        Self {
            compile_error: scenario.compile_error(),
            scenario,
            step_lines: Vec::new(),
            request_lines: Vec::new(),
        }
    }
}

impl Source {
    /// The problem, at the line of the step or the request that turned out to be impossible.
    pub fn locate(&self, refusal: Refusal) -> Problem {
        match refusal {
            Refusal::Step(index, what) => Problem { line: self.step_lines.get(index).copied(), what },
            Refusal::Request(index, what) => Problem { line: self.request_lines.get(index).copied(), what },
        }
    }

    /// The steps recorded for drawing, if the scenario is small enough for that.
    pub fn history(&self) -> Result<History, Problem> {
        self.scenario.fits_the_page()?;
        match History::of(&self.scenario.plan(), &self.scenario.steps) {
            (history, None) => Ok(history),
            (history, Some((step, reason))) => {
                let refusal = Refusal::of_limit(history.limit_reached().as_ref());
                Err(self.locate(refusal.unwrap_or(Refusal::Step(step, reason))))
            }
        }
    }

    /// The first request whose stamp turns out to be impossible. The scenario can be opened and mended.
    pub fn low_stamp(&self) -> Option<Problem> {
        match self.scenario.has_stamps().then(|| self.scenario.run(History::MAX_EVENTS, 0, &mut |_| {}))? {
            Err(refusal @ Refusal::Request(..)) => Some(self.locate(refusal)),
            _ => None,
        }
    }
}

impl Scenario {
    pub fn fits_the_page(&self) -> Result<(), Phrase> {
        let (nodes, requests) = (self.names.count(), self.request_count());
        if nodes > MAX_DRAWN_NODES {
            Err(phrase!("too-large-for-page", limit = MAX_DRAWN_NODES, count = nodes))
        } else if requests > MAX_DRAWN_REQUESTS {
            Err(phrase!("too-many-requests-for-page", limit = MAX_DRAWN_REQUESTS, count = requests))
        } else {
            Ok(())
        }
    }
}

pub fn read(text: &str) -> Result<Source, Problem> {
    if is_bare_program(text) {
        return Ok(Scenario::of_program(text)?.into());
    }
    let document = syntax::parse(text)?;
    let lines = Lines::new(document.raw());
    let root = Field::root(document.as_table(), &lines);
    check_version(&root)?;
    let file = root.record(&[&OTHER_KEYS[..], &SYSTEM_KEYS].concat())?;
    let algorithm = &read_algorithm(&file)?;
    let mut scenario = Scenario::new(algorithm);
    let compile_error = file.get("code").and_then(|code| compile_error_in(code, &scenario));
    // Its steps would only be refused, for a reason that hides this one.
    if let Some(problem) = compile_error.clone().filter(|_| file.get("steps").is_some()) {
        return Err(problem);
    }
    file.set("title", &mut scenario.title, |field| field.locate(clean_title(field.text()?)))?;
    file.set("mistake", &mut scenario.mistakes, |field| mistakes(field, algorithm))?;
    file.set("fencing", &mut scenario.fencing, Field::flag)?;
    file.set("replicas", &mut scenario.replicas, |field| match field.whole(3..=5) {
        Ok(count @ (3 | 5)) => Ok(count as u32),
        _ => Err(field.expected("expected-replicas")),
    })?;
    let step_lines = read_system(&file, &mut scenario)?;
    scenario.inside = file.optional("inside", |field| inside(field, &scenario))?;
    scenario.goal = file.optional("goal", |field| Goal::read(field, &scenario))?;
    file.set("answer", &mut scenario.answer, |field| {
        field.locate(clean_answer(field.as_text().unwrap_or(field.raw())))
    })?;
    let request_lines = file.get("request").map(Field::list).iter().flatten().map(Field::line).collect();
    Ok(Source { scenario, step_lines, request_lines, compile_error })
}

/// Reads the [`SYSTEM_KEYS`]. Returns each step's line in the file.
pub(super) fn read_system(file: &Fields, scenario: &mut Scenario) -> Result<Vec<usize>, Problem> {
    file.set("nodes", &mut scenario.names, |field| match names(field)? {
        names if names.count() > python::MAX_NODES && scenario.algorithm.program.is_some() => {
            Err(field.complain(phrase!("python-too-many-nodes", limit = python::MAX_NODES)))
        }
        names => Ok(names),
    })?;
    file.set("capacity", &mut scenario.capacity, |field| Ok(field.whole(1..=MAX_NODES)? as u32))?;
    read_topology(file, scenario)?;
    read_timing(file, scenario)?;
    file.set("check", &mut scenario.bounds, |field| bounds(field, &scenario.names))?;
    Ok(file.optional("steps", |field| read_steps(field, scenario))?.unwrap_or_default())
}

/// This comes first, since a newer file's other keys would only mislead.
fn check_version(root: &Field) -> Result<(), Problem> {
    let Some(field) = root.entries()?.into_iter().find(|field| fold(field.key) == "version") else {
        return Ok(());
    };
    match field.whole(1..=u32::MAX.into())? {
        VERSION => Ok(()),
        newer => Err(field.complain(phrase!("newer-version", found = newer, known = VERSION))),
    }
}

pub fn clean_title(title: &str) -> Result<String, Phrase> {
    if title.chars().count() > MAX_TITLE_CHARS {
        return Err(phrase!("title-too-long", limit = MAX_TITLE_CHARS));
    }
    Ok(one_line(title))
}

pub fn clean_answer(answer: &str) -> Result<String, Phrase> {
    if answer.chars().count() > MAX_ANSWER_CHARS {
        return Err(phrase!("answer-too-long", limit = MAX_ANSWER_CHARS));
    }
    Ok(one_line(answer))
}

fn one_line(text: &str) -> String {
    text.replace(|it: char| it.is_control() || NOT_TEXT.contains(it), " ")
}

fn mistakes(field: &Field, algorithm: &algorithms::Listing) -> Result<Vec<&'static str>, Problem> {
    let known = algorithms::all().iter().flat_map(|owner| owner.mistake_ids().map(move |it| (it, owner)));
    let mut chosen = Vec::new();
    for field in field.list() {
        let (mistake, owner) = field.choice("unknown-mistake", known.clone(), |(mistake, _)| mistake)?;
        if algorithm.variant.is_some() {
            return Err(field.complain(phrase!("variant-with-mistake")));
        } else if owner != algorithm {
            return Err(field.complain(phrase!("foreign-mistake", word = mistake, owner = &*owner.id)));
        }
        if !chosen.contains(&mistake) {
            chosen.push(mistake);
        }
    }
    Ok(chosen)
}

/// Whether `name` can join `others`.
pub fn check_name(name: &str, others: &Names) -> Result<(), Phrase> {
    let is_reserved =
        |it: char| it.is_whitespace() || it.is_control() || "#/→".contains(it) || NOT_TEXT.contains(it);
    if name.is_empty()
        || name.contains(is_reserved)
        || name.contains("->")
        || name.eq_ignore_ascii_case("all")
    {
        Err(phrase!("bad-name", word = excerpt(name)))
    } else if name.chars().count() > MAX_NAME_CHARS {
        Err(phrase!("name-too-long", word = excerpt(name), limit = MAX_NAME_CHARS))
    } else if others.find(name).is_some() {
        Err(phrase!("name-twice", word = name))
    } else {
        Ok(())
    }
}

fn names(field: &Field) -> Result<Names, Problem> {
    if !field.is_list() {
        return Ok(Names::numbered(field.whole(2..=MAX_NODES)? as u32));
    }
    let mut names = Names::numbered(0);
    for field in field.list() {
        field.locate(check_name(field.name()?, &names))?;
        names.push(field.name()?.to_owned());
    }
    if names.count() < 2 { Err(field.complain(phrase!("too-few-nodes"))) } else { Ok(names) }
}

fn read_topology(file: &Fields, scenario: &mut Scenario) -> Result<(), Problem> {
    let names = &scenario.names;
    scenario.voting_sets = file.optional("voting_sets", |field| voting_sets(field, names))?;
    scenario.tree = file.optional("tree", |field| tree(field, names))?;
    scenario.token = file.optional("token", |field| field.node(names))?;
    scenario.coordinator = file.optional("coordinator", |field| field.node(names))?;
    if let Some(field) = file.get("clocks") {
        for (node, clock) in field.by_node(names)? {
            scenario.clocks.insert(node, clock.whole(0..=MAX_STAMP)? as Stamp);
        }
    }
    Ok(())
}

fn inside(field: &Field, scenario: &Scenario) -> Result<NodeId, Problem> {
    let node = field.node(&scenario.names)?;
    if !scenario.algorithm.reads(Setting::Inside) {
        Err(field.complain(phrase!("inside-not-classic")))
    } else if scenario.only_votes(node) {
        Err(field.complain(phrase!("needs-a-set-to-hold", node = scenario.names.of(node))))
    } else if scenario.has_token() && scenario.token.is_some_and(|token| token != node) {
        Err(field.complain(phrase!("inside-without-token")))
    } else {
        Ok(node)
    }
}

fn voting_sets(field: &Field, names: &Names) -> Result<SetChoice, Problem> {
    if field.as_text().is_some() {
        let family = field.choice("unknown-family", SetFamily::ALL, SetFamily::name)?;
        let fits = |&nodes: &u32| family.allows(nodes);
        if !fits(&names.count()) {
            let sizes =
                Value::list((2..names.count()).rfind(fits).into_iter().chain((names.count()..).find(fits)));
            return Err(field.complain(phrase!("no-plane", count = names.count(), sizes = sizes)));
        }
        return Ok(SetChoice::Family(family));
    }
    let mut sets = ListedSets::new();
    for (node, voters) in field.by_node(names)? {
        for voter in voters.list() {
            sets.entry(node).or_default().insert(voter.node(names)?);
        }
    }
    Ok(SetChoice::Listed(sets))
}

fn tree(field: &Field, names: &Names) -> Result<TreeChoice, Problem> {
    if field.as_text().is_some() {
        return field.choice("unknown-family", TreeFamily::ALL, TreeFamily::name).map(TreeChoice::Family);
    }
    let mut parents = BTreeMap::new();
    for (node, parent) in field.by_node(names)? {
        parents.insert(node, parent.node(names)?);
    }
    Tree::from_parents(names.count(), &parents).map(TreeChoice::Listed).map_err(|flaw| {
        field.complain(match flaw {
            TreeFlaw::Cycle(nodes) => {
                let path: Vec<String> = nodes.iter().take(20).map(|&node| names.of(node)).collect();
                phrase!("tree-cycle", path = path.join(" → "))
            }
            TreeFlaw::TwoRoots(a, b) => phrase!("tree-two-roots", a = names.of(a), b = names.of(b)),
        })
    })
}

fn read_timing(file: &Fields, scenario: &mut Scenario) -> Result<(), Problem> {
    file.set("hold", &mut scenario.timing.hold, hold)?;
    file.set("seed", &mut scenario.timing.seed, |field| field.whole(0..=i64::MAX as u64))?;
    file.set("timeout", &mut scenario.timing.timeout, Field::time)?;
    scenario.timing.lease = file.optional("lease", Field::time)?;
    let mut total = 0;
    for field in file.get("request").map(Field::list).unwrap_or_default() {
        let request = request(&field, scenario)?;
        total += scenario.times_made(&request);
        if total > MAX_REQUESTS {
            return Err(field.complain(phrase!("too-many-requests", limit = MAX_REQUESTS)));
        }
        scenario.timing.requests.push(request);
    }
    let Some(network) =
        file.optional("network", |field| field.record(&["latency", "order", "manual", "link"]))?
    else {
        return Ok(());
    };
    let names = scenario.all_names();
    network.set("latency", &mut scenario.timing.latency, time_range)?;
    network
        .set("order", &mut scenario.order, |field| field.choice("unknown-order", Order::ALL, Order::name))?;
    scenario.manual = network.optional("manual", Field::flag)?;
    network.set("link", &mut scenario.timing.links, |field| {
        field.list().iter().map(|it| link(it, &names, &scenario.algorithm)).collect()
    })
}

fn hold(field: &Field) -> Result<Hold, Problem> {
    match field.as_text() {
        Some(word) if fold(word) == "manual" => Ok(Hold::Manual),
        Some(_) => field.time().map(Hold::fixed).map_err(|_| field.expected("expected-hold")),
        None => time_range(field).map(Hold::For),
    }
}

fn time_range(field: &Field) -> Result<TimeRange, Problem> {
    match field.list().iter().map(Field::time).collect::<Result<Vec<_>, _>>()?[..] {
        [time] => Ok(TimeRange::fixed(time)),
        [least, most] if least <= most => Ok(TimeRange { least, most }),
        _ => Err(field.expected("expected-range")),
    }
}

fn link(field: &Field, names: &Names, algorithm: &About) -> Result<Link, Problem> {
    let link = field.record(&["from", "to", "kind", "latency"])?;
    Ok(Link {
        from: link.require("from")?.node(names)?,
        to: link.require("to")?.node(names)?,
        kind: link.optional("kind", |field| field.locate(choose_kind(field.text()?, algorithm)))?,
        latency: time_range(link.require("latency")?)?,
    })
}

fn request(field: &Field, scenario: &Scenario) -> Result<TimedRequest, Problem> {
    let request = field.record(&["node", "at", "hold", "stamp", "mode", "repeat", "think"])?;
    let who = request.require("node")?;
    let node = if fold(who.name()?) == "all" { None } else { Some(who.node(&scenario.names)?) };
    if let Some(node) = node.filter(|&node| scenario.only_votes(node)) {
        return Err(who.complain(phrase!("refuse-never-asks", node = scenario.names.of(node))));
    }
    Ok(TimedRequest {
        node,
        at: request.optional("at", Field::time)?.unwrap_or_default(),
        hold: request.optional("hold", hold)?,
        stamp: request.optional("stamp", |field| field.whole(1..=MAX_STAMP))?.map(|stamp| stamp as Stamp),
        mode: request
            .optional("mode", |field| field.choice("unknown-mode", LockMode::ALL, LockMode::name))?
            .unwrap_or_default(),
        repeat: request.optional("repeat", |field| field.whole(1..=MAX_REQUESTS))?.unwrap_or(1) as u32,
        think: request.optional("think", time_range)?.unwrap_or(TimedRequest::default().think),
    })
}

fn bounds(field: &Field, names: &Names) -> Result<Bounds, Problem> {
    let mut bounds = Bounds::default();
    let keys: Vec<&str> = bounds.counts().into_iter().map(|(key, _)| key).chain(["requesters"]).collect();
    let check = field.record(&keys)?;
    for (key, count) in bounds.counts() {
        check.set(key, count, |field| match field.as_text().map(fold) {
            Some(word) if key == "rounds" && word.parse::<f64>().is_err() => {
                field.choice("unknown-rounds", [Bounds::ENDLESS], |_| "endless")
            }
            _ => Ok(field.whole(0..=Bounds::MOST.into())? as u8),
        })?;
    }
    if let Some(field) =
        check.get("requesters").filter(|field| field.as_text().is_none_or(|it| fold(it) != "all"))
    {
        bounds.requesters =
            Some(field.list().iter().map(|field| field.node(names)).collect::<Result<_, _>>()?);
    }
    Ok(bounds)
}

/// Returns each step's line in the file.
fn read_steps(field: &Field, scenario: &mut Scenario) -> Result<Vec<usize>, Problem> {
    let names = scenario.all_names();
    let mut step_lines = Vec::new();
    for field in field.list() {
        for (text, line) in field.text()?.lines().zip(1..) {
            let line = field.line_within(line);
            let complain = |what: Phrase| Problem { line: Some(line), what };
            let Some(action) = read_step(text, &names, &scenario.algorithm).map_err(complain)? else {
                continue;
            };
            if scenario.steps.len() == MAX_STEPS {
                return Err(complain(phrase!("too-many-steps", limit = MAX_STEPS)));
            }
            scenario.steps.push(action);
            step_lines.push(line);
        }
    }
    Ok(step_lines)
}
