//! What a skill asks, grants and costs.

use rules_core::aon::combat::BaseCall;
use rules_core::aon::profile::{Ability, Price, Uses};
use rules_core::aon::skills::{Cost, Skill, SkillList, offered_prices};
use rules_core::aon::{TreeId, words};
use rules_core::time::Span;
use yew::prelude::*;

use super::lists::Members;
use super::pickers::{CallsAndResists, Count};
use crate::store::use_campaign;
use crate::widgets::{Part, PartProps, Section, Select, TextField, optional};

#[component]
pub fn TreeChoice(PartProps { of: tree }: &PartProps<Option<TreeId>>) -> Html {
    let catalogue = use_campaign().catalogue.clone();
    let in_play = catalogue.trees.iter().filter(|it| !it.retired);
    let mut ids: Vec<_> = in_play.map(|it| it.id.clone()).collect();
    ids.extend(Option::clone(tree).filter(|id| !ids.contains(id)));
    let name = |id| {
        catalogue
            .tree(&id)
            .map_or(id.to_string(), |it| it.name.clone())
    };
    html! {
        <Select<Option<TreeId>> label="Tree" options={optional("None", ids, name)}
            value={Option::clone(tree)} onchange={tree.setter()} />
    }
}

#[component]
pub fn SkillRules(PartProps { of: skill }: &PartProps<Skill>) -> Html {
    let store = use_campaign();
    let mut tidied = Skill::clone(skill);
    tidied.tidy();
    let as_read = words::skill_mechanics(&store.catalogue, &tidied);
    html! {
        <>
            <div class="folds">
                <Fold title="Who can take it"><Conditions of={skill} /></Fold>
                <Fold title="What it grants"><Grants of={skill} /></Fold>
                <Fold title="Its ability">
                    <AbilityFields of={skill.part(|it| &mut it.grants.ability)} />
                </Fold>
                <Fold title="Cost and strictures">
                    <CostFields of={skill.part(|it| it.cost.get_or_insert_default())} />
                    <Members {skill} list={SkillList::Strictures} />
                    <Members {skill} list={SkillList::Breaks} />
                </Fold>
            </div>
            if !as_read.is_empty() {
                <Section title="As players will read it">
                    <dl class="terms">
                        for (label, words) in as_read {
                            <div><dt>{ label }</dt><dd>{ words }</dd></div>
                        }
                    </dl>
                </Section>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct FoldProps {
    title: &'static str,
    children: Html,
}

#[component]
fn Fold(FoldProps { title, children }: &FoldProps) -> Html {
    html! {
        <details>
            <summary>{ *title }</summary>
            <div class="stack">{ children.clone() }</div>
        </details>
    }
}

#[component]
fn Conditions(PartProps { of: skill }: &PartProps<Skill>) -> Html {
    let store = use_campaign();
    html! {
        <>
            for group in 0..=skill.needs.len() {
                <Members key={group} {skill} list={SkillList::Needs(group)} />
            }
            <Members {skill} list={SkillList::With} />
            <Members {skill} list={SkillList::Time} />
            for (place, time) in skill.time.iter().enumerate() {
                <Count
                    label={format!("Interactives with {}", store.catalogue.skill_name(&time.skill))}
                    range={1..=52} of={skill.part(move |it| &mut it.time[place].interactives)} />
            }
            <Members {skill} list={SkillList::Excludes} />
            <Members {skill} list={SkillList::Bars} />
        </>
    }
}

#[component]
fn Grants(PartProps { of: skill }: &PartProps<Skill>) -> Html {
    let grants = skill.part(|it| &mut it.grants);
    // Split and joined without trimming, so that the field stays as it is typed.
    let ontraining =
        grants.edit(|it, typed: String| it.training = typed.split(',').map(Into::into).collect());
    html! {
        <>
            <div class="fields">
                <Count label="Body hits" range={0..=4} of={grants.part(|it| &mut it.body)} />
                <Count label="Armour hits" range={0..=6} of={grants.part(|it| &mut it.armour)} />
            </div>
            <CallsAndResists calls={grants.part(|it| &mut it.calls)}
                resists={grants.part(|it| &mut it.resists)} />
            <TextField label="Training, with commas between" value={grants.training.join(",")}
                onchange={ontraining} />
        </>
    }
}

#[component]
fn AbilityFields(PartProps { of: ability }: &PartProps<Option<Ability>>) -> Html {
    let (call, price) = ability.map_or((None, None), |it| (it.call, it.price));
    let uses = ability.map(|it| it.uses);
    let counted = match uses {
        Some(Uses::Encounter(count)) => Some((count, Uses::Encounter as fn(u32) -> Uses)),
        Some(Uses::Day(count)) => Some((count, Uses::Day as fn(u32) -> Uses)),
        Some(Uses::AtWill) | None => None,
    };
    let count = counted.map_or(1, |(count, _)| count);
    let how_often = optional(
        "No ability",
        [Uses::Encounter(count), Uses::Day(count), Uses::AtWill],
        |it| match it {
            Uses::Encounter(_) => "Per encounter",
            Uses::Day(_) => "Per day",
            Uses::AtWill => "At will",
        },
    );
    let onuses = (ability.setter()).reform(move |uses: Option<Uses>| {
        Some(Ability {
            uses: uses?,
            call,
            price,
        })
    });
    let mut prices = offered_prices();
    prices.extend(price.filter(|it| !prices.contains(it)));
    html! {
        <>
            <Select<Option<Uses>> label="How often" options={how_often} value={uses}
                onchange={&onuses} />
            if let Some((_, per)) = counted {
                <Count label="Uses" range={1..=20}
                    of={Part::new(count, onuses.reform(move |it| Some(per(it))))} />
            }
            if let Some(ability) = ability.if_some() {
                <Select<Option<BaseCall>> label="Call that it makes" value={call}
                    options={optional("None", BaseCall::ALL.iter().copied(), BaseCall::word)}
                    onchange={ability.edit(|it, call| it.call = call)} />
                <Select<Option<Price>> label="Price" value={price}
                    options={optional("None", prices, price_words)}
                    onchange={ability.edit(|it, price| it.price = price)} />
            }
        </>
    }
}

fn price_words(price: Price) -> String {
    let length = |seconds: u32| Span::seconds(seconds.into());
    match price {
        Price::DeathCount => "A death count".into(),
        Price::Call(call) => format!("A {call} to yourself"),
        Price::NoWeapon(seconds) => format!("No weapon damage for {}", length(seconds)),
        Price::NoAbilities(seconds) => format!("No abilities for {}", length(seconds)),
    }
}

#[component]
fn CostFields(PartProps { of: cost }: &PartProps<Cost>) -> Html {
    html! {
        <>
            <TextField label="Lasting harm" value={cost.harm.clone()}
                onchange={cost.edit(|it, harm| it.harm = harm)} />
            <Count label="Body hits lost for good" range={0..=4} of={cost.part(|it| &mut it.body)} />
            <TextField label="The soul goes to" value={cost.soul.clone().unwrap_or_default()}
                onchange={cost.edit(|it, buyer| it.soul = Some(buyer))} />
        </>
    }
}
