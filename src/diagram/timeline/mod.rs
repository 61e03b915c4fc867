//! The space-time diagram: a lane for each node, and an arrow for each message.

mod arrows;
mod axis;
mod bands;
mod deferrals;
mod frame;
mod printed;
mod window;

pub use axis::Spacing;
pub use deferrals::deferrals;
pub use frame::Frame;
pub use printed::draw_printed;
pub use window::Window;

use super::canvas::Path;
use super::geometry::at;
use super::legend::{self, Key};
use super::{Canvas, Drawing, Ink, Pen, Point, Rect, Scene, Target, Type};
use crate::audit::{Delays, Measures};
use crate::phrase;
use crate::protocol::Phrase;
use crate::simulate::Place;
use crate::time::Time;
use crate::topology::NodeId;
use crate::world::{Fact, MessageId};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    Client,
    Sync,
}

impl Delay {
    pub fn of(self, measures: &Measures) -> &Delays {
        if self == Self::Client { &measures.client } else { &measures.sync }
    }

    pub fn name(self) -> &'static str {
        if self == Self::Client { "client-delay" } else { "sync-delay" }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    pub window: Window,
    pub spacing: Spacing,
    /// Whether to write the nodes' names, which the page may show on buttons beside the lanes.
    pub names: bool,
    /// A picture that stands alone has a legend, and no playhead.
    pub standalone: bool,
    /// Another strip of the same picture has it.
    pub omits_legend: bool,
    /// The event whose causal past and future are shaded.
    pub chosen: Option<usize>,
    pub bracket: Option<Delay>,
    /// An arrowhead or a timed request that is being dragged, and where to.
    pub dragged: Option<(Target, Place)>,
    /// Whether timed requests stay on show, as handles, after they have been made.
    pub editing: bool,
}

/// For each node, its last event in the chosen event's past and its first in that event's future.
type Cone = Vec<(Option<usize>, Option<usize>)>;

pub fn draw(scene: &Scene, view: &View) -> Drawing {
    let mut canvas = scene.canvas();
    let mut frame = Frame::new(scene, view);
    if view.standalone && !view.omits_legend {
        let keys: Vec<Key> = legend::kinds_in_use(scene)
            .into_iter()
            .map(Key::Arrow)
            .chain([Key::Waiting, Key::Inside])
            .collect();
        frame.area.max.y -= legend::draw(&mut canvas, scene, &keys) + 4.0;
    }
    // The names are drawn last, over the arrows, and would cut into a label.
    canvas.reserve(Rect::between(at(0.0, frame.area.min.y), at(frame.area.min.x, frame.area.max.y)));
    let record = scene.history.record();
    // The future is shown only to shade it, so that replaying a run does not give away its end.
    let cone = view.chosen.map(|event| record.causal_cone(event, scene.nodes()));
    let horizon = if cone.is_some() { scene.history.end() } else { scene.history.now() };
    if let Some(cone) = &cone {
        shade(&mut canvas, scene, &frame, cone);
    }
    draw_axis(&mut canvas, scene, &frame);
    bands::draw(&mut canvas, scene, &frame, horizon.event);
    if let Some(delay) = view.bracket {
        bands::draw_bracket(&mut canvas, scene, &frame, delay);
    }
    let labels = arrows::draw(&mut canvas, scene, view, &frame, cone.as_ref());
    if !view.standalone {
        let x = frame.x_of_present();
        canvas.line(&[at(x, frame.area.min.y - 3.0), at(x, frame.area.max.y)], Pen::new(Ink::Text, 1.4));
    }
    let events = &record.events[..horizon.event];
    let shown = events.partition_point(|event| event.place < frame.first_place())
        ..events.partition_point(|event| event.place <= frame.last_place());
    draw_events(&mut canvas, scene, view, &frame, shown.clone());
    deferrals::draw(&mut canvas, scene, &frame, shown);
    draw_timed_requests(&mut canvas, scene, view, &frame);
    arrows::draw_labels(&mut canvas, scene, &frame, &labels);
    if view.names {
        draw_names(&mut canvas, scene, &frame);
    }
    canvas.finish()
}

/// The picture in words. The log has the rest.
pub fn describe(scene: &Scene) -> Phrase {
    let measures = &scene.history.present().auditor().measures;
    phrase!(
        "timeline-description",
        time = scene.history.now().time,
        messages = measures.messages(),
        entries = measures.entries
    )
}

/// The times to write on the axis, each with its position.
fn ticks(scene: &Scene, frame: &Frame) -> Vec<(f64, Time)> {
    let (record, axis, mut ticks) = (scene.history.record(), &frame.axis, Vec::new());
    if axis.spacing == Spacing::Events {
        let stride = (24.0 / frame.width_of(axis::UNIT)).ceil() as usize;
        let first = (frame.window.start / axis::UNIT) as usize / stride * stride;
        // The columns of the future are left blank, so that a replay gives nothing away.
        let columns = (first..=(axis.of_present() / axis::UNIT) as usize).step_by(stride);
        for column in columns.take_while(|&column| frame.x(column as f64 * axis::UNIT) <= frame.area.max.x) {
            let Some(time) = axis.place_of_column(column).map(|place| record.time_of_place(place)) else {
                break;
            };
            if ticks.last().is_none_or(|&(_, last)| last != time) {
                ticks.push((column as f64 * axis::UNIT, time));
            }
        }
        return ticks;
    }
    let mut steps = (2..13).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let step = steps.find(|&step| frame.width_of(step as f64) >= 56.0).unwrap_or(u64::MAX);
    let [first, last] =
        [frame.first_place(), frame.last_place()].map(|place| record.time_of_place(place).0 / step);
    (first..=last)
        .map(|tick| Time(tick * step))
        .map(|time| (record.place_of_time(time) as f64, time))
        .collect()
}

fn draw_axis(canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
    let mut grid = Path::default();
    for (position, time) in ticks(scene, frame) {
        let x = frame.x(position);
        if x >= frame.area.min.x {
            grid.line(&[at(x, frame.area.min.y), at(x, frame.area.max.y)]);
            canvas.label([at(x, frame.area.min.y - 13.0)], &time.to_string(), Type::new(Ink::Muted, 11.0));
        }
    }
    canvas.stroke(&grid, Pen::new(Ink::Faint, 1.0));
    if let Some(Target::Node(node)) = scene.focus {
        let lane = frame.band(node, frame.area.min.x, frame.area.max.x, frame.band_height() + 8.0);
        canvas.fill(Path::default().rect(lane), Ink::Highlight, 0.45);
    }
    let mut lanes = Path::default();
    for y in NodeId::all(scene.nodes()).map(|node| frame.y(node)) {
        lanes.line(&[at(frame.area.min.x, y), at(frame.area.max.x, y)]);
    }
    canvas.stroke(&lanes, Pen::new(if frame.lane_height() > 12.0 { Ink::Line } else { Ink::Faint }, 1.0));
}

fn shade(canvas: &mut Canvas, scene: &Scene, frame: &Frame, cone: &Cone) {
    let (mut past, mut future) = (Path::default(), Path::default());
    for (node, &(last, first)) in NodeId::all(scene.nodes()).zip(cone) {
        let lane = |left: f64, right: f64| frame.band(node, left, right, frame.lane_height());
        if let Some(last) = last {
            past.rect(lane(frame.area.min.x, frame.x_of_event(last)));
        }
        if let Some(first) = first {
            future.rect(lane(frame.x_of_event(first), frame.area.max.x));
        }
    }
    canvas.fill(&past, Ink::Series(1), 0.13);
    canvas.fill(&future, Ink::Series(4), 0.11);
}

fn draw_events(canvas: &mut Canvas, scene: &Scene, view: &View, frame: &Frame, shown: Range<usize>) {
    let (record, now) = (scene.history.record(), scene.history.now().event);
    let events = record.events[shown.clone()].iter().zip(shown.start + 1..shown.end + 1);
    let is_sparse = shown.len() <= 600 && frame.lane_height() >= 9.0;
    let mut dots = Path::default();
    for (event, number) in events.clone().filter(|(event, _)| scene.heartbeats || !event.is_routine) {
        let x = frame.x_of_event(number);
        let Some(node) = event.node() else {
            if event.cause == Fact::LoopBegan {
                canvas.line(
                    &[at(x, frame.area.min.y), at(x, frame.area.max.y)],
                    Pen::new(Ink::Danger, 1.4).dashed(),
                );
                let style = Type::new(Ink::Danger, 11.0).bold().haloed();
                canvas.label(
                    [at(x, frame.area.min.y + 6.0)],
                    &scene.voice.language.text("timeline-loop"),
                    style,
                );
            }
            continue;
        };
        let point = at(x, frame.y(node));
        if (number == now && !view.standalone) || scene.focus == Some(Target::Event(number)) {
            canvas.circle(
                point,
                (frame.lane_height() * 0.4).clamp(4.0, 8.0),
                None,
                Some(Pen::new(Ink::Text, 1.8)),
            );
        }
        if is_sparse {
            dots.circle(point, 2.3);
            canvas.target(Target::Event(number), point, 12.0);
            if let (Fact::Requested(_), false) = (event.cause, event.sent.is_empty()) {
                draw_timestamp(canvas, scene, frame, MessageId(event.sent.start), point);
            }
        }
    }
    canvas.fill(&dots, Ink::Text, 1.0);
    // Of several events at one spot, the last one's clock is the one to show.
    for (event, number) in events.rev().filter(|_| scene.stamps && is_sparse) {
        if let Some((node, clock)) = event.node().zip(event.logical_time) {
            let size = (frame.lane_height() / 4.0).clamp(10.5, 18.0);
            let above = at(frame.x_of_event(number), frame.y(node) - frame.band_height() / 2.0 - size * 0.75);
            canvas.label([above], &clock.to_string(), Type::new(Ink::Text, size).bold().haloed());
        }
    }
}

/// Beside the event that sent this request.
fn draw_timestamp(canvas: &mut Canvas, scene: &Scene, frame: &Frame, request: MessageId, event: Point) {
    let header = scene.history.record().message(request).header;
    let Some(priority) = scene.priority(header).filter(|_| frame.lane_height() >= 18.0) else { return };
    let (text, style) =
        (scene.voice.value(&priority.into()), Type::new(Ink::of(header.kind), 11.5).bold().haloed());
    let reach = at(style.measure(&text).x / 2.0, frame.band_height() / 2.0 + 8.0);
    let offsets = [at(0.0, 1.0), at(0.7, 1.0), at(0.0, -1.0), at(0.7, -1.0), at(-1.3, 0.0)];
    canvas.label(offsets.map(|offset| event + at(offset.x * reach.x, offset.y * reach.y)), &text, style);
}

fn draw_timed_requests(canvas: &mut Canvas, scene: &Scene, view: &View, frame: &Frame) {
    let (plan, now) = (scene.history.present().plan(), scene.history.now());
    let reach = (frame.lane_height() * 0.3).clamp(2.5, 7.0);
    let mut flags = Path::default();
    for (index, request) in plan.timing.requests.iter().enumerate() {
        let dragged = view.dragged.filter(|&(target, _)| target == Target::Request(index));
        let place = dragged.map_or(scene.history.record().place_of_time(request.at), |(_, place)| place);
        let x = frame.x_of_place(place);
        if !(view.editing || now.event == 0 || request.at > now.time) || !frame.shows(x, x) {
            continue;
        }
        for node in plan.setup.askers().filter(|&node| request.node.is_none_or(|asker| asker == node)) {
            let point = at(x, frame.y(node));
            flags.polygon(&[
                point + at(-0.6, -1.0) * reach,
                point + at(1.1, 0.0) * reach,
                point + at(-0.6, 1.0) * reach,
            ]);
            if view.editing {
                canvas.target(Target::Request(index), point, 16.0);
            }
        }
    }
    canvas.shape(&flags, Some((Ink::WaitingFill, 1.0)), Some(Pen::new(Ink::Waiting, 1.2)));
}

fn draw_names(canvas: &mut Canvas, scene: &Scene, frame: &Frame) {
    let gutter = Rect::between(at(0.0, frame.area.min.y - 4.0), at(frame.area.min.x, frame.area.max.y));
    canvas.fill(Path::default().rect(gutter), Ink::Paper, 1.0);
    let style = Type::new(Ink::Text, (frame.lane_height() * 0.8).clamp(9.0, 13.0)).bold().flush_right();
    for node in NodeId::all(scene.nodes()).step_by((10.5 / frame.lane_height()).ceil() as usize) {
        let name = style.shorten_name(&scene.voice.names.of(node), gutter.size().x - 6.0);
        canvas.text(at(gutter.max.x - 5.0, frame.y(node)), &name, style);
    }
}
