//! The system at the present moment, in the shape of its algorithm.

mod bubble;
mod cards;
mod cells;
mod fano;
mod layout;
mod matrix;
mod messages;
mod nodes;
mod partition;
mod section;
mod strips;
mod voting;

pub use matrix::survey_findings;

use super::canvas::Path;
use super::geometry::at;
use super::legend::{self, Key};
use super::ties::{arrows, draw_lease, draw_tie};
use super::{Canvas, Drawing, Ink, Pen, Point, Rect, Scene, Target};
use crate::audit::waiting_cycle;
use crate::phrase;
use crate::protocol::{Phrase, Picture, Servers, Shape, Tie, Value};
use crate::topology::NodeId;
use layout::Layout;
use section::Section;

/// Up to this many nodes, cards say who has permitted or queued whom. Beyond it, arrows do.
const MOST_WITH_CARDS: u32 = 7;
/// With more ties than this, only those of one node are drawn: the one pointed at, or else the holder.
const MOST_TIES: usize = 70;

/// Only a wide stage has room for the voting sets' matrix beside the graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Parts {
    #[default]
    All,
    Graph,
    Matrix,
}

/// How much to enlarge a stage of this size, so that its text grows with it.
pub fn zoom(size: Point) -> f64 {
    (size.x / 820.0).min(size.y / 330.0).clamp(1.0, 2.0)
}

pub fn draw(scene: &Scene, parts: Parts) -> Drawing {
    let present = scene.history.present();
    let picture = present.world().picture();
    let mut canvas = scene.canvas();
    let sets = present.world().setup().voting_sets.as_ref();
    let shown_sets = voting::sets_to_show(scene);
    if let Some(sets) = sets.filter(|_| parts == Parts::Matrix) {
        let area = canvas.bounds().inset(at(10.0, 6.0));
        matrix::draw(&mut canvas, scene, sets, &shown_sets, area);
        return canvas.finish();
    }
    let mut keys = legend_keys(scene, picture.shape);
    if let Some(sets) = sets {
        keys.extend(voting::legend_keys(scene, sets, &shown_sets));
    }
    let mut area = canvas.bounds();
    area.max.y -= legend::draw(&mut canvas, scene, &keys);
    area.max.y -= strips::draw(&mut canvas, scene, &picture.strips, area);
    if let Some(sets) = sets.filter(|_| parts == Parts::All) {
        let width = (50.0 + 19.0 * f64::from(scene.nodes())).clamp(150.0, scene.size.x.max(500.0) * 0.3);
        let beside = Rect::between(at(area.max.x - width - 8.0, 4.0), area.max - at(8.0, 4.0));
        matrix::draw(&mut canvas, scene, sets, &shown_sets, beside);
        area.max.x = beside.min.x;
    }
    let section = Section::make_room(scene, picture.shape, &mut area);
    let layout = Layout::new(&picture, present.plan(), area);

    draw_edges(&mut canvas, scene, &layout, picture.shape);
    if let Some(sets) = sets {
        voting::draw_sets(&mut canvas, &layout, sets, &shown_sets);
    }
    partition::draw_cut(&mut canvas, scene, &layout);
    match deadlock(scene) {
        Some(cycle) => draw_cycle(&mut canvas, &layout, &cycle),
        None => draw_ties(&mut canvas, scene, &layout, &picture),
    }
    let named = messages::draw_beneath_nodes(&mut canvas, scene, &layout);
    section.draw(&mut canvas, scene, &layout);
    for (node, left) in present.leases() {
        let radius = layout.radius * if node.0 < present.world().setup().clients { 1.0 } else { 1.22 } + 4.0;
        draw_lease(&mut canvas, layout.of(node), radius, left);
    }
    // What comes first has the first choice of place.
    nodes::reserve(&mut canvas, scene, &layout);
    let carded = cards::draw(&mut canvas, scene, &layout, &picture);
    nodes::draw(&mut canvas, scene, &layout, &picture, &carded);
    partition::draw_sides(&mut canvas, scene, &layout);
    bubble::draw(&mut canvas, scene, &layout);
    messages::draw_named(&mut canvas, scene, &named);
    canvas.finish()
}

/// The picture in words.
pub fn describe(scene: &Scene) -> Phrase {
    let auditor = scene.history.present().auditor();
    let (inside, waiting) = (Value::from(&auditor.inside), Value::from(&auditor.waiting));
    phrase!("stage-description", inside = inside, waiting = waiting, count = auditor.in_flight())
}

/// The node whose details matter most just now.
fn subject(scene: &Scene) -> Option<NodeId> {
    match scene.focus {
        Some(Target::Node(node) | Target::Cell(node, _)) => Some(node),
        _ => scene.actor(),
    }
}

fn is_drawn(scene: &Scene, tie: Tie) -> bool {
    let has_servers = matches!(scene.algorithm().servers, Servers::Replicas | Servers::Independent(_));
    tie == Tie::PointsTo || scene.nodes() > if has_servers { 2 * MOST_WITH_CARDS } else { MOST_WITH_CARDS }
}

fn legend_keys(scene: &Scene, shape: Shape) -> Vec<Key> {
    let mut keys = Vec::new();
    // In a small system the messages bear their names.
    if scene.nodes() > MOST_WITH_CARDS && !scene.is_narrow() && shape != Shape::Service {
        keys.extend(legend::kinds_in_use(scene).into_iter().map(Key::Flying));
    }
    keys.extend(scene.algorithm().ties.iter().copied().filter(|&tie| is_drawn(scene, tie)).map(Key::Tie));
    match shape {
        Shape::Service => keys.push(Key::Lease),
        Shape::VotingSets if scene.algorithm().program.is_none() => keys.push(Key::FreeVote),
        _ => {}
    }
    keys
}

fn draw_edges(canvas: &mut Canvas, scene: &Scene, layout: &Layout, shape: Shape) {
    let setup = scene.history.present().world().setup();
    let mut edges = Path::default();
    for node in NodeId::all(setup.nodes) {
        match shape {
            Shape::Ring => {
                let way = layout.way(node, setup.successor(node));
                let (back, size) = (way.heading(0.5) * -1.0, (layout.radius * 0.3).max(3.0));
                let tip = way.point(0.5);
                edges.curve(way).line(&[tip + back.turned(0.7) * size, tip, tip + back.turned(-0.7) * size]);
            }
            Shape::Star(hub) if node != hub => _ = edges.curve(layout.straight(node, hub)),
            Shape::Tree if setup.tree.parent(node) != node => {
                _ = edges.curve(layout.straight(node, setup.tree.parent(node)))
            }
            Shape::Mesh if setup.nodes <= 8 && !scene.algorithm().kinds.is_empty() => {
                for other in NodeId::all(node.0) {
                    edges.curve(layout.straight(node, other));
                }
            }
            _ => {}
        }
    }
    let is_backdrop = matches!(shape, Shape::Mesh | Shape::Star(_));
    canvas.stroke(&edges, Pen::new(if is_backdrop { Ink::Faint } else { Ink::Line }, 2.0));
}

fn draw_ties(canvas: &mut Canvas, scene: &Scene, layout: &Layout, picture: &Picture) {
    let holder = scene.history.present().auditor().inside.iter().next();
    let subject = if scene.focus.is_some() { subject(scene) } else { holder };
    let matters = |from: NodeId, to: NodeId| {
        picture.ties.len() <= MOST_TIES || subject == Some(from) || subject == Some(to)
    };
    for kind in [Tie::WaitsAt, Tie::Permits, Tie::PointsTo].into_iter().filter(|&tie| is_drawn(scene, tie)) {
        let ties = picture.ties.iter().filter(|&&(from, tie, to)| tie == kind && matters(from, to));
        let ways = ties.map(|&(from, tie, to)| layout.track(from, tie, to));
        draw_tie(canvas, kind, ways, if scene.nodes() <= 13 && layout.radius > 15.0 { 1.8 } else { 1.0 });
    }
}

/// The cycle that the system got stuck in, for as long as it is still stuck in it.
fn deadlock(scene: &Scene) -> Option<Vec<NodeId>> {
    let present = scene.history.present();
    present.auditor().is_stuck().then(|| waiting_cycle(present.world())).flatten()
}

fn draw_cycle(canvas: &mut Canvas, layout: &Layout, cycle: &[NodeId]) {
    let ways = cycle.windows(2).map(|pair| layout.way(pair[0], pair[1]));
    arrows(canvas, ways, Ink::Danger, Pen::new(Ink::Danger, 3.2), 3.2);
}
