use super::{Message, SuzukiKasami};
use crate::algorithms::Listing;
use crate::protocol::{self, About, CostCurve, Kind, Line, Look, Remark, Setting, Stamp, Variable};
use crate::{phrase, presets};

pub const REQUEST: Kind = Kind::new(1, Look::ASKING).broadcast();
pub const TOKEN: Kind = Kind::new(2, Look::TOKEN);

pub fn listing() -> Listing {
    let about = About {
        kinds: vec![REQUEST.named("REQUEST"), TOKEN.named("TOKEN")],
        settings: vec![Setting::Token, Setting::Inside],
        cost: |setup| phrase!("sk-cost", cost = setup.clients),
        curves: vec![CostCurve::new(["N", "2"], |n| [n, 2.0])],
        lines: vec![
            Line::heading("on-enter"),
            Line::rule("sk-reenter"),
            Line::rule("sk-ask"),
            Line::heading("on-numbered-request"),
            Line::plain("sk-raise"),
            Line::rule("sk-note"),
            Line::rule("sk-hand-over"),
            Line::rule("sk-outdated"),
            Line::heading("on-token"),
            Line::rule("sk-enter"),
            Line::rule("sk-idle-token"),
            Line::heading("on-exit"),
            Line::plain("sk-mark-served"),
            Line::plain("sk-gather").perhaps_skipping(&[3]),
            Line::rule("sk-pass"),
            Line::rule("sk-keep"),
        ],
        most_messages: |n, _| n,
        claims: Some(["sk-holder", "sk-everyone", "sk-overtaking", "sk-crash", "sk-holder"]),
        remarks: vec![Remark { id: "idle-token", preset: "sk-holder" }],
        presets: presets!["scenarios":
            "sk-holder",
            "sk-everyone",
            "sk-crash",
            "sk-overtaking",
        ],
        lesson: Some("tokens"),
        conventions: Some("rules-suzuki-kasami"),
        ..About::new("suzuki-kasami")
    };
    Listing::new(about, SuzukiKasami::new)
}

impl protocol::Message for Message {
    fn kind(&self) -> Kind {
        match self {
            Self::Request(_) => REQUEST,
            Self::Token(_) => TOKEN,
        }
    }

    fn stamp(&self) -> Option<Stamp> {
        if let Self::Request(number) = *self { Some(number) } else { None }
    }

    fn cargo(&self) -> Vec<Variable> {
        if let Self::Token(token) = self { token.variables() } else { Vec::new() }
    }
}
