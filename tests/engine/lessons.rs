//! The lessons that ship with the page.

use crate::support::*;
use mutexlab::course::{examine, judge};
use mutexlab::scenario::{CHALLENGES, Scenario};
use mutexlab::story::{Activity, Expected, LESSONS, Lesson, Story, starter};
use mutexlab::text::Language;

fn english_stories() -> impl Iterator<Item = Story> {
    LESSONS.iter().map(|lesson| lesson.story(Language::English))
}

/// All of a story but its words.
fn skeleton(story: &Story) -> Vec<String> {
    let mut skeleton = Vec::new();
    for part in &story.parts {
        skeleton.push(format!("{:?} {:?}", part.anchor, part.solves));
        for beat in &part.beats {
            let shot = beat.shot.as_ref().map(|shot| (shot.figure, shot.before, shot.after, &shot.shown));
            let activity = match &beat.activity {
                Some(Activity::Question(question)) => match &question.expected {
                    Expected::OneOf(choices) => {
                        format!(
                            "{} {:?}",
                            question.id,
                            choices.iter().map(|it| it.is_right).collect::<Vec<_>>()
                        )
                    }
                    typed => format!("{} {typed:?}", question.id),
                },
                Some(Activity::Task(_)) => "task".to_owned(),
                Some(Activity::Challenges(challenges)) => format!("{} challenges", challenges.len()),
                None => String::new(),
            };
            skeleton.push(format!("{shot:?} {activity}"));
        }
    }
    skeleton
}

#[test]
fn both_languages_have_the_same_beats_figures_and_answers() {
    assert_eq!(LESSONS.len() + 1, files_in("static/lessons/en", "md").len());
    let starters = Language::ALL.map(|language| Story::read(starter(language), language).unwrap());
    let lessons = LESSONS.iter().map(|lesson| Language::ALL.map(|language| lesson.story(language)));
    for [english, chinese] in lessons.chain([starters]) {
        assert_eq!(skeleton(&english), skeleton(&chinese), "{}", english.title);
        assert_eq!(english.figures, chinese.figures, "{}", english.title);
    }
}

#[test]
fn every_lesson_asks_questions_that_keep_their_ids_and_take_their_own_answers() {
    let (mut ids, mut answers) = (Vec::new(), String::new());
    for (lesson, story) in LESSONS.iter().zip(english_stories()) {
        let own: Vec<String> = story.questions().map(|question| question.id.clone()).collect();
        assert!(own.len() >= 3 && own == lesson.outline(Language::English).questions, "{}", lesson.id);
        for question in story.questions() {
            assert!(!ids.contains(&question.id) && !question.reason.is_empty(), "{}", question.id);
            ids.push(question.id.clone());
            let right = match &question.expected {
                Expected::OneOf(choices) => {
                    (choices.iter().position(|it| it.is_right).unwrap() + 1).to_string()
                }
                _ => question.answer.clone(),
            };
            assert!(question.mark(&right).unwrap().is_right, "{}", question.id);
            answers += &format!("{}: {right}\n", question.id);
        }
    }
    // A choice is stored by its number, so the choices of a released question must stay in order.
    insta::assert_snapshot!(answers);
}

#[test]
fn the_pages_and_predictions_of_the_first_release_are_still_there() {
    let released = [
        ("lost-update", 4, "lost-update.balance", "11000"),
        ("coordinator", 4, "central-late-request.order", "P3, P2, P1"),
        ("ring", 5, "ring-worst.client-delay", "5"),
        ("lamport", 4, "lamport-ties.order", "P2, P3, P1"),
        ("ricart-agrawala", 6, "ra-deferred-chain.order", "P1, P4, P2, P3"),
        ("voting-sets", 6, "grid-of-16.messages", "18"),
        ("deadlock", 6, "maekawa-three.order", "P2, P1, P3"),
        ("tokens", 6, "raymond-seven.messages", "4"),
        ("no-free-lunch", 4, "ring-everyone.messages", "5"),
        ("failures", 6, "paused-holder.balance", "11000"),
    ];
    let stories: Vec<Story> = english_stories().collect();
    for (lesson, pages, id, answer) in released {
        assert!(Lesson::find(lesson).is_some());
        for anchor in (1..=pages).map(|page| format!("{lesson}-{page}")) {
            let (index, _) = Lesson::find(Lesson::with_part(&anchor).expect(&anchor).id).unwrap();
            assert!(stories[index].find_part(&anchor).is_some(), "{anchor}");
        }
        let question = stories.iter().flat_map(Story::questions).find(|question| question.id == id);
        assert!(question.expect(id).mark(answer).unwrap().is_right, "{id}");
    }
}

#[test]
fn every_challenge_is_set_by_a_lesson_and_has_a_worked_solution_that_passes() {
    let stories: Vec<Story> = english_stories().collect();
    for shipped in CHALLENGES {
        let (index, lesson) = Lesson::find(Lesson::with_part(shipped.id).expect(shipped.id).id).unwrap();
        assert!(lesson.outline(Language::English).challenges.iter().any(|id| id == shipped.id));
        let (story, challenge) = (&stories[index], preset(shipped.id));
        let beats = &story.parts[story.find_part(shipped.id).unwrap()].beats;
        let mut figures = beats.iter().filter_map(|beat| Some(&story.figures[beat.shot.as_ref()?.figure]));
        let passes = |figure: &Scenario| {
            if challenge.asks_for_program() {
                return challenge.cases().iter().all(|case| examine(case, figure).passes());
            }
            let mut attempt = Scenario { steps: figure.steps.clone(), ..challenge.clone() };
            if figure.voting_sets != challenge.voting_sets {
                attempt = Scenario { voting_sets: figure.voting_sets.clone(), ..challenge.clone() };
            }
            judge(&challenge, &attempt).is_solved
        };
        let is_question = challenge.goal.as_ref().unwrap().aim.is_question();
        let states_answer = || lesson.source(Language::English).contains("{{answer}}");
        assert!(if is_question { states_answer() } else { figures.any(passes) }, "{}", shipped.id);
    }
}

#[test]
fn every_lesson_prints_with_its_blanks_filled_and_its_markdown_understood() {
    for lesson in LESSONS {
        for language in Language::ALL {
            let notes = lesson.story(language).notes(language);
            let stray = ["{{", "}}", "**", "`"].iter().find_map(|mark| notes.find(mark));
            assert_eq!(
                stray.map(|at| notes[at..].chars().take(60).collect::<String>()),
                None,
                "{}",
                lesson.id
            );
            assert!(notes.contains("<figure><svg"));
        }
    }
}
