//! What a player may do after seeing the die.

use rules_core::tabletop::alcar::{Act, Amend};
use yew::prelude::*;

use super::common::act;
use crate::screens::tabletop::shared::*;
use crate::widgets::Part;

#[component]
pub fn FollowUp() -> Html {
    let at = use_sitting();
    let typed = use_state(|| None);
    let Some(roll) = &at.alcar.open_roll else {
        return Html::default();
    };
    let amend = |amend| act(roll.who, Act::AmendRoll(roll.rolled_in, amend));
    let (left, field) = at.alcar.pool_for(roll);
    let points = typed.unwrap_or(roll.points_short().min(field.max).max(1));
    html! {
        <>
            if at.allows(amend(Amend::Add(1))) {
                <div class="fields level">
                    <Faults>
                        <Number label={format!("Points to add (pool: {left})")} {field}
                            of={Part::new(points, (move |it| typed.set(Some(it))).into())} />
                        <Send label={format!("Add them, spending {}", roll.cost_of_adding(points))}
                            event={amend(Amend::Add(points))} then={Then::Show} />
                    </Faults>
                </div>
            }
            <Offer label="Reroll for 1 point" event={amend(Amend::Reroll)} />
            <Offer label="Erase a botch instead of the bonus" event={amend(Amend::EraseBotch)} />
            if roll.points_short() > 0 && at.allows(amend(Amend::Reroll)) {
                <OddsTable title="Odds of a reroll" odds={roll.attempt.odds()} />
            }
        </>
    }
}
