//! Hands a job to a Web Worker, which is fetched only when first needed.

use super::files::blob_url;
use super::parts::{self, Program};
use js_sys::Array;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mutexlab::jobs::{Job, Update};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

/// A worker made from a blob is the one kind that also runs from a file and in a sandbox.
const STARTER: &str = ";onmessage = ({ data: [wasm, job, python] }) => {
    if (python) startPython(python);
    wasm_bindgen({ module_or_path: wasm }).then(() => wasm_bindgen.work(job)).catch(() => postMessage(null));
};";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Idle,
    Working,
    Done,
    Cancelled,
    /// The host forbids workers, the download failed, or the browser ran out of memory.
    Failed,
}

struct Running {
    worker: Worker,
    _listener: Closure<dyn Fn(JsValue)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// One job at a time. It ends with the view that made it.
#[derive(Clone, Copy)]
pub struct Runner {
    pub phase: RwSignal<Phase>,
    pub update: RwSignal<Option<Update>>,
    running: StoredValue<Option<Running>, LocalStorage>,
    /// Tells a job that is still being fetched that it is no longer wanted.
    ticket: StoredValue<u32>,
}

impl Runner {
    pub fn new() -> Self {
        let (running, ticket) = (StoredValue::new_local(None), StoredValue::new(0));
        Self { phase: RwSignal::default(), update: RwSignal::new(None), running, ticket }
    }

    pub fn start(self, job: Job) {
        self.clear();
        self.phase.set(Phase::Working);
        let ticket = self.ticket.get_value();
        spawn_local(async move {
            let programs = fetch_programs(&job).await;
            if self.ticket.try_get_value() == Some(ticket)
                && programs.and_then(|(worker, python)| self.launch(worker, python, &job)).is_err()
            {
                self.stop(Phase::Failed);
            }
        });
    }

    fn launch(self, program: Program, python: Option<Program>, job: &Job) -> Result<(), JsValue> {
        let Program { script: python_script, module: python } = python.unwrap_or_default();
        let worker =
            Worker::new(&blob_url(&(program.script + &python_script + STARTER), "text/javascript")?)?;
        let listener = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| {
            let update = event
                .dyn_into()
                .ok()
                .and_then(|it: MessageEvent| serde_wasm_bindgen::from_value::<Update>(it.data()).ok());
            let Some(update) = update else { return self.stop(Phase::Failed) };
            if update.is_final {
                self.stop(Phase::Done);
            }
            self.update.set(Some(update));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        worker.post_message(&Array::of3(&program.module, &serde_wasm_bindgen::to_value(job)?, &python))?;
        self.running.set_value(Some(Running { worker, _listener: listener }));
        Ok(())
    }

    fn stop(self, phase: Phase) {
        self.ticket.update_value(|ticket| *ticket += 1);
        self.running.set_value(None);
        self.phase.set(phase);
    }

    pub fn cancel(self) {
        self.stop(Phase::Cancelled);
    }

    pub fn clear(self) {
        self.stop(Phase::Idle);
        self.update.set(None);
    }
}

/// The worker's program, and the Python sandbox if the job needs that.
async fn fetch_programs(job: &Job) -> Result<(Program, Option<Program>), JsValue> {
    let python = if job.needs_python() { Some(parts::program("python").await?) } else { None };
    Ok((parts::program("worker").await?, python))
}
