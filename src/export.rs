//! A run as files for other programs: SVG, CSV and ShiViz logs.

use crate::diagram::timeline::{Spacing, View, Window};
use crate::diagram::{Drawing, Point, Scene, Theme, stage, timeline};
use crate::phrase;
use crate::protocol::{Kind, Phrase};
use crate::scenario::fold;
use crate::simulate::{Event, History};
use crate::spreadsheet::{Cell, csv};
use crate::text::Voice;
use crate::topology::{NodeId, NodeSet};
use crate::world::{Fact, Header, MessageId};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Timeline,
    Stage,
    Csv,
    Shiviz,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Timeline, Self::Stage, Self::Csv, Self::Shiviz];

    pub fn name(self) -> &'static str {
        match self {
            Self::Timeline => "timeline",
            Self::Stage => "stage",
            Self::Csv => "csv",
            Self::Shiviz => "shiviz",
        }
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Timeline => "timeline.svg",
            Self::Stage => "stage.svg",
            Self::Csv => "events.csv",
            Self::Shiviz => "shiviz.log",
        }
    }
}

/// A run up to its present moment, and how to present it.
#[derive(Clone, Copy)]
pub struct Export<'a> {
    pub history: &'a History,
    pub voice: Voice<'a>,
    pub title: &'a str,
    pub theme: Theme,
    pub stamps: bool,
    pub heartbeats: bool,
    /// In centimetres, for a picture that is to be printed. Its labels are then of 8 points or so.
    pub width: Option<f64>,
    /// The timeline leaves out what comes before this event.
    pub first_event: usize,
}

pub const PIXELS_PER_CM: f64 = 96.0 / 2.54;
/// The widths that a picture can have, in centimetres.
const WIDTHS: RangeInclusive<f64> = 8.0..=120.0;

pub fn read_width(typed: &str) -> Result<f64, Phrase> {
    let width = fold(typed).trim_end_matches("cm").trim_end_matches('-').replace(',', ".").parse().ok();
    let refusal =
        || phrase!("bad-width", least = WIDTHS.start().to_string(), most = WIDTHS.end().to_string());
    width.filter(|width| WIDTHS.contains(width)).ok_or_else(refusal)
}

impl Export<'_> {
    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Timeline => self.timeline().to_svg(self.title),
            Format::Stage => self.stage().to_svg(self.title),
            Format::Csv => self.csv(),
            Format::Shiviz => self.shiviz(),
        }
    }

    fn scene(&self, x: f64, y: f64) -> Scene<'_> {
        let Self { history, voice, theme, stamps, heartbeats, .. } = *self;
        Scene { stamps, heartbeats, ..Scene::new(history, voice, theme, Point { x, y }) }
    }

    fn events(&self) -> &[Event] {
        &self.history.record().events[..self.history.now().event]
    }

    fn stage(&self) -> Drawing {
        let width = self.width.map_or(880.0, |width| width * PIXELS_PER_CM);
        let parts = if width < 600.0 { stage::Parts::Graph } else { stage::Parts::All };
        stage::draw(&self.scene(width, (width * 520.0 / 880.0).max(380.0)), parts)
    }

    fn timeline(&self) -> Drawing {
        if let Some(width) = self.width {
            return timeline::draw_printed(&self.scene(width * PIXELS_PER_CM, 0.0), self.first_event);
        }
        let (whole, events) = (self.scene(0.0, 0.0), (self.first_event, self.history.now().event));
        let window = match self.first_event {
            0 | 1 => Window::whole(&whole, Spacing::Time),
            _ => Window::automatic(&whole, Spacing::Time, Some(events)),
        };
        let lanes = f64::from(self.voice.names.count());
        let scene = self.scene(
            (window.span * 0.075).clamp(720.0, 2400.0),
            50.0 + lanes * (560.0 / lanes).clamp(13.0, 56.0),
        );
        timeline::draw(&scene, &View { window, names: true, standalone: true, ..View::default() })
    }

    fn name_of(&self, kind: Kind) -> &str {
        self.history.present().plan().algorithm.name_of(kind)
    }

    fn csv(&self) -> String {
        let name = |node: Option<NodeId>| node.map(|node| self.voice.names.of(node)).unwrap_or_default();
        let rows = self.events().iter().zip(1..).map(|(event, number): (_, u32)| {
            let header = event.cause.header();
            vec![
                Cell::Number(number.into()),
                Cell::Number(event.time.as_units()),
                Cell::Text(name(event.node())),
                Cell::Text(event.cause.verb().to_owned()),
                Cell::Text(header.map_or("", |header| self.name_of(header.kind)).to_owned()),
                Cell::Text(name(header.map(|header| header.from))),
                Cell::Text(name(header.map(|header| header.to))),
                event.logical_time.map(f64::from).into(),
                Cell::Text(self.voice.say_all(event.words())),
            ]
        });
        csv(&["event", "time", "node", "action", "message", "from", "to", "clock", "explanation"], rows)
    }

    /// ShiViz infers its arrows from vector clocks, in which each node counts its own events. It sees an arrow
    /// only where a clock brings news, so a second message to the same node is sent in an event of its own.
    fn shiviz(&self) -> String {
        type VectorClock = BTreeMap<NodeId, u32>;
        let (record, names) = (self.history.record(), self.voice.names);
        // Its pattern ends a clock at the first closing brace, so a name's braces are written as escapes.
        let quoted =
            |node: NodeId| names.of(node).replace('\\', "\\\\").replace('"', "\\\"").replace('}', "\\u007d");
        let mut log = "(?<host>\\S+) (?<clock>{[^}]*}) (?<event>.*)\n\n".to_owned();
        let mut write_event = |node: NodeId, clock: &mut VectorClock, words: String| {
            *clock.entry(node).or_default() += 1;
            let counts: Vec<String> =
                clock.iter().map(|(&node, count)| format!("\"{}\":{count}", quoted(node))).collect();
            log += &format!("{} {{{}}} {words}\n", names.of(node), counts.join(","));
            Rc::new(clock.clone())
        };
        let mut clocks = vec![VectorClock::new(); names.count() as usize];
        let mut carried = BTreeMap::<MessageId, Rc<VectorClock>>::new();
        for event in self.events() {
            if let Fact::Copied { original, copy } = event.cause {
                carried.extend(carried.get(&original).cloned().map(|clock| (copy.id, clock)));
            }
            let Some(node) = event.node() else { continue };
            let (clock, mut summary) = (&mut clocks[node.index()], event.cause.verb().to_owned());
            if let Fact::Received(header) = event.cause {
                summary += &format!(" {} from {}", self.name_of(header.kind), names.of(header.from));
                for (&other, &count) in carried.remove(&header.id).iter().flat_map(|it| it.iter()) {
                    clock.entry(other).and_modify(|known| *known = count.max(*known)).or_insert(count);
                }
            }
            let mut sent_at =
                write_event(node, clock, format!("{summary}: {}", self.voice.say_all(event.words())));
            let mut receivers = NodeSet::default();
            for Header { id, to, kind, .. } in
                event.sent.clone().map(|id| record.message(MessageId(id)).header)
            {
                if receivers.contains(to) {
                    sent_at =
                        write_event(node, clock, format!("send {} to {}", self.name_of(kind), names.of(to)));
                    receivers.clear();
                }
                receivers.insert(to);
                carried.insert(id, sent_at.clone());
            }
        }
        log
    }
}
