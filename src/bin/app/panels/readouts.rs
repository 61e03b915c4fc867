//! The run's costs and verdicts, as one strip.

use super::{Readout, Selection};
use crate::glossary::{term_finder, with_terms};
use crate::lab::Lab;
use crate::prefs::{t, text};
use crate::widgets::{Dialog, beside_pressed, hint, kind_label, table};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use mutexlab::audit::{Account, Property, Verdict, Violation};
use mutexlab::diagram::timeline::Delay;
use mutexlab::phrase;
use mutexlab::protocol::{Kind, Phrase};
use mutexlab::session::Session;
use mutexlab::simulate::Event;
use mutexlab::text::{Voice, figure};

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Messages,
    Account,
    Verdicts,
}

#[component]
pub fn Readouts(lab: Lab, chosen: Option<Selection<Readout>>) -> impl IntoView {
    let (detail, shows_all) = (RwSignal::new(None), RwSignal::new(false));
    let opens =
        move |which: Detail| move |event: MouseEvent| detail.set(Some((which, beside_pressed(&event))));
    let live = move |read: fn(&Session, Voice) -> String| Memo::new(move |_| lab.per_event(read));
    let is = move |test: fn(&Session) -> bool| Memo::new(move |_| lab.per_event(|session, _| test(session)));
    let is_hidden = move |readout: Readout| {
        move || match chosen {
            Some(chosen) => !chosen.has(readout),
            None => matches!(readout, Readout::Delays | Readout::Account) && !shows_all.get(),
        }
    };
    let is_provisional = is(|it| it.history.present().is_count_provisional());
    view! {
        <div class="card readouts">
            <button type="button" class="readout cost" hidden=is_hidden(Readout::Messages) on:click=opens(Detail::Messages)>
                <span class="name">{t("messages-per-entry")}</span>
                <span class="figure">
                    <b data-testid="messages-per-entry">{live(|it, _| figure(it.history.present().per_entry_now(it.history.present().auditor().measures.messages())))}</b>
                    <small>{move || is_provisional.get().then(|| text("so-far"))}</small>
                </span>
                <span class="note">{live(cost_formula)}</span>
            </button>
            <div class="readout" hidden=is_hidden(Readout::Inside) class:bad=is(|it| it.history.present().auditor().violation(Property::Safety).is_some())>
                <span class="name">{live(|it, _| text(if it.history.present().inside_is_a_belief() { "believe-now" } else { "inside-now" }))}</span>
                <span class="figure">
                    <b data-testid="concurrency">{live(|it, _| it.history.present().auditor().inside.len().to_string())}</b>
                    <small>
                        {t("most-ever")}" "
                        <span data-testid="max-concurrency">{live(|it, _| it.history.present().auditor().measures.max_concurrency.to_string())}</span>
                    </small>
                </span>
                {chosen.is_none().then(|| view! {
                    <button type="button" class="quiet more" aria-expanded=move || shows_all.get().to_string() on:click=move |_| shows_all.update(|it| *it = !*it)>
                        {t("more-readouts")}
                    </button>
                })}
            </div>
            <button type="button" class="readout verdicts" hidden=is_hidden(Readout::Verdicts) on:click=opens(Detail::Verdicts)>
                {Property::ALL.map(|property| view! { <VerdictLine lab property /> })}
            </button>
            <DelayReadout lab delay=Delay::Client attr:hidden=is_hidden(Readout::Delays) />
            <DelayReadout lab delay=Delay::Sync attr:hidden=is_hidden(Readout::Delays) />
            <button type="button" class="readout" hidden=is_hidden(Readout::Account) class:bad=is(|it| it.history.present().auditor().account.lost_updates() > 0) on:click=opens(Detail::Account)>
                <span class="name">{t("account")}</span>
                <span class="figure">
                    <b data-testid="account">{live(|it, _| it.history.present().auditor().account.balance.to_string())}</b>
                    <small>{live(account_note)}</small>
                </span>
            </button>
            <p class="recovered" hidden=is_hidden(Readout::Verdicts)>{live(|it, voice| recovery(it).map(|it| voice.say(&it)).unwrap_or_default())}</p>
        </div>
        {move || detail.get().map(|(which, at)| {
            let (title, content): (_, fn(Lab, &Session, Voice) -> AnyView) = match which {
                Detail::Messages => ("messages-per-entry", messages_by_kind),
                Detail::Account => ("account", account),
                Detail::Verdicts => ("properties", verdicts),
            };
            view! {
                <Dialog title=Signal::derive(t(title)) close=move || detail.set(None) at>
                    {move || lab.per_event(|session, voice| content(lab, session, voice))}
                </Dialog>
            }
        })}
    }
}

/// A formula is about the right algorithm in a run without faults, and says so where this run is not one.
fn cost_formula(session: &Session, voice: Voice) -> String {
    let scenario = session.scenario();
    if scenario.code().is_some() {
        return voice.language.text("no-formula");
    }
    let formula = (scenario.algorithm.cost)(session.history.present().world().setup());
    let is_usual = scenario.mistakes.is_empty()
        && !session.history.record().has_fault_until(session.history.now().event);
    voice.say(&phrase!(if is_usual { "formula" } else { "formula-without-faults" }, formula = formula))
}

/// Why liveness is marked as broken, when nobody is stuck any longer.
fn recovery(session: &Session) -> Option<Phrase> {
    let (auditor, record) = (session.history.present().auditor(), session.history.record());
    let Violation::Stuck(nodes) = auditor.violation(Property::Liveness).filter(|_| !auditor.is_stuck())?
    else {
        return None;
    };
    let is_first =
        |event: &&Event| event.violations.iter().any(|(it, _)| it.property() == Property::Liveness);
    Some(phrase!(
        "liveness-was-broken",
        nodes = nodes.clone(),
        time = record.events.iter().find(is_first)?.time
    ))
}

fn account_note(session: &Session, voice: Voice) -> String {
    let account = &session.history.present().auditor().account;
    voice.say(&match account.refused_deposits {
        0 => phrase!("lost-count", count = account.lost_updates()),
        count => phrase!("refused-count", count = count, lost = account.lost_updates()),
    })
}

fn formula(voice: Voice, formula: String) -> String {
    voice.say(&phrase!("formula", formula = formula))
}

#[component]
fn DelayReadout(lab: Lab, delay: Delay) -> impl IntoView {
    let key = delay.name();
    let is_meaningful =
        Memo::new(move |_| lab.per_event(|session, _| session.history.present().delays_are_meaningful()));
    let mean = Memo::new(move |_| {
        lab.per_event(|session, _| {
            delay.of(&session.history.present().auditor().measures).mean().filter(|_| is_meaningful.get())
        })
    });
    let note = move || match is_meaningful.get() {
        true => lab.per_scenario(|session, voice| {
            formula(voice, voice.language.attribute(&session.scenario().algorithm.title, key))
        }),
        false => text("delays-meaningless"),
    };
    let toggle = move |_| {
        lab.bracket.update(|bracket| *bracket = (*bracket != Some(delay)).then_some(delay));
        if mean.get_untracked().is_none() && lab.bracket.get_untracked().is_some() {
            lab.complain(&Phrase::verbatim(&untrack(|| text(&format!("{key}-none")))).into());
        }
    };
    view! {
        <button type="button" class="readout" aria-pressed=move || (lab.bracket.get() == Some(delay)).to_string() on:click=toggle>
            <span class="name">{t(key)}</span>
            <span class="figure"><b data-testid=key>{move || figure(mean.get())}</b><small>{move || mean.get().map(|_| text("mean"))}</small></span>
            <span class="note">{note}</span>
        </button>
    }
}

/// A word for the property's state in this run, which is also its style.
fn standing(session: &Session, property: Property) -> &'static str {
    match session.history.present().auditor().verdict(property) {
        Verdict::Holds => "fine",
        Verdict::Unknown => "open",
        Verdict::Violated if property.is_promised_by(&session.scenario().algorithm) => "broken",
        Verdict::Violated => "overtaken",
    }
}

#[component]
fn VerdictLine(lab: Lab, property: Property) -> impl IntoView {
    let standing = Memo::new(move |_| lab.per_event(|session, _| standing(session, property)));
    view! {
        <span class="verdict" data-testid=property.name() data-standing=standing>
            <span aria-hidden="true">{move || match standing.get() { "fine" => "✓", "open" => "…", "broken" => "✗", _ => "–" }}</span>
            <b>{t(property.name())}</b>
            " "
            <small>{move || text(&format!("standing-{}", standing.get()))}</small>
        </span>
    }
}

fn messages_by_kind(_: Lab, session: &Session, voice: Voice) -> AnyView {
    let present = session.history.present();
    let (measures, is_provisional) = (&present.auditor().measures, present.is_count_provisional());
    let row = |name: AnyView, count: u64| {
        vec![name, count.into_any(), figure(present.per_entry_now(count)).into_any()]
    };
    let algorithm = &session.scenario().algorithm;
    let kinds = algorithm.all_kinds().filter(|(kind, _)| kind.is_counted());
    let mut rows: Vec<_> =
        kinds.map(|(kind, _)| row(kind_label(kind, algorithm), measures.sent(kind))).collect();
    rows.push(row(text("total").into_any(), measures.messages()));
    let header = ["column-kind", "column-sent", "column-per-entry"].map(text).into();
    let note = phrase!(
        "messages-note",
        entries = measures.entries,
        application = measures.sent(Kind::APP),
        heartbeats = measures.heartbeats()
    );
    (table(header, rows), hint(voice.say(&note)), is_provisional.then(|| hint(text("so-far-note"))))
        .into_any()
}

fn account(_: Lab, session: &Session, voice: Voice) -> AnyView {
    let account = &session.history.present().auditor().account;
    let rule = phrase!("account-rule", opening = Account::OPENING_BALANCE, deposit = Account::DEPOSIT);
    let fence = account
        .fence
        .map(|fence| voice.say(&phrase!("account-fence", fence = fence, count = account.refused_deposits)));
    let state = phrase!(
        "account-state",
        deposits = account.deposits,
        expected = account.expected(),
        balance = account.balance
    );
    view! { <p>{voice.say(&rule)}</p><p>{voice.say(&state)}</p><p>{fence}</p> }.into_any()
}

fn verdicts(lab: Lab, session: &Session, voice: Voice) -> AnyView {
    let events = &session.history.record().events[..session.history.now().event];
    let part = |property: Property| {
        let violation = events.iter().zip(1..).find_map(|(event, number)| {
            let (_, why) = event.violations.iter().find(|(violation, _)| violation.property() == property)?;
            Some(view! { <p><button type="button" class="link" on:click=move |_| lab.go_to(number)>{voice.say(why)}</button></p> })
        });
        view! { <p><b>{text(property.name())}</b>" · "{with_terms(&text(&format!("{}.meaning", property.name())), &mut term_finder())}</p>{violation} }
    };
    (Property::ALL.map(part), hint(text("verdicts-note"))).into_any()
}
