use super::{Action, Simulator};
use crate::audit::Breach;
use crate::phrase;
use crate::protocol::{Kind, Phrase, Value};
use crate::topology::NodeId;
use crate::world::{Fact, Parcel};

impl Simulator {
    /// The latest event in words: what the world did, then the rules that the algorithm followed.
    pub fn sentences(&self) -> Vec<Phrase> {
        let cause = self.facts().first().and_then(|&cause| self.describe(cause));
        cause
            .into_iter()
            .chain(self.report.rules.iter().flatten().cloned())
            .chain(self.lost_update())
            .collect()
    }

    /// The breaches that the latest event brought about, each in words.
    pub fn breaches(&self) -> Vec<(Breach, Phrase)> {
        let explained = |breach: &Breach| (breach.clone(), breach.explain(self.plan.algorithm, self.world()));
        self.auditor.fresh_breaches().iter().map(explained).collect()
    }

    fn lost_update(&self) -> Option<Phrase> {
        let account = &self.auditor.account;
        let Some(&Fact::Exited(node)) = self.facts().first().filter(|_| account.overwrote) else {
            return None;
        };
        Some(phrase!(
            "event-overwrite",
            node = node,
            balance = account.balance,
            expected = account.expected()
        ))
    }

    fn describe(&self, cause: Fact) -> Option<Phrase> {
        let about = |key: &'static str, it: Parcel| phrase!(key, kind = it.kind, from = it.from, to = it.to);
        Some(match (cause, &self.action) {
            (Fact::Sent(parcel), _) => about("event-tell", parcel),
            (Fact::Received(parcel), _) if parcel.kind == Kind::App => {
                about(if parcel.stamp.is_some() { "event-hear-stamped" } else { "event-hear" }, parcel)
            }
            (Fact::Lost(parcel), _) => about("event-lost", parcel),
            (Fact::Dropped(parcel), _) => about("event-drop", parcel),
            (Fact::Copied { copy, .. }, _) => about("event-duplicate", copy),
            (Fact::Delayed(it), &Some(Action::Delay(_, by))) => {
                phrase!("event-delay", kind = it.kind, from = it.from, to = it.to, by = by)
            }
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
            _ => return None,
        })
    }
}
