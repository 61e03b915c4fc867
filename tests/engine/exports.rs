use crate::support::*;
use std::collections::HashMap;

const ODD_NAMES: &str =
    "title = '<b>&'\nalgorithm = 'lamport'\nnodes = ['=1+1', '<a\"}', '007']\nrequest = [{ node = 'all' }]";

fn export(format: &str) -> String {
    let printed = mutexlab(&["export", "-", "--format", format], ODD_NAMES);
    assert_eq!((printed.status, printed.error.as_str()), (0, ""));
    printed.out
}

#[test]
fn pictures_are_well_formed_and_names_stay_text() {
    for format in ["timeline", "stage"] {
        let svg = export(format);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let texts: Vec<_> =
            document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect();
        assert!(["<b>&", "=1+1", "<a\"}", "RELEASE"].iter().all(|text| texts.contains(text)), "{texts:?}");
        assert!(!svg.contains("href") && !svg.contains("var("));
    }
}

#[test]
fn every_preset_can_be_drawn_at_any_moment_and_size() {
    use mutexlab::diagram::{Point, Scene, Theme, stage, timeline};
    for preset in mutexlab::scenario::Preset::examples() {
        let mut session = mutexlab::session::Session::open(preset.text).unwrap();
        session.preview();
        let events = session.history.end().event;
        for (event, size) in (0..=events)
            .step_by(1 + events / 12)
            .zip([(690.0, 420.0), (340.0, 200.0), (60.0, 45.0)].iter().cycle())
        {
            session.history.seek_event(event);
            let (history, size) = (&session.history, Point { x: size.0, y: size.1 });
            let scene = Scene {
                stamps: true,
                heartbeats: true,
                ..Scene::new(history, english(session.names()), Theme::Dark, size)
            };
            let view = timeline::View {
                window: timeline::Window::whole(&scene, timeline::Spacing::Events),
                spacing: timeline::Spacing::Events,
                names: true,
                chosen: Some(event),
                ..Default::default()
            };
            for drawing in [stage::draw(&scene, stage::Parts::All), timeline::draw(&scene, &view)] {
                assert!(roxmltree::Document::parse(&drawing.to_svg("")).is_ok(), "{} at {event}", preset.id);
            }
        }
    }
}

#[test]
fn no_event_is_drawn_on_what_a_stay_read() {
    // P2's request reaches P1 just after P1 has entered, where the label would otherwise begin.
    let scenario = "algorithm = 'ricart-agrawala'\nnodes = 2\nhold = 12\nrequest = [{ node = 'P1' }, { node = 'P2', at = 1.5 }]";
    let svg = mutexlab(&["export", "-", "--format", "timeline"], scenario).out;
    let document = roxmltree::Document::parse(&svg).unwrap();
    let label = document.descendants().find(|it| it.text() == Some("read 1000, wrote 11000")).unwrap();
    let [x, y] = ["x", "y"].map(|name| label.attribute(name).unwrap().parse::<f64>().unwrap());
    let dots =
        document.descendants().filter_map(|it| it.attribute("d")).find(|path| path.contains("a2.3")).unwrap();
    let nearest = dots.split('M').skip(1).map(|dot| {
        let centre: Vec<f64> = dot.split([' ', 'a']).take(2).map(|it| it.parse().unwrap()).collect();
        (centre[0] - x).hypot(centre[1] - y)
    });
    assert!(nearest.fold(f64::MAX, f64::min) > 58.0, "half the label's width");
}

#[test]
fn a_spreadsheet_takes_no_name_for_a_formula_or_a_number() {
    let csv = export("csv");
    let rows: Vec<_> = csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap).collect();
    assert!(csv.starts_with("\u{feff}event,time,node,action,message,from,to,clock,explanation\n"));
    assert_eq!(rows[..3].iter().map(|row| &row[2]).collect::<Vec<_>>(), ["'=1+1", "'<a\"}", "'007"]);
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
}

#[test]
fn a_shiviz_log_has_sound_vector_clocks() {
    let log = export("shiviz");
    let mut lines = log.lines();
    assert_eq!(
        [lines.next(), lines.next()],
        [Some(r"(?<host>\S+) (?<clock>{[^}]*}) (?<event>.*)"), Some("")]
    );
    let mut counts = HashMap::<String, u64>::new();
    for line in lines {
        let (host, rest) = line.split_once(' ').unwrap();
        let clock: HashMap<String, u64> = serde_json::from_str(&rest[..=rest.find('}').unwrap()]).unwrap();
        *counts.entry(host.to_owned()).or_default() += 1;
        assert_eq!(clock[host], counts[host]);
        assert!(clock.iter().all(|(other, count)| *count <= counts[other]));
    }
    assert_eq!(counts.len(), 3);
}

#[test]
fn shiviz_can_tell_apart_two_messages_that_one_event_sends_to_one_node() {
    let log = mutexlab(&["export", "static/scenarios/raymond-everyone.toml", "--format", "shiviz"], "").out;
    let (mut latest, mut arrows) = (HashMap::<&str, HashMap<String, u64>>::new(), 0);
    for (host, rest) in log.lines().skip(2).map(|line| line.split_once(' ').unwrap()) {
        let clock: HashMap<String, u64> = serde_json::from_str(&rest[..=rest.find('}').unwrap()]).unwrap();
        let before = latest.insert(host, clock.clone()).unwrap_or_default();
        arrows +=
            u32::from(clock.iter().any(|(other, count)| other != host && before.get(other) != Some(count)));
    }
    assert_eq!(arrows, 20);
}

#[test]
fn a_figure_takes_a_width_and_a_range_of_events() {
    let export = |more: &[&str]| {
        mutexlab(
            &[&["export", "static/scenarios/ra-everyone.toml", "--format", "timeline"], more].concat(),
            "",
        )
    };
    let (whole, part) = (
        export(&["--width", "16", "--theme", "mono"]).out,
        export(&["--width", "16cm", "--from", "30", "--event", "36"]).out,
    );
    assert!(
        whole.contains(" width=\"605\"") && part.contains(" width=\"605\"") && part.len() < whole.len() / 2
    );
    let sizes = whole
        .split("font-size=\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap().parse::<f64>().unwrap());
    assert!(sizes.fold(f64::MAX, f64::min) * 0.75 >= 7.0);
    assert_eq!([export(&["--width", "2"]).status, export(&["--from", "9999"]).status], [2, 2]);
}
