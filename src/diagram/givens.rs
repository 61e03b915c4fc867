//! Pictures that go with a question, and so show nothing of its answer.

use super::canvas::Path;
use super::geometry::at;
use super::{Canvas, Drawing, Ink, Pen, Point, Rect, Scene, Type};
use crate::phrase;
use crate::simulate::Hold;
use crate::time::Time;
use crate::topology::{NodeId, VotingSets};

const NAME: f64 = 13.0;

fn widest_name(scene: &Scene) -> f64 {
    let style = Type::new(Ink::Text, NAME).bold();
    scene.voice.names.iter().map(|name| style.measure(&name).x).fold(0.0, f64::max).min(scene.size.x * 0.2)
}

/// Lanes to draw on, with only the timed requests. They run to `end`, and a line marks `moment`.
/// The scene's height is that of one lane.
pub fn lanes(scene: &Scene, end: Time, moment: Option<Time>) -> Drawing {
    let (plan, lane) = (scene.history.present().plan(), scene.size.y);
    let size = at(scene.size.x, 30.0 + lane * f64::from(scene.nodes()));
    let mut canvas = Canvas::new(size, scene.theme);
    let area = Rect::between(at(widest_name(scene) + 20.0, 26.0), size - at(14.0, 4.0));
    let x = |time: Time| area.min.x + area.size().x * time.as_units() / end.as_units();
    let y = |node: NodeId| area.min.y + (f64::from(node.0) + 0.5) * lane;

    let steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let step_of =
        |pixels: f64| steps.clone().find(|&step| x(Time::units(step)) - area.min.x >= pixels).unwrap_or(1);
    let ticks = |step: u64| (0..).map(move |tick| Time::units(tick * step)).take_while(|&time| time <= end);
    let mut grid = Path::default();
    for time in ticks(step_of(6.0)) {
        grid.line(&[at(x(time), area.min.y), at(x(time), area.max.y)]);
    }
    canvas.stroke(&grid, Pen::new(Ink::Line, 0.6));
    for time in ticks(step_of(19.0)) {
        canvas.text(at(x(time), 14.0), &time.to_string(), Type::new(Ink::Muted, 11.5));
    }
    canvas.text(at(area.min.x - 14.0, 14.0), "t", Type::new(Ink::Muted, 11.5).flush_right());
    if let Some(moment) = moment {
        canvas.line(
            &[at(x(moment), area.min.y - 3.0), at(x(moment), area.max.y)],
            Pen::new(Ink::Text, 1.6).dashed(),
        );
    }
    for node in NodeId::all(scene.nodes()) {
        canvas.line(&[at(area.min.x, y(node)), at(area.max.x, y(node))], Pen::new(Ink::Muted, 1.0));
        let style = Type::new(Ink::Text, NAME).bold().flush_right();
        let name = style.shorten_name(&scene.voice.names.of(node), area.min.x - 14.0);
        canvas.text(at(area.min.x - 12.0, y(node)), &name, style);
    }
    let note = |canvas: &mut Canvas, from: Point, key: &'static str, ink: Ink| {
        let (words, style) = (scene.voice.say(&phrase!(key)), Type::new(ink, 11.5).haloed());
        canvas.label([from + at(style.measure(&words).x / 2.0 + 7.0, -11.0)], &words, style);
    };
    if let (Some(node), Hold::For(hold)) = (plan.setup.inside, plan.timing.hold) {
        let stay = Rect::between(at(area.min.x, y(node) - 4.0), at(x(hold.least), y(node) + 4.0));
        canvas.fill(Path::default().rect(stay), Ink::Inside, 1.0);
        note(&mut canvas, at(area.min.x - 5.0, y(node) - 1.0), "state-inside", Ink::Inside);
    }
    for request in plan.timing.requests.iter().filter(|request| request.at <= end) {
        for node in plan.setup.askers().filter(|&node| request.node.is_none_or(|asker| asker == node)) {
            let point = at(x(request.at), y(node));
            canvas.circle(point, 5.0, Some(Ink::WaitingFill), Some(Pen::new(Ink::Waiting, 1.6)));
            note(&mut canvas, point, "figure-request", Ink::Waiting);
        }
    }
    canvas.finish()
}

/// A row for each node's set, and a column for each voter.
pub fn membership(scene: &Scene, sets: &VotingSets) -> Drawing {
    let label = |node: NodeId| scene.voice.say(&phrase!("figure-set-of", node = node));
    let style = Type::new(Ink::Text, NAME);
    let left =
        NodeId::all(scene.nodes()).map(|node| style.measure(&label(node)).x).fold(0.0, f64::max) + 14.0;
    let cell = at(widest_name(scene).max(22.0) + 8.0, 24.0);
    let count = f64::from(scene.nodes());
    let mut canvas = Canvas::new(at(left + cell.x * count + 4.0, cell.y * (count + 1.0) + 4.0), scene.theme);
    let centre = |owner: NodeId, voter: NodeId| {
        at(left + (f64::from(voter.0) + 0.5) * cell.x, (f64::from(owner.0) + 1.5) * cell.y)
    };
    let (mut cells, mut members) = (Path::default(), Path::default());
    for node in NodeId::all(scene.nodes()) {
        let diagonal = centre(node, node);
        canvas.text(at(diagonal.x, cell.y / 2.0), &scene.voice.names.of(node), style.bold());
        canvas.text(at(left - 8.0, diagonal.y), &label(node), style.flush_right());
        for voter in NodeId::all(scene.nodes()) {
            cells.rect(Rect::around(centre(node, voter), cell));
        }
        for voter in sets.of(node) {
            members.circle(centre(node, voter), 5.5);
        }
    }
    canvas.stroke(&cells, Pen::new(Ink::Line, 1.0));
    canvas.fill(&members, Ink::Text, 1.0);
    canvas.finish()
}
