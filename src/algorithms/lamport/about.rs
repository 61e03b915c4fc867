use super::{Lamport, Message};
use crate::algorithms::Listing;
use crate::protocol::{
    self, About, ClockReach, CostCurve, Kind, Line, Look, Remark, Restamp, Setting, Stamp,
};
use crate::{phrase, presets};

pub const REQUEST: Kind = Kind::new(1, Look::ASKING).broadcast();
pub const REPLY: Kind = Kind::new(2, Look::PERMITTING);
pub const RELEASE: Kind = Kind::new(3, Look::RELEASING).broadcast();

pub fn listing() -> Listing {
    let about = About {
        kinds: vec![REQUEST.named("REQUEST"), REPLY.named("REPLY"), RELEASE.named("RELEASE")],
        settings: vec![Setting::Clocks, Setting::Inside],
        cost: |setup| phrase!("lamport-cost", cost = 3 * (setup.clients - 1)),
        curves: vec![CostCurve::new(["3(N−1)", "N+1"], |n| [3.0 * (n - 1.0), n + 1.0])],
        promises_ordering: true,
        lines: vec![
            Line::heading("on-enter"),
            Line::plain("take-stamp"),
            Line::rule("lamport-ask"),
            Line::heading("on-any-message"),
            Line::plain("advance-clock"),
            Line::rule("lamport-queue"),
            Line::rule("lamport-release"),
            Line::rule("lamport-count"),
            Line::rule("lamport-ignore"),
            Line::heading("once-all-replied"),
            Line::rule("lamport-enter"),
            Line::rule("lamport-not-first"),
            Line::heading("on-exit"),
            Line::rule("lamport-exit"),
        ],
        most_messages: |n, _| 3.0 * n,
        claims: Some([
            "lamport-alone",
            "lamport-everyone",
            "lamport-in-order",
            "lamport-crash",
            "lamport-everyone",
        ]),
        remarks: vec![Remark { id: "fifo", preset: "lamport-without-fifo" }],
        presets: presets!["scenarios":
            "lamport-alone",
            "lamport-everyone",
            "lamport-without-fifo",
            "lamport-crash",
            "lamport-in-order",
            "lamport-ties",
        ],
        lesson: Some("lamport"),
        conventions: Some("rules-lamport"),
        clock_reach: Some(ClockReach::Messages),
        can_shift_stamps: true,
        ..About::new("lamport")
    };
    Listing::new(about, Lamport::new)
}

impl protocol::Message for Message {
    fn restamped(self, restamp: Restamp) -> Self {
        match self {
            Self::Request(stamp) => Self::Request(restamp(stamp)),
            Self::Reply(clock) => Self::Reply(restamp(clock)),
            Self::Release(clock) => Self::Release(restamp(clock)),
        }
    }

    fn without_clock(self) -> Self {
        match self {
            Self::Request(_) => self,
            Self::Reply(_) => Self::Reply(0),
            Self::Release(_) => Self::Release(0),
        }
    }

    fn kind(&self) -> Kind {
        match self {
            Self::Request(_) => REQUEST,
            Self::Reply(_) => REPLY,
            Self::Release(_) => RELEASE,
        }
    }

    fn stamp(&self) -> Option<Stamp> {
        Some(self.clock())
    }
}
