//! The skills that a character is offered: by tree, or by search.

use std::cmp::Reverse;

use super::wants::Want;
use super::{Catalogue, SkillSet};
use crate::aon::SkillId;
use crate::aon::stored::Skill;
use crate::names::{reading_order, search_key};

const MATCHES_MAX: usize = 40;
/// The ids of the two groups that are not trees. They are part of an address.
const NO_TREE: &str = "-other";
const BACKGROUNDS: &str = "-backgrounds";

/// A tree, the skills that have none, or the backgrounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkillGroup<'a> {
    pub id: &'a str,
    pub name: &'a str,
    pub outline: &'a str,
    /// In reading order.
    pub skills: Vec<&'a Skill>,
}

impl SkillGroup<'_> {
    pub fn is_backgrounds(&self) -> bool {
        self.id == BACKGROUNDS
    }

    /// The opening words of its outline, such as "Witchcraft", since a tree's name may say little.
    pub fn gist(&self) -> &str {
        self.outline.split([',', '.']).next().unwrap_or_default()
    }
}

impl Catalogue {
    pub fn is_background(&self, id: &SkillId) -> bool {
        self.skill(id).is_some_and(|skill| skill.background)
    }

    /// The id of the group that lists this skill.
    pub fn group_of<'a>(&self, skill: &'a Skill) -> &'a str {
        match &skill.tree {
            _ if skill.background => BACKGROUNDS,
            Some(tree) if self.tree(tree).is_some() => tree.as_str(),
            _ => NO_TREE,
        }
    }

    /// The groups that offer this character anything, with the backgrounds last.
    pub fn groups(&self, skill_set: &SkillSet) -> Vec<SkillGroup<'_>> {
        let trees = (self.trees.iter()).map(|it| (it.id.as_str(), &*it.name, &*it.outline));
        let about_backgrounds = "Chosen at creation. They give way as skills fill the slots.";
        let others = [
            (NO_TREE, "Other skills", ""),
            (BACKGROUNDS, "Backgrounds", about_backgrounds),
        ];
        let mut groups: Vec<SkillGroup> = (trees.chain(others))
            .map(|(id, name, outline)| SkillGroup {
                id,
                name,
                outline,
                skills: Vec::new(),
            })
            .collect();
        for skill in self.offered(skill_set) {
            let id = self.group_of(skill);
            if let Some(group) = groups.iter_mut().find(|group| group.id == id) {
                group.skills.push(skill);
            }
        }
        groups.retain(|group| !group.skills.is_empty());
        groups
    }

    /// Those that a new character can choose, in reading order.
    pub fn backgrounds(&self) -> Vec<&Skill> {
        let mut offered = self.offered(&SkillSet::default());
        offered.retain(|skill| skill.background);
        offered
    }

    /// The skills whose name matches, then those that do what is wanted, such as "healer" or "big
    /// damage", then those whose calls, text or tree have the words.
    pub fn search(&self, skill_set: &SkillSet, query: &str) -> Vec<&Skill> {
        let query = search_key(query);
        let (wants, has) = (Want::in_query(&query), |text: &str| {
            search_key(text).contains(&query)
        });
        let as_words = format!(" {query} ").replace('?', " ");
        let ranked = self.offered(skill_set).into_iter().filter_map(|skill| {
            let met = wants
                .iter()
                .filter(|it| it.is_met_by(skill, &self.additions));
            let calls = [skill.grants.calls_made(), skill.grants.calls_withstood()].concat();
            let tree = skill.tree.as_ref().and_then(|id| self.tree(id));
            let name = search_key(&skill.name);
            let rank = (
                name.contains(&query) || as_words.contains(&format!(" {name} ")),
                met.count(),
                calls.iter().any(|it| has(self.additions.spelling(it))) || has(&skill.mechanics),
                tree.is_some_and(|it| has(&it.name) || wants.is_empty() && has(&it.outline)),
            );
            // Among equals, those that ask least come first.
            (rank != Default::default()).then_some((
                Reverse(rank),
                skill.prerequisites().count(),
                skill,
            ))
        });
        let mut ranked = Vec::from_iter(ranked);
        ranked.sort_by_key(|it| (it.0, it.1));
        ranked
            .into_iter()
            .take(MATCHES_MAX)
            .map(|it| it.2)
            .collect()
    }

    /// A retired skill is offered only to someone who holds it.
    fn offered(&self, skill_set: &SkillSet) -> Vec<&Skill> {
        let is_held = |id| skill_set.holds(id) || skill_set.backgrounds.contains(id);
        let mut offered: Vec<&Skill> = self.skills.values().map(AsRef::as_ref).collect();
        offered.retain(|skill| !self.has_retired(skill) || is_held(&skill.id));
        offered.sort_by_cached_key(|it| reading_order(&it.name));
        offered
    }
}
