//! Builds in the catalogue: their inputs, those at fault, and the starter's.

use rules_core::aon::SkillId;
use rules_core::aon::club::AddStarterBuilds;
use rules_core::aon::skills::{Category, SkillSet};
use rules_core::aon::stored::{Build, Skill};
use yew::prelude::*;

use crate::store::use_campaign;
use crate::widgets::aon::skill::skill_toggle;
use crate::widgets::aon::{OfferButton, use_starter_catalogue};
use crate::widgets::{Notice, Part, PartProps, SearchInput, Section};

const SUGGESTIONS_MAX: usize = 8;

#[component]
pub fn BuildInputs(PartProps { of: build }: &PartProps<Build>) -> Html {
    let fault = build.fault(use_campaign().skill_setting());
    html! {
        <div class="stack">
            <SkillPicks title="Skills" of={build.part(|it| &mut it.skills)} />
            <SkillPicks title="Backgrounds" of={build.part(|it| &mut it.backgrounds)} are_backgrounds=true />
            <SkillPicks title="Leads to" of={build.part(|it| &mut it.leads_to)} />
            if let Some(fault) = fault {
                <Notice words={format!("Players will not be offered it as it stands. {fault}")} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SkillPicksProps {
    title: AttrValue,
    of: Part<Vec<SkillId>>,
    #[prop_or_default]
    are_backgrounds: bool,
}

#[component]
fn SkillPicks(
    SkillPicksProps {
        title,
        of: picked,
        are_backgrounds,
    }: &SkillPicksProps,
) -> Html {
    let (store, query) = (use_campaign(), use_state(String::new));
    let catalogue = &store.catalogue;
    // One that a merge has not brought yet must still be removable.
    let unknown = |id: &SkillId| Skill {
        id: id.clone(),
        name: id.to_string(),
        ..Skill::default()
    };
    let mut shown = Vec::from_iter(
        picked
            .iter()
            .map(|id| catalogue.skill(id).cloned().unwrap_or_else(|| unknown(id))),
    );
    let nobody = SkillSet::default();
    let found = match are_backgrounds {
        true => catalogue.backgrounds(),
        false if query.trim().is_empty() => Vec::new(),
        false => catalogue.search(&nobody, &query),
    };
    let new = found
        .into_iter()
        .filter(|it| it.background == *are_backgrounds && !picked.contains(&it.id));
    shown.extend(
        new.take(if *are_backgrounds {
            usize::MAX
        } else {
            SUGGESTIONS_MAX
        })
        .cloned(),
    );
    let key = |skill: &Skill| {
        let (id, chosen, search) = (skill.id.clone(), picked.contains(&skill.id), query.setter());
        let onclick = picked.edit(move |all, _| {
            all.retain(|it| *it != id);
            all.extend((!chosen).then(|| id.clone()));
            search.set(String::new());
        });
        skill_toggle(catalogue, skill, chosen, onclick)
    };
    let search = query.setter();
    html! {
        <Section {title}>
            if !are_backgrounds {
                <SearchInput label={format!("Add to {title}")} value={query.to_string()} onchange={move |it| search.set(it)} />
            }
            <ul class="skill-grid">{ for shown.iter().map(key) }</ul>
        </Section>
    }
}

#[derive(Properties, PartialEq)]
pub struct StarterBuildsProps {
    pub list: Category,
}

/// Offered with the builds, and with the skills to a club that has never had one.
#[component]
pub fn StarterBuilds(&StarterBuildsProps { list }: &StarterBuildsProps) -> Html {
    let store = use_campaign();
    let is_its_place =
        list == Category::Build || list == Category::Skill && store.catalogue.builds.is_empty();
    let offer = use_starter_catalogue(is_its_place)
        .ok()
        .filter(|_| is_its_place)
        .and_then(|it| AddStarterBuilds::offer(&store, &it.builds));
    html! {
        <div>
            if let Some(offer) = offer {
                <Notice words="A build lets a new player begin with one tap. Some of ours fit your skills.">
                    <OfferButton<AddStarterBuilds> {offer} />
                </Notice>
            }
        </div>
    }
}
