//! What stands above a character's skills.

use rules_core::aon::CharacterId;
use rules_core::aon::desk::{DeskFact, Role};
use rules_core::aon::skills::words;
use yew::prelude::*;

use crate::store::{Aon, use_campaign};
use crate::widgets::Notice;
use crate::widgets::aon::WhoProps;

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

pub fn waiting_notice(store: &Aon, who: CharacterId) -> Html {
    let Some(waiting) = store.desk.waiting_for(who) else {
        return Html::default();
    };
    let asked = words::swap(&store.catalogue, &waiting.swap);
    let onclick = store.on_tell(
        DeskFact::Withdraw(who).into(),
        "The ask is withdrawn.".into(),
    );
    html! {
        <Notice words={format!("Waiting for a referee: {asked}.")}>
            <button type="button" {onclick}>{ "Withdraw" }</button>
        </Notice>
    }
}

/// With no referee, a player moves their own weeks on.
#[component]
pub fn OwnWeek(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    let week = store.week;
    let close = |played| {
        store.on(move |store| {
            let ids = store.change(|book| book.close_own_week(who, played));
            store.offer_undo(format!("Week {week} is over."), ids);
        })
    };
    html! {
        if store.role() == Role::Alone {
            <fieldset>
                <legend>{ format!("End week {week} yourself (unofficial)") }</legend>
                <div class="actions">
                    <button type="button" onclick={close(true)}>{ "I played" }</button>
                    <button type="button" onclick={close(false)}>{ "I missed it" }</button>
                </div>
            </fieldset>
        }
    }
}
