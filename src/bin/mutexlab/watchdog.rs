//! A few of the interpreter's operations look at no limit, such as comparing two lists that each hold themselves
//! 2⁶⁰ times over. Only ending the process stops those.

use crate::Status;
use mutexlab::python::{self, sandbox};
use mutexlab::text::Language;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// Odd while a question is being answered.
static TICKS: AtomicU64 = AtomicU64::new(0);

/// Looks are counted, not seconds, so a machine that sleeps in the middle of a call is not taken for stuck.
const MOST_LOOKS: u32 = 18;

pub fn watch_python(language: Language) {
    python::connect(|question| {
        TICKS.fetch_add(1, Relaxed);
        let answer = sandbox::answer(question);
        TICKS.fetch_add(1, Relaxed);
        Some(answer)
    });
    std::thread::spawn(move || {
        let (mut last, mut looks) = (0, 0);
        while looks < MOST_LOOKS {
            std::thread::sleep(Duration::from_millis(50));
            let now = TICKS.load(Relaxed);
            looks = if now == last && now % 2 == 1 { looks + 1 } else { 0 };
            last = now;
        }
        eprintln!("mutexlab: {}", language.text("python-crash"));
        std::process::exit(Status::Violated as i32);
    });
}
