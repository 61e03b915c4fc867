//! A timeline for a page of a given width. A long run goes on in further strips, so that its labels keep their size.

use super::axis::{Axis, UNIT};
use super::{Spacing, View, Window};
use crate::diagram::geometry::at;
use crate::diagram::{Drawing, Scene};

/// The pixels that a column takes, unless the run needs more strips than the most.
const COLUMN: f64 = 30.0;
const MOST_STRIPS: f64 = 8.0;

/// From the event `first` to the present. Only the scene's width counts.
pub fn draw_printed(scene: &Scene, first: usize) -> Drawing {
    let axis = Axis::new(scene, Spacing::Events);
    let start = axis.of_event(first.saturating_sub(1)) - if first > 1 { 0.0 } else { 0.8 * UNIT };
    let length = (axis.of_present() - start + 1.5 * UNIT).max(5.0 * UNIT);
    let count = (length / UNIT * COLUMN / (scene.size.x - 30.0)).ceil().clamp(1.0, MOST_STRIPS);
    let lanes = f64::from(scene.nodes());
    let height = 30.0 + lanes * (400.0 / lanes).clamp(13.0, 48.0);
    let mut strips = Vec::new();
    for strip in 0..count as u32 {
        let has_legend = strip + 1 == count as u32;
        // Each strip repeats a little of the next, so that no event is cut in half.
        let window =
            Window { start: start + length / count * f64::from(strip), span: length / count + 0.6 * UNIT };
        let view = View {
            window,
            spacing: Spacing::Events,
            names: true,
            standalone: true,
            omits_legend: !has_legend,
            ..View::default()
        };
        let size = at(scene.size.x, height + if has_legend { 28.0 } else { 0.0 });
        strips.push(super::draw(&Scene { size, ..*scene }, &view));
    }
    Drawing::stack(strips, 10.0)
}
