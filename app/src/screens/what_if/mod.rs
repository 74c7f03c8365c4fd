//! Ask and Practice: rulings on made-up situations, under the open campaign's house rules.

mod ask;
mod practice;

use std::cell::RefCell;
use std::thread::LocalKey;

use rules_core::aon::combat::Rules;
use rules_core::aon::practice::{Played, SUBJECT};
use rules_core::aon::words;
use yew::prelude::*;

use crate::store::Aon;
use crate::widgets::fighter::{hits, reasons, triage};
use crate::widgets::{tag, text};

crate::part!(ASK, rest: fn(Rules) -> Html = |rules| html! { <ask::Ask {rules} /> });
crate::part!(PRACTICE, rest: fn(Rules) -> Html = |rules| {
    html! { <practice::Practice {rules} /> }
});

#[derive(Properties, PartialEq)]
pub struct RulesProps {
    rules: Rules,
}

pub fn rules_of(store: Option<&Aon>) -> Rules {
    store.map(|store| store.field.rules).unwrap_or_default()
}

/// State that outlasts its screen, since each reason links away to the rule book.
#[hook]
fn use_kept<T>(kept: &'static LocalKey<RefCell<Option<T>>>, first: fn() -> T) -> UseStateHandle<T>
where
    T: Clone + 'static,
{
    let state = use_state(|| kept.take().unwrap_or_else(first));
    kept.set(Some((*state).clone()));
    state
}

/// The state that a situation ends in, and what to tell the player.
fn outcome(played: &Played) -> Html {
    let vitals = played
        .after
        .field
        .fighter(SUBJECT)
        .map(|them| vec![triage(them), hits(them)]);
    let advice = words::advice(&played.after, SUBJECT).join(" ");
    tag(
        "div",
        "",
        vec![
            tag("div", "vitals", vitals.unwrap_or_default()),
            text("p", "", &advice),
        ],
    )
}

fn explanation(played: &Played) -> Html {
    match played.rulings.is_empty() {
        true => text("p", "", "No clock runs out in that time."),
        false => tag("div", "", played.rulings.iter().map(reasons).collect()),
    }
}

#[component]
pub fn AskScreen() -> Html {
    let store = crate::store::use_campaign_if_any();
    ASK.show(rules_of(store.as_ref()))
}

#[component]
pub fn PracticeScreen() -> Html {
    let store = crate::store::use_campaign_if_any();
    PRACTICE.show(rules_of(store.as_ref()))
}
