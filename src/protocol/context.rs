use super::{Length, LockMode, Message, Mode, Phrase, Setup, Timer};
use crate::phrase;
use crate::topology::NodeId;
use std::collections::VecDeque;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect<M> {
    Send(NodeId, M),
    /// The fencing token for the entry that follows.
    ShowToken(u32),
    Enter,
    SetTimer(Timer, Option<Length>),
    CancelTimer(Timer),
}

impl<M> Effect<M> {
    pub fn map<T>(self, convert: impl FnOnce(M) -> T) -> Effect<T> {
        match self {
            Self::Send(to, message) => Effect::Send(to, convert(message)),
            Self::ShowToken(token) => Effect::ShowToken(token),
            Self::Enter => Effect::Enter,
            Self::SetTimer(timer, length) => Effect::SetTimer(timer, length),
            Self::CancelTimer(timer) => Effect::CancelTimer(timer),
        }
    }
}

/// A handler could not go on. The run ends there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub node: NodeId,
    pub reason: Phrase,
    /// In the algorithm's source, where it has one that the lab can show.
    pub line: Option<u32>,
}

impl Failure {
    pub fn explain(&self) -> Phrase {
        match self.line {
            Some(line) => {
                phrase!("handler-failed-at", node = self.node, line = line, reason = self.reason.clone())
            }
            None => phrase!("handler-failed", node = self.node, reason = self.reason.clone()),
        }
    }
}

/// What interpreted handlers have cost. It is the same on every machine, so limits can rest on it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    /// In the interpreter's instructions.
    pub work: u64,
    /// The size of the states and messages that they made.
    pub bytes: usize,
}

/// What the handlers of one step produce.
pub struct Output<M> {
    pub effects: Vec<Effect<M>>,
    /// Messages to oneself, which are handled within the step and never reach the network.
    pub to_self: VecDeque<M>,
    /// The rules that fired. They are collected only for a watcher, which keeps big runs fast.
    pub rules: Vec<Phrase>,
    pub is_watched: bool,
    pub failure: Option<Box<Failure>>,
    pub effort: Effort,
}

impl<M> Default for Output<M> {
    fn default() -> Self {
        Self {
            effects: Vec::new(),
            to_self: VecDeque::new(),
            rules: Vec::new(),
            is_watched: false,
            failure: None,
            effort: Effort::default(),
        }
    }
}

/// It is empty between steps, which is the only time that a world is copied.
impl<M> Clone for Output<M> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// A handler's view of its own node, and its only way to act.
pub struct Context<'a, M> {
    pub me: NodeId,
    pub setup: &'a Setup,
    /// Of the open request, or of the one that is being released.
    pub lock_mode: LockMode,
    mode: &'a mut Mode,
    output: &'a mut Output<M>,
}

impl<'a, M: Message> Context<'a, M> {
    pub fn new(
        me: NodeId,
        setup: &'a Setup,
        lock_mode: LockMode,
        mode: &'a mut Mode,
        output: &'a mut Output<M>,
    ) -> Self {
        Self { me, setup, lock_mode, mode, output }
    }

    pub fn mode(&self) -> Mode {
        *self.mode
    }

    /// What this step has cost so far.
    pub fn effort(&mut self) -> &mut Effort {
        &mut self.output.effort
    }

    pub fn is_waiting(&self) -> bool {
        *self.mode == Mode::Wanted
    }

    pub fn is_inside(&self) -> bool {
        *self.mode == Mode::Held
    }

    pub fn makes(&self, mistake: &str) -> bool {
        self.setup.makes(mistake)
    }

    pub fn send(&mut self, to: NodeId, message: M) {
        if self.is_declared(&message) {
            self.post(to, message);
        }
    }

    pub fn send_each(&mut self, receivers: impl IntoIterator<Item = NodeId>, message: M) {
        if self.is_declared(&message) {
            for to in receivers {
                self.post(to, message.clone());
            }
        }
    }

    /// Any other message could be neither named nor counted.
    fn is_declared(&mut self, message: &M) -> bool {
        let is_declared = self.setup.declares(message.kind());
        if !is_declared {
            self.fail_as_undeclared("failure-kind", message.kind().index());
        }
        is_declared
    }

    #[cold]
    fn fail_as_undeclared(&mut self, key: &'static str, index: usize) {
        self.fail(phrase!(key, number = index));
    }

    fn post(&mut self, to: NodeId, message: M) {
        if to == self.me {
            self.output.to_self.push_back(message);
        } else if to.0 < self.setup.nodes {
            self.output.effects.push(Effect::Send(to, message));
        } else {
            self.fail_to_send(to, &message);
        }
    }

    #[cold]
    fn fail_to_send(&mut self, to: NodeId, message: &M) {
        let (first, last) = (NodeId::FIRST, NodeId(self.setup.nodes - 1));
        self.fail(phrase!(
            "failure-nobody",
            kind = self.name_of(message),
            first = first,
            last = last,
            beyond = to.0 - last.0
        ));
    }

    pub fn broadcast(&mut self, message: M) {
        self.send_each(self.setup.others(self.me), message);
    }

    pub fn enter(&mut self) {
        if !self.is_waiting() {
            return self.fail(phrase!("failure-entry", inside = self.is_inside()));
        }
        *self.mode = Mode::Held;
        self.output.effects.push(Effect::Enter);
    }

    pub fn enter_with_token(&mut self, token: u32) {
        self.output.effects.push(Effect::ShowToken(token));
        self.enter();
    }

    pub fn set_timer(&mut self, timer: Timer) {
        self.set_timer_for(timer, None);
    }

    /// Without a length, it runs for as long as its type says.
    pub fn set_timer_for(&mut self, timer: Timer, length: Option<Length>) {
        if self.setup.algorithm.timers.iter().any(|declared| declared.covers(timer)) {
            self.output.effects.push(Effect::SetTimer(timer, length));
        } else {
            self.fail_as_undeclared("failure-timer", timer.index());
        }
    }

    pub fn cancel_timer(&mut self, timer: Timer) {
        self.output.effects.push(Effect::CancelTimer(timer));
    }

    /// Ends the run. Nothing that this step's handlers have asked for is done.
    pub fn fail(&mut self, reason: Phrase) {
        self.fail_at(None, reason);
    }

    /// The first failure stands, since later ones may only follow from it.
    pub fn fail_at(&mut self, line: Option<u32>, reason: Phrase) {
        self.output.failure.get_or_insert_with(|| Box::new(Failure { node: self.me, reason, line }));
    }

    pub fn has_failed(&self) -> bool {
        self.output.failure.is_some()
    }

    /// Lets `rule` run, and returns what it sends to other nodes in place of sending it.
    pub fn intercept(&mut self, rule: impl FnOnce(&mut Self)) -> Vec<(NodeId, M)> {
        let earlier = self.output.effects.len();
        rule(self);
        let mut sent = Vec::new();
        for effect in self.output.effects.split_off(earlier) {
            match effect {
                Effect::Send(to, message) => sent.push((to, message)),
                other => self.output.effects.push(other),
            }
        }
        sent
    }

    /// The name of the message's kind, for a sentence.
    pub fn name_of(&self, message: &M) -> &'a str {
        self.setup.algorithm.name_of(message.kind())
    }

    pub fn next_message_to_self(&mut self) -> Option<M> {
        self.output.to_self.pop_front()
    }

    pub fn is_watched(&self) -> bool {
        self.output.is_watched
    }

    /// Use [`rule!`](crate::rule), which builds the phrase only if someone will read it.
    pub fn report(&mut self, rule: Phrase) {
        self.output.rules.push(rule);
    }
}

/// Reports the rule that a handler has just followed, with the values for its sentence.
/// The key picks both that sentence and the line of pseudocode, so neither can drift from the code.
#[macro_export]
macro_rules! rule {
    ($cx:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        if $cx.is_watched() {
            $cx.report($crate::phrase!($key, me = $cx.me $(, $name = $value)*));
        }
    };
}
