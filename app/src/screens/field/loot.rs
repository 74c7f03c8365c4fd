//! Handing out an encounter's loot.

use rules_core::aon::adventures::{HandOut, Loot, Split};
use yew::prelude::*;

use super::inputs::{button, counter};
use crate::routes::{self, FieldRoute};
use crate::store::use_campaign;
use crate::widgets::aon::OfferButton;
use crate::widgets::{DeadEnd, Dock, Heading, Section, use_draft};

#[component]
pub fn LootScreen() -> Html {
    let store = use_campaign();
    let loot = Loot::of(&store);
    let encounter = loot.as_ref().map(|it| it.encounter.id).unwrap_or_default();
    let split = use_draft(&format!("loot/{encounter}"), Split::default());
    let Some(loot) = loot else {
        return html! { <DeadEnd title="Loot" words="There is no loot to hand out." /> };
    };
    let ontap = split.edit(Split::tap);
    let ondone = split.submit(Some(()), |()| routes::replace(FieldRoute::Board));
    html! {
        <div class="stack narrow">
            <Heading title={format!("Loot: {}", loot.encounter.name)} back={FieldRoute::Board} />
            for pile in loot.piles(&split) {
                <Section title={pile.title}>
                    if let Some(offer) = pile.evenly {
                        { button(offer, &ontap) }
                    }
                    <ul class="rows">
                        for tally in pile.shares {
                            { counter(tally, &ontap) }
                        }
                    </ul>
                </Section>
            }
            <Dock>
                <OfferButton<HandOut> offer={loot.hand_out(&split)} class="primary" {ondone} />
            </Dock>
        </div>
    }
}
