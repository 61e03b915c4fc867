use super::layout::Layout;
use super::subject;
use crate::diagram::canvas::Path;
use crate::diagram::geometry::at;
use crate::diagram::marks::cross;
use crate::diagram::ties::draw_free_vote;
use crate::diagram::{Canvas, Ink, Pen, Point, Rect, Scene, Target, Type};
use crate::phrase;
use crate::protocol::{Look, Mode, Phrase, Picture};
use crate::topology::{NodeId, NodeSet};
use crate::world::Health;

/// A smaller node has no room for a word under its name.
const LEAST_FOR_CAPTION: f64 = 19.0;

/// Keeps all else off the nodes, and writes beside each what does not fit in it.
pub fn reserve(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    for node in NodeId::all(scene.nodes()) {
        canvas.reserve(layout.square(node));
    }
    let style = Type::new(Ink::Text, 10.5).bold().haloed();
    for node in NodeId::all(scene.nodes()) {
        let has_fault = scene.history.present().world().health(node) != Health::Running;
        let name = fitting_name(scene, layout, node).is_none().then(|| scene.voice.names.of(node));
        let fault = caption(scene, node, None).filter(|_| has_fault && layout.radius < LEAST_FOR_CAPTION);
        for label in name.into_iter().chain(fault.map(|fault| scene.voice.say(&fault))) {
            // The sides are for the cards.
            let way = if scene.nodes() <= 7 {
                at(0.0, layout.outward(node).y.signum())
            } else {
                layout.outward(node)
            };
            let places = layout.around(node, way, 4.0, style.measure(&label) + at(2.0, 0.0));
            canvas.label(
                places.take(if scene.nodes() <= 13 { 16 } else { 5 }).map(Rect::centre),
                &label,
                style,
            );
        }
    }
}

/// `carded` are the nodes whose variables are on show.
pub fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout, picture: &Picture, carded: &NodeSet) {
    for node in NodeId::all(scene.nodes()) {
        let progress = picture.progress.iter().find(|(waiter, ..)| *waiter == node && !carded.contains(node));
        let caption = caption(scene, node, progress.map(|&(_, have, need)| (have, need)));
        let caption = caption.map(|caption| scene.voice.say(&caption));
        if scene.is_dimmed(node) {
            // Or the lines beneath would show through.
            canvas.circle(layout.of(node), layout.radius, Some(Ink::Paper), None);
        }
        canvas.dimming(scene.is_dimmed(node), |canvas| {
            draw_disc(canvas, scene, layout, node);
            write_name(canvas, scene, layout, node, caption.as_deref());
        });
    }
    let shoulder = |node: NodeId| layout.of(node) + at(0.75, -0.75) * layout.radius;
    for &holder in &picture.tokens {
        draw_token(canvas, shoulder(holder), (layout.radius * 0.42).max(5.5));
    }
    // A crashed voter has only forgotten where its vote is.
    let is_up = |voter: &&NodeId| scene.history.present().world().health(**voter) != Health::Crashed;
    for &voter in picture.free_votes.iter().filter(is_up) {
        draw_free_vote(canvas, shoulder(voter), (layout.radius * 0.3).max(3.0));
    }
}

fn draw_disc(canvas: &mut Canvas, scene: &Scene, layout: &Layout, node: NodeId) {
    let (present, centre, radius) = (scene.history.present(), layout.of(node), layout.radius);
    let (mode, health) = (present.world().mode(node), present.world().health(node));
    let inside = if present.auditor().is_overfull() { Ink::Danger } else { Ink::Inside };
    let outline = if radius > 12.0 { 2.0 } else { 1.3 };
    let (fill, pen) = match (health, mode) {
        (Health::Crashed, _) => (Ink::DangerFill, Pen::new(Ink::Danger, outline).dotted()),
        (Health::Paused, Mode::Released) => (Ink::Faint, Pen::new(Ink::Muted, outline).dotted()),
        (_, Mode::Held) => (inside, Pen::new(inside, outline)),
        (_, Mode::Wanted) => (Ink::WaitingFill, Pen::new(Ink::Waiting, outline).dashed()),
        (_, Mode::Released) => (Ink::Paper, Pen::new(Ink::Muted, outline)),
    };
    if subject(scene) == Some(node) {
        // Translucent, since a lease's arc lies beneath it.
        canvas.fill(Path::default().circle(centre, radius + (radius * 0.25).max(4.0)), Ink::Highlight, 0.7);
    }
    let square = Rect::around(centre, at(2.0, 2.0) * radius);
    if node.0 < present.world().setup().clients {
        canvas.circle(centre, radius, Some(fill), Some(pen));
    } else {
        canvas.rounded(square.inset(at(0.08, 0.08) * radius), radius * 0.3, fill, Some(pen));
    }
    if health == Health::Crashed {
        cross(canvas, centre, radius * 0.7, Pen::new(Ink::Danger, outline * 1.5).faded(0.45));
    }
    canvas.target(Target::Node(node), centre, (radius * 1.2).max(12.0));
}

fn write_name(canvas: &mut Canvas, scene: &Scene, layout: &Layout, node: NodeId, caption: Option<&str>) {
    let (world, centre, radius) = (scene.history.present().world(), layout.of(node), layout.radius);
    let ink = if world.mode(node) == Mode::Held { Ink::Paper } else { Ink::Text };
    let caption = caption.filter(|_| radius >= LEAST_FOR_CAPTION);
    let lift = at(0.0, if caption.is_some() { radius * 0.24 } else { 0.0 });
    if let Some(caption) = caption {
        canvas.text(
            centre + lift * 1.6,
            caption,
            Type::new(ink, radius * 0.37).fitted(caption, radius * 1.7),
        );
    }
    if let Some((name, size)) = fitting_name(scene, layout, node) {
        canvas.text(centre - lift, &name, Type::new(ink, size).bold());
    }
}

/// The name, or else its number, and the size at which that fits inside the node.
fn fitting_name(scene: &Scene, layout: &Layout, node: NodeId) -> Option<(String, f64)> {
    let (name, radius) = (scene.voice.names.of(node), layout.radius);
    let number = name.strip_prefix('P').filter(|digits| digits.parse::<u32>().is_ok());
    [name.as_str()].into_iter().chain(number).find_map(|text| {
        let size =
            (radius * 1.75 / Type::new(Ink::Text, 1.0).bold().measure(text).x).min((radius * 0.62).max(10.5));
        (size >= 8.5 && radius >= 6.5).then(|| (text.to_owned(), size))
    })
}

fn caption(scene: &Scene, node: NodeId, progress: Option<(u32, u32)>) -> Option<Phrase> {
    let world = scene.history.present().world();
    let is_reader = scene.history.present().auditor().readers.contains(node);
    Some(match (world.health(node), world.mode(node), progress) {
        (Health::Crashed, ..) => phrase!("state-crashed"),
        (Health::Paused, ..) => phrase!("state-paused"),
        (_, Mode::Held, _) if is_reader => phrase!("state-reading"),
        (_, Mode::Wanted, _) if is_reader => phrase!("state-waiting-to-read"),
        (_, Mode::Held, _) => phrase!("state-inside"),
        (_, Mode::Wanted, Some((have, need))) => phrase!("state-progress", have = have, need = need),
        (_, Mode::Wanted, None) => phrase!("state-waiting"),
        (_, Mode::Released, _) => return None,
    })
}

fn draw_token(canvas: &mut Canvas, centre: Point, radius: f64) {
    canvas.circle(centre, radius, Some(Ink::Message(Look::TOKEN.0)), Some(Pen::new(Ink::Paper, 1.5)));
    canvas.text(centre, "T", Type::new(Ink::Paper, radius * 1.25).bold());
    canvas.reserve(Rect::around(centre, at(2.0, 2.0) * radius));
}
