use super::{Message, Raymond, mistakes};
use crate::algorithms::Listing;
use crate::protocol::{self, About, CostCurve, Kind, Line, Look, Remark, Setting, Tie};
use crate::{phrase, presets};

pub const REQUEST: Kind = Kind::new(1, Look::ASKING).broadcast();
pub const TOKEN: Kind = Kind::new(2, Look::TOKEN);

pub fn listing() -> Listing {
    let about = About {
        kinds: vec![REQUEST.named("REQUEST"), TOKEN.named("TOKEN")],
        settings: vec![Setting::Tree, Setting::Token, Setting::Inside],
        cost: |_| phrase!("raymond-cost"),
        curves: vec![CostCurve::new(["≈ 2 log₂N", "≈ 2 log₂N"], |n| [2.0 * n.log2(); 2])],
        lines: vec![
            Line::heading("on-event"),
            Line::rule("raymond-ask"),
            Line::rule("raymond-queue"),
            Line::rule("raymond-token"),
            Line::rule("raymond-exit"),
            Line::heading("then-with-token"),
            Line::rule("raymond-keep"),
            Line::plain("raymond-dequeue"),
            Line::rule("raymond-enter"),
            Line::rule("raymond-pass"),
            Line::heading("then-without-token"),
            Line::rule("raymond-already-asked"),
            Line::rule("raymond-forward"),
        ],
        mistakes: mistakes::all(),
        ties: vec![Tie::PointsTo],
        most_messages: |n, _| 4.0 * n.log2(),
        claims: Some([
            "raymond-seven",
            "raymond-handover",
            "raymond-overtaking",
            "raymond-crash",
            "raymond-everyone",
        ]),
        remarks: vec![Remark { id: "tree-delay", preset: "raymond-handover" }],
        presets: presets!["scenarios":
            "raymond-holder",
            "raymond-line",
            "raymond-seven",
            "raymond-handover",
            "raymond-everyone",
            "raymond-crash",
            "raymond-overtaking",
            "pass-while-inside",
            "no-re-request",
            "raymond-as-printed",
        ],
        lesson: Some("tokens"),
        conventions: Some("rules-raymond"),
        ..About::new("raymond")
    };
    Listing::new(about, Raymond::new)
}

impl protocol::Message for Message {
    fn kind(&self) -> Kind {
        match self {
            Self::Request => REQUEST,
            Self::Token => TOKEN,
        }
    }
}
