//! Generated questions: complete, with one answer, not trivial, explained, and the same in every release.

use crate::support::{english, mutexlab, scenario};
use mutexlab::course::{Look, Posing, flaw, givens, judge, rules, statement};
use mutexlab::diagram::Theme;
use mutexlab::exam::{Form, Response, Sheet, Solution, diagnose, join_cells};
use mutexlab::practice::{Attempt, Exercise, Mastery, Topic, find_algorithm, find_kind, topics};
use mutexlab::protocol::Setting;
use mutexlab::scenario::{QuestionKind, Scenario, read};
use mutexlab::simulate::draw;
use mutexlab::text::{Language, Voice};
use mutexlab::time::Time;
use mutexlab::topology::NodeId;
use std::collections::{BTreeMap, BTreeSet};

fn exercises(seeds: u64) -> impl Iterator<Item = (Topic, u64, Exercise)> {
    topics().flat_map(move |topic| (0..seeds).map(move |seed| (topic, seed, topic.exercise(seed))))
}

fn words(scenario: &Scenario) -> String {
    english(&scenario.all_names()).say_all(&[givens(scenario), rules(scenario), statement(scenario)].concat())
}

#[test]
fn questions_that_read_the_same_have_the_same_answer_and_no_stock_guess_works() {
    let (mut answers, mut by_topic) = (BTreeMap::new(), BTreeMap::<String, BTreeMap<String, usize>>::new());
    for (topic, seed, Exercise { scenario, question, sheet }) in exercises(16) {
        let (names, place) = (scenario.all_names(), format!("{} {seed}", topic.name()));
        let answer = sheet.right_answer(&names);
        let posing = Posing::new(&scenario, Language::English);
        let text = words(&scenario) + &posing.table(&sheet, |_, _| String::new());
        assert_eq!(*answers.entry(text).or_insert(answer.clone()), answer, "{place}");
        *by_topic.entry(topic.name()).or_default().entry(answer.clone()).or_default() += 1;
        assert!(sheet.mark(&answer, &names).iter().all(|it| it.is_right), "{place}");
        assert!(sheet.mark("", &names).iter().all(|it| !it.is_right), "{place}");
        assert!(
            sheet.blanks().any(|it| ![Response::Nothing, Response::Number(0.0)].contains(&it.right)),
            "{place}"
        );
        if question.kind == QuestionKind::Order {
            let order = sheet.blanks().next().unwrap().right.as_nodes();
            let by_time: Vec<_> = scenario.timing.requests.iter().map(|it| it.node.unwrap()).collect();
            assert!(order.len() > 1 && !order.is_sorted() && order != by_time, "{place}");
        }
    }
    assert!(answers.len() > 3000, "{}", answers.len());
    for (topic, counts) in by_topic {
        assert!(counts.values().all(|&count| count <= 13), "{topic}: {counts:?}");
    }
}

/// Requests are moved by a few thousandths, which reorders their ties without the search that made the question.
#[test]
fn no_answer_depends_on_how_ties_fall_or_on_what_is_not_stated() {
    for (topic, seed, Exercise { scenario, question, sheet }) in
        exercises(16).filter(|it| it.0.kind.rests_on_timing())
    {
        assert!(!words(&scenario).contains("may give another answer"), "{} {seed}", topic.name());
        for trial in 0..4 {
            let (mut other, mut question) = (scenario.clone(), question);
            other.timing.seed += 1 + trial;
            other.timing.requests.reverse();
            // The ring's token is there at t = 0, and the rules say that a request of that time comes first.
            for (request, index) in
                other.timing.requests.iter_mut().zip(0..).filter(|it| it.0.at > Time::ZERO)
            {
                request.at = Time(request.at.0 + draw(trial, [index, 0, 0]) % 3 - 1);
            }
            question.at = question.at.map(|at| Time(at.0 + 10));
            let answer = Sheet::of(question, &other).map(|it| it.right_answer(&other.all_names()));
            assert_eq!(
                answer,
                Some(sheet.right_answer(&other.all_names())),
                "{} {seed}\n{}",
                topic.name(),
                other.to_text()
            );
        }
    }
}

#[test]
fn each_is_a_sound_challenge_with_figures_a_solution_and_a_diagnosis_in_both_languages() {
    for (topic, seed, Exercise { scenario, question, sheet }) in exercises(2) {
        let (names, place) = (scenario.all_names(), format!("{} {seed}", topic.name()));
        let saved = read(&scenario.to_text()).unwrap().scenario;
        assert_eq!((Sheet::of(question, &saved).as_ref(), flaw(&saved)), (Some(&sheet), None), "{place}");
        assert!(judge(&saved, &Scenario { answer: sheet.right_answer(&names), ..saved.clone() }).is_solved);
        assert_eq!(diagnose(question, &scenario, &sheet, &sheet.right_answer(&names)), None);
        let solution = Solution::of(question, &scenario, &sheet);
        assert!(!solution.steps.is_empty() || !solution.conclusion.is_empty(), "{place}");

        let language = Language::ALL[seed as usize];
        let (posing, look) = (Posing::new(&scenario, language), Look { theme: Theme::Mono, width: 600.0 });
        let figures = posing.figures(look);
        assert_eq!(figures.len(), 1 + usize::from(scenario.algorithm.reads(Setting::Tree)));
        assert!(
            figures
                .iter()
                .chain(&posing.solution(&sheet, look).1)
                .all(|svg| roxmltree::Document::parse(svg).is_ok())
        );
        assert!(!(posing.setting() + &posing.task() + &posing.key(&sheet)).contains('{'), "{place}");
        let cells: Vec<String> = sheet.blanks().map(|blank| blank.right.typed(&names)).collect();
        for (index, blank) in sheet.blanks().enumerate().take(3) {
            let wrong = match (&blank.form, &blank.right) {
                (Form::Choice(options), Response::Choice(right)) => {
                    Response::Choice((right + 1) % options.len())
                }
                (_, Response::Number(right)) => Response::Number(right + if index == 1 { 1.0 } else { -1.0 }),
                (Form::Whole | Form::Decimal, _) => Response::Number(1.0),
                (_, Response::Nodes(right)) => Response::nodes(right[1..].into()),
                _ => Response::Nodes(vec![NodeId(0)]),
            };
            let answer = join_cells(&[&cells[..index], &[wrong.typed(&names)], &cells[index + 1..]].concat());
            let diagnosis = diagnose(question, &scenario, &sheet, &answer).expect(&place);
            assert_eq!(diagnosis.blank, index);
            assert!(!diagnosis.summary(language).is_empty());
            assert!(
                !Voice { language, names: &names }
                    .say_all([&diagnosis.slip].into_iter().chain(&diagnosis.reasons))
                    .is_empty()
            );
        }
    }
}

/// Homework is graded by drawing its questions again, perhaps in a later release.
#[test]
fn what_a_seed_gives_never_changes() {
    let mut lines = String::new();
    for topic in topics() {
        let answers = [1, 2, 3].map(|seed| {
            let Exercise { scenario, sheet, .. } = topic.exercise(seed);
            sheet.right_answer(&scenario.all_names()).replace([',', '|'], "").replace("  ", " ")
        });
        lines += &format!("{}: {}\n", topic.name(), answers.join(" / "));
    }
    insta::assert_snapshot!(lines);
}

fn diagnosed(text: &str, answer: &str) -> (String, String) {
    let scenario = scenario(text);
    let (question, names) = (scenario.question().unwrap(), scenario.all_names());
    let diagnosis = diagnose(question, &scenario, &Sheet::of(question, &scenario).unwrap(), answer).unwrap();
    let history = mutexlab::exam::whole_run(question, &scenario);
    let event = english(&names).say_all(history.record().event(diagnosis.event).unwrap().words());
    (english(&names).say_all([&diagnosis.slip].into_iter().chain(&diagnosis.reasons)), event)
}

#[test]
fn a_wrong_answer_is_named_and_leads_to_its_event() {
    let system = "algorithm = 'ricart-agrawala'; nodes = 3; hold = 4; network = { latency = 2 }; \
        request = [{ node = 'P2', at = 0 }, { node = 'P1', at = 1 }]; [goal]; ";
    let (why, event) = diagnosed(&format!("{system}ask = 'order'"), "P2, P1");
    assert!(why.starts_with("You ordered the nodes by the real time"), "{why}");
    assert!(why.contains("P1 and P2 both have timestamp 1, so the smaller id wins."), "{why}");
    assert!(event.contains("P1 enters the critical section"), "{event}");
    for (ask, answer, expected) in [
        ("'messages'", "4", "one kind, such as"),
        ("'messages'", "6", "each broadcast as one"),
        ("'messages'", "7", "The right answer is: 8"),
        ("'entry-times'", "0.5 | 11", "P1 does not request until t = 1"),
        ("'entry-times'", "9 | 11", "At t = 9, P1 exits"),
        ("'entry-times'", "5 | 4", "P2 is still waiting"),
        ("'deferred'; at = 10", "P2 | none | none", "an earlier value, which changes at t = 9"),
        ("'sync-delay'", "1", "Multiply by the time"),
    ] {
        let why = diagnosed(&format!("{system}ask = {ask}"), answer).0;
        assert!(why.contains(expected), "{ask}: {why}");
    }
}

#[test]
fn tables_have_the_values_that_the_textbook_rules_give() {
    let answer = |algorithm: &str, goal: &str| {
        let requests = "request = [{ node = 'P3', at = 0 }, { node = 'P2', at = 1 }]";
        let text = format!(
            "algorithm = {algorithm}; nodes = 3; hold = 10; network = {{ latency = 2 }}; {requests}; [goal]; ask = {goal}"
        );
        let scenario = scenario(&text);
        Sheet::of(scenario.question().unwrap(), &scenario).unwrap().right_answer(&scenario.all_names())
    };
    assert_eq!(answer("'ricart-agrawala'", "'entry-times'"), "5 | 17");
    assert_eq!(answer("'ricart-agrawala'", "'timestamps'"), "1 | 1");
    assert_eq!(answer("'ricart-agrawala'", "'clocks'; at = 3"), "3 | 2 | 2");
    assert_eq!(answer("'ricart-agrawala'; variant = 'paper'", "'clocks'; at = 3"), "1 | 1 | 1");
    assert_eq!(answer("'ricart-agrawala'", "'deferred'; at = 6"), "none | P3 | none");
    assert_eq!(answer("'lamport'", "'queues'; at = 2"), "P3 | P2, P3 | P3");
    assert_eq!(answer("'central'", "'queues'; at = 5"), "P2");
    assert_eq!(answer("'raymond'", "'holders'; at = 4"), "P3 | P1 | P3");
    assert_eq!(
        answer("'suzuki-kasami'", "'rn-ln'; at = 14"),
        "0 | 1 | 1 | 0 | 1 | 1 | 0 | 1 | 1 | 0 | 0 | 1"
    );
    assert!(read("algorithm = 'lamport'\n[goal]\nask = 'order'\nat = 3").is_err());
}

#[test]
fn three_right_answers_in_a_row_master_a_level_and_each_question_counts_once() {
    let mut mastery = Mastery::default();
    for (seed, is_right) in [(1, true), (2, false), (3, true), (3, true), (2, true), (4, true)] {
        mastery.record(Attempt { level: 2, seed, answer: String::new(), is_right });
    }
    assert_eq!((mastery.level, mastery.streak(2)), (0, 2));
    mastery.record(Attempt { level: 2, seed: 5, answer: String::new(), is_right: true });
    assert_eq!(mastery.level, 2);
}

#[test]
fn the_command_poses_marks_and_solves() {
    let algorithm = find_algorithm("Lamport paper").unwrap();
    let exercise =
        Topic { algorithm, kind: find_kind("Entry_Times", algorithm).unwrap(), level: 2 }.exercise(7);
    let answer = exercise.sheet.right_answer(&exercise.scenario.all_names());
    let practice = |more: &[&str]| {
        mutexlab(
            &[&["practice", "lamport-paper", "entry-times", "--level", "2", "--seed", "7"], more].concat(),
            "",
        )
    };
    let statuses =
        [&answer, &format!("1{answer}"), "soon"].map(|answer| practice(&["--answer", answer]).status);
    assert_eq!(statuses, [0, 1, 2]);
    assert_eq!(practice(&["--scenario"]).out, exercise.scenario.to_text());
    let lines = |more: &[&str]| BTreeSet::from_iter(practice(more).out.lines().map(str::to_owned));
    assert!(lines(&[]).is_subset(&lines(&["--solution"])) && !practice(&[]).out.contains("counts it as"));
    assert!(mutexlab(&["practice", "central", "clocks"], "").error.contains("queues"));
}

#[test]
fn a_question_about_deadlock_lists_every_vote() {
    let scenario =
        scenario("algorithm = 'maekawa-basic'; request = [{ node = 'all' }]; [goal]; ask = 'deadlock'");
    assert!(
        words(&scenario).contains("P1 for itself, P2 for itself, P3 for itself."),
        "{}",
        words(&scenario)
    );
}

#[test]
fn boxes_are_read_as_people_type_them() {
    let names = mutexlab::topology::Names::numbered(3);
    for (form, typed, expected) in [
        (Form::Queue, "(2,3),(5,1)", Ok("P3, P1")),
        (Form::Queue, "[(2, P3)]", Ok("P3")),
        (Form::Queue, "(2,3)", Err("answer-ambiguous")),
        (Form::Queue, "[ ]", Ok("none")),
        (Form::Set, "{3, 1}", Ok("P1, P3")),
        (Form::Pointer(NodeId(1)), "Self", Ok("P2")),
        (Form::Decimal, "19/3", Ok("6.33")),
        (Form::Decimal, "t = 7", Ok("7")),
        (Form::Whole, "(4, P1)", Ok("4")),
    ] {
        let read = mutexlab::exam::Blank { form, right: Response::Nothing }.read(typed, &names);
        assert_eq!(read.map(|it| it.typed(&names)).map_err(|why| why.key), expected.map(str::to_owned));
    }
}
