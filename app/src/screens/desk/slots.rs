//! A character's skill slots.

use rules_core::aon::skills::words;
use rules_core::aon::{CharacterId, SkillId};
use rules_core::phrases::counted;
use yew::prelude::*;

use crate::routes::SkillsRoute;
use crate::store::use_campaign;
use crate::widgets::aon::skill::{skill_words, standing_words};
use crate::widgets::{Link, RowWords};

#[derive(Properties, PartialEq)]
pub struct SlotsProps {
    pub who: CharacterId,
    /// What a swap being put together would drop.
    #[prop_or_default]
    pub dropping: Vec<SkillId>,
    /// Makes each slot a button. Otherwise it is a link to what it holds.
    #[prop_or_default]
    pub ontoggle: Option<Callback<SkillId>>,
}

#[component]
pub fn Slots(props: &SlotsProps) -> Html {
    let (store, who) = (use_campaign(), props.who);
    let Some(skill_set) = store.character(who).map(|them| &them.skill_set) else {
        return Html::default();
    };
    let skills = skill_set.slots.iter().map(|slot| {
        let (class, caption) = if skill_set.is_suspended(&slot.skill) {
            ("suspended", "Suspended".into())
        } else if slot.taken_in >= store.week {
            ("held", "New this week".into())
        } else {
            let earned = skill_set.interactives(&slot.skill);
            ("held", words::held_for(earned))
        };
        (&slot.skill, class, caption)
    });
    let backgrounds =
        (skill_set.backgrounds.iter()).map(|id| (id, "background", "Background".into()));
    let filled = skills.chain(backgrounds).map(|(id, class, caption)| {
        let (id, leaving) = (id.clone(), props.dropping.contains(id));
        let class = classes!("skill", class, leaving.then_some("leaving"));
        let detail = if leaving { "Dropping".into() } else { caption };
        let words = match store.catalogue.skill(&id) {
            Some(skill) => skill_words(&store.catalogue, skill, standing_words(detail)),
            None => html! { <RowWords title={id.to_string()} {detail} /> },
        };
        html! {
            <li>
                if let Some(ontoggle) = &props.ontoggle {
                    <button type="button" {class} aria-pressed={leaving.to_string()}
                        onclick={ontoggle.reform(move |_| id.clone())}>{ words }</button>
                } else {
                    <Link {class} to={SkillsRoute::Skill { who, id }}>{ words }</Link>
                }
            </li>
        }
    });
    let vacant = (store.skill_rules.slots)
        .saturating_sub(skill_set.slots.len() + skill_set.backgrounds.len());
    html! {
        <ul class="skill-grid" aria-label="Slots">
            { for filled }
            if vacant > 0 {
                <li><span class="skill vacant">{ counted(vacant, "empty slot", "empty slots") }</span></li>
            }
        </ul>
    }
}
