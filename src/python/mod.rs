//! Algorithms that are written in Python. A program becomes a [`Listing`] like any other, whose handlers put
//! questions to the [`sandbox`]. `static/help/en/python.md` is the reference for those who write one.

mod about;
mod deeds;
mod examples;
mod explain;
mod node;
pub mod sandbox;
mod show;
mod telling;

pub use examples::{SKELETON, solution_of, twin_of};
pub use telling::{lines_run, prints};

use crate::algorithms::Listing;
use crate::phrase;
use crate::protocol::Phrase;
use sandbox::{Call, Cause, Fault, Outcome, Outline, Question};
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::sync::{Mutex, OnceLock};

/// Its name in scenario files.
pub const ID: &str = "python";
pub const MAX_CODE_BYTES: usize = 40_000;
/// Each call of a handler is given the list of all nodes.
pub const MAX_NODES: u32 = 1000;

/// Takes a question and returns its answer, or `None` if the interpreter died of it.
pub type Sandbox = fn(&[u8]) -> Option<Vec<u8>>;

/// All the rest of this module is reached only through these, so the page can leave it out of its first download.
struct Connection {
    sandbox: Sandbox,
    compile: fn(String) -> Listing,
}

static CONNECTION: OnceLock<Connection> = OnceLock::new();

/// For a build without the interpreter, once that has been fetched. The first call counts.
pub fn connect(sandbox: Sandbox) {
    _ = CONNECTION.set(Connection { sandbox, compile });
}

fn connection() -> Option<&'static Connection> {
    #[cfg(feature = "interpreter")]
    connect(|question| Some(sandbox::answer(question)));
    CONNECTION.get()
}

pub fn is_ready() -> bool {
    connection().is_some()
}

fn ask<T: DeserializeOwned>(question: &Question) -> Option<T> {
    postcard::from_bytes(&(connection()?.sandbox)(&postcard::to_allocvec(question).expect("plain data"))?)
        .ok()
}

/// The algorithm that `code` defines. Code that does not compile is someone's work too, so it still gives one.
pub fn listing(code: &str) -> Result<Listing, Phrase> {
    if code.len() > MAX_CODE_BYTES {
        return Err(phrase!("python-too-long", limit = MAX_CODE_BYTES / 1000));
    }
    let code = code.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let connection = connection().ok_or_else(|| phrase!("python-not-here"))?;
    Ok((connection.compile)(code.replace(['\0', char::REPLACEMENT_CHARACTER], "?")))
}

fn compile(code: String) -> Listing {
    // One change of a scenario reads its old text and its new one several times.
    const REMEMBERED: usize = 4;
    thread_local!(static LATEST: RefCell<Vec<Listing>> = const { RefCell::new(Vec::new()) });
    LATEST.with_borrow_mut(|latest| {
        let known =
            latest.iter().position(|it| it.program.as_ref().is_some_and(|program| program.code == code));
        let listing = known.map(|position| latest.remove(position)).unwrap_or_else(|| {
            let compiled = Compiled::new(&code).map_err(|fault| (fault.line, explain::cause(&fault.cause)));
            about::listing(code, compiled)
        });
        latest.insert(0, listing.clone());
        latest.truncate(REMEMBERED);
        listing
    })
}

/// A program that compiles.
struct Compiled {
    code: String,
    outline: Outline,
    /// The latest call that failed. It may have taken long, and a run is replayed often.
    failed: Mutex<Option<(Call, Outcome)>>,
}

impl Compiled {
    fn new(code: &str) -> Result<Self, Fault> {
        // Code that is copied from a page or typed on a Chinese keyboard has these where it means spaces.
        let code = code.replace(['\u{a0}', '\u{202f}'], " ").replace('\u{3000}', "  ");
        let outline: Option<Result<Outline, Fault>> = ask(&Question::Outline { code: &code });
        Ok(Self { outline: outline.ok_or(Cause::Crash)??, code, failed: Mutex::default() })
    }

    fn run(&self, call: Call) -> Outcome {
        let mut failed = self.failed.lock().expect("no thread panics here");
        if let Some((_, outcome)) = failed.as_ref().filter(|(known, _)| *known == call) {
            return outcome.clone();
        }
        let outcome = ask(&Question::Run { code: &self.code, call: call.clone() })
            .unwrap_or_else(|| Outcome { fault: Some(Cause::Crash.into()), ..Outcome::default() });
        if outcome.fault.is_some() {
            *failed = Some((call, outcome.clone()));
        }
        outcome
    }

    fn line_of(&self, method: &str) -> Option<u32> {
        self.outline.methods.iter().rfind(|(name, _)| name == method).map(|&(_, line)| line)
    }
}
