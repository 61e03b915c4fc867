use super::{Message, TokenRing, mistakes};
use crate::algorithms::Listing;
use crate::protocol::{self, About, CostCurve, Kind, Line, Look, Remark, Setting, exactly};
use crate::{phrase, presets};

pub const TOKEN: Kind = Kind::new(1, Look::TOKEN);

pub fn listing() -> Listing {
    let about = About {
        kinds: vec![TOKEN.named("TOKEN")],
        timers: vec![mistakes::TOKEN_OVERDUE.declare("token", |times| exactly(times.timeout))],
        settings: vec![Setting::Token, Setting::Inside],
        cost: |setup| phrase!("ring-cost", n = setup.clients),
        curves: vec![CostCurve::new(["N", "N"], |n| [n, n])],
        lines: vec![
            Line::heading("on-enter"),
            Line::rule("ring-ask"),
            Line::heading("on-token"),
            Line::rule("ring-enter"),
            Line::rule("ring-pass"),
            Line::heading("on-exit"),
            Line::rule("ring-exit"),
        ],
        mistakes: mistakes::all(),
        most_messages: |_, _| 1.0,
        claims: Some(["ring-everyone", "ring-worst", "ring-overtaking", "ring-crash", "ring-everyone"]),
        remarks: vec![Remark { id: "ring-cost", preset: "ring-everyone" }],
        presets: presets!["scenarios":
            "ring-best",
            "ring-worst",
            "ring-everyone",
            "ring-crash",
            "ring-overtaking",
            "ring-idle",
            "regenerate-on-timeout",
        ],
        lesson: Some("ring"),
        conventions: Some("rules-token-ring"),
        ..About::new("token-ring")
    };
    Listing::new(about, |_, _| TokenRing)
}

impl protocol::Message for Message {
    fn kind(&self) -> Kind {
        match self {
            Self::Token => TOKEN,
        }
    }
}
