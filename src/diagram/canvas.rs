//! The one place that writes SVG, and so the one place that escapes text for it.

use super::geometry::{Curve, at};
use super::{Ink, Pen, Point, Rect, Theme, Type};
use crate::protocol::Kind;
use crate::topology::NodeId;
use crate::world::MessageId;
use std::fmt::{self, Write};

/// Something in a picture that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Node(NodeId),
    Message(MessageId),
    /// Every message of this kind.
    Kind(Kind),
    Event(usize),
    /// A run behind a point of a chart.
    Trial(usize),
    /// One of the scenario's timed requests, by its index.
    Request(usize),
    /// A cell of the membership matrix: whose set, and which voter.
    Cell(NodeId, NodeId),
}

/// A tenth of a pixel is fine enough, and integers print several times faster than floats.
struct Px(f64);

impl fmt::Display for Px {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tenths = (self.0.abs() * 10.0 + 0.5) as u32;
        if self.0 < 0.0 {
            f.write_char('-')?;
        }
        (tenths / 10).fmt(f)?;
        f.write_char('.')?;
        f.write_char(char::from(b'0' + (tenths % 10) as u8))
    }
}

/// Many shapes in one element, which is what lets thousands of arrows move smoothly.
#[derive(Clone, Default)]
pub struct Path(String);

impl Path {
    fn command(&mut self, letter: char, point: Point) {
        _ = write!(self.0, "{letter}{} {}", Px(point.x), Px(point.y));
    }

    pub fn line(&mut self, points: &[Point]) -> &mut Self {
        for (index, &point) in points.iter().enumerate() {
            self.command(if index == 0 { 'M' } else { 'L' }, point);
        }
        self
    }

    pub fn polygon(&mut self, points: &[Point]) -> &mut Self {
        self.line(points).0.push('Z');
        self
    }

    pub fn rect(&mut self, Rect { min, max }: Rect) -> &mut Self {
        self.polygon(&[min, at(max.x, min.y), max, at(min.x, max.y)])
    }

    pub fn curve(&mut self, curve: Curve) -> &mut Self {
        self.command('M', curve.from);
        self.command('Q', curve.control);
        self.command(' ', curve.to);
        self
    }

    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Self {
        self.command('M', centre - at(radius, 0.0));
        let (r, d) = (Px(radius), Px(2.0 * radius));
        _ = write!(self.0, "a{r} {r} 0 1 0 {d} 0a{r} {r} 0 1 0 -{d} 0");
        self
    }
}

pub struct Canvas {
    theme: Theme,
    drawing: Drawing,
    /// Where a label must not go.
    taken: Vec<Rect>,
}

impl Canvas {
    pub fn new(size: Point, theme: Theme) -> Self {
        Self { theme, drawing: Drawing { size, theme, ..Drawing::default() }, taken: Vec::new() }
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn bounds(&self) -> Rect {
        Rect::between(Point::default(), self.drawing.size)
    }

    fn element(&mut self, opening: fmt::Arguments, fill: Option<(Ink, f64)>, pen: Option<Pen>) {
        let svg = &mut self.drawing.elements;
        _ = write!(svg, "<{opening} fill=\"{}\"", fill.map_or("none", |(ink, _)| ink.color(self.theme)));
        if let Some((_, opacity)) = fill.filter(|&(_, opacity)| opacity < 1.0) {
            _ = write!(svg, " fill-opacity=\"{opacity}\"");
        }
        if let Some(Pen { ink, width, dashes, opacity }) = pen {
            _ = write!(svg, " stroke=\"{}\" stroke-width=\"{}\"", ink.color(self.theme), Px(width));
            svg.extend(dashes.map(|dashes| format!(" stroke-dasharray=\"{dashes}\"")));
            svg.extend((opacity < 1.0).then(|| format!(" stroke-opacity=\"{opacity}\"")));
        }
        svg.push_str("/>");
    }

    pub fn shape(&mut self, path: &Path, fill: Option<(Ink, f64)>, pen: Option<Pen>) {
        if !path.0.is_empty() {
            self.element(format_args!("path d=\"{}\"", path.0), fill, pen);
        }
    }

    pub fn stroke(&mut self, path: &Path, pen: Pen) {
        self.shape(path, None, Some(pen));
    }

    pub fn fill(&mut self, path: &Path, ink: Ink, opacity: f64) {
        self.shape(path, Some((ink, opacity)), None);
    }

    pub fn line(&mut self, points: &[Point], pen: Pen) {
        self.stroke(Path::default().line(points), pen);
    }

    pub fn circle(&mut self, centre: Point, radius: f64, fill: Option<Ink>, pen: Option<Pen>) {
        self.shape(Path::default().circle(centre, radius), fill.map(|ink| (ink, 1.0)), pen);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f64, fill: Ink, pen: Option<Pen>) {
        let [x, y, width, height, radius] =
            [rect.min.x, rect.min.y, rect.size().x, rect.size().y, radius].map(Px);
        let opening =
            format_args!("rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\"");
        self.element(opening, Some((fill, 1.0)), pen);
    }

    /// A broad translucent stroke with round ends.
    pub fn band(&mut self, path: &Path, ink: Ink, width: f64) {
        let opening =
            format_args!("path d=\"{}\" stroke-linejoin=\"round\" stroke-linecap=\"round\"", path.0);
        self.element(opening, None, Some(Pen::new(ink, width).faded(0.28)));
    }

    pub fn text(&mut self, position: Point, text: &str, style: Type) {
        let (x, y, size) = (Px(position.x), Px(position.y + style.size * 0.36), Px(style.size));
        let weight = if style.bold { " font-weight=\"600\"" } else { "" };
        let opening = format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{}\"{weight}",
            style.anchor
        );
        let (svg, text) = (&mut self.drawing.elements, escape(text));
        if style.halo {
            // A second copy, because slide programs ignore `paint-order`.
            let paper = Ink::Paper.color(self.theme);
            _ = write!(
                svg,
                "{opening} fill=\"{paper}\" stroke=\"{paper}\" stroke-width=\"4\" stroke-linejoin=\"round\">{text}</text>"
            );
        }
        _ = write!(svg, "{opening} fill=\"{}\">{text}</text>", style.ink.color(self.theme));
    }

    /// What `draw` draws is faint if `is_dimmed`.
    pub fn dimming<T>(&mut self, is_dimmed: bool, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.drawing.elements += if is_dimmed { "<g opacity=\"0.35\">" } else { "" };
        let result = draw(self);
        self.drawing.elements += if is_dimmed { "</g>" } else { "" };
        result
    }

    pub fn reserve(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// Takes the first of these places that is free and on the canvas.
    pub fn claim(&mut self, places: impl IntoIterator<Item = Rect>) -> Option<Rect> {
        let is_free =
            |place: &Rect| self.bounds().contains(*place) && !self.taken.iter().any(|it| it.overlaps(*place));
        let place = places.into_iter().find(is_free)?;
        self.reserve(place);
        Some(place)
    }

    /// For what must be shown: takes the first of the places that cover least.
    pub fn claim_emptiest(&mut self, places: impl IntoIterator<Item = Rect>) -> Option<Rect> {
        let covered = |place: &Rect| self.taken.iter().map(|it| it.shared_area(*place)).sum::<f64>();
        let place = places.into_iter().min_by(|a, b| covered(a).total_cmp(&covered(b)))?;
        self.reserve(place);
        Some(place)
    }

    /// Writes centred text at the first of these points where it covers no other label.
    pub fn label(
        &mut self,
        points: impl IntoIterator<Item = Point>,
        text: &str,
        style: Type,
    ) -> Option<Rect> {
        let size = style.measure(text) + at(2.0, 0.0);
        let place = self.claim(points.into_iter().map(|point| Rect::around(point, size)))?;
        self.text(place.centre(), text, style);
        Some(place)
    }

    pub fn target(&mut self, target: Target, centre: Point, reach: f64) {
        self.drawing.targets.push((target, centre, reach));
    }

    pub fn finish(self) -> Drawing {
        self.drawing
    }
}

/// Makes text safe in SVG or HTML, between tags or in a double-quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// What goes inside an `<svg>`.
    pub elements: String,
    pub size: Point,
    theme: Theme,
    targets: Vec<(Target, Point, f64)>,
}

impl Drawing {
    /// One below the other, each cut off at its own edges.
    pub fn stack(drawings: Vec<Self>, gap: f64) -> Self {
        let mut stack = Self { size: at(0.0, -gap), ..Self::default() };
        for Self { elements, size, theme, .. } in drawings {
            let (y, width, height) = (Px(stack.size.y + gap), Px(size.x), Px(size.y));
            _ = write!(
                stack.elements,
                "<svg y=\"{y}\" width=\"{width}\" height=\"{height}\">{elements}</svg>"
            );
            (stack.size, stack.theme) = (at(size.x, stack.size.y + gap + size.y), theme);
        }
        stack
    }

    /// The nearest target within reach. Of two equally near, the one on top.
    pub fn target_at(&self, point: Point) -> Option<Target> {
        let distances = self
            .targets
            .iter()
            .rev()
            .map(|&(target, centre, reach)| (target, (centre - point).length() / reach));
        distances
            .filter(|&(_, distance)| distance <= 1.0)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(target, _)| target)
    }

    /// A file that needs nothing else.
    pub fn to_svg(&self, title: &str) -> String {
        let (width, height, paper) = (self.size.x.round(), self.size.y.round(), Ink::Paper.color(self.theme));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             role=\"img\" font-family=\"Helvetica, Arial, 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', sans-serif\">\
             <title>{}</title><rect width=\"{width}\" height=\"{height}\" fill=\"{paper}\"/>{}</svg>\n",
            escape(title),
            self.elements,
        )
    }
}
