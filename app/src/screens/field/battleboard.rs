//! The battleboard: after a fight, what each player has left.

use rules_core::aon::CharacterId;
use rules_core::aon::combat::{Fighter, Location, Report, Timer, Triage, words};
use rules_core::aon::field::FieldFact;
use rules_core::time::Timestamp;
use rules_core::words::counted;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::pad::{PadDrawer, state_keys};
use super::reports::ReportScanner;
use crate::routes;
use crate::routes::FieldRoute;
use crate::store::{Aon, use_ticking_campaign};
use crate::widgets::aon::fighter::{Hits, TriageWord, Vitals, triage_class};
use crate::widgets::{
    Choices, Dock, Heading, Part, Select, choosing, optional, options, use_draft,
};

/// Past this many, a number is picked from a list.
const KEYS_MAX: u32 = 12;
const LISTED_MAX: u32 = 200;

/// What has been said so far, about the fight that ended then.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Said {
    after: Option<Timestamp>,
    reports: Vec<Report>,
}

/// What is open over the board.
#[derive(Clone, Copy, PartialEq)]
enum Over {
    Scanner,
    Pad(CharacterId),
}

#[component]
pub fn Battleboard() -> Html {
    let store = use_ticking_campaign();
    let draft = use_draft("battleboard", Said::default());
    let over = use_state(|| None);
    let show = use_callback(over.setter(), |it, over| over.set(it));
    let (after, players) = (store.session.fight_ended, store.players_on_field());
    let mut reports = draft.reports.clone();
    reports.retain(|it| draft.after == after && players.contains(&it.who) && !it.is_blank());
    let onreport = draft.edit(move |said, report: Report| {
        said.reports
            .retain(|other| other.who != report.who && said.after == after);
        said.reports.push(report);
        said.after = after;
    });
    let onscanned = {
        let store = store.clone();
        onreport.reform(move |mut report: Report| {
            if let Some((word, them)) = report.triage.zip(store.latest().field.fighter(report.who))
            {
                report.say_triage(word, them);
            }
            report
        })
    };
    let fact = FieldFact::Reports(reports.clone());
    let (outcome, _) = store.trial(&fact);
    let rows = players.iter().filter_map(|&who| {
        let report = reports.iter().find(|it| it.who == who).cloned();
        let report = Part::new(
            report.unwrap_or_else(|| Report::blank(who)),
            onreport.clone(),
        );
        let late_blow = show.reform(move |_| Some(Over::Pad(who)));
        Some(row(&store, outcome.field.fighter(who)?, &report, late_blow))
    });
    let leave = draft.submit(Some(()), |()| routes::replace(FieldRoute::Board));
    let save = store.on({
        let (leave, count) = (leave.clone(), reports.len() as u32);
        move |store| {
            store.tell(
                vec![fact.clone().into()],
                format!("Saved {}.", counted(count, "report")),
            );
            leave.emit(());
        }
    });
    let running = store.adventures.running();
    let encounter = running.and_then(|(it, run)| run.started(it));
    let title = format!("After: {}", encounter.map_or("the fight", |it| &it.name));
    html! {
        <div class="stack narrow">
            <Heading {title}>
                <button type="button" class="quiet" onclick={show.reform(|_| Some(Over::Scanner))}>
                    { "Scan" }
                </button>
            </Heading>
            <p class="muted">{ "What has each got left? Tap only those who have changed." }</p>
            <ul class="rows battleboard">{ for rows }</ul>
            <Dock>
                <button type="button" onclick={leave.reform(|_| ())}>
                    { if reports.is_empty() { "Skip" } else { "Discard" } }
                </button>
                <button type="button" class="primary" disabled={reports.is_empty()} onclick={save}>
                    { "Save" }
                </button>
            </Dock>
            if *over == Some(Over::Scanner) {
                <ReportScanner onreport={onscanned} onclose={show.reform(|()| None)} />
            } else if let Some(Over::Pad(who)) = *over {
                <PadDrawer {who} is_late=true onclose={show.reform(|()| None)} />
            }
        </div>
    }
}

/// `them` is how the report would leave them.
fn row(
    store: &Aon,
    them: &Fighter,
    report: &Part<Report>,
    late_blow: Callback<MouseEvent>,
) -> Html {
    let (who, vitals, additions) = (report.who, Vitals::of(them), &store.catalogue.additions);
    let before = store.field.fighter(who).unwrap_or(them);
    let mut keys = vec![
        number(
            "Body",
            them.body,
            them.profile.body_max,
            report.edit(|it, hits| it.body = Some(hits)),
        ),
        number(
            "Armour",
            them.armour,
            them.profile.armour_max,
            report.edit(|it, hits| it.armour = Some(hits)),
        ),
    ];
    let mut besides = Vec::from_iter(them.statuses.iter().map(|it| it.status.name.clone()));
    for slotted in &them.profile.abilities {
        let (Some((left, all)), skill) = (them.uses(slotted), slotted.skill.clone()) else {
            continue;
        };
        let name = store.catalogue.skill_name(&slotted.skill);
        besides.push(format!("{name} {left}/{all}"));
        keys.push(number(
            name,
            left,
            all,
            report.edit(move |it, left| it.say_uses_left(&skill, left)),
        ));
    }
    for (id, had) in before.items.clone() {
        let (name, left) = (additions.item_name(&id).to_owned(), them.carries(&id));
        besides.push(words::carried(additions, &id, left));
        if additions
            .item(&id)
            .is_some_and(|item| !item.makes.is_empty())
        {
            keys.push(number(
                &name,
                left,
                had,
                report.edit(move |it, left| it.say_used(&id, had - left)),
            ));
        }
    }
    let before = before.clone();
    let onword = report.edit(move |it, word| it.say_triage(word, &before));
    html! {
        <li key={who.0} class={triage_class(vitals.triage)}>
            <details>
                <summary>
                    <strong>{ store.name_of(who) }</strong>
                    <TriageWord {vitals} />
                    <Hits {vitals} />
                    if let Some(left) = them.left(Timer::Injury, store.field.now()) {
                        <b class="figures">{ left.to_string() }</b>
                    }
                    <small>{ besides.join(" · ") }</small>
                </summary>
                <div class="stack" role="group" aria-label={store.name_of(who).to_owned()}>
                    { state_keys(Some(vitals.triage), &onword) }
                    if !them.is_dead() { { keys } }
                    <div class="with-button">
                        if report.triage.is_some_and(Triage::is_injured) {
                            <Select label="Injured at" of={choosing(
                                optional("Not said", Location::ALL.to_vec(), words::location),
                                report.at,
                                report.edit(|it, at| it.at = at),
                            )} />
                        }
                        if store.last_moment_of_fight().is_some() {
                            <button type="button" class="quiet" onclick={late_blow}>
                                { "Enter a late blow" }
                            </button>
                        }
                    </div>
                </div>
            </details>
        </li>
    }
}

/// A key for each number that it could be.
fn number(label: &str, value: u32, most: u32, onchange: Callback<u32>) -> Html {
    let options = options(most.saturating_sub(LISTED_MAX)..=most, |it| it);
    let label = label.to_owned();
    match most {
        0 => Html::default(),
        1..=KEYS_MAX => html! { <Choices {label} of={choosing(options, value, onchange)} /> },
        _ => html! { <Select {label} of={choosing(options, value, onchange)} /> },
    }
}
