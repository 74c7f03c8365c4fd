//! The fields that each kind of item has, after its name.

use rules_core::aon::profile::{Physique, Worn};
use rules_core::aon::skills::{Definition, Skill};
use rules_core::aon::words;
use yew::prelude::*;

use super::pickers::{CallsAndResists, Count};
use super::skill_fields::{SkillRules, TreeChoice};
use crate::widgets::{Part, PartProps, Select, TextArea, options};

#[component]
pub fn ItemFields(PartProps { of: item }: &PartProps<Definition>) -> Html {
    let text = |label: &'static str| {
        html! {
            <TextArea {label} value={item.text().to_owned()}
                onchange={item.edit(Definition::set_text)} />
        }
    };
    let fields = match &**item {
        Definition::Tree(_) => text("Outline"),
        Definition::Stricture(stricture) => {
            let stricture = Part::new(
                stricture.clone(),
                item.setter().reform(Definition::Stricture),
            );
            html! {
                <>
                    { text("Rule of conduct") }
                    <Select<u8> label="Tier" options={options(1..=3, words::stricture_tier)}
                        value={stricture.tier} onchange={stricture.edit(|it, tier| it.tier = tier)} />
                </>
            }
        }
        Definition::Monster(card) => {
            let card = Part::new(card.clone(), item.setter().reform(Definition::Monster));
            html! {
                <>{ text("Brief for the crew") }<Monster of={card.part(|it| &mut it.physique)} /></>
            }
        }
        Definition::Skill(skill) => {
            let onchange = item
                .setter()
                .reform(|it: Skill| Definition::Skill(it.into()));
            let skill = Part::new(Skill::clone(skill), onchange);
            html! {
                <>
                    if !skill.background {
                        <TreeChoice of={skill.part(|it| &mut it.tree)} />
                    }
                    <TextArea label="Flavour" value={skill.flavour.clone()}
                        onchange={skill.edit(|it, text| it.flavour = text)} />
                    { text("In play") }
                    if !skill.background {
                        <SkillRules of={skill} />
                    }
                </>
            }
        }
    };
    html! { <div class="stack">{ fields }</div> }
}

#[component]
fn Monster(PartProps { of: it }: &PartProps<Physique>) -> Html {
    html! {
        <>
            <div class="fields">
                <Count label="Body hits" range={0..=60} of={it.part(|it| &mut it.body)} />
                <Select<Worn> label="Armour worn"
                    options={options(Worn::ALL.iter().copied(), Worn::word)}
                    value={it.worn} onchange={it.edit(|it, worn| it.worn = worn)} />
                <Count label="Extra armour hits" range={0..=30} of={it.part(|it| &mut it.armour)} />
            </div>
            <CallsAndResists calls={it.part(|it| &mut it.calls)}
                resists={it.part(|it| &mut it.resists)} />
        </>
    }
}
