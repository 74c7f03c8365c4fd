//! The emblem that each tree's skills and characters wear.

use super::Catalogue;
use crate::aon::stored::{Emblem, Skill, Tree};
use crate::aon::{SkillId, TreeId};

/// The starter catalogue's trees, which clubs have had since before there were emblems.
const USUAL: [(&str, Emblem); 5] = [
    ("mortal", Emblem::Sword),
    ("direct-left", Emblem::Eye),
    ("indirect-left", Emblem::Phial),
    ("direct-right", Emblem::Flame),
    ("indirect-right", Emblem::Antlers),
];

fn own_emblem(tree: &Tree) -> Option<Emblem> {
    let usual = USUAL.iter().find(|it| it.0 == tree.id.as_str());
    tree.emblem.or(usual.map(|it| it.1))
}

impl Catalogue {
    /// Trees with none of their own share out those that are spare, in order.
    pub fn emblem_of_tree(&self, id: &TreeId) -> Option<Emblem> {
        own_emblem(self.tree(id)?).or_else(|| {
            let taken = Vec::from_iter(self.trees.iter().filter_map(own_emblem));
            let spare = Emblem::ALL.iter().filter(|it| !taken.contains(it));
            let mut without = self.trees.iter().filter(|it| own_emblem(it).is_none());
            let place = without.position(|it| it.id == *id)?;
            spare.chain(Emblem::ALL.iter().cycle()).nth(place).copied()
        })
    }

    pub fn emblem_of(&self, skill: &Skill) -> Option<Emblem> {
        self.emblem_of_tree(skill.tree.as_ref().filter(|_| !skill.background)?)
    }

    /// That of the tree which has most of these, or of the later of two.
    pub fn main_emblem<'a>(&self, skills: impl IntoIterator<Item = &'a SkillId>) -> Option<Emblem> {
        let trees = skills
            .into_iter()
            .filter_map(|id| self.skill(id)?.tree.as_ref());
        let trees = Vec::from_iter(trees);
        let held = self.trees.iter().filter(|it| trees.contains(&&it.id));
        let main = held.max_by_key(|it| trees.iter().filter(|id| ***id == it.id).count())?;
        self.emblem_of_tree(&main.id)
    }
}
