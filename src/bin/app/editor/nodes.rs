use super::{in_row, node_options};
use crate::lab::Lab;
use crate::panels::{node_count, shape_choice};
use crate::prefs::{language, text};
use crate::widgets::{Field, choice, hint, labelled, section, table};
use leptos::prelude::*;
use mutexlab::diagram::stage::survey_findings;
use mutexlab::phrase;
use mutexlab::protocol::{Servers, Setting, Stamp};
use mutexlab::scenario::typed::{optional_whole, whole};
use mutexlab::scenario::{MAX_NODES, MAX_STAMP, Scenario};
use mutexlab::text::Voice;
use mutexlab::topology::NodeId;

pub fn form(lab: Lab, scenario: &Scenario) -> AnyView {
    let nodes = node_options(&scenario.names);
    let title = labelled("title", |label| {
        Field::text(label, &scenario.title).on_change(move |title| lab.try_edit(|it| it.retitle(title)))
    });
    let inside = scenario.algorithm.reads(Setting::Inside).then(|| {
        let askers = nodes.iter().filter(|&&(node, _)| !scenario.only_votes(node));
        let options = [(None, text("no-node"))]
            .into_iter()
            .chain(askers.map(|(node, name)| (Some(*node), name.clone())));
        labelled("starts-inside", |label| {
            choice(label, options, scenario.inside, move |node| lab.edit(|it| it.set_inside(node)))
        })
    });
    let token = (scenario.algorithm.reads(Setting::Token) && scenario.inside.is_none()).then(|| {
        labelled("token-starts", |label| {
            choice(label, nodes.clone(), scenario.plan().setup.token, move |node| {
                lab.edit(|it| it.token = Some(node))
            })
        })
    });
    let capacity = (scenario.code().is_some() || scenario.capacity > 1).then(|| {
        labelled("capacity", |label| {
            Field::number(label, scenario.capacity).on_change(move |typed| {
                lab.try_edit(|it| whole(typed, 1..=MAX_NODES).map(|capacity| it.capacity = capacity as u32))
            })
        })
    });
    let may_be_separate = scenario.algorithm.servers == Servers::Coordinator;
    let coordinator = (may_be_separate || scenario.algorithm.reads(Setting::Coordinator)).then(|| {
        let chosen = scenario.coordinator.or((!may_be_separate).then_some(NodeId::FIRST));
        let options = may_be_separate
            .then(|| (None, text("separate-node")))
            .into_iter()
            .chain(nodes.iter().map(|(node, name)| (Some(*node), name.clone())));
        labelled("coordinator", |label| {
            choice(label, options, chosen, move |node| lab.edit(|it| it.set_coordinator(node)))
        })
    });
    view! {
        <div class="row wrap">{title}</div>
        <div class="row wrap">{node_count(lab, scenario)}{shape_choice(lab, scenario)}{inside}{token}{coordinator}{capacity}</div>
        {scenario.algorithm.reads(Setting::VotingSets).then(|| section("voting-sets", voting_sets(lab, scenario)))}
        {node_table(lab, scenario)}
    }
    .into_any()
}

fn node_table(lab: Lab, scenario: &Scenario) -> AnyView {
    let has_clocks = scenario.algorithm.reads(Setting::Clocks);
    let tree = scenario.algorithm.reads(Setting::Tree).then(|| scenario.built_tree());
    let row = |(node, name): (NodeId, String)| {
        let name = Field::text(in_row("column-name", node.index()), name)
            .on_change(move |name| lab.try_edit(|it| it.rename(node, name)));
        let clock = has_clocks.then(|| {
            let clock = scenario.clocks.get(&node).map(Stamp::to_string).unwrap_or_default();
            Field::number(in_row("column-clock", node.index()), clock).hinting(0).on_change(move |typed| {
                lab.try_edit(|scenario| {
                    let clock = optional_whole(typed, 0..=MAX_STAMP)?;
                    scenario.clocks.remove(&node);
                    scenario.clocks.extend(clock.map(|clock| (node, clock as Stamp)));
                    Ok(())
                });
            })
        });
        let parent = tree.as_ref().map(|tree| {
            if tree.parent(node) == node {
                return text("has-token").into_any();
            }
            let others = node_options(&scenario.names).into_iter().filter(|(other, _)| *other != node);
            choice(in_row("column-parent", node.index()), others, tree.parent(node), move |parent| {
                lab.try_edit(|it| it.attach(node, parent))
            })
        });
        [name].into_iter().chain(clock).chain(parent).collect()
    };
    let columns =
        [Some("column-name"), has_clocks.then_some("column-clock"), tree.as_ref().map(|_| "column-parent")];
    table(
        columns.into_iter().flatten().map(text).collect(),
        node_options(&scenario.names).into_iter().map(row).collect(),
    )
}

fn voting_sets(lab: Lab, scenario: &Scenario) -> AnyView {
    let (sets, voice) = (scenario.built_sets(), Voice { language: language(), names: &scenario.names });
    let nodes = node_options(&scenario.names);
    let row = |(node, name): &(NodeId, String)| {
        let (node, set) = (*node, sets.of(*node));
        let cell = |&(voter, _): &(NodeId, String)| {
            view! {
                <input
                    type="checkbox"
                    aria-label=voice.say(&phrase!("matrix-cell", voter = voter, node = node))
                    prop:checked=set.contains(&voter)
                    on:change=move |_| lab.try_edit(|scenario| scenario.toggle_voter(node, voter))
                />
            }
            .into_any()
        };
        [name.clone().into_any()].into_iter().chain(nodes.iter().map(cell)).collect()
    };
    let header = [text("column-set-of")].into_iter().chain(scenario.names.iter()).collect();
    let finding = |(phrase, is_met): (_, bool)| {
        view! { <li class:unmet=!is_met><b>{if is_met { "✓ " } else { "✗ " }}</b>{voice.say(&phrase)}</li> }
    };
    view! {
        <ul class="findings" data-testid="findings" aria-live="polite">{survey_findings(sets.survey()).into_iter().map(finding).collect_view()}</ul>
        <div class="matrix">{table(header, nodes.iter().map(row).collect())}</div>
        {hint(text("matrix-hint"))}
    }
    .into_any()
}
