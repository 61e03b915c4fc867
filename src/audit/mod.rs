//! Judges a run from outside. The auditor sees requests, entries, exits and messages, and never an
//! algorithm's own state.

mod account;
mod entries;
mod measures;
mod ordering;
mod verdict;
mod waiting;

pub use account::{Access, Account};
pub use entries::{Entries, Entry};
pub use measures::{Delays, Measures};
pub use ordering::{ORDERING_TRACKED_UP_TO, Origin};
pub use verdict::{Property, Verdict, Violation};
pub use waiting::{reasons_for_waiting, waiting_cycle};

use crate::protocol::{Setup, Timer, may_share};
use crate::time::Time;
use crate::topology::{NodeId, NodeSet};
use crate::world::Fact;
use account::Role;
use ordering::Causality;
use std::collections::BTreeSet;

/// When something happened. Events are counted from 1, and order those of one instant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub event: usize,
    pub time: Time,
}

#[derive(Clone)]
pub struct Auditor {
    pub measures: Measures,
    pub account: Account,
    pub waiting: NodeSet,
    pub inside: NodeSet,
    /// The nodes whose open request is to read.
    pub readers: NodeSet,
    capacity: u32,
    paused: NodeSet,
    in_flight: usize,
    armed_timers: BTreeSet<(NodeId, Timer)>,
    causality: Option<Causality>,
    /// The first violation of each property.
    violations: [Option<Violation>; 3],
    /// Those that the latest event brought about.
    fresh: Vec<Violation>,
    was_stuck: bool,
    /// A run that ends in a failure shows nothing about what would have followed.
    has_failed: bool,
}

impl Auditor {
    pub fn new(setup: &Setup) -> Self {
        Self {
            measures: Measures::new(&setup.algorithm),
            account: Account::new(setup.fencing),
            waiting: NodeSet::default(),
            inside: NodeSet::default(),
            readers: NodeSet::default(),
            capacity: setup.capacity,
            paused: NodeSet::default(),
            in_flight: 0,
            armed_timers: BTreeSet::new(),
            causality: Causality::new(setup.nodes),
            violations: Default::default(),
            fresh: Vec::new(),
            was_stuck: false,
            has_failed: false,
        }
    }

    /// Takes in one event.
    pub fn observe(&mut self, facts: &[Fact], moment: Moment) {
        self.fresh.clear();
        for fact in facts {
            if let Some(causality) = &mut self.causality {
                causality.observe(fact);
            }
            match fact {
                Fact::Sent(header) => {
                    self.in_flight += 1;
                    self.measures.count(header.kind);
                }
                Fact::Placed(_) | Fact::Copied { .. } => self.in_flight += 1,
                Fact::Received(_) | Fact::Lost(_) | Fact::Dropped(_) => self.in_flight -= 1,
                _ => self.follow_nodes(*fact, moment),
            }
        }
        let stuck = self.is_stuck();
        if stuck && !self.was_stuck {
            self.report(Violation::Stuck(self.running_waiters().collect()));
        }
        self.was_stuck = stuck;
    }

    /// Cold, because nearly all facts of a large run are messages.
    #[cold]
    fn follow_nodes(&mut self, fact: Fact, moment: Moment) {
        self.measures.observe(fact, moment);
        self.account.observe(fact, self.role_in(fact));
        match fact {
            Fact::Requested(node) => self.waiting.insert(node),
            Fact::Entered(node) | Fact::StartsInside(node) => self.enter(node),
            Fact::OnlyReads(node) => self.readers.insert(node),
            Fact::Exited(node) => {
                self.inside.remove(node);
                self.readers.remove(node);
            }
            Fact::TimerSet(node, timer, _) => _ = self.armed_timers.insert((node, timer)),
            Fact::TimerCancelled(node, timer) | Fact::TimerFired(node, timer) => {
                _ = self.armed_timers.remove(&(node, timer))
            }
            Fact::Failed(_) => self.has_failed = true,
            Fact::Paused(node) => self.paused.insert(node),
            Fact::Resumed(node) => _ = self.paused.remove(node),
            Fact::Crashed(node) => {
                for set in [&mut self.waiting, &mut self.inside, &mut self.readers, &mut self.paused] {
                    set.remove(node);
                }
            }
            _ => {}
        }
    }

    fn enter(&mut self, entrant: NodeId) {
        self.waiting.remove(entrant);
        let holder =
            self.inside.iter().find(|&node| !self.readers.contains(node)).or(self.inside.iter().next());
        self.inside.insert(entrant);
        if let Some(holder) = holder.filter(|_| self.is_overfull()) {
            self.report(Violation::Overlap { holder, entrant });
        }
        let earlier = self.waiting_behind(Origin::Request(entrant)).next();
        if let Some(earlier) = earlier {
            self.measures.out_of_order += 1;
            self.report(Violation::Overtaking { entrant, earlier });
        }
        self.measures.max_concurrency = self.measures.max_concurrency.max(self.inside.len());
    }

    /// Whether those in the critical section may not all be there together.
    pub fn is_overfull(&self) -> bool {
        let readers = self.readers.iter().filter(|&node| self.inside.contains(node)).count();
        !may_share(self.inside.len(), readers as u32, self.capacity)
    }

    fn role_in(&self, fact: Fact) -> Role {
        match fact {
            Fact::Exited(node) if self.readers.contains(node) => Role::Reader,
            Fact::Exited(_) if !self.is_overfull() => Role::RightfulWriter,
            _ => Role::Writer,
        }
    }

    /// The nodes that still wait with a request that happened before `origin`.
    pub fn waiting_behind(&self, origin: Origin) -> impl Iterator<Item = NodeId> + '_ {
        self.causality
            .iter()
            .flat_map(move |it| self.waiting.iter().filter(move |&node| it.is_behind(node, origin)))
    }

    pub fn is_stuck(&self) -> bool {
        self.in_flight == 0
            && !self.has_failed
            && self.inside.is_empty()
            && self.armed_timers.is_empty()
            && self.running_waiters().next().is_some()
    }

    pub fn running_waiters(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.waiting.iter().filter(|&node| !self.paused.contains(node))
    }

    pub fn in_flight(&self) -> usize {
        self.in_flight
    }

    pub fn has_open_requests(&self) -> bool {
        !self.waiting.is_empty() || !self.inside.is_empty()
    }

    pub fn report(&mut self, violation: Violation) {
        self.violations[violation.property() as usize].get_or_insert_with(|| violation.clone());
        self.fresh.push(violation);
    }

    pub fn fresh_violations(&self) -> &[Violation] {
        &self.fresh
    }

    pub fn violation(&self, property: Property) -> Option<&Violation> {
        self.violations[property as usize].as_ref()
    }

    /// The verdict on this run so far. It says nothing of other orders of events.
    pub fn verdict(&self, property: Property) -> Verdict {
        match property {
            _ if self.violation(property).is_some() => Verdict::Violated,
            _ if self.has_failed => Verdict::Unknown,
            Property::Liveness if self.running_waiters().next().is_some() => Verdict::Unknown,
            Property::Ordering if self.causality.is_none() => Verdict::Unknown,
            _ => Verdict::Holds,
        }
    }
}
