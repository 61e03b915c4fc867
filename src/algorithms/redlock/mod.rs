//! Redlock: set an expiring key on a majority of independent stores, quickly enough.

mod show;

use crate::protocol::{self, Algorithm, Context, Kind, Setup, Timer};
use crate::rule;
use crate::topology::{NodeId, NodeSet};

/// A client uses the first two fields, and a store the last.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Redlock {
    /// With the client's name, it stands for the random value that marks one attempt's keys.
    attempt: u32,
    /// The stores that said yes and no, while an attempt is being made.
    answers: Option<(NodeSet, NodeSet)>,
    key: Option<(NodeId, u32)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Message {
    kind: Kind,
    attempt: u32,
}

impl Algorithm for Redlock {
    type Message = Message;

    fn new(_me: NodeId, _setup: &Setup) -> Self {
        Self::default()
    }

    /// A store comes back empty. A client's values stay unique.
    fn crashed(&self, _me: NodeId, _setup: &Setup) -> Self {
        Self { attempt: self.attempt, ..Self::default() }
    }

    fn request(&mut self, cx: &mut Context<Message>) {
        self.attempt += 1;
        self.answers = Some(Default::default());
        rule!(cx, "redlock-try");
        cx.set_timer(Timer::Attempt);
        self.tell_stores(Kind::Set, cx);
    }

    fn exit(&mut self, cx: &mut Context<Message>) {
        rule!(cx, "redlock-exit");
        self.tell_stores(Kind::Release, cx);
    }

    fn receive(&mut self, from: NodeId, Message { kind, attempt }: Message, cx: &mut Context<Message>) {
        match (kind, self.key) {
            (Kind::Set, None) => {
                rule!(cx, "redlock-set", j = from);
                self.key = Some((from, attempt));
                cx.set_timer(Timer::Key);
                cx.send(from, Message { kind: Kind::Grant, attempt });
            }
            (Kind::Set, Some((owner, _))) => {
                rule!(cx, "redlock-taken", j = from, holder = owner);
                cx.send(from, Message { kind: Kind::Failed, attempt });
            }
            (Kind::Release, key) if key == Some((from, attempt)) => {
                rule!(cx, "redlock-delete", j = from);
                self.key = None;
                cx.cancel_timer(Timer::Key);
            }
            (Kind::Release, _) => rule!(cx, "redlock-not-yours", j = from),
            _ => self.on_answer(from, kind, attempt, cx),
        }
    }

    fn timeout(&mut self, timer: Timer, cx: &mut Context<Message>) {
        match timer {
            Timer::Attempt => self.give_up(true, cx),
            Timer::Backoff => self.request(cx),
            _ => rule!(cx, "redlock-expire", holder = self.key.map(|(owner, _)| owner)),
        }
        if timer == Timer::Key {
            self.key = None;
        }
    }
}

impl Redlock {
    fn on_answer(&mut self, store: NodeId, kind: Kind, attempt: u32, cx: &mut Context<Message>) {
        let Some((yes, no)) = self.answers.as_mut().filter(|_| attempt == self.attempt) else {
            return rule!(cx, "redlock-ignore", j = store);
        };
        if kind == Kind::Grant {
            yes.insert(store)
        } else {
            no.insert(store)
        }
        rule!(cx, "redlock-count", j = store, yes = yes.len(), no = no.len(), need = cx.setup.majority());
        if yes.len() == cx.setup.majority() {
            rule!(cx, "redlock-enter");
            self.answers = None;
            cx.cancel_timer(Timer::Attempt);
            cx.enter();
        } else if no.len() == cx.setup.majority() {
            cx.cancel_timer(Timer::Attempt);
            self.give_up(false, cx);
        }
    }

    fn give_up(&mut self, is_late: bool, cx: &mut Context<Message>) {
        rule!(cx, "redlock-give-up", late = is_late);
        self.answers = None;
        self.tell_stores(Kind::Release, cx);
        cx.set_timer(Timer::Backoff);
    }

    fn tell_stores(&self, kind: Kind, cx: &mut Context<Message>) {
        cx.send_each(cx.setup.servers(), Message { kind, attempt: self.attempt });
    }
}

impl protocol::Message for Message {
    fn kind(&self) -> Kind {
        self.kind
    }
}
