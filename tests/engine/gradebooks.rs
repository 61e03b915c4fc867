//! Gradebooks in the layouts of Canvas and Moodle. The students and their data are made up.

use crate::assignments::{homework, marked, url, work, zipped};
use mutexlab::assignment::{Filling, Gradebook, Report};
use mutexlab::text::Language::English;

/// Ann has 10 of 10, Bo 7.5, Cy handed in Ann's link, and Di nothing. `<…>` marks the cells that are to be filled.
const CANVAS: &str = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Homework 30 (811),Homework 3 (812),Current Score\r\n\
    ,,,,,,Manual Posting,\r\n    Points Possible,,,,,10.00,20.00,(read only)\r\n\
    \"Two, Bo\",42,0072,bo,A,9.00,<15>,90.00\r\n\"One, Ann\",41,0071,ann,A,,<20>,\r\n\
    \"Three, Cy\",43,0073,cy,\"A \"\"late\"\"\",1.50,<0>,15.00\r\n\"Four, Di\",44,0074,di,B,,,\r\n";

fn links(ids: [&str; 2]) -> [String; 3] {
    [(ids[0], 3), (ids[1], 2), (ids[0], 3)].map(|(id, right)| url(&work(&homework(), id, right)))
}

fn student_analysis() -> String {
    let [ann, bo, cy] = links(["0071", "72"]);
    format!(
        "name,id,sis_id,section,section_id,section_sis_id,submitted,attempt,812: Paste your link,1.0,n correct,n incorrect,score\n\
         Ann One,41,0071,A,42,,2027-01-04 10:00:00 UTC,1,{ann},0.0,0,1,0.0\n\
         Bo Two,42,0072,A,42,,2027-01-04 10:01:00 UTC,1,{bo},0.0,0,1,0.0\n\
         Cy Three,43,0073,A,42,,2027-01-04 10:02:00 UTC,1,{cy},0.0,0,1,0.0\n"
    )
}

fn fill(submissions: &[u8], gradebook: &str, zero_for_missing: bool) -> Result<(String, String), String> {
    let book = Gradebook::read(gradebook.as_bytes(), English).map_err(|problem| problem.in_words(English))?;
    let column = book.usual_column("Homework 3").ok_or_else(|| English.say(&book.no_such_column()))?;
    let report = Report::new(&homework(), marked(&homework(), &[("upload", submissions)]), Some(&book));
    let filled = book
        .fill(&report, Filling { column, out_of: None, zero_for_missing })
        .map_err(|why| English.say(&why))?;
    Ok((filled.text, filled.notes.iter().map(|note| English.say(note)).collect()))
}

fn assert_fills(submissions: &[u8], layout: &str) {
    let blank: String = layout.split(['<', '>']).step_by(2).collect();
    assert_eq!(fill(submissions, &blank, false).unwrap().0, layout.replace(['<', '>'], ""));
}

#[test]
fn canvas_gets_its_scores_and_every_other_byte_back() {
    let [ann, bo, cy] = links(["ann", "bo"]);
    let archive = zipped(&[("oneann_41_1_a.txt", ann), ("twobo_42_2_a.txt", bo), ("threecy_43_3_a.txt", cy)]);
    for submissions in [student_analysis().as_bytes(), &archive] {
        assert_fills(submissions, CANVAS);
        assert_fills(submissions, &CANVAS.replace("\r\n", "\n").replace("    Points", "Points")[3..]);
    }
    assert_fills(
        student_analysis().as_bytes(),
        "ID,Homework 3 (812),Student\n,5,Points\u{a0}Possible\n41,<5>,Ann\n42,<3.75>,Bo",
    );
    let european = "Student;ID;SIS User ID;Homework 3 (812)\n    Mögliche Punkte;;;5,00\nOne, Ann;41;0071;<5>\nTwo, Bo;42;0072;<3,75>";
    assert_fills(student_analysis().as_bytes(), european);
}

#[test]
fn a_moodle_worksheet_is_its_own_gradebook_and_the_course_gradebook_joins_by_email() {
    let [ann, bo, cy] = links(["ann", "bo"]);
    let rows = format!(
        "\"Participant 57\",\"Ann One\",ann@example.org,Submitted,<100>,100.00,Yes,{ann},-\n\
         \"Participant 58\",\"Bo Two\",bo@example.org,Submitted,<75>,100.00,Yes,\"Here it is:\n{bo}\",-\n\
         \"Participant 59\",\"Cy Three\",cy@example.org,Submitted,<0>,100.00,Yes,{cy},-\n\
         \"Participant 60\",\"Di Four\",di@example.org,\"No submission\",,100.00,Yes,,-\n"
    );
    let english = "\u{feff}Identifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum grade\",\"Grade can be changed\",\"Online text\",\"Last modified (grade)\"\n";
    for header in [
        english,
        "\u{feff}标识符,全名,电子邮件地址,状态,成绩,最高分,可以更改成绩,在线文本,最后修改（成绩）\n",
    ] {
        let worksheet = format!("{header}{rows}");
        assert_fills(worksheet.as_bytes(), &worksheet);
    }
    let book = "\"First name\",\"Last name\",\"ID number\",Institution,\"Email address\",\"Assignment: Homework 3 (Real)\",\"Course total (Real)\"\n\
        Bo,Two,57,,bo@example.org,-,-\nAnn,One,58,,ann@example.org,2.00,2.00\nDi,Four,,,di@example.org,-,-\n";
    let (text, notes) = fill(format!("{english}{rows}").as_bytes(), book, true).unwrap();
    assert_eq!(text, book.replace("bo@example.org,-", "bo@example.org,7.5").replace("org,2.00", "org,10"));
    assert!(
        notes.contains("were replaced: 1.") && notes.contains("yourself: Participant 59 Cy Three"),
        "{notes}"
    );
}

#[test]
fn missing_work_gets_0_only_when_asked_and_an_excused_student_never() {
    let (submissions, blank): (_, String) =
        (student_analysis(), CANVAS.split(['<', '>']).step_by(2).collect());
    assert!(fill(submissions.as_bytes(), &blank, true).unwrap().0.ends_with("di,B,,0,\r\n"));
    for kept in ["EX", "N/A", "12.00"] {
        let book = blank.replace("di,B,,,", &format!("di,B,,{kept},"));
        assert!(
            fill(submissions.as_bytes(), &book, true).unwrap().0.ends_with(&format!("di,B,,{kept},\r\n"))
        );
    }
}

#[test]
fn a_gradebook_that_cannot_be_filled_says_why() {
    for (book, cause) in [
        (
            "Student,ID,A (1),B (2)\n    Points Possible,,1,1\nAnn One,41,,",
            "Choose the column for the scores: A (1), B (2).",
        ),
        ("Student,ID,Section\n    Points Possible,,(read only)\nAnn One,41,A", "no column"),
        ("Student,ID,Homework 3 (1)\n    Points Possible,,1\nZed,99,", "None of the students"),
        ("Student,ID,Homework 3 (1)\n\"Ann One,41,\nBo Two,42,", "quote"),
        ("Identifier,Full name,Grade,Maximum grade\nParticipant 1,Ann One,,Good", "not graded in points"),
        ("PK\u{3}\u{4}\0\0", "not a gradebook"),
        ("", "not a gradebook"),
    ] {
        let why = fill(student_analysis().as_bytes(), book, false).unwrap_err();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn a_student_whose_name_is_not_enough_is_found_by_the_id_that_they_typed() {
    let [first, second, _] = links(["71", "72"]);
    let third = url(&work(&homework(), "elsewhere", 1));
    let path = |name: &str, number: u32| format!("{name}_{number}_assignsubmission_file/a.txt");
    let archive =
        zipped(&[(&path("Ann Lee", 1), first), (&path("Ann Lee", 2), second), (&path("张伟", 3), third)]);
    assert_fills(
        &archive,
        "First name,Last name,ID number,Assignment: Homework 3 (Real)\nAnn,Lee,72,<7.5>\nAnn,Lee,71,<10>\n伟,张,73,<4>\n",
    );
}
