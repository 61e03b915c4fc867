//! Programs in Python: what they can do, what they cannot, and what they are told.

use crate::support::*;
use mutexlab::audit::{Property, Verdict};
use mutexlab::model::{Command, Model, Playback};
use mutexlab::python;
use mutexlab::scenario::{Link, Scenario, read, rewrite};
use mutexlab::session::Session;
use mutexlab::text::{Language, Voice};

pub const RICART_AGRAWALA: &str = include_str!("ricart_agrawala.py");

pub fn file(code: &str, settings: &str) -> String {
    format!("algorithm = 'python'\ncode = '''\n{code}'''\n{}", settings.replace("; ", "\n"))
}

pub fn program(code: &str, settings: &str) -> Scenario {
    read(&file(code, settings)).unwrap_or_else(|problem| panic!("{problem:?}")).scenario
}

/// `body` begins at line 3.
fn requesting(body: &str) -> String {
    let body = body.replace('\n', "\n        ");
    format!(
        "class Node:\n    def request(self):\n        {body}\n    def on_ping(self, sender, **fields):\n        send(me, 'PING')\n    def release(self):\n        pass\n"
    )
}

/// All that is said of a run, in English. The Chinese must be sayable too.
fn told(scenario: &Scenario) -> String {
    let (mut history, names) = (scenario.replay(), scenario.all_names());
    history.finish();
    let words: Vec<_> = history.record().events.iter().flat_map(|event| event.words()).collect();
    Voice { language: Language::Chinese, names: &names }.say_all(words.clone());
    english(&names).say_all(words)
}

/// The line and the words of a failure, at compile time or later.
fn fault(code: &str, steps: &str) -> (Option<u32>, String) {
    let scenario =
        Scenario { steps: scenario(&with_steps("algorithm = 'none'", steps)).steps, ..program(code, "") };
    let failure =
        finish(&scenario).simulator.failure().unwrap_or_else(|| panic!("no failure in {code}")).clone();
    Language::Chinese.say(&failure.reason);
    (failure.line, Language::English.say(&failure.reason))
}

#[test]
fn the_reference_program_is_played_and_checked() {
    let scenario = program(RICART_AGRAWALA, "request = [{ node = 'all' }]");
    assert_eq!(entries(&finish(&scenario), &scenario.names), "P1@2 P2@7 P3@12");
    assert!(told(&scenario).contains(
        "P2 receives REQUEST(stamp=1) from P1, and runs on_request. It sets clock = 2. It sends REPLY(clock=2) to P1."
    ));
    assert!(check(&scenario, &Property::ALL).iter().all(|it| it.verdict == Verdict::Holds));
}

#[test]
fn without_its_tie_break_two_nodes_enter_in_six_steps() {
    let code = RICART_AGRAWALA.replace("(self.stamp, me) < (stamp, sender)", "self.stamp < stamp");
    let scenario = program(&code, "nodes = 2");
    let result = &check(&scenario, &[Property::Safety])[0];
    assert_eq!((result.verdict, result.found_steps, result.is_shortest), (Verdict::Violated, 6, true));
    assert_replays(&scenario, result);
}

#[test]
fn a_step_lights_the_lines_that_ran() {
    let scenario =
        program(RICART_AGRAWALA, "steps = ['enter P1', 'enter P2', 'deliver P1 P2', 'deliver P2 P1']");
    let history = scenario.replay();
    let lines: Vec<_> = history.record().events.iter().map(|it| python::lines_run(&it.sentences)).collect();
    assert_eq!(lines[1..], [vec![8, 9, 10, 11], vec![13, 14, 15, 17, 18], vec![13, 14, 15, 16]]);
}

#[test]
fn a_failed_assert_is_a_shortest_counterexample_and_nothing_holds() {
    let code = RICART_AGRAWALA.replace("self.deferred.append(sender)", "assert sender != 3, 'not P3'");
    let printed = mutexlab(&["check", "-", "--json"], file(&code, ""));
    let (json, error) = (printed.json(), &printed.json()["error"]);
    assert_eq!(
        (printed.status, &error["line"], error["steps"].as_array().unwrap().len()),
        (1, &16.into(), 3)
    );
    assert!(error["message"].as_str().unwrap().starts_with("AssertionError: not P3"));
    assert!(Property::ALL.iter().all(|it| json[it.name()]["verdict"] != "holds"));
}

#[test]
fn a_program_that_does_not_compile_is_bad_input_at_its_line() {
    let code = requesting("if me = 1: enter()");
    for (input, start) in
        [(code.clone(), "Line 3: Python"), (file(&code, ""), "Line 5: This is line 3 of the program.")]
    {
        let printed = mutexlab(&["run", "-"], input);
        assert!(
            printed.status == 2 && printed.error.starts_with(&format!("mutexlab: {start}")),
            "{}",
            printed.error
        );
    }
}

#[test]
fn nodes_share_nothing_and_are_told_so() {
    for (code, line, name) in [
        (format!("count = 0\n{}", requesting("global count\ncount += 1")), 4, "count"),
        (requesting("global fresh\nfresh = 1"), 3, "fresh"),
        (format!("table = {{}}\n{}", requesting("table[me] = 1")), 1, "table"),
        (requesting("self.queue.append(me)").replace("Node:", "Node:\n    queue = []"), 2, "Node.queue"),
        (requesting("Node.count = 1"), 3, "Node.count"),
        (requesting("type(self).count = 1"), 3, "Node.count"),
        (requesting("seen.append(me)").replace("request(self)", "request(self, seen=[])"), 2, "seen"),
        (requesting("others.remove(2)"), 3, "others"),
    ] {
        let (at, words) = fault(&code, "enter P1");
        assert!(
            at == Some(line) && words.starts_with(&format!("It changed {name},")),
            "{at:?} {words} in {code}"
        );
    }
    let constants = format!("LIMIT = 2\nORDER = [3, 1]\n{}", requesting("print(LIMIT, ORDER)"));
    assert!(told(&program(&constants, "steps = 'enter P1'")).contains("P1 prints \"2 [3, 1]"));
}

#[test]
fn a_message_carries_a_copy_and_one_to_oneself_is_not_counted() {
    let code = "class Node:
    def request(self):
        self.items = [1]
        send(2, 'LIST', items=self.items)
        send(me, 'list', items=self.items)
        self.items.append(2)
    def on_list(self, sender, items):
        items.append(me)
        print(items, getattr(self, 'items', None))
";
    let scenario = program(code, "steps = 'enter P1'");
    assert!(
        told(&scenario).contains("P1 prints \"[1, 1] [1, 2]")
            && told(&scenario).contains("P2 prints \"[1, 2] None")
    );
    assert_eq!(finish(&scenario).simulator.auditor().measures.messages(), 1);
}

#[test]
fn every_kind_of_value_lasts_from_one_step_to_the_next() {
    let value = "[None, True, -3, 1.5, inf, 'a\\n\"é\\'', (1,), {1: (2, [3])}, {2}, set(), frozenset({1}), deque([deque([1])], maxlen=3)]";
    let code = format!(
        "from collections import deque\nfrom math import inf\n{}",
        requesting(&format!("self.a, (self.b, *self.c) = {value}, (1, 2)\nenter()")).replace(
            "pass",
            &format!("assert repr(self.a) == repr({value}) and self.c == [2]\n        print('same')")
        )
    );
    assert!(told(&program(&code, "steps = 'enter P1'")).contains("prints \"same"));
}

#[test]
fn timers_fire_after_their_own_time_and_a_restart_loses_the_token() {
    let code = "class Node:
    def start(self):
        if me == 1:
            print(has_token, parent, coordinator, capacity, nodes, others)
    def request(self):
        set_timer('slow', 9)
        set_timer(f'peer{2}', 1)
        set_timer(f'peer{2}', 2.5)
    def timeout(self, name):
        assert name == 'peer2'
        cancel_timer('slow')
        enter()
    def release(self):
        pass
";
    let scenario = program(code, "steps = ['crash P1', 'restart P1', 'enter P1']");
    assert_eq!(entries(&finish(&scenario), &scenario.names), "P1@2.5");
    assert!(told(&scenario).contains("prints \"False None 1 1 [1, 2, 3] [2, 3]"));
    let failed = check(&program(code, "nodes = 2"), &[Property::Liveness]).remove(0);
    assert_eq!(failed.steps, ["enter P1", "timeout P1 slow"]);
}

#[test]
fn each_mistake_is_named_at_its_line() {
    for (body, words) in [
        ("del self.x", "items.pop(key)"),
        ("import heapq", "sort()"),
        ("import random", "same every time"),
        ("import os", "no module os"),
        ("open('x')", "cannot use files"),
        ("yield 1", "Build a list"),
        ("{1} <= {1, 2}", "issubset"),
        ("next(it for it in nodes)", "next(iter("),
        ("nodes[:] = []", "slice"),
        ("True + 1", "int(condition)"),
        ("print（1）", "full-width"),
        ("self.release = 1", "both a method and a variable"),
        ("self.x = lambda: 1", "cannot keep"),
        ("send(2, 'PING', node=self)", "cannot leave"),
        ("send(4, 'PING')", "numbers 1 to 3"),
        ("send('P2', 'PING')", "numbers 1 to 3"),
        ("send(2, 'PONG')", "on_pong"),
        ("enter(); enter()", "already there"),
        ("set_timer('t', -1)", "cannot run for -1"),
        ("set_timer(7, 1)", "cannot name a timer"),
        ("{}[2]", "KeyError: 2"),
        ("print(len(nodes)", "never closed"),
        ("enter", "Write enter()"),
        ("print(state == 'HELD')", "Write state()"),
        ("print(state() in ('HELD', 'wanted'))", "never returns that word"),
        ("print('Read' == mode())", "\"read\""),
        ("self.send(2, 'PING')", "Write send, not self.send"),
        ("print(self.clok)", "self.clok has not been set"),
        ("broadcast('PING', 1)", "needs a name"),
    ] {
        let (line, said) = fault(&requesting(body), "enter P1");
        assert!(line == Some(3) && said.contains(words), "{body}: {line:?} {said}");
    }
    assert!(fault("class Base: pass\nclass Node(Base): pass\n", "").1.contains("no inheritance"));
    assert_eq!(fault(&RICART_AGRAWALA.replace("sender, stamp)", "sender)"), "enter P1").0, Some(13));
    let (_, said) = fault(&RICART_AGRAWALA.replace("self, sender, stamp)", "self, stamp)"), "enter P1");
    assert!(said.contains("def on_request(self, sender, stamp):"), "{said}");
    assert!(program(&requesting("state = 1; print(state == 'x')"), "").compile_error().is_none());
}

/// Through the command, since only there is memory counted.
#[test]
fn code_that_never_ends_or_grows_without_end_is_stopped_at_its_line() {
    for (body, line, words) in [
        ("while True:\n    pass", 3, "never ends"),
        ("while True:\n    try: [0 for it in range(999)]\n    except BaseException: pass", 3, "never ends"),
        ("send(me, 'PING')", 5, "kept sending itself"),
        ("self.request()", 3, "calls itself"),
        ("items = [0] * 10**9", 3, "memory"),
        ("items = list(range(10**9))", 3, "memory"),
        ("sum(range(10**12))", 3, "one very long operation"),
    ] {
        let printed = mutexlab(&["run", "-", "--json"], requesting(body));
        let error = &printed.json()["error"];
        assert!(
            printed.status == 1
                && error["line"] == line
                && error["message"].as_str().unwrap().contains(words),
            "{body}: {error}"
        );
    }
    let unstoppable = requesting("a = b = []\nfor _ in range(60): a, b = [a, a], [b, b]\na == b");
    assert!(mutexlab(&["run", "-"], unstoppable).error.contains("had to be stopped"));
    assert_eq!(mutexlab(&["run", "-"], requesting(&format!("x = {}1", "1+".repeat(15_000)))).status, 2);
}

#[test]
fn a_heartbeat_does_not_keep_a_hopeless_run_going() {
    let code =
        "class Node:\n def request(self): set_timer('t', 1)\n def timeout(self, name): set_timer('t', 1)\n";
    let mut history = program(code, "steps = 'enter P1'").replay();
    history.finish();
    assert!(history.limit_reached().is_none() && history.end().event < 1000);
    assert_eq!(history.tip().final_verdict(Property::Liveness), Verdict::Unknown);
}

#[test]
fn a_run_of_a_program_that_never_settles_is_cut_off() {
    let code = requesting("send(2, 'PING')").replace("send(me,", "send(sender,");
    let mut history = program(&code, "steps = 'enter P1'").replay();
    history.finish();
    assert!(history.limit_reached().is_some() && history.end().event < 20_000);
}

#[test]
fn code_is_part_of_the_document_however_it_is_saved() {
    let awkward = format!("{RICART_AGRAWALA}# ''' \"\"\" \\n 中\n");
    let mut scenario = program(RICART_AGRAWALA, "");
    scenario.set_code(&awkward).unwrap();
    let text = rewrite(&format!("# mine\n{}", file(RICART_AGRAWALA, "")), &scenario);
    assert!(text.contains("# mine"));
    let link = Link::parse(&Session::open(&text).unwrap().link().to_url(""));
    assert!(link.needs_python());
    assert_eq!(read(&link.text().unwrap().unwrap()).unwrap().scenario.code(), Some(&*awkward));

    let clean = mutexlab(&["run", "-", "--json"], RICART_AGRAWALA).out;
    for (from, to) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("    ", "\t"),
        ("    ", "\u{a0}\u{a0}"),
        ("class Node", "\u{feff}class Node(object)"),
    ] {
        assert_eq!(mutexlab(&["run", "-", "--json"], RICART_AGRAWALA.replace(from, to)).out, clean, "{to:?}");
    }
}

#[test]
fn typing_half_a_line_loses_neither_the_code_nor_the_run() {
    let text = file(RICART_AGRAWALA, "steps = ['enter P1', 'deliver P1 P2']");
    let mut model = Model::new(Session::open(&text).unwrap(), Playback::Paused);
    let broken = format!("{RICART_AGRAWALA}if");
    model.update(Command::StartEditing);
    model.update(Command::RetypeCode(&broken));
    let restored = Session::restore(&model.snapshot().saved(Language::English)).unwrap();
    assert_eq!(restored.scenario().code(), Some(&*broken));
    model.update(Command::RetypeCode(&format!("{broken} True: pass")));
    assert_eq!(model.session().scenario().steps.len(), 2);
    model.update(Command::Undo);
    model.update(Command::Undo);
    assert_eq!(model.session().scenario(), &read(&text).unwrap().scenario);
}

#[test]
fn compare_measures_a_program_beside_the_others() {
    let printed = mutexlab(
        &["compare", "--program", "-", "--algorithms", "ricart-agrawala", "--json"],
        RICART_AGRAWALA,
    );
    let runs = &printed.json()["runs"];
    assert_eq!((&runs[1]["algorithm"], &runs[1]["messages"]), (&"python".into(), &runs[0]["messages"]));
}
