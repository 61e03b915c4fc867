//! The page's other files, which `index.html` names. In the one-file edition, `static/one-file.js` answers for them.

use super::files::blob_url;
use js_sys::{Promise, WebAssembly};
use leptos::prelude::{document, window};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlScriptElement, Response};

/// A script, and the compiled program that it starts.
#[derive(Clone, Default)]
pub struct Program {
    pub script: String,
    pub module: JsValue,
}

/// They are kept, so that later uses start at once, and in code that the browser has already optimized.
pub async fn program(name: &'static str) -> Result<Program, JsValue> {
    thread_local!(static FETCHED: RefCell<Vec<(&'static str, Program)>> = const { RefCell::new(Vec::new()) });
    let known = FETCHED.with_borrow(|all| all.iter().find(|(it, _)| *it == name).cloned());
    if let Some((_, program)) = known {
        return Ok(program);
    }
    let (script, wasm) = (fetch(&format!("{name}-script"))?, fetch(&format!("{name}-wasm"))?);
    let script = JsFuture::from(response(script).await?.text()?).await?.as_string().unwrap_or_default();
    let bytes = JsFuture::from(response(wasm).await?.array_buffer()?).await?;
    let program = Program { script, module: JsFuture::from(WebAssembly::compile(&bytes)).await? };
    FETCHED.with_borrow_mut(|all| all.push((name, program.clone())));
    Ok(program)
}

/// Runs a script in the page. It must define `global`, since a server may answer for a lost file with a page.
pub async fn run_script(name: &str, global: &str) -> Result<(), JsValue> {
    let id = format!("{name}-script");
    let mut address = address(&id)?;
    if address.starts_with("part:") {
        let script = JsFuture::from(response(fetch(&id)?).await?.text()?).await?;
        address = blob_url(&script.as_string().unwrap_or_default(), "text/javascript")?;
    }
    let element: HtmlScriptElement = document().create_element("script")?.unchecked_into();
    element.set_src(&address);
    let loaded = Promise::new(&mut |resolve, reject| {
        element.set_onload(Some(&resolve));
        element.set_onerror(Some(&reject));
    });
    document().body().ok_or(JsValue::NULL)?.append_child(&element)?;
    JsFuture::from(loaded).await?;
    window().get(global).map(drop).ok_or(JsValue::NULL)
}

fn address(id: &str) -> Result<String, JsValue> {
    document().get_element_by_id(id).and_then(|meta| meta.get_attribute("content")).ok_or(JsValue::NULL)
}

fn fetch(id: &str) -> Result<JsFuture, JsValue> {
    Ok(window().fetch_with_str(&address(id)?).into())
}

async fn response(fetching: JsFuture) -> Result<Response, JsValue> {
    let response: Response = fetching.await?.unchecked_into();
    if response.ok() { Ok(response) } else { Err(response.into()) }
}
