//! The battleboard: after a fight, what each player has left.

use rules_core::aon::CharacterId;
use rules_core::aon::field::words::LEFT_ON;
use rules_core::aon::field::{Battleboard, Pad, ReportRow, ReportTap};
use yew::prelude::*;

use super::pad_drawer::PadDrawer;
use super::reports::{ReportScanner, UnsavedNotice};
use crate::routes::{self, FieldRoute};
use crate::store::{use_campaign, use_open_pad};
use crate::widgets::aon::fighter::{Hits, TriageWord, Vitals, triage_class};
use crate::widgets::aon::figures;
use crate::widgets::aon::inputs::{choices, select};
use crate::widgets::aon::pad::StateKeys;
use crate::widgets::{Dock, Empty, Heading, Link};

/// Past this many, a number is picked from a list.
const KEYS_MAX: usize = 13;

#[component]
pub fn BattleboardScreen() -> Html {
    let (store, open, is_scanning) = (use_campaign(), use_open_pad(), use_state(|| false));
    let onclose = use_callback(is_scanning.setter(), |(), is_scanning| {
        is_scanning.set(false)
    });
    let onlate = use_callback(open.clone(), |who, open| {
        open.open(Pad::for_late_blows(who), FieldRoute::Battleboard);
    });
    let ontap = use_callback((), {
        let store = store.clone();
        move |tap: ReportTap, ()| store.tap(&tap)
    });
    if store.is_left_on() {
        return html! {
            <div class="stack narrow">
                <Heading title="After the fight" />
                <Empty words={LEFT_ON}>
                    <Link class="button primary" to={FieldRoute::Board}>{ "Back to the field" }</Link>
                </Empty>
            </div>
        };
    }
    let board = Battleboard::of(&store);
    let onlate = board.takes_late_blows.then_some(onlate);
    let rows = board.rows.into_iter().map(|row| {
        let (key, name) = (row.who.0, store.name_of(row.who).to_owned());
        html! { <Row {key} {name} {row} ontap={&ontap} onlate={onlate.clone()} /> }
    });
    let scan = is_scanning.setter();
    html! {
        <div class="stack narrow">
            <Heading title={board.title} is_step=true>
                <button type="button" class="quiet" onclick={move |_| scan.set(true)}>
                    { "Scan" }
                </button>
            </Heading>
            <UnsavedNotice />
            <p class="muted">{ "What has each got left? Tap only those who have changed." }</p>
            <ul class="rows battleboard">{ for rows }</ul>
            <Dock>
                <button type="button" class="primary" onclick={|_| routes::replace(FieldRoute::Board)}>
                    { "Done" }
                </button>
            </Dock>
            if *is_scanning {
                <ReportScanner {onclose} />
            } else if let Some(pad) = open.showing() {
                <PadDrawer {pad} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    name: AttrValue,
    row: ReportRow,
    ontap: Callback<ReportTap>,
    /// Opens their pad, for a blow that someone remembers.
    onlate: Option<Callback<CharacterId>>,
}

#[component]
fn Row(props: &RowProps) -> Html {
    let (name, row) = (&props.name, &props.row);
    let (who, vitals) = (row.who, Vitals::of(&row.them));
    let ontap = &props.ontap;
    let numbers = row
        .numbers
        .iter()
        .cloned()
        .map(|menu| match menu.offers.len() {
            ..=KEYS_MAX => choices(menu, ontap),
            _ => select(menu, ontap),
        });
    html! {
        <li class={triage_class(vitals.triage)}>
            <details>
                <summary>
                    <strong>{ name }</strong>
                    <TriageWord {vitals} />
                    <Hits {vitals} />
                    if let Some((words, clock)) = &row.until_worse {
                        <b class="figures"><small>{ words }{ " " }</small>{ figures(*clock) }</b>
                    }
                    <small>{ &row.besides }</small>
                </summary>
                <div class="stack" role="group" aria-label={name}>
                    <StateKeys chosen={vitals.triage} ontap={ontap.reform(move |word| ReportTap::triage(who, word))} />
                    <>{ for numbers }</>
                    <div class="with-button">
                        if let Some(menu) = row.injured_at.clone() {
                            { select(menu, ontap) }
                        }
                        if let Some(onlate) = &props.onlate {
                            <button type="button" class="quiet" onclick={onlate.reform(move |_| who)}>
                                { "Enter a late blow" }
                            </button>
                        }
                    </div>
                </div>
            </details>
        </li>
    }
}
