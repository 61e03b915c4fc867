use super::Lamport;
use super::about::{RELEASE, REPLY, REQUEST};
use crate::algorithms::families::{AsksEveryone, missing_replies, replies_picture, smallest_stamp_first};
use crate::phrase;
use crate::protocol::{
    Invariant, Kind, NoMistakes, Observed, Picture, Row, Setup, Show, Stamp, Value, Variable, Wait, variable,
};
use crate::topology::{NodeId, NodeSet};

impl Show for Lamport {
    type Mistakes = NoMistakes;

    fn variables(&self, _me: NodeId, _setup: &Setup) -> Vec<Variable> {
        vec![
            variable("clock", self.clock.0),
            variable("timestamp", Value::stamp(self.stamp)),
            variable("queue", Value::list(self.queue.iter().copied())),
            variable("replied", &self.replied),
        ]
    }

    fn logical_time(&self) -> Option<Stamp> {
        Some(self.clock.0)
    }

    fn picture(system: &Observed<Self>) -> Picture {
        queues_picture(system)
    }

    fn waits(system: &Observed<Self>, me: NodeId) -> Vec<Wait> {
        [missing_replies(system, me), requests_ahead(system, me)].into_iter().flatten().collect()
    }

    fn invariant(system: &Observed<Self>) -> Invariant {
        smallest_stamp_first(system)
    }
}

impl AsRef<Self> for Lamport {
    fn as_ref(&self) -> &Self {
        self
    }
}

pub(super) fn queues_picture<A: AsksEveryone + Show + AsRef<Lamport>>(system: &Observed<A>) -> Picture {
    let mut picture = replies_picture(system, "replied");
    for (me, node) in system.nodes() {
        picture.row(me, Row::queue("queue", node.as_ref().queue.iter().copied()));
    }
    picture
}

pub(super) fn requests_ahead<A: AsksEveryone + AsRef<Lamport>>(
    system: &Observed<A>,
    me: NodeId,
) -> Vec<Wait> {
    let node: &Lamport = system.node(me).as_ref();
    let mine = node.priority(me);
    let ahead = node.queue.range(..mine).map(|&theirs| {
        let reason = phrase!("wait-queued-behind", node = theirs.node, theirs = theirs, mine = mine);
        system.travelling(RELEASE, theirs.node, me).unwrap_or(Wait::because(reason).behind(theirs.node))
    });
    ahead.collect()
}

impl AsksEveryone for Lamport {
    const ROUND_TRIP: [Kind; 2] = [REQUEST, REPLY];

    fn stamp(&self) -> Stamp {
        self.stamp
    }

    fn replied(&self) -> &NodeSet {
        &self.replied
    }

    fn deferred(&self) -> Vec<NodeId> {
        Vec::new()
    }
}
