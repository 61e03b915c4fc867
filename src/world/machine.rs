#[cfg(feature = "check")]
use super::interned::{InternedMachine, InternedWorld};
use super::network::Network;
use super::{
    Blueprint, Body, Fact, Header, Health, Input, MessageId, NewNode, Partition, Process, Report, Step, World,
};
use crate::protocol::{
    Effect, Invariant, LockMode, Message, Mistakes, Mode, Observed, Output, Picture, Setup, Show, Stamp,
    Timer, Variable, Wait, variable,
};
use crate::topology::NodeId;
use std::any::Any;
use std::collections::VecDeque;
use std::rc::Rc;

const IN_FLIGHT: &str = "steps name only messages in flight";

/// The [`World`] of one algorithm.
#[derive(Clone)]
pub struct Machine<A: Show> {
    blueprint: Blueprint<A>,
    processes: Vec<Process<A>>,
    network: Network<A::Message>,
    partition: Partition,
    /// Kept between steps only to reuse its memory.
    output: Output<A::Message>,
}

impl<A: Show> Machine<A> {
    pub fn boxed(setup: Rc<Setup>, new_node: NewNode<A>) -> Box<dyn World> {
        let blueprint = Blueprint { setup, new_node };
        let mut processes: Vec<Process<A>> =
            NodeId::all(blueprint.setup.nodes).map(|node| Process::new(node, &blueprint)).collect();
        if let Some(holder) = blueprint.setup.inside {
            processes[holder.index()].mode = Mode::Held;
            let mut nodes: Vec<&mut A> = processes.iter_mut().map(|process| &mut process.algorithm).collect();
            A::put_inside(holder, &mut nodes, &blueprint.setup);
        }
        let (network, partition, output) = (Network::new(), Partition::default(), Output::default());
        Box::new(Self { blueprint, processes, network, partition, output })
    }

    fn react(&mut self, node: NodeId, input: Input<Body<A::Message>>, report: &mut Report) {
        self.output.is_watched = report.is_watched;
        self.processes[node.index()].react(node, input, &self.blueprint, &mut self.output);
        report.work += std::mem::take(&mut self.output.effort).work;
        if report.is_watched {
            report.rules.append(&mut self.output.rules);
        }
        if self.output.effects.is_empty() {
            if let Some(failure) = self.output.failure.take() {
                report.facts.push(Fact::Failed(node));
                report.failure = Some(failure);
            }
            return;
        }
        for effect in self.output.effects.drain(..) {
            report.facts.push(match effect {
                Effect::Send(to, message) => Fact::Sent(self.network.post(node, to, Body::Protocol(message))),
                Effect::ShowToken(token) => Fact::TokenShown(node, token),
                Effect::Enter => Fact::Entered(node),
                Effect::SetTimer(timer, length) => Fact::TimerSet(node, timer, length),
                Effect::CancelTimer(timer) => Fact::TimerCancelled(node, timer),
            });
        }
    }

    fn observe(&self) -> Observed<'_, A> {
        let in_flight = self.network.iter().filter_map(|(header, body)| match body {
            Body::Protocol(message) => Some((header.from, header.to, message)),
            Body::App(_) => None,
        });
        Observed {
            setup: &self.blueprint.setup,
            states: self.processes.iter().map(|process| (&process.algorithm, process.mode)).collect(),
            readers: NodeId::all(self.blueprint.setup.nodes)
                .filter(|node| self.processes[node.index()].lock_mode == LockMode::Read)
                .collect(),
            in_flight: in_flight.collect(),
        }
    }
}

impl<A: Show> World for Machine<A> {
    fn start(&mut self, report: &mut Report) {
        report.facts.extend(self.blueprint.setup.inside.map(Fact::StartsInside));
        for (node, process) in NodeId::all(self.blueprint.setup.nodes).zip(&self.processes) {
            if let Some((from, message)) = process.algorithm.first_message(node, &self.blueprint.setup) {
                assert!(
                    self.blueprint.setup.declares(message.kind()),
                    "`kinds` lacks the first message's kind"
                );
                report.facts.push(Fact::Placed(self.network.post(from, node, Body::Protocol(message))));
            }
        }
        for node in NodeId::all(self.blueprint.setup.nodes) {
            if report.failure.is_none() {
                self.react(node, Input::Start, report);
            }
        }
    }

    fn apply(&mut self, step: &Step, report: &mut Report) {
        let (fact, reaction) = match *step {
            Step::Request(node, stamp, lock_mode) => {
                report.facts.push(Fact::Requested(node));
                report.facts.extend((lock_mode == LockMode::Read).then_some(Fact::OnlyReads(node)));
                return self.react(node, Input::Request(stamp, lock_mode), report);
            }
            Step::Trespass(node) => (Fact::Requested(node), Some((node, Input::Trespass))),
            Step::Exit(node) => (Fact::Exited(node), Some((node, Input::Exit))),
            Step::Timeout(node, timer) => {
                (Fact::TimerFired(node, timer), Some((node, Input::Timeout(timer))))
            }
            Step::Crash(node) => (Fact::Crashed(node), Some((node, Input::Crash))),
            Step::Restart(node) => (Fact::Restarted(node), Some((node, Input::Start))),
            Step::Deliver(id) => return self.deliver(id, report),
            Step::Drop(id) => (Fact::Dropped(self.network.take(id).expect(IN_FLIGHT).0), None),
            Step::Duplicate(original) => {
                let (header, body) = self.network.get(original).expect(IN_FLIGHT);
                (
                    Fact::Copied { original, copy: self.network.post(header.from, header.to, body.clone()) },
                    None,
                )
            }
            Step::Tell(from, to) => {
                let body = self.processes[from.index()].app_body();
                (Fact::Sent(self.network.post(from, to, body)), None)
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

    fn deliver(&mut self, id: MessageId, report: &mut Report) {
        let (header, body) = self.network.take(id).expect(IN_FLIGHT);
        let is_lost = self.health(header.to) == Health::Crashed;
        report.facts.push(if is_lost { Fact::Lost(header) } else { Fact::Received(header) });
        self.react(header.to, Input::Receive(header.from, body), report);
    }

    fn setup(&self) -> &Setup {
        &self.blueprint.setup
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

    fn header(&self, id: MessageId) -> Option<Header> {
        self.network.get(id).map(|(header, _)| header)
    }

    fn in_flight(&self) -> Vec<Header> {
        self.network.iter().map(|(header, _)| header).collect()
    }

    fn channel(&self, from: NodeId, to: NodeId) -> &VecDeque<MessageId> {
        self.network.channel(from, to)
    }

    fn cargo(&self, id: MessageId) -> Vec<Variable> {
        match self.network.get(id) {
            Some((_, Body::Protocol(message))) => message.cargo(),
            _ => Vec::new(),
        }
    }

    fn variables(&self, node: NodeId) -> Vec<Variable> {
        let process = &self.processes[node.index()];
        let mut variables = vec![variable("state", process.mode.name())];
        variables.extend(process.algorithm.variables(node, &self.blueprint.setup));
        // Elsewhere the stamp 0 stands for no request.
        if self.blueprint.setup.inside == Some(node) && process.mode == Mode::Held {
            for (_, stamp) in
                variables.iter_mut().filter(|(name, value)| name == "timestamp" && value.is_empty())
            {
                *stamp = 0_u32.into();
            }
        }
        if let Some(mistakes) = &process.mistakes {
            variables.extend(mistakes.variables(&self.blueprint.setup));
        }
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

    fn waits(&self, node: NodeId) -> Vec<Wait> {
        if self.mode(node) == Mode::Wanted { A::Mistakes::waits(&self.observe(), node) } else { Vec::new() }
    }

    #[cfg(feature = "check")]
    fn interned(&self) -> Box<dyn InternedWorld> {
        Box::new(InternedMachine::new(self.blueprint.clone(), &self.processes, self.network.iter()))
    }

    fn duplicate(&self) -> Box<dyn World> {
        Box::new(self.clone())
    }

    fn same_state(&self, other: &dyn World) -> bool {
        let Some(other) = (other as &dyn Any).downcast_ref::<Self>() else { return false };
        self.processes == other.processes
            && self.partition == other.partition
            && self.network.holds_the_same(&other.network, self.blueprint.setup.order)
    }
}
