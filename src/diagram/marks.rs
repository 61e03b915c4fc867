//! Each kind of message has a mark as well as a colour, so that kinds can be told apart without colour.

use super::canvas::Path;
use super::{Canvas, Ink, Pen, Point, Theme};
use crate::protocol::{About, Kind, Look, Mark};

/// The lines and marks of any number of messages of one kind.
#[derive(Clone)]
pub struct Marks {
    kind: Kind,
    pub lines: Path,
    outlined: Path,
    filled: Path,
}

impl Marks {
    pub fn new(kind: Kind) -> Self {
        Self { kind, lines: Path::default(), outlined: Path::default(), filled: Path::default() }
    }

    /// Each under its kind's index.
    pub fn for_each_kind(algorithm: &About) -> Vec<Self> {
        algorithm.kinds_by_index().into_iter().map(|kind| Self::new(kind.unwrap_or(Kind::APP))).collect()
    }

    /// A mark of length `size` that ends at `tip`.
    pub fn add(&mut self, tip: Point, heading: Point, size: f64) {
        let (back, side) = (heading * -size, heading.left() * (size * 0.42));
        let middle = tip + back * 0.5;
        match self.kind.look.1 {
            Mark::Open => self.outlined.line(&[tip + back + side, tip, tip + back - side]),
            Mark::Filled => self.filled.polygon(&[tip + back + side, tip, tip + back - side]),
            Mark::Circle => self.filled.circle(middle, size * 0.5),
            Mark::Square => {
                let (back, side) = (back * 0.75, side * 0.9);
                self.filled.polygon(&[tip + side, tip - side, tip + back - side, tip + back + side])
            }
            Mark::Diamond => self.filled.polygon(&[tip, middle + side, tip + back, middle - side]),
            Mark::Cross => {
                self.outlined.line(&[tip + side, tip + back - side]).line(&[tip - side, tip + back + side])
            }
            Mark::Bars => self
                .outlined
                .line(&[middle + side * 1.3, middle - side * 1.3])
                .line(&[tip + side * 1.3, tip - side * 1.3]),
        };
    }

    pub fn draw(&self, canvas: &mut Canvas, width: f64, opacity: f64) {
        let ink = Ink::of(self.kind);
        let pen = Pen::new(ink, width).faded(opacity);
        let line = match self.kind.look {
            _ if self.kind == Kind::APP => pen.dashed(),
            // Without colour, the commonest kinds differ along their whole length too.
            Look::PERMITTING if canvas.theme() == Theme::Mono => pen.dashed(),
            Look::RELEASING if canvas.theme() == Theme::Mono => pen.dotted(),
            _ => pen,
        };
        canvas.stroke(&self.lines, line);
        canvas.stroke(&self.outlined, pen);
        canvas.fill(&self.filled, ink, opacity);
    }
}

pub fn cross(canvas: &mut Canvas, centre: Point, reach: f64, pen: Pen) {
    let arm = Point { x: reach, y: reach };
    canvas.stroke(
        Path::default().line(&[centre - arm, centre + arm]).line(&[centre - arm.left(), centre + arm.left()]),
        pen,
    );
}
