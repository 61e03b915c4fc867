use crate::support::*;
use serde_json::json;

const TWO_ASK: &str = "algorithm = 'ricart-agrawala'\nnodes = ['张三', 'B']\n[[request]]\nnode = 'all'\n";

#[test]
fn run_prints_json_with_the_documented_keys() {
    let printed = mutexlab(&["run", "-", "--json"], TWO_ASK);
    let holds = json!({ "verdict": "holds" });
    let idle = |clock: u32| json!({ "mode": "RELEASED", "clock": clock, "timestamp": null, "replied": [], "deferred": [] });
    let expected = json!({
        "state": { "张三": idle(3), "B": idle(4) },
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
fn other_encodings_read_like_utf_8() {
    let clean = mutexlab(&["run", "-"], TWO_ASK).out;
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = format!("\u{feff}{TWO_ASK}").encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(mutexlab(&["run", "-"], bytes).out, clean);
    }
    for (encoding, title) in
        [(encoding_rs::GBK, "两个进程同时请求"), (encoding_rs::WINDOWS_1252, "Zwei Knoten möchten zugleich")]
    {
        let text = format!("title = '{title}'\nalgorithm = 'none'");
        assert!(mutexlab(&["run", "-"], encoding.encode(&text).0).out.starts_with(title));
    }
    assert!(
        mutexlab(&["run", "-"], b"algorithm = 'none'\n\0\0")
            .error
            .contains("Line 2: This is not a text file")
    );
}

#[test]
fn a_stamp_below_the_clock_is_refused_with_the_clock_and_its_cause() {
    let exam = "algorithm = 'ricart-agrawala'\n[[request]]\nnode = 'P1'\nstamp = 8\n[[request]]\nnode = 'P2'\nat = 1.5\nstamp = 5";
    for command in ["run", "export", "compare"] {
        let printed = mutexlab(&[command, "-"], exam);
        let why = "Line 5: At t = 1.5, P2 cannot give its request the timestamp 5. Its clock already reads 9, because messages";
        assert!(printed.status == 2 && printed.error.contains(why), "{}", printed.error);
    }
    let mut session = mutexlab::session::Session::open(exam).unwrap();
    assert_eq!(session.low_stamp().unwrap().what.key, "stamp-too-low");
    session.preview();
    assert_eq!(session.history.step().unwrap_err().key, "stamp-too-low");
    assert_eq!(
        mutexlab(&["run", "-", "--json"], exam.replace("1.5", "0.5")).json()["entries"][0]["node"],
        "P2"
    );
    let started = mutexlab(
        &["run", "-"],
        exam.replace("\n[[request]]\nnode = 'P1'", "\nclocks.P1 = 8\n[[request]]\nnode = 'P1'"),
    );
    assert!(started.error.contains("reads 8, because it starts there"), "{}", started.error);
}

#[test]
fn hidden_heartbeats_use_up_no_lines_and_no_violation_is_left_out() {
    let late = with_steps("algorithm = 'etcd'", "wait 600, enter P1, wait 5, pause P1, enter P2, wait 60");
    let printed = mutexlab(&["run", "-"], &late).out;
    assert!(
        printed.contains("P2 enters")
            && printed.contains("Two clients believe")
            && !printed.contains(" more\n"),
        "{printed}"
    );
    assert!(mutexlab(&["run", "-", "--lines", "3"], &late).out.contains("Two clients believe"));
}

#[test]
fn a_word_that_is_like_no_choice_gets_the_list_of_them() {
    let error = |text: &str| mutexlab(&["run", "-"], text).error;
    let all: Vec<_> = mutexlab::algorithms::all().iter().map(|it| &*it.id).collect();
    assert!(error("algorithm = 'xyzzy'").contains(&format!("The choices are: {}", all.join(", "))));
    assert!(error("algorithm = 'ring'").contains("Did you mean \"token-ring\"?"));
    assert!(error("algorithm = 'none'\ntoken = 'P9'").ends_with("The nodes run from P1 to P3.\n"));
}

#[test]
fn a_link_runs_like_its_file() {
    let link = mutexlab(&["link", "-", "--base", "https://example.org/lab/"], TWO_ASK).out;
    assert!(link.starts_with("https://example.org/lab/#v1="));
    assert_eq!(mutexlab(&["run", link.trim()], "").out, mutexlab(&["run", "-"], TWO_ASK).out);
    assert!(mutexlab(&["run", &link[..60]], "").error.contains("cut short"));
}
