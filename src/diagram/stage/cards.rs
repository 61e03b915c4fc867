//! A node's variables, beside it. The more nodes there are, the fewer have a card.

use super::cells::{self, Chip};
use super::layout::Layout;
use super::{MOST_WITH_CARDS, subject};
use crate::diagram::geometry::at;
use crate::diagram::{Canvas, Ink, Pen, Point, Rect, Scene, Type};
use crate::protocol::{CellStyle, Mode, Name, Picture, Row, Shape, Value};
use crate::topology::{NodeId, NodeSet};
use crate::world::Health;

const ROW: f64 = cells::HEIGHT + 2.0;
const PADDING: f64 = 4.0;
/// The share of the picture that cards may take, if they are not to bury the messages.
const MOST_COVER: f64 = 0.48;

pub struct Card {
    rows: Vec<CardRow>,
    label_width: f64,
    pub size: Point,
}

struct CardRow {
    label: String,
    chips: Vec<Chip>,
    has_changed: bool,
}

fn label_style() -> Type {
    Type::new(Ink::Muted, 11.0).flush_left()
}

impl Card {
    /// Each row shows at most `longest` cells. `changed` names the variables to light.
    pub fn new(scene: &Scene, rows: &[&Row], longest: usize, changed: &[Name]) -> Self {
        let mut drawn = Vec::new();
        for row in rows {
            let shown = if row.cells.len() > longest { longest - 1 } else { longest };
            let mut chips: Vec<Chip> =
                row.cells.iter().take(shown).map(|cell| Chip::of(scene, cell)).collect();
            if row.cells.len() > shown {
                chips.push(Chip::more(row.cells.len() - shown));
            }
            let label = match scene.algorithm().program {
                Some(_) => label_style().shorten(&row.name, 110.0),
                None => scene.voice.language.variable(&row.name),
            };
            drawn.push(CardRow { label, chips, has_changed: changed.contains(&row.name) });
        }
        let in_table = drawn.iter().flat_map(|row| &row.chips).filter(|chip| chip.is_in_table());
        let column = in_table.map(|chip| chip.width).fold(0.0, f64::max);
        let (mut label_width, mut width): (f64, f64) = (0.0, cells::LEAST_WIDTH);
        for (drawn, row) in drawn.iter_mut().zip(rows) {
            for chip in drawn.chips.iter_mut().filter(|chip| chip.is_in_table()) {
                chip.width = column;
            }
            let room =
                (row.room as usize).min(longest) as f64 * (cells::LEAST_WIDTH + cells::GAP) - cells::GAP;
            label_width = label_width.max(label_style().measure(&drawn.label).x + 3.0);
            width = width.max(cells::row_width(&drawn.chips, cells::GAP)).max(room);
        }
        // A program's names can be wider than their estimate.
        label_width += if scene.algorithm().program.is_some() { 4.0 } else { 0.0 };
        let size = at(label_width + width, ROW * rows.len() as f64) + at(2.0 * PADDING, PADDING);
        Self { rows: drawn, label_width, size }
    }

    pub fn draw(&self, canvas: &mut Canvas, place: Rect) {
        canvas.rounded(place, 6.0, Ink::Paper, Some(Pen::new(Ink::Line, 0.6)));
        for (index, row) in self.rows.iter().enumerate() {
            let mut start = place.min + at(PADDING, PADDING / 2.0 + ROW * (index as f64 + 0.5));
            if row.has_changed {
                let lit = Rect::around(at(place.centre().x, start.y), at(place.size().x - 3.0, ROW));
                canvas.rounded(lit, 4.0, Ink::Lit, None);
            }
            canvas.text(start, &row.label, label_style());
            start.x += self.label_width;
            if row.chips.is_empty() {
                canvas.text(start, "—", label_style());
            }
            for chip in &row.chips {
                start.x = chip.draw(canvas, start).max.x + cells::GAP;
            }
        }
    }
}

/// Returns the nodes that got one.
pub fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout, picture: &Picture) -> NodeSet {
    let changes: Vec<Name> = scene.history.changes().into_iter().map(|(name, ..)| name).collect();
    let card = |node: NodeId, longest: usize| {
        let mut rows: Vec<&Row> =
            picture.rows.iter().filter(|(owner, _)| *owner == node).map(|(_, row)| row).collect();
        if rows.is_empty() || scene.history.present().world().health(node) == Health::Crashed {
            return None;
        }
        // In a crowd a card stands beside several nodes.
        let owner = Row::value("node", node);
        if scene.nodes() > 2 * MOST_WITH_CARDS {
            rows.insert(0, &owner);
        }
        Some(Card::new(scene, &rows, longest, if scene.actor() == Some(node) { &changes } else { &[] }))
    };
    let mut carded = NodeSet::default();
    for node in
        worth_a_card(scene, layout, |node| card(node, 7).map_or(0.0, |card| card.size.x * card.size.y))
    {
        let way = preferred_way(layout, picture.shape, node);
        // Rows are cut shorter until the card finds room.
        for card in [7, 4, 2].into_iter().filter_map(|longest| card(node, longest)) {
            if let Some(place) = canvas.claim(layout.around(node, way, 9.0, card.size)) {
                canvas.dimming(scene.is_dimmed(node), |canvas| {
                    draw_leader(canvas, layout, node, place);
                    card.draw(canvas, place);
                });
                carded.insert(node);
                break;
            }
        }
    }
    carded
}

/// Says whose card it is.
fn draw_leader(canvas: &mut Canvas, layout: &Layout, node: NodeId, card: Rect) {
    let end = card.inset(at(0.0, 5.0)).nearest(layout.of(node));
    let start = layout.of(node) + (end - layout.of(node)).direction() * layout.radius;
    canvas.line(&[start, end], Pen::new(Ink::Muted, 1.2));
}

/// Where the layout has left room.
fn preferred_way(layout: &Layout, shape: Shape, node: NodeId) -> Point {
    let (offset, outward) = (layout.of(node) - layout.centre, layout.outward(node));
    // Beside such a hub, the card would hide a spoke.
    let is_between_two = shape == Shape::Star(node) && layout.count() == 3;
    if shape == Shape::Mesh && layout.area.size().x < 520.0 && offset.x.abs() > 1.0 {
        at(0.0, if layout.is_pair() { -1.0 } else { offset.y.signum() })
    } else if shape == Shape::Mesh || outward.y.abs() > 0.9 && !is_between_two {
        at(if offset.x < -1.0 { -1.0 } else { 1.0 }, 0.0)
    } else {
        outward
    }
}

/// Everyone if there is room, or else those with a request, or else the subject alone.
fn worth_a_card(scene: &Scene, layout: &Layout, area_of_card: impl Fn(NodeId) -> f64) -> Vec<NodeId> {
    let (world, subject) = (scene.history.present().world(), subject(scene));
    let fit = |nodes: &[NodeId]| {
        nodes.len() <= MOST_WITH_CARDS as usize + 2
            && nodes.iter().map(|&node| area_of_card(node)).sum::<f64>() <= MOST_COVER * layout.area.area()
    };
    let mut nodes: Vec<NodeId> = NodeId::all(scene.nodes()).collect();
    if !fit(&nodes) {
        nodes.retain(|&node| {
            Some(node) == subject || world.mode(node) != Mode::Released && scene.nodes() <= 13
        });
    }
    if !fit(&nodes) {
        nodes.retain(|&node| Some(node) == subject);
    }
    // A small picture may have a place for the first card only.
    if let Some(position) =
        nodes.iter().position(|&node| Some(node) == subject && layout.area.size().y < 170.0)
    {
        nodes.swap(0, position);
    }
    nodes
}

/// State that travels in a message, as rows.
pub fn cargo_row(name: Name, value: Value) -> Row {
    match value {
        Value::List(items) => Row::new(name, CellStyle::Boxed, items),
        value => Row::value(name, value),
    }
}
