//! What a player may do after seeing the die.

use rules_core::tabletop::alcar::controls::{self, Adding};
use yew::prelude::*;

use crate::screens::tabletop::shared::*;
use crate::widgets::Part;

#[component]
pub fn FollowUp() -> Html {
    let at = use_sitting();
    let typed = use_state(|| None);
    let Some(amendments) = controls::amendments(&at, *typed) else {
        return Html::default();
    };
    html! {
        <>
            if let Some(Adding { left_in_pool, limit, points, offer }) = amendments.adding {
                <div class="fields level">
                    <Faults>
                        <Number label={format!("Points to add (pool: {left_in_pool})")} {limit}
                            of={Part::new(points, (move |it| typed.set(Some(it))).into())} />
                        <Send {offer} />
                    </Faults>
                </div>
            }
            <Offers offers={amendments.offers} />
            if let Some(odds) = amendments.reroll_odds {
                <OddsTable title="Odds of a reroll" {odds} />
            }
        </>
    }
}
