//! A campaign's own trees, skills, strictures and monster cards.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Definition, MonsterCard, Skill, Stricture, Tree};
use crate::aon::{SkillId, StrictureId, TreeId};

/// A merge can leave this with cycles and dangling ids, so nothing may assume that it has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalogue {
    /// In the order first defined, as are the monster cards.
    pub trees: Vec<Tree>,
    pub strictures: BTreeMap<StrictureId, Stricture>,
    pub skills: BTreeMap<SkillId, Rc<Skill>>,
    pub monsters: Vec<MonsterCard>,
}

impl Catalogue {
    pub fn define(&mut self, definition: &Definition) {
        match definition.clone() {
            Definition::Tree(tree) => replace(&mut self.trees, tree, |a, b| a.id == b.id),
            Definition::Monster(card) => replace(&mut self.monsters, *card, |a, b| a.id == b.id),
            Definition::Stricture(stricture) => {
                self.strictures.insert(stricture.id.clone(), stricture);
            }
            Definition::Skill(skill) => {
                self.skills.insert(skill.id.clone(), skill.into());
            }
        }
    }

    pub fn skill(&self, id: &SkillId) -> Option<&Skill> {
        self.skills.get(id).map(Rc::as_ref)
    }

    pub fn tree(&self, id: &TreeId) -> Option<&Tree> {
        self.trees.iter().find(|tree| tree.id == *id)
    }

    /// The skill's name, or its id if a merge has not brought its definition yet.
    pub fn skill_name<'a>(&'a self, id: &'a SkillId) -> &'a str {
        self.skill(id).map_or(id.as_str(), |skill| &skill.name)
    }

    pub fn stricture_name<'a>(&'a self, id: &'a StrictureId) -> &'a str {
        let stricture = self.strictures.get(id);
        stricture.map_or(id.as_str(), |stricture| &stricture.name)
    }
}

fn replace<T>(items: &mut Vec<T>, new: T, same: fn(&T, &T) -> bool) {
    match items.iter_mut().find(|old| same(old, &new)) {
        Some(old) => *old = new,
        None => items.push(new),
    }
}
