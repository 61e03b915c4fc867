//! From a search's moves to steps that a scenario can hold.

use super::channels::{PayloadId, forget};
use super::space::{MessagePosition, Move, Space};
use crate::audit::Property;
use crate::protocol::{LockMode, Order};
use crate::simulate::{Action, MessageRef, Simulator, TimerRef};

pub struct Trace {
    pub stem: Vec<Move>,
    /// Repeats for ever. Empty unless the violation is a livelock.
    pub cycle: Vec<Move>,
}

/// Takes each move both in the search's space and on a real simulator.
struct Replay<'a> {
    space: &'a mut Space,
    state: Vec<u32>,
    /// Each channel's payloads, oldest first. The space forgets that order where it does not matter.
    payloads: Vec<Vec<PayloadId>>,
    simulator: Simulator,
    actions: Vec<Action>,
}

impl Trace {
    /// The simulator's auditor has the last word: nothing is reported that it does not see for itself.
    pub fn to_actions(&self, space: &mut Space, start: &Simulator, property: Property) -> Vec<Action> {
        let mut replay = self.replay_stem(space, start);
        if !self.cycle.is_empty() {
            replay.play(Action::Loop);
        } else if property == Property::Liveness && replay.simulator.auditor().violation(property).is_none() {
            // In a run, a pause or a partition may yet end. In a check it does not.
            replay.play(Action::Forever);
        }
        // Equal messages are one to the search, so it may take a lap for each before all have moved.
        // The last turn only looks at what the lap before it has done.
        for _ in 0..=replay.simulator.auditor().in_flight().max(1) {
            if replay.simulator.auditor().violation(property).is_some() {
                return replay.actions;
            }
            for &step in &self.cycle {
                replay.take(step);
            }
        }
        unreachable!("the search and the simulator disagree about {:?}", replay.actions)
    }

    pub fn stem_to_actions(&self, space: &mut Space, start: &Simulator) -> Vec<Action> {
        self.replay_stem(space, start).actions
    }

    fn replay_stem<'a>(&self, space: &'a mut Space, start: &Simulator) -> Replay<'a> {
        let (state, payloads) = (space.start.clone(), space.first_payloads.clone());
        let mut replay = Replay { space, state, payloads, simulator: start.clone(), actions: Vec::new() };
        for &step in &self.stem {
            replay.take(step);
        }
        replay
    }
}

impl Replay<'_> {
    fn play(&mut self, action: Action) {
        self.simulator.play(&action, &mut |_| {}).expect("the search takes only possible steps");
        self.actions.push(action);
    }

    fn message_ref(&mut self, message: MessagePosition, is_taken: bool) -> MessageRef {
        let (channel, payloads) = (
            &self.space.channels[usize::from(message.channel)],
            &mut self.payloads[usize::from(message.channel)],
        );
        let position = match self.space.order {
            Order::Fifo => message.position.into(),
            Order::Any => {
                payloads.iter().position(|&payload| payload == message.payload).expect("it is in flight")
            }
        };
        if is_taken {
            _ = payloads.remove(position)
        } else {
            payloads.push(message.payload)
        }
        let world = self.simulator.world();
        MessageRef::of(
            world.in_flight_between(channel.from, channel.to).nth(position).expect("it is in flight"),
            world,
        )
    }

    fn take(&mut self, step: Move) {
        let action = match step {
            Move::Request(node, LockMode::Write) => Action::Enter(node),
            Move::Request(node, LockMode::Read) => Action::EnterToRead(node),
            Move::Exit(node) => Action::Exit(node),
            Move::Crash(node) => Action::Crash(node),
            Move::Restart(node) => Action::Restart(node),
            Move::Timeout(node, timer) => {
                let needs_name = self.simulator.world().timers(node).len() > 1;
                Action::Timeout(
                    node,
                    needs_name.then(|| TimerRef::of(timer, &self.simulator.plan().algorithm)),
                )
            }
            Move::Deliver(message) => Action::Deliver(self.message_ref(message, true)),
            Move::Drop(message) => Action::Drop(self.message_ref(message, true)),
            Move::Duplicate(message) => Action::Duplicate(self.message_ref(message, false)),
            Move::Tell(index) => {
                let channel = &self.space.channels[usize::from(index)];
                Action::Tell(channel.from, channel.to)
            }
        };
        self.play(action);
        let Some((node, reaction)) = self.space.apply(&mut self.state, step) else { return };
        for &(to, payload) in self.space.nodes.sends_of(reaction) {
            self.payloads[self.space.channel_between(node, to)].push(payload);
        }
        if reaction.closes_request {
            for payload in self.payloads.iter_mut().flatten() {
                *payload = forget(*payload, node, &mut self.space.nodes.payloads);
            }
        }
    }
}
