//! Turning a scenario into a challenge.

use super::node_options;
use crate::lab::Lab;
use crate::prefs::{say, text};
use crate::widgets::{Field, button, choice, labelled, remove_button, section, sign_button, toggle};
use leptos::prelude::*;
use mutexlab::algorithms;
use mutexlab::protocol::Setting;
use mutexlab::scenario::typed::optional_whole;
use mutexlab::scenario::{Aim, Case, Goal, Guarantee, Question, Scenario, clean_title};
use mutexlab::simulate::Verb;
use mutexlab::topology::NodeId;

fn change(lab: Lab, edit: impl FnOnce(&mut Goal)) {
    lab.edit(|scenario| _ = scenario.goal.as_mut().map(edit));
}

pub fn form(lab: Lab, scenario: &Scenario) -> AnyView {
    let breaks =
        Guarantee::ALL.map(|guarantee| (Aim::Break(guarantee), format!("aim-break-{}", guarantee.name())));
    let asks = Question::ALL.map(|question| (Aim::Ask(question), format!("aim-ask-{}", question.name())));
    let others = [
        (Aim::Order(vec![NodeId(1), NodeId(0)]), "aim-order"),
        (Aim::Messages { count: 6, entries: 1 }, "aim-messages"),
        (Aim::SetSize(3), "aim-sets"),
        (Aim::Cheapest(algorithms::all()[1..4].iter().collect()), "aim-cheapest"),
        (Aim::Program(vec![Case::checking(scenario)]), "aim-program"),
    ];
    let aims: Vec<(Aim, String)> =
        breaks.into_iter().chain(others.map(|(aim, key)| (aim, key.to_owned()))).chain(asks).collect();
    let is_like = |a: &Aim, b: &Aim| {
        if let Aim::Break(_) | Aim::Ask(_) = a {
            a == b
        } else {
            std::mem::discriminant(a) == std::mem::discriminant(b)
        }
    };
    let chosen =
        scenario.goal.as_ref().and_then(|goal| aims.iter().position(|(aim, _)| is_like(aim, &goal.aim)));
    let mut options = vec![(None, text("aim-none"))];
    for (index, (aim, key)) in aims.iter().enumerate() {
        let fits = match aim {
            Aim::SetSize(_) => scenario.algorithm.reads(Setting::VotingSets),
            Aim::Program(_) => scenario.code().is_some(),
            _ => true,
        };
        if fits || chosen == Some(index) {
            options.push((Some(index), text(key)));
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
        Aim::Break(_) | Aim::Ask(_) | Aim::Program(_) => Vec::new(),
    }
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
