//! An assignment's file, its variants, grading it, and its forms for paper and Moodle.

use crate::support::{mutexlab, preset, solved};
use mutexlab::assignment::*;
use mutexlab::course::examine;
use mutexlab::python::solution_of;
use mutexlab::scenario::{CHALLENGES, Link, Scenario};
use mutexlab::text::Language::{self, English};
use std::collections::BTreeSet;
use std::io::Write;

pub const FILE: &str = "tests/version-1/assignment/homework.toml";

pub fn homework() -> Assignment {
    Assignment::read(&std::fs::read_to_string(FILE).unwrap()).unwrap()
}

fn right_answer(posed: &Posed) -> String {
    match &posed.answering {
        Answering::Table(sheet) => sheet.right_answer(&posed.scenario.all_names()),
        _ => posed.answer_in(&solved(&posed.scenario)),
    }
}

/// With right answers to the first `right` questions, and none to the rest.
pub fn work(assignment: &Assignment, student: &str, right: usize) -> HandIn {
    let variant = assignment.variant(student);
    let answers = variant
        .iter()
        .enumerate()
        .map(|(index, it)| if index < right { right_answer(it) } else { String::new() });
    HandIn {
        student: student.to_owned(),
        time: 100,
        answers: assignment.keys().into_iter().zip(answers).collect(),
    }
}

pub fn url(hand_in: &HandIn) -> String {
    hand_in.link(&homework()).to_url("https://example.org/lab/")
}

pub fn marked(assignment: &Assignment, files: &[(&str, &[u8])]) -> Marked {
    let uploads: Vec<_> =
        files.iter().map(|(name, bytes)| Upload::read(name, bytes, English).unwrap()).collect();
    mark_class(assignment, &uploads, English, &mut |_, _| Vec::new(), &mut |_, _| {}).unwrap()
}

fn totals(assignment: &Assignment, files: &[(&str, &[u8])]) -> Vec<(Standing, Option<f64>)> {
    let report = Report::new(assignment, marked(assignment, files), None);
    report.standings.iter().enumerate().map(|(index, standing)| (*standing, report.total(index))).collect()
}

pub fn zipped(files: &[(&str, String)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (path, text) in files {
        archive.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_file_survives_its_own_writing_and_its_link_and_a_mistake_has_its_line() {
    let assignment = homework();
    for text in [
        assignment.to_text(),
        assignment.to_text().replace('\n', "\r\n"),
        assignment.link().to_url("https://example.org/"),
    ] {
        assert!(is_assignment(&text));
        assert_eq!(Assignment::read(&text).as_ref(), Ok(&assignment));
    }
    assert!(CHALLENGES.iter().all(|it| !is_assignment(it.text)));
    for (question, line, key) in [
        ("algorithm = 'central'\nask = 'clocks'", 3, "not-askable"),
        ("algorithm = 'etcd'\nask = 'order'", 2, "not-practised"),
        ("algorithm = 'central'\nask = 'order'\nlevel = 4", 4, "expected-whole"),
        ("challenge = 'two-token'", 2, "unknown-challenge"),
        ("challenge = 'two-tokens'\nlevel = 1", 1, "expected-one-source"),
        ("challenge = 'two-tokens'\npoints = -1", 3, "bad-number"),
        ("scenario = \"\"\"\nalgorithm = 'lamport'\nnodez = 3\n\"\"\"", 4, "unknown-key"),
        ("scenario = \"algorithm = 'lamport'\"", 2, "goal-missing"),
    ] {
        let problem = Assignment::read(&format!("[[question]]\n{question}")).unwrap_err();
        assert_eq!((problem.line, problem.what.key), (Some(line), key));
    }
    let impossible = Source::own("algorithm = 'lamport'\nnodes = ['A', 'B']\nsteps = 'exit B'").unwrap_err();
    assert!(impossible.in_words(English).contains("B is not"), "{}", impossible.in_words(English));
    assert_eq!(Assignment::read("version = 2\nnews = 1").unwrap_err().what.key, "newer-version");
    assert!(Assignment::read(&"[[question]]\nchallenge = 'two-tokens'\n".repeat(51)).is_err());
}

#[test]
fn the_link_for_students_holds_none_of_the_teachers_solutions() {
    let own = |id: &str| {
        Item::from(
            Source::own(&Scenario { title: format!("My {id}"), ..solved(&preset(id)) }.to_text()).unwrap(),
        )
    };
    let assignment = Assignment {
        items: ["break-the-tie", "who-goes-when", "seven-sets"].map(own).into(),
        ..Assignment::default()
    };
    let text = assignment.link().text_of("assignment").unwrap().unwrap();
    for secret in ["steps =", "answer =", "plane"] {
        assert!(assignment.to_text().contains(secret) && !text.contains(secret), "{secret}");
    }
    assert_eq!(Assignment::read(&text).unwrap().keys(), assignment.keys());
}

#[test]
fn a_variant_follows_from_the_id_however_it_is_typed_and_outlasts_rewording() {
    let assignment = homework();
    let first = |assignment: &Assignment, student: &str| assignment.variant(student)[0].scenario.to_text();
    assert_eq!(BTreeSet::from(["S-0042", " s0042 ", "Ｓ００４２"].map(|id| first(&assignment, id))).len(), 1);
    assert_eq!(first(&assignment, "0042"), first(&assignment, "42"));
    assert!(BTreeSet::from_iter((0..100).map(|id| first(&assignment, &id.to_string()))).len() > 97);
    assert_ne!(first(&Assignment { seed: 12, ..homework() }, "a"), first(&assignment, "a"));

    let (mut changed, file) = (homework(), url(&work(&assignment, "a", 3)));
    changed.items.reverse();
    (changed.title, changed.items[0].points) = ("Renamed".to_owned(), 12.5);
    assert_eq!(totals(&changed, &[("a.txt", file.as_bytes())]), [(Standing::Graded, Some(20.0))]);
}

#[test]
fn a_released_hand_in_keeps_its_marks() {
    let printed = mutexlab(&["grade", FILE, "tests/version-1/assignment/answers.txt"], "");
    assert!(printed.out.ends_with("s0042,4,3.5,2.5,10,\n"), "{}{}", printed.out, printed.error);
}

#[test]
fn grading_tells_whose_work_each_hand_in_is() {
    use Standing::*;
    let assignment = homework();
    let link = |student: &str, right: usize| url(&work(&assignment, student, right));
    let copied = url(&HandIn { student: "s4".to_owned(), ..work(&assignment, "s1", 2) });
    let earlier = url(&HandIn { time: 50, ..work(&assignment, "s5", 3) });
    let other = url(&work(&Assignment { seed: 12, ..homework() }, "s11", 3));
    let cells = [
        link("s1", 3),
        link("S2", 1),
        link("s1", 3),
        copied,
        format!("{} {earlier}", link("s5", 2)),
        String::new(),
        link("nobody", 1),
        link("twins", 3),
        link("twins", 3),
        link("s10", 3)[..300].to_owned(),
        other,
        assignment.link().to_url("https://example.org/"),
    ];
    let rows: String = cells
        .iter()
        .zip(1..)
        .map(|(cell, number)| format!("Name {number},s{number}@example.org,{cell}\n"))
        .collect();
    let list = format!("Name,Email,Link\n{rows}");
    let expected = [
        (Graded, Some(10.0)),
        (Graded, Some(4.0)),
        (Borrowed, Some(0.0)),
        (Graded, Some(0.0)),
        (Graded, Some(7.5)),
        (Missing, Some(0.0)),
        (UnknownId, Some(4.0)),
        (Shared, None),
        (Shared, None),
        (Unreadable, None),
        (Unreadable, None),
        (Unreadable, None),
    ];
    assert_eq!(totals(&assignment, &[("class.csv", list.as_bytes())]), expected);
}

#[test]
fn files_and_archives_join_their_students_rows() {
    let assignment = homework();
    let link = |student: &str, right: usize| url(&work(&assignment, student, right));
    let canvas = zipped(&[
        ("oneann_41_900_answers-s1.txt", link("s1", 3)),
        (
            "twobo_LATE_42_text.html",
            format!(
                "<html><h1>Homework 3: Bo Two</h1><p><a href=\"{0}\">{0}</a></p></html>",
                link("s2", 1).replace('&', "&amp;")
            ),
        ),
        ("threecy_43_902_essay.docx", "PK".to_owned()),
    ]);
    let expected =
        [(Standing::Graded, Some(10.0)), (Standing::Graded, Some(4.0)), (Standing::Unreadable, None)];
    assert_eq!(totals(&assignment, &[("submissions.zip", &canvas)]), expected);

    let moodle = zipped(&[("Bo Two_58_assignsubmission_file/answers-s2.txt", link("s2", 1))]);
    let list = format!(
        "Identifier,Full name,Online text\nParticipant 57,Ann One,{}\nParticipant 58,Bo Two,\n",
        link("s1", 3)
    );
    assert_eq!(
        totals(&assignment, &[("grades.csv", list.as_bytes()), ("files.zip", &moodle)]),
        expected[..2]
    );

    let (later, earlier) = (url(&HandIn { time: 200, ..work(&assignment, "s1", 1) }), link("s1", 3));
    assert_eq!(
        totals(&assignment, &[("a.txt", later.as_bytes()), ("a (1).txt", earlier.as_bytes())]),
        expected[1..2]
    );
}

#[test]
fn every_kind_of_question_is_marked_and_partial_credit_is_by_box_or_case() {
    let ids = ["pick-the-cheapest", "seven-sets", "who-goes-when", "k-holders", "deadlock-in-six"];
    let text: String = ids.map(|id| format!("[[question]]\nchallenge = '{id}'\n")).concat();
    let mut assignment = Assignment::read(&format!(
        "{text}[[question]]\nalgorithm = 'raymond'\nask = 'holders'\nlevel = 3\npoints = 7"
    ))
    .unwrap();
    let variant: Vec<Posed> = assignment.variant("a").into_iter().map(|it| it.into_owned()).collect();
    let points = |assignment: &Assignment, answers: [&str; 6]| {
        let hand_in = HandIn {
            student: "a".into(),
            time: 0,
            answers: assignment.keys().into_iter().zip(answers.map(str::to_owned)).collect(),
        };
        let hand_in =
            HandIn::read(&Link::parse(&hand_in.link(assignment).to_url("")).text().unwrap().unwrap())
                .unwrap();
        let mut examiner = |challenge: &Scenario, programs: &[&str]| {
            let results = |code: &&str| {
                challenge
                    .cases()
                    .iter()
                    .map(|case| examine(case, &Scenario::of_program(code).unwrap()))
                    .collect()
            };
            programs.iter().map(results).collect()
        };
        mark_hand_in(assignment, hand_in, English, &mut examiner)
            .iter()
            .map(|mark| mark.points)
            .collect::<Vec<_>>()
    };
    let sets = "1 2 4 | 2 3 5 | 3 4 6 | 4 5 7 | 5 6 1 | 6 7 2 | 7 1 3";
    let [order, steps, holders] = [2, 4, 5].map(|index| right_answer(&variant[index]));
    assert_eq!(
        points(
            &assignment,
            ["Raymond's tree", sets, &order, solution_of("k-holders").unwrap(), &steps, &holders]
        )[1..],
        [1.0, 1.0, 1.0, 1.0, 7.0]
    );
    assert_eq!(points(&assignment, [&right_answer(&variant[0]), "", "", "", "", ""])[0], 1.0);
    let wrong = ["9", "1 | 2", "P1", "class Node(", "crash P1", &holders[..holders.rfind('|').unwrap()]];
    assert_eq!(points(&assignment, wrong), [0.0; 6]);
    assignment.partial_credit = true;
    assert_eq!(points(&assignment, wrong)[5], 6.0);
}

#[test]
fn a_simulated_class_goes_from_the_command_into_its_gradebook() {
    let class = mutexlab(&["assignment", FILE, "sample-class", "--students", "40"], "").out;
    let graded = mutexlab(&["grade", FILE, "-"], &class);
    assert!(
        graded.error.starts_with("Students: 40. Graded: 34. Under another's ID: 2. Missing: 4."),
        "{}",
        graded.error
    );
    assert!(graded.error.contains("× An entry that is too"), "{}", graded.error);
    assert!(graded.out.lines().next().unwrap().ends_with(",student id,q1,q2,q3,total,notes"));
    assert_eq!(graded.out.lines().filter(|line| line.ends_with(",4,3.5,2.5,10,")).count(), 20);
    let path = format!("{}/worksheet.csv", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, &class).unwrap();
    let filled = mutexlab(&["grade", FILE, &path, "--gradebook", &path], "").out;
    assert_eq!(
        filled.lines().nth(1).unwrap(),
        class.lines().nth(1).unwrap().replace(",,100.00", ",100,100.00")
    );
    assert_eq!(filled.lines().last(), class.lines().last());
}

fn hostile() -> Assignment {
    let own = "title = '<script>'\nalgorithm = 'lamport'\nnodes = ['<b>', '=x~}', '{1:SA:=a}']\nrequest = [{ node = '<b>' }]\n[goal]\nask = 'queues'\nat = 1";
    let mut assignment = homework();
    assignment
        .items
        .extend(Source::own(own).or_else(|_| Source::own(&own.replace(", '{1:SA:=a}'", ""))).map(Item::from));
    (assignment.title, assignment.items[0].text) =
        ("<script>a/b</script>".to_owned(), "<script>{1:NM:=1}</script> ]]>".to_owned());
    assert_eq!(assignment.items.len(), 4);
    assignment
}

#[test]
fn worksheets_hold_no_answers_and_their_labels_can_be_read_at_16_cm() {
    let (assignment, students) = (hostile(), read_students("s1\r\nS1, s2\n\n").unwrap());
    for language in Language::ALL {
        let [sheets, solutions] = [Paper::Worksheets, Paper::Solutions]
            .map(|paper| print(&assignment, paper, &students, language, &mut |_, _| {}).unwrap());
        assert_eq!((sheets.matches("<article>").count(), solutions.matches("<section>").count()), (2, 8));
        assert!(!sheets.contains("<td><b>") && solutions.contains("<td><b>"));
        for html in [sheets, solutions] {
            assert!(!html.contains("<script"));
            for svg in html.split("<svg").skip(1).map(|rest| rest.split("</svg>").next().unwrap()) {
                let numbers = |key: &str| {
                    Vec::from_iter(
                        svg.split(key)
                            .skip(1)
                            .map(|it| it.split('"').next().unwrap().parse::<f64>().unwrap()),
                    )
                };
                assert!(numbers(" width=\"")[0] <= 605.0);
                assert!(
                    numbers("font-size=\"").iter().all(|pixels| pixels * 0.75 >= 7.0),
                    "{:?}",
                    numbers("font-size=\"")
                );
                let is_grey = |colour: &str| colour[..2] == colour[2..4] && colour[2..4] == colour[4..6];
                assert!(svg.split("=\"#").skip(1).all(is_grey));
            }
        }
    }
    assert!(
        print(&assignment, Paper::Worksheets, &vec!["a".to_owned(); 1251], English, &mut |_, _| {}).is_err()
    );
}

#[test]
fn moodle_xml_has_a_category_for_each_question_and_one_right_answer_in_each_field() {
    let mut assignment = hostile();
    for (algorithm, ask) in [("maekawa-basic", "deadlock"), ("raymond", "decisions"), ("central", "order")] {
        assignment.items.extend(
            Assignment::read(&format!("[[question]]\nalgorithm = '{algorithm}'\nask = '{ask}'"))
                .unwrap()
                .items,
        );
    }
    let xml = moodle_xml(&assignment, 4, English, &mut |_, _| {}).unwrap();
    let document = roxmltree::Document::parse(&xml).unwrap();
    let of_type =
        |kind: &'static str| document.descendants().filter(move |it| it.attribute("type") == Some(kind));
    assert_eq!((of_type("category").count(), of_type("cloze").count()), (6, 21));
    assert!(English.say(&not_for_moodle(&assignment).unwrap()).ends_with(": 3."));
    let mut first = Vec::new();
    for question in of_type("cloze") {
        for part in question
            .children()
            .filter(|it| it.has_tag_name("questiontext") || it.has_tag_name("generalfeedback"))
        {
            let html = part.first_element_child().unwrap().text().unwrap();
            let shown = html.split("@@PLUGINFILE@@/").skip(1).map(|rest| rest.split('"').next());
            assert!(
                shown.eq(part.children().filter(|it| it.has_tag_name("file")).map(|it| it.attribute("name")))
            );
            assert!(!html.contains("<script"));
            for field in html.split('{').skip(1).filter(|_| part.has_tag_name("questiontext")) {
                let [weight, kind, options] =
                    field.split('}').next().unwrap().splitn(3, ':').collect::<Vec<_>>()[..]
                else {
                    panic!("{field}")
                };
                let right = options.split('~').filter(|it| it.starts_with('=')).count();
                assert!(weight == "1" && (right == 1 || kind == "MULTIRESPONSE_H" && right > 1), "{field}");
                first.push(options.to_owned());
            }
        }
    }
    let expected = right_answer(&assignment.variant("1")[0]);
    assert!(expected.split(" | ").zip(first).all(|(time, field)| field == format!("={time}:0.005")));
}

#[test]
fn like_questions_keep_their_answers_when_they_are_moved_or_removed() {
    let question =
        |points: u32| format!("[[question]]\nalgorithm = 'lamport'\nask = 'clocks'\npoints = {points}\n");
    let mut assignment = Assignment::read(&(question(9) + &question(1))).unwrap();
    let file = url(&work(&assignment, "a", 1));
    for change in [|items: &mut Vec<Item>| items.swap(0, 1), |items: &mut Vec<Item>| _ = items.remove(0)] {
        change(&mut assignment.items);
        let saved = Assignment::read(&assignment.to_text()).unwrap();
        assert_eq!(totals(&saved, &[("a.txt", file.as_bytes())]), [(Standing::Graded, Some(9.0))]);
    }
}

#[test]
fn a_student_has_one_row_and_two_students_never_share_one() {
    use Standing::*;
    let assignment = homework();
    let link =
        |student: &str, right: usize, time: u64| url(&HandIn { time, ..work(&assignment, student, right) });
    let (late, early, other) = (link("1001", 1, 9), link("1001", 3, 1), link("1002", 3, 1));
    for list in [
        format!(
            "name,id,sis_id,attempt,Link\nAnn,7,1001,2,{late}\nAnn,7,1001,1,{early}\nAnn,8,1002,1,{other}"
        ),
        format!("ID,Name,Number,Link\n1,Ann,1001,{early}\n2,Ann,1001,{late}\n3,Ann,1002,{other}"),
        format!("Name,Link\nAnn,{early}\nAnn,{late}\nAnn,{other}"),
    ] {
        assert_eq!(
            totals(&assignment, &[("list.csv", list.as_bytes())]),
            [(Graded, Some(4.0)), (Graded, Some(10.0))]
        );
    }
    assert_eq!(
        totals(&assignment, &[("ann.txt", early.as_bytes()), ("bo.txt", late.as_bytes())]),
        [(Shared, None); 2]
    );
    // Bo's number in Canvas is Ann's ID by chance.
    let archive = zipped(&[("ann_7_1_a.txt", early), ("bo_1001_2_a.txt", other)]);
    assert_eq!(totals(&assignment, &[("all.zip", &archive)]), [(Graded, Some(10.0)); 2]);
}
