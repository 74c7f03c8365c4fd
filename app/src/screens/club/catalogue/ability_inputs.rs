//! What an ability does, for a skill or for a monster.

use rules_core::aon::skills;
use rules_core::aon::skills::{Catalogue, offered_prices};
use rules_core::aon::stored::{Ability, Price, Reply, Uses};
use rules_core::time::Span;
use yew::prelude::*;

use super::pickers::{fold, keyword_list, status_choice};
use crate::widgets::{Choices, Count, Part, Select, choosing, optional, options};

pub fn ability_inputs(
    catalogue: &Catalogue,
    ability: Part<Option<Ability>>,
    is_optional: bool,
) -> Html {
    let uses = ability.as_ref().map(|it| it.uses);
    let count = uses.and_then(Uses::count).unwrap_or(1);
    let kinds = [
        Uses::Encounter(count),
        Uses::Day(count),
        Uses::Week(count),
        Uses::AtWill,
    ];
    let mut how_often = optional("No ability", kinds, |it| match it {
        Uses::Encounter(_) => "Per encounter",
        Uses::Day(_) => "Per day",
        Uses::Week(_) => "Per week",
        Uses::AtWill => "At will",
    });
    how_often.retain(|(uses, _)| is_optional || uses.is_some());
    let onuses = ability.edit(|it, uses: Option<Uses>| {
        *it = uses.map(|uses| Ability {
            uses,
            ..it.take().unwrap_or_default()
        });
    });
    html! {
        <>
            <Select label="How often" of={choosing(how_often, uses, onuses)} />
            if let Some(ability) = ability.if_some() { { what_it_does(catalogue, &ability) } }
        </>
    }
}

fn what_it_does(catalogue: &Catalogue, ability: &Part<Ability>) -> Html {
    let oncount = ability.edit(|it, new| {
        if let Uses::Encounter(count) | Uses::Day(count) | Uses::Week(count) = &mut it.uses {
            *count = new;
        }
    });
    let makes = Part::new(ability.makes(), ability.edit(Ability::set_makes));
    let answers = ability.part(|it| &mut it.answers);
    let answering = html! {
        <>
            { keyword_list("A use answers", skills::Aspect::Answers, catalogue, answers) }
            <Choices label="With the reply" of={choosing(
                options(Reply::ALL.iter().copied(), Reply::word),
                ability.reply,
                ability.edit(|it, reply| it.reply = reply),
            )} />
        </>
    };
    html! {
        <>
            if let Some(count) = ability.uses.count() {
                <Count label="Uses" range={1..=20} of={Part::new(count, oncount)} />
            }
            { keyword_list("A use makes one of", skills::Aspect::AbilityCall, catalogue, makes) }
            { status_choice("Gives its user", catalogue, ability.part(|it| &mut it.gives)) }
            { price_choice("Price", offered_prices(), ability.part(|it| &mut it.price)) }
            { fold("As a counted resistance", answering) }
        </>
    }
}

pub fn price_choice(
    label: &'static str,
    mut offered: Vec<Price>,
    price: Part<Option<Price>>,
) -> Html {
    offered.extend(price.filter(|it| !offered.contains(it)));
    let length = |seconds: u32| Span::seconds(seconds.into());
    let options = optional("None", offered, |price| match price {
        Price::DeathCount => "A death count".into(),
        Price::Call(call) => format!("A {call} to yourself"),
        Price::NoWeapon(seconds) => format!("No weapon damage for {}", length(seconds)),
        Price::NoAbilities(seconds) => format!("No abilities for {}", length(seconds)),
    });
    html! { <Select {label} of={choosing(options, *price, price.setter())} /> }
}
