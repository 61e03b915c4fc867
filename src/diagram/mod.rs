//! Draws the stage and the timeline as SVG. The page shows these very pictures, and exports save them.

mod canvas;
pub mod chart;
mod geometry;
pub mod givens;
mod legend;
mod marks;
mod palette;
pub mod stage;
mod style;
mod ties;
pub mod timeline;

pub use canvas::{Canvas, Drawing, Target, escape};
pub use geometry::{Point, Rect};
pub use palette::{Ink, Theme};
pub use style::{Pen, Type};

use crate::phrase;
use crate::protocol::{About, Kind, Look, Priority, Setting};
use crate::simulate::History;
use crate::text::Voice;
use crate::topology::{NodeId, NodeSet};
use crate::world::Header;

/// What every picture is drawn from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub history: &'a History,
    pub voice: Voice<'a>,
    pub theme: Theme,
    pub size: Point,
    /// What the reader is pointing at.
    pub focus: Option<Target>,
    /// Whether messages and events show their timestamps.
    pub stamps: bool,
    pub heartbeats: bool,
    /// The nodes that matter just now. The rest are dimmed.
    pub lit: Option<&'a NodeSet>,
}

impl<'a> Scene<'a> {
    pub fn new(history: &'a History, voice: Voice<'a>, theme: Theme, size: Point) -> Self {
        Self { history, voice, theme, size, focus: None, stamps: false, heartbeats: false, lit: None }
    }

    fn is_dimmed(&self, node: NodeId) -> bool {
        self.lit.is_some_and(|lit| !lit.contains(node)) && self.focus != Some(Target::Node(node))
    }

    fn is_pointed_at(&self, header: Header) -> bool {
        self.focus == Some(Target::Message(header.id)) || self.focus == Some(Target::Kind(header.kind))
    }

    fn dims_message(&self, header: Header) -> bool {
        (self.is_dimmed(header.from) || self.is_dimmed(header.to)) && !self.is_pointed_at(header)
    }

    fn canvas(&self) -> Canvas {
        Canvas::new(self.size, self.theme)
    }

    fn algorithm(&self) -> &About {
        &self.history.present().plan().algorithm
    }

    fn nodes(&self) -> u32 {
        self.history.present().world().setup().nodes
    }

    /// The node that the present event happened at.
    fn actor(&self) -> Option<NodeId> {
        self.history.latest_event().filter(|event| self.heartbeats || !event.is_routine)?.node()
    }

    fn shows(&self, kind: Kind) -> bool {
        self.heartbeats || !kind.is_heartbeat()
    }

    /// A request's timestamp with its node, where those decide who goes first.
    fn priority(&self, header: Header) -> Option<Priority> {
        let is_timestamped = header.kind.look == Look::ASKING && self.algorithm().reads(Setting::Clocks);
        Some(Priority { stamp: header.stamp.filter(|_| is_timestamped)?, node: header.from })
    }

    fn is_duplicate(&self, header: Header) -> bool {
        let message = self.history.record().message(header.id);
        message.born != message.sent
    }

    /// The kind, with the priority or else any stamp that is to be shown.
    fn label(&self, header: Header, priority: Option<Priority>) -> String {
        let kind = self.algorithm().name_of(header.kind);
        let label = match (priority, header.stamp.filter(|_| self.stamps)) {
            (Some(priority), _) => format!("{kind} {}", self.voice.value(&priority.into())),
            (None, Some(stamp)) => format!("{kind} {stamp}"),
            (None, None) => kind.to_owned(),
        };
        if self.is_duplicate(header) {
            self.voice.say(&phrase!("label-duplicate", label = label))
        } else {
            label
        }
    }

    fn is_narrow(&self) -> bool {
        self.size.x < 480.0
    }
}
