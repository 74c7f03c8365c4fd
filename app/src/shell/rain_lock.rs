//! The rain lock: clocks on a screen that ignores everything but a long press.

use rules_core::aon::control::Offer;
use rules_core::aon::field::{FightTap, words};
use rules_core::aon::safety::TimedNote;
use yew::prelude::*;

use crate::platform::speaker;
use crate::store::use_ticking_campaign;
use crate::widgets::aon::WhoProps;
use crate::widgets::aon::fighter::{TriageWord, Vitals};
use crate::widgets::aon::safety::{HeadCounting, SafetyDetails, TimedNotes};
use crate::widgets::{Glyph, HoldButton, Icon};

#[component]
pub fn RainLock() -> Html {
    let store = use_ticking_campaign();
    let is_hurt = use_state(|| false);
    let is_halted = store.field.is_halted();
    let Offer { tap, label } = FightTap::halt_or_resume(&store);
    let status = match store.fight_clock() {
        _ if store.field.is_halted() => "Halted".into(),
        Some(fight) => format!("Fight on {}", fight.length),
        None => "No fight on".into(),
    };
    // A toast would offer an Undo that a locked screen ignores.
    let hurt = is_hurt.setter();
    let onhalt = store.callback(move |store, ()| {
        // Only this phone's own Resume puts a count away: a colleague's may come too soon.
        hurt.set(false);
        _ = store.change(|book| book.tap(&tap));
    });
    let oncalled =
        store.callback(|store, ()| _ = store.change(|book| book.tap(&TimedNote::help_called())));
    let toggle_hurt = {
        let is_hurt = is_hurt.clone();
        move |()| is_hurt.set(!*is_hurt)
    };
    let onunlock = store.callback(|store, ()| store.phone().set_rain_locked(false));
    html! {
        <>
            <header class="heading">
                <Icon glyph={Glyph::Lock} />
                <h1>{ "Rain lock" }</h1>
                <p class="figures">{ status }</p>
            </header>
            if *is_hurt {
                <div class="stack injury" tabindex="0" role="group" aria-label="Someone is really hurt">
                    <SafetyDetails is_locked=true />
                    if store.session.is_on() {
                        <HeadCounting is_locked=true />
                    }
                    if !store.is_a_players() {
                        <HoldButton verb="note that help was called" onheld={oncalled} />
                        <TimedNotes />
                    }
                    <HoldButton verb="see the clocks" onheld={toggle_hurt.clone()} />
                </div>
            } else {
                <ul>
                    for who in store.players_by_urgency() {
                        <Row key={who.0} {who} />
                    }
                </ul>
            }
            <div class="actions">
                if speaker::is_silenced() {
                    <HoldButton verb="turn alarms on" label="Alarms are off. Hold to turn them on"
                        acts_on_lifting=true onheld={|()| speaker::play()} />
                }
                if is_halted && !*is_hurt {
                    <HoldButton verb="say that someone is really hurt" label="Hold if someone is really hurt"
                        onheld={toggle_hurt} />
                }
            </div>
            <div class="actions">
                <HoldButton verb={label.to_lowercase()} onheld={onhalt} />
                <HoldButton verb="unlock" onheld={onunlock} />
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
            if let Some((words, clock)) = words::worded_clock(&store.field, who) {
                <small>{ words }</small>
                <span class="clock-left figures">{ clock.left.to_string() }</span>
            } else if them.is_treated() {
                <small>{ "Under treatment" }</small>
            }
        </li>
    }
}
