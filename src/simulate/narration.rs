use super::{Action, Simulator};
use crate::audit::{Access, Violation};
use crate::phrase;
use crate::protocol::{Kind, Phrase, Servers, Value};
use crate::topology::NodeId;
use crate::world::{Fact, Header};

impl Simulator {
    /// The latest event in words: what the world did, then the rules that the algorithm followed.
    pub fn sentences(&self) -> Vec<Phrase> {
        let cause = self.facts().first().and_then(|&cause| self.describe(cause));
        let mut sentences = Vec::from_iter(cause);
        sentences.extend(self.report.rules.iter().cloned());
        sentences
            .extend(self.failure().map_or_else(|| self.account_news(), |failure| Some(failure.explain())));
        sentences
    }

    /// The violations that the latest event brought about, each in words.
    pub fn violations(&self) -> Vec<(Violation, Phrase)> {
        let explained = |violation: &Violation| match *violation {
            Violation::Overlap { holder, entrant } if self.inside_is_a_belief() => {
                (violation.clone(), phrase!("breach-believe", holder = holder, entrant = entrant))
            }
            Violation::Overlap { entrant, .. } if self.plan.setup.capacity > 1 => {
                let (inside, capacity) = (&self.auditor.inside, self.plan.setup.capacity);
                (
                    violation.clone(),
                    phrase!("breach-capacity", count = inside.len(), entrant = entrant, capacity = capacity),
                )
            }
            Violation::Overlap { holder, entrant }
                if self.auditor.inside.iter().any(|it| self.auditor.readers.contains(it)) =>
            {
                let writer = if self.auditor.readers.contains(entrant) { holder } else { entrant };
                (
                    violation.clone(),
                    phrase!("breach-writer", holder = holder, entrant = entrant, writer = writer),
                )
            }
            _ => (violation.clone(), violation.explain(&self.plan.algorithm, self.world())),
        };
        self.auditor.fresh_violations().iter().map(explained).collect()
    }

    fn account_news(&self) -> Option<Phrase> {
        let account = &self.auditor.account;
        let (node, is_write) = self.facts().iter().find_map(|fact| match *fact {
            Fact::Entered(node) => Some((node, false)),
            Fact::Exited(node) => Some((node, true)),
            _ => None,
        })?;
        match account.latest {
            Access::Fine => None,
            Access::Overwrote => Some(phrase!(
                "event-overwrite",
                node = node,
                balance = account.balance,
                expected = account.expected()
            )),
            Access::Refused(None) => Some(phrase!("event-no-token", node = node, write = is_write)),
            Access::Refused(token) => Some(phrase!(
                "event-fenced",
                node = node,
                write = is_write,
                token = token,
                fence = account.fence
            )),
        }
    }

    /// Whether the latest event was only part of keeping in touch.
    pub fn is_routine(&self) -> bool {
        let is_routine = |fact: &Fact| match *fact {
            Fact::Sent(header) | Fact::Received(header) | Fact::Lost(header) => header.kind.is_heartbeat(),
            Fact::TimerFired(_, timer) => self.plan.algorithm.type_of(timer).is_routine,
            fact => matches!(fact, Fact::TimerSet(..)),
        };
        self.action.is_none() && self.facts().iter().all(is_routine)
    }

    fn describe(&self, cause: Fact) -> Option<Phrase> {
        let kind = |message: Header| self.plan.algorithm.name_of(message.kind);
        let about = |key: &'static str, it: Header| phrase!(key, kind = kind(it), from = it.from, to = it.to);
        let is_replica = |node: NodeId| {
            self.plan.algorithm.servers == Servers::Replicas && node.0 >= self.plan.setup.clients
        };
        Some(match (cause, &self.action) {
            (Fact::Sent(header), _) => about("event-tell", header),
            (Fact::Received(header), _) if header.kind == Kind::APP => {
                about(if header.stamp.is_some() { "event-hear-stamped" } else { "event-hear" }, header)
            }
            (Fact::Lost(header), _) => about("event-lost", header),
            (Fact::Dropped(header), _) => about("event-drop", header),
            (Fact::Copied { copy, .. }, _) => about("event-duplicate", copy),
            (Fact::Delayed(it), &Some(Action::Delay(_, by))) => {
                phrase!("event-delay", kind = kind(it), from = it.from, to = it.to, by = by)
            }
            (Fact::Requested(node), _) if self.auditor.readers.contains(node) => {
                phrase!("event-read", node = node)
            }
            (Fact::Requested(node), Some(Action::Trespass(_))) => phrase!("event-trespass", node = node),
            (Fact::ClockJumped(node), &Some(Action::Jump(_, by))) => {
                phrase!("event-jump", node = node, by = by)
            }
            (Fact::Crashed(node), _) if is_replica(node) => phrase!("event-crash-replica", node = node),
            (Fact::Restarted(node), _) if is_replica(node) => phrase!("event-restart-replica", node = node),
            (Fact::Crashed(node), _) => phrase!("event-crash", node = node),
            (Fact::Restarted(node), _) => phrase!("event-restart", node = node),
            (Fact::Paused(node), _) => phrase!("event-pause", node = node),
            (Fact::Resumed(node), _) => phrase!("event-resume", node = node),
            (Fact::Partitioned, _) => {
                let partition = self.world.partition();
                let across = |&node: &NodeId| partition.side_of(node).is_some_and(|side| side > 0);
                let others = Value::list(NodeId::all(self.plan.setup.nodes).filter(across));
                phrase!("event-partition", group = &partition.0[0], others = others)
            }
            (Fact::Healed, _) => phrase!("event-heal"),
            (Fact::LoopBegan, _) => phrase!("event-loop"),
            (Fact::FaultsStay, _) => phrase!("event-forever"),
            _ => return None,
        })
    }
}
