//! The pad in play: the way from its keys to the journal, and on to the next character.

use std::cell::RefCell;
use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::aon::combat::Timer;
use rules_core::aon::field::{Figures, Pad, PadTap, Tile, words};
use yew::prelude::*;

use super::clocks::Clocks;
use crate::routes::{FieldRoute, RulesRoute};
use crate::store::{use_campaign, use_open_pad, use_ticking_campaign};
use crate::widgets::aon::fighter::{TriageShape, cut_name, triage_class};
use crate::widgets::aon::inputs::choices;
use crate::widgets::aon::pad::{PadView, use_keys};
use crate::widgets::aon::{Strictures, WhoProps, figures};
use crate::widgets::{Link, Shared};

/// The vitals show the first, and the advice the second.
const CLOCKS_SHOWN_ELSEWHERE: &[Timer] = &[Timer::Injury, Timer::DeathCount];
/// As many 48 px keys as fit beside Done on a small phone.
const TURNS_IN_A_ROW: usize = 6;

#[derive(Properties, PartialEq)]
pub struct PadDrawerProps {
    pub pad: Shared<RefCell<Pad>>,
}

#[component]
pub fn PadDrawer(props: &PadDrawerProps) -> Html {
    let (store, redraw) = (use_campaign(), use_force_update());
    let open = use_open_pad();
    let onclose = use_callback(open, |(), open| open.close());
    let ontap = use_callback(Rc::as_ptr(&props.pad), {
        let (store, pad) = (store.clone(), Rc::clone(&props.pad));
        move |tap, _| {
            store.change_if(|book| pad.borrow_mut().tap(tap, book));
            redraw.force_update();
        }
    });
    // A toast under the drawer would offer an older Undo than the pad's own.
    use_effect_with(store.toaster().clone(), |toaster| toaster.dismiss());
    let pad = props.pad.borrow();
    let (who, keys) = (pad.who(), use_keys(&pad, &store, ontap.clone()));
    // A colleague can stop tracking a monster whose pad is open, and the board must then run again.
    let them = store.field.fighter(who);
    use_effect_with((them.is_none(), onclose.clone()), |(is_gone, onclose)| {
        if *is_gone {
            onclose.emit(());
        }
    });
    let view = PadView {
        pad: &pad,
        campaign: &store,
        keys,
        title: store.name_of(who).into(),
        onclose: &onclose,
        clock: html! {
            if let Some(clock) = Figures::until_worse(&store.field, who) {
                <b class="figures">{ figures(clock) }</b>
            }
        },
        advice: html! { <><Advice {who} /><Clocks {who} but={CLOCKS_SHOWN_ELSEWHERE} /></> },
        under_why: html! {
            <Link class="button" to={RulesRoute::AskAbout { who }}>{ "Ask what if" }</Link>
        },
        under_more: html! {
            if pad.extra().is_some() {
                { choices(pad.ago(), &ontap) }
                <div class="chips">
                    if store.catalogue.additions.has_kit() {
                        <Link class="button" to={FieldRoute::Kit { who }}>{ "Statuses and items" }</Link>
                    }
                    <Link class="button" to={FieldRoute::Correct { who }}>{ "Correct by hand" }</Link>
                    <Link class="button" to={FieldRoute::LogOf { who }}>{ "Log" }</Link>
                </div>
                <Strictures {who} />
            }
        },
        foot: html! {
            <div class="pad-foot">
                <Turns {who} ontap={&ontap} />
                <button type="button" class="primary" onclick={onclose.reform(|_| ())}>{ "Done" }</button>
            </div>
        },
    };
    view.draw()
}

#[component]
fn Advice(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_ticking_campaign();
    html! { <p class="figures">{ words::advice(&store, who).join(" ") }</p> }
}

#[derive(Properties, PartialEq)]
struct TurnsProps {
    who: CharacterId,
    ontap: Callback<PadTap>,
}

/// Everyone on the field, in the order of their tiles.
#[component]
fn Turns(TurnsProps { who, ontap }: &TurnsProps) -> Html {
    let store = use_campaign();
    let tiles = Tile::all(&store);
    let class = classes!(
        "turns",
        (tiles.len() > TURNS_IN_A_ROW).then_some("two-rows")
    );
    let key = |tile: &Tile| {
        let (them, triage) = (tile.who, store.field.fighter(tile.who)?.triage());
        Some(html! {
            <button type="button" class={triage_class(triage)} aria-pressed={(them == *who).to_string()}
                onclick={ontap.reform(move |_| PadTap::Turn(them))}>
                { cut_name(&tile.name) }<TriageShape {triage} />
            </button>
        })
    };
    html! {
        if tiles.len() > 1 {
            <div {class} role="group" aria-label="Whose pad">{ for tiles.iter().filter_map(key) }</div>
        }
    }
}
