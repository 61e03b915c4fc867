//! Reading the reader's own files. The tables of encodings and the reader of workbooks are large.

use crate::browser::files::read_bytes;
use crate::prefs::language;
use leptos::prelude::untrack;
use mutexlab::assignment::{Gradebook, Upload};
use mutexlab::course::{ClassList, MAX_CLASS_LIST_BYTES};
use mutexlab::phrase;
use mutexlab::scenario::{MAX_FILE_BYTES, Problem};
use mutexlab::text::{Language, decode};
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use web_sys::File;

#[wasm_split(encodings, fallible)]
fn decoded(bytes: Vec<u8>, language: Language) -> Result<String, SplitLoaderError> {
    Ok(decode(&bytes, language))
}

#[wasm_split(class_lists, fallible)]
fn class_list(bytes: Vec<u8>, language: Language) -> Result<Result<ClassList, Problem>, SplitLoaderError> {
    Ok(ClassList::read(&bytes, language))
}

#[wasm_split(uploads, fallible)]
fn upload(
    name: String,
    bytes: Vec<u8>,
    language: Language,
) -> Result<Result<Upload, Problem>, SplitLoaderError> {
    Ok(Upload::read(&name, &bytes, language))
}

#[wasm_split(gradebooks, fallible)]
fn gradebook(bytes: Vec<u8>, language: Language) -> Result<Result<Gradebook, Problem>, SplitLoaderError> {
    Ok(Gradebook::read(&bytes, language))
}

pub async fn read_text(file: &File) -> Result<String, Problem> {
    let bytes = read_bytes(file, MAX_FILE_BYTES).await?;
    decoded(bytes, untrack(language)).await.map_err(|_| phrase!("fetch-failed").into())
}

pub async fn read_class_list(file: &File) -> Result<ClassList, Problem> {
    let bytes = read_bytes(file, MAX_CLASS_LIST_BYTES).await?;
    class_list(bytes, untrack(language)).await.map_err(|_| phrase!("fetch-failed"))?
}

pub async fn read_upload(name: String, bytes: Vec<u8>) -> Result<Upload, Problem> {
    upload(name, bytes, untrack(language)).await.map_err(|_| phrase!("fetch-failed"))?
}

pub async fn read_gradebook(bytes: Vec<u8>) -> Result<Gradebook, Problem> {
    gradebook(bytes, untrack(language)).await.map_err(|_| phrase!("fetch-failed"))?
}
