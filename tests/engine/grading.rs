//! Every student keeps their row, their own cells and the right mark, or the list is refused with the cause.

use crate::support::*;
use mutexlab::course::{ClassList, Grades, grade};
use mutexlab::scenario::{Link, Scenario};
use mutexlab::text::Language;
use std::sync::LazyLock;

fn link(scenario: &Scenario) -> String {
    Link::to_scenario(&scenario.to_text()).with("net", "manual").to_url("https://example.org/")
}

static GOOD: LazyLock<String> = LazyLock::new(|| link(&solved(&preset("break-the-tie"))));

/// GOOD solves the challenge, POOR does not, OWN is the challenge itself and OTHER solves another.
fn with_links(list: &str) -> String {
    let mut poor = solved(&preset("break-the-tie"));
    poor.steps.pop();
    list.replace("GOOD", &GOOD)
        .replace("POOR", &link(&poor))
        .replace("OWN", &link(&preset("break-the-tie")))
        .replace("OTHER", &link(&solved(&preset("lose-a-deposit"))))
}

fn try_grades(bytes: &[u8], language: Language) -> Result<Grades, String> {
    let challenge = preset("break-the-tie");
    let grades = ClassList::read(bytes, language)
        .and_then(|list| grade(&challenge, &list, language, &mut |_, _| Vec::new()));
    grades.map_err(|problem| problem.describe(english(&challenge.names)))
}

/// The list's own columns and the score, as in "Name|score / Ann|1".
fn marks_of(bytes: &[u8]) -> String {
    let (header, rows) = try_grades(bytes, Language::English).unwrap().table(Language::English);
    let short = |row: Vec<String>| [&row[..row.len() - 5], &row[row.len() - 1..]].concat().join("|");
    [header].into_iter().chain(rows).map(short).collect::<Vec<_>>().join(" / ")
}

#[track_caller]
fn marks(list: &str) -> String {
    marks_of(with_links(list).as_bytes())
}

fn reason(cell: &str) -> String {
    let grades =
        try_grades(with_links(&format!("Name,Link\nAnn,\"{cell}\"")).as_bytes(), Language::English).unwrap();
    let row = &grades.table(Language::English).1[0];
    row[row.len() - 3].clone()
}

fn refusal(list: &str) -> String {
    try_grades(with_links(list).as_bytes(), Language::English)
        .err()
        .unwrap_or_else(|| panic!("{}", marks(list)))
}

fn class_list() -> String {
    let altered =
        link(&Scenario { mistakes: vec!["compare-current-clock"], ..solved(&preset("break-the-tie")) });
    let cut = &GOOD[..GOOD.len() - 9];
    with_links(&format!(
        "Name,ID,Link\nAnn,101,GOOD\n=Bo,102,{cut}\n张三,103,{altered}\nDi,104,\nEd,105,GOOD\n"
    ))
}

#[test]
fn one_bad_link_spoils_only_its_own_row_and_identical_solutions_are_marked() {
    let printed = mutexlab(&["grade", "static/challenges/break-the-tie.toml", "-"], class_list());
    let lines: Vec<_> = printed.out.lines().collect();
    assert_eq!((printed.status, lines[0]), (0, "\u{feff}Name,ID,solved,steps,reason,identical,score"));
    assert_eq!([lines[1], lines[5]], ["Ann,101,yes,6,Solved.,group 1,1", "Ed,105,yes,6,Solved.,group 1,1"]);
    assert!(lines[2].starts_with("'=Bo,102,no,,\"This link is cut short"));
    assert_eq!(
        [lines[3], lines[4]],
        [
            "张三,103,no,,These settings are not those of the challenge: mistake.,,0",
            "Di,104,no,,No link was handed in.,,0"
        ]
    );
}

#[test]
fn a_class_list_as_really_exported_grades_like_a_clean_one() {
    let clean = class_list();
    let graded = |list: &str| try_grades(list.as_bytes(), Language::English).map(|grades| grades.to_csv());
    let in_html = clean
        .replace("https", "<p><a href=https")
        .replace('&', "&amp;")
        .replace('\n', "></p>\n")
        .replacen("></p>", "", 1);
    for list in [
        clean.replace(',', ";"),
        clean.replace(',', "\t"),
        clean.replace(',', ", "),
        clean.replace('\n', "\r"),
        format!("\u{feff}{}", clean.replace('\n', "\r\n,,\r\n\r\n")),
        format!("Homework 3,,\nExported on Monday\n\n{clean}"),
        format!("Course name,CS 425\n{clean}"),
        format!("sep=;\n{}", clean.replace(',', " ; ")),
        format!("```csv\n{clean}```\n"),
        clean
            .replacen('\n', "\n---,:---:,---\n", 1)
            .lines()
            .map(|row| format!("| {} |\n", row.replace(',', " | ")))
            .collect(),
        in_html.replace(',', ";").replace("Di;104;></p>", "Di;104;"),
        in_html,
    ] {
        assert_eq!(graded(&list), graded(&clean), "{list}");
    }
}

#[test]
fn a_sentence_in_a_cell_does_not_choose_the_separator() {
    for (list, ann, bo) in [
        (
            "Name,Link\nAnn,\"GOOD\nSorry, it is late; I was ill.\"\nBo,POOR",
            "Sorry, it is late; I was ill.",
            "",
        ),
        ("Name,Link\nAnn,\"Here it is:\nGOOD\"\nBo,POOR", "Here it is", ""),
        ("Name;Link\nAnn;Sorry it is late; GOOD\nBo;POOR", "Sorry it is late", ""),
        ("Name;Link\nAnn;\"Sorry it is late; GOOD\"\nBo;POOR", "Sorry it is late", ""),
        ("Name;Link\nAnn;Sorry it is late, GOOD\nBo;Sorry, POOR", "Sorry it is late", "Sorry"),
        ("Name,Link\nAnn,Sorry it is late; GOOD\nBo,Me too; POOR", "Sorry it is late", "Me too"),
        ("Name,Link\nAnn,老师好，GOOD\nBo,迟交，抱歉，POOR", "老师好", "迟交，抱歉"),
    ] {
        assert_eq!(marks(list), format!("Name|Link|score / Ann|{ann}|1 / Bo|{bo}|0"), "{list}");
    }
    assert_eq!(
        marks("Name,ID,Link\nLee, Ann,101,GOOD\nBo,102,POOR"),
        "Name|ID|score / Lee, Ann|101|1 / Bo|102|0"
    );
    assert_eq!(marks("Lee, Ann;GOOD\nKim, Bo;POOR"), "|score / Lee, Ann|1 / Kim, Bo|0");
    assert_eq!(marks("Ann Lee GOOD\nBo POOR"), "|score / Ann Lee|1 / Bo|0");
    assert_eq!(marks("```GOOD```"), "score / 1");
}

#[test]
fn a_link_in_the_wrong_place_costs_nobody_a_column() {
    let misplaced = marks("Name,ID,Link\nAnn,1,GOOD\nGOOD,2,\nCy,3,POOR");
    assert_eq!(misplaced, with_links("Name|ID|score / Ann|1|1 / GOOD|2|1 / Cy|3|0"));
    for title in ["Homework: OWN", "Homework: OWN,", "Challenge,OWN", "Model solution: GOOD"] {
        assert_eq!(
            marks(&format!("{title}\nName,Link\nAnn,GOOD\nBo,POOR")),
            "Name|score / Ann|1 / Bo|0",
            "{title}"
        );
    }
}

#[test]
fn a_first_student_without_a_link_is_not_taken_for_the_header() {
    for first in ["absent", "no link", "缺交"] {
        assert_eq!(marks(&format!("Ann,{first}\nBo,GOOD")), format!("||score / Ann|{first}|0 / Bo||1"));
    }
    for first in ["-", "", "OWN"] {
        assert_eq!(marks(&format!("Ann,{first}\nBo,GOOD")), "|score / Ann|0 / Bo|1", "{first}");
    }
    assert_eq!(marks("Ann,101,whatever\nBo,102,GOOD"), "|||score / Ann|101|whatever|0 / Bo|102||1");
    assert_eq!(marks("Ann,Student,\nBo,Student,GOOD"), "||score / Ann|Student|0 / Bo|Student|1");
    for list in ["Ann,link to follow\nBo,GOOD", "Ann,absent,\nBo,102,GOOD", "Ann,unknown,absent\nBo,102,GOOD"]
    {
        assert!(refusal(list).starts_with("Line 1: This row could be the header"), "{list}");
    }
    assert_eq!(marks("Kto,Nr,Praca\nBo,102,GOOD"), "Kto|Nr|score / Bo|102|1");
    assert_eq!(marks("Who,Paste your link here\nBo,GOOD"), "Who|score / Bo|1");
    assert!(refusal("Kto,Praca\nBo,GOOD").starts_with("Line 1: This row could be the header, or a student"));
}

#[test]
fn a_list_that_cannot_be_read_for_sure_is_refused_at_its_line() {
    for list in [
        "Name,Link\n\nAnn,\"GOOD\nBo,GOOD\nCy,POOR",
        "Name,Link\n\n\"Ann,GOOD\nBo,GOOD\n",
        "Name;Link\nDi;GOOD\nAnn;\"GOOD\nBo;\"GOOD\"\n",
        "Name,Link\r\nDi,GOOD\r\nAnn,\"GOOD\r\nBo,POOR\"\r\nCy,GOOD",
    ] {
        assert!(
            refusal(list).starts_with("Line 3: A cell here begins with a quote"),
            "{list}: {}",
            refusal(list)
        );
    }
    assert!(
        refusal("Name,ID,Link\nBo,1,GOOD\nLee,Ann,2,GOOD\nCy,3,GOOD")
            .starts_with("Line 3: This row has 4 cells")
    );
}

#[test]
fn only_links_that_answer_this_challenge_count() {
    let moodle = "Last name,First name,Question 1,Response 1,Right answer 1,Question 2,Response 2\n\
                  Lee,Ann,Solve OWN,GOOD,GOOD,Solve the other,OTHER\nKim,Bo,Solve OWN,-,GOOD,Solve the other,OTHER";
    assert_eq!(
        marks(moodle),
        "Last name|First name|Question 1|Question 2|score / Lee|Ann|Solve|Solve the other|1 / \
         Kim|Bo|Solve|Solve the other|0"
    );
    let canvas = "name,id,\"1234: Solve this, and paste the result: OWN\",1.0\nBo,7,,0\nAnn,8,GOOD,0";
    assert_eq!(marks(canvas), "name|id|1.0|score / Bo|7|0|0 / Ann|8|0|1");
    assert_eq!(reason("OTHER"), "This link is for another challenge.");
    assert_eq!(reason("OWN"), "This is the challenge's own link, with no steps and no answer.");
    assert_eq!(reason("OWN OTHER GOOD GOOD"), "Solved.");
    assert_eq!(reason("GOOD or maybe POOR"), "Solved. Attempt 1 of 2 counted, as the best.");
}

#[test]
fn of_several_answers_to_a_question_the_last_counts() {
    let question = preset("count-lamport");
    let [right, wrong] =
        ["27", "18"].map(|answer| link(&Scenario { answer: answer.to_owned(), ..question.clone() }));
    let list = format!("Name,Link\nAnn,{wrong} {right}\nBo,{right} {wrong}");
    let printed = mutexlab(&["grade", "static/challenges/count-lamport.toml", "-"], list).out;
    assert!(
        printed.contains("Ann,yes,,\"Solved. Attempt 2 of 2 counted, as the last.\"")
            && printed.contains("Bo,no,"),
        "{printed}"
    );
}

#[test]
fn a_link_is_read_however_mail_has_treated_it() {
    let escaped = GOOD.replace('#', "%23").replace('&', "%26").replace('=', "%3D");
    let wrapped = |joint: &str| {
        GOOD.as_bytes().chunks(37).map(|it| str::from_utf8(it).unwrap()).collect::<Vec<_>>().join(joint)
    };
    for cell in [
        wrapped("\n"),
        wrapped("\r\n> "),
        wrapped("<br>"),
        "GOOD.Thanks".to_owned(),
        "GOOD\nThanks".to_owned(),
        "<GOOD>".to_owned(),
        format!("https://safelinks.example/?url={escaped}&data=05%7C01&reserved=0"),
        format!("https://www.example/url?q={}&sa=D", escaped.replace('%', "%25")),
        format!("https://urldefense.com/v3/__{}__;Iw!!abc$", GOOD.replace('#', "*")),
        format!(
            "https://urldefense.proofpoint.com/v2/url?u={}&d=Dw",
            escaped.replace('-', "-2D").replace('_', "-5F").replace('%', "-").replace('/', "_")
        ),
    ] {
        assert_eq!(reason(&cell), "Solved.", "{cell}");
        let kept =
            if cell.ends_with("Thanks") { "Name|Link|score / Ann|Thanks|1" } else { "Name|score / Ann|1" };
        assert_eq!(marks(&format!("Name,Link\nAnn,\"{cell}\"")), kept);
    }
    let unquoted = format!("Name,Link,ID\nAnn,{},1\nBo,POOR,2", wrapped("\n"));
    assert_eq!(marks(&unquoted), "Name|ID|score / Ann|1|1 / Bo|2|0");
}

#[test]
fn the_teachers_own_cells_come_back_unchanged_unless_they_start_a_formula() {
    let cells = "00123,2021@uni.example,8.50,-1.5,-,TRUE,(late),=1+1,@x,+A1,-2+3";
    let list = with_links(&format!("Name,1,2,3,4,5,6,7,8,9,10,11,Link\nAnn,{cells},GOOD"));
    let file = try_grades(list.as_bytes(), Language::English).unwrap().to_csv();
    assert!(file.starts_with("\u{feff}Name,1,2,3,"), "{file}");
    assert!(
        file.contains("Ann,00123,2021@uni.example,8.50,-1.5,-,TRUE,(late),'=1+1,'@x,'+A1,'-2+3,yes,"),
        "{file}"
    );
}

#[test]
fn gbk_and_windows_1252_are_ordinary_files() {
    for (encoding, header, names) in [
        (encoding_rs::GBK, "姓名,链接", ["张三", "李四"]),
        (encoding_rs::GBK, "Name,Link", ["王小明", "欧阳娜娜"]),
        (encoding_rs::WINDOWS_1252, "Name,Link", ["José Muñoz", "Zoë Müller"]),
    ] {
        let list = with_links(&format!("{header}\r\n{},GOOD\r\n{},POOR\r\n", names[0], names[1]));
        assert_eq!(marks_of(&encoding.encode(&list).0), marks(&list));
    }
}

#[test]
fn a_workbook_grades_like_its_csv() {
    use rust_xlsxwriter::{ExcelDateTime, Format, Url, Workbook};
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Notes").unwrap();
    let sheet = workbook.add_worksheet();
    sheet.write_row(1, 1, ["姓名", "ID", "Handed in", "Link"]).unwrap();
    sheet.write_row(2, 1, ["张三", "00123", "", &GOOD]).unwrap();
    sheet.write(4, 1, "Bo").unwrap().write(4, 2, 20210001).unwrap();
    let day = ExcelDateTime::from_ymd(2027, 1, 4).unwrap();
    sheet.write_with_format(4, 3, day, &Format::new().set_num_format("yyyy-mm-dd")).unwrap();
    sheet.write(4, 4, Url::new(GOOD.as_str()).set_text("my solution")).unwrap();
    let expected = "姓名|ID|Handed in|Link|score / 张三|00123|||1 / Bo|20210001|2027-01-04|my solution|1";
    assert_eq!(marks_of(&workbook.save_to_buffer().unwrap()), expected);
    workbook.add_worksheet().write(0, 0, GOOD.as_str()).unwrap();
    let refused = try_grades(&workbook.save_to_buffer().unwrap(), Language::English);
    assert!(refused.unwrap_err().starts_with("More than one sheet holds links: Sheet2, Sheet3."));
    assert!(
        try_grades(b"PK\x03\x04 cut", Language::English).unwrap_err().starts_with("This file is neither")
    );
}

#[test]
fn the_table_of_grades_is_translated_and_its_file_keeps_its_keys() {
    let grades = try_grades(class_list().as_bytes(), Language::Chinese).unwrap();
    let (header, rows) = grades.table(Language::Chinese);
    assert_eq!([&header[2], &rows[0][2], &rows[0][5]], ["是否解决", "是", "第 1 组"]);
    assert!(
        grades.to_csv().starts_with("\u{feff}Name,ID,solved,steps,reason,identical,score\nAnn,101,yes,6,")
    );
}

#[track_caller]
fn assert_refused(list: &str, start: &str) {
    let refusal = refusal(list);
    assert!(refusal.starts_with(start), "{list}: {refusal}");
}

#[test]
fn the_model_answer_earns_nobody_a_mark() {
    for heading in
        ["Right answer 1", "Richtige Antwort 1", "Réponse correcte 1", "Model solution", "正确答案1"]
    {
        let list = format!("Name,Frage,Antwort 1,{heading}\nAnn,OWN,GOOD,GOOD\nBo,OWN,-,GOOD");
        assert_eq!(marks(&list), "Name|score / Ann|1 / Bo|0");
        assert_eq!(marks(&format!("Name,Link,{heading}\nBo,,GOOD")), "Name|Link|score / Bo||0");
    }
    for heading in ["Wzór", "Solution", "Answer", ""] {
        for rows in [
            "Ann,POOR,GOOD\nBo,,GOOD",
            "Ann,POOR,See GOOD\nBo,,GOOD\nCy,-,-\nOverall average,,",
            "Ann,,GOOD\nBo,-,GOOD",
            "Ann,POOR,GOOD",
            "Ann,,GOOD",
        ] {
            assert_refused(&format!("Name,Link,{heading}\n{rows}"), "Line 2: From here on, column 3 holds");
        }
    }
    assert_refused("Ann,POOR,GOOD\nBo,,GOOD", "Line 1: From here on, column 3 holds");
    assert_refused("Name,Pytanie,Praca,Wzór\nAnn,OWN,-,GOOD", "Line 2: From here on, column 4 holds");
}

#[test]
fn a_class_that_hands_in_one_solution_keeps_its_marks() {
    for list in [
        "Name,Praca\nAnn,GOOD\nBo,GOOD",
        "Name,Find the right answer\nAnn,GOOD\nBo,GOOD",
        "Name,Question 1,Response 1,Right answer 1\nAnn,OWN,GOOD,GOOD\nBo,OWN,GOOD,GOOD",
        "Name,Response 1,Response 2\nAnn,GOOD,OTHER\nBo,GOOD,OTHER",
        "Name,Try 1,Try 2\nAnn,POOR,GOOD\nBo,GOOD,",
    ] {
        assert_eq!(marks(list), "Name|score / Ann|1 / Bo|1", "{list}");
    }
}

#[test]
fn a_typed_list_keeps_every_name() {
    for joint in ["：", ":", ": ", "，", "， ", "；", "、", " - ", " ", "", "\u{3000}"] {
        assert_eq!(
            marks(&format!("张伟{joint}GOOD\n李娜{joint}POOR")),
            "|score / 张伟|1 / 李娜|0",
            "{joint}"
        );
        assert_eq!(marks(&format!("Ann{joint}GOOD\nBo,POOR\nCy,GOOD")), "|score / Ann|1 / Bo|0 / Cy|1");
    }
    assert_eq!(marks("姓名，链接\n张伟，GOOD\n王五，未交"), "姓名|链接|score / 张伟||1 / 王五|未交|0");
    assert_eq!(
        marks("Ann: GOOD\nLee, Bob: POOR\nKim, Di: GOOD\nCy: absent"),
        "|score / Ann|1 / Lee, Bob|0 / Kim, Di|1 / Cy: absent|0"
    );
    assert_eq!(marks("Ann\nGu Bo (GOOD) late"), "|score / Ann|0 / Gu Bo late|1");
}

#[test]
fn a_typed_list_that_does_not_show_who_is_who_is_refused() {
    for list in ["Ann\nBo,GOOD", "Ann\nDi\nBo\tGOOD", "Homework 3\nKto,Nr,Praca\nBo,102,GOOD"] {
        assert_refused(list, "Line 1: This line could be a title, or a student");
    }
    for list in [
        "Ann\nGOOD\n\nBo\nPOOR",
        "Lee, Ann\nGOOD",
        "Name: Ann\nLink: GOOD",
        "Ann,POOR\nGOOD\nBo,POOR",
        "Ann,\n,GOOD",
    ] {
        assert_refused(list, "Line 2: This link has no name beside it");
    }
    assert_eq!(marks("GOOD\nPOOR"), "score / 1 / 0");
}

#[test]
fn two_stray_quotes_swallow_no_student() {
    for rows in [
        "Bo,\",POOR\nCy,\",GOOD",
        "Bo,\",\nCy,\",GOOD",
        "Bo,\"\nCy,\",GOOD",
        "Bo,\",GOOD\nCy,\"",
        "Bo,A,\"\nCy,A,\"",
        "\",A,POOR\n\",B,GOOD",
        "Bo,\"late,POOR\nCy,sorry\",GOOD",
        "Bo,A,\"GOOD\nCy,A,absent\"",
    ] {
        for separator in [",", ";", "\t", "，"] {
            let list = format!("Name,Group,Link\nAnn,A,GOOD\n{rows}\nDi,B,GOOD").replace(',', separator);
            assert_refused(&list, "Line 3: A cell here begins with a quote");
        }
    }
    assert_refused("\"Ann: POOR\nBo: GOOD\"", "Line 1: A cell here begins with a quote");
    assert_eq!(
        marks("Name,Note,Link\nAnn,\"Hello,\nit is late\",GOOD"),
        "Name|Note|score / Ann|Hello,\nit is late|1"
    );
}

#[test]
fn notes_among_the_links_are_kept() {
    assert_eq!(
        marks("Name,Comment,ID\nAnn,Late because ill. GOOD,1\nBo,GOOD,2\nCy,excused by dean,3"),
        "Name|Comment|ID|score / Ann|Late because ill.|1|1 / Bo||2|1 / Cy|excused by dean|3|0"
    );
}

#[test]
fn a_row_about_the_whole_class_is_kept_without_a_mark() {
    let list = "Student,Link,HW1\n    Points Possible,,10\nAnn,GOOD,\nBo,,\nTotal,POOR,\nOverall average,,5";
    assert_eq!(
        marks(list),
        "Student|HW1|score / Points Possible|10| / Ann||1 / Bo||0 / Total||0 / Overall average|5|"
    );
    let grades = try_grades(with_links(list).as_bytes(), Language::English).unwrap();
    assert_eq!((grades.solved(), grades.students()), (1, 3));
    assert!(grades.to_csv().contains("\nOverall average,5,,,,,"));
}

#[test]
fn a_link_in_a_formula_is_read_or_refused() {
    use rust_xlsxwriter::{Formula, Workbook};
    let workbook = |formula: &str, shown: &str| {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.write_row(0, 0, ["Name", "Link"]).unwrap().write(1, 0, "Ann").unwrap();
        sheet.write(1, 1, Formula::new(with_links(formula)).set_result(shown)).unwrap();
        workbook.save_to_buffer().unwrap()
    };
    let (start, end) = GOOD.split_at(100);
    for formula in [
        "=HYPERLINK(\"GOOD\",\"x\")".to_owned(),
        format!("=hyperlink(\"{start}\" & \"{end}\", A2)"),
        format!("=HYPERLINK(_xlfn._LONGTEXT(\"{start}\",\"{end}\"),\"x\")"),
    ] {
        assert_eq!(marks_of(&workbook(&formula, "x")), "Name|Link|score / Ann|x|1", "{formula}");
        assert_eq!(marks_of(&workbook(&formula, start)), "Name|score / Ann|1", "{formula}");
    }
    for formula in [format!("=HYPERLINK(\"{start}\"&C2)"), "=IF(C2,HYPERLINK(\"GOOD\"),\"\")".to_owned()] {
        let refusal = try_grades(&workbook(&formula, "x"), Language::English).unwrap_err();
        assert!(refusal.starts_with("Line 2: A formula in this row"), "{refusal}");
    }
}
