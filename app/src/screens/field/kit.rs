//! Someone's statuses and items: giving, lifting, gaining, losing and handing over.

use rules_core::aon::field::FieldFact;
use rules_core::aon::{CharacterId, ItemId, combat};
use yew::prelude::*;

use crate::routes::Route;
use crate::store::{use_campaign, use_ticking_campaign};
use crate::widgets::aon::{FactButton, WhoProps};
use crate::widgets::{
    Chip, ChipGroup, Counter, DeadEnd, Heading, NumberField, Section, Select, choosing, optional,
    options,
};

#[component]
pub fn Kit(&WhoProps { who }: &WhoProps) -> Html {
    let store = use_ticking_campaign();
    let (Some(them), additions) = (store.field.fighter(who), &store.catalogue.additions) else {
        return html! { <DeadEnd /> };
    };
    let enter = store.callback(|store, fact| store.tell_field(vec![fact]));
    let statuses = additions.statuses.iter().filter(|it| !it.retired || them.bears(&it.id)).map(|it| {
        let (chosen, id) = (them.bears(&it.id), it.id.clone());
        let fact = if chosen { FieldFact::Lift } else { FieldFact::Give };
        html! {
            <Chip {chosen} onclick={enter.reform(move |_| fact(who, id.clone()))}>{ &it.name }</Chip>
        }
    });
    let statuses: Vec<_> = statuses.collect();
    let items = additions
        .items
        .iter()
        .filter(|it| !it.retired || them.carries(&it.id) > 0);
    let items: Vec<_> = items.map(|it| it.id.clone()).collect();
    let counter = |id: &ItemId| {
        let (count, item) = (them.carries(id), id.clone());
        let onchange = enter.reform(move |new| match new > count {
            true => FieldFact::Gain(who, item.clone(), 1),
            false => FieldFact::Lose(who, item.clone(), 1),
        });
        html! {
            <Counter name={additions.item_name(id).to_owned()} detail={format!("{count} carried")}
                {count} most={u32::MAX} {onchange} />
        }
    };
    html! {
        <div class="stack narrow">
            <Heading title={store.name_of(who).to_owned()} back={Route::Home} />
            if !statuses.is_empty() {
                <ChipGroup label="Tap a status to give it, or to lift it">{ statuses }</ChipGroup>
            }
            for borne in &them.statuses {
                <p class="figures">{ combat::words::status_line(additions, them, borne, store.field.now()) }</p>
            }
            if !items.is_empty() {
                <ul class="rows">{ for items.iter().map(counter) }</ul>
                <Several {who} {items} />
            }
        </div>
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
    let names = options(0..items.len() as u32, |it| {
        store.catalogue.additions.item_name(&items[it as usize])
    });
    let count = typed.trim().parse().ok().filter(|&count| count > 0);
    let error = count.is_none().then_some("Enter a whole number from 1.");
    let mut others = store.on_field();
    others.extend(Vec::from_iter(
        store
            .people()
            .iter()
            .map(|it| it.0)
            .filter(|it| !others.contains(it)),
    ));
    others.retain(|&other| other != who);
    let entry = items.get(*place as usize).cloned().zip(count);
    let (onplace, ontyped, onto) = (place.setter(), typed.setter(), to.setter());
    html! {
        <Section title="Several at once">
            <div class="fields">
                <Select label="Item" of={choosing(names, *place, move |it| onplace.set(it))} />
                <NumberField label="How many" value={typed.to_string()} {error}
                    onchange={move |it| ontyped.set(it)} />
                if !others.is_empty() {
                    <Select label="Hand them to" of={choosing(
                        optional("Nobody", others, |it| store.name_of(it)),
                        *to,
                        move |it| onto.set(it),
                    )} />
                }
            </div>
            if let Some((item, count)) = entry {
                <div class="actions">
                    if let Some(to) = *to {
                        <FactButton label={format!("Hand to {}", store.name_of(to))}
                            fact={FieldFact::Hand([who, to], item, count)} />
                    } else {
                        <FactButton label="Lose" fact={FieldFact::Lose(who, item.clone(), count)} />
                        <FactButton label="Gain" fact={FieldFact::Gain(who, item, count)} />
                    }
                </div>
            }
        </Section>
    }
}
