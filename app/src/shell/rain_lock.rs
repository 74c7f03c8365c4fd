//! The rain lock: clocks on a screen that ignores everything but a long press.

use gloo_timers::callback::Timeout;
use rules_core::aon::campaign::FieldFact;
use rules_core::aon::{CharacterId, words};
use yew::prelude::*;

use crate::store::{Aon, phone};
use crate::widgets::fighter::{main_clock, triage};
use crate::widgets::{Glyph, icon, tag, text};

/// The fill in `55-rain-lock.css` takes as long.
const HOLD_MS: u32 = 900;

#[component]
pub fn RainLock() -> Html {
    let store = crate::store::use_campaign();
    let halted = store.on_field_who(&|them| them.halted.is_some());
    let (label, fact) = match halted.is_empty() {
        true => ("Hold to halt", store.halt_all()),
        false => (
            "Hold to resume",
            store.resume_all().unwrap_or(FieldFact::Resume(Vec::new())),
        ),
    };
    let status = match store.fight_clock() {
        _ if !halted.is_empty() => "Halted".into(),
        Some(fight) => format!("Fight on {}", fight.length),
        None => "No fight on".into(),
    };
    let mut party = store.on_field();
    party.retain(|&who| !store.is_monster(who));
    let changes = store.next_changes();
    let urgency = |who: &CharacterId| {
        let next = changes
            .iter()
            .position(|change| change.who == *who)
            .unwrap_or(usize::MAX);
        (
            next,
            std::cmp::Reverse(store.field.fighter(*who).map(|them| them.triage())),
        )
    };
    let mut party: Vec<_> = party.into_iter().collect();
    party.sort_by_cached_key(urgency);
    let rows = party.into_iter().map(|who| row(&store, who)).collect();
    let onhalt = Callback::from(move |()| drop(store.record(vec![fact.clone().into()])));
    let head = vec![
        icon(Glyph::Lock),
        text("h1", "", "Rain lock"),
        text("p", "figures", &status),
    ];
    html! {
        <>
            { tag("header", "heading", head) }
            { tag("ul", "", rows) }
            <div class="actions">
                <Hold {label} onheld={onhalt} />
                <Hold label="Hold to unlock" onheld={|()| phone::set_rain_locked(false)} />
            </div>
        </>
    }
}

fn row(store: &Aon, who: CharacterId) -> Html {
    let Some(them) = store.field.fighter(who) else {
        return Html::default();
    };
    let name = vec![text("strong", "", store.name_of(who)), triage(them)];
    let clock = main_clock(store, who).map(|(timer, left)| {
        let held = if them.is_running(timer) { "" } else { ", held" };
        vec![
            text("small", "", &[words::timer(timer), held].concat()),
            text("span", "clock-left figures", &left.to_string()),
        ]
    });
    let parts = [
        vec![tag("span", "row-words", name)],
        clock.unwrap_or_default(),
    ];
    tag("li", "", parts.concat())
}

#[derive(Properties, PartialEq)]
struct HoldProps {
    label: &'static str,
    onheld: Callback<()>,
}

#[component]
fn Hold(HoldProps { label, onheld }: &HoldProps) -> Html {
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
    // A keyboard's or screen reader's click counts no taps, and rain cannot make one.
    let onheld = onheld.clone();
    let onclick = move |click: MouseEvent| {
        if click.detail() == 0 {
            onheld.emit(());
        }
    };
    html! {
        <button type="button" {class} {onclick} {onpointerdown} onpointerup={&release}
            onpointercancel={&release} onpointerout={&release}
            oncontextmenu={|menu: MouseEvent| menu.prevent_default()}>{ *label }</button>
    }
}
