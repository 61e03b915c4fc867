//! A challenge in words.

use super::answers::ties_of;
use crate::algorithms::Listing;
use crate::exam::{TieOrder, decider, variable, whole_run};
use crate::phrase;
use crate::protocol::{LockMode, Order, Phrase, Servers, Setting, Value};
use crate::scenario::{Aim, Goal, Question, QuestionKind, Scenario};
use crate::simulate::{History, Hold, Simulator};
use crate::time::Time;
use crate::topology::NodeId;
use crate::world::Fact;
use rustc_hash::FxHashMap;

/// The goal in words, with its limits and how things are counted.
pub fn statement(challenge: &Scenario) -> Vec<Phrase> {
    let Some(goal) = &challenge.goal else { return Vec::new() };
    let mut phrases = vec![match &goal.aim {
        Aim::Break(guarantee) => phrase!("goal-break", what = guarantee.name()),
        Aim::Order(nodes) => phrase!("goal-order", nodes = nodes.clone()),
        Aim::Messages { count, entries } => phrase!("goal-messages", count = *count, entries = *entries),
        Aim::SetSize(size) => phrase!("goal-sets", size = *size),
        Aim::Ask(question) if question.kind.is_table() => {
            phrase!(
                "goal-table",
                what = question.kind.name(),
                node = decider(*question, &challenge.plan().setup)
            )
        }
        Aim::Ask(question) => phrase!("goal-ask", what = question.kind.name()),
        Aim::Cheapest(_) => phrase!("goal-cheapest"),
        Aim::Program(cases) => phrase!("goal-program", count = cases.len()),
    }];
    phrases.extend(counts_messages(&goal.aim).then(|| phrase!("goal-counting")));
    if let Some(Question { kind, at, .. }) = goal.aim.question() {
        match at {
            _ if !kind.rests_on_timing() => {}
            Some(at) => phrases.push(phrase!("question-at", at = at)),
            None => phrases.extend(kind.is_about_a_state().then(|| phrase!("question-at-end"))),
        }
        let has_note = kind.is_table() || matches!(kind, QuestionKind::ClientDelay | QuestionKind::SyncDelay);
        phrases.extend(has_note.then(|| phrase!("question-note", what = kind.name())));
    }
    if goal.aim.is_played() {
        phrases.push(phrase!(
            "goal-actions",
            actions = Value::list(goal.actions.iter().copied().map(Goal::verb_in_words))
        ));
        phrases.extend(goal.max_steps.map(|most| phrase!("goal-most-steps", most = most)));
    }
    phrases
}

fn counts_messages(aim: &Aim) -> bool {
    matches!(
        aim,
        Aim::Messages { .. } | Aim::Cheapest(_) | Aim::Ask(Question { kind: QuestionKind::Messages, .. })
    )
}

/// The algorithm's rules, on the points where books differ. A mistake changes them.
pub fn rules(scenario: &Scenario) -> Vec<Phrase> {
    let (Some(question), Some(rules)) = (scenario.question(), scenario.algorithm.conventions) else {
        return Vec::new();
    };
    match question.kind {
        QuestionKind::VotingSets => vec![phrase!("rules-voting-sets")],
        QuestionKind::Deadlock => vec![phrase!("rules-deadlock")],
        _ if !scenario.mistakes.is_empty() => Vec::new(),
        _ => {
            let has_clocks = scenario.algorithm.reads(Setting::Clocks);
            let start =
                scenario.inside.filter(|_| has_clocks).map(|node| phrase!("rules-inside", node = node));
            let priority = has_clocks.then(|| phrase!("rules-priority"));
            [phrase!(rules)]
                .into_iter()
                .chain(priority)
                .chain(start)
                .chain([phrase!("rules-instant")])
                .collect()
        }
    }
}

/// Who is in the critical section, who waits, and where each vote is.
fn votes(question: Question, scenario: &Scenario) -> Vec<Phrase> {
    let history = whole_run(question, scenario);
    let (auditor, world) = (history.present().auditor(), history.present().world());
    let vote = |voter: NodeId| {
        let holder = variable(world, voter, "voted_for").filter(|holder| !holder.is_empty())?;
        Some(phrase!("given-vote", node = voter, holder = holder))
    };
    let votes = NodeId::all(world.setup().nodes).filter_map(vote);
    vec![
        phrase!(
            "given-state",
            count = auditor.inside.len(),
            held = &auditor.inside,
            waiting = &auditor.waiting
        ),
        phrase!("given-votes", votes = Value::list(votes)),
    ]
}

/// The system that the goal is about and, for a question, what it takes to work out the answer.
pub fn givens(scenario: &Scenario) -> Vec<Phrase> {
    let (aim, nodes) = (scenario.aim(), scenario.names.count());
    let mut phrases = vec![match aim {
        Some(Aim::Cheapest(_)) => phrase!("given-nodes", nodes = nodes),
        _ => phrase!("given-system", algorithm = scenario.algorithm.title.clone(), nodes = nodes),
    }];
    phrases.extend(scenario.mistakes.iter().map(|id| phrase!("given-mistake", mistake = phrase!(id))));
    phrases.extend((scenario.capacity > 1).then(|| phrase!("case-capacity", capacity = scenario.capacity)));
    if let Some(question) =
        scenario.question().filter(|it| matches!(it.kind, QuestionKind::VotingSets | QuestionKind::Deadlock))
    {
        phrases.extend(shapes(scenario, &[&scenario.algorithm]));
        phrases.extend(if question.kind == QuestionKind::Deadlock {
            votes(question, scenario)
        } else {
            Vec::new()
        });
        return phrases;
    }
    let inside = scenario.inside.filter(|_| !matches!(aim, Some(Aim::Cheapest(_))));
    phrases.extend(inside.map(|node| phrase!("given-inside", node = node)));
    let has_replicas = |it: &Listing| it.servers == Servers::Replicas;
    let counts_replication = match aim {
        Some(Aim::Cheapest(choices)) => choices.iter().any(|it| has_replicas(it)),
        _ => aim.is_some_and(counts_messages) && has_replicas(&scenario.algorithm),
    };
    phrases.extend(counts_replication.then(|| phrase!("given-replicas", count = scenario.replicas)));
    if aim.is_some_and(Aim::is_question) {
        let requests = scenario.timing.requests.iter().map(|request| {
            let who = request.node.map_or(phrase!("given-everyone").into(), Value::Node);
            let hold = request.hold.map(|hold| phrase!("given-own-hold", hold = length(hold)));
            let stamp = request.stamp.map(|stamp| phrase!("given-own-stamp", stamp = stamp));
            let reads = (request.mode == LockMode::Read).then(|| phrase!("given-own-mode"));
            let repeats = (request.repeat > 1).then(|| {
                phrase!("given-own-repeat", count = request.repeat, think = request.think.to_string())
            });
            let request = phrase!("given-request", who = who, at = request.at);
            Value::Words(
                [request]
                    .into_iter()
                    .chain(reads)
                    .chain(hold)
                    .chain(stamp)
                    .chain(repeats)
                    .map(Value::from)
                    .collect(),
            )
        });
        phrases.push(phrase!("given-requests", requests = Value::list(requests)));
        let contenders = match aim {
            Some(Aim::Cheapest(choices)) => choices.clone(),
            _ => vec![&scenario.algorithm],
        };
        phrases.extend(shapes(scenario, &contenders));
        phrases.extend(roles_and_timers(scenario, &contenders));
        phrases.extend(assumptions(scenario));
    }
    phrases
}

/// The token's place, the tree and the voting sets, if one of these algorithms reads them.
fn shapes(scenario: &Scenario, algorithms: &[&Listing]) -> Vec<Phrase> {
    let setup_for = |need: Setting| {
        let &algorithm = algorithms.iter().find(|it| it.reads(need))?;
        Some(Scenario { algorithm: algorithm.clone(), ..scenario.clone() }.plan().setup)
    };
    let token = setup_for(Setting::Token)
        .or(setup_for(Setting::Tree))
        .map(|it| phrase!("given-token", node = it.token));
    let tree = setup_for(Setting::Tree).map(|setup| {
        let others = setup.others(setup.token);
        phrase!(
            "given-tree",
            edges = Value::list(others.map(|node| Value::Path(vec![node, setup.tree.parent(node)])))
        )
    });
    let sets = setup_for(Setting::VotingSets).map(|setup| {
        let set = |node: NodeId| phrase!("given-set", node = node, voters = setup.voters(node));
        phrase!("given-sets", sets = Value::list(setup.askers().map(set)))
    });
    [token, tree, sets].into_iter().flatten().collect()
}

/// The other settings that can decide an answer, if one of these algorithms reads them.
fn roles_and_timers(scenario: &Scenario, algorithms: &[&Listing]) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    if algorithms.iter().any(|it| it.servers == Servers::Coordinator) {
        phrases.push(match scenario.coordinator {
            Some(node) => phrase!("given-coordinator", node = node),
            None => phrase!("given-extra-coordinator"),
        });
    }
    if algorithms.iter().any(|it| it.has_leases()) {
        phrases.push(phrase!("given-lease", lease = scenario.timing.lease()));
    } else if scenario.uses_timers() {
        phrases.push(phrase!("given-timeout", timeout = scenario.timing.timeout));
    }
    if scenario.fencing && algorithms.iter().any(|it| it.reads(Setting::Fencing)) {
        phrases.push(phrase!("given-fencing"));
    }
    if scenario.order == Order::Any {
        phrases.push(phrase!("bounds-any"));
    }
    phrases
}

/// What the times of a run rest on, besides its requests.
pub fn assumptions(scenario: &Scenario) -> Vec<Phrase> {
    let timing = &scenario.timing;
    let mut phrases = vec![phrase!("given-latency", latency = timing.latency.to_string())];
    phrases.extend(timing.links.iter().map(|link| {
        let kind = link.kind.as_deref().map_or(phrase!("given-any-message").into(), Value::from);
        phrase!("given-link", kind = kind, from = link.from, to = link.to, latency = link.latency.to_string())
    }));
    if timing.requests.is_empty() || timing.requests.iter().any(|request| request.hold.is_none()) {
        phrases.push(phrase!("given-hold", hold = length(timing.hold)));
    }
    if scenario.clocks.is_empty() {
        let is_asked = scenario.question().is_some() && scenario.algorithm.reads(Setting::Clocks);
        phrases.extend(is_asked.then(|| phrase!("given-no-clocks")));
    } else {
        let clocks = scenario.clocks.iter().map(|(&node, &clock)| Value::Counter(node, clock));
        phrases.push(phrase!("given-clocks", clocks = Value::list(clocks)));
    }
    if let Some((node, at)) = first_tie(scenario)
        && scenario.question().is_none_or(|question| ties_of(question, scenario) != TieOrder::DoesNotMatter)
    {
        phrases.push(phrase!("given-tie", node = node, at = at));
    }
    phrases
}

fn length(hold: Hold) -> Value {
    if let Hold::For(range) = hold { range.to_string().into() } else { phrase!("given-until-exit").into() }
}

/// Where a node asks at the very instant that another's message reaches it. A textbook may take the two in
/// either order, and get another answer.
fn first_tie(scenario: &Scenario) -> Option<(NodeId, Time)> {
    let (mut asked, mut tie) = (FxHashMap::default(), None);
    let mut watcher = |simulator: &Simulator| match (simulator.facts().first(), simulator.now().time) {
        (Some(&Fact::Requested(node)), now) if now > Time::ZERO && !simulator.was_by_hand() => {
            asked.insert(node, now);
        }
        (Some(Fact::Received(header)), now) if asked.get(&header.to) == Some(&now) => {
            tie.get_or_insert((header.to, now));
        }
        _ => {}
    };
    scenario.run(History::MAX_EVENTS, 0, &mut watcher).ok()?;
    tie
}
