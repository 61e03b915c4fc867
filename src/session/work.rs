//! A session as plain data: what Undo returns to, a link carries and the browser stores.

use crate::audit::Moment;
use crate::scenario::{Link, Preset, Scenario, mentions_python, rewrite, write_step};
use crate::simulate::{Action, by_hand};
use crate::text::Language;
use crate::topology::Names;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// Ends a file or a link's text, before the number of last steps that nobody wrote. As a comment, it changes no run.
pub(super) const PLAYED: &str = "\n# steps played by the clock: ";

/// Ends the file of an attempt with changed settings, before a link to the challenge as it was opened.
pub(super) const ATTEMPT_AT: &str = "\n# an attempt at the challenge: ";

const LONGEST_STORED_TEXT: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    /// As last typed or opened. Changes since then are worked in on demand.
    pub(super) text: Rc<str>,
    /// Its steps end with the last one that was written or taken by hand.
    pub(super) scenario: Scenario,
    /// The steps of every branch. The current one's place is empty.
    pub(super) branches: Vec<Rc<[Action]>>,
    pub(super) branch: usize,
    /// The challenge as it was opened, which is what a grader will hold. `None` for one's own.
    pub(super) challenge: Option<Rc<Scenario>>,
}

/// Work, and how far it has been watched.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub work: Work,
    /// How the clock ran on after the scenario's steps.
    pub(super) played: Vec<Action>,
    /// `None` is the end.
    pub(super) moment: Option<Moment>,
    /// Typed text that has a mistake in it.
    pub draft: Option<String>,
}

/// A snapshot as the browser stores it. Released fields must keep their meaning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    /// A link's fragment.
    pub link: String,
    pub branches: Vec<Vec<String>>,
    pub branch: usize,
    pub manual: bool,
    pub draft: Option<String>,
    pub title: String,
    /// These two tell one item of a list from another. Only steps by hand count.
    pub algorithm: String,
    pub steps: usize,
    /// The text of the challenge as it was opened.
    pub challenge: Option<String>,
    /// As typed, since the link's copy is laid out afresh. A long one is not worth storing twice.
    pub text: Option<String>,
    /// Equal for equal work, however far each was watched.
    pub digest: String,
}

impl Saved {
    pub fn needs_python(&self) -> bool {
        Link::parse(&self.link).needs_python() || self.draft.as_deref().is_some_and(mentions_python)
    }
}

impl Work {
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// What an attempt is judged against. Whoever sets another aim is making a challenge of their own.
    pub fn challenge(&self) -> &Scenario {
        self.challenge.as_deref().filter(|it| it.aim() == self.scenario.aim()).unwrap_or(&self.scenario)
    }

    /// Whether the settings or the goal are no longer those of the challenge.
    pub fn departs_from_challenge(&self) -> bool {
        self.challenge().setting() != self.scenario.setting()
    }

    /// The scenario, with its author's comments.
    pub fn text(&self) -> String {
        rewrite(&self.text, &self.scenario)
    }

    /// Whether it holds anything that a preset or the settings above the stage could not bring back.
    pub fn is_original(&self) -> bool {
        let plain = Scenario {
            names: Names::numbered(self.scenario.names.count()),
            ..Scenario::new(&self.scenario.algorithm)
        };
        let is_preset = Preset::of(&self.scenario).is_some_and(|preset| preset.text == self.text());
        let has_comments = self.text.contains('#');
        self.branches.len() > 1 || (self.scenario != plain || has_comments) && !is_preset
    }

    /// A measure of the memory that it takes.
    pub fn step_count(&self) -> usize {
        self.scenario.steps.len() + self.scenario.timing.requests.len()
    }
}

impl Snapshot {
    pub fn is_original(&self) -> bool {
        self.draft.is_some() || self.work.is_original()
    }

    pub(super) fn text_with_whole_run(&self) -> String {
        let Work { text, scenario, .. } = &self.work;
        let steps = [&scenario.steps[..], &self.played].concat();
        let text = rewrite(text, &Scenario { steps, ..scenario.clone() });
        if self.played.is_empty() { text } else { format!("{text}{PLAYED}{}\n", self.played.len()) }
    }

    /// With everything recorded on this branch, and the present moment.
    pub fn link(&self) -> Link {
        let mut link = Link::to_scenario(&self.text_with_whole_run());
        if let Some(moment) = self.moment {
            link = link.at(moment);
        }
        if self.work.departs_from_challenge() {
            link = link.with_challenge(&self.work.challenge().to_text());
        }
        link
    }

    pub fn saved(&self, language: Language) -> Saved {
        let Work { scenario, branches, branch, challenge, text } = &self.work;
        let names = scenario.all_names();
        let lines = |steps: &Rc<[Action]>| steps.iter().map(|step| write_step(step, &names)).collect();
        let branches: Vec<Vec<String>> = branches.iter().map(lines).collect();
        let challenge = challenge.as_deref().map(Scenario::to_text);
        let comments: Vec<&str> = text.lines().filter_map(|line| Some(line.split_once('#')?.1)).collect();
        let mut digest = DefaultHasher::new();
        (scenario.to_text(), comments, &branches, &challenge, &self.draft).hash(&mut digest);
        Saved {
            link: self.link().to_url(""),
            branches,
            branch: *branch,
            manual: scenario.is_manual(),
            draft: self.draft.clone(),
            title: scenario.heading(language),
            algorithm: scenario.algorithm.id.to_string(),
            steps: by_hand(&scenario.steps).filter(|step| !step.is_caption()).count(),
            challenge,
            text: (text.len() <= LONGEST_STORED_TEXT).then(|| text.to_string()),
            digest: format!("{:016x}", digest.finish()),
        }
    }
}
