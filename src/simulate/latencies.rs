use super::{TimeRange, Timing};
use crate::protocol::{Kind, Order, Setup};
use crate::time::Time;
use crate::topology::NodeId;
use crate::world::{Header, Route};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Decides when each message arrives.
#[derive(Clone)]
pub struct Latencies {
    seed: u64,
    order: Order,
    usual: TimeRange,
    links: Rc<FxHashMap<(Route, Option<Kind>), TimeRange>>,
    channels: FxHashMap<Route, Channel>,
}

#[derive(Clone, Default)]
struct Channel {
    carried: u32,
    last_arrival: Time,
}

impl Latencies {
    pub fn new(timing: &Timing, setup: &Setup) -> Self {
        let mut links = FxHashMap::default();
        for link in &timing.links {
            let kind = link.kind.as_ref().and_then(|name| setup.algorithm.kind_named(name));
            if kind.is_some() == link.kind.is_some() {
                links.insert(((link.from, link.to), kind), link.latency);
            }
        }
        let (order, links) = (setup.order, Rc::new(links));
        Self { seed: timing.seed, order, usual: timing.latency, links, channels: FxHashMap::default() }
    }

    pub fn arrival(&mut self, header: &Header, now: Time) -> Time {
        // With one latency for all, nothing can overtake, so there is nothing to remember.
        if self.usual.is_fixed() && self.links.is_empty() && self.channels.is_empty() {
            now + self.usual.least
        } else {
            self.arrival_on_channel(*header, now)
        }
    }

    #[inline(never)]
    fn arrival_on_channel(&mut self, Header { from, to, kind, .. }: Header, now: Time) -> Time {
        let link = self.links.get(&((from, to), Some(kind))).or_else(|| self.links.get(&((from, to), None)));
        let channel = self.channels.entry((from, to)).or_default();
        let mut arrival = now + link.unwrap_or(&self.usual).draw(self.seed, [from.0, to.0, channel.carried]);
        channel.carried += 1;
        if self.order == Order::Fifo {
            arrival = arrival.max(channel.last_arrival);
            channel.last_arrival = arrival;
        }
        arrival
    }

    /// Under FIFO, nothing sent later on this route arrives before `time`.
    pub fn set_last_arrival(&mut self, from: NodeId, to: NodeId, time: Time) {
        if time > Time::ZERO || self.channels.contains_key(&(from, to)) {
            self.channels.entry((from, to)).or_default().last_arrival = time;
        }
    }
}
