//! Starting and ending the fight.

use rules_core::aon::campaign::Campaign;
use rules_core::aon::field::{Battleboard, FightTap};
use yew::prelude::*;

use crate::routes::{self, FieldRoute};
use crate::store::{use_campaign, use_ticking_campaign};
use crate::widgets::aon::OfferButton;
use crate::widgets::{Dock, Link, Notice};

/// Between fights, an unplanned encounter begins from under the thumb.
pub fn has_monsters_in_dock(campaign: &Campaign) -> bool {
    campaign.session.is_on() && campaign.fight_clock().is_none() && !campaign.field.is_halted()
}

#[component]
pub fn FightDock() -> Html {
    let store = use_campaign();
    let offers = FightTap::offers(&store);
    if offers.is_empty() {
        return html! { <div hidden=true /> };
    }
    let buttons = offers.into_iter().map(|offer| {
        let (key, class) = match offer.tap {
            // A player's main action is to record a hit, which starts a fight too.
            FightTap::Start if store.player.is_some() => ("start", ""),
            FightTap::End if store.player.is_some() => ("end", ""),
            FightTap::Start => ("start", "primary"),
            FightTap::End => ("end", "primary"),
            _ => ("other", ""),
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
            if has_monsters_in_dock(&store) {
                <Link class="button" to={FieldRoute::Monsters}>{ "Monsters" }</Link>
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
