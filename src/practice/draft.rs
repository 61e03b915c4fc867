//! One random scenario for a topic. Every number in it is small and whole, so that it can be worked by hand.

use super::Topic;
use crate::protocol::Setting;
use crate::scenario::{Question, QuestionKind, Scenario, SetChoice, TreeChoice};
use crate::simulate::{Hold, Link, TimeRange, TimedRequest, draw};
use crate::time::Time;
use crate::topology::{ListedSets, Names, NodeId, SetFamily, Tree};
use std::ops::RangeInclusive;

pub struct Dice {
    seed: u64,
    throws: u32,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, throws: 0 }
    }

    pub fn pick(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.throws += 1;
        range.start()
            + (draw(self.seed, [self.throws, 0, 0]) % u64::from(range.end() - range.start() + 1)) as u32
    }

    fn time(&mut self, range: RangeInclusive<u32>) -> Time {
        Time::units(self.pick(range).into())
    }

    fn node(&mut self, count: u32) -> NodeId {
        NodeId(self.pick(0..=count - 1))
    }

    fn shuffled(&mut self, count: u32) -> Vec<NodeId> {
        let mut nodes: Vec<NodeId> = NodeId::all(count).collect();
        for last in 1..count {
            nodes.swap(last as usize, self.pick(0..=last) as usize);
        }
        nodes
    }
}

pub fn draft(topic: Topic, dice: &mut Dice) -> (Scenario, Question) {
    let (mut scenario, mut question) = (Scenario::new(topic.algorithm), Question::from(topic.kind));
    scenario.names = Names::numbered(node_count(topic, dice));
    match topic.kind {
        QuestionKind::VotingSets => {
            scenario.voting_sets = Some(SetChoice::Listed(doubtful_sets(&scenario, dice)))
        }
        QuestionKind::Deadlock => {
            contend_for_votes(topic, &mut scenario, dice);
            question.at = Some(Time::units(20));
        }
        _ => {
            set_the_start(topic, &mut scenario, dice);
            let latency = set_the_network(topic, &mut scenario, dice);
            let last_request = add_requests(topic, &mut scenario, latency, dice);
            question.at = topic
                .kind
                .is_about_a_state()
                .then(|| last_request + dice.time(1..=latency + 2 * topic.level));
            // A coordinator that is one more node makes all the decisions.
            if topic.kind == QuestionKind::Decisions && scenario.all_names() == scenario.names {
                question.node = Some(dice.node(scenario.names.count()));
            }
        }
    }
    (scenario, question)
}

fn node_count(topic: Topic, dice: &mut Dice) -> u32 {
    let has_clocks = topic.algorithm.reads(Setting::Clocks);
    let by_level = match topic.kind {
        QuestionKind::VotingSets => [dice.pick(4..=5), dice.pick(6..=7), 9],
        QuestionKind::Deadlock => [dice.pick(5..=6), 7, 9],
        // In a small grid, requests that could overtake each other nearly always deadlock.
        QuestionKind::Order if topic.algorithm.reads(Setting::VotingSets) => [7; 3],
        QuestionKind::Queues if topic.algorithm.reads(Setting::Token) => [5, 6, 7],
        _ if topic.algorithm.reads(Setting::VotingSets) => [dice.pick(3..=4), dice.pick(4..=6), 7],
        _ if topic.algorithm.reads(Setting::Tree) => [dice.pick(4..=5), dice.pick(5..=6), 7],
        QuestionKind::Messages if has_clocks => [dice.pick(3..=5), dice.pick(3..=5), dice.pick(3..=4)],
        QuestionKind::Messages => [dice.pick(3..=5), dice.pick(4..=6), dice.pick(4..=6)],
        QuestionKind::Deferred => [4; 3],
        QuestionKind::RequestNumbers => [3, dice.pick(3..=4), 4],
        _ if has_clocks => [3, dice.pick(3..=4), 4],
        _ => [4, 5, 6],
    };
    by_level[topic.level as usize - 1]
}

fn set_the_start(topic: Topic, scenario: &mut Scenario, dice: &mut Dice) {
    let (algorithm, count) = (topic.algorithm, scenario.names.count());
    if algorithm.reads(Setting::Tree) {
        let nodes = dice.shuffled(count);
        let parents = (1..count).map(|index| {
            (nodes[index as usize], nodes[dice.pick(index.saturating_sub(3)..=index - 1) as usize])
        });
        scenario.tree = Some(TreeChoice::Listed(
            Tree::from_parents(count, &parents.collect()).expect("each leads to the first"),
        ));
    } else if algorithm.reads(Setting::Token) {
        scenario.token = Some(dice.node(count));
    }
    // A client delay is defined without contention.
    if topic.level > 1 && topic.kind != QuestionKind::ClientDelay && dice.pick(topic.level..=4) == 4 {
        (scenario.inside, scenario.token) = (Some(dice.node(count)), None);
    }
    if algorithm.reads(Setting::Clocks) && (topic.level > 1 || topic.kind == QuestionKind::Timestamps) {
        for _ in 0..topic.level {
            scenario.clocks.insert(dice.node(count), dice.pick(1..=6));
        }
    }
}

/// Returns the usual latency.
fn set_the_network(topic: Topic, scenario: &mut Scenario, dice: &mut Dice) -> u32 {
    let is_delay = matches!(topic.kind, QuestionKind::ClientDelay | QuestionKind::SyncDelay);
    let latency = if is_delay { dice.pick(2..=4) } else { dice.pick(1..=3) };
    scenario.timing.latency = TimeRange::fixed(Time::units(latency.into()));
    scenario.timing.hold = Hold::fixed(dice.time(if is_delay { 5..=9 } else { 2..=6 }));
    let nodes = scenario.all_names().count();
    for _ in 0..dice.pick(topic.level - 1..=topic.level.min(2)) {
        let (from, to) = (dice.node(nodes), dice.node(nodes));
        let latency = TimeRange::fixed(dice.time(latency + 1..=latency + 4));
        if from != to && !scenario.timing.links.iter().any(|link| (link.from, link.to) == (from, to)) {
            scenario.timing.links.push(Link { from, to, kind: None, latency });
        }
    }
    latency
}

/// Returns the time of the last.
fn add_requests(topic: Topic, scenario: &mut Scenario, latency: u32, dice: &mut Dice) -> Time {
    let count = match topic.kind {
        QuestionKind::ClientDelay => topic.level,
        QuestionKind::EntryTimes | QuestionKind::Clocks | QuestionKind::SyncDelay | QuestionKind::Holders => {
            topic.level + 1
        }
        QuestionKind::Messages => dice.pick(2..=3) + topic.level / 3,
        QuestionKind::Queues | QuestionKind::Decisions if topic.algorithm.reads(Setting::Token) => {
            topic.level + 3
        }
        _ => [3, dice.pick(3..=4), 4][topic.level as usize - 1],
    };
    let mut nodes = dice.shuffled(scenario.names.count());
    nodes.retain(|&node| Some(node) != scenario.inside);
    nodes.truncate(count as usize);
    let mut at = dice.time(0..=1);
    for (index, &node) in nodes.iter().enumerate() {
        if index > 0 {
            at = at
                + dice.time(match topic.kind {
                    QuestionKind::ClientDelay => 20..=30,
                    // Requests that are close together would meet the token only once.
                    QuestionKind::Decisions if topic.algorithm.reads(Setting::Token) => 0..=8 * latency,
                    QuestionKind::Messages => 0..=2 * latency + 3,
                    _ => 0..=latency + 1,
                });
        }
        scenario.timing.requests.push(TimedRequest { node: Some(node), at, ..TimedRequest::default() });
    }
    // A second request of one node is what these counts are about.
    if topic.level == 3 && matches!(topic.kind, QuestionKind::Messages | QuestionKind::RequestNumbers) {
        at = at + dice.time(4..=12);
        scenario.timing.requests.push(TimedRequest { node: Some(nodes[0]), at, ..TimedRequest::default() });
    }
    at
}

/// Valid sets under other names, in which a member or two may have been exchanged.
fn doubtful_sets(scenario: &Scenario, dice: &mut Dice) -> ListedSets {
    let count = scenario.names.count();
    let family =
        if count == 7 || dice.pick(0..=1) == 0 { SetFamily::default_for(count) } else { SetFamily::Cyclic };
    let valid = Scenario { voting_sets: Some(SetChoice::Family(family)), ..scenario.clone() }
        .built_sets()
        .to_listed();
    let names = dice.shuffled(count);
    let renamed = |node: &NodeId| names[node.index()];
    let mut sets: ListedSets =
        valid.iter().map(|(node, set)| (renamed(node), set.iter().map(renamed).collect())).collect();
    for _ in 0..dice.pick(0..=2) {
        let set = sets.entry(dice.node(count)).or_default();
        let (leaver, newcomer) = (dice.node(count), dice.node(count));
        if dice.pick(0..=2) > 0 && set.len() > 1 {
            set.remove(&leaver);
        }
        set.insert(newcomer);
    }
    sets
}

/// The question shows only the votes that result, so the latencies can be random.
fn contend_for_votes(topic: Topic, scenario: &mut Scenario, dice: &mut Dice) {
    scenario.timing.latency = TimeRange { least: Time::units(1), most: Time::units(5) };
    scenario.timing.seed = dice.pick(1..=9999).into();
    scenario.timing.hold = Hold::fixed(Time::units(30));
    let mut nodes = dice.shuffled(scenario.names.count());
    // With nobody in the critical section, waiting nodes and no messages are a deadlock at a glance.
    scenario.inside = nodes.pop();
    nodes.truncate(dice.pick(3..=topic.level + 3) as usize);
    nodes.sort_unstable();
    for node in nodes {
        scenario.timing.requests.push(TimedRequest { node: Some(node), ..TimedRequest::default() });
    }
}
