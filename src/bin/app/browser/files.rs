use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout, window};
use mutexlab::phrase;
use mutexlab::protocol::Phrase;
use std::time::Duration;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, DragEvent, File, FileList, HtmlCanvasElement,
    HtmlElement, HtmlImageElement, HtmlInputElement, Url,
};

pub async fn read_bytes(file: &File, max_bytes: usize) -> Result<Vec<u8>, Phrase> {
    if file.size() > max_bytes as f64 {
        return Err(phrase!("too-large", limit = max_bytes / 1_000_000));
    }
    let buffer = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| phrase!("file-unreadable", path = file.name()))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// The files that were dropped, or none if it was something else, such as text.
pub fn dropped(event: &DragEvent) -> Vec<File> {
    listed(event.data_transfer().and_then(|dropped| dropped.files()))
}

/// The files that were chosen. The chooser is emptied, so that the same file can be chosen again.
pub fn chosen(input: &HtmlInputElement) -> Vec<File> {
    let files = listed(input.files());
    input.set_value("");
    files
}

fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).collect()
}

pub fn is_class_list(file: &File) -> bool {
    let name = file.name().to_lowercase();
    [".csv", ".tsv", ".xlsx", ".xls", ".ods", ".zip"].iter().any(|extension| name.ends_with(extension))
}

pub fn blob_url(text: &str, media_type: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let expired = url.clone();
    set_timeout(move || _ = Url::revoke_object_url(&expired), Duration::from_secs(60));
    Ok(url)
}

fn follow(url: &str, name: &str) -> Result<(), JsValue> {
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", url)?;
    anchor.set_attribute("download", name)?;
    anchor.click();
    Ok(())
}

/// A sandbox ignores this without a word, so callers also offer the text itself.
pub fn download(name: &str, text: &str) {
    blob_url(text, "application/octet-stream").and_then(|url| follow(&url, name)).ok();
}

/// At twice the size, to stay sharp on a slide. Returns the picture as a URL.
pub async fn download_png(name: &str, svg: &str) -> Result<String, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.width() * 2);
    canvas.set_height(image.height() * 2);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.scale(2.0, 2.0)?;
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    let url = canvas.to_data_url()?;
    follow(&url, name)?;
    Ok(url)
}

/// Says whether the host allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
