use super::agenda::{Agenda, Alarm, Due};
use super::draws::Draws;
use super::lap::Lap;
use super::latencies::Latencies;
use super::{Action, History, Hold, Limit, LowStamp, Timing};
use crate::algorithms::Listing;
use crate::audit::{Auditor, Moment, Property, Verdict};
use crate::protocol::{Failure, Servers, Setting, Setup, Stamp};
use crate::time::Time;
use crate::topology::NodeId;
use crate::world::{Fact, Header, Health, Report, Step, World};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const WORK_PER_EVENT: u64 = 75;
/// A program's timers may never stop. After so many for each node, with no request or exit, nobody is waited for.
const FRUITLESS_TIMEOUTS: u64 = 300;

/// All that a run starts from.
#[derive(Clone)]
pub struct Plan {
    pub algorithm: Listing,
    pub setup: Rc<Setup>,
    pub timing: Rc<Timing>,
    /// The node from which a tree hangs when drawn, wherever the token starts.
    pub tree_top: NodeId,
}

/// Called after every event.
pub type Watcher<'a> = &'a mut dyn FnMut(&Simulator);

/// A world with a clock.
#[derive(Clone)]
pub struct Simulator {
    pub(super) plan: Plan,
    pub(super) world: Box<dyn World>,
    pub(super) auditor: Auditor,
    pub(super) agenda: Agenda,
    pub(super) latencies: Latencies,
    pub(super) report: Report,
    pub(super) now: Moment,
    /// The action behind the latest event, unless it happened by itself.
    pub(super) action: Option<Action>,
    pub(super) lap: Option<Box<Lap>>,
    pub(super) delivered_by_hand: bool,
    pub(super) has_trespassed: bool,
    /// The first thing on the agenda that can run.
    pub(super) upcoming: Option<(Time, Due)>,
    /// Open requests that have a hold time of their own.
    pub(super) holds: FxHashMap<NodeId, Hold>,
    /// Open requests that will be made again, each by its place in the scenario.
    pub(super) repeating: FxHashMap<NodeId, u32>,
    /// Until the first step by hand, no message can be gone or held back.
    pub(super) is_untouched: bool,
    /// Lowered to the present event when the run has to halt.
    pub(super) max_events: usize,
    /// An interpreted handler takes as long as many built-in ones, so a run of them halts sooner.
    pub(super) max_work: u64,
    low_stamp: Option<LowStamp>,
    pub(super) narrated: usize,
    pub(super) last_progress: Time,
    pub(super) timeouts_since_progress: u64,
    /// Heartbeats never stop, so a service without a majority would otherwise be waited for without end.
    patience: Option<Time>,
    pub(super) draws: Draws,
}

impl Simulator {
    pub fn new(plan: &Plan, max_events: usize) -> Self {
        let mut agenda = Agenda::default();
        for (request, index) in plan.timing.requests.iter().zip(0..) {
            let nodes: Vec<NodeId> =
                request.node.map_or_else(|| plan.setup.askers().collect(), |node| vec![node]);
            for node in nodes.into_iter().filter(|&node| plan.setup.can_ask(node)) {
                agenda.add_request(node, index, request);
            }
        }
        let mut simulator = Self {
            plan: plan.clone(),
            world: plan.algorithm.build(plan.setup.clone()),
            auditor: Auditor::new(&plan.setup),
            agenda,
            latencies: Latencies::new(&plan.timing, &plan.setup),
            report: Report::default(),
            now: Moment::default(),
            action: None,
            lap: None,
            delivered_by_hand: false,
            has_trespassed: false,
            upcoming: None,
            holds: FxHashMap::default(),
            repeating: FxHashMap::default(),
            is_untouched: true,
            max_events,
            max_work: WORK_PER_EVENT * max_events.max(History::MAX_EVENTS) as u64,
            low_stamp: None,
            narrated: 0,
            last_progress: Time::ZERO,
            timeouts_since_progress: 0,
            patience: plan.algorithm.has_leases().then(|| Time(100 * plan.timing.lease().0)),
            draws: Draws::default(),
        };
        simulator.report.is_watched = plan.algorithm.program.is_some();
        simulator.world.start(&mut simulator.report);
        simulator.absorb_report();
        simulator
    }

    /// Collects the rules that fire, for [`Self::sentences`], up to and including this event.
    /// Routine events do not count toward it.
    pub fn narrate_until(&mut self, event: usize) {
        self.narrated = event;
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn world(&self) -> &(dyn World + 'static) {
        &*self.world
    }

    pub fn auditor(&self) -> &Auditor {
        &self.auditor
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    /// What the latest event did, its cause first.
    pub fn facts(&self) -> &[Fact] {
        &self.report.facts
    }

    pub fn was_by_hand(&self) -> bool {
        self.action.is_some()
    }

    /// A message delivered by hand takes no time, so the measured delays then mean nothing.
    pub fn delays_are_meaningful(&self) -> bool {
        !self.delivered_by_hand
    }

    /// Under leases, being inside means only believing that one holds the lock. A trespasser does not even that.
    pub fn inside_is_a_belief(&self) -> bool {
        self.plan.algorithm.has_leases() && !self.has_trespassed
    }

    pub fn next_due(&self) -> Option<Time> {
        self.upcoming.map(|(at, _)| at.max(self.now.time))
    }

    pub fn limit_reached(&self) -> Option<Limit> {
        if self.now.event >= self.max_events {
            Some(self.why_halted())
        } else {
            (self.auditor.in_flight() > Limit::IN_FLIGHT).then_some(Limit::InFlight)
        }
    }

    #[cold]
    fn why_halted(&self) -> Limit {
        match (&self.report.failure, self.low_stamp) {
            (Some(failure), _) => Limit::Failure(failure.clone()),
            (None, Some(low_stamp)) => Limit::Stamp(low_stamp),
            (None, None) => Limit::Events(self.max_events),
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.report.failure.as_deref()
    }

    /// The auditor's verdict, except that a running node's unmade request leaves liveness open.
    pub fn final_verdict(&self, property: Property) -> Verdict {
        let unserved =
            || self.agenda.unmade_requests().any(|node| self.world.health(node) == Health::Running);
        match self.auditor.verdict(property) {
            Verdict::Holds if property == Property::Liveness && unserved() => Verdict::Unknown,
            verdict => verdict,
        }
    }

    /// Each lease that is running: whom it is drawn on, and the share of it that is left.
    pub fn leases(&self) -> Vec<(NodeId, f64)> {
        let mut leases = Vec::new();
        for server in self.plan.setup.servers() {
            for &timer in self.world.timers(server) {
                if self.plan.algorithm.type_of(timer).is_lease
                    && let Some(due) = self.agenda.alarm_due(server, Alarm::Timer(timer))
                {
                    let left = (due - self.now.time).0 as f64 / self.plan.timing.lease().0.max(1) as f64;
                    leases.push((timer.subject.unwrap_or(server), left));
                }
            }
        }
        leases
    }

    pub fn unmade_requests(&self) -> usize {
        self.agenda.unmade_requests().count()
    }

    pub fn breaks_a_promise(&self) -> bool {
        Property::ALL
            .into_iter()
            .any(|it| it.is_promised_by(&self.plan.algorithm) && self.auditor.violation(it).is_some())
    }

    /// Runs the next thing on the agenda, and says whether there was one.
    pub fn run_next(&mut self) -> bool {
        let Some((at, due)) = self.upcoming else { return false };
        if self.now.event >= self.max_events || self.auditor.in_flight() > Limit::IN_FLIGHT {
            return false;
        }
        if let Due::Request(node, index) = due
            && let Some(low_stamp) = self.low_stamp_of(node, index as usize, at.max(self.now.time))
        {
            (self.low_stamp, self.max_events) = (Some(low_stamp), self.now.event);
            return false;
        }
        self.agenda.remove_first(due);
        self.now.time = self.now.time.max(at);
        self.begin_event();
        match due {
            Due::Arrival(id) => self.world.deliver(id, &mut self.report),
            Due::Alarm { node, alarm: Alarm::Exit, .. } => self.apply(Step::Exit(node)),
            Due::Alarm { node, alarm: Alarm::Timer(timer), .. } => self.apply(Step::Timeout(node, timer)),
            Due::Request(node, index) => {
                let request = &self.plan.timing.requests[index as usize];
                self.holds.extend(request.hold.map(|hold| (node, hold)));
                if self.agenda.repeats_left(node, index) > 0 {
                    self.repeating.insert(node, index);
                }
                self.apply(Step::Request(node, self.stamp_of(node, index), request.mode));
            }
        }
        self.absorb_report();
        true
    }

    fn stamp_of(&self, node: NodeId, index: u32) -> Option<Stamp> {
        let request = &self.plan.timing.requests[index as usize];
        request.stamp.filter(|_| self.agenda.repeats_left(node, index) + 1 == request.repeat)
    }

    #[cold]
    fn low_stamp_of(&self, node: NodeId, request: usize, at: Time) -> Option<LowStamp> {
        let stamp =
            self.stamp_of(node, request as u32).filter(|_| self.plan.algorithm.reads(Setting::Clocks))?;
        let clock = self.world.logical_time(node)?;
        let has_risen = clock > self.plan.setup.clock(node).0;
        (stamp <= clock).then_some(LowStamp { request, node, at, stamp, clock, has_risen })
    }

    #[cold]
    pub(super) fn apply(&mut self, step: Step) {
        self.world.apply(&step, &mut self.report);
    }

    /// Runs everything that is due up to and including `end`.
    pub fn run_until(&mut self, end: Time, watcher: Watcher) {
        while self.next_due().is_some_and(|due| due <= end) {
            if !self.run_next() {
                return;
            }
            watcher(self);
        }
        self.now.time = end;
    }

    /// Runs until every request has been served and paid for, or nothing more can help.
    /// Returns the limit, if one came first.
    pub fn finish(&mut self, watcher: &mut (impl FnMut(&Self) + ?Sized)) -> Option<Limit> {
        while self.has_work_left() {
            if !self.run_next() {
                return self.limit_reached();
            }
            watcher(self);
        }
        self.report.failure.clone().map(Limit::Failure)
    }

    #[inline]
    pub fn has_work_left(&self) -> bool {
        let will_exit = |node: NodeId| self.agenda.alarm_due(node, Alarm::Exit).is_some();
        let can_exit = |node: NodeId| will_exit(node) && self.world.health(node) == Health::Running;
        let someone_is_busy = || {
            !self.auditor.waiting.is_empty() && !self.is_hopeless()
                || self.auditor.inside.iter().any(can_exit)
        };
        self.upcoming.is_some() && (someone_is_busy() || self.agenda.has_requests() || self.has_aftermath())
    }

    fn is_hopeless(&self) -> bool {
        match self.patience {
            Some(patience) => self.now.time - self.last_progress > patience,
            None => self.timeouts_since_progress > FRUITLESS_TIMEOUTS * u64::from(self.plan.setup.nodes),
        }
    }

    /// Whether the messages per entry can change only with a new request.
    pub fn is_count_final(&self) -> bool {
        !self.auditor.has_open_requests() && !self.has_aftermath()
    }

    /// Whether requests are being served, so that the messages per entry may yet grow.
    pub fn is_count_provisional(&self) -> bool {
        !self.is_count_final() && !self.auditor.is_stuck()
    }

    /// While requests are being served, the messages are shared among those too. Dividing by the entries
    /// alone would exceed both the final figure and the formula.
    pub fn per_entry_now(&self, messages: u64) -> Option<f64> {
        let coming = if self.is_count_provisional() { self.auditor.waiting.len() } else { 0 };
        let entries = self.auditor.measures.entries + u64::from(coming);
        (entries > 0).then(|| messages as f64 / entries as f64)
    }

    /// After the last exit a lock service still has to replicate the release, which is part of the cost.
    fn has_aftermath(&self) -> bool {
        let is_moving = |it: &Header| it.kind.is_counted() && !self.world.holds_back(it.from, it.to);
        self.plan.algorithm.servers == Servers::Replicas
            && !self.auditor.has_open_requests()
            && self.world.in_flight().iter().any(is_moving)
    }

    #[inline(always)]
    fn begin_event(&mut self) {
        self.now.event += 1;
        self.report.facts.clear();
        if self.report.is_watched || self.action.is_some() {
            self.report.rules.clear();
            self.action = None;
        }
        self.report.is_watched = self.now.event <= self.narrated;
    }

    pub(super) fn begin_event_by_hand(&mut self, action: Action) {
        self.begin_event();
        (self.action, self.last_progress, self.is_untouched) = (Some(action), self.now.time, false);
        self.timeouts_since_progress = 0;
    }
}
