//! An algorithm seen through ids, so that a search can handle millions of states without knowing what is in them.

use super::{Blueprint, Body, Header, Health, Input, Interner, Process};
use crate::id_type;
use crate::protocol::{
    Clock, Effect, Effort, Kind, LockMode, Message, Mode, Output, Restamp, Show, Stamp, Timer,
};
use crate::topology::NodeId;

id_type! {
    /// One state of one node's process. 0 is the state from which the search starts.
    ProcessId
}

id_type! {
    /// What a message says.
    BodyId
}

/// What to leave out of a node's state and its messages, because it can no longer matter.
#[derive(Clone, Copy, Default)]
pub struct Irrelevant {
    pub list_order: bool,
    pub own_clock: bool,
    pub sent_clocks: bool,
}

pub trait InternedWorld {
    /// The messages that are in flight where the search starts.
    fn in_flight(&self) -> &[(Header, BodyId)];
    fn status(&self, node: NodeId, process: ProcessId) -> (Mode, LockMode, Health);
    fn timers(&self, node: NodeId, process: ProcessId) -> &[Timer];
    /// What all its reactions have cost.
    fn effort(&self) -> Effort;
    fn kind(&self, body: BodyId) -> Kind;
    /// What this process would send as an application message.
    fn app_body(&mut self, node: NodeId, process: ProcessId) -> BodyId;
    /// [`Process::react`], in ids. `None` if the handler fails.
    fn react(
        &mut self,
        node: NodeId,
        process: ProcessId,
        input: Input<BodyId>,
        irrelevant: Irrelevant,
    ) -> Option<(ProcessId, Vec<Effect<BodyId>>)>;
    fn without(&mut self, irrelevant: Irrelevant, node: NodeId, process: ProcessId) -> ProcessId;
    fn without_clock(&mut self, body: BodyId) -> BodyId;
    /// The least of its timestamps other than 0, and of its clock unless that is irrelevant.
    fn least_stamp(&self, irrelevant: Irrelevant, node: NodeId, process: ProcessId) -> Stamp;
    fn least_stamp_in(&self, body: BodyId) -> Stamp;
    /// With its clock and each timestamp lower by `by`, except those that are 0.
    fn shifted(&mut self, node: NodeId, process: ProcessId, by: Stamp) -> ProcessId;
    fn shifted_body(&mut self, body: BodyId, by: Stamp) -> BodyId;
}

pub struct InternedMachine<A: Show> {
    blueprint: Blueprint<A>,
    processes: Vec<Interner<ProcessId, Process<A>>>,
    bodies: Interner<BodyId, Body<A::Message>>,
    in_flight: Vec<(Header, BodyId)>,
    effort: Effort,
}

impl<A: Show> InternedMachine<A> {
    pub fn new<'a>(
        blueprint: Blueprint<A>,
        processes: &[Process<A>],
        messages: impl Iterator<Item = (Header, &'a Body<A::Message>)>,
    ) -> Self {
        let (mut bodies, mut in_flight) = (Interner::default(), Vec::new());
        for (header, body) in messages {
            in_flight.push((header, bodies.intern(body.clone())));
        }
        let processes = processes.iter().cloned().map(Interner::starting_with).collect();
        Self { blueprint, processes, bodies, in_flight, effort: Effort::default() }
    }

    fn intern(&mut self, node: NodeId, mut process: Process<A>, irrelevant: Irrelevant) -> ProcessId {
        if irrelevant.list_order {
            process.algorithm.sort_lists();
        }
        if let Some(clock) = process.algorithm.clock_mut().filter(|_| irrelevant.own_clock) {
            *clock = Clock::default();
        }
        self.processes[node.index()].intern(process)
    }
}

impl<A: Show> InternedWorld for InternedMachine<A> {
    fn in_flight(&self) -> &[(Header, BodyId)] {
        &self.in_flight
    }

    fn status(&self, node: NodeId, process: ProcessId) -> (Mode, LockMode, Health) {
        let process = &self.processes[node.index()][process];
        (process.mode, process.lock_mode, process.health)
    }

    fn timers(&self, node: NodeId, process: ProcessId) -> &[Timer] {
        &self.processes[node.index()][process].timers
    }

    fn effort(&self) -> Effort {
        self.effort
    }

    fn kind(&self, body: BodyId) -> Kind {
        self.bodies[body].label().0
    }

    fn app_body(&mut self, node: NodeId, process: ProcessId) -> BodyId {
        self.bodies.intern(self.processes[node.index()][process].app_body())
    }

    fn react(
        &mut self,
        node: NodeId,
        process: ProcessId,
        input: Input<BodyId>,
        irrelevant: Irrelevant,
    ) -> Option<(ProcessId, Vec<Effect<BodyId>>)> {
        let (mut process, mut output) = (self.processes[node.index()][process].clone(), Output::default());
        process.react(node, input.map(|body| self.bodies[body].clone()), &self.blueprint, &mut output);
        self.effort.work += output.effort.work;
        self.effort.bytes += output.effort.bytes;
        if output.failure.is_some() {
            return None;
        }
        let mut effects = Vec::new();
        for effect in output.effects {
            let effect =
                effect.map(|message| if irrelevant.sent_clocks { message.without_clock() } else { message });
            effects.push(effect.map(|message| self.bodies.intern(Body::Protocol(message))));
        }
        Some((self.intern(node, process, irrelevant), effects))
    }

    fn without(&mut self, irrelevant: Irrelevant, node: NodeId, process: ProcessId) -> ProcessId {
        self.intern(node, self.processes[node.index()][process].clone(), irrelevant)
    }

    fn without_clock(&mut self, body: BodyId) -> BodyId {
        match self.bodies[body].clone() {
            Body::Protocol(message) => self.bodies.intern(Body::Protocol(message.without_clock())),
            Body::App(_) => body,
        }
    }

    fn least_stamp(&self, irrelevant: Irrelevant, node: NodeId, process: ProcessId) -> Stamp {
        let mut algorithm = self.processes[node.index()][process].algorithm.clone();
        let clock =
            algorithm.clock_mut().filter(|_| !irrelevant.own_clock).map_or(Stamp::MAX, |clock| clock.0);
        least_shown(|restamp| algorithm.restamp(restamp)).min(clock)
    }

    fn least_stamp_in(&self, body: BodyId) -> Stamp {
        least_shown(|restamp| _ = self.bodies[body].clone().restamped(restamp))
    }

    fn shifted(&mut self, node: NodeId, process: ProcessId, by: Stamp) -> ProcessId {
        let mut process = self.processes[node.index()][process].clone();
        process.algorithm.restamp(&mut |stamp| stamp.saturating_sub(by));
        if let Some(clock) = process.algorithm.clock_mut() {
            clock.0 = clock.0.saturating_sub(by);
        }
        self.processes[node.index()].intern(process)
    }

    fn shifted_body(&mut self, body: BodyId, by: Stamp) -> BodyId {
        self.bodies.intern(self.bodies[body].clone().restamped(&mut |stamp| stamp.saturating_sub(by)))
    }
}

/// The least timestamp other than 0 that `show` passes to its argument.
fn least_shown(show: impl FnOnce(Restamp)) -> Stamp {
    let mut least = Stamp::MAX;
    show(&mut |stamp| {
        least = if stamp > 0 { least.min(stamp) } else { least };
        stamp
    });
    least
}
