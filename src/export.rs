//! A run as files for other programs: SVG, CSV and ShiViz logs.

use crate::diagram::timeline::{View, Window};
use crate::diagram::{Drawing, Point, Scene, Theme, stage, timeline};
use crate::simulate::{Event, History};
use crate::text::Voice;
use crate::topology::NodeId;
use crate::world::Fact;
use std::collections::BTreeMap;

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
}

impl Export<'_> {
    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Timeline => self.timeline().to_svg(self.title),
            Format::Stage => stage::draw(&self.scene(880.0, 520.0), stage::Parts::All).to_svg(self.title),
            Format::Csv => self.csv(),
            Format::Shiviz => self.shiviz(),
        }
    }

    fn scene(&self, x: f64, y: f64) -> Scene<'_> {
        let Self { history, voice, theme, stamps, heartbeats, .. } = *self;
        Scene { history, voice, theme, stamps, heartbeats, size: Point { x, y }, focus: None }
    }

    fn events(&self) -> &[Event] {
        &self.history.record().events[..self.history.now().event]
    }

    fn timeline(&self) -> Drawing {
        let window = Window::whole(self.history);
        let lanes = f64::from(self.voice.names.count());
        let scene = self.scene(
            (window.span * 0.075).clamp(720.0, 2400.0),
            50.0 + lanes * (560.0 / lanes).clamp(13.0, 56.0),
        );
        timeline::draw(&scene, &View { window, names: true, standalone: true, ..View::default() })
    }

    fn csv(&self) -> String {
        let name = |node: Option<NodeId>| node.map(|node| self.voice.names.of(node)).unwrap_or_default();
        let rows = self.events().iter().zip(1..).map(|(event, number): (_, u32)| {
            let parcel = event.cause.parcel();
            vec![
                Cell::Number(number.into()),
                Cell::Number(event.time.as_units()),
                Cell::Text(name(event.node())),
                Cell::Text(event.cause.verb().to_owned()),
                Cell::Text(parcel.map_or("", |parcel| parcel.kind.name()).to_owned()),
                Cell::Text(name(parcel.map(|parcel| parcel.from))),
                Cell::Text(name(parcel.map(|parcel| parcel.to))),
                event.logical_time.map(f64::from).into(),
                Cell::Text(self.voice.say_all(event.words())),
            ]
        });
        csv(&["event", "time", "node", "action", "message", "from", "to", "clock", "explanation"], rows)
    }

    /// ShiViz infers its arrows from vector clocks, in which each node counts its own events.
    fn shiviz(&self) -> String {
        let record = self.history.record();
        // Its pattern ends a clock at the first closing brace, so a name's braces are written as escapes.
        let quoted = |node: NodeId| {
            self.voice.names.of(node).replace('\\', "\\\\").replace('"', "\\\"").replace('}', "\\u007d")
        };
        let mut log = "(?<host>\\S+) (?<clock>{[^}]*}) (?<event>.*)\n\n".to_owned();
        let mut clocks = vec![BTreeMap::<NodeId, u32>::new(); self.voice.names.count() as usize];
        let mut at_sending = BTreeMap::<usize, BTreeMap<NodeId, u32>>::new();
        for (event, number) in self.events().iter().zip(1..) {
            let Some(node) = event.node() else { continue };
            let mut summary = event.cause.verb().to_owned();
            let clock = &mut clocks[node.index()];
            if let Fact::Received(parcel) = event.cause {
                summary += &format!(" {} from {}", parcel.kind.name(), self.voice.names.of(parcel.from));
                for (&other, &count) in at_sending.get(&record.flight(parcel.id).sent).into_iter().flatten() {
                    clock.entry(other).and_modify(|known| *known = count.max(*known)).or_insert(count);
                }
            }
            *clock.entry(node).or_default() += 1;
            if !event.sent.is_empty() {
                at_sending.insert(number, clock.clone());
            }
            let counts: Vec<String> =
                clock.iter().map(|(&node, count)| format!("\"{}\":{count}", quoted(node))).collect();
            log += &format!(
                "{} {{{}}} {summary}: {}\n",
                self.voice.names.of(node),
                counts.join(","),
                self.voice.say_all(event.words())
            );
        }
        log
    }
}

pub enum Cell {
    Number(f64),
    Text(String),
}

impl From<Option<f64>> for Cell {
    fn from(number: Option<f64>) -> Self {
        number.map_or(Self::Text(String::new()), Self::Number)
    }
}

/// A spreadsheet must show text as it is. So the file starts with a byte-order mark, and text that could
/// be taken for a formula, a number, a date or a truth value starts with an apostrophe.
pub fn csv(header: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) -> String {
    let is_safe = |text: &str| {
        let is_truth = ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
        text.is_empty() || text.starts_with(char::is_alphabetic) && !is_truth
    };
    let field = |cell: Cell| match cell {
        Cell::Number(number) => number.to_string(),
        Cell::Text(text) if is_safe(&text) => text,
        Cell::Text(text) => format!("'{text}"),
    };
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let header = header.iter().map(|&name| Cell::Text(name.to_owned())).collect();
    for row in [header].into_iter().chain(rows) {
        writer.write_record(row.into_iter().map(field)).expect("every row is as long as the header");
    }
    String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("only text was written")
}
