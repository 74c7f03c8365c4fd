//! The banner and the tiles. Each keeps its size and place whatever it shows.

use rules_core::aon::CharacterId;
use rules_core::aon::field::{Banner, FighterTap, Figures, Tile};
use rules_core::aon::stored::Triage;
use yew::prelude::*;

use super::clocks::{Countdown, figures};
use crate::store::use_campaign;
use crate::widgets::aon::fighter::{Hits, TriageShape, TriageWord, Vitals, triage_class};

#[derive(Properties, PartialEq)]
pub struct OpenerProps {
    /// Opens a character's pad.
    pub onopen: Callback<CharacterId>,
}

#[component]
pub fn MostUrgent(OpenerProps { onopen }: &OpenerProps) -> Html {
    let store = use_campaign();
    match Banner::of(&store) {
        Banner::Calm(words) => html! { <p class="banner calm">{ words }</p> },
        Banner::Urgent {
            who,
            triage,
            words,
            until,
        } => html! {
            <button type="button" class={classes!("banner", triage_class(triage.max(Triage::Wounded)))}
                onclick={onopen.reform(move |_| who)}>
                <TriageShape {triage} />
                <span class="said">
                    <strong>{ store.name_of(who) }</strong>{ " " }<span>{ words }</span>
                </span>
                if let Some(until) = until {
                    <Countdown {until} />
                }
            </button>
        },
    }
}

#[component]
pub fn Tiles(OpenerProps { onopen }: &OpenerProps) -> Html {
    let store = use_campaign();
    let ontap = use_callback((), {
        let store = store.clone();
        move |tap: FighterTap, ()| store.tap(&tap)
    });
    let tiles = Tile::all(&store).into_iter().filter_map(|tile| {
        let mut vitals = Vitals::of(store.field.fighter(tile.who)?);
        vitals.dead_unless_helped &= !tile.is_monster;
        let key = tile.who.0;
        Some(html! { <TileButton {key} {tile} {vitals} {onopen} ontap={&ontap} /> })
    });
    html! { <div class="tiles">{ for tiles }</div> }
}

#[derive(Properties, PartialEq)]
struct TileButtonProps {
    tile: Tile,
    vitals: Vitals,
    onopen: Callback<CharacterId>,
    ontap: Callback<FighterTap>,
}

#[component]
fn TileButton(props: &TileButtonProps) -> Html {
    let (tile, vitals) = (&props.tile, props.vitals);
    let (who, (start, end)) = (tile.who, &tile.name);
    let onclick = match tile.tap.clone() {
        Some(tap) => props.ontap.reform(move |_| tap.clone()),
        None => props.onopen.reform(move |_| who),
    };
    let kind = tile.is_monster.then_some("monster");
    html! {
        <button type="button" class={classes!("tile", kind, triage_class(vitals.triage))} {onclick}>
            <strong>
                if !start.is_empty() {
                    <span class="cut-first">{ start }</span>
                }
                <span>{ end }</span>
            </strong>
            <TriageWord {vitals} />
            <span class="foot">
                <Hits {vitals} />
                <small>{ &tile.note }</small>
                if let Some(clock) = tile.clock {
                    <b class={classes!("figures", matches!(clock, Figures::Still(_)).then_some("muted"))}>
                        { figures(who, clock) }
                    </b>
                }
            </span>
        </button>
    }
}
