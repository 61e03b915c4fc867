//! Whatever needs the Python interpreter waits here until that has been fetched.

use super::part::Part;
use crate::browser::parts;
use crate::prefs::t;
use crate::widgets::Dialog;
use leptos::prelude::*;
use std::sync::LazyLock;
use wasm_bindgen::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

#[wasm_bindgen]
extern "C" {
    // These two are in `static/sandbox.js`.
    #[wasm_bindgen(js_name = startPython)]
    fn start_python(module: &JsValue);

    #[wasm_bindgen(js_name = askPython)]
    fn ask_python(question: &[u8]) -> Option<Vec<u8>>;
}

#[wasm_split(programs, fallible)]
fn connect() -> Result<(), SplitLoaderError> {
    mutexlab::python::connect(ask_python);
    Ok(())
}

static PYTHON: Part<ViewFn> = Part::new(|| {
    Box::pin(async {
        let program = parts::program("python").await.ok()?;
        parts::run_script("python", "startPython").await.ok()?;
        start_python(&program.module);
        connect().await.ok()?;
        Some(super::part::as_it_is as _)
    })
});

type Task = std::sync::Arc<dyn Fn() + Send + Sync>;

/// What is to be done once the interpreter has come.
static AWAITED: LazyLock<ArcRwSignal<Option<Task>>> = LazyLock::new(ArcRwSignal::default);

/// Whether the interpreter is yet to come, and `is_needed`. That is not asked otherwise, since it may be slow.
pub fn is_lacking(is_needed: impl FnOnce() -> bool) -> bool {
    !mutexlab::python::is_ready() && is_needed()
}

/// A view that may need it.
pub fn before_view(
    is_needed: impl FnOnce() -> bool,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    if is_lacking(is_needed) { PYTHON.show(view.into(), None) } else { view() }
}

/// Does `task` now if it can. Otherwise a dialog holds the page still meanwhile, and closing that gives the task up.
pub fn before(task: impl Fn() + Send + Sync + 'static) {
    if is_lacking(|| true) { AWAITED.set(Some(std::sync::Arc::new(task))) } else { task() }
}

pub fn is_awaited() -> bool {
    AWAITED.read_untracked().is_some()
}

#[component]
pub fn Waiting() -> impl IntoView {
    let carry_on = || {
        request_animation_frame(|| {
            let task = AWAITED.write().take();
            if let Some(task) = task {
                task();
            }
        })
    };
    move || {
        AWAITED.read().is_some().then(|| {
            view! {
                <Dialog title=Signal::derive(t("python-loading")) close=|| AWAITED.set(None)>
                    {PYTHON.show(carry_on.into(), None)}
                </Dialog>
            }
        })
    }
}
