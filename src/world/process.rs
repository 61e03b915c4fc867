use crate::phrase;
use crate::protocol::{
    Context, Effect, Kind, LockMode, Message, Mistakes, Mode, NoMistakes, Output, Restamp, Setup, Show,
    Stamp, Timer,
};
use crate::topology::NodeId;
use std::rc::Rc;
use std::sync::Arc;

/// A node that sends itself more than this in one step is taken to do so for ever.
const MOST_MESSAGES_TO_SELF: u32 = 10_000;

/// An endless loop would otherwise be told at full length.
const RULES_TOLD_OF_A_FAILURE: usize = 4;

pub type NewNode<A> = Arc<dyn Fn(NodeId, &Setup) -> A + Send + Sync>;

/// All that it takes to make a node, at the start or after a crash.
#[derive(Clone)]
pub struct Blueprint<A> {
    pub setup: Rc<Setup>,
    pub new_node: NewNode<A>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Health {
    #[default]
    Running,
    Paused,
    Crashed,
}

/// What a channel carries.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Body<M> {
    Protocol(M),
    App(Option<Stamp>),
}

impl<M: Message> Body<M> {
    pub fn restamped(self, restamp: Restamp) -> Self {
        match self {
            Self::Protocol(message) => Self::Protocol(message.restamped(restamp)),
            Self::App(stamp) => Self::App(stamp.map(restamp)),
        }
    }

    pub fn label(&self) -> (Kind, Option<Stamp>) {
        match self {
            Self::Protocol(message) => (message.kind(), message.stamp()),
            Self::App(stamp) => (Kind::APP, *stamp),
        }
    }
}

/// Everything that can happen to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input<L> {
    Start,
    Request(Option<Stamp>, LockMode),
    Trespass,
    Exit,
    Receive(NodeId, L),
    Timeout(Timer),
    Crash,
}

impl<L> Input<L> {
    pub fn map<T>(self, convert: impl FnOnce(L) -> T) -> Input<T> {
        match self {
            Self::Start => Input::Start,
            Self::Request(stamp, lock_mode) => Input::Request(stamp, lock_mode),
            Self::Trespass => Input::Trespass,
            Self::Exit => Input::Exit,
            Self::Receive(from, body) => Input::Receive(from, convert(body)),
            Self::Timeout(timer) => Input::Timeout(timer),
            Self::Crash => Input::Crash,
        }
    }
}

/// A node: its algorithm's state, and the little that all algorithms have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Process<A: Show> {
    pub algorithm: A,
    /// `None` unless the scenario names a mistake.
    pub mistakes: Option<Box<A::Mistakes>>,
    pub mode: Mode,
    pub lock_mode: LockMode,
    pub health: Health,
    pub timers: Vec<Timer>,
}

impl<A: Show> Process<A> {
    pub fn new(me: NodeId, Blueprint { setup, new_node }: &Blueprint<A>) -> Self {
        Self {
            algorithm: new_node(me, setup),
            mistakes: (!setup.mistakes.is_empty()).then(Box::default),
            mode: Mode::Released,
            lock_mode: LockMode::Write,
            health: Health::Running,
            timers: Vec::new(),
        }
    }

    pub fn app_body(&self) -> Body<A::Message> {
        Body::App(self.algorithm.piggyback())
    }

    /// Handles one input, and any messages that the node sends itself meanwhile.
    pub fn react(
        &mut self,
        me: NodeId,
        input: Input<Body<A::Message>>,
        blueprint: &Blueprint<A>,
        output: &mut Output<A::Message>,
    ) {
        let mut lock_mode = self.lock_mode;
        match input {
            Input::Start => self.health = Health::Running,
            Input::Request(_, wanted) => {
                (self.mode, self.lock_mode, lock_mode) = (Mode::Wanted, wanted, wanted)
            }
            Input::Trespass => self.mode = Mode::Wanted,
            Input::Exit => (self.mode, self.lock_mode) = (Mode::Released, LockMode::Write),
            Input::Timeout(timer) => self.timers.retain(|&armed| armed != timer),
            Input::Receive(..) if self.health == Health::Crashed => return,
            Input::Receive(..) => {}
            Input::Crash => return self.crash(me, blueprint, output),
        }
        let mode = self.mode;
        let cx = &mut Context::new(me, &blueprint.setup, lock_mode, &mut self.mode, output);
        match &mut self.mistakes {
            None => Self::handle(&mut self.algorithm, &mut NoMistakes, input, cx),
            Some(mistakes) => Self::handle(&mut self.algorithm, &mut **mistakes, input, cx),
        }
        if output.failure.is_some() {
            self.mode = mode;
            output.effects.clear();
            output.to_self.clear();
            output.rules.truncate(RULES_TOLD_OF_A_FAILURE);
        }
        self.track_timers(&output.effects);
    }

    #[cold]
    fn crash(&mut self, me: NodeId, blueprint: &Blueprint<A>, output: &mut Output<A::Message>) {
        output.effects.extend(self.timers.iter().copied().map(Effect::CancelTimer));
        let initial = Self::new(me, blueprint);
        let algorithm = self.algorithm.after_crash(me, initial.algorithm);
        *self = Self { algorithm, health: Health::Crashed, ..initial };
    }

    fn handle(
        algorithm: &mut A,
        rules: &mut impl Mistakes<A>,
        input: Input<Body<A::Message>>,
        cx: &mut Context<A::Message>,
    ) {
        match input {
            Input::Start => rules.start(algorithm, cx),
            Input::Request(stamp, _) => {
                if let (Some(stamp), Some(clock)) = (stamp, algorithm.clock_mut()) {
                    clock.catch_up(stamp.saturating_sub(1));
                }
                rules.request(algorithm, cx);
            }
            Input::Trespass => cx.enter(),
            Input::Exit => rules.exit(algorithm, cx),
            Input::Receive(from, Body::Protocol(message)) => rules.receive(algorithm, from, message, cx),
            Input::Receive(_, Body::App(stamp)) => {
                if let (Some(stamp), Some(clock)) = (stamp, algorithm.clock_mut()) {
                    clock.receive(stamp);
                }
            }
            Input::Timeout(timer) => rules.timeout(algorithm, timer, cx),
            Input::Crash => {}
        }
        let mut handled = 0;
        while let Some(message) = cx.next_message_to_self() {
            if handled == MOST_MESSAGES_TO_SELF {
                cx.fail(phrase!("failure-endless", kind = cx.name_of(&message)));
            }
            if cx.has_failed() {
                return;
            }
            handled += 1;
            rules.receive(algorithm, cx.me, message, cx);
        }
    }

    fn track_timers(&mut self, effects: &[Effect<A::Message>]) {
        for effect in effects {
            match *effect {
                Effect::SetTimer(timer, _) => {
                    if let Err(place) = self.timers.binary_search(&timer) {
                        self.timers.insert(place, timer);
                    }
                }
                Effect::CancelTimer(timer) => self.timers.retain(|&armed| armed != timer),
                _ => {}
            }
        }
    }
}
