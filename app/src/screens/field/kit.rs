//! Someone's statuses and items: giving, lifting, gaining, losing and handing over.

use rules_core::aon::combat::words;
use rules_core::aon::control::Offer;
use rules_core::aon::field::KitTap;
use rules_core::aon::{CharacterId, ItemId};
use yew::prelude::*;

use crate::routes::Route;
use crate::store::{use_campaign, use_ticking_campaign};
use crate::widgets::aon::inputs::counter;
use crate::widgets::aon::{OfferButton, WhoProps};
use crate::widgets::{
    Chip, ChipGroup, DeadEnd, Heading, NumberInput, Section, Select, choosing, optional, options,
};

#[component]
pub fn Kit(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_campaign();
    if store.field.fighter(who).is_none() {
        return html! { <DeadEnd /> };
    }
    let ontap = store.callback(|store, tap| store.tap(&tap));
    let statuses = KitTap::statuses(&store, who);
    let (items, tallies): (Vec<_>, Vec<_>) = KitTap::items(&store, who).into_iter().unzip();
    html! {
        <div class="stack narrow">
            <Heading title={store.name_of(who).to_owned()} back={Route::Home} />
            if !statuses.is_empty() {
                <ChipGroup label="Tap a status to give it, or to lift it">
                    for Offer { tap, label } in statuses {
                        <Chip chosen={matches!(tap, KitTap::Lift(..))} onclick={store.on_tap(tap.clone())}>
                            { label }
                        </Chip>
                    }
                </ChipGroup>
            }
            <StatusLines {who} />
            if !items.is_empty() {
                <ul class="rows">
                    for tally in tallies {
                        { counter(tally, &ontap) }
                    }
                </ul>
                <Several {who} {items} />
            }
        </div>
    }
}

#[component]
fn StatusLines(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_ticking_campaign();
    let (additions, now) = (&store.catalogue.additions, store.field.now());
    html! {
        if let Some(them) = store.field.fighter(who) {
            for borne in &them.statuses {
                <p class="figures">{ words::status_line(additions, them, borne, now) }</p>
            }
        }
    }
}

#[derive(Properties, PartialEq)]
struct SeveralProps {
    who: CharacterId,
    items: Vec<ItemId>,
}

#[component]
fn Several(&SeveralProps { who, ref items }: &SeveralProps) -> Html {
    let store = use_campaign();
    let (place, typed, to) = (
        use_state(|| 0),
        use_state(|| "1".to_owned()),
        use_state(|| None),
    );
    let names = options(0..items.len(), |it| {
        store.catalogue.additions.item_name(&items[it])
    });
    let count = typed.trim().parse().ok().filter(|&count| count > 0);
    let error = count.is_none().then_some("Enter a whole number from 1.");
    let others = KitTap::receivers(&store, who);
    let (onplace, ontyped, onto) = (place.setter(), typed.setter(), to.setter());
    html! {
        <Section title="Several at once">
            <div class="fields">
                <Select label="Item" of={choosing(names, *place, move |it| onplace.set(it))} />
                <NumberInput label="How many" value={typed.to_string()} {error}
                    onchange={move |it| ontyped.set(it)} />
                if !others.is_empty() {
                    <Select label="Hand them to" of={choosing(
                        optional("Nobody", others, |it| store.name_of(it)),
                        *to,
                        move |it| onto.set(it),
                    )} />
                }
            </div>
            if let Some(lot) = items.get(*place).cloned().zip(count) {
                <div class="actions">
                    for offer in KitTap::several(&store, who, lot, *to) {
                        <OfferButton<KitTap> {offer} />
                    }
                </div>
            }
        </Section>
    }
}
