//! Turning a scenario into a challenge.

use super::node_options;
use crate::lab::Lab;
use crate::prefs::{say, text};
use crate::widgets::{Field, button, choice, labelled, remove_button, section, sign_button, toggle};
use leptos::prelude::*;
use mutexlab::algorithms;
use mutexlab::exam::{can_ask, decider};
use mutexlab::phrase;
use mutexlab::protocol::Setting;
use mutexlab::scenario::typed::{self, optional_whole};
use mutexlab::scenario::{Aim, Case, Goal, Guarantee, Question, QuestionKind, Scenario, clean_title};
use mutexlab::simulate::Verb;
use mutexlab::topology::NodeId;

fn change(lab: Lab, edit: impl FnOnce(&mut Goal)) {
    lab.edit(|scenario| _ = scenario.goal.as_mut().map(edit));
}

pub fn form(lab: Lab, scenario: &Scenario) -> AnyView {
    let breaks = Guarantee::ALL
        .map(|guarantee| (Aim::Break(guarantee), text(&format!("aim-break-{}", guarantee.name()))));
    let asks =
        QuestionKind::ALL.map(|kind| (Aim::Ask(kind.into()), say(&phrase!("aim-ask", kind = kind.title()))));
    let others = [
        (Aim::Order(vec![NodeId(1), NodeId(0)]), "aim-order"),
        (Aim::Messages { count: 6, entries: 1 }, "aim-messages"),
        (Aim::SetSize(3), "aim-sets"),
        (Aim::Cheapest(algorithms::all()[1..4].iter().collect()), "aim-cheapest"),
        (Aim::Program(vec![Case::checking(scenario)]), "aim-program"),
    ];
    let aims: Vec<(Aim, String)> =
        breaks.into_iter().chain(others.map(|(aim, key)| (aim, text(key)))).chain(asks).collect();
    let is_like = |a: &Aim, b: &Aim| match (a, b) {
        (Aim::Break(_), _) => a == b,
        (Aim::Ask(a), Aim::Ask(b)) => a.kind == b.kind,
        _ => std::mem::discriminant(a) == std::mem::discriminant(b),
    };
    let chosen =
        scenario.goal.as_ref().and_then(|goal| aims.iter().position(|(aim, _)| is_like(aim, &goal.aim)));
    let mut options = vec![(None, text("aim-none"))];
    for (index, (aim, name)) in aims.iter().enumerate() {
        let fits = match aim {
            Aim::SetSize(_) => scenario.algorithm.reads(Setting::VotingSets),
            Aim::Program(_) => scenario.code().is_some(),
            Aim::Ask(question) => can_ask(question.kind, &scenario.algorithm),
            _ => true,
        };
        if fits || chosen == Some(index) {
            options.push((Some(index), name.clone()));
        }
    }
    let choose = move |index: Option<usize>| {
        let aim = index.map(|index| aims[index].0.clone());
        lab.edit(|it| {
            it.goal = aim.map(|aim| Goal { aim: aim.clone(), ..it.goal.take().unwrap_or(Goal::new(aim)) })
        });
    };
    view! {
        <div class="row wrap">{labelled("goal", |label| choice(label, options, chosen, choose))}{scenario.goal.as_ref().map(|goal| aim_fields(lab, scenario, &goal.aim))}</div>
        {scenario.goal.as_ref().map(|goal| view! {
            {goal.aim.is_played().then(|| limits(lab, goal))}
            {scenario.asks_for_program().then(|| super::cases::form(lab, goal, scenario.cases()))}
            {section("hints", hints(lab, goal))}
        })}
    }
    .into_any()
}

fn number(
    lab: Lab,
    key: &'static str,
    least: u64,
    value: Option<u32>,
    set: impl Fn(&mut Goal, Option<u32>) + 'static,
) -> AnyView {
    let commit = move |typed: &str| {
        lab.try_edit(|scenario| {
            let number = optional_whole(typed, least..=100_000)?.map(|number| number as u32);
            if let Some(goal) = &mut scenario.goal {
                set(goal, number);
            }
            Ok(())
        });
    };
    labelled(key, |label| {
        Field::number(label, value.map(|it| it.to_string()).unwrap_or_default()).on_change(commit)
    })
}

fn aim_fields(lab: Lab, scenario: &Scenario, aim: &Aim) -> Vec<AnyView> {
    let set_aim = move |aim: Aim| change(lab, |goal| goal.aim = aim);
    match *aim {
        Aim::Messages { count, entries } => vec![
            number(lab, "messages", 0, Some(count), move |goal, it| {
                goal.aim = Aim::Messages { count: it.unwrap_or(count), entries }
            }),
            number(lab, "entries", 1, Some(entries), move |goal, it| {
                goal.aim = Aim::Messages { count, entries: it.unwrap_or(entries) }
            }),
        ],
        Aim::SetSize(size) => vec![number(lab, "set-size", 1, Some(size), move |goal, it| {
            goal.aim = Aim::SetSize(it.unwrap_or(size))
        })],
        Aim::Order(ref nodes) => {
            let place = |(index, &node): (usize, &NodeId)| {
                let nodes = nodes.clone();
                let replace = move |node: NodeId| {
                    set_aim(Aim::Order([&nodes[..index], &[node], &nodes[index + 1..]].concat()))
                };
                choice(super::in_row("column-node", index), node_options(&scenario.names), node, replace)
            };
            let (longer, shorter) =
                ([&nodes[..], &[NodeId::FIRST]].concat(), nodes[..(nodes.len() - 1).max(1)].to_vec());
            let resize = |sign: &'static str, key: &str, nodes: Vec<NodeId>| {
                sign_button(sign, text(key), move || set_aim(Aim::Order(nodes.clone())))
            };
            nodes
                .iter()
                .enumerate()
                .map(place)
                .chain([resize("−", "shorter-order", shorter), resize("+", "longer-order", longer)])
                .collect()
        }
        Aim::Cheapest(ref choices) => {
            let option = |algorithm: &'static algorithms::Listing| {
                let toggled: Vec<_> = algorithms::all()
                    .iter()
                    .filter(|other| choices.contains(other) != (*other == algorithm))
                    .collect();
                let next = if toggled.len() > 1 { toggled } else { choices.clone() };
                toggle(say(&algorithm.title), choices.contains(&algorithm), move |_| {
                    set_aim(Aim::Cheapest(next.clone()))
                })
            };
            algorithms::all().iter().map(option).collect()
        }
        Aim::Ask(question) => question_fields(lab, scenario, question),
        Aim::Break(_) | Aim::Program(_) => Vec::new(),
    }
}

fn question_fields(lab: Lab, scenario: &Scenario, question: Question) -> Vec<AnyView> {
    let ask = move |question: Question| change(lab, |goal| goal.aim = Aim::Ask(question));
    let set_moment =
        move |words: &str| match Some(words).filter(|it| !it.is_empty()).map(typed::time).transpose() {
            Ok(at) => ask(Question { at, ..question }),
            Err(reason) => lab.complain(&reason.into()),
        };
    let mut fields = Vec::new();
    if question.kind.takes_a_moment() {
        let at = question.at.map(|at| at.to_string()).unwrap_or_default();
        fields.push(labelled("question-moment", |label| {
            Field::number(label, at).hinting(text("question-end")).on_change(set_moment)
        }));
    }
    if question.kind == QuestionKind::Decisions {
        // A coordinator that is one more node has no name in the file, and is the default.
        let (chosen, listed) = (decider(question, &scenario.plan().setup), scenario.names.count());
        let choose =
            move |node: NodeId| ask(Question { node: Some(node).filter(|node| node.0 < listed), ..question });
        fields.push(labelled("question-node", |label| {
            choice(label, node_options(&scenario.all_names()), chosen, choose)
        }));
    }
    fields
}

fn limits(lab: Lab, goal: &Goal) -> AnyView {
    let verb = |verb: Verb| {
        toggle(say(&Goal::verb_in_words(verb)), goal.actions.contains(&verb), move |is_on| {
            change(lab, |goal| {
                goal.actions = Goal::verbs()
                    .filter(|it| if *it == verb { is_on } else { goal.actions.contains(it) })
                    .collect()
            });
        })
    };
    let most = number(lab, "most-steps", 1, goal.max_steps, |goal, most| goal.max_steps = most);
    section(
        "allowed-steps",
        view! { <div class="row wrap">{Goal::verbs().map(verb).collect_view()}{most}</div> }.into_any(),
    )
}

fn hints(lab: Lab, goal: &Goal) -> AnyView {
    let row = |(index, words): (usize, &String)| {
        let field =
            Field::text(super::in_row("hint", index), words).on_change(move |typed| {
                match clean_title(typed) {
                    Ok(words) => change(lab, |goal| goal.hints[index] = words),
                    Err(reason) => lab.complain(&reason.into()),
                }
            });
        view! { <div class="labelled">{field}{remove_button(super::in_row("remove", index), move || change(lab, |goal| _ = goal.hints.remove(index)))}</div> }
    };
    (
        goal.hints.iter().enumerate().map(row).collect_view(),
        button("add-hint", move || change(lab, |goal| goal.hints.push(String::new()))),
    )
        .into_any()
}
