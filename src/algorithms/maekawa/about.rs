use super::{Answer, Maekawa, Message, Return, mistakes};
use crate::algorithms::Listing;
use crate::algorithms::families::{votes_cost, votes_remarks};
use crate::presets;
use crate::protocol::{
    self, About, ClockReach, CostCurve, Deferring, Hue, Kind, Line, Look, Mark, Restamp, Setting, Stamp, Tie,
};
use crate::topology::SetFamily;

pub const REQUEST: Kind = Kind::new(1, Look::ASKING).broadcast();
pub const VOTE: Kind = Kind::new(2, Look::PERMITTING);
pub const RELEASE: Kind = Kind::new(3, Look::RELEASING).broadcast();
pub const FAILED: Kind = Kind::new(4, Look::REFUSING);
pub const INQUIRE: Kind = Kind::new(5, Look(Hue::Pink, Mark::Diamond));
pub const RELINQUISH: Kind = Kind::new(6, Look(Hue::Teal, Mark::Bars));

pub fn listing() -> Listing {
    let about = About {
        kinds: vec![
            REQUEST.named("REQUEST"),
            VOTE.named("VOTE"),
            RELEASE.named("RELEASE"),
            FAILED.named("FAILED"),
            INQUIRE.named("INQUIRE"),
            RELINQUISH.named("RELINQUISH"),
        ],
        settings: vec![Setting::VotingSets, Setting::Clocks, Setting::Inside],
        cost: votes_cost,
        curves: vec![
            CostCurve {
                family: Some(SetFamily::Grid),
                formulas: ["≈ 6(√N−1)", "≈ 2√N"],
                messages: |n| messages_with_sets_of(2.0 * n.sqrt() - 1.0),
            },
            CostCurve {
                family: Some(SetFamily::Plane),
                formulas: ["≈ 3√N", "≈ √N"],
                messages: |n| messages_with_sets_of((n - 0.75).sqrt() + 0.5),
            },
        ],
        lines: vec![
            Line::heading("on-enter"),
            Line::plain("take-stamp"),
            Line::rule("maekawa-ask"),
            Line::heading("on-stamped-request"),
            Line::plain("catch-up-clock"),
            Line::rule("votes-vote"),
            Line::rule("maekawa-fail"),
            Line::rule("maekawa-inquire"),
            Line::rule("maekawa-displace"),
            Line::heading("on-answer"),
            Line::rule("maekawa-ignore"),
            Line::rule("maekawa-count"),
            Line::rule("maekawa-failed"),
            Line::rule("maekawa-inquired"),
            Line::rule("votes-enter"),
            Line::rule("maekawa-relinquish"),
            Line::heading("on-exit"),
            Line::rule("votes-exit"),
            Line::heading("on-return"),
            Line::rule("maekawa-ignore-return"),
            Line::rule("maekawa-requeue"),
            Line::rule("maekawa-released"),
            Line::rule("maekawa-vote-next"),
        ],
        mistakes: mistakes::all(),
        deferring: Some(Deferring {
            rules: &[
                "maekawa-fail",
                "maekawa-inquire",
                "maekawa-displace",
                "maekawa-displace-silently",
                "maekawa-requeue",
            ],
            answer: VOTE,
            label: "timeline-queued",
        }),
        ties: vec![Tie::Permits, Tie::WaitsAt],
        most_messages: |n, _| 10.0 * n.sqrt(),
        claims: Some([
            "maekawa-alone",
            "maekawa-everyone",
            "maekawa-overtaking",
            "maekawa-crash",
            "maekawa-alone",
        ]),
        remarks: votes_remarks(),
        presets: presets!["scenarios":
            "maekawa-alone",
            "maekawa-three",
            "maekawa-relinquish",
            "maekawa-everyone",
            "maekawa-fano-order",
            "maekawa-disjoint",
            "maekawa-crash",
            "maekawa-overtaking",
            "grid-of-16",
            "fail-newcomer-only",
            "steal-vote",
        ],
        lesson: Some("deadlock"),
        conventions: Some("rules-maekawa"),
        clock_reach: Some(ClockReach::OwnRequests),
        can_shift_stamps: true,
        ..About::new("maekawa")
    };
    Listing::new(about, Maekawa::new)
}

fn messages_with_sets_of(size: f64) -> [f64; 2] {
    [3.0 * (size - 1.0), size + 1.0]
}

impl protocol::Message for Message {
    fn restamped(self, restamp: Restamp) -> Self {
        match self {
            Self::Request(stamp) => Self::Request(restamp(stamp)),
            Self::Answer(answer, stamp) => Self::Answer(answer, restamp(stamp)),
            Self::Return(reason, stamp) => Self::Return(reason, restamp(stamp)),
        }
    }

    fn kind(&self) -> Kind {
        match self {
            Self::Request(_) => REQUEST,
            Self::Answer(Answer::Vote, _) => VOTE,
            Self::Answer(Answer::Failed, _) => FAILED,
            Self::Answer(Answer::Inquire, _) => INQUIRE,
            Self::Return(Return::Relinquish, _) => RELINQUISH,
            Self::Return(Return::Release, _) => RELEASE,
        }
    }

    fn stamp(&self) -> Option<Stamp> {
        let (Self::Request(stamp) | Self::Answer(_, stamp) | Self::Return(_, stamp)) = *self;
        Some(stamp)
    }
}
