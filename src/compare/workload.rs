use crate::protocol::LockMode;
use crate::scenario::Scenario;
use crate::simulate::{Action, History, Hold, TimedRequest, draw};
use crate::time::Time;
use crate::topology::NodeId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Workload {
    /// The last node asks once, which is as far from a token as a node can be.
    Alone,
    #[default]
    Everyone,
    Random,
    /// The last node asks again as soon as it exits.
    Busy,
    /// The requests of a given scenario.
    Scenario,
}

impl Workload {
    pub const ALL: [Self; 5] = [Self::Alone, Self::Everyone, Self::Random, Self::Busy, Self::Scenario];
    pub const RANDOM_REQUESTS: u32 = 200;
    pub const BUSY_REQUESTS: u32 = 10;

    pub fn name(self) -> &'static str {
        match self {
            Self::Alone => "alone",
            Self::Everyone => "everyone",
            Self::Random => "random",
            Self::Busy => "busy",
            Self::Scenario => "scenario",
        }
    }

    /// `rate` is in requests per unit of time, over all nodes.
    pub fn requests(self, nodes: u32, rate: f64, seed: u64) -> Vec<TimedRequest> {
        let last = TimedRequest { node: Some(NodeId(nodes - 1)), ..TimedRequest::default() };
        match self {
            Self::Alone => vec![last],
            Self::Everyone => vec![TimedRequest::default()],
            Self::Busy => vec![last; Self::BUSY_REQUESTS as usize],
            Self::Scenario => Vec::new(),
            Self::Random => {
                // Poisson arrivals, given their number, are spread evenly at random. This needs no logarithm,
                // whose last digit could differ between platforms.
                let span = (f64::from(Self::RANDOM_REQUESTS) * 1000.0 / rate) as u64 + 1;
                let request = |index: u32| {
                    let [when, who] = [0, 1].map(|what| draw(seed, [u32::MAX, what, index]));
                    TimedRequest {
                        node: Some(NodeId((who % u64::from(nodes)) as u32)),
                        at: Time(when % span),
                        ..last
                    }
                };
                let mut requests: Vec<_> = (0..Self::RANDOM_REQUESTS).map(request).collect();
                requests.sort_by_key(|request| request.at);
                requests
            }
        }
    }
}

/// The scenario with its presses of Enter turned into timed requests, and no other steps.
pub fn presses_as_requests(scenario: &Scenario) -> Scenario {
    let mut timed = Scenario { steps: Vec::new(), ..scenario.clone() };
    if !scenario.steps.is_empty() {
        for event in &History::of(&scenario.plan(), &scenario.steps).0.record().events {
            let (node, mode) = match event.action {
                Some(Action::Enter(node)) => (node, LockMode::Write),
                Some(Action::EnterToRead(node)) => (node, LockMode::Read),
                _ => continue,
            };
            let at = event.time.min(Time::LONGEST);
            timed.timing.requests.push(TimedRequest {
                node: Some(node),
                at,
                mode,
                ..TimedRequest::default()
            });
        }
    }
    timed
}

/// The scenario's requests, in a form that any algorithm can run.
pub fn requests_only(scenario: &Scenario) -> Scenario {
    let mut plain = Scenario {
        mistakes: Vec::new(),
        title: String::new(),
        manual: None,
        inside: None,
        goal: scenario.goal.clone().filter(|_| !scenario.asks_for_program()),
        ..presses_as_requests(scenario)
    };
    // Nobody will be there to press Exit.
    if plain.timing.hold == Hold::Manual {
        plain.timing.hold = Hold::DEFAULT;
    }
    for request in &mut plain.timing.requests {
        request.hold = request.hold.filter(|&hold| hold != Hold::Manual);
    }
    plain
}
