//! The desk for the weekly check.

use rules_core::aon::desk::inbox::waiting_this_week;
use rules_core::aon::desk::words;
use rules_core::counting::counted;
use rules_core::words::listed;
use yew::prelude::*;

use super::roll::Roll;
use super::summary::DecisionBadge;
use crate::platform::page;
use crate::routes::{self, WeekRoute};
use crate::store::{Aon, use_campaign};
use crate::widgets::aon::{DeathsInDoubt, RequestsLink, WaitingSwap};
use crate::widgets::{Dock, Heading, Link, Section, queue_keys};

#[component]
pub fn Week() -> Html {
    let store = use_campaign();
    let week = store.week;
    html! {
        <div class="stack">
            <Heading title={format!("Week {week}")}>
                if let Some(closing) = &store.desk.last_close {
                    <Link class="button quiet" to={WeekRoute::Summary { week: closing.week }}>
                        { format!("Week {}'s summary", closing.week) }
                    </Link>
                }
            </Heading>
            <div class="columns">
                <div class="stack">
                    <DeathsInDoubt />
                    <RequestsLink />
                    { waiting(&store) }
                </div>
                <Roll />
                { decided(&store) }
            </div>
            <Dock>
                <Link class="button" to={WeekRoute::Summary { week }}>{ "Summary" }</Link>
                <button type="button" class={store.desk.waiting.is_empty().then_some("primary")}
                    onclick={store.on(close_unless_in_doubt)}>
                    { format!("Close week {week}") }
                </button>
            </Dock>
        </div>
    }
}

/// The dead earn nothing for the week, and a swap belongs to the week in which it is judged.
fn close_unless_in_doubt(store: &Aon) {
    let (in_doubt, asking) = (store.dead_unless_helped(), waiting_this_week(&store.book()));
    let warning = if !in_doubt.is_empty() {
        let names = in_doubt.iter().map(|&who| store.name_of(who).to_owned());
        let names = listed(names.collect(), "and");
        format!("Settle {names} first. Dead unless helped earns no week of play.")
    } else if !asking.is_empty() {
        let waiting = counted(
            asking.len(),
            "player's request has",
            "players' requests have",
        );
        format!("{waiting} no verdict yet, and would count for next week.")
    } else {
        return close(store);
    };
    page::start_at_top();
    let anyway = store.callback(|store, ()| close(store));
    store.toaster().offer(warning, "Close anyway", anyway);
}

fn close(store: &Aon) {
    let week = store.week;
    // A toast's offer can outlast the week that it was made in.
    if store.latest().week == week {
        store.change(|book| book.close_week());
    }
    store.toaster().dismiss();
    routes::go(WeekRoute::Summary { week });
}

fn waiting(store: &Aon) -> Html {
    let (asks, legal) = (&store.desk.waiting, store.accept_legal_asks());
    let count = legal.len();
    let happened = format!("{} accepted.", counted(count, "swap", "swaps"));
    let accept_all = store.on(move |store| _ = store.tell(legal.clone(), &happened));
    html! {
        if !asks.is_empty() {
            <Section title={format!("Waiting ({})", asks.len())}>
                if asks.len() > 1 && count > 0 {
                    <button type="button" class="primary" onclick={accept_all}>
                        { format!("Accept all that are legal ({count})") }
                    </button>
                }
                { queue_keys() }
                for ask in asks {
                    <WaitingSwap key={ask.who.0} who={ask.who} />
                }
            </Section>
        }
    }
}

/// Newest first. A reopened week also lists what was done in the next.
fn decided(store: &Aon) -> Html {
    let records = store.desk.records.iter().rev();
    let rows = records.filter(|it| it.week >= store.week).map(|record| {
        let (word, told) = words::decision(&store.catalogue, &record.decision);
        let entry = record.entry;
        html! {
            <li class="row with-actions">
                <div class="row-words">
                    <p>
                        <strong>{ store.name_of(record.who) }</strong>
                        { " " }
                        <DecisionBadge {word} />
                    </p>
                    <small>
                        if record.week > store.week {
                            { format!("In week {}: ", record.week) }
                        }
                        { told }
                    </small>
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
