//! The tiles. Each keeps its size and place whatever it shows.

use rules_core::aon::CharacterId;
use rules_core::aon::field::{FighterTap, Figures, Tile};
use yew::prelude::*;

use crate::store::use_campaign;
use crate::widgets::aon::fighter::{Hits, TriageWord, Vitals, cut_name, triage_class};
use crate::widgets::aon::figures;
use crate::widgets::use_hold;

const HOLD_MS: u32 = 450;

#[derive(Properties, PartialEq)]
pub struct OpenerProps {
    /// Opens a character's pad.
    pub onopen: Callback<CharacterId>,
    /// Opens their outcomes.
    pub onhold: Callback<CharacterId>,
}

#[component]
pub fn Tiles(OpenerProps { onopen, onhold }: &OpenerProps) -> Html {
    let store = use_campaign();
    let ontap = use_callback((), {
        let store = store.clone();
        move |tap: FighterTap, ()| store.tap(&tap)
    });
    let tiles = Tile::all(&store).into_iter().filter_map(|tile| {
        let mut vitals = Vitals::of(store.field.fighter(tile.who)?);
        vitals.dead_unless_helped &= !tile.is_monster;
        let key = tile.who.0;
        Some(html! { <TileButton {key} {tile} {vitals} {onopen} {onhold} ontap={&ontap} /> })
    });
    html! { <div class="tiles">{ for tiles }</div> }
}

#[derive(Properties, PartialEq)]
struct TileButtonProps {
    tile: Tile,
    vitals: Vitals,
    onopen: Callback<CharacterId>,
    onhold: Callback<CharacterId>,
    ontap: Callback<FighterTap>,
}

#[component]
fn TileButton(props: &TileButtonProps) -> Html {
    let (tile, vitals) = (&props.tile, props.vitals);
    let who = tile.who;
    let hold = use_hold(HOLD_MS, props.onhold.reform(move |()| who));
    let onclick = match tile.tap.clone() {
        Some(tap) => props.ontap.reform(move |_| tap.clone()),
        None => props.onopen.reform(move |_| who),
    };
    let kind = tile.is_monster.then_some("monster");
    html! {
        <button type="button" class={classes!("tile", kind, triage_class(vitals.triage))} {onclick}
            onpointerdown={hold.onpress} onpointerup={&hold.onrelease} onpointercancel={&hold.onrelease}
            onpointerout={&hold.onrelease} oncontextmenu={hold.onmenu}>
            { cut_name(&tile.name) }
            <TriageWord {vitals} />
            <span class="foot">
                <Hits {vitals} />
                <small>{ &tile.note }</small>
                if let Some(clock) = tile.clock {
                    <b class={classes!("figures", matches!(clock, Figures::Still(_)).then_some("muted"))}>
                        { figures(clock) }
                    </b>
                }
            </span>
        </button>
    }
}
