use crate::support::*;
use serde_json::json;

const TWO_ASK: &str = "algorithm = 'ricart-agrawala'\nnodes = ['张三', 'B']\n[[request]]\nnode = 'all'\n";

#[test]
fn run_prints_json_with_the_documented_keys() {
    let printed = mutexlab(&["run", "-", "--json"], TWO_ASK);
    let holds = json!({ "verdict": "holds" });
    let expected = json!({
        "entries": [
            { "node": "张三", "requested": 0.0, "entered": 2.0, "exited": 6.0 },
            { "node": "B", "requested": 0.0, "entered": 7.0, "exited": 11.0 },
        ],
        "messages": 4, "messages_per_entry": 2.0, "max_concurrency": 1, "mean_client_delay": 4.5,
        "mean_sync_delay": 1.0, "lost_updates": 0, "refused_deposits": 0, "heartbeats": 0, "events": 8, "limit": null,
        "safety": holds, "liveness": holds, "ordering": holds,
    });
    assert_eq!((printed.status, printed.json()), (0, expected));
}

#[test]
fn the_exit_status_tells_violations_bad_input_and_limits_apart() {
    let status =
        |text: &str| mutexlab(&["run", "-", "--max-events", "5000"], text.replace("; ", "\n")).status;
    assert_eq!(status("algorithm = 'none'; request = [{ node = 'all' }]"), 1);
    assert_eq!(status("algorithm = 'none'; steps = 'exit P1'"), 2);
    assert_eq!(
        status("algorithm = 'token-ring'; network.latency = 0; request = [{ node = 'P1', at = 1 }]"),
        3
    );
    assert_eq!(status(mutexlab::scenario::Preset::find("central-arrival-order").unwrap().text), 0);
    assert_eq!(mutexlab(&["run", "no-such-file.toml"], "").status, 2);
}

#[test]
fn an_impossible_step_is_reported_at_its_line_and_prints_no_result() {
    let printed =
        mutexlab(&["run", "-", "--lang", "zh"], "algorithm = 'none'\nsteps = '''\nenter P1\n\nexit P2\n'''");
    assert_eq!(
        (printed.out.as_str(), printed.error.as_str()),
        ("", "mutexlab: 第 5 行：P2 不在临界区内。\n")
    );
}

#[test]
fn utf_16_reads_like_utf_8_and_other_encodings_are_named() {
    let clean = mutexlab(&["run", "-"], TWO_ASK).out;
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = format!("\u{feff}{TWO_ASK}").encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(mutexlab(&["run", "-"], bytes).out, clean);
    }
    assert!(
        mutexlab(&["run", "-"], b"algorithm = 'none'\ntitle = '\xd5\xc5'")
            .error
            .contains("Line 2: This is not UTF-8")
    );
}

#[test]
fn a_link_runs_like_its_file() {
    let link = mutexlab(&["link", "-", "--base", "https://example.org/lab/"], TWO_ASK).out;
    assert!(link.starts_with("https://example.org/lab/#v1="));
    assert_eq!(mutexlab(&["run", link.trim()], "").out, mutexlab(&["run", "-"], TWO_ASK).out);
    assert!(mutexlab(&["run", &link[..60]], "").error.contains("cut short"));
}
