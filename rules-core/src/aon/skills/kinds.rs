//! Treating the catalogue's kinds of definition alike, for the editor and for spreadsheets.

use std::sync::Arc;

use super::Catalogue;
use crate::aon::StrictureId;
use crate::aon::stored::{
    ClubCall, ClubFlavour, Definition, DefinitionKind, Keyword, Lasts, MonsterKind, Skill,
    Stricture, Tree,
};
use crate::names::free_id;
use crate::time::Span;
use crate::vocabulary::vocabulary;

vocabulary! {
    /// The catalogue's lists. They are the kinds, with backgrounds apart from other skills.
    pub enum Category {
        Skill = "skill",
        Background = "background",
        Build = "build",
        Tree = "tree",
        Stricture = "stricture",
        Monster = "monster",
        MonsterAbility = "monster ability",
        Call = "call",
        Status = "status",
        Flavour = "flavour",
        Item = "item",
    }
}

impl DefinitionKind {
    /// Whose names its own must differ from. Calls and flavours are shouted together.
    pub(super) fn named_among(self) -> Self {
        match self {
            Self::Flavour => Self::Call,
            kind => kind,
        }
    }

    /// The other kind whose ids stand in the same places as this one's.
    pub(crate) fn shares_ids_with(self) -> Option<Self> {
        match self {
            Self::Call => Some(Self::Flavour),
            Self::Flavour => Some(Self::Call),
            Self::Skill => Some(Self::MonsterAbility),
            Self::MonsterAbility => Some(Self::Skill),
            Self::Tree
            | Self::Stricture
            | Self::Monster
            | Self::Status
            | Self::Item
            | Self::Build => None,
        }
    }

    pub fn is_for_referees_only(self) -> bool {
        matches!(self, Self::Monster | Self::MonsterAbility)
    }
}

impl Category {
    pub fn kind(self) -> DefinitionKind {
        DefinitionKind::from_word(self.word()).unwrap_or(DefinitionKind::Skill)
    }

    /// A definition that has no id until it is saved.
    pub fn blank(self) -> Definition {
        let mut blank = Definition::blank(self.kind(), "");
        match &mut blank {
            Definition::Skill(skill) => skill.background = self == Self::Background,
            Definition::Status(status) => status.lasts = Lasts::Time(Span::seconds(30)),
            _ => {}
        }
        blank
    }
}

impl Definition {
    pub fn blank(kind: DefinitionKind, id: &str) -> Self {
        let mut blank = match kind {
            DefinitionKind::Tree => Self::Tree(Tree::default()),
            DefinitionKind::Stricture => Self::Stricture(Stricture {
                tier: 1,
                ..Stricture::default()
            }),
            DefinitionKind::Skill => Self::Skill(Box::default()),
            DefinitionKind::Monster => {
                let mut kind = Box::<MonsterKind>::default();
                kind.physique.monster = true;
                Self::Monster(kind)
            }
            DefinitionKind::Status => Self::Status(Box::default()),
            DefinitionKind::Call => Self::Call(ClubCall::default()),
            DefinitionKind::Flavour => Self::Flavour(ClubFlavour::default()),
            DefinitionKind::Item => Self::Item(Box::default()),
            DefinitionKind::Build => Self::Build(Box::default()),
            DefinitionKind::MonsterAbility => Self::MonsterAbility(Box::default()),
        };
        blank.set_id(id);
        blank
    }

    pub fn kind(&self) -> DefinitionKind {
        match self {
            Self::Tree(_) => DefinitionKind::Tree,
            Self::Stricture(_) => DefinitionKind::Stricture,
            Self::Skill(_) => DefinitionKind::Skill,
            Self::Monster(_) => DefinitionKind::Monster,
            Self::Status(_) => DefinitionKind::Status,
            Self::Call(_) => DefinitionKind::Call,
            Self::Flavour(_) => DefinitionKind::Flavour,
            Self::Item(_) => DefinitionKind::Item,
            Self::Build(_) => DefinitionKind::Build,
            Self::MonsterAbility(_) => DefinitionKind::MonsterAbility,
        }
    }

    pub fn category(&self) -> Category {
        match self {
            Self::Skill(skill) if skill.background => Category::Background,
            _ => Category::from_word(self.kind().word()).unwrap_or(Category::Skill),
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
        self.common().0
    }

    pub fn name(&self) -> &str {
        self.common().1
    }

    /// Its free text, such as a stricture's conduct, a skill's mechanics or a monster's brief.
    pub fn text(&self) -> &str {
        self.common().2
    }

    pub fn is_retired(&self) -> bool {
        self.common().3
    }

    fn common(&self) -> (&str, &str, &str, bool) {
        match self {
            Self::Tree(it) => (it.id.as_str(), &it.name, &it.outline, it.retired),
            Self::Stricture(it) => (it.id.as_str(), &it.name, &it.conduct, it.retired),
            Self::Skill(it) => (it.id.as_str(), &it.name, &it.mechanics, it.retired),
            Self::Monster(it) => (it.id.as_str(), &it.name, &it.brief, it.retired),
            Self::Status(it) => (it.id.as_str(), &it.name, &it.text, it.retired),
            Self::Call(it) => (it.id.as_str(), &it.name, &it.text, it.retired),
            Self::Flavour(it) => (it.id.as_str(), &it.name, &it.text, it.retired),
            Self::Item(it) => (it.id.as_str(), &it.name, &it.text, it.retired),
            Self::Build(it) => (it.id.as_str(), &it.name, &it.text, it.retired),
            Self::MonsterAbility(it) => (it.id.as_str(), &it.name, &it.text, it.retired),
        }
    }

    pub fn set_id(&mut self, id: &str) {
        match self {
            Self::Tree(it) => it.id = id.into(),
            Self::Stricture(it) => it.id = id.into(),
            Self::Skill(it) => it.id = id.into(),
            Self::Monster(it) => it.id = id.into(),
            Self::Status(it) => it.id = id.into(),
            Self::Call(it) => it.id = id.into(),
            Self::Flavour(it) => it.id = id.into(),
            Self::Item(it) => it.id = id.into(),
            Self::Build(it) => it.id = id.into(),
            Self::MonsterAbility(it) => it.id = id.into(),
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
            Self::Status(it) => (&mut it.name, &mut it.text, &mut it.retired),
            Self::Call(it) => (&mut it.name, &mut it.text, &mut it.retired),
            Self::Flavour(it) => (&mut it.name, &mut it.text, &mut it.retired),
            Self::Item(it) => (&mut it.name, &mut it.text, &mut it.retired),
            Self::Build(it) => (&mut it.name, &mut it.text, &mut it.retired),
            Self::MonsterAbility(it) => (&mut it.name, &mut it.text, &mut it.retired),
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

fn copied<T: Clone>(shared: &Arc<T>) -> T {
    T::clone(shared)
}

impl Catalogue {
    /// This catalogue as it would be after those definitions.
    pub fn with(&self, definitions: &[Definition]) -> Self {
        let mut after = self.clone();
        definitions.iter().for_each(|it| after.define(it));
        after
    }

    /// Everything, kind by kind.
    pub fn definitions(&self) -> Vec<Definition> {
        DefinitionKind::ALL
            .iter()
            .flat_map(|&kind| self.definitions_of(kind))
            .collect()
    }

    /// Skills go by tree and name, with backgrounds last.
    pub fn definitions_of(&self, kind: DefinitionKind) -> Vec<Definition> {
        self.ids_of(kind)
            .into_iter()
            .filter_map(|id| self.definition(kind, id))
            .collect()
    }

    fn ids_of(&self, kind: DefinitionKind) -> Vec<&str> {
        let additions = &self.additions;
        match kind {
            DefinitionKind::Tree => self.trees.iter().map(|it| it.id.as_str()).collect(),
            DefinitionKind::Stricture => self.strictures.keys().map(|id| id.as_str()).collect(),
            DefinitionKind::Skill => {
                let mut skills: Vec<_> = self.skills.values().collect();
                skills.sort_by_cached_key(|skill| {
                    let is_home = |tree: &Tree| skill.tree.as_ref() == Some(&tree.id);
                    let tree = self.trees.iter().position(is_home).unwrap_or(usize::MAX);
                    (skill.background, tree, skill.name.to_lowercase())
                });
                skills.iter().map(|it| it.id.as_str()).collect()
            }
            DefinitionKind::Monster => self.monsters.iter().map(|it| it.id.as_str()).collect(),
            DefinitionKind::Status => additions.statuses.iter().map(|it| it.id.as_str()).collect(),
            DefinitionKind::Call => additions.calls.iter().map(|it| it.id.as_str()).collect(),
            DefinitionKind::Flavour => additions.flavours.iter().map(|it| it.id.as_str()).collect(),
            DefinitionKind::Build => self.builds.iter().map(|it| it.id.as_str()).collect(),
            DefinitionKind::Item => additions.items.iter().map(|it| it.id.as_str()).collect(),
            DefinitionKind::MonsterAbility => self
                .monster_abilities
                .iter()
                .map(|it| it.id.as_str())
                .collect(),
        }
    }

    pub fn definition(&self, kind: DefinitionKind, id: &str) -> Option<Definition> {
        let (additions, keyword) = (&self.additions, || Keyword::Club(id.into()));
        Some(match kind {
            DefinitionKind::Tree => Definition::Tree(self.tree(&id.into())?.clone()),
            DefinitionKind::Stricture => {
                Definition::Stricture(self.strictures.get(&StrictureId::from(id))?.clone())
            }
            DefinitionKind::Skill => Definition::Skill(self.skill(&id.into())?.clone().into()),
            DefinitionKind::Monster => {
                Definition::Monster(self.monster(&id.into())?.clone().into())
            }
            DefinitionKind::Status => {
                Definition::Status(copied(additions.status(&id.into())?).into())
            }
            DefinitionKind::Call => Definition::Call(copied(additions.call(&keyword())?)),
            DefinitionKind::Flavour => Definition::Flavour(copied(additions.flavour(&keyword())?)),
            DefinitionKind::Build => Definition::Build(self.build(&id.into())?.clone().into()),
            DefinitionKind::Item => Definition::Item(copied(additions.item(&id.into())?).into()),
            DefinitionKind::MonsterAbility => {
                Definition::MonsterAbility(self.monster_ability(&id.into())?.clone().into())
            }
        })
    }

    /// Its name, or its id if a merge has not brought it yet.
    pub fn name_of(&self, kind: DefinitionKind, id: &str) -> String {
        self.definition(kind, id)
            .map_or(id.into(), |it| it.name().into())
    }

    pub(crate) fn is_id_taken(&self, kind: DefinitionKind, id: &str) -> bool {
        let mut kinds = kind.shares_ids_with().into_iter().chain([kind]);
        kinds.any(|kind| self.definition(kind, id).is_some())
    }

    /// An id for something new with this name.
    pub fn free_id(&self, kind: DefinitionKind, name: &str) -> String {
        free_id(name, |id| self.is_id_taken(kind, id))
    }
}
