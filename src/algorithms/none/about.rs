use super::{Message, NoLock};
use crate::algorithms::Listing;
use crate::protocol::{self, About, Kind, Line, Setting};
use crate::{phrase, presets};

pub fn listing() -> Listing {
    let about = About {
        settings: vec![Setting::Inside],
        cost: |_| phrase!("none-cost"),
        lines: vec![
            Line::heading("on-enter"),
            Line::rule("none-enter"),
            Line::heading("on-exit"),
            Line::rule("none-exit"),
        ],
        most_messages: |_, _| 0.0,
        presets: presets!["scenarios":
            "lost-update",
        ],
        lesson: Some("lost-update"),
        ..About::new("none")
    };
    Listing::new(about, |_, _| NoLock)
}

impl protocol::Message for Message {
    fn kind(&self) -> Kind {
        match *self {}
    }
}
