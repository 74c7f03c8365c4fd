//! Me: a player's own state, large.

use rules_core::aon::combat::Timer;
use rules_core::aon::combat::profile::Uses;
use rules_core::aon::desk::Role;
use rules_core::aon::field::Offer;
use rules_core::aon::{CharacterId, combat, field};
use yew::prelude::*;

use super::fight::FightDock;
use super::heading::HeadingInPlay;
use super::pad::PadDrawer;
use crate::routes::{FieldRoute, ShareRoute};
use crate::screens::exchange::{OpenPost, announcement};
use crate::store::{Aon, use_campaign, use_ticking_campaign};
use crate::widgets::aon::body::{Body, body_parts};
use crate::widgets::aon::fighter::{Clocks, Hits, TriageWord, Vitals, clocks_of};
use crate::widgets::aon::{DeathsInDoubt, FactButton, KitSummary, Settle, Strictures, WhoProps};
use crate::widgets::{Empty, Heading, Link, Notice, RowWords, Section, Terms};

#[component]
pub fn Me() -> Html {
    let store = use_ticking_campaign();
    let is_recording = use_state(|| false);
    let onclose = use_callback(is_recording.setter(), |(), it| it.set(false));
    let Some((who, them)) = (store.player).and_then(|who| Some((who, store.field.fighter(who)?)))
    else {
        return html! {
            <div class="stack">
                <Heading title="Me" />
                <Empty words="This game has no character of yours yet.">
                    <Link class="button primary" to={ShareRoute::MyReferee}>{ "Get or make a character" }</Link>
                </Empty>
            </div>
        };
    };
    let record = is_recording.setter();
    html! {
        <div class="stack field-screen">
            <div class="stack">
                <HeadingInPlay title={store.name_of(who).to_owned()} />
                <div class="columns">
                    <div class="stack">
                        if store.character(who).is_some_and(|it| it.retired) {
                            <Notice words="This character has retired." />
                        }
                        { state(&store, who) }
                        <button type="button" class="primary" onclick={move |_| record.set(true)}>
                            { "Record a call or my state" }
                        </button>
                        <DeathsInDoubt />
                        <Actions {who} />
                        if let Some(member) = &store.membership {
                            { announcement(&member.announcement) }
                            <div class="actions">
                                if store.holds_keys() {
                                    <OpenPost />
                                }
                                <Link class="button" to={ShareRoute::MyReferee}>{ "Downtime and verdicts" }</Link>
                            </div>
                        }
                    </div>
                    <div class="stack">
                        { abilities(&store, who) }
                        <KitSummary {who} />
                        <Strictures {who} />
                        <Section title="Weapons and armour"><Terms terms={field::words::arms(&store, who)} /></Section>
                        <Section title="Body"><Body parts={body_parts(them, |_| None)} /></Section>
                    </div>
                </div>
                <FightDock />
            </div>
            if *is_recording {
                <PadDrawer {who} {onclose} />
            }
        </div>
    }
}

fn state(store: &Aon, who: CharacterId) -> Html {
    let Some(them) = store.field.fighter(who) else {
        return Html::default();
    };
    // "Unless helped" is the record's doubt, and no answer to triage.
    let mut vitals = Vitals::of(them);
    vitals.dead_unless_helped = false;
    let clock = them.main_clock(store.field.now());
    html! {
        <div class="card me">
            <small>{ "Answer triage with" }</small>
            <TriageWord {vitals} />
            if let Some((_, left)) = clock.filter(|(timer, _)| timer.is_mortal()) {
                <b class="figures">{ left.to_string() }</b>
            }
            <Hits {vitals} />
            <Clocks clocks={clocks_of(store, who, &[Timer::Injury])} />
            for line in field::words::advice(store, who) {
                <p class="figures">{ line }</p>
            }
            <p class="muted">{ combat::words::play_it_as(them.condition) }</p>
        </div>
    }
}

#[component]
fn Actions(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let wants_new_day = use_state(|| false);
    let Some(them) = store.field.fighter(who).filter(|them| !them.is_dead()) else {
        return Html::default();
    };
    let new_day = store.settled_new_day(&store.today(), &[who]);
    let offers = them
        .offers()
        .into_iter()
        .map(Offer::Act)
        .chain(store.items_to_use(who));
    let must_settle = *wants_new_day && new_day.is_err();
    html! {
        <>
            <div class="actions">
                for offer in offers {
                    <FactButton label={field::words::offer(&store, who, &offer)} fact={offer.fact(who)} />
                }
                if let Ok(fact) = new_day {
                    <FactButton label="New day" {fact} />
                } else {
                    <button type="button" onclick={move |_| wants_new_day.set(!must_settle)}>
                        { "New day" }
                    </button>
                }
                if store.role() == Role::Member {
                    <Link class="button" to={FieldRoute::MyReport}>{ "Show my report" }</Link>
                }
            </div>
            if must_settle {
                <p role="status">{ "A new day would heal you, so first say what happened." }</p>
                <Settle {who} />
            }
        </>
    }
}

fn abilities(store: &Aon, who: CharacterId) -> Html {
    let them = store.field.fighter(who);
    let Some(them) = them.filter(|them| !them.profile.abilities.is_empty()) else {
        return Html::default();
    };
    let rows = them.profile.abilities.iter().map(|slotted| {
        let detail = match (them.uses(slotted), slotted.ability.uses) {
            _ if slotted.suspended => "Suspended".into(),
            (Some((left, all)), Uses::Day(_)) => format!("{left} of {all} left today"),
            (Some((left, all)), Uses::Week(_)) => format!("{left} of {all} left this week"),
            (Some((left, all)), _) => format!("{left} of {all} left this encounter"),
            (None, _) => "At will".into(),
        };
        let title = store.catalogue.skill_name(&slotted.skill).to_owned();
        html! {
            <li class="row">
                <div class="row-words">
                    <RowWords {title} {detail} />
                    <p>{ field::words::what_it_does(store, slotted) }</p>
                </div>
            </li>
        }
    });
    html! { <Section title="Abilities"><ul class="rows">{ for rows }</ul></Section> }
}
