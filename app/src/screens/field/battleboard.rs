//! The battleboard: after a fight, what each player has left.

use rules_core::aon::CharacterId;
use rules_core::aon::field::{Battleboard, ReportRow, ReportTap};
use yew::prelude::*;

use super::clocks::figures;
use super::inputs::{choices, select};
use super::pad::{PadDrawer, StateKeys};
use super::reports::ReportScanner;
use crate::routes::{self, FieldRoute};
use crate::store::use_campaign;
use crate::widgets::aon::fighter::{Hits, TriageWord, Vitals, triage_class};
use crate::widgets::{Dock, Heading, use_draft};

/// Past this many, a number is picked from a list.
const KEYS_MAX: usize = 13;

/// What is open over the board.
#[derive(Clone, Copy, PartialEq)]
enum Over {
    Scanner,
    Pad(CharacterId),
}

#[component]
pub fn BattleboardScreen() -> Html {
    let store = use_campaign();
    let board = use_draft("battleboard", Battleboard::default());
    let over = use_state(|| None);
    let onclose = use_callback(over.setter(), |(), over| over.set(None));
    let onlate = use_callback(over.setter(), |who, over| over.set(Some(Over::Pad(who))));
    let ontap = use_callback((), {
        let (store, board) = (store.clone(), board.clone());
        move |(who, tap), ()| board.update(|it| it.tap(who, tap, &store.latest()))
    });
    let onscan = use_callback((), {
        let (store, board) = (store.clone(), board.clone());
        move |report, ()| {
            let mut said = String::new();
            board.update(|it| said = it.scan(report, &store.latest()));
            said
        }
    });
    let onlate = Battleboard::takes_late_blows(&store).then_some(onlate);
    let rows = board.rows(&store).into_iter().map(|row| {
        let (key, name) = (row.who.0, store.name_of(row.who).to_owned());
        html! { <Row {key} {name} {row} ontap={&ontap} onlate={onlate.clone()} /> }
    });
    let leave = board.submit(Some(()), |()| routes::replace(FieldRoute::Board));
    let save = board.save(&store);
    let onsave = save.clone().map(|offer| {
        let leave = leave.clone();
        store.on(move |store| {
            store.tap(&offer.tap);
            leave.emit(());
        })
    });
    let scan = over.setter();
    html! {
        <div class="stack narrow">
            <Heading title={Battleboard::title(&store)}>
                <button type="button" class="quiet" onclick={move |_| scan.set(Some(Over::Scanner))}>
                    { "Scan" }
                </button>
            </Heading>
            <p class="muted">{ "What has each got left? Tap only those who have changed." }</p>
            <ul class="rows battleboard">{ for rows }</ul>
            <Dock>
                <button type="button" onclick={leave.reform(|_| ())}>
                    { if save.is_some() { "Discard" } else { "Skip" } }
                </button>
                <button type="button" class="primary" disabled={save.is_none()} onclick={onsave}>
                    { "Save" }
                </button>
            </Dock>
            if *over == Some(Over::Scanner) {
                <ReportScanner {onscan} {onclose} />
            } else if let Some(Over::Pad(who)) = *over {
                <PadDrawer {who} is_late=true {onclose} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    name: AttrValue,
    row: ReportRow,
    ontap: Callback<(CharacterId, ReportTap)>,
    /// Opens their pad, while a blow can still be put into the fight.
    onlate: Option<Callback<CharacterId>>,
}

#[component]
fn Row(props: &RowProps) -> Html {
    let (name, row) = (&props.name, &props.row);
    let (who, vitals) = (row.who, Vitals::of(&row.them));
    let ontap = props.ontap.reform(move |tap| (who, tap));
    let numbers = row
        .numbers
        .iter()
        .cloned()
        .map(|menu| match menu.offers.len() {
            ..=KEYS_MAX => choices(menu, &ontap),
            _ => select(menu, &ontap),
        });
    html! {
        <li class={triage_class(vitals.triage)}>
            <details>
                <summary>
                    <strong>{ name }</strong>
                    <TriageWord {vitals} />
                    <Hits {vitals} />
                    if let Some(clock) = row.injury_clock {
                        <b class="figures">{ figures(who, clock) }</b>
                    }
                    <small>{ &row.besides }</small>
                </summary>
                <div class="stack" role="group" aria-label={name}>
                    <StateKeys chosen={vitals.triage} ontap={ontap.reform(ReportTap::Triage)} />
                    <>{ for numbers }</>
                    <div class="with-button">
                        if let Some(menu) = row.injured_at.clone() {
                            { select(menu, &ontap) }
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
