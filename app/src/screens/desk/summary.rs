//! A week's own page: its summary to share or print and, once it is closed, the ways to put it right.

use rules_core::aon::desk::{RollRow, WeekTap, words};
use rules_core::names::file_name;
use rules_core::phrases::counted;
use yew::prelude::*;

use super::roll::RollRows;
use super::week_button::WeekButton;
use super::week_pages::summary_of;
use crate::routes::{PrintRoute, WeekRoute};
use crate::store::use_campaign;
use crate::widgets::aon::keys_warning;
use crate::widgets::aon::sharing::SendThisWeek;
use crate::widgets::{Alert, DeadEnd, Dock, Heading, Link, Notice, RowWords, Section};

#[derive(Properties, PartialEq)]
pub struct SummaryProps {
    pub week: u32,
}

#[component]
pub fn Summary(&SummaryProps { week }: &SummaryProps) -> Html {
    let store = use_campaign();
    let Some(summary) = summary_of(&store, week) else {
        return html! { <DeadEnd words="This game has no record of that week." /> };
    };
    let state = if summary.closed {
        "is closed"
    } else {
        "so far"
    };
    let text = summary.to_string();
    let summary = summary.in_reading_order();
    let busy: Vec<_> = (summary.rows.iter().filter(|row| !row.decisions.is_empty())).collect();
    let roll = RollRow::of_closed_week(&store, &summary);
    let undoing = WeekTap::undoing(&store, week);
    let is_just_closed = undoing.is_some() && !store.is_a_players();
    let onsend = store.on(move |store| {
        let name = file_name(&store.name, &format!("week {week} summary"), "txt");
        store.toaster().send_text(&name, text.clone(), || {})
    });
    let record = html! {
        <>
            <ul class="rows">
                for (mark, names) in summary.attendance() {
                    <li class="row">
                        <RowWords title={format!("{mark} ({})", names.len())}
                            detail={names.join(", ")} />
                    </li>
                }
            </ul>
            if !roll.is_empty() {
                <details>
                    <summary>{ "Change attendance" }</summary>
                    <RollRows rows={roll} />
                </details>
            }
            <Section title="Swaps and breaches">
                if busy.is_empty() {
                    <p class="muted">{ "None." }</p>
                }
                <ul class="rows">
                    for row in busy {
                        <li class="row">
                            <div class="row-words">
                                <strong>{ &row.name }</strong>
                                for &(word, ref told) in &row.decisions {
                                    <p class="decision"><DecisionBadge {word} />{ " " }{ told }</p>
                                }
                            </div>
                        </li>
                    }
                </ul>
            </Section>
            if let Some(offer) = undoing {
                // Nothing takes an undo back, so it is not one tap away.
                <details>
                    <summary>{ "Closed too soon?" }</summary>
                    <p>{ format!("Every session, swap and mark of attendance since will belong to week {week}, for good.") }</p>
                    <WeekButton {offer} />
                </details>
            }
        </>
    };
    let copies = html! {
        <>
            <Link class="button" to={PrintRoute::Week { week }}>{ "Print" }</Link>
            <button type="button" onclick={onsend}>{ "Send summary" }</button>
        </>
    };
    html! {
        <div class="stack narrow">
            <Heading title={format!("Week {week} {state}")} back={WeekRoute::Desk} />
            if summary.closed {
                <FlaggedSwaps after={week} />
            }
            if is_just_closed {
                <SendThisWeek>
                    <AfterClosing />
                    { record }
                    <div class="actions">{ copies }</div>
                </SendThisWeek>
            } else {
                { record }
                <Dock>{ copies }</Dock>
            }
        </div>
    }
}

#[component]
fn AfterClosing() -> Html {
    let store = use_campaign();
    let held = store.book().held().len();
    let waiting = store.desk.waiting.len();
    html! {
        <>
            if store.book().last_backup().is_some_and(|(_, entries)| entries == held) {
                <p class="muted">{ "Everything is backed up." }</p>
            } else {
                <Notice words="A good moment to keep a copy off this phone.">
                    <button type="button" onclick={store.on_back_up()}>{ "Back up" }</button>
                </Notice>
                { keys_warning(&store) }
            }
            if waiting > 0 {
                <p class="muted">
                    { counted(waiting, "swap waits", "swaps wait") }
                    { format!(" to be judged in week {}.", store.week) }
                </p>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct FlaggedSwapsProps {
    after: u32,
}

/// Later weeks' accepted swaps that a merge, or a change of attendance, has made illegal.
#[component]
fn FlaggedSwaps(&FlaggedSwapsProps { after }: &FlaggedSwapsProps) -> Html {
    let store = use_campaign();
    let alerts = store
        .desk
        .flagged_from(after.saturating_add(1))
        .map(|record| {
            let (_, told) = words::decision(&store.catalogue, &record.decision);
            let name = store.name_of(record.who);
            html! { <Alert words={format!("{name}'s swap in week {}: {told}", record.week)} /> }
        });
    html! { { for alerts } }
}

#[derive(Properties, PartialEq)]
pub struct DecisionBadgeProps {
    pub word: &'static str,
}

#[component]
pub fn DecisionBadge(&DecisionBadgeProps { word }: &DecisionBadgeProps) -> Html {
    let class = match word {
        "Accepted" | "Restored" => "badge good",
        "Waived" => "badge warn",
        _ => "badge bad",
    };
    html! { <span {class}>{ word }</span> }
}
