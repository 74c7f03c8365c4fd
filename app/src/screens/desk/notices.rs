//! What stands above a character's skills.

use rules_core::aon::desk::{AskTap, WeekTap};
use rules_core::aon::skills::words;
use yew::prelude::*;

use super::week_button::WeekButton;
use super::week_pages::PastWeeks;
use crate::store::use_campaign;
use crate::widgets::Notice;
use crate::widgets::aon::{OfferButton, WhoProps};

#[component]
pub fn DeathNotice(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let soul = (store.soul_owner(who)).map(|owner| format!(" The soul goes to {owner}."));
    html! {
        if store.is_dead(who) {
            <Notice words={format!("{} is dead.{}", store.name_of(who), soul.unwrap_or_default())} />
        }
    }
}

#[component]
pub fn WaitingNotice(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let Some(waiting) = store.desk.waiting_for(who) else {
        return Html::default();
    };
    let asked = words::swap(&store.catalogue, &waiting.swap);
    html! {
        <Notice words={format!("Waiting for a referee: {asked}.")}>
            if let Some(offer) = AskTap::for_character(&store, who) {
                <OfferButton<AskTap> {offer} />
            }
        </Notice>
    }
}

/// With no referee, a player moves their own weeks on.
#[component]
pub fn OwnWeek(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let offers = WeekTap::closing_own(&store, who);
    html! {
        if !offers.is_empty() {
            <fieldset>
                <legend>{ format!("Playing with no club? End week {} yourself", store.week) }</legend>
                <div class="actions">
                    for offer in offers {
                        <WeekButton {offer} />
                    }
                </div>
            </fieldset>
            <PastWeeks />
        }
    }
}
