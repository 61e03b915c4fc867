use crate::input::Input;
use crate::{Answer, Status, named};
use mutexlab::diagram::Theme;
use mutexlab::export::{Export, Format, read_width};
use mutexlab::phrase;
use mutexlab::text::Language;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    file: String,
    /// timeline or stage (both SVG), csv or shiviz
    #[arg(long, default_value = "timeline", value_parser = named(&Format::ALL, Format::name))]
    format: Format,
    /// Stop after this many events, and not at the end of the run
    #[arg(long, value_name = "N")]
    event: Option<usize>,
    /// Start the timeline at this event
    #[arg(long, value_name = "N", default_value_t = 1)]
    from: usize,
    /// The width of a picture on paper, in centimetres
    #[arg(long, value_name = "CM", value_parser = width)]
    width: Option<f64>,
    /// Show timestamps in the pictures
    #[arg(long)]
    stamps: bool,
    /// Show a lock service's heartbeats in the pictures
    #[arg(long)]
    heartbeats: bool,
    /// light, dark, or mono for black and white
    #[arg(long, default_value = "light", value_parser = named(&Theme::ALL, Theme::name))]
    theme: Theme,
    /// Write to this file, and not to standard output
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
}

fn width(typed: &str) -> Result<f64, String> {
    read_width(typed).map_err(|why| Language::English.say(&why))
}

pub fn export(options: &Options, language: Language) -> Answer {
    let input = Input::load(&options.file, language)?;
    let mut history = input.history()?;
    history.finish();
    history.seek(history.end());
    if let Some(event) = options.event {
        history.seek_event(event);
    }
    if options.from > history.now().event.max(1) {
        return Err(language.say(&phrase!(
            "excerpt-beyond",
            event = options.from,
            count = history.now().event
        )));
    }
    let limit = history.present().limit_reached();
    if let Some(limit) = &limit {
        eprintln!("mutexlab: {}", input.voice().say(&limit.explain()));
    }

    let title = input.source.scenario.heading(language);
    let export = Export {
        history: &history,
        voice: input.voice(),
        title: &title,
        theme: options.theme,
        stamps: options.stamps,
        heartbeats: options.heartbeats,
        width: options.width,
        first_event: options.from,
    };
    let text = export.write(options.format);
    let status = Status::of(
        history.present().breaks_a_promise() || history.present().failure().is_some(),
        limit.is_some(),
    );
    let Some(path) = &options.output else { return Ok((text, status)) };
    std::fs::write(path, text).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok((String::new(), status))
}
