//! The catalogue, by tree or by search, with where one character stands with each skill.

use rules_core::aon::stored::{Skill, Swap};
use rules_core::aon::{SkillId, TreeId};
use yew::prelude::*;

use super::skill_drawer::SkillDrawer;
use super::swap_draft::SwapDraft;
use super::tiers::Tiers;
use crate::routes::{self, CatalogueRoute, ShareRoute, SkillsRoute};
use crate::widgets::aon::skill::{emblem, skill_words, standing_words};
use crate::widgets::{Chip, Empty, Link, Notice, SearchInput, Section};

#[derive(Properties, PartialEq)]
pub struct TreesProps {
    pub draft: SwapDraft,
    /// With none, the skills that are open now.
    pub tree: Option<TreeId>,
    /// Its drawer covers whatever was showing.
    pub opened: Option<SkillId>,
}

#[component]
pub fn Trees(
    TreesProps {
        draft,
        tree,
        opened,
    }: &TreesProps,
) -> Html {
    let query = use_state(String::new);
    let (catalogue, skill_set, who) = (&draft.store.catalogue, draft.skill_set(), draft.who);
    let showing = use_mut_ref(|| None);
    if opened.is_none() {
        showing.replace(tree.clone());
    }
    let (tree, groups) = (showing.borrow().clone(), catalogue.groups(skill_set));
    if groups.is_empty() || draft.store.knows_only_names() {
        return html! {
            if draft.store.is_a_players() {
                <Empty
                    words={draft.store.rules_lacking().unwrap_or("Your club has no skills yet.")}>
                    <Link class="button primary" to={ShareRoute::Receive}>
                        { "Open a file or code" }
                    </Link>
                </Empty>
            } else {
                <Empty words="The catalogue has no skills yet.">
                    <Link class="button" to={CatalogueRoute::Browse}>{ "Edit the catalogue" }</Link>
                </Empty>
            }
        };
    }
    let shown = groups
        .iter()
        .find(|it| Some(it.id) == tree.as_ref().map(TreeId::as_str));
    let show = |group: Option<&str>| {
        let to = group.map_or(SkillsRoute::Of { who }, |id| SkillsRoute::Tree {
            who,
            id: id.into(),
        });
        Callback::from(move |()| routes::replace(to.clone()))
    };
    // Judged without the swap, so that no row moves as it grows.
    let is_open = |it: &&Skill| {
        !skill_set.holds(&it.id)
            && draft
                .store
                .refusals_of(who, &Swap::default(), &it.id)
                .is_empty()
    };
    let trees = || groups.iter().filter(|it| !it.is_backgrounds());
    let search = query.setter();
    html! {
        <>
            <Section title="More to learn">
                if let Some(words) = draft.store.rules_lacking().filter(|_| draft.store.membership.is_some()) {
                    <Notice {words} />
                }
                <SearchInput label="Find a skill: try healer, armour or big damage" value={query.to_string()}
                    onchange={move |typed| search.set(typed)} />
                if query.trim().is_empty() {
                    <div class="stack">
                        <div class="tree-tabs">
                            <Chip chosen={shown.is_none()} onclick={show(None).reform(|_| ())}>{ "Open now" }</Chip>
                            for group in trees() {
                                <Chip chosen={Some(group) == shown} onclick={show(Some(group.id)).reform(|_| ())}>
                                    { emblem(catalogue.emblem_of_tree(&group.id.into())) }{ group.name }
                                    <small aria-hidden="true">{ group.gist() }</small>
                                </Chip>
                            }
                        </div>
                        if let Some(group) = shown {
                            <div class="stack" key={group.id}>
                                <p class="flavour">{ group.outline }</p>
                                <Tiers {draft} name={group.name.to_owned()}
                                    skills={Vec::from_iter(group.skills.iter().map(|it| it.id.clone()))} />
                            </div>
                        } else {
                            { rows(draft, trees().flat_map(|it| it.skills.clone()).filter(is_open).collect(), "Nothing is open just now. Look in a tree for what comes next.") }
                        }
                    </div>
                } else {
                    { rows(draft, catalogue.search(skill_set, &query), "No skill matches that. Clear it to see the trees.") }
                }
            </Section>
            if let Some(id) = opened.clone() {
                <SkillDrawer {draft} {id} onclose={show(shown.map(|it| it.id))} />
            }
        </>
    }
}

fn rows(draft: &SwapDraft, skills: Vec<&Skill>, if_none: &str) -> Html {
    let row = |skill: &&Skill| {
        let (class, caption) = draft.caption(&skill.id);
        html! {
            <li>
                <Link class={classes!("skill", class)} to={SkillsRoute::Skill { who: draft.who, id: skill.id.clone() }}>
                    { skill_words(&draft.store.catalogue, skill, standing_words(caption)) }
                </Link>
            </li>
        }
    };
    html! {
        if skills.is_empty() {
            <p class="muted">{ if_none }</p>
        } else {
            <ul class="skill-grid wide" aria-label="Skills">{ for skills.iter().map(row) }</ul>
        }
    }
}
