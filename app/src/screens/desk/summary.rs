//! A week's summary, to share or print. For the week just closed, also a backup and the way back.

use rules_core::aon::desk::{WeekTap, words};
use rules_core::phrases::counted;
use yew::prelude::*;

use super::week_button::WeekButton;
use crate::routes::{ChronicleRoute, PrintRoute, ShareRoute, WeekRoute};
use crate::store::use_campaign;
use crate::widgets::aon::keys_warning;
use crate::widgets::{Alert, Dock, Empty, Heading, Link, Notice, RowWords, Section};

#[derive(Properties, PartialEq)]
pub struct SummaryProps {
    pub week: u32,
}

#[component]
pub fn Summary(&SummaryProps { week }: &SummaryProps) -> Html {
    let store = use_campaign();
    let Some(summary) = store.week_summary(week) else {
        let words = "Summaries are kept for the open week and the last one closed. The chronicle has every week.";
        return html! {
            <div class="stack">
                <Heading title={format!("Week {week}")} back={WeekRoute::Desk} />
                <Empty {words}>
                    <Link class="button" to={ChronicleRoute::Week { week }}>{ "Open its page" }</Link>
                </Empty>
            </div>
        };
    };
    let state = if summary.closed {
        "is closed"
    } else {
        "so far"
    };
    let text = summary.to_string();
    let summary = summary.in_reading_order();
    let busy: Vec<_> = (summary.rows.iter().filter(|row| !row.decisions.is_empty())).collect();
    let onsend = store.on(move |store| {
        store
            .toaster()
            .send_text("week-summary.txt", text.clone(), || {})
    });
    html! {
        <div class="stack narrow">
            <Heading title={format!("Week {week} {state}")} back={WeekRoute::Desk} />
            if summary.closed {
                <AfterClosing />
            }
            <ul class="rows">
                for (mark, names) in summary.attendance() {
                    <li class="row">
                        <RowWords title={format!("{mark} ({})", names.len())}
                            detail={names.join(", ")} />
                    </li>
                }
            </ul>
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
            if let Some(offer) = WeekTap::reopening(&store, week) {
                <WeekButton {offer} />
            }
            <Dock>
                <Link class="button" to={PrintRoute::Week { week }}>{ "Print" }</Link>
                <button type="button" onclick={onsend}>{ "Send summary" }</button>
                if summary.closed && store.holds_keys() {
                    <Link class="button primary" to={ShareRoute::Post}>{ "Weekly post" }</Link>
                } else if summary.closed {
                    <Link class="button primary" to={ShareRoute::Cards}>{ "Cards" }</Link>
                }
            </Dock>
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
            <FlaggedSwaps />
            if store.last_backup().is_some_and(|(_, entries)| entries == held) {
                <p class="muted">{ "Everything is backed up." }</p>
            } else {
                <Notice words="A good moment to keep a copy off this phone.">
                    <button type="button" onclick={store.on_back_up()}>{ "Back up" }</button>
                </Notice>
                { keys_warning(&store) }
            }
            if waiting > 0 {
                <p class="muted">
                    { counted(waiting, "ask waits", "asks wait") }
                    { format!(" at the desk, to be judged in week {}.", store.week) }
                </p>
            }
        </>
    }
}

/// Accepted swaps that a merge, or a change to an earlier week, has made illegal.
#[component]
fn FlaggedSwaps() -> Html {
    let store = use_campaign();
    let alerts = store.desk.flagged_from(store.week).map(|record| {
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
