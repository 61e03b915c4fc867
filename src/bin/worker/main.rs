//! Runs one job off the page's thread. The page cancels it by ending the worker.

use mutexlab::compare::Study;
use mutexlab::course;
use mutexlab::explore::Budget;
use mutexlab::jobs::{self, Answer, Job, Update};
use mutexlab::scenario::{Link, Problem, Scenario, Source, read};
use mutexlab::text::{Language, Voice};
use mutexlab::topology::Names;
use wasm_bindgen::prelude::*;

const REPORT_EVERY_SECONDS: f64 = 0.15;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: JsValue);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// From `static/sandbox.js`, which the page starts here for a job that needs it.
    #[wasm_bindgen(js_name = askPython)]
    fn ask_python(question: &[u8]) -> Option<Vec<u8>>;
}

struct Reporter {
    began: f64,
    last_report: f64,
}

impl Reporter {
    fn seconds(&self) -> f64 {
        (now() - self.began) / 1000.0
    }

    fn post(&mut self, answer: Answer, is_final: bool) {
        self.last_report = self.seconds();
        let memory: js_sys::WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
        let bytes = memory.buffer().unchecked_into::<js_sys::ArrayBuffer>().byte_length() as usize;
        let update = Update { answer, is_final, seconds: self.last_report, bytes };
        post_message(serde_wasm_bindgen::to_value(&update).expect("plain data"));
    }

    /// Returns the seconds so far.
    fn progress(&mut self, answer: impl FnOnce() -> Answer) -> f64 {
        if self.seconds() > self.last_report + REPORT_EVERY_SECONDS {
            self.post(answer(), false);
        }
        self.seconds()
    }
}

#[wasm_bindgen]
pub fn work(job: JsValue) {
    const CHECKED: &str = "the page sends only what it has checked";
    let mut reporter = Reporter { began: now(), last_report: 0.0 };
    let job: Job = serde_wasm_bindgen::from_value(job).expect(CHECKED);
    if job.needs_python() {
        mutexlab::python::connect(ask_python);
    }
    let answer = match job {
        Job::Check { text, properties, megabytes, seconds } => {
            let (source, budget) =
                (read(&text).expect(CHECKED), Budget { bytes: megabytes * 1_000_000, seconds });
            let start = jobs::starting_point(&source).expect(CHECKED);
            Answer::Check(jobs::check(&source.scenario, &start, &properties, budget, &mut |now| {
                reporter.progress(|| Answer::Check(now()))
            }))
        }
        Job::Par { text } => {
            let (challenge, budget) =
                (read(&text).expect(CHECKED).scenario, Budget { bytes: 250_000_000, seconds: 20.0 });
            Answer::Par(course::par(&challenge, budget, &mut || reporter.seconds()))
        }
        Job::Cases { text } => {
            let (attempt, mut results) = (read(&text).expect(CHECKED).scenario, Vec::new());
            for case in attempt.cases() {
                reporter.progress(|| Answer::Cases(results.clone()));
                results.push(course::examine(case, &attempt));
            }
            Answer::Cases(results)
        }
        Job::Grade { challenge, class_list, language } => {
            Answer::Grades(grade(&challenge, &class_list, language, &mut reporter))
        }
        Job::Compare(study) => {
            let trials = study.trials().expect(CHECKED);
            Answer::Compare(Study::run(&trials, &mut |done| {
                reporter.progress(|| Answer::Compare(done.to_vec()))
            }))
        }
    };
    reporter.post(answer, true);
}

/// The challenge comes as a scenario file, or as a file that holds its link.
fn grade(
    challenge: &str,
    class_list: &course::ClassList,
    language: Language,
    reporter: &mut Reporter,
) -> Result<course::Grades, String> {
    let describe = |problem: Problem| problem.describe(Voice { language, names: &Names::numbered(0) });
    let source = Link::text_behind(challenge).and_then(|text| read(&text)).map_err(describe)?;
    let names = source.scenario.all_names();
    let mut examiner = |programs: &[&str]| {
        let mut results = Vec::new();
        for code in programs {
            reporter.progress(|| Answer::Examining { done: results.len(), programs: programs.len() });
            let attempt = Scenario::of_program(code).expect("it has been read once");
            results
                .push(source.scenario.cases().iter().map(|case| course::examine(case, &attempt)).collect());
        }
        results
    };
    Source::from(source.scenario.blank())
        .history()
        .and_then(|_| course::grade(&source.scenario, class_list, language, &mut examiner))
        .map_err(|problem| problem.describe(Voice { language, names: &names }))
}

fn main() {
    console_error_panic_hook::set_once();
}
