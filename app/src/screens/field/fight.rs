//! Starting, ending and halting the fight.

use rules_core::aon::field::{Battleboard, FightTap};
use yew::prelude::*;

use crate::routes::{self, FieldRoute};
use crate::store::{use_campaign, use_ticking_campaign};
use crate::widgets::aon::OfferButton;
use crate::widgets::{Dock, Link, Notice};

#[component]
pub fn FightDock() -> Html {
    let store = use_campaign();
    let buttons = FightTap::offers(&store).into_iter().map(|offer| {
        // One button halts and resumes, so that it keeps the keyboard's focus.
        let (key, class) = match offer.tap {
            FightTap::Halt => ("halt", "danger"),
            FightTap::Resume => ("halt", "primary"),
            FightTap::Start => ("start", "primary"),
            FightTap::End => ("end", "primary"),
            FightTap::RestAll | FightTap::StillOn => ("other", ""),
        };
        let ondone = (offer.tap.leads_to_battleboard(&store))
            .then(|| Callback::from(|()| routes::go(FieldRoute::Battleboard)));
        html! { <OfferButton<FightTap> {key} {offer} {class} {ondone} /> }
    });
    html! {
        <Dock>
            if let Some(offer) = FightTap::reminder(&store) {
                <Notice words="Two quiet minutes. A fight left on holds every wound's clock.">
                    <div class="chips">
                        <OfferButton<FightTap> {offer} />
                        <Link class="button" to={FieldRoute::EndFightEarlier}>
                            { "It ended earlier" }
                        </Link>
                    </div>
                </Notice>
            }
            if store.field.is_halted() {
                <strong>{ "Game halted" }</strong>
            } else if store.fight_clock().is_some() {
                <FightLength />
            }
            <>{ for buttons }</>
        </Dock>
    }
}

#[component]
fn FightLength() -> Html {
    let fight = use_ticking_campaign().fight_clock();
    html! {
        if let Some(fight) = fight {
            <strong class="figures">{ format!("Fight on {}", fight.length) }</strong>
        }
    }
}

#[component]
pub fn RarerFightChoices() -> Html {
    let store = use_campaign();
    html! {
        if store.fight_clock().is_some() {
            <div class="actions">
                <Link class="button" to={FieldRoute::EndFightEarlier}>
                    { "End the fight earlier" }
                </Link>
                if let Some(offer) = FightTap::rally(&store) {
                    <OfferButton<FightTap> {offer} />
                }
            </div>
        } else if Battleboard::is_offered(&store) {
            <Link class="button" to={FieldRoute::Battleboard}>{ "Battleboard" }</Link>
        }
    }
}
