//! The fields that each kind of item has, after its name.

use std::rc::Rc;

use rules_core::aon::combat::BaseCall;
use rules_core::aon::profile::{Ability, Physique, Price, Uses, Worn};
use rules_core::aon::skills::{Cost, Definition, Skill};
use rules_core::aon::words;
use rules_core::time::Span;
use yew::prelude::*;

use super::form::{Form, calls_field, count_field, one_of};
use super::lists::List;
use crate::widgets::{section, tag, text, text_area, text_field};

const RESISTIBLE: &[BaseCall] = {
    use BaseCall::*;
    &[Blast, Cleave, Strikedown, Disarm, Repel, Attract, Drop]
};
/// Everyone has mark and single.
const GRANTABLE: &[BaseCall] = BaseCall::ALL.split_at(2).1;
const LOCK_OUT_SECONDS: [u32; 6] = [5, 10, 30, 60, 120, 300];

pub fn of(form: &Form) -> Html {
    let item = &form.draft.item;
    let words = |label| {
        text_area(
            label,
            item.text(),
            None,
            form.on_item(Rc::new(|it, to| *it.common_mut().1 = to)),
        )
    };
    let fields = match item {
        Definition::Tree(_) => vec![words("Outline")],
        Definition::Stricture(it) => vec![words("Rule of conduct"), tier(form, it.tier)],
        Definition::Monster(card) => {
            vec![words("Brief for the crew"), monster(form, &card.physique)]
        }
        Definition::Skill(skill) if skill.background => {
            vec![flavour(form, skill), words("In play")]
        }
        Definition::Skill(skill) => vec![
            tree(form, skill),
            flavour(form, skill),
            words("In play"),
            tag(
                "div",
                "folds",
                vec![
                    fold("Who can take it", conditions(form, skill)),
                    fold("What it grants", grants(form, skill)),
                    fold("Its ability", ability(form, skill.grants.ability)),
                    fold("Cost and strictures", burdens(form, skill)),
                ],
            ),
            as_read(form, skill),
        ],
    };
    tag("div", "stack", fields)
}

fn fold(title: &str, fields: Vec<Html>) -> Html {
    tag(
        "details",
        "",
        vec![text("summary", "", title), tag("div", "stack", fields)],
    )
}

fn tier(form: &Form, tier: u8) -> Html {
    let tiers = (1..=3).map(|tier| (u32::from(tier), words::stricture_tier(tier).to_owned()));
    let set = form.on_item(Rc::new(|item, tier: u32| {
        if let Definition::Stricture(stricture) = item {
            stricture.tier = tier as u8;
        }
    }));
    one_of("Tier", tiers.collect(), &tier.into(), set)
}

fn monster(form: &Form, it: &Physique) -> Html {
    fn on<V: 'static>(form: &Form, change: fn(&mut Physique, V)) -> Callback<V> {
        form.on_item(Rc::new(move |item, value| {
            if let Definition::Monster(card) = item {
                change(&mut card.physique, value);
            }
        }))
    }
    let worn = Worn::ALL
        .iter()
        .map(|&worn| (worn, worn.to_string()))
        .collect();
    let hits = vec![
        count_field("Body hits", it.body, 0, 60, on(form, |it, to| it.body = to)),
        one_of(
            "Armour worn",
            worn,
            &it.worn,
            on(form, |it, to| it.worn = to),
        ),
        count_field(
            "Extra armour hits",
            it.armour,
            0,
            30,
            on(form, |it, to| it.armour = to),
        ),
    ];
    tag(
        "div",
        "stack",
        vec![
            tag("div", "fields", hits),
            calls_field(
                "May call",
                GRANTABLE,
                &it.calls,
                on(form, |it, to| it.calls = to),
            ),
            calls_field(
                "Always resists",
                RESISTIBLE,
                &it.resists,
                on(form, |it, to| it.resists = to),
            ),
        ],
    )
}

fn on<V: 'static>(form: &Form, change: fn(&mut Skill, V)) -> Callback<V> {
    form.on_skill(Rc::new(change))
}

fn flavour(form: &Form, skill: &Skill) -> Html {
    text_area(
        "Flavour",
        &skill.flavour,
        None,
        on(form, |it, to| it.flavour = to),
    )
}

fn tree(form: &Form, skill: &Skill) -> Html {
    let mut trees = vec![(None, "None".to_owned())];
    for tree in &form.catalogue.trees {
        if !tree.retired || skill.tree.as_ref() == Some(&tree.id) {
            trees.push((Some(tree.id.clone()), tree.name.clone()));
        }
    }
    if let Some(lost) = skill
        .tree
        .as_ref()
        .filter(|id| form.catalogue.tree(id).is_none())
    {
        trees.push((Some(lost.clone()), lost.to_string()));
    }
    one_of("Tree", trees, &skill.tree, on(form, |it, to| it.tree = to))
}

fn conditions(form: &Form, skill: &Skill) -> Vec<Html> {
    let lists = (0..=skill.needs.len())
        .map(List::Needs)
        .chain([List::With, List::Time]);
    let mut fields: Vec<Html> = lists.map(|list| form.list(skill, list)).collect();
    fields.extend(skill.time.iter().enumerate().map(|(place, time)| {
        let label = format!(
            "Interactives with {}",
            form.catalogue.skill_name(&time.skill)
        );
        let set = form.on_skill(Rc::new(move |skill, count| {
            skill
                .time
                .get_mut(place)
                .into_iter()
                .for_each(|time| time.interactives = count);
        }));
        count_field(&label, time.interactives, 1, 52, set)
    }));
    fields.extend([List::Excludes, List::Bars].map(|list| form.list(skill, list)));
    fields
}

fn grants(form: &Form, skill: &Skill) -> Vec<Html> {
    let it = &skill.grants;
    let hits = vec![
        count_field(
            "Body hits",
            it.body,
            0,
            4,
            on(form, |it, to| it.grants.body = to),
        ),
        count_field(
            "Armour hits",
            it.armour,
            0,
            6,
            on(form, |it, to| it.grants.armour = to),
        ),
    ];
    // Split and joined without trimming, so that the field stays as it is typed.
    let train = on(form, |it, to: String| {
        it.grants.training = to.split(',').map(Into::into).collect()
    });
    vec![
        tag("div", "fields", hits),
        calls_field(
            "May call",
            GRANTABLE,
            &it.calls,
            on(form, |it, to| it.grants.calls = to),
        ),
        calls_field(
            "Always resists",
            RESISTIBLE,
            &it.resists,
            on(form, |it, to| it.grants.resists = to),
        ),
        text_field(
            "Training, with commas between",
            &it.training.join(","),
            None,
            train,
        ),
    ]
}

fn ability(form: &Form, ability: Option<Ability>) -> Vec<Html> {
    let old = ability.unwrap_or(Ability {
        uses: Uses::AtWill,
        call: None,
        price: None,
    });
    let choose = |label, options: Vec<(Option<Ability>, String)>| {
        one_of(
            label,
            options,
            &ability,
            on(form, |it, to| it.grants.ability = to),
        )
    };
    let count = match old.uses {
        Uses::Encounter(count) | Uses::Day(count) => count,
        Uses::AtWill => 1,
    };
    let used = |uses| Some(Ability { uses, ..old });
    let mut fields = vec![choose(
        "How often",
        vec![
            (None, "No ability".into()),
            (used(Uses::Encounter(count)), "Per encounter".into()),
            (used(Uses::Day(count)), "Per day".into()),
            (used(Uses::AtWill), "At will".into()),
        ],
    )];
    if ability.is_none() {
        return fields;
    }
    if old.uses != Uses::AtWill {
        let per = if old.uses == Uses::Day(count) {
            Uses::Day
        } else {
            Uses::Encounter
        };
        let set = on(form, |it, to| it.grants.ability = to).reform(move |to| {
            Some(Ability {
                uses: per(to),
                ..old
            })
        });
        fields.push(count_field("Uses", count, 1, 20, set));
    }
    let calls = [None]
        .into_iter()
        .chain(BaseCall::ALL.iter().copied().map(Some));
    let call = |call: Option<BaseCall>| {
        (
            Some(Ability { call, ..old }),
            call.map_or("None", BaseCall::word).into(),
        )
    };
    fields.push(choose("Call that it makes", calls.map(call).collect()));
    let price = |price| (Some(Ability { price, ..old }), price_words(price));
    fields.push(choose(
        "Price",
        prices(old.price).into_iter().map(price).collect(),
    ));
    fields
}

fn prices(chosen: Option<Price>) -> Vec<Option<Price>> {
    let mut prices = vec![None, Some(Price::DeathCount)];
    prices.extend(Price::CALLS.map(|call| Some(Price::Call(call))));
    for lock_out in [Price::NoWeapon, Price::NoAbilities] {
        prices.extend(LOCK_OUT_SECONDS.map(|seconds| Some(lock_out(seconds))));
    }
    if !prices.contains(&chosen) {
        prices.push(chosen);
    }
    prices
}

fn price_words(price: Option<Price>) -> String {
    let length = |seconds: u32| Span::seconds(seconds.into());
    match price {
        None => "None".into(),
        Some(Price::DeathCount) => "A death count".into(),
        Some(Price::Call(call)) => format!("A {call} to yourself"),
        Some(Price::NoWeapon(seconds)) => format!("No weapon damage for {}", length(seconds)),
        Some(Price::NoAbilities(seconds)) => format!("No abilities for {}", length(seconds)),
    }
}

fn burdens(form: &Form, skill: &Skill) -> Vec<Html> {
    fn cost(skill: &mut Skill) -> &mut Cost {
        skill.cost.get_or_insert_default()
    }
    let it = skill.cost.clone().unwrap_or_default();
    let buyer = it.soul.unwrap_or_default();
    vec![
        text_field(
            "Lasting harm",
            &it.harm,
            None,
            on(form, |it, to| cost(it).harm = to),
        ),
        count_field(
            "Body hits lost for good",
            it.body,
            0,
            4,
            on(form, |it, to| cost(it).body = to),
        ),
        text_field(
            "The soul goes to",
            &buyer,
            None,
            on(form, |it, to| cost(it).soul = Some(to)),
        ),
        form.list(skill, List::Strictures),
        form.list(skill, List::Breaks),
    ]
}

fn as_read(form: &Form, skill: &Skill) -> Html {
    let mut skill = skill.clone();
    skill.tidy();
    let lines = words::skill_mechanics(form.catalogue, &skill).into_iter();
    let lines: Vec<Html> = lines
        .map(|(label, words)| {
            tag(
                "div",
                "",
                vec![text("dt", "", label), text("dd", "", &words)],
            )
        })
        .collect();
    if lines.is_empty() {
        return Html::default();
    }
    section("As players will read it", vec![tag("dl", "terms", lines)])
}
