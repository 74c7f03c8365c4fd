//! The rain lock: clocks on a screen that ignores everything but a long press.

use gloo_timers::callback::Timeout;
use rules_core::aon::combat::words;
use rules_core::aon::control::Offer;
use rules_core::aon::field::FightTap;
use rules_core::names::capitalised;
use yew::prelude::*;

use crate::store::use_ticking_campaign;
use crate::widgets::aon::WhoProps;
use crate::widgets::aon::fighter::{TriageWord, Vitals};
use crate::widgets::{Glyph, Icon};

/// The fill in `55-rain-lock.css` takes as long.
const HOLD_MS: u32 = 900;

#[component]
pub fn RainLock() -> Html {
    let store = use_ticking_campaign();
    let Offer { tap, label } = FightTap::halt_or_resume(&store);
    let status = match store.fight_clock() {
        _ if store.field.is_halted() => "Halted".into(),
        Some(fight) => format!("Fight on {}", fight.length),
        None => "No fight on".into(),
    };
    // A toast would offer an Undo that a locked screen ignores.
    let onhalt = store.callback(move |store, ()| _ = store.change(|book| book.tap(&tap)));
    let onunlock = store.callback(|store, ()| store.phone().set_rain_locked(false));
    html! {
        <>
            <header class="heading">
                <Icon glyph={Glyph::Lock} />
                <h1>{ "Rain lock" }</h1>
                <p class="figures">{ status }</p>
            </header>
            <ul>
                for who in store.players_by_urgency() {
                    <Row key={who.0} {who} />
                }
            </ul>
            <div class="actions">
                <Hold verb={label.to_lowercase()} onheld={onhalt} />
                <Hold verb="unlock" onheld={onunlock} />
            </div>
        </>
    }
}

#[component]
fn Row(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_ticking_campaign();
    let Some(them) = store.field.fighter(who) else {
        return Html::default();
    };
    html! {
        <li>
            <span class="row-words">
                <strong>{ store.name_of(who) }</strong>
                <TriageWord vitals={Vitals::of(them)} />
            </span>
            if let Some((timer, left)) = them.main_clock(store.field.now()) {
                <small>
                    { words::main_clock(them, timer) }{ if them.is_running(timer) { "" } else { ", held" } }
                </small>
                <span class="clock-left figures">{ left.to_string() }</span>
            }
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct HoldProps {
    verb: AttrValue,
    onheld: Callback<()>,
}

#[component]
fn Hold(HoldProps { verb, onheld }: &HoldProps) -> Html {
    let press = use_state(|| None::<Timeout>);
    let onpointerdown = {
        let (press, onheld) = (press.setter(), onheld.clone());
        move |_| {
            let (done, onheld) = (press.clone(), onheld.clone());
            press.set(Some(Timeout::new(HOLD_MS, move || {
                onheld.emit(());
                done.set(None);
            })));
        }
    };
    let class = if press.is_some() { "hold held" } else { "hold" };
    let release = Callback::from(move |_| press.set(None));
    // The keyboard's clicks count no taps, and rain cannot make one.
    let (by_key, by_screen_reader) = (onheld.clone(), onheld.reform(|_| ()));
    let onclick = move |click: MouseEvent| {
        if click.detail() == 0 {
            by_key.emit(());
        }
    };
    html! {
        <>
            <button type="button" {class} {onclick} {onpointerdown} onpointerup={&release}
                onpointercancel={&release} onpointerout={&release}
                oncontextmenu={|menu: MouseEvent| menu.prevent_default()}>
                { format!("Hold to {verb}") }
            </button>
            // TalkBack's double tap looks like a finger's. No finger can reach this button.
            <button type="button" class="unseen" tabindex="-1" onclick={by_screen_reader}>
                { format!("{} now", capitalised(verb)) }
            </button>
        </>
    }
}
