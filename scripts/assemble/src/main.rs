//! Run by Trunk after a build: finishes index.html, and writes mutexlab.html, the whole app in one file.

mod edit;
mod fuel;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use edit::{replace_all, replace_lines};
use flate2::write::GzEncoder;
use flate2::{Compression, Crc};
use std::io::Write;
use std::path::Path;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const MAIN_PROGRAM: &str = "app_bg.wasm";

fn main() -> Result<()> {
    let one_file_script =
        fs::read_to_string(Path::new(&env::var("TRUNK_SOURCE_DIR")?).join("static/one-file.js"))?;
    env::set_current_dir(env::var("TRUNK_STAGING_DIR")?)?;
    // With the script inside it, index.html alone names the other files.
    let script = joined_script()?;
    let page =
        replace_lines(&fs::read_to_string("index.html")?, "assemble puts app.js here", |_| script.clone())?;
    fs::write("python.wasm", fuel::metered(&fs::read("python.wasm")?)?)?;
    let later = later_files()?;
    fs::write("mutexlab.html", one_file(&page, &one_file_script, &later)?)?;
    fs::write("index.html", with_checksums(page, &later)?)?;
    Ok(())
}

/// The two generated modules import each other, and are joined so that they can stand inside index.html.
fn joined_script() -> Result<String> {
    let (mut loaders, mut app) = (take("__wasm_split.js")?, take("app.js")?);
    loaders = replace_lines(&loaders, "import { initSync }", |_| "const loaders = {};".to_owned())?;
    loaders = replace_all(&loaders, "export const __wasm_split_load", "loaders.__wasm_split_load")?;
    // The parts then load as the main program does, which also suits a server that does not know their media type.
    loaders = replace_all(&loaders, "WebAssembly.instantiateStreaming(src,", "__wbg_load(await src,")?;
    app = replace_lines(&app, "import * as import", |line| {
        format!("const {} = loaders;", line.split(' ').nth(3).unwrap_or_default())
    })?;
    Ok(loaders + &app)
}

fn take(file: &str) -> Result<String> {
    let text = fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
    fs::remove_file(file)?;
    Ok(text)
}

/// The files that the page fetches only when it needs them.
fn later_files() -> Result<Vec<String>> {
    let mut files = ["worker.js", "python.js", "editor.js"].map(String::from).to_vec();
    for entry in fs::read_dir(".")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".wasm") && name != MAIN_PROGRAM {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

/// Only the main program stands before the script, so the page starts while the rest is still arriving.
fn one_file(page: &str, script: &str, later: &[String]) -> Result<String> {
    let mut page = replace_lines(page, "<link rel=\"preload\"", |_| String::new())?;
    for file in later.iter().map(String::as_str).chain([MAIN_PROGRAM]) {
        page = replace_all(&page, &format!("\"./{file}\""), &format!("\"part:{file}\""))?;
    }
    let before = format!("<script>{script}</script>\n{}", packed(MAIN_PROGRAM)?);
    let mut after = String::new();
    for file in later {
        after += &packed(file)?;
    }
    after += "<div hidden id=\"last-part\"></div>";
    page = replace_lines(&page, "<!-- One file: the main program", |_| before.clone())?;
    replace_lines(&page, "<!-- One file: the rest", |_| after.clone())
}

/// The element from which static/one-file.js serves this file.
fn packed(file: &str) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&fs::read(file)?)?;
    let data = STANDARD.encode(gzip.finish()?);
    Ok(format!("<div hidden id=\"part:{file}\" data-packed=\"data:;base64,{data}\"></div>\n"))
}

/// A stale copy in a browser's cache would not fit the other files.
fn with_checksums(mut page: String, later: &[String]) -> Result<String> {
    for file in later.iter().map(String::as_str).chain([MAIN_PROGRAM]) {
        let mut checksum = Crc::new();
        checksum.update(&fs::read(file)?);
        let renamed = format!("{}-{}-{file}", checksum.sum(), checksum.amount());
        fs::rename(file, &renamed)?;
        page = replace_all(&page, &format!("\"./{file}\""), &format!("\"./{renamed}\""))?;
    }
    Ok(page)
}
