//! Files and links of format version 1, with their results. They must open for ever, so never edit them.

use crate::support::*;
use std::fs::read_to_string;

#[test]
fn version_1_files_and_links_give_their_pinned_results() {
    let files = files_in("tests/version-1", "toml");
    assert!(files.len() >= 5);
    for file in files {
        let pinned: serde_json::Value =
            serde_json::from_str(&read_to_string(file.with_extension("json")).unwrap()).unwrap();
        let link = read_to_string(file.with_extension("link")).unwrap();
        for input in [file.to_str().unwrap(), link.trim()] {
            let result = mutexlab(&["run", input, "--json"], "").json();
            for (key, value) in pinned.as_object().unwrap() {
                assert_eq!(&result[key], value, "{key} of {input}");
            }
        }
    }
}
