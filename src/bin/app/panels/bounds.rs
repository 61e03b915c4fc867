use super::Checker;
use super::network::fifo_toggle;
use crate::lab::Lab;
use crate::prefs::{say, text};
use crate::widgets::{choice, labelled, section, toggle};
use leptos::prelude::*;
use mutexlab::audit::Property;
use mutexlab::explore::Bounds;
use mutexlab::model::Command;
use mutexlab::phrase;
use mutexlab::session::Session;
use mutexlab::topology::NodeId;
use mutexlab::world::Health;

#[component]
pub fn BoundsForm(lab: Lab, checker: Checker, locked: bool) -> impl IntoView {
    let form = move || {
        let (counts, askers) = lab.per_scenario(|session, _| (counts(lab, session), askers(lab, session)));
        let property = |property: Property| {
            toggle(text(property.name()), checker.properties.read().contains(&property), move |is_wanted| {
                let wanted = |it: &Property| {
                    if *it == property { is_wanted } else { checker.properties.read_untracked().contains(it) }
                };
                let chosen: Vec<Property> = Property::ALL.into_iter().filter(wanted).collect();
                checker.properties.set(if chosen.is_empty() { Property::ALL.into() } else { chosen });
            })
        };
        let seconds =
            [1, 5, 30, 120, 600].map(|seconds: u32| (seconds, say(&phrase!("seconds", count = seconds))));
        let megabytes =
            [100, 250, 500, 1000, 2000].map(|megabytes: usize| (megabytes, format!("{megabytes} MB")));
        view! {
                    <fieldset disabled=locked>
        <div class="row wrap" role="group" aria-label=text("who-asks")><span class="hint">{text("who-asks")}</span>{askers}</div>
                    <div class="row wrap">{counts}{fifo_toggle(lab)}</div>
        </fieldset>
                    <div class="row wrap">{Property::ALL.map(property)}</div>
                    <div class="row wrap">
                        {labelled("time-limit", |label| choice(label, seconds, checker.time_limit(), move |it| checker.seconds.set(Some(it))))}
                        {labelled("memory-limit", |label| choice(label, megabytes, checker.megabytes.get(), move |it| checker.megabytes.set(it)))}
                    </div>
                }
    };
    section("bounds", form.into_any())
}

fn set_bounds(lab: Lab, change: impl FnOnce(&mut Bounds)) {
    let mut bounds = lab.peek(|session| session.scenario().bounds.clone());
    change(&mut bounds);
    lab.run(Command::SetBounds(bounds));
}

fn counts(lab: Lab, session: &Session) -> Vec<AnyView> {
    let mut bounds = session.scenario().bounds.clone();
    let present = session.history.present().world();
    let has_crashed = NodeId::all(present.setup().nodes).any(|node| present.health(node) == Health::Crashed);
    let may_restart = has_crashed || bounds.crashes > 0 || bounds.restarts > 0;
    let relevant = bounds.counts().into_iter().enumerate().filter(|(_, (key, _))| match *key {
        "timeouts" => session.scenario().uses_timers(),
        "restarts" => may_restart,
        _ => true,
    });
    let count = |(index, (key, count)): (usize, (&str, &mut u8))| {
        let options = (0..=Bounds::MOST).map(|option| (option, option.to_string()));
        let options = options.chain((key == "rounds").then(|| (Bounds::ENDLESS, text("endless"))));
        let set = move |count: u8| set_bounds(lab, |bounds| *bounds.counts()[index].1 = count);
        labelled(&format!("bound-{key}"), |label| choice(label, options, *count, set))
    };
    relevant.map(count).collect()
}

fn askers(lab: Lab, session: &Session) -> Vec<AnyView> {
    let everyone: Vec<NodeId> = session.history.present().world().setup().askers().collect();
    let chosen = session.scenario().bounds.requesters.clone().unwrap_or(everyone.clone());
    let asker = |&node: &NodeId| {
        let toggled: Vec<NodeId> =
            everyone.iter().copied().filter(|other| chosen.contains(other) != (*other == node)).collect();
        let requesters = (toggled != everyone).then_some(toggled);
        toggle(session.names().of(node), chosen.contains(&node), move |_| {
            set_bounds(lab, |it| it.requesters.clone_from(&requesters))
        })
    };
    everyone.iter().map(asker).collect()
}
