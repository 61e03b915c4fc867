//! What lasts: waiting, being inside, outages, and the violations among them.

use super::{Delay, Frame};
use crate::audit::{Access, Account, Entry, Moment, Property};
use crate::diagram::canvas::Path;
use crate::diagram::geometry::at;
use crate::diagram::marks::cross;
use crate::diagram::{Canvas, Ink, Pen, Rect, Scene, Type};
use crate::phrase;
use crate::protocol::LockMode;
use crate::simulate::OutageKind;
use crate::topology::NodeId;

/// The room between a label in a band and the marks beside it.
const CLEARANCE: f64 = 12.0;

struct Bands<'a> {
    scene: &'a Scene<'a>,
    frame: &'a Frame<'a>,
    /// The last event on show.
    horizon: usize,
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, frame: &Frame, horizon: usize) {
    let bands = Bands { scene, frame, horizon };
    let outages = bands.draw_outages(canvas);
    bands.draw_entries(canvas);
    for (area, kind) in outages {
        bands.label_outage(canvas, area, kind);
    }
    bands.draw_stuck(canvas);
}

impl Bands<'_> {
    /// What has not ended yet reaches the present.
    fn end(&self, event: Option<usize>) -> f64 {
        match event.filter(|&event| event <= self.horizon) {
            Some(event) => self.frame.x_of_event(event),
            None => self.frame.x_of_present().max(self.frame.x_of_event(self.horizon)),
        }
    }

    fn draw_entries(&self, canvas: &mut Canvas) {
        let (frame, record) = (self.frame, self.scene.history.record());
        let (mut waiting, mut inside, mut stays) = (Path::default(), Path::default(), Vec::new());
        for entry in
            record.entries.by_request().iter().take_while(|entry| entry.requested.event <= self.horizon)
        {
            let (asked, ended) =
                (frame.x_of_event(entry.requested.event), self.end(entry.ended().map(|it| it.event)));
            if !frame.shows(asked, ended) {
                continue;
            }
            let entered =
                entry.entered.filter(|it| it.event <= self.horizon).map(|it| frame.x_of_event(it.event));
            waiting.rect(frame.band(entry.node, asked, entered.unwrap_or(ended), frame.band_height() * 0.7));
            if let Some(entered) = entered {
                let mut band = frame.band(entry.node, entered, ended, frame.band_height());
                band.max.x = band.max.x.max(band.min.x + 4.0);
                inside.rect(band);
                stays.push((entry, band));
            }
        }
        stays.sort_unstable_by_key(|(entry, _)| entry.entered);
        self.draw_overlaps(canvas, &stays);
        canvas.shape(
            &waiting,
            Some((Ink::WaitingFill, 1.0)),
            (frame.lane_height() > 12.0).then(|| Pen::new(Ink::Waiting, 0.6)),
        );
        canvas.fill(&inside, Ink::Inside, 1.0);
        for &(entry, band) in stays.iter().filter(|_| frame.band_height() >= 11.0) {
            self.draw_balance(canvas, entry, band);
        }
    }

    /// What a stay read from the account, and what it wrote back.
    fn draw_balance(&self, canvas: &mut Canvas, entry: &Entry, band: Rect) {
        let event = |moment: Option<Moment>| {
            self.scene.history.record().event(moment.filter(|it| it.event <= self.horizon)?.event)
        };
        let Some((entered, exited)) = event(entry.entered).map(|entered| (entered, event(entry.exited)))
        else {
            return;
        };
        let text = self.scene.voice.say(&match (
            entered.access,
            exited.map(|exited| (exited.access, exited.balance)),
        ) {
            (Access::Refused(_), _) => phrase!("timeline-read-refused"),
            (_, Some((Access::Refused(_), _))) => phrase!("timeline-write-refused", read = entered.balance),
            // Where sharing is allowed, it has seen the deposits that were made meanwhile.
            (_, Some((_, wrote))) if entry.lock_mode == LockMode::Write => {
                phrase!("timeline-wrote", read = wrote - Account::DEPOSIT, wrote = wrote)
            }
            _ => phrase!("timeline-read", read = entered.balance),
        });
        let style = Type::new(Ink::Paper, self.frame.band_height() - 3.0);
        let size = style.measure(&text);
        let width = size.x + 2.0 * CLEARANCE;
        let is_long = width < band.size().x;
        if let Some(x) = is_long.then(|| self.quiet_stretch(entry, band, width)).flatten() {
            canvas.label([at(x + width / 2.0, band.centre().y)], &text, style);
        } else if is_long || self.scene.algorithm().has_leases() {
            // Among leases even a stay that looks short is labelled, since what it wrote is the point.
            let style = Type::new(Ink::Inside, 11.0).haloed();
            let half = style.measure(&text).x / 2.0 + 4.0;
            let x = band.centre().x.min(self.end(None) - half).max(self.frame.area.min.x + half);
            let positions = [-1.0, 1.0].map(|side| at(x, band.centre().y + side * (band.size().y + 1.0)));
            canvas.label(positions, &text, style);
        }
    }

    /// Where a stay first has this much width between the dots and arrowheads of its node's events.
    fn quiet_stretch(&self, entry: &Entry, band: Rect, width: f64) -> Option<f64> {
        let last = entry.ended().map_or(self.horizon, |it| it.event.min(self.horizon));
        let first = entry.entered?.event;
        let dots = self.scene.history.record().events[first..last]
            .iter()
            .zip(first + 1..)
            .filter(|(event, _)| {
                event.node() == Some(entry.node) && (self.scene.heartbeats || !event.is_routine)
            })
            .map(|(_, number)| self.frame.x_of_event(number));
        let mut from = band.min.x;
        for until in dots.chain([band.max.x]) {
            if until - from >= width {
                return Some(from);
            }
            from = until;
        }
        None
    }

    fn draw_overlaps(&self, canvas: &mut Canvas, stays: &[(&Entry, Rect)]) {
        let left_at = |entry: &Entry| entry.ended().map_or(usize::MAX, |it| it.event);
        let is_forbidden = |entered: Moment| {
            let event = self.scene.history.record().event(entered.event);
            event
                .is_some_and(|event| event.violations.iter().any(|(it, _)| it.property() == Property::Safety))
        };
        let mut longest: Option<(&Entry, Rect)> = None;
        for &(entry, band) in stays {
            if let Some((_, other)) = longest.filter(|(holder, _)| {
                entry.entered.is_some_and(|it| it.event < left_at(holder) && is_forbidden(it))
            }) {
                let (top, bottom) = (band.min.y.min(other.min.y) - 4.0, band.max.y.max(other.max.y) + 4.0);
                let right = band.max.x.min(other.max.x).max(band.min.x + 6.0);
                let overlap = Rect::between(at(band.min.x - 2.0, top), at(right + 2.0, bottom));
                canvas.shape(
                    Path::default().rect(overlap),
                    Some((Ink::Danger, 0.13)),
                    Some(Pen::new(Ink::Danger, 1.6)),
                );
                self.flag(canvas, overlap, "timeline-overlap");
            }
            longest = longest.filter(|(holder, _)| left_at(holder) > left_at(entry)).or(Some((entry, band)));
        }
    }

    fn flag(&self, canvas: &mut Canvas, area: Rect, key: &str) {
        let (text, style) =
            (self.scene.voice.language.text(key), Type::new(Ink::Danger, 12.0).bold().haloed());
        let reach = at((area.size().x + style.measure(&text).x) / 2.0 + 8.0, 0.0);
        let inner = (area.size().x > style.measure(&text).x + 8.0).then_some(area.centre());
        canvas.label(inner.into_iter().chain([area.centre() + reach, area.centre() - reach]), &text, style);
    }

    fn draw_stuck(&self, canvas: &mut Canvas) {
        let auditor = self.scene.history.present().auditor();
        let waiters: Vec<NodeId> = auditor.running_waiters().filter(|_| auditor.is_stuck()).collect();
        let x = self.frame.x_of_present();
        let mut for_ever = Path::default();
        for y in waiters.iter().map(|&node| self.frame.y(node)) {
            for_ever.line(&[at(x.max(self.frame.area.min.x), y), at(self.frame.area.max.x.max(x), y)]);
        }
        canvas.stroke(&for_ever, Pen::new(Ink::Danger, (self.frame.band_height() * 0.3).max(1.0)).dashed());
        if let Some(&first) = waiters.first() {
            self.flag(
                canvas,
                Rect::around(
                    at(x + 10.0, self.frame.y(first) + self.frame.band_height() * 0.15 + 9.0),
                    at(0.0, 0.0),
                ),
                "timeline-stuck",
            );
        }
    }

    /// Returns where each was drawn.
    fn draw_outages(&self, canvas: &mut Canvas) -> Vec<(Rect, OutageKind)> {
        let (frame, record) = (self.frame, self.scene.history.record());
        let mut drawn = Vec::new();
        for outage in record.outages.iter().take_while(|outage| outage.from <= self.horizon) {
            let (from, until) = (frame.x_of_event(outage.from), self.end(outage.until));
            let lane = |node: NodeId| {
                frame.band(node, from, until, (frame.band_height() + 8.0).min(frame.lane_height()))
            };
            let mut area = match outage.kind {
                _ if !frame.shows(from, until) => continue,
                OutageKind::Crashed(node) | OutageKind::Paused(node) => lane(node),
                OutageKind::Partition => {
                    let across = lane(NodeId::FIRST);
                    Rect::between(at(across.min.x, frame.area.min.y), at(across.max.x, frame.area.max.y))
                }
            };
            area.max.x = area.max.x.max(area.min.x + 3.0);
            let pen = Pen::new(Ink::Muted, 1.0).dashed();
            canvas.shape(Path::default().rect(area), Some((Ink::Muted, 0.14)), Some(pen));
            drawn.push((area, outage.kind));
        }
        drawn
    }

    fn label_outage(&self, canvas: &mut Canvas, area: Rect, kind: OutageKind) {
        let (key, y) = match kind {
            OutageKind::Crashed(_) => ("state-crashed", area.centre().y),
            OutageKind::Paused(_) => ("state-paused", area.centre().y),
            OutageKind::Partition => ("timeline-partition", area.min.y + 8.0),
        };
        if let OutageKind::Crashed(_) = kind {
            cross(canvas, at(area.min.x, y), self.frame.band_height() * 0.5, Pen::new(Ink::Danger, 2.2));
        }
        let (text, style) = (self.scene.voice.language.text(key), Type::new(Ink::Muted, 11.0).haloed());
        let x = area.min.x.max(self.frame.area.min.x) + 12.0 + style.measure(&text).x / 2.0;
        let along = (0..8).map(|step| at(x + 24.0 * f64::from(step), y));
        let within = along.take_while(|message| message.x <= x.max(area.max.x - 24.0));
        canvas.label(within.chain([at(x, area.max.y + 7.0), at(x, area.min.y - 7.0)]), &text, style);
    }
}

/// Marks the latest delay of this kind with its length.
pub fn draw_bracket(canvas: &mut Canvas, scene: &Scene, frame: &Frame, delay: Delay) {
    let (present, record) = (scene.history.present(), scene.history.record());
    let (delays, key) = (delay.of(&present.auditor().measures), delay.name());
    let Some((node, from, until)) = delays.latest.filter(|_| present.delays_are_meaningful()) else { return };
    let [left, right] = [from, until].map(|moment| frame.x_of_event(moment.event));
    let origin = record.event(from.event).and_then(|event| event.node()).unwrap_or(node);
    let y = frame.y(node) - (frame.lane_height() * 0.45).clamp(9.0, 22.0);
    let area = Rect::between(at(left, frame.area.min.y), at(right.max(left + 1.0), frame.area.max.y));
    canvas.fill(Path::default().rect(area), Ink::Highlight, 0.25);
    canvas.line(
        &[at(left, frame.y(origin)), at(left, y), at(right, y), at(right, frame.y(node))],
        Pen::new(Ink::Text, 1.6),
    );
    let text = format!("{} {}", scene.voice.language.text(key), until.time - from.time);
    let style = Type::new(Ink::Text, 12.0).bold().haloed();
    let (middle, half) = (left.max(frame.area.min.x).midpoint(right), style.measure(&text).x / 2.0);
    let positions = [at(middle, y - 9.0), at(middle, y), at(right + half + 6.0, y), at(left - half - 6.0, y)];
    canvas.label(positions, &text, style);
}
