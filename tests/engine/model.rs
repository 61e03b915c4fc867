//! After any commands, what is shown, saved, linked and stored is the same work, and Undo gets everything back.

use crate::page::*;
use crate::support::seeded;
use mutexlab::algorithms;
use mutexlab::model::*;
use mutexlab::protocol::Order;
use mutexlab::scenario::{Aim, Goal, Link, Preset, Scenario, read};
use mutexlab::session::{Saved, Session};
use mutexlab::simulate::{Action, Hold, MessageRef, TimedRequest};
use mutexlab::text::Language;
use mutexlab::time::Time;
use mutexlab::topology::NodeId;
use proptest::prelude::*;

const TEXTS: [&str; 4] = [
    "# mine\ntitle = 'Homework'\nalgorithm = 'lamport'\nnodes = ['Ann', 'Bo', 'Cy']\nsteps = 'enter Bo'\n",
    "algorithm = 'central'\n[goal]\norder = ['P3', 'P1']\nhints = ['Look.']\n",
    "algorithm = 'token-ring'\nnodse = 4\n",
    "algorithm = 'etcd'\nrequest = [{ node = 'all' }]\n",
];

/// What a command may do to the work without saying so.
#[derive(PartialEq)]
enum Licence {
    None,
    /// The student's own keystrokes, which Undo takes back a line at a time.
    Typing,
    /// Undo, Redo and the browser's Back.
    Travel,
}

fn play(page: &mut Page, (what, a, b): (u8, u32, u32)) -> Licence {
    let node = NodeId(a % page.scenario().names.count());
    let world = page.model.session().history.present().world();
    let message = world.in_flight().get(a as usize % 3).map(|&it| MessageRef::of(it, world));
    match what {
        0..=3 => page.send(Command::Press(node)),
        4 => page.send(Command::EveryoneAsks),
        5..=7 => page.send(Command::Advance(i64::from(a) * 97)),
        8 => page.send(Command::Act(
            message.map_or(Action::Crash(node), if b % 2 == 0 { Action::Deliver } else { Action::Drop }),
        )),
        9 => page.send(Command::Seek(Seek::Event(a as usize % 6))),
        10 => page.send(Command::Seek(Seek::Forward { heartbeats: true })),
        11 => page.send(Command::NewRun),
        12 => page.send(Command::SwitchBranch(a as usize % 3)),
        13 => page.edit(|it| it.switch_algorithm(&algorithms::all()[a as usize % algorithms::all().len()])),
        14 => page.edit(|it| it.resize(2 + a % 3)),
        15 => page.edit(|it| {
            it.timing.requests.push(TimedRequest { at: Time::units((b % 5).into()), ..Default::default() })
        }),
        16 => page.send(Command::Edit(Box::new(|it| it.rename(node, &format!("N{}", b % 3))))),
        17 => page.send(Command::Edit(Box::new(|it| it.retitle("My own #1")))),
        18 => page.send(Command::Adjust(change_of(|it| {
            it.timing.hold = Hold::fixed(Time::units((1 + a % 8).into()))
        }))),
        19 => page.send(Command::Adjust(change_of(|it| it.order = Order::ALL[a as usize % 2]))),
        20 => page.send(Command::SetManual(a % 2 == 0)),
        21 => {
            page.edit(|it| it.goal = Some(Goal::new(Aim::Order(vec![node, NodeId(0)]))).filter(|_| b % 3 > 0))
        }
        22 => page.send(Command::StartEditing),
        23 => page.send(Command::FinishEditing),
        24 => page.send(Command::Open(TEXTS[a as usize % 4])),
        25 => page.send(Command::Open(Preset::examples().nth(a as usize % 60).unwrap().text)),
        26 => page.send(Command::DiscardDraft),
        27 => page.send(Command::ShowRun(vec![Action::Enter(node), Action::Enter(NodeId(0))])),
        28 => {
            if let Some(saved) = page.recent().get(a as usize % 4) {
                page.send(Command::OpenSaved(saved));
            }
        }
        29 | 30 => {
            page.send(Command::StartEditing);
            let text = page.model.text();
            page.send(Command::Retype(match b % 4 {
                0 => format!("seed = \n{text}"),
                1 => text.replace("seed = \n", "seed = 3\n"),
                2 => format!("{text}\n# note {a}"),
                _ => TEXTS[a as usize % 4].to_owned(),
            }));
            return Licence::Typing;
        }
        31 => {
            page.go_back();
            return Licence::Travel;
        }
        _ => {
            page.send(if what == 32 { Command::Redo } else { Command::Undo });
            return Licence::Travel;
        }
    }
    Licence::None
}

/// All that the student would miss.
fn work_of(model: &Model) -> (Scenario, Vec<Option<String>>, usize, Option<String>, Scenario) {
    let session = model.session();
    let draft = model.draft().map(|draft| draft.text.clone());
    (
        session.scenario().clone(),
        session.branch_labels(),
        session.branch(),
        draft,
        session.challenge().blank(),
    )
}

/// Counts that only a loss can lower.
fn amounts(saved: &Saved, scenario: &Scenario) -> [usize; 6] {
    let is_by_hand = |line: &&String| !line.starts_with("wait") && !line.starts_with("next");
    let steps = scenario.steps.iter().filter(|it| !it.runs_the_clock()).count();
    [
        steps + saved.branches.iter().flatten().filter(is_by_hand).count(),
        usize::from(!scenario.title.is_empty() && Preset::of(scenario).is_none()),
        scenario.timing.requests.len(),
        scenario.goal.iter().map(|goal| 1 + goal.hints.len()).sum(),
        if scenario.names.are_numbered() { 0 } else { scenario.names.count() as usize },
        usize::from(saved.draft.is_some()),
    ]
}

fn assert_one_document(page: &Page) {
    let Some(snapshot) = page.model.work_to_save() else { return };
    let (session, saved) = (page.model.session(), snapshot.saved(Language::English));
    let run = |it: &Session| {
        (it.scenario().clone(), it.history.now(), it.history.end(), it.history.present().world().in_flight())
    };
    assert_eq!(read(&session.text()).unwrap().scenario, *session.scenario(), "the text");
    let from_file = Session::open(&session.file()).unwrap();
    assert_eq!(from_file.scenario(), session.scenario(), "the file");
    assert!(!session.has_own_run() || from_file.history.end() == session.history.end(), "the file's run");
    let link = Link::parse(&page.entry().saved.link);
    assert_eq!(
        run(&Session::open_link(&link, &link.text().unwrap().unwrap()).unwrap()),
        run(session),
        "the link"
    );
    let reloaded = page.twin();
    assert_eq!(
        (work_of(&reloaded.model), run(reloaded.model.session())),
        (work_of(&page.model), run(session)),
        "a reload"
    );
    if snapshot.is_original() {
        assert!(page.recent().iter().any(|it| it.digest == saved.digest), "Recent work lacks {saved:?}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_work_is_one_document_and_nothing_goes_unannounced_or_for_good(
        commands in prop::collection::vec((0..35u8, 0..100u32, 0..12u32), 1..40)
    ) {
        let mut page = Page::new();
        let first = work_of(&page.model);
        for command in commands {
            let (before, snapshot) = (work_of(&page.model), page.model.snapshot());
            let saved = snapshot.saved(Language::English);
            let licence = play(&mut page, command);
            let after = work_of(&page.model);
            if licence == Licence::Travel && command.0 == 31 {
                // The entry that Back leaves is now ahead, where only Forward can reach it.
                page.send(Command::Pause);
            }
            assert_one_document(&page);
            if licence == Licence::None && snapshot.is_original() {
                let left = amounts(&page.model.snapshot().saved(Language::English), &after.0);
                if left.into_iter().zip(amounts(&saved, &before.0)).any(|(left, had)| left < had) {
                    prop_assert!(page.loss().is_some(), "{command:?} lost work in silence");
                }
            }
            if page.loss().is_some() && after != before && snapshot.is_original() && licence == Licence::None {
                prop_assert!(page.recent().iter().any(|it| it.digest == saved.digest), "{command:?}");
            }
            if licence == Licence::None && after != before && command.2 < 4 {
                page.send(Command::Undo);
                prop_assert_eq!(&work_of(&page.model), &before);
                assert_one_document(&page);
                page.send(Command::Redo);
                prop_assert_eq!(&work_of(&page.model), &after);
            }
        }
        while page.model.can_undo() {
            page.send(Command::Undo);
        }
        prop_assert_eq!(work_of(&page.model), first);
    }
}
