//! From blocks to a story: groups them into beats, and plays each beat's steps.

use super::blanks::{Run, fill};
use super::blocks::{Block, Fence, Kind};
use super::{Activity, Beat, Challenge, Fault, Part, Question, SHOWN, Shot, Story, Task};
use crate::course::graded_answer;
use crate::protocol::{Phrase, Value};
use crate::scenario::{CHALLENGES, Preset, Problem, Scenario, choose, choose_node, fold, read, read_step};
use crate::simulate::{Action, History};
use crate::text::terms::is_whole_word;
use crate::text::{Language, Voice};
use crate::topology::{Names, NodeId, NodeSet};
use crate::{phrase, python};

/// The lesson is played afresh at each key of its author, so these keep that quick.
const MAX_EVENTS: usize = 30_000;
const MAX_FIGURES: usize = 100;

struct Teller {
    story: Story,
    language: Language,
    figure: Option<Figure>,
    /// The blocks of the beat that has not been played yet.
    pending: Vec<Block>,
    events: usize,
}

/// The figure that the present beats drive.
struct Figure {
    history: History,
    names: Names,
    answer: Option<Value>,
    shown: Vec<&'static str>,
}

pub fn tell(blocks: &[Block], language: Language) -> Result<Story, Fault> {
    let mut teller =
        Teller { story: Story::default(), language, figure: None, pending: Vec::new(), events: 0 };
    let told = blocks.iter().try_for_each(|block| teller.take(block)).and_then(|()| teller.end_beat());
    if let Err(problem) = told {
        return Err(Fault {
            problem,
            names: teller.figure.map_or(Names::numbered(0), |figure| figure.names),
        });
    }
    teller.story.parts.retain(|part| !part.beats.is_empty());
    if teller.story.parts.iter().all(|part| part.solves.is_some()) {
        return Err(Problem::from(phrase!("story-empty")).into());
    }
    Ok(teller.story)
}

impl Teller {
    fn take(&mut self, block: &Block) -> Result<(), Problem> {
        let has = |kinds: &[Fence]| {
            self.pending.iter().any(|it| matches!(it.kind, Kind::Fenced(fence) if kinds.contains(&fence)))
        };
        let (has_play, has_activity) =
            (has(&[Fence::Play]), has(&[Fence::Question, Fence::Task, Fence::Challenge]));
        let starts_beat = match block.kind {
            Kind::Paragraph | Kind::Lead => self.pending.last().is_some_and(|last| last.kind != Kind::Lead),
            Kind::Rest | Kind::Fenced(Fence::Question | Fence::Task) => has_play || has_activity,
            Kind::Fenced(Fence::Challenge) => has_play || has(&[Fence::Question, Fence::Task]),
            Kind::Fenced(Fence::Play) => has_play,
            _ => true,
        };
        if starts_beat {
            self.end_beat()?;
        }
        match &block.kind {
            Kind::Title if self.story.title.is_empty() => self.story.title.clone_from(&block.text),
            Kind::Title => self.start_part(block, None),
            Kind::Heading { anchor } => self.start_part(block, anchor.clone()),
            Kind::Fenced(Fence::Scenario | Fence::Solution) => self.start_figure(block)?,
            _ => self.pending.push(block.clone()),
        }
        Ok(())
    }

    fn start_part(&mut self, heading: &Block, anchor: Option<String>) {
        // Plain words between the title and the first heading are the summary.
        if let [Part { heading, beats, .. }] = &self.story.parts[..]
            && heading.is_empty()
            && beats.iter().all(|beat| beat.shot.is_none() && beat.activity.is_none())
        {
            self.story.summary = beats.iter().map(|beat| beat.text.as_str()).collect::<Vec<_>>().join("\n\n");
            self.story.parts.clear();
        }
        self.figure = None;
        self.story.parts.push(Part { heading: heading.text.clone(), anchor, ..Part::default() });
    }

    fn part(&mut self) -> &mut Part {
        if self.story.parts.is_empty() {
            self.story.parts.push(Part::default());
        }
        self.story.parts.last_mut().expect("there is one")
    }

    fn start_figure(&mut self, block: &Block) -> Result<(), Problem> {
        if self.story.figures.len() == MAX_FIGURES {
            return Err(block.problem(phrase!("story-too-many-figures", limit = MAX_FIGURES)));
        }
        let is_solution = block.kind == Kind::Fenced(Fence::Solution);
        let preset = if is_solution { Some(challenge_named(block, block.text.trim())?) } else { None };
        let mut source = read(preset.map_or(&block.text, |it| it.text)).map_err(|it| within(block, it))?;
        if let Some(problem) = source.compile_error.take() {
            return Err(within(block, problem));
        } else if let Some(code) = preset.and_then(|it| python::solution_of(it.id)) {
            source.scenario.set_code(code).expect("a test runs every solution");
        }
        let (names, answer) = (source.scenario.all_names(), graded_answer(&source.scenario).ok());
        // The names are needed to say what is wrong with a step.
        let history = History::new(&Scenario::opening().plan());
        let answer = answer.and_then(|phrase| phrase.value("answer").cloned());
        let figure = self.figure.insert(Figure { history, names, answer, shown: vec!["stage"] });
        figure.history = source.history().map_err(|it| within(block, it))?;
        if let Some(problem) = source.low_stamp() {
            return Err(within(block, problem));
        }
        self.events += figure.history.end().event;
        self.story.figures.push(Scenario { goal: None, ..source.scenario.clone() });
        let part = self.part();
        part.solves = part.solves.or(preset.map(|it| it.id));
        if self.events > MAX_EVENTS { Err(block.problem(too_many_events())) } else { Ok(()) }
    }

    fn end_beat(&mut self) -> Result<(), Problem> {
        let blocks = std::mem::take(&mut self.pending);
        if blocks.is_empty() {
            return Ok(());
        }
        let play = blocks.iter().find(|block| block.kind == Kind::Fenced(Fence::Play));
        let (mut shot, chosen_light) = self.play(play)?;
        let (language, id) = (self.language, format!("q{}", self.story.questions().count() + 1));
        let mut run = self.figure.as_mut().zip(shot.as_ref()).map(|(figure, shot)| Run {
            history: &mut figure.history,
            voice: Voice { language, names: &figure.names },
            before: shot.before,
            after: shot.after,
            answer: figure.answer.as_ref(),
        });
        let (mut texts, mut activity, mut challenges) = (Vec::new(), None, Vec::new());
        for block in &blocks {
            match block.kind {
                Kind::Fenced(Fence::Question) => {
                    activity = Some(Activity::Question(Question::read(block, id.clone(), run.as_mut())?))
                }
                Kind::Fenced(Fence::Task) => {
                    let run = run.as_mut().ok_or_else(|| block.problem(phrase!("story-needs-scenario")))?;
                    activity = Some(Activity::Task(Task::read(block, run)?));
                }
                Kind::Fenced(Fence::Challenge) => challenges.extend(read_challenges(block, language)?),
                Kind::Fenced(_) => {}
                _ => texts.push(fill(&block.text, block.line, run.as_mut())?),
            }
        }
        let (text, activity) = (
            texts.join("\n\n"),
            activity.or((!challenges.is_empty()).then_some(Activity::Challenges(challenges))),
        );
        if let Some((shot, run)) = shot.as_mut().zip(run) {
            // Lighting those who act would give an answer away.
            shot.lit =
                chosen_light.unwrap_or_else(|| activity.is_none().then(|| concerned(&text, &run)).flatten());
        }
        if let Some(Activity::Question(question)) = &activity
            && self.story.questions().any(|earlier| earlier.id == question.id)
        {
            return Err(blocks[0].problem(phrase!("story-id-twice", id = question.id.as_str())));
        }
        self.part().beats.push(Beat { text, line: blocks[0].line, shot, activity });
        Ok(())
    }

    /// Also returns the nodes to light, if the block names any: `None` within that is everyone.
    fn play(&mut self, block: Option<&Block>) -> Result<(Option<Shot>, Option<Option<NodeSet>>), Problem> {
        let Some((figure, scenario)) = self.figure.as_mut().zip(self.story.figures.last_mut()) else {
            return block
                .map_or(Ok((None, None)), |block| Err(block.problem(phrase!("story-needs-scenario"))));
        };
        let (before, steps_before, mut light) = (figure.history.end().event, scenario.steps.len(), None);
        for (line, text) in block.into_iter().flat_map(Block::numbered_lines) {
            let complain = |what: Phrase| Problem { line: Some(line), what };
            let words: Vec<&str> = text
                .split('#')
                .next()
                .unwrap_or("")
                .split(|it: char| it.is_whitespace() || ",，、".contains(it))
                .filter(|it| !it.is_empty())
                .collect();
            let (verb, operands) =
                words.split_first().map_or((String::new(), &[][..]), |(verb, rest)| (fold(verb), rest));
            let earlier = figure.history.end().event;
            match verb.trim_end_matches(':') {
                "show" => figure.shown = read_shown(operands).map_err(complain)?,
                "light" => light = Some(read_light(operands, &figure.names).map_err(complain)?),
                "finish" => finish(&mut figure.history, MAX_EVENTS.saturating_sub(self.events)),
                _ => {
                    if let Some(step) =
                        read_step(text, &figure.names, &scenario.algorithm).map_err(complain)?
                    {
                        figure.history.append(&step).map_err(complain)?;
                    }
                }
            }
            self.events += figure.history.end().event - earlier;
            if let Some(limit) = figure.history.limit_reached() {
                return Err(complain(limit.explain()));
            } else if self.events > MAX_EVENTS {
                return Err(complain(too_many_events()));
            }
        }
        scenario.steps = figure.history.steps();
        let (after, shown) = (figure.history.end().event, figure.shown.clone());
        Ok((
            Some(Shot {
                figure: self.story.figures.len() - 1,
                before,
                after,
                steps_before,
                shown,
                lit: None,
            }),
            light,
        ))
    }
}

fn too_many_events() -> Phrase {
    phrase!("story-too-many-events", limit = MAX_EVENTS)
}

/// Runs until every request is served, and then until the last release has arrived. A ring's token never has.
fn finish(history: &mut History, most: usize) {
    const AFTERMATH: usize = 200;
    let (mut tip, mut events) = (history.tip().clone(), 0);
    while tip.has_work_left() && events <= most && tip.play(&Action::Next(1), &mut |_| {}).is_ok() {
        events += 1;
    }
    let comes_to_rest = (0..AFTERMATH).position(|_| tip.play(&Action::Next(1), &mut |_| {}).is_err());
    events += comes_to_rest.filter(|_| !tip.plan().algorithm.has_heartbeats()).unwrap_or(0);
    if events > 0 {
        history.append_what_fits([&Action::Next(events as u32)]);
    }
}

/// A scenario counts its lines from its own start.
fn within(block: &Block, problem: Problem) -> Problem {
    Problem { line: Some(block.line + problem.line.unwrap_or(1) - 1), ..problem }
}

fn read_shown(words: &[&str]) -> Result<Vec<&'static str>, Phrase> {
    let words = if words.is_empty() { &[""] } else { words };
    words.iter().map(|word| choose(word, "story-unknown-panel", SHOWN, |name| name)).collect()
}

fn read_light(words: &[&str], names: &Names) -> Result<Option<NodeSet>, Phrase> {
    if words.is_empty() || fold(words[0]) == "all" {
        return Ok(None);
    }
    words.iter().map(|word| choose_node(word, names)).collect::<Result<NodeSet, _>>().map(Some)
}

/// The nodes that the text names, with those that act, send or are sent something. `None` if it names nobody.
fn concerned(text: &str, run: &Run) -> Option<NodeSet> {
    let names = run.voice.names;
    let mut nodes: NodeSet =
        NodeId::all(names.count()).filter(|&node| mentions(text, &names.of(node))).collect();
    if nodes.is_empty() {
        return None;
    }
    let record = run.history.record();
    for event in record.events[run.before..run.after].iter().filter(|event| !event.is_routine) {
        let sent = event.sent.clone().map(|id| record.messages[id as usize].header.to);
        for node in sent.chain(event.node()).chain(event.cause.header().map(|header| header.from)) {
            nodes.insert(node);
        }
    }
    Some(nodes)
}

fn mentions(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(start, _)| is_whole_word(text, start..start + name.len()))
}

fn challenge_named(block: &Block, word: &str) -> Result<Preset, Problem> {
    choose(word, "story-unknown-challenge", CHALLENGES.iter().copied(), |it| it.id)
        .map_err(|what| block.problem(what))
}

/// The names of shipped challenges, or one challenge in full.
fn read_challenges(block: &Block, language: Language) -> Result<Vec<Challenge>, Problem> {
    if !block.text.contains('=') {
        let shipped = |preset: Preset| Challenge {
            text: preset.text.to_owned(),
            shipped: Some(preset),
            title: language.text(&format!("preset-{}", preset.id)),
        };
        return block.text.split_whitespace().map(|word| challenge_named(block, word).map(shipped)).collect();
    }
    let scenario = read(&block.text).map_err(|it| within(block, it))?.scenario;
    if scenario.goal.is_none() {
        return Err(block.problem(phrase!("story-needs-goal")));
    }
    Ok(vec![Challenge { text: block.text.clone(), shipped: None, title: scenario.heading(language) }])
}
