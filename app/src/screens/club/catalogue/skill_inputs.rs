//! What a skill asks, grants and costs.

use rules_core::aon::TreeId;
use rules_core::aon::skills::{Catalogue, SkillList};
use rules_core::aon::stored::{Cost, Skill};
use yew::prelude::*;

use super::ability_inputs::ability_inputs;
use super::lists::Members;
use super::pickers::{fold, grant_inputs};
use crate::store::use_campaign;
use crate::widgets::{Count, Part, PartProps, Select, TextInput, choosing, optional};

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
        <Select label="Tree"
            of={choosing(optional("None", ids, name), Option::clone(tree), tree.setter())} />
    }
}

pub fn skill_rules(catalogue: &Catalogue, skill: &Part<Skill>) -> Html {
    let grants = skill.part(|it| &mut it.grants);
    // Split and joined without trimming, so that the input stays as it is typed.
    let ontraining =
        grants.edit(|it, typed: String| it.training = typed.split(',').map(Into::into).collect());
    let granted = html! {
        <>
            { grant_inputs(catalogue, &grants) }
            <TextInput label="Training, with commas between" value={grants.training.join(",")}
                onchange={ontraining} />
        </>
    };
    let costs = html! {
        <>
            { cost_inputs(&skill.part(|it| it.cost.get_or_insert_default())) }
            <Members {skill} list={SkillList::Strictures} />
            <Members {skill} list={SkillList::Breaks} />
        </>
    };
    html! {
        <div>
            { fold("Who can take it", html! { <Conditions of={skill} /> }) }
            { fold("What it grants", granted) }
            { fold("Its ability", ability_inputs(catalogue, grants.part(|it| &mut it.ability), true)) }
            { fold("Cost and strictures", costs) }
        </div>
    }
}

#[component]
fn Conditions(PartProps { of: skill }: &PartProps<Skill>) -> Html {
    let catalogue = use_campaign().catalogue.clone();
    html! {
        <>
            for group in 0..=skill.needs.len() {
                <Members key={group} {skill} list={SkillList::Needs(group)} />
            }
            <Members {skill} list={SkillList::With} />
            <Members {skill} list={SkillList::Time} />
            for (place, time) in skill.time.iter().enumerate() {
                <Count
                    label={format!("Weeks of play with {}", catalogue.skill_name(&time.skill))}
                    range={1..=52} of={skill.part(move |it| &mut it.time[place].interactives)} />
            }
            <Members {skill} list={SkillList::Excludes} />
            <Members {skill} list={SkillList::Bars} />
        </>
    }
}

fn cost_inputs(cost: &Part<Cost>) -> Html {
    html! {
        <>
            <TextInput label="Lasting harm" value={cost.harm.clone()}
                onchange={cost.edit(|it, harm| it.harm = harm)} />
            <Count label="Body hits lost for good" range={0..=4} of={cost.part(|it| &mut it.body)} />
            <TextInput label="The soul goes to" value={cost.soul.clone().unwrap_or_default()}
                onchange={cost.edit(|it, buyer| it.soul = Some(buyer))} />
        </>
    }
}
