//! Changes that touch several settings at once. Each leaves a scenario that can be saved and read.

use super::read::{check_name, clean_title};
use super::steps::choose_kind;
use super::{Aim, Goal, Scenario, SetChoice, TreeChoice};
use crate::algorithms::Listing;
use crate::explore::Bounds;
use crate::phrase;
use crate::protocol::{Name, Phrase, Setting};
use crate::topology::{Names, NodeId, Tree};

impl Scenario {
    /// Keeps the nodes and the timed requests. Steps are about one algorithm's messages, so they go.
    pub fn switch_algorithm(&mut self, algorithm: &Listing) {
        self.algorithm = algorithm.clone();
        if algorithm.program.is_none() && self.asks_for_program() {
            self.goal = None;
        }
        if !self.mistakes.is_empty() {
            self.mistakes.clear();
            self.bounds = Bounds::default(); // They came with the mistake.
        }
        self.steps.clear();
        if self.timing.requests.iter().filter_map(|request| request.node).any(|node| self.only_votes(node)) {
            self.voting_sets = None;
        }
        self.inside = self.inside.filter(|&node| algorithm.reads(Setting::Inside) && !self.only_votes(node));
        if self.has_token() {
            self.set_inside(self.inside);
        }
        self.drop_impossible_links();
    }

    /// Whatever is built by hand, and of which it has less than `earlier`.
    pub fn handiwork_lost_since(&self, earlier: &Self) -> Vec<Phrase> {
        let amounts = |it: &Self| {
            let nodes = it.names.count() as usize;
            [
                ("lost-part-program", usize::from(it.code().is_some())),
                ("lost-part-cases", if let Some(Aim::Program(cases)) = it.aim() { cases.len() } else { 0 }),
                ("lost-part-names", if it.names.are_numbered() { 0 } else { nodes }),
                (
                    "lost-part-sets",
                    if let Some(SetChoice::Listed(sets)) = &it.voting_sets { sets.len() } else { 0 },
                ),
                ("lost-part-tree", if let Some(TreeChoice::Listed(_)) = it.tree { nodes } else { 0 }),
                ("lost-part-inside", usize::from(it.inside.is_some())),
                ("lost-part-token", usize::from(it.token.is_some())),
                ("lost-part-requests", it.timing.requests.len()),
                ("lost-part-links", it.timing.links.len()),
                ("lost-part-clocks", it.clocks.len()),
                ("lost-part-goal", usize::from(it.goal.is_some())),
                ("lost-part-hints", it.goal.as_ref().map_or(0, |goal| goal.hints.len())),
                ("lost-part-order", if let Some(Aim::Order(nodes)) = it.aim() { nodes.len() } else { 0 }),
                // Unticking one is no loss.
                (
                    "lost-part-mistakes",
                    if self.algorithm == earlier.algorithm { 0 } else { it.mistakes.len() },
                ),
            ]
        };
        let mut lost = Vec::new();
        for ((key, now), (_, before)) in amounts(self).into_iter().zip(amounts(earlier)) {
            if now < before {
                lost.push(phrase!(key, count = before - now));
            }
        }
        lost
    }

    /// The key is written only where it says something that the goal does not.
    pub fn set_manual(&mut self, is_manual: bool) {
        self.manual = None;
        if self.is_manual() != is_manual {
            self.manual = Some(is_manual);
        }
    }

    /// Drops the `wait` and `next` that follow the last step by hand.
    pub fn trim_clock(&mut self) {
        while self.steps.pop_if(|step| step.runs_the_clock()).is_some() {}
    }

    pub fn retitle(&mut self, title: &str) -> Result<(), Phrase> {
        clean_title(title).map(|title| self.title = title)
    }

    pub fn set_replicas(&mut self, replicas: u32) {
        self.replicas = replicas;
        self.steps.clear();
        self.drop_impossible_links();
    }

    pub fn set_inside(&mut self, inside: Option<NodeId>) {
        self.inside = inside;
        self.token = self.token.filter(|&token| inside.is_none_or(|node| node == token));
        self.steps.clear();
    }

    pub fn set_coordinator(&mut self, coordinator: Option<NodeId>) {
        self.coordinator = coordinator;
        self.steps.clear();
        self.drop_impossible_links();
    }

    fn drop_impossible_links(&mut self) {
        let nodes = self.all_names().count();
        let is_known = |kind: &Name| choose_kind(kind, &self.algorithm).is_ok();
        self.timing.links.retain(|link| {
            link.from.0 < nodes && link.to.0 < nodes && link.kind.as_ref().is_none_or(is_known)
        });
    }

    /// Adds or removes nodes at the end of the list.
    pub fn resize(&mut self, count: u32) {
        let (before, tree) = (self.names.count(), self.built_tree());
        let stays = |node: &NodeId| node.0 < count;
        self.names = if self.names.are_numbered() {
            Names::numbered(count)
        } else {
            let added = (before..count).map(|index| format!("P{}", index + 1));
            Names::listed(self.names.iter().take(count as usize).chain(added))
        };
        match &mut self.voting_sets {
            Some(SetChoice::Family(family)) if !family.allows(count) => self.voting_sets = None,
            Some(SetChoice::Listed(sets)) => sets.retain(|node, set| {
                set.retain(stays);
                stays(node) && !set.is_empty()
            }),
            _ => {}
        }
        if let Some(TreeChoice::Listed(listed)) = &mut self.tree {
            let root = Some(tree.root()).filter(stays).unwrap_or(NodeId::FIRST);
            let tree = tree.rooted_at(root);
            let parent = |node: NodeId| {
                (node.0 < before).then(|| tree.path_to_root(node).skip(1).find(stays)).flatten()
            };
            let mut parents = std::collections::BTreeMap::new();
            parents.extend(NodeId::all(count).map(|node| (node, parent(node).unwrap_or(root))));
            *listed = Tree::from_parents(count, &parents).expect("every node still leads to the root");
        }
        // A server's id follows the listed nodes, so its links move with it.
        self.timing.links.retain_mut(|link| {
            [&mut link.from, &mut link.to].into_iter().all(|end| match end.0.checked_sub(before) {
                Some(server) => {
                    *end = NodeId(count + server);
                    true
                }
                None => stays(end),
            })
        });
        if let Some(Goal { aim: Aim::Order(nodes), .. }) = &mut self.goal {
            nodes.retain(stays);
            if nodes.is_empty() {
                nodes.push(NodeId::FIRST);
            }
        }
        if let Some(Goal { aim: Aim::Ask(question), .. }) = &mut self.goal {
            question.node = question.node.filter(stays);
        }
        self.inside = self.inside.filter(|node| stays(node) && !self.only_votes(*node));
        self.token = self.token.filter(stays);
        self.coordinator = self.coordinator.filter(stays);
        self.clocks.retain(|node, _| stays(node));
        if let Some(requesters) = &mut self.bounds.requesters {
            requesters.retain(stays);
        }
        self.timing.requests.retain(|request| request.node.as_ref().is_none_or(stays));
        self.drop_requests_of_voters();
        self.steps.clear();
    }

    fn drop_requests_of_voters(&mut self) {
        let mut requests = std::mem::take(&mut self.timing.requests);
        requests.retain(|request| request.node.is_none_or(|node| !self.only_votes(node)));
        self.timing.requests = requests;
    }

    pub fn rename(&mut self, node: NodeId, name: &str) -> Result<(), Phrase> {
        let mut names: Vec<String> = self.names.iter().collect();
        names.remove(node.index());
        check_name(name, &Names::listed(names.clone()))?;
        names.insert(node.index(), name.to_owned());
        self.names = Names::listed(names);
        Ok(())
    }

    /// Adds `voter` to the set of `node`, or takes it out.
    pub fn toggle_voter(&mut self, node: NodeId, voter: NodeId) -> Result<(), Phrase> {
        let mut sets = self.built_sets().to_listed();
        let set = sets.entry(node).or_default();
        if !set.remove(&voter) {
            set.insert(voter);
        }
        if set.is_empty() && self.timing.requests.iter().any(|request| request.node == Some(node)) {
            return Err(phrase!("needs-a-set", node = node));
        }
        if set.is_empty() && self.inside == Some(node) {
            return Err(phrase!("needs-a-set-to-hold", node = node));
        }
        sets.retain(|_, set| !set.is_empty());
        self.voting_sets = Some(SetChoice::Listed(sets));
        Ok(())
    }

    /// Makes `parent` the neighbour of `node` toward the token.
    pub fn attach(&mut self, node: NodeId, parent: NodeId) -> Result<(), Phrase> {
        let tree = self.built_tree();
        let mut parents = tree.parents();
        parents.insert(node, parent);
        let key = if node == tree.root() { "root-has-no-parent" } else { "would-make-cycle" };
        let tree = Tree::from_parents(self.names.count(), &parents)
            .map_err(|_| phrase!(key, node = node, parent = parent))?;
        self.tree = Some(TreeChoice::Listed(tree));
        Ok(())
    }
}
