//! Each distinct state of a node is interned, and each of its reactions is worked out once. So the
//! algorithms' handlers run rarely, and can stay plain.

use super::channels::{Payload, PayloadId, Payloads, Requests, pair};
use super::forgetting::Forgetting;
use super::{Bounds, MAX_CHECKED_NODES};
use crate::id_type;
use crate::protocol::{Effect, Effort, Kind, LockMode, Mode, Stamp, Timer};
use crate::topology::NodeId;
use crate::world::{Health, Input, InternedWorld, Interner, ProcessId};
use rustc_hash::FxHashMap;

/// A node's local state: its process, and what the search must remember about it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Local {
    pub process: ProcessId,
    pub requests_left: u8,
    /// The waiting requests in this node's causal past, and in that of its own request.
    pub knows_of: Requests,
    pub asked_after: Requests,
    pub has_overtaken: bool,
    /// The run has reached its last round: see `forgetting`.
    pub is_last_round: bool,
}

id_type!(LocalId);
id_type!(TimerListId);

/// What the search asks about a node at every state.
#[derive(Clone, Copy)]
pub struct Status {
    pub mode: Mode,
    pub lock_mode: LockMode,
    pub health: Health,
    pub may_ask: bool,
    pub has_overtaken: bool,
    pub has_timers: bool,
    /// It keeps the run from its last round.
    pub needs_clocks: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Reaction {
    pub local: LocalId,
    /// Where its messages stand in [`Nodes::sends`], and how many they are.
    pub first_send: u32,
    pub sends: u32,
    /// Its request has stopped waiting.
    pub closes_request: bool,
    pub has_failed: bool,
    /// The timers that it set or cancelled: a [`TimerListId`], in the two bytes that are left.
    timers_touched: u16,
}

impl Reaction {
    /// No other node can tell that it has happened.
    pub fn is_invisible(self) -> bool {
        self.sends == 0 && !self.closes_request && !self.has_failed
    }
}

/// All that is known of one state of a node lies together, since waiting for memory is most of a search.
struct Row {
    status: Status,
    is_last_round: bool,
    /// 0 if timestamps are not shifted.
    least_stamp: Stamp,
    /// Each input's code, and the reaction to it. A state meets only a few.
    reactions: Vec<(u32, Reaction)>,
}

#[derive(Default)]
struct Table {
    locals: Interner<LocalId, Local>,
    rows: Vec<Row>,
    forgotten: FxHashMap<u64, LocalId>,
    in_last_round: FxHashMap<LocalId, LocalId>,
    shifted: FxHashMap<u64, LocalId>,
}

pub struct Nodes {
    world: Box<dyn InternedWorld>,
    tables: Vec<Table>,
    reactions: usize,
    timer_lists: Interner<TimerListId, Vec<Timer>>,
    tracks_causality: bool,
    forgetting: Forgetting,
    /// Whether any node has had a timer armed.
    pub has_seen_timers: bool,
    pub payloads: Payloads,
    /// Each with its receiver.
    pub sends: Vec<(NodeId, PayloadId)>,
}

impl Nodes {
    pub fn new(
        world: Box<dyn InternedWorld>,
        count: u32,
        tracks_causality: bool,
        forgetting: Forgetting,
    ) -> Self {
        Self {
            world,
            tables: (0..count).map(|_| Table::default()).collect(),
            reactions: 0,
            timer_lists: Interner::starting_with(Vec::new()),
            tracks_causality,
            forgetting,
            has_seen_timers: false,
            payloads: Payloads::default(),
            sends: Vec::new(),
        }
    }

    pub fn intern(&mut self, node: NodeId, local: Local) -> LocalId {
        let table = &mut self.tables[node.index()];
        let id = table.locals.intern(local);
        if id.0 as usize == table.rows.len() {
            let (mode, lock_mode, health) = self.world.status(node, local.process);
            let (may_ask, has_timers) =
                (local.requests_left > 0, !self.world.timers(node, local.process).is_empty());
            let (has_overtaken, needs_clocks) =
                (local.has_overtaken, self.forgetting.needs_clocks(local, mode));
            let status = Status { mode, lock_mode, health, may_ask, has_overtaken, has_timers, needs_clocks };
            self.has_seen_timers |= has_timers;
            let least_stamp = match self.forgetting.shifts_stamps {
                true => self.world.least_stamp(self.forgetting.irrelevant(local), node, local.process),
                false => 0,
            };
            table.rows.push(Row {
                status,
                is_last_round: local.is_last_round,
                least_stamp,
                reactions: Vec::new(),
            });
        }
        id
    }

    fn local(&self, node: NodeId, id: LocalId) -> Local {
        self.tables[node.index()].locals[id]
    }

    fn row(&self, node: NodeId, id: LocalId) -> &Row {
        &self.tables[node.index()].rows[id.0 as usize]
    }

    pub fn status(&self, node: NodeId, local: LocalId) -> Status {
        self.row(node, local).status
    }

    #[inline(always)]
    pub fn react(&mut self, node: NodeId, local: LocalId, input: Input<PayloadId>) -> Reaction {
        // The low byte is a sender, or one of the values above any node's id.
        let code = match input {
            Input::Receive(from, payload) => payload.0 << 8 | from.0,
            Input::Timeout(timer) => self.timer_lists.intern(vec![timer]).0 << 8 | 0xFB,
            Input::Trespass => 0xF9,
            Input::Start => 0xFC,
            Input::Request(_, lock_mode) => (lock_mode as u32) << 8 | 0xFD,
            Input::Exit => 0xFE,
            Input::Crash => 0xFF,
        };
        self.remembered(node, local, code, |nodes| nodes.work_out(node, local, input))
    }

    pub fn tell(&mut self, node: NodeId, local: LocalId, to: NodeId) -> Reaction {
        self.remembered(node, local, to.0 << 8 | 0xFA, |nodes| {
            let Local { process, knows_of, .. } = nodes.local(node, local);
            let payload = Payload { body: nodes.world.app_body(node, process), past: knows_of };
            nodes.sends.push((to, nodes.payloads.intern(payload)));
            Reaction { local, first_send: nodes.sends.len() as u32 - 1, sends: 1, ..Reaction::default() }
        })
    }

    #[inline(always)]
    fn remembered(
        &mut self,
        node: NodeId,
        local: LocalId,
        code: u32,
        work_out: impl FnOnce(&mut Self) -> Reaction,
    ) -> Reaction {
        for &(known, reaction) in &self.row(node, local).reactions {
            if known == code {
                return reaction;
            }
        }
        let reaction = work_out(self);
        self.tables[node.index()].rows[local.0 as usize].reactions.push((code, reaction));
        self.reactions += 1;
        reaction
    }

    /// Touches what is known of this state of a node. See [`Store::warm`](super::store::Store::warm).
    pub fn warm(&self, node: NodeId, local: LocalId) -> u32 {
        self.row(node, local).reactions.first().map_or(0, |&(code, _)| code)
    }

    #[cold]
    fn work_out(&mut self, node: NodeId, id: LocalId, input: Input<PayloadId>) -> Reaction {
        let (mut local, status) = (self.local(node, id), self.status(node, id));
        match input {
            Input::Request(..) => {
                local.requests_left -= u8::from(local.requests_left != Bounds::ENDLESS);
                local.asked_after = local.knows_of;
                local.knows_of |= u64::from(self.tracks_causality) << node.0;
            }
            Input::Receive(_, payload) if status.health != Health::Crashed => {
                local.knows_of |= self.payloads[payload].past
            }
            _ => {}
        }
        let mut closes_request = input == Input::Crash && status.mode == Mode::Wanted;
        let input = input.map(|payload| self.payloads[payload].body);
        let Some((process, effects)) =
            self.world.react(node, local.process, input, self.forgetting.irrelevant(local))
        else {
            return Reaction { local: id, has_failed: true, ..Reaction::default() };
        };
        local.process = process;
        let (first_send, mut timers_touched) = (self.sends.len() as u32, Vec::new());
        for effect in effects {
            match effect {
                Effect::Send(to, body) => {
                    self.sends.push((to, self.payloads.intern(Payload { body, past: local.knows_of })))
                }
                Effect::ShowToken(_) => {}
                Effect::Enter => {
                    closes_request = true;
                    local.has_overtaken |= local.asked_after != 0;
                }
                Effect::SetTimer(timer, _) | Effect::CancelTimer(timer) => timers_touched.push(timer),
            }
        }
        if closes_request {
            local.asked_after = 0;
        }
        Reaction {
            local: self.intern(node, local),
            first_send,
            sends: self.sends.len() as u32 - first_send,
            closes_request,
            has_failed: false,
            timers_touched: self.timer_lists.intern(timers_touched).0 as u16,
        }
    }

    pub fn timers(&self, node: NodeId, local: LocalId) -> &[Timer] {
        self.world.timers(node, self.local(node, local).process)
    }

    pub fn effort(&self) -> Effort {
        self.world.effort()
    }

    pub fn kind(&self, payload: PayloadId) -> Kind {
        self.world.kind(self.payloads[payload].body)
    }

    pub fn touches(&self, reaction: Reaction, timer: Timer) -> bool {
        self.timer_lists[TimerListId(reaction.timers_touched.into())].contains(&timer)
    }

    pub fn sends_of(&self, reaction: Reaction) -> &[(NodeId, PayloadId)] {
        &self.sends[reaction.first_send as usize..][..reaction.sends as usize]
    }

    /// The node's state once the request of `closed` no longer waits.
    pub fn forget(&mut self, node: NodeId, id: LocalId, closed: NodeId) -> LocalId {
        let key = pair(id.0, closed.0);
        if let Some(&changed) = self.tables[node.index()].forgotten.get(&key) {
            return changed;
        }
        let mut local = self.local(node, id);
        local.knows_of &= !(1 << closed.0);
        local.asked_after &= !(1 << closed.0);
        let changed = self.intern(node, local);
        self.tables[node.index()].forgotten.insert(key, changed);
        changed
    }

    pub fn is_last_round(&self, node: NodeId, id: LocalId) -> bool {
        self.row(node, id).is_last_round
    }

    pub fn in_last_round(&mut self, node: NodeId, id: LocalId) -> LocalId {
        if let Some(&changed) = self.tables[node.index()].in_last_round.get(&id) {
            return changed;
        }
        let mut local = Local { is_last_round: true, ..self.local(node, id) };
        local.process = self.world.without(self.forgetting.irrelevant(local), node, local.process);
        let changed = self.intern(node, local);
        self.tables[node.index()].in_last_round.insert(id, changed);
        changed
    }

    pub fn without_clock(&mut self, payload: PayloadId) -> PayloadId {
        let Payload { body, past } = self.payloads[payload];
        self.payloads.intern(Payload { body: self.world.without_clock(body), past })
    }

    pub fn least_stamp(&self, node: NodeId, id: LocalId) -> Stamp {
        self.row(node, id).least_stamp
    }

    pub fn least_stamp_in(&self, payload: PayloadId) -> Stamp {
        self.world.least_stamp_in(self.payloads[payload].body)
    }

    pub fn shifted(&mut self, node: NodeId, id: LocalId, by: Stamp) -> LocalId {
        let key = pair(id.0, by);
        if let Some(&changed) = self.tables[node.index()].shifted.get(&key) {
            return changed;
        }
        let mut local = self.local(node, id);
        local.process = self.world.shifted(node, local.process, by);
        let changed = self.intern(node, local);
        self.tables[node.index()].shifted.insert(key, changed);
        changed
    }

    pub fn shifted_payload(&mut self, payload: PayloadId, by: Stamp) -> PayloadId {
        let Payload { body, past } = self.payloads[payload];
        self.payloads.intern(Payload { body: self.world.shifted_body(body, by), past })
    }

    /// Each receipt of this node that has been worked out: its state before, the sender, the payload and the reaction.
    pub fn receipts(&self, node: NodeId) -> impl Iterator<Item = (LocalId, NodeId, PayloadId, Reaction)> {
        self.tables[node.index()].rows.iter().zip(0..).flat_map(|(row, local)| {
            let receipts = row.reactions.iter().filter(|(code, _)| code & 0xFF < MAX_CHECKED_NODES);
            receipts.map(move |&(code, reaction)| {
                (LocalId(local), NodeId(code & 0xFF), PayloadId(code >> 8), reaction)
            })
        })
    }

    /// An estimate, since a process's own allocations cannot be seen from here.
    pub fn bytes(&self) -> usize {
        let each_local = 640 + 16 * self.tables.len();
        let table = |it: &Table| {
            each_local * it.locals.count()
                + 24 * (it.forgotten.capacity() + it.in_last_round.capacity() + it.shifted.capacity())
        };
        self.tables.iter().map(table).sum::<usize>()
            + 32 * self.reactions
            + 200 * self.payloads.count()
            + 12 * self.sends.capacity()
            + self.effort().bytes
    }
}
