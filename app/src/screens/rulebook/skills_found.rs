//! The skills that a search of Aon's rules finds: the club's, or else the starter catalogue's.

use rules_core::aon::skills::SkillSet;
use yew::prelude::*;

use crate::store::use_campaign_if_any;
use crate::widgets::Section;
use crate::widgets::aon::skill::{skill_in_full, skill_words};
use crate::widgets::aon::use_starter_catalogue;

const SKILLS_MAX: usize = 6;

#[derive(Properties, PartialEq)]
pub struct SkillsFoundProps {
    pub query: AttrValue,
}

#[component]
pub fn SkillsFound(SkillsFoundProps { query }: &SkillsFoundProps) -> Html {
    let store = use_campaign_if_any();
    let starter = use_starter_catalogue(store.is_none()).unwrap_or_default();
    let catalogue = store.as_ref().map_or(&*starter, |it| &it.catalogue);
    let rules = store.as_ref().map(|it| it.field.rules).unwrap_or_default();
    let opened = use_state(|| None);
    let found = catalogue.search(&SkillSet::default(), query);
    html! {
        <div>
            if !found.is_empty() {
                <Section title="Skills">
                    for skill in found.into_iter().take(SKILLS_MAX) {
                        <details class="card skill-found" name="skill" key={skill.id.as_str()}>
                            <summary onclick={let (opened, id) = (opened.setter(), skill.id.clone()); move |_| opened.set(Some(id.clone()))}>
                                { skill_words(catalogue, skill, Html::default()) }
                            </summary>
                            if opened.as_ref() == Some(&skill.id) {
                                { skill_in_full(catalogue, skill, &rules) }
                            }
                        </details>
                    }
                </Section>
            }
        </div>
    }
}
