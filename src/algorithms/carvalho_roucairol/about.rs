use super::{CarvalhoRoucairol, Message};
use crate::algorithms::Listing;
use crate::protocol::{
    self, About, ClockReach, Deferring, Kind, Line, Look, Remark, Restamp, Setting, Stamp, Tie,
};
use crate::{phrase, presets};

pub const REQUEST: Kind = Kind::new(1, Look::ASKING).broadcast();
pub const REPLY: Kind = Kind::new(2, Look::PERMITTING);

pub fn listing() -> Listing {
    let about = About {
        kinds: vec![REQUEST.named("REQUEST"), REPLY.named("REPLY")],
        settings: vec![Setting::Clocks, Setting::Inside],
        cost: |setup| phrase!("cr-cost", cost = 2 * (setup.clients - 1)),
        lines: vec![
            Line::heading("on-enter"),
            Line::plain("take-stamp"),
            Line::rule("cr-reenter"),
            Line::rule("cr-ask"),
            Line::heading("on-stamped-request"),
            Line::plain("catch-up-clock"),
            Line::rule("ra-defer-inside"),
            Line::rule("cr-give"),
            Line::rule("ra-defer"),
            Line::rule("cr-yield"),
            Line::rule("cr-ask-again"),
            Line::heading("on-reply"),
            Line::rule("cr-count"),
            Line::rule("cr-ignore"),
            Line::rule("cr-enter"),
            Line::heading("on-exit"),
            Line::rule("cr-exit").skipping(&[2, 3], "count", 0_u32),
        ],
        deferring: Some(Deferring {
            rules: &["ra-defer", "ra-defer-inside"],
            answer: REPLY,
            label: "timeline-deferred",
        }),
        ties: vec![Tie::Permits, Tie::WaitsAt],
        most_messages: |n, _| 2.0 * n,
        claims: Some(["cr-repeat-entry", "cr-everyone", "cr-overtaking", "cr-crash", "cr-repeat-entry"]),
        remarks: vec![Remark { id: "lower-bound", preset: "cr-repeat-entry" }],
        presets: presets!["scenarios":
            "cr-repeat-entry",
            "cr-everyone",
            "cr-asked-back",
            "cr-crash",
            "cr-overtaking",
        ],
        lesson: Some("ricart-agrawala"),
        conventions: Some("rules-carvalho-roucairol"),
        clock_reach: Some(ClockReach::OwnRequests),
        can_shift_stamps: true,
        ..About::new("carvalho-roucairol")
    };
    Listing::new(about, CarvalhoRoucairol::new)
}

impl protocol::Message for Message {
    fn restamped(self, restamp: Restamp) -> Self {
        if let Self::Request(stamp) = self { Self::Request(restamp(stamp)) } else { self }
    }

    fn kind(&self) -> Kind {
        match self {
            Self::Request(_) => REQUEST,
            Self::Reply => REPLY,
        }
    }

    fn stamp(&self) -> Option<Stamp> {
        if let Self::Request(stamp) = *self { Some(stamp) } else { None }
    }
}
