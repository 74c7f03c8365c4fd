//! A campaign's own trees, skills, strictures, monsters and additions to combat.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::in_full::{MonsterInFull, trees_in_full};
use crate::aon::combat::Additions;
use crate::aon::stored::{Build, Definition, MonsterAbility, MonsterKind, Skill, Stricture, Tree};
use crate::aon::{BuildId, MonsterKindId, SkillId, StrictureId, TreeId};

/// A merge can leave this with cycles and dangling ids, so nothing may assume that it has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalogue {
    /// In the order first defined, as are the kinds of monster.
    #[serde(serialize_with = "trees_in_full")]
    pub trees: Vec<Tree>,
    pub strictures: BTreeMap<StrictureId, Stricture>,
    pub skills: BTreeMap<SkillId, Arc<Skill>>,
    #[serde(
        serialize_with = "MonsterInFull::write_all",
        deserialize_with = "MonsterInFull::read_all"
    )]
    pub monsters: Vec<MonsterKind>,
    pub monster_abilities: Vec<Arc<MonsterAbility>>,
    pub additions: Arc<Additions>,
    pub builds: Vec<Build>,
}

impl Catalogue {
    pub fn define(&mut self, definition: &Definition) {
        match definition.clone() {
            Definition::Tree(tree) => replace(&mut self.trees, tree, |a, b| a.id == b.id),
            Definition::Monster(kind) => replace(&mut self.monsters, *kind, |a, b| a.id == b.id),
            Definition::Build(build) => replace(&mut self.builds, *build, |a, b| a.id == b.id),
            Definition::Stricture(stricture) => {
                self.strictures.insert(stricture.id.clone(), stricture);
            }
            Definition::Skill(skill) => {
                self.skills.insert(skill.id.clone(), skill.into());
            }
            Definition::MonsterAbility(it) => {
                replace(&mut self.monster_abilities, it.into(), |a, b| a.id == b.id)
            }
            Definition::Status(it) => {
                replace(&mut self.additions_mut().statuses, it.into(), |a, b| {
                    a.id == b.id
                })
            }
            Definition::Call(it) => replace(&mut self.additions_mut().calls, it.into(), |a, b| {
                a.id == b.id
            }),
            Definition::Flavour(it) => {
                replace(&mut self.additions_mut().flavours, it.into(), |a, b| {
                    a.id == b.id
                })
            }
            Definition::Item(it) => replace(&mut self.additions_mut().items, it.into(), |a, b| {
                a.id == b.id
            }),
        }
    }

    fn additions_mut(&mut self) -> &mut Additions {
        Arc::make_mut(&mut self.additions)
    }

    pub fn monster(&self, id: &MonsterKindId) -> Option<&MonsterKind> {
        self.monsters.iter().find(|kind| kind.id == *id)
    }

    pub fn monster_ability(&self, id: &SkillId) -> Option<&MonsterAbility> {
        self.monster_abilities
            .iter()
            .find(|it| it.id == *id)
            .map(Arc::as_ref)
    }

    pub fn skill(&self, id: &SkillId) -> Option<&Skill> {
        self.skills.get(id).map(Arc::as_ref)
    }

    pub fn build(&self, id: &BuildId) -> Option<&Build> {
        self.builds.iter().find(|build| build.id == *id)
    }

    pub fn tree(&self, id: &TreeId) -> Option<&Tree> {
        self.trees.iter().find(|tree| tree.id == *id)
    }

    /// Whether nobody can take it any more. A tree takes its skills out of play with it.
    pub fn has_retired(&self, skill: &Skill) -> bool {
        let tree = skill.tree.as_ref().and_then(|id| self.tree(id));
        skill.retired || !skill.background && tree.is_some_and(|tree| tree.retired)
    }

    /// The name of a skill or a monster's ability, or its id if a merge has not brought its definition yet.
    pub fn skill_name<'a>(&'a self, id: &'a SkillId) -> &'a str {
        let name = self.skill(id).map(|skill| &skill.name);
        (name.or_else(|| self.monster_ability(id).map(|it| &it.name))).map_or(id.as_str(), |it| it)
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
