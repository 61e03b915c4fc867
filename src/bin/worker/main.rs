//! Runs one job off the page's thread. The page cancels it by ending the worker.

use mutexlab::assignment::{self, Assignment};
use mutexlab::compare::Study;
use mutexlab::course;
use mutexlab::explore::Budget;
use mutexlab::jobs::{self, Answer, AssignmentTask, Job, Update};
use mutexlab::scenario::{Link, Problem, Scenario, Source, read};
use mutexlab::text::{Language, Voice};
use std::cell::Cell;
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
    last_report: Cell<f64>,
}

impl Reporter {
    fn seconds(&self) -> f64 {
        (now() - self.began) / 1000.0
    }

    fn post(&self, answer: Answer, is_final: bool) {
        self.last_report.set(self.seconds());
        let memory: js_sys::WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
        let bytes = memory.buffer().unchecked_into::<js_sys::ArrayBuffer>().byte_length() as usize;
        let update = Update { answer, is_final, seconds: self.last_report.get(), bytes };
        post_message(serde_wasm_bindgen::to_value(&update).expect("plain data"));
    }

    /// Returns the seconds so far.
    fn progress(&self, answer: impl FnOnce() -> Answer) -> f64 {
        if self.seconds() > self.last_report.get() + REPORT_EVERY_SECONDS {
            self.post(answer(), false);
        }
        self.seconds()
    }
}

#[wasm_bindgen]
pub fn work(job: JsValue) {
    const CHECKED: &str = "the page sends only what it has checked";
    let reporter = Reporter { began: now(), last_report: Cell::new(0.0) };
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
            Answer::Grades(grade(&challenge, &class_list, language, &reporter))
        }
        Job::Assignment { text, language, task } => {
            work_on(&Assignment::read(&text).expect(CHECKED), task, language, &reporter)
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
    reporter: &Reporter,
) -> Result<course::Grades, String> {
    let describe = |problem: Problem| problem.in_words(language);
    let source = Link::text_behind(challenge).and_then(|text| read(&text)).map_err(describe)?;
    let names = source.scenario.all_names();
    Source::from(source.scenario.blank())
        .history()
        .and_then(|_| course::grade(&source.scenario, class_list, language, &mut examiner(reporter)))
        .map_err(|problem| problem.describe(Voice { language, names: &names }))
}

fn examiner(reporter: &Reporter) -> impl FnMut(&Scenario, &[&str]) -> Vec<Vec<course::CaseResult>> {
    |challenge: &Scenario, programs: &[&str]| {
        let mut results = Vec::new();
        for code in programs {
            reporter.progress(|| Answer::Examining { done: results.len(), programs: programs.len() });
            let attempt = Scenario::of_program(code).expect("it has been read once");
            results.push(challenge.cases().iter().map(|case| course::examine(case, &attempt)).collect());
        }
        results
    }
}

fn work_on(assignment: &Assignment, task: AssignmentTask, language: Language, reporter: &Reporter) -> Answer {
    let progress =
        &mut |done: usize, count: usize| _ = reporter.progress(|| Answer::Progress { done, count });
    let file = match task {
        AssignmentTask::MarkClass(uploads) => {
            let marked =
                assignment::mark_class(assignment, &uploads, language, &mut examiner(reporter), progress);
            return Answer::Marked(marked.map_err(|problem| problem.in_words(language)));
        }
        AssignmentTask::MarkOne(hand_in) => {
            return Answer::Marks(assignment::mark_hand_in(
                assignment,
                hand_in,
                language,
                &mut examiner(reporter),
            ));
        }
        AssignmentTask::Print(paper, students) => {
            assignment::print(assignment, paper, &students, language, progress)
        }
        AssignmentTask::Moodle { variants } => {
            assignment::moodle_xml(assignment, variants, language, progress)
        }
        AssignmentTask::SampleClass { students, base } => {
            assignment::sample_class(assignment, students, &base, progress)
        }
    };
    Answer::File(file.map_err(|why| language.say(&why)))
}

fn main() {
    console_error_panic_hook::set_once();
}
