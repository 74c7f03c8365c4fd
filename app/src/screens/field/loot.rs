//! Handing out an encounter's loot.

use rules_core::aon::adventures::{Loot, Split};
use rules_core::aon::control::Offer;
use yew::prelude::*;

use crate::routes::{self, FieldRoute};
use crate::store::use_campaign;
use crate::widgets::aon::inputs::{button, counter};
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
    let Offer { tap, label } = loot.hand_out(&split);
    let draft = split.clone();
    // A refusal keeps the draft, and the screen then shows what has changed.
    let onclick = store.on(move |store| match store.try_tap(&tap) {
        Ok(()) => {
            draft.discard();
            routes::replace(FieldRoute::Board);
        }
        Err(refusal) => store.toaster().say(refusal.to_string()),
    });
    html! {
        <div class="stack narrow">
            <Heading title={format!("Loot: {}", loot.encounter.name)} back={FieldRoute::Board} />
            if let Some(words) = loot.notice(&split) {
                <p class="notice" role="status">{ words }</p>
            }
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
                <button type="button" class="primary" {onclick}>{ label }</button>
            </Dock>
        </div>
    }
}
