use super::answers::{cheapest, sheet_of};
use crate::protocol::{Phrase, Value};
use crate::scenario::{Aim, Goal, Guarantee, Question, Scenario, fold};
use crate::simulate::{History, Simulator, Verb};
use crate::topology::NodeId;
use crate::world::Fact;
use crate::{algorithms, phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub is_solved: bool,
    /// For a goal that is played: up to where it was reached, or else all of them.
    pub steps: Option<u32>,
    pub reason: Phrase,
}

impl Judgement {
    pub fn unsolved(reason: Phrase) -> Self {
        Self { is_solved: false, steps: None, reason }
    }

    fn of(is_solved: bool, otherwise: Phrase) -> Self {
        Self { is_solved, steps: None, reason: if is_solved { phrase!("goal-solved") } else { otherwise } }
    }
}

/// Follows a run, and notes when it reaches a goal.
#[derive(Clone, Default)]
pub struct Referee {
    pub steps: u32,
    pub entrants: Vec<NodeId>,
    pub is_reached: bool,
}

impl Referee {
    pub fn see(&mut self, goal: &Goal, simulator: &Simulator) {
        if self.is_reached {
            return;
        }
        // Where the student plays the network, an event costs a step even if the clock brought it about.
        let counts =
            simulator.was_by_hand() || goal.actions.contains(&Verb::Deliver) && !simulator.is_routine();
        self.steps += u32::from(counts && !matches!(simulator.facts(), [Fact::LoopBegan | Fact::FaultsStay]));
        self.entrants.extend(
            simulator
                .facts()
                .iter()
                .filter_map(|fact| if let Fact::Entered(node) = *fact { Some(node) } else { None }),
        );
        let auditor = simulator.auditor();
        self.is_reached = match &goal.aim {
            Aim::Break(Guarantee::Property(property)) => auditor.violation(*property).is_some(),
            Aim::Break(Guarantee::Account) => auditor.account.lost_updates() > 0,
            Aim::Break(Guarantee::Fence) => auditor.account.refused_deposits > 0,
            Aim::Order(nodes) => self.entrants == *nodes,
            Aim::Messages { count, entries } => {
                let done = (auditor.measures.messages(), auditor.measures.entries);
                done == (u64::from(*count), u64::from(*entries)) && simulator.is_count_final()
            }
            _ => false,
        };
    }
}

/// Takes from `attempt` only its steps, its answer and, if that is the task, its voting sets. All else
/// must be as in `challenge`, whose own goal is the one that counts.
pub fn judge(challenge: &Scenario, attempt: &Scenario) -> Judgement {
    let Some(goal) = &challenge.goal else { return Judgement::unsolved(phrase!("goal-missing")) };
    let altered = altered_settings(challenge, attempt);
    if !altered.is_empty() {
        return Judgement::unsolved(phrase!("goal-altered", settings = Value::list(altered)));
    }
    let wrong = || {
        let algorithm = algorithms::find(&attempt.answer).map(|it| Value::from(it.title.clone()));
        phrase!("goal-wrong-answer", answer = algorithm.unwrap_or(attempt.answer.as_str().into()))
    };
    match &goal.aim {
        // Its cases take a search: see `examine`.
        Aim::Program(_) => Judgement::unsolved(phrase!("goal-not-reached")),
        Aim::SetSize(most) => judge_sets(attempt, *most),
        Aim::Ask(_) | Aim::Cheapest(_) if attempt.answer.is_empty() => {
            Judgement::unsolved(phrase!("goal-unanswered"))
        }
        Aim::Ask(question) => {
            judge_answer(*question, challenge, &attempt.answer).unwrap_or_else(Judgement::unsolved)
        }
        Aim::Cheapest(_) if challenge.timing.requests.is_empty() => {
            Judgement::unsolved(phrase!("question-without-requests"))
        }
        Aim::Cheapest(choices) => Judgement::of(
            cheapest(choices, &challenge.blank()).iter().any(|it| it.id == fold(&attempt.answer)),
            wrong(),
        ),
        _ => judge_steps(goal, attempt),
    }
}

/// The keys in which an attempt departs from its challenge, other than those that it may.
pub fn altered_settings(challenge: &Scenario, attempt: &Scenario) -> Vec<String> {
    if challenge.asks_for_program() {
        return Vec::from_iter(attempt.code().is_none().then(|| "algorithm".to_owned()));
    }
    let setting = |scenario: &Scenario| {
        let mut setting = Scenario {
            title: String::new(),
            goal: None,
            manual: None,
            bounds: Default::default(),
            ..scenario.blank()
        };
        setting.voting_sets.take_if(|_| challenge.asks_for_sets());
        setting
    };
    setting(challenge).differences(&setting(attempt))
}

fn judge_answer(question: Question, challenge: &Scenario, answer: &str) -> Result<Judgement, Phrase> {
    let markings = sheet_of(question, challenge)?.mark(answer, &challenge.all_names());
    let (right, count) = (markings.iter().filter(|marking| marking.is_right).count(), markings.len());
    if question.kind.is_table() {
        return Ok(Judgement::of(right == count, phrase!("boxes-right", right = right, count = count)));
    }
    markings[0].response.clone()?;
    Ok(Judgement::of(right == count, phrase!("goal-wrong-answer", answer = answer)))
}

pub fn judge_sets(attempt: &Scenario, most: u32) -> Judgement {
    let sets = attempt.built_sets();
    let misfit = NodeId::all(attempt.names.count()).find(|&node| !(1..=most).contains(&sets.size(node)));
    let survey = sets.survey();
    match (misfit, survey.disjoint.first(), survey.outside_own_set.is_empty()) {
        (Some(node), ..) => {
            Judgement::unsolved(phrase!("goal-set-size", node = node, size = sets.size(node), most = most))
        }
        (_, Some(&(a, b)), _) => {
            Judgement::unsolved(phrase!("sets-disjoint", a = a, b = b, count = survey.disjoint.len() - 1))
        }
        // Otherwise one voter could be in every set, which is only a coordinator.
        _ if *survey.memberships.end() > most as usize => {
            Judgement::unsolved(phrase!("goal-set-load", count = *survey.memberships.end(), most = most))
        }
        (.., is_own) => {
            Judgement::of(is_own, phrase!("sets-not-own", nodes = survey.outside_own_set.clone()))
        }
    }
}

fn judge_steps(goal: &Goal, attempt: &Scenario) -> Judgement {
    let (mut simulator, mut referee) =
        (Simulator::new(&attempt.plan(), History::MAX_EVENTS), Referee::default());
    for step in &attempt.steps {
        if referee.is_reached {
            break;
        } else if !goal.allows(step) {
            return Judgement::unsolved(Goal::refusal(step));
        } else if let Err(reason) = simulator.play(step, &mut |simulator| referee.see(goal, simulator)) {
            return Judgement::unsolved(reason);
        }
    }
    let judgement = match goal.max_steps.filter(|&most| referee.steps > most) {
        Some(most) => Judgement::unsolved(phrase!("goal-too-long", most = most)),
        None if matches!(goal.aim, Aim::Order(_)) && !referee.entrants.is_empty() => {
            Judgement::of(referee.is_reached, phrase!("goal-order-so-far", nodes = referee.entrants))
        }
        None => Judgement::of(referee.is_reached, phrase!("goal-not-reached")),
    };
    Judgement { steps: Some(referee.steps), ..judgement }
}
