//! Ways in which a student could lose work, each of which must be impossible.

use crate::page::*;
use crate::support::*;
use mutexlab::algorithms;
use mutexlab::audit::Property;
use mutexlab::model::*;
use mutexlab::protocol::Order;
use mutexlab::scenario::{Aim, Link, Preset, read, typed};
use mutexlab::session::Session;
use mutexlab::simulate::{Action, Hold, TimedRequest};
use mutexlab::time::Time;
use mutexlab::topology::NodeId;

const HOMEWORK: &str =
    "title = 'Homework'; algorithm = 'central'; nodes = ['Ann', 'Bo']; steps = 'enter Ann'";

fn type_more(page: &mut Page, more: &str) {
    page.send(Command::StartEditing);
    page.send(Command::Retype(page.model.text() + more));
}

#[test]
fn a_typo_cannot_erase_what_is_done_while_it_is_pending() {
    let mut page = Page::with("algorithm = 'lamport'");
    type_more(&mut page, "\nhold = ");
    let broken = page.model.draft().unwrap().text.clone();
    assert_eq!(
        read(&page.model.session().file()).unwrap().scenario,
        *page.scenario(),
        "a file holds the run on screen"
    );
    page.edit(|it| it.rename(NodeId(0), "Ann").unwrap());
    assert_eq!(page.loss(), Some("lost-draft"));
    page.edit(|it| it.timing.requests.push(TimedRequest::default()));
    page.press(2);
    let worked = page.scenario().clone();
    page.send(Command::Retype(format!("hold = 2\n{}", page.model.text())));
    assert_eq!((&page.scenario().names, page.scenario().steps.len()), (&worked.names, worked.steps.len()));
    assert_eq!(page.scenario().timing.requests, worked.timing.requests);
    assert!(page.recent().iter().any(|it| it.draft.as_ref() == Some(&broken)));
    (0..4).for_each(|_| page.send(Command::Undo));
    assert_eq!(page.model.text(), broken);
}

#[test]
fn pasting_over_the_text_leaves_the_earlier_scenario_in_undo_the_history_and_recent_work() {
    for first_emptied in [false, true] {
        let mut page = Page::with(HOMEWORK);
        page.send(Command::StartEditing);
        if first_emptied {
            page.send(Command::Retype(String::new()));
        }
        page.send(Command::Retype("algorithm = 'raymond'\nnodes = 7".to_owned()));
        assert_eq!(page.loss(), Some("lost-everything"));
        assert!(page.recent().iter().any(|it| it.title == "Homework" && it.draft.is_none()));
        let mut twin = page.twin();
        twin.go_back();
        page.send(Command::Undo);
        for page in [page, twin] {
            assert_eq!((page.scenario().title.as_str(), page.model.draft()), ("Homework", None));
        }
    }
}

#[test]
fn typing_a_line_is_undone_as_one_change_and_says_nothing() {
    let mut page = Page::with(&format!("{HOMEWORK}; "));
    let before = page.model.text();
    for letter in "hold = 2.5".chars() {
        type_more(&mut page, &letter.to_string());
        assert_eq!(page.loss(), None);
    }
    assert_eq!((page.scenario().timing.hold, page.recent().len()), (Hold::fixed(Time(2500)), 1));
    page.send(Command::Undo);
    assert_eq!(page.model.text(), before);
}

#[test]
fn a_new_algorithm_keeps_the_students_title_but_not_a_presets() {
    let lamport = algorithms::find("lamport").unwrap();
    let mut page = Page::with(HOMEWORK);
    page.edit(|it| it.switch_algorithm(lamport));
    assert_eq!((page.scenario().title.as_str(), page.loss()), ("Homework", Some("lost-run")));
    page.send(Command::Open(Preset::find("ra-alone").unwrap().text));
    page.edit(|it| it.switch_algorithm(lamport));
    assert_eq!(page.scenario().title, "");
}

#[test]
fn removing_a_node_keeps_an_order_goal_and_its_hints() {
    let mut page =
        Page::with("algorithm = 'central'; goal = { order = ['P3', 'P1', 'P2'], hints = ['Think.'] }");
    page.edit(|it| it.resize(2));
    let goal = page.scenario().goal.as_ref().unwrap();
    assert_eq!((&goal.aim, goal.hints.len()), (&Aim::Order(vec![NodeId(0), NodeId(1)]), 1));
    assert_eq!(page.loss(), Some("lost-settings"));
}

#[test]
fn a_longer_stay_drops_only_the_press_that_no_longer_fits_and_says_so() {
    let mut page =
        Page::with(&with_steps("algorithm = 'central'", "enter P1, wait 7, enter P1, wait 1, enter P2"));
    let before = page.scenario().clone();
    page.send(Command::Adjust(change_of(|it| it.timing.hold = Hold::fixed(Time::units(8)))));
    assert_eq!(
        (page.loss(), page.scenario().steps.last()),
        (Some("lost-steps"), Some(&Action::Enter(NodeId(1))))
    );
    page.send(Command::Undo);
    assert_eq!(*page.scenario(), before);
}

#[test]
fn fifo_and_fencing_leave_the_run_at_its_moment() {
    for (goes_back, in_editor) in [(false, false), (true, false), (true, true)] {
        let mut page = Page::with("algorithm = 'chubby'");
        page.press(1);
        page.send(Command::Advance(6500));
        if goes_back {
            page.send(Command::Seek(Seek::Event(5)));
        }
        let moments = |page: &Page| (page.model.session().history.now(), page.model.session().history.end());
        let before = moments(&page);
        if in_editor {
            page.send(Command::StartEditing);
        }
        page.send(Command::Adjust(change_of(|it| it.order = Order::Any)));
        page.send(Command::Adjust(change_of(|it| it.fencing = true)));
        page.send(Command::FinishEditing);
        assert_eq!((moments(&page), page.loss()), (before, None));
    }
}

#[test]
fn a_solution_that_ends_in_presses_of_step_survives_a_file_a_title_and_a_comment() {
    let is_solved = |session: &Session| {
        let attempt =
            mutexlab::scenario::Scenario { steps: session.history.steps(), ..session.scenario().clone() };
        mutexlab::course::judge(session.challenge(), &attempt).is_solved
    };
    let mut page = Page::with("algorithm = 'ricart-agrawala'; goal.order = ['P2']");
    page.press(2);
    (0..4).for_each(|_| page.send(Command::Seek(Seek::Forward { heartbeats: true })));
    let moment = page.model.session().history.now();
    assert!(is_solved(&Session::open(&page.model.session().file().replace('\n', "\r\n")).unwrap()));
    page.send(Command::StartEditing);
    page.edit(|it| it.retitle("By Ann").unwrap());
    page.send(Command::Retype(format!("# Ann\n{}", page.model.text())));
    page.send(Command::FinishEditing);
    assert!(is_solved(page.model.session()) && page.model.session().history.now() == moment);
}

#[test]
fn a_notice_names_everything_that_went() {
    let mut page = Page::with(
        "algorithm = 'ricart-agrawala'; mistake = 'no-tie-break'; clocks.P3 = 4; steps = 'enter P1'; request = [{ node = 'P3' }]",
    );
    let said =
        |page: &Page| page.model.notice().unwrap().what.describe(english(page.model.session().names()));
    page.edit(|it| it.resize(2));
    assert_eq!(said(&page), "This change removed: a timed request, a starting clock, steps that you took.");
    page.edit(|it| it.switch_algorithm(algorithms::find("lamport").unwrap()));
    assert_eq!(said(&page), "This change removed: a mistake.");
}

#[test]
fn new_run_and_edits_keep_every_branch() {
    let mut page = Page::with("algorithm = 'central'");
    page.press(1);
    page.send(Command::Seek(Seek::Event(0)));
    page.press(2);
    (0..3).for_each(|_| page.send(Command::NewRun));
    page.edit(|it| it.timing.seed = 5);
    assert_eq!((page.model.session().branch_labels().len(), page.loss()), (3, None));
    for (branch, node) in [(0, 0), (1, 1)] {
        page.send(Command::SwitchBranch(branch));
        assert_eq!(page.scenario().steps, [Action::Enter(NodeId(node))]);
    }
}

#[test]
fn a_counterexample_keeps_the_title_the_requests_the_run_and_the_editor() {
    let mut page = Page::with(
        "title = 'Mine'; algorithm = 'maekawa-basic'; steps = 'enter P1'; request = [{ node = 'P2', at = 9 }]",
    );
    let (before, blank) = (page.scenario().clone(), page.scenario().blank());
    let steps = check(&blank, &[Property::Liveness])[0].counterexample(&blank).steps;
    page.send(Command::StartEditing);
    (0..2).for_each(|_| page.send(Command::ShowRun(steps.clone())));
    assert!(page.model.session().history.present().breaks_a_promise() && page.model.is_editing());
    assert_eq!((page.scenario().blank(), page.model.session().branch_labels().len()), (blank, 2));
    page.send(Command::SwitchBranch(0));
    assert_eq!(*page.scenario(), before);
}

#[test]
fn no_number_of_new_runs_pushes_homework_out_of_recent_work() {
    let mut page = Page::with(HOMEWORK);
    (1..=2).for_each(|node| page.press(node));
    let homework = page.entry().saved.clone();
    page.send(Command::Open("algorithm = 'central'"));
    for turn in 1..300 {
        page.send(Command::Advance(turn));
        page.press(1);
        page.send(Command::Advance(turn));
        page.press(2);
        page.send(Command::NewRun);
    }
    assert!(page.recent().contains(&homework) && page.recent().len() == 200);
}

#[test]
fn a_duplicated_tab_never_overwrites_its_twin() {
    let mut first = Page::with(HOMEWORK);
    let mut second = first.twin();
    second.send(Command::Seek(Seek::Forward { heartbeats: true }));
    assert_eq!(first.recent().len(), 1, "watching makes no copy");
    second.press(2);
    first.edit(|it| it.timing.seed = 7);
    assert_eq!(first.recent(), [first.entry().saved.clone(), second.entry().saved.clone()]);
}

#[test]
fn deleting_a_kept_scenario_can_be_undone_even_after_its_name_is_used_again() {
    let mut page = Page::with(HOMEWORK);
    let saved = page.entry().saved.clone();
    assert!(keep_under_name(&mut page.storage, "Week 3", &saved));
    page.send(Command::Delete(Box::new(Stored {
        key: format!("{KEPT}Week 3"),
        label: "Week 3".to_owned(),
        saved: saved.clone(),
    })));
    assert_eq!((page.storage.list(KEPT).len(), page.loss()), (0, Some("lost-stored")));
    keep_under_name(&mut page.storage, "Week 3", &Default::default());
    page.send(Command::Undo);
    assert_eq!(page.storage.load(&format!("{KEPT}Week 3 (2)")), Some(saved));
}

#[test]
fn a_network_by_hand_survives_in_a_file_and_in_a_link_with_no_steps() {
    let mut page = Page::with("algorithm = 'central'");
    page.send(Command::SetManual(true));
    let link = page.model.session().link();
    assert!(Session::open(&page.model.session().text()).unwrap().scenario().is_manual());
    assert!(Session::open_link(&link, &link.text().unwrap().unwrap()).unwrap().scenario().is_manual());
    let released = Link::default().with("net", "manual");
    assert!(Session::open_link(&released, "algorithm = 'central'").unwrap().scenario().is_manual());

    let mut challenge = Page::with("algorithm = 'central'; goal.break = 'safety'");
    challenge.send(Command::SetManual(false));
    assert!(!challenge.twin().scenario().is_manual() && !challenge.model.session().departs_from_challenge());
}

#[test]
fn the_editor_opens_on_the_opening_example() {
    let mut page = Page::new();
    let example = page.scenario().clone();
    page.send(Command::StartEditing);
    assert_eq!((page.scenario(), page.model.mode()), (&example, &Mode::Editing { is_preview: false }));
}

#[test]
fn a_reload_writes_nothing_into_the_students_text() {
    for text in [
        "version = 1\n# mine\nalgorithm = 'lamport'\nrequest = [{ node = 'all' }]\n",
        "version = 1\nalgorithm = 'token-ring'\nsteps = 'wait 2'",
    ] {
        let mut page = Page::with(text);
        (0..30).for_each(|_| page.send(Command::Seek(Seek::Forward { heartbeats: true })));
        let twin = page.twin();
        assert_eq!(twin.model.text(), text);
        assert_eq!(twin.model.session().history.now(), page.model.session().history.now());
    }
}

#[test]
fn a_typed_number_is_read_as_meant_or_refused() {
    for unclear in ["1,5", "2-3", "", "1 5", "1e400", "NaN", "-1"] {
        assert_eq!(typed::time(unclear).unwrap_err().key, "bad-time", "{unclear}");
        assert_eq!(typed::whole(unclear, 0..=99).unwrap_err().key, "bad-whole", "{unclear}");
        assert_eq!(typed::number(unclear, 0.0..=99.0).unwrap_err().key, "bad-number", "{unclear}");
    }
    assert_eq!(
        ["10.0", " 10 ", "１０", "10."].map(|it| typed::whole(it, 2..=64)),
        [Ok(10), Ok(10), Ok(10), Ok(10)]
    );
    assert!(typed::whole("10.5", 2..=64).is_err());
    assert_eq!(["1.5", "１。５"].map(typed::time), [Ok(Time(1500)), Ok(Time(1500))]);
}

#[test]
fn the_file_of_an_attempt_opens_where_it_was_left_and_remembers_its_challenge() {
    let mut page = Page::with("algorithm = 'central'; goal.order = ['P2']");
    page.edit(|it| it.timing.hold = Hold::fixed(Time::units(2)));
    let authors_file = Session::open(&page.model.session().file()).unwrap();
    assert!(!authors_file.departs_from_challenge());

    page.press(2);
    (0..2).for_each(|_| page.send(Command::Seek(Seek::Forward { heartbeats: true })));
    let (file, left) = (page.model.session().file(), page.model.snapshot());
    for file in [file.clone(), file.replace('\n', "\r\n")] {
        let mut reopened = Page::with("algorithm = 'none'");
        reopened.send(Command::Open(&file));
        assert_eq!(reopened.model.session().challenge(), left.work.challenge());
        assert_eq!(reopened.model.session().history.now(), page.model.session().history.now());
        assert_eq!(reopened.model.playback(), Playback::Paused);
        assert_eq!(reopened.model.session().file().matches("an attempt at").count(), 1);
    }
    let extended = Session::open(&format!("{file}[check]\nrounds = 2\n")).unwrap();
    assert_eq!(extended.scenario().bounds.rounds, 2);
}
