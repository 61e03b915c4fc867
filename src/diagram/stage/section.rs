//! The critical section, with its holder and the account that it protects.

use super::MOST_WITH_CARDS;
use super::layout::Layout;
use crate::audit::Access;
use crate::diagram::geometry::at;
use crate::diagram::{Canvas, Ink, Pen, Point, Rect, Scene, Type};
use crate::phrase;
use crate::protocol::{Phrase, Shape, Value};

const BOX: Point = at(140.0, 62.0);
const BANNER_HEIGHT: f64 = 24.0;

pub enum Section {
    /// Among the nodes, where no message passes.
    Central,
    Beside(Rect),
    Banner(Rect),
}

impl Section {
    /// Takes the room that it needs out of `area`.
    pub fn make_room(scene: &Scene, shape: Shape, area: &mut Rect) -> Self {
        let size = area.size();
        let is_hollow = match shape {
            Shape::Ring => scene.nodes() > 2 && size.x >= 330.0,
            Shape::Mesh | Shape::VotingSets => scene.nodes() <= 3 && size.x >= 720.0,
            _ => false,
        };
        let has_wide_cards = shape == Shape::Mesh && (5..=MOST_WITH_CARDS).contains(&scene.nodes());
        if is_hollow && size.y >= 235.0 {
            Self::Central
        } else if size.x >= if has_wide_cards { 1000.0 } else { 720.0 } && size.x > size.y * 1.9 {
            area.min.x += BOX.x + 12.0;
            Self::Beside(Rect::around(at(area.min.x - BOX.x / 2.0 - 2.0, area.centre().y), BOX))
        } else {
            let banner = at((size.x - 12.0).min(420.0), BANNER_HEIGHT);
            area.min.y += BANNER_HEIGHT + 6.0;
            Self::Banner(Rect::around(at(area.centre().x, area.min.y - BANNER_HEIGHT / 2.0 - 1.0), banner))
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
        let auditor = scene.history.present().auditor();
        let (ink, fill) = match auditor.inside.len() {
            0 => (Ink::Muted, Ink::Paper),
            _ if auditor.is_overfull() => (Ink::Danger, Ink::DangerFill),
            _ => (Ink::Inside, Ink::InsideFill),
        };
        let place = match *self {
            Self::Central => {
                // A triangle is widest near its base, and two nodes stand below it.
                let drop = match scene.nodes() {
                    2 => -0.15,
                    3 => 0.1,
                    _ => 0.0,
                };
                Rect::around(layout.centre + at(0.0, drop * layout.area.size().y), BOX)
            }
            Self::Beside(place) | Self::Banner(place) => place,
        };
        if let Self::Central = self {
            for holder in auditor.inside.iter() {
                canvas.line(
                    &[layout.of(holder), place.centre()],
                    Pen::new(ink, (layout.radius / 4.5).max(2.0)),
                );
            }
        }
        canvas.rounded(
            place,
            9.0,
            fill,
            Some(Pen::new(ink, if auditor.inside.is_empty() { 1.0 } else { 2.0 })),
        );
        canvas.reserve(place);

        let account_ink = if auditor.account.lost_updates() > 0 { Ink::Danger } else { Ink::Text };
        let title = match scene.history.present().world().setup().capacity {
            1 => scene.voice.language.text("critical-section"),
            capacity => scene.voice.say(&phrase!("section-for", capacity = capacity)),
        };
        let account = scene.voice.say(&phrase!("section-account", balance = auditor.account.balance));
        let holder = scene.voice.say(&holder(scene));
        let mut write = |centre: Point, width: f64, text: &str, style: Type| {
            let style = style.fitted(text, width);
            canvas.text(centre, &style.shorten(text, width), style);
        };
        let [small, bold] = [Type::new(ink, 11.5), Type::new(ink, 11.5).bold()];
        let (centre, width) = (place.centre(), place.size().x);
        if let Self::Banner(_) = self {
            write(centre - at(width * 0.35, 0.0), width * 0.28, &title, bold);
            write(centre - at(width * 0.01, 0.0), width * 0.38, &holder, small);
            write(
                centre + at(width * 0.335, 0.0),
                width * 0.3,
                &account,
                Type::new(account_ink, 11.5).bold(),
            );
        } else {
            write(centre - at(0.0, 18.0), width - 6.0, &title, bold);
            write(centre, width - 6.0, &account, Type::new(account_ink, 15.0).bold());
            write(centre + at(0.0, 18.0), width - 6.0, &holder, small);
        }
    }
}

fn holder(scene: &Scene) -> Phrase {
    let auditor = scene.history.present().auditor();
    let (account, holders) = (&auditor.account, auditor.inside.len());
    match auditor.inside.iter().next() {
        None if account.lost_updates() > 0 => phrase!("section-lost", count = account.lost_updates()),
        None => phrase!("section-empty"),
        Some(_) if holders > 1 && auditor.inside.iter().all(|node| auditor.readers.contains(node)) => {
            phrase!("section-readers", count = holders)
        }
        Some(_) if holders > 3 => phrase!("section-crowd", count = holders),
        Some(_) if holders > 1 => phrase!("section-holders", nodes = Value::from(&auditor.inside)),
        // The account may have refused this holder's read, or only another node's write.
        Some(node) if matches!(account.latest, Access::Refused(_)) => phrase!("section-holder", node = node),
        Some(node) => phrase!("section-read", node = node, read = account.read_by(node)),
    }
}
