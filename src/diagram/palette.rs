use crate::protocol::{Hue, Kind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
    /// Black and white, for paper.
    Mono,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Light, Self::Dark, Self::Mono];
    pub const ON_SCREEN: [Self; 2] = [Self::Light, Self::Dark];

    pub fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Mono => "mono",
        }
    }
}

/// A colour by its meaning. Hue is never the only signal: kinds also differ in their mark and label,
/// and states in their outline and caption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Paper,
    Text,
    Muted,
    Line,
    Faint,
    Inside,
    InsideFill,
    Waiting,
    WaitingFill,
    Danger,
    DangerFill,
    Highlight,
    /// Behind text.
    Lit,
    Message(Hue),
    /// One of several things that only need telling apart.
    Series(usize),
}

impl Ink {
    pub fn of(kind: Kind) -> Self {
        Self::Message(kind.look.0)
    }

    pub fn color(self, theme: Theme) -> &'static str {
        const BLUE: [&str; 2] = ["#1a5fc4", "#7db3ff"];
        const GREEN: [&str; 2] = ["#0a7a55", "#4cd2a0"];
        const AMBER: [&str; 2] = ["#955a00", "#f2b84b"];
        const PURPLE: [&str; 2] = ["#7b3fb0", "#cba3f7"];
        const RED: [&str; 2] = ["#c0261e", "#ff8f86"];
        const TEAL: [&str; 2] = ["#0b6f82", "#5fd3e6"];
        const PINK: [&str; 2] = ["#b0307c", "#f79ad0"];
        const GREY: [&str; 2] = ["#56616f", "#a3aebc"];
        if theme == Theme::Mono {
            return self.grey();
        }
        let pair = match self {
            Self::Paper => ["#ffffff", "#1a2029"],
            Self::Text => ["#1c2430", "#e8ecf2"],
            Self::Muted | Self::Message(Hue::Grey) => GREY,
            Self::Line => ["#c5ccd6", "#46505e"],
            Self::Faint => ["#eceff3", "#272f3a"],
            Self::WaitingFill => ["#f9dd9b", "#5c4518"],
            Self::InsideFill => ["#e6f4ee", "#16352c"],
            Self::DangerFill => ["#fdeceb", "#3d1f1f"],
            Self::Lit => ["#fff3c4", "#3d3512"],
            Self::Highlight => ["#ffe066", "#7a6510"],
            Self::Inside | Self::Message(Hue::Green) => GREEN,
            Self::Waiting | Self::Message(Hue::Amber) => AMBER,
            Self::Danger | Self::Message(Hue::Red) => RED,
            Self::Message(Hue::Blue) => BLUE,
            Self::Message(Hue::Purple) => PURPLE,
            Self::Message(Hue::Pink) => PINK,
            Self::Message(Hue::Teal) => TEAL,
            Self::Series(index) => [AMBER, BLUE, PURPLE, TEAL, PINK, GREEN, RED, GREY][index % 8],
        };
        pair[theme as usize]
    }

    fn grey(self) -> &'static str {
        match self {
            Self::Paper => "#ffffff",
            Self::InsideFill | Self::DangerFill | Self::Lit => "#eeeeee",
            Self::Faint | Self::WaitingFill => "#dddddd",
            Self::Line | Self::Highlight => "#aaaaaa",
            Self::Muted | Self::Inside => "#444444",
            Self::Text | Self::Waiting | Self::Danger | Self::Message(_) | Self::Series(_) => "#000000",
        }
    }
}
