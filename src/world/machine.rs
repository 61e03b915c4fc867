use super::network::Network;
use super::numbering::{Numbered, Numbering};
use super::{Fact, Health, Input, Letter, MessageId, Parcel, Partition, Process, Report, Route, Step, World};
use crate::protocol::{
    Effect, Invariant, Message, Mode, Observed, Order, Output, Phrase, Picture, Setup, Show, Stamp, Timer,
    Variable, Wait,
};
use crate::topology::NodeId;
use std::any::Any;
use std::rc::Rc;

/// The [`World`] of one algorithm.
#[derive(Clone)]
pub struct Machine<A: Show> {
    setup: Rc<Setup>,
    processes: Vec<Process<A>>,
    network: Network<A::Message>,
    partition: Partition,
    /// Kept between steps only to reuse its memory.
    output: Output<A::Message>,
}

impl<A: Show> Machine<A> {
    pub fn boxed(setup: Rc<Setup>) -> Box<dyn World> {
        let processes = NodeId::all(setup.nodes).map(|node| Process::new(A::new(node, &setup))).collect();
        let (network, partition, output) = (Network::new(), Partition::default(), Output::default());
        Box::new(Self { setup, processes, network, partition, output })
    }

    fn react(&mut self, node: NodeId, input: Input<Letter<A::Message>>, report: &mut Report) {
        std::mem::swap(&mut self.output.rules, &mut report.rules);
        self.processes[node.index()].react(node, input, &self.setup, &mut self.output);
        std::mem::swap(&mut self.output.rules, &mut report.rules);
        report.facts.extend(self.output.effects.drain(..).map(|effect| match effect {
            Effect::Send(to, message) => Fact::Sent(self.network.post(node, to, Letter::Protocol(message))),
            Effect::ShowToken(token) => Fact::TokenShown(node, token),
            Effect::Enter => Fact::Entered(node),
            Effect::SetTimer(timer) => Fact::TimerSet(node, timer),
            Effect::CancelTimer(timer) => Fact::TimerCancelled(node, timer),
        }));
    }

    fn observe(&self) -> Observed<'_, A> {
        let in_flight = self.network.iter().filter_map(|(parcel, letter)| match letter {
            Letter::Protocol(message) => Some((parcel.from, parcel.to, message)),
            Letter::App(_) => None,
        });
        Observed {
            setup: &self.setup,
            states: self.processes.iter().map(|process| (&process.algorithm, process.mode)).collect(),
            in_flight: in_flight.collect(),
        }
    }

    /// Channel by channel, each oldest first.
    fn letters(&self) -> Vec<(Route, &Letter<A::Message>)> {
        let mut letters: Vec<_> =
            self.network.iter().map(|(parcel, it)| ((parcel.from, parcel.to), it)).collect();
        letters.sort_by_key(|(route, _)| *route);
        letters
    }
}

impl<A: Show> World for Machine<A> {
    fn start(&mut self, report: &mut Report) {
        if let Some((from, to, message)) = A::first_message(&self.setup) {
            report.facts.push(Fact::Placed(self.network.post(from, to, Letter::Protocol(message))));
        }
        for node in NodeId::all(self.setup.nodes) {
            self.react(node, Input::Start, report);
        }
    }

    fn apply(&mut self, step: &Step, report: &mut Report) {
        const IN_FLIGHT: &str = "steps name only messages in flight";
        let (fact, reaction) = match *step {
            Step::Request(node, stamp) => (Fact::Requested(node), Some((node, Input::Request(stamp)))),
            Step::Trespass(node) => (Fact::Requested(node), Some((node, Input::Trespass))),
            Step::Exit(node) => (Fact::Exited(node), Some((node, Input::Exit))),
            Step::Timeout(node, timer) => {
                (Fact::TimerFired(node, timer), Some((node, Input::Timeout(timer))))
            }
            Step::Crash(node) => (Fact::Crashed(node), Some((node, Input::Crash))),
            Step::Restart(node) => (Fact::Restarted(node), Some((node, Input::Start))),
            Step::Deliver(id) => {
                let (parcel, letter) = self.network.take(id).expect(IN_FLIGHT);
                let fact =
                    if self.health(parcel.to) == Health::Crashed { Fact::Lost } else { Fact::Received };
                (fact(parcel), Some((parcel.to, Input::Receive(parcel.from, letter))))
            }
            Step::Drop(id) => (Fact::Dropped(self.network.take(id).expect(IN_FLIGHT).0), None),
            Step::Duplicate(original) => {
                let (parcel, letter) = self.network.get(original).expect(IN_FLIGHT);
                (
                    Fact::Copied {
                        original,
                        copy: self.network.post(parcel.from, parcel.to, letter.clone()),
                    },
                    None,
                )
            }
            Step::Tell(from, to) => {
                let letter = self.processes[from.index()].app_letter();
                (Fact::Sent(self.network.post(from, to, letter)), None)
            }
            Step::Pause(node) => {
                self.processes[node.index()].health = Health::Paused;
                (Fact::Paused(node), None)
            }
            Step::Resume(node) => {
                self.processes[node.index()].health = Health::Running;
                (Fact::Resumed(node), None)
            }
            Step::Partition(ref partition) => {
                self.partition = partition.clone();
                (Fact::Partitioned, None)
            }
            Step::Heal => {
                self.partition = Partition::default();
                (Fact::Healed, None)
            }
        };
        report.facts.push(fact);
        if let Some((node, input)) = reaction {
            self.react(node, input, report);
        }
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn mode(&self, node: NodeId) -> Mode {
        self.processes[node.index()].mode
    }

    fn health(&self, node: NodeId) -> Health {
        self.processes[node.index()].health
    }

    fn timers(&self, node: NodeId) -> &[Timer] {
        &self.processes[node.index()].timers
    }

    fn partition(&self) -> &Partition {
        &self.partition
    }

    fn parcel(&self, id: MessageId) -> Option<Parcel> {
        self.network.get(id).map(|(parcel, _)| parcel)
    }

    fn parcels(&self) -> Vec<Parcel> {
        self.network.iter().map(|(parcel, _)| parcel).collect()
    }

    fn channel(&self, from: NodeId, to: NodeId) -> Vec<Parcel> {
        self.network.channel(from, to).collect()
    }

    fn cargo(&self, id: MessageId) -> Vec<Variable> {
        match self.network.get(id) {
            Some((_, Letter::Protocol(message))) => message.cargo(),
            _ => Vec::new(),
        }
    }

    fn variables(&self, node: NodeId) -> Vec<Variable> {
        let process = &self.processes[node.index()];
        let mut variables = vec![("state", process.mode.name().into())];
        variables.extend(process.algorithm.variables(node, &self.setup));
        variables
    }

    fn logical_time(&self, node: NodeId) -> Option<Stamp> {
        self.processes[node.index()].algorithm.logical_time()
    }

    fn picture(&self) -> Picture {
        A::picture(&self.observe())
    }

    fn invariant(&self) -> Invariant {
        A::invariant(&self.observe())
    }

    fn cost(&self) -> Phrase {
        A::cost(&self.setup)
    }

    fn waits(&self, node: NodeId) -> Vec<Wait> {
        if self.mode(node) == Mode::Wanted { A::waits(&self.observe(), node) } else { Vec::new() }
    }

    fn numbering(&self) -> Box<dyn Numbering> {
        Box::new(Numbered::new(self.setup.clone(), &self.processes, self.network.iter()))
    }

    fn duplicate(&self) -> Box<dyn World> {
        Box::new(self.clone())
    }

    fn same_state(&self, other: &dyn World) -> bool {
        let Some(other) = (other as &dyn Any).downcast_ref::<Self>() else { return false };
        let (mine, theirs) = (self.letters(), other.letters());
        let copies = |letters: &[_], letter| letters.iter().filter(|&other| other == letter).count();
        let same_channels = match self.setup.order {
            Order::Fifo => mine == theirs,
            Order::Any => {
                mine.len() == theirs.len() && mine.iter().all(|it| copies(&mine, it) == copies(&theirs, it))
            }
        };
        same_channels && self.processes == other.processes && self.partition == other.partition
    }
}
