//! A part of the program that has a file of its own, and what shows until it has come.

use crate::prefs::t;
use crate::widgets::{Dialog, primary_button};
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::pin::Pin;
use std::sync::LazyLock;
use wasm_split_helpers::SplitLoaderError;

/// The function that builds a part's view.
pub type Fetched<Input> = Result<fn(Input) -> AnyView, SplitLoaderError>;
type Download<Input> = Pin<Box<dyn Future<Output = Option<fn(Input) -> AnyView>>>>;

/// For a part that is no Rust code, and only has to be there before a view is built.
pub fn as_it_is(view: ViewFn) -> AnyView {
    untrack(|| view.run())
}

#[derive(Clone)]
enum Progress<Input> {
    Unasked,
    Coming,
    Failed,
    Here(fn(Input) -> AnyView),
}

pub struct Part<Input> {
    download: fn() -> Download<Input>,
    progress: LazyLock<ArcRwSignal<Progress<Input>>>,
}

impl<Input: Clone + Send + 'static> Part<Input> {
    pub const fn new(download: fn() -> Download<Input>) -> Self {
        Self { download, progress: LazyLock::new(|| ArcRwSignal::new(Progress::Unasked)) }
    }

    /// Tries only once, and says nothing of a failure.
    pub fn anticipate(&'static self) {
        if matches!(self.progress.get_untracked(), Progress::Unasked) {
            self.fetch();
        }
    }

    fn fetch(&'static self) {
        self.progress.set(Progress::Coming);
        spawn_local(async {
            self.progress.set((self.download)().await.map_or(Progress::Failed, Progress::Here))
        });
    }

    /// With `close`, the reader can give up: by Escape while waiting, or by closing the apology.
    pub fn show(&'static self, input: Input, close: Option<Callback<()>>) -> AnyView {
        match self.progress.get_untracked() {
            Progress::Here(build) => return build(input),
            Progress::Coming => {}
            Progress::Unasked | Progress::Failed => self.fetch(),
        }
        let shown = move || match self.progress.get() {
            Progress::Here(build) => build(input.clone()),
            Progress::Failed => apology(primary_button("try-again", || self.fetch()), close),
            _ => waiting(close),
        };
        shown.into_any()
    }
}

fn waiting(close: Option<Callback<()>>) -> AnyView {
    let escape = window_event_listener(leptos::ev::keydown, move |event| {
        if let Some(close) = close
            && event.key() == "Escape"
        {
            close.run(());
        }
    });
    on_cleanup(|| escape.remove());
    view! { <p class="fetching" role="status">{t("loading")}</p> }.into_any()
}

fn apology(retry: AnyView, close: Option<Callback<()>>) -> AnyView {
    let words = view! { <div class="unfetched" role="alert"><p>{t("fetch-failed")}</p>{retry}</div> };
    match close {
        Some(close) => view! { <Dialog title="Mutex Lab" close>{words}</Dialog> }.into_any(),
        None => words.into_any(),
    }
}
