use super::{Central, Message};
use crate::algorithms::Listing;
use crate::protocol::{self, About, CostCurve, Deferring, Kind, Line, Look, Remark, Servers, Setting, Tie};
use crate::{phrase, presets};

pub const REQUEST: Kind = Kind::new(1, Look::ASKING).broadcast();
pub const GRANT: Kind = Kind::new(2, Look::PERMITTING);
pub const RELEASE: Kind = Kind::new(3, Look::RELEASING).broadcast();

pub fn listing() -> Listing {
    let about = About {
        settings: vec![Setting::Inside],
        kinds: vec![REQUEST.named("REQUEST"), GRANT.named("GRANT"), RELEASE.named("RELEASE")],
        servers: Servers::Coordinator,
        cost: |setup| {
            phrase!(if setup.can_ask(setup.coordinator) { "central-cost-shared" } else { "central-cost" })
        },
        curves: vec![CostCurve::new(["3", "3"], |_| [3.0, 3.0])],
        lines: vec![
            Line::heading("on-enter"),
            Line::rule("central-ask"),
            Line::heading("on-grant"),
            Line::rule("central-enter"),
            Line::rule("central-ignore"),
            Line::heading("on-exit"),
            Line::rule("central-exit"),
            Line::heading("coordinator-on-request"),
            Line::rule("central-grant"),
            Line::rule("central-queue"),
            Line::heading("coordinator-on-release"),
            Line::rule("central-grant-next"),
            Line::rule("central-free"),
        ],
        deferring: Some(Deferring { rules: &["central-queue"], answer: GRANT, label: "timeline-queued" }),
        ties: vec![Tie::Permits, Tie::WaitsAt],
        most_messages: |_, _| 3.0,
        claims: Some([
            "central-alone",
            "central-everyone",
            "central-arrival-order",
            "central-crash",
            "central-everyone",
        ]),
        remarks: vec![Remark { id: "arrival-order", preset: "central-arrival-order" }],
        presets: presets!["scenarios":
            "central-alone",
            "central-everyone",
            "central-among-nodes",
            "central-arrival-order",
            "central-crash",
            "central-late-request",
        ],
        lesson: Some("coordinator"),
        conventions: Some("rules-central"),
        ..About::new("central")
    };
    Listing::new(about, |_, _| Central::default())
}

impl protocol::Message for Message {
    fn kind(&self) -> Kind {
        match self {
            Self::Request => REQUEST,
            Self::Grant => GRANT,
            Self::Release => RELEASE,
        }
    }
}
