//! Treating the catalogue's four kinds of item alike, for the editor and for spreadsheets.

use super::{Catalogue, Definition, MonsterCard, Skill, Stricture, Tree};
use crate::names::free_id;
use crate::vocabulary::vocabulary;

vocabulary! {
    /// Ids and names are unique within a kind. A background is a kind of skill.
    pub enum ItemKind {
        Tree = "tree",
        Stricture = "stricture",
        Skill = "skill",
        Monster = "monster",
    }
}

vocabulary! {
    /// The catalogue's lists. They are the kinds, with backgrounds apart from other skills.
    pub enum Category {
        Skill = "skill",
        Background = "background",
        Tree = "tree",
        Stricture = "stricture",
        Monster = "monster",
    }
}

impl Category {
    pub fn kind(self) -> ItemKind {
        match self {
            Self::Skill | Self::Background => ItemKind::Skill,
            Self::Tree => ItemKind::Tree,
            Self::Stricture => ItemKind::Stricture,
            Self::Monster => ItemKind::Monster,
        }
    }

    /// An item that has no id until it is saved.
    pub fn blank(self) -> Definition {
        let mut item = Definition::blank(self.kind(), "");
        if let Definition::Skill(skill) = &mut item {
            skill.background = self == Self::Background;
        }
        item
    }
}

impl Definition {
    pub fn blank(kind: ItemKind, id: &str) -> Self {
        match kind {
            ItemKind::Tree => Self::Tree(Tree {
                id: id.into(),
                ..Tree::default()
            }),
            ItemKind::Stricture => Self::Stricture(Stricture {
                id: id.into(),
                tier: 1,
                ..Stricture::default()
            }),
            ItemKind::Skill => Self::Skill(Box::new(Skill {
                id: id.into(),
                ..Skill::default()
            })),
            ItemKind::Monster => {
                let mut card = Box::<MonsterCard>::default();
                card.id = id.into();
                card.physique.monster = true;
                Self::Monster(card)
            }
        }
    }

    pub fn kind(&self) -> ItemKind {
        match self {
            Self::Tree(_) => ItemKind::Tree,
            Self::Stricture(_) => ItemKind::Stricture,
            Self::Skill(_) => ItemKind::Skill,
            Self::Monster(_) => ItemKind::Monster,
        }
    }

    pub fn category(&self) -> Category {
        match self {
            Self::Skill(skill) if skill.background => Category::Background,
            Self::Skill(_) => Category::Skill,
            Self::Tree(_) => Category::Tree,
            Self::Stricture(_) => Category::Stricture,
            Self::Monster(_) => Category::Monster,
        }
    }

    /// Drops the space around what was typed.
    pub fn tidy(&mut self) {
        let (name, text, _) = self.common_mut();
        trim(name);
        trim(text);
        if let Self::Skill(skill) = self {
            skill.tidy();
        }
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Tree(tree) => tree.id.as_str(),
            Self::Stricture(stricture) => stricture.id.as_str(),
            Self::Skill(skill) => skill.id.as_str(),
            Self::Monster(card) => card.id.as_str(),
        }
    }

    pub fn set_id(&mut self, id: &str) {
        match self {
            Self::Tree(tree) => tree.id = id.into(),
            Self::Stricture(stricture) => stricture.id = id.into(),
            Self::Skill(skill) => skill.id = id.into(),
            Self::Monster(card) => card.id = id.into(),
        }
    }

    pub fn name(&self) -> &str {
        self.common().0
    }

    /// A tree's outline, a stricture's conduct, a skill's mechanics or a monster's brief.
    pub fn text(&self) -> &str {
        self.common().1
    }

    pub fn is_retired(&self) -> bool {
        self.common().2
    }

    fn common(&self) -> (&str, &str, bool) {
        match self {
            Self::Tree(it) => (&it.name, &it.outline, it.retired),
            Self::Stricture(it) => (&it.name, &it.conduct, it.retired),
            Self::Skill(it) => (&it.name, &it.mechanics, it.retired),
            Self::Monster(it) => (&it.name, &it.brief, it.retired),
        }
    }

    pub fn set_name(&mut self, name: String) {
        *self.common_mut().0 = name;
    }

    pub fn set_text(&mut self, text: String) {
        *self.common_mut().1 = text;
    }

    pub fn set_retired(&mut self, retired: bool) {
        *self.common_mut().2 = retired;
    }

    /// The name, the text and whether it is retired.
    fn common_mut(&mut self) -> (&mut String, &mut String, &mut bool) {
        match self {
            Self::Tree(it) => (&mut it.name, &mut it.outline, &mut it.retired),
            Self::Stricture(it) => (&mut it.name, &mut it.conduct, &mut it.retired),
            Self::Skill(it) => (&mut it.name, &mut it.mechanics, &mut it.retired),
            Self::Monster(it) => (&mut it.name, &mut it.brief, &mut it.retired),
        }
    }
}

impl Skill {
    /// Drops the space around what was typed, and the parts that were left blank.
    pub fn tidy(&mut self) {
        trim(&mut self.flavour);
        self.grants.training.iter_mut().for_each(trim);
        self.grants.training.retain(|it| !it.is_empty());
        self.needs.retain(|group| !group.is_empty());
        if let Some(cost) = &mut self.cost {
            trim(&mut cost.harm);
            cost.soul.iter_mut().for_each(trim);
            cost.soul.take_if(|buyer| buyer.is_empty());
        }
        self.cost.take_if(|cost| *cost == Default::default());
    }
}

fn trim(text: &mut String) {
    *text = text.trim().to_owned();
}

impl Catalogue {
    /// This catalogue as it would be after those definitions.
    pub fn with(&self, definitions: &[Definition]) -> Self {
        let mut after = self.clone();
        definitions.iter().for_each(|item| after.define(item));
        after
    }

    /// Trees, strictures, skills by tree and name with backgrounds last, then monster cards.
    pub fn definitions(&self) -> Vec<Definition> {
        let mut skills: Vec<_> = self.skills.values().collect();
        skills.sort_by_cached_key(|skill| {
            let is_home = |tree: &Tree| skill.tree.as_ref() == Some(&tree.id);
            let tree = self.trees.iter().position(is_home).unwrap_or(usize::MAX);
            (skill.background, tree, skill.name.to_lowercase())
        });
        let skills = skills
            .into_iter()
            .map(|skill| Box::new(Skill::clone(skill)));
        let monsters = self.monsters.iter().cloned().map(Box::new);
        (self.trees.iter().cloned().map(Definition::Tree))
            .chain(self.strictures.values().cloned().map(Definition::Stricture))
            .chain(skills.map(Definition::Skill))
            .chain(monsters.map(Definition::Monster))
            .collect()
    }

    pub fn definition(&self, kind: ItemKind, id: &str) -> Option<Definition> {
        Some(match kind {
            ItemKind::Tree => Definition::Tree(self.tree(&id.into())?.clone()),
            ItemKind::Stricture => {
                let id = crate::aon::StrictureId::from(id);
                Definition::Stricture(self.strictures.get(&id)?.clone())
            }
            ItemKind::Skill => Definition::Skill(Box::new(self.skill(&id.into())?.clone())),
            ItemKind::Monster => {
                let card = self.monsters.iter().find(|card| card.id.as_str() == id)?;
                Definition::Monster(Box::new(card.clone()))
            }
        })
    }

    /// An id for a new item with this name.
    pub fn free_id(&self, kind: ItemKind, name: &str) -> String {
        free_id(name, &|id| self.definition(kind, id).is_some())
    }
}
