//! A tree in tiers, top to bottom. Every skill grows from one trunk, so no lines cross.

use rules_core::aon::SkillId;
use rules_core::aon::skills::{Kin, tiers, words};
use rules_core::aon::stored::Skill;
use yew::prelude::*;

use super::swap_draft::SwapDraft;
use crate::routes::{self, SkillsRoute};
use crate::widgets::aon::skill::{skill_words, standing_words};

#[derive(Properties, PartialEq)]
pub struct TiersProps {
    pub draft: SwapDraft,
    pub name: AttrValue,
    pub skills: Vec<SkillId>,
}

/// One tap on a skill lights its kin, and another opens it.
#[component]
pub fn Tiers(
    TiersProps {
        draft,
        name,
        skills,
    }: &TiersProps,
) -> Html {
    let (catalogue, chosen) = (&draft.store.catalogue, use_state(|| None::<SkillId>));
    let skills = Vec::from_iter(skills.iter().filter_map(|id| catalogue.skill(id)));
    let kin = chosen
        .as_ref()
        .map(|id| Kin::of(catalogue, id))
        .unwrap_or_default();
    let node = |skill: &Skill| {
        let (id, who, setter) = (skill.id.clone(), draft.who, chosen.setter());
        let is_chosen = chosen.as_ref() == Some(&id);
        let (class, caption) = draft.caption(&id);
        let kinship = match (kin.needs.contains(&id), kin.leads_to.contains(&id)) {
            _ if is_chosen => "Tap again to read it",
            (true, _) => "Comes before it",
            (_, true) => "Comes after it",
            _ => "",
        };
        let onclick = move |_| match is_chosen {
            true => routes::go(SkillsRoute::Skill {
                who,
                id: id.clone(),
            }),
            false => setter.set(Some(id.clone())),
        };
        html! {
            <li class={chosen.as_ref().map(|_| if kinship.is_empty() { "unlit" } else { "lit" })}>
                <button type="button" class={classes!("skill", class)} aria-pressed={is_chosen.to_string()} {onclick}>
                    { skill_words(catalogue, skill, standing_words(caption)) }
                    <span class="kinship">{ kinship }</span>
                </button>
            </li>
        }
    };
    let told = chosen.as_ref().map(|id| {
        let all = |ids: &_| words::names(catalogue, &Vec::from_iter(Clone::clone(ids)), "and");
        let part = |label, ids: String| {
            if ids.is_empty() {
                ids
            } else {
                format!(" {label}: {ids}.")
            }
        };
        let (before, after) = (
            part("Before it", all(&kin.needs)),
            part("After it", all(&kin.leads_to)),
        );
        format!("{}.{before}{after}", catalogue.skill_name(id))
    });
    let emblem = skills.first().and_then(|it| catalogue.emblem_of(it));
    html! {
        <div class="tiers" data-emblem={emblem.map(|it| it.word())} role="group" aria-label={name}>
            <small>{ "Tap a skill to light what it needs and what it leads to." }</small>
            <p class="unseen" role="status">{ told }</p>
            for (number, tier) in (1..).zip(tiers(&skills)) {
                // Spirits and strictures have tiers of their own.
                <h3>{ format!("Step {number}") }</h3>
                <ul>{ for tier.into_iter().map(node) }</ul>
            }
        </div>
    }
}
