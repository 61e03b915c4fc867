use super::{Message, RicartAgrawala, mistakes};
use crate::algorithms::Listing;
use crate::protocol::{
    self, About, ClockReach, CostCurve, Deferring, Kind, Line, Look, Remark, Restamp, Setting, Stamp, Tie,
    exactly,
};
use crate::{phrase, presets};

pub const REQUEST: Kind = Kind::new(1, Look::ASKING).broadcast();
pub const REPLY: Kind = Kind::new(2, Look::PERMITTING);

pub fn listing() -> Listing {
    let about = About {
        kinds: vec![REQUEST.named("REQUEST"), REPLY.named("REPLY")],
        timers: vec![mistakes::REPLY_OVERDUE.declare("reply", |times| exactly(times.timeout))],
        settings: vec![Setting::Clocks, Setting::Inside],
        cost: |setup| phrase!("ra-cost", cost = 2 * (setup.clients - 1)),
        curves: vec![CostCurve::new(["2(N−1)", "N"], |n| [2.0 * (n - 1.0), n])],
        promises_ordering: true,
        lines: vec![
            Line::heading("on-enter"),
            Line::plain("take-stamp"),
            Line::rule("ra-ask"),
            Line::heading("on-stamped-request"),
            Line::plain("advance-clock"),
            Line::rule("ra-defer-inside"),
            Line::rule("ra-reply"),
            Line::rule("ra-defer"),
            Line::rule("ra-yield"),
            Line::heading("on-stamped-reply"),
            Line::plain("advance-clock-on-reply"),
            Line::rule("ra-count"),
            Line::rule("ra-ignore"),
            Line::rule("ra-enter"),
            Line::heading("on-exit"),
            Line::rule("ra-exit").skipping(&[2], "count", 0_u32),
            Line::heading("to-reply"),
            Line::plain("ra-stamp-reply"),
        ],
        mistakes: mistakes::all(),
        deferring: Some(Deferring {
            rules: &["ra-defer", "ra-defer-inside", "ra-defer-on-tie"],
            answer: REPLY,
            label: "timeline-deferred",
        }),
        ties: vec![Tie::Permits, Tie::WaitsAt],
        most_messages: |n, _| 2.0 * n,
        claims: Some(["ra-alone", "ra-everyone", "ra-in-order", "ra-crash", "ra-in-order"]),
        remarks: vec![
            Remark { id: "lower-bound", preset: "cr-repeat-entry" },
            Remark { id: "resend", preset: "resend-request" },
        ],
        presets: presets!["scenarios":
            "ra-contention",
            "ra-alone",
            "ra-everyone",
            "ra-six-nodes",
            "ra-deferred-chain",
            "ra-crash",
            "ra-in-order",
            "ra-of-16",
            "no-tie-break",
            "defer-on-tie",
            "compare-current-clock",
            "waive-after-yield",
            "skip-past-repliers",
            "stop-when-done",
            "count-any-reply",
            "resend-request",
            "unstamped-reply",
            "silence-is-consent",
            "timeout-as-reply",
            "ra-as-printed",
        ],
        lesson: Some("ricart-agrawala"),
        conventions: Some("rules-ricart-agrawala"),
        clock_reach: Some(ClockReach::Replies),
        can_shift_stamps: true,
        ..About::new("ricart-agrawala")
    };
    Listing::new(about, RicartAgrawala::new)
}

impl protocol::Message for Message {
    fn restamped(self, restamp: Restamp) -> Self {
        match self {
            Self::Request { stamp } => Self::Request { stamp: restamp(stamp) },
            Self::Reply { clock, answers } => {
                Self::Reply { clock: restamp(clock), answers: restamp(answers) }
            }
        }
    }

    fn without_clock(self) -> Self {
        match self {
            Self::Request { .. } => self,
            Self::Reply { answers, .. } => Self::Reply { clock: 0, answers },
        }
    }

    fn kind(&self) -> Kind {
        match self {
            Self::Request { .. } => REQUEST,
            Self::Reply { .. } => REPLY,
        }
    }

    fn stamp(&self) -> Option<Stamp> {
        let (Self::Request { stamp } | Self::Reply { clock: stamp, .. }) = *self;
        Some(stamp)
    }
}
