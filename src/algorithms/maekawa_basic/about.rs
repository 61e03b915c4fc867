use super::{MaekawaBasic, Message, mistakes};
use crate::algorithms::Listing;
use crate::algorithms::families::{votes_cost, votes_remarks};
use crate::presets;
use crate::protocol::{self, About, Deferring, Kind, Line, Look, Setting, Tie};

pub const REQUEST: Kind = Kind::new(1, Look::ASKING).broadcast();
pub const VOTE: Kind = Kind::new(2, Look::PERMITTING);
pub const RELEASE: Kind = Kind::new(3, Look::RELEASING).broadcast();

pub fn listing() -> Listing {
    let about = About {
        kinds: vec![REQUEST.named("REQUEST"), VOTE.named("VOTE"), RELEASE.named("RELEASE")],
        settings: vec![Setting::VotingSets, Setting::Inside],
        cost: votes_cost,
        lines: vec![
            Line::heading("on-enter"),
            Line::rule("basic-ask"),
            Line::heading("on-request"),
            Line::rule("votes-vote"),
            Line::rule("basic-queue"),
            Line::heading("on-vote"),
            Line::rule("basic-count"),
            Line::rule("basic-ignore-vote"),
            Line::rule("votes-enter"),
            Line::heading("on-exit"),
            Line::rule("votes-exit"),
            Line::heading("on-release"),
            Line::rule("basic-ignore-release"),
            Line::rule("basic-vote-next"),
            Line::rule("basic-free"),
        ],
        mistakes: mistakes::all(),
        deferring: Some(Deferring { rules: &["basic-queue"], answer: VOTE, label: "timeline-queued" }),
        ties: vec![Tie::Permits, Tie::WaitsAt],
        most_messages: |n, _| 6.0 * n.sqrt(),
        claims: Some([
            "basic-alone",
            "basic-contention",
            "basic-overtaking",
            "basic-crash",
            "basic-deadlock",
        ]),
        remarks: votes_remarks(),
        presets: presets!["scenarios":
            "basic-alone",
            "basic-deadlock",
            "basic-contention",
            "basic-six-nodes",
            "basic-grid-deadlock",
            "basic-crash",
            "basic-overtaking",
            "free-self-vote",
            "any-release-unlocks",
        ],
        lesson: Some("voting-sets"),
        conventions: Some("rules-maekawa-basic"),
        ..About::new("maekawa-basic")
    };
    Listing::new(about, |_, _| MaekawaBasic::default())
}

impl protocol::Message for Message {
    fn kind(&self) -> Kind {
        match self {
            Self::Request => REQUEST,
            Self::Vote => VOTE,
            Self::Release => RELEASE,
        }
    }
}
