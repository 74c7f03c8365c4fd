//! The desk for the weekly check.

use rules_core::aon::desk::{AskTap, WeekTap, words};
use yew::prelude::*;

use super::roll::Roll;
use super::summary::DecisionBadge;
use super::week_button::WeekButton;
use super::week_pages::PastWeeks;
use crate::routes::{ShareRoute, WeekRoute};
use crate::store::use_campaign;
use crate::widgets::aon::{DeathsInDoubt, OfferButton, RequestsLink, WaitingSwap};
use crate::widgets::{Dock, Heading, Link, RowLink, Section, queue_keys};

#[component]
pub fn Week() -> Html {
    let store = use_campaign();
    let week = store.week;
    html! {
        <div class="stack">
            <Heading title={format!("Week {week}")}>
                if let Some(closing) = store.last_close() {
                    <Link class="button quiet" to={WeekRoute::Summary { week: closing.week }}>
                        { "Last week" }
                    </Link>
                }
            </Heading>
            <div class="columns">
                <div class="stack">
                    <DeathsInDoubt />
                    <RequestsLink />
                    if !store.desk.waiting.is_empty() {
                        <Section title={format!("Waiting ({})", store.desk.waiting.len())}>
                            <WaitingSwaps />
                        </Section>
                    }
                </div>
                <Roll />
                <Decided />
            </div>
            <ul class="rows">
                <RowLink title="Send this week" detail="The post with everyone's card, as things stand"
                    to={ShareRoute::Post} />
            </ul>
            <PastWeeks />
            <Dock>
                <Link class="button" to={WeekRoute::Summary { week }}>{ "Summary" }</Link>
                <WeekButton offer={WeekTap::closing(&store)}
                    class={classes!(store.desk.waiting.is_empty().then_some("primary"))} />
            </Dock>
        </div>
    }
}

#[component]
pub fn WaitingSwaps() -> Html {
    let store = use_campaign();
    html! {
        <>
            if let Some(offer) = AskTap::for_the_queue(&store) {
                <OfferButton<AskTap> {offer} class="primary" />
            }
            { queue_keys() }
            for ask in &store.desk.waiting {
                <WaitingSwap key={ask.who.0} who={ask.who} />
            }
        </>
    }
}

/// Newest first.
#[component]
fn Decided() -> Html {
    let store = use_campaign();
    let records = store.desk.records.iter().rev();
    let rows = records.filter(|it| it.week >= store.week).map(|record| {
        let (word, _) = words::decision(&store.catalogue, &record.decision);
        let entry = record.entry;
        html! {
            <li class="row with-actions">
                <div class="row-words">
                    <p>
                        <strong>{ store.name_of(record.who) }</strong>
                        { " " }
                        <DecisionBadge {word} />
                    </p>
                    for (_, told) in words::record(&store.catalogue, record) {
                        <small>{ told }</small>
                    }
                </div>
                <button type="button" class="quiet"
                    onclick={store.on(move |it| it.undo(vec![entry]))}>
                    { "Undo" }
                </button>
            </li>
        }
    });
    let rows: Vec<_> = rows.collect();
    html! {
        if !rows.is_empty() {
            <Section title="Decided this week"><ul class="rows">{ for rows }</ul></Section>
        }
    }
}
