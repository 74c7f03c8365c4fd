//! What a catalogue holds.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Ability, ClubCall, ClubFlavour, Grants, Item, Physique, Status};
use crate::aon::{BuildId, MonsterKindId, SkillId, StrictureId, TreeId};
use crate::vocabulary::vocabulary;

/// One entry of a catalogue. A later definition with the same id replaces it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Definition {
    Tree(Tree),
    Stricture(Stricture),
    Skill(Box<Skill>),
    Monster(Box<MonsterKind>),
    Status(Box<Status>),
    Call(ClubCall),
    Flavour(ClubFlavour),
    Item(Box<Item>),
    MonsterAbility(Box<MonsterAbility>),
    Build(Box<Build>),
}

vocabulary! {
    /// Ids and names are unique within a kind. A background is a kind of skill.
    pub enum DefinitionKind {
        Tree = "tree",
        Stricture = "stricture",
        Skill = "skill",
        Monster = "monster",
        Status = "status",
        Call = "call",
        Flavour = "flavour",
        Item = "item",
        MonsterAbility = "monster ability",
        Build = "build",
    }
}

/// Only what an edit changed, so that two referees' edits to one definition both hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DefinitionEdit {
    pub kind: DefinitionKind,
    pub id: String,
    /// Each by its stored name, such as `flavour` or `grants.body`. Null clears one.
    pub fields: Vec<(String, Value)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tree {
    pub id: TreeId,
    pub name: String,
    pub outline: String,
    pub retired: bool,
    /// With none chosen, the catalogue finds it one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emblem: Option<Emblem>,
}

vocabulary! {
    /// Each has its own colour.
    pub enum Emblem {
        Sword = "sword",
        Eye = "eye",
        Phial = "phial",
        Flame = "flame",
        Antlers = "antlers",
        Moon = "moon",
        Wave = "wave",
        Star = "star",
        Tower = "tower",
        Leaf = "leaf",
    }
}

/// A ready-made new character.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Build {
    pub id: BuildId,
    pub name: String,
    /// How it plays.
    pub text: String,
    pub skills: Vec<SkillId>,
    pub backgrounds: Vec<SkillId>,
    /// Skills to aim for.
    pub leads_to: Vec<SkillId>,
    pub retired: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stricture {
    pub id: StrictureId,
    pub name: String,
    /// 1 is barely noticed, 2 a regular nuisance, and 3 shapes every scene.
    pub tier: u8,
    pub conduct: String,
    pub retired: bool,
}

/// A skill or a background.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Skill {
    pub id: SkillId,
    pub name: String,
    pub tree: Option<TreeId>,
    pub background: bool,
    pub flavour: String,
    /// What it does in play, beyond what the fields below say.
    pub mechanics: String,
    /// Every group is required, and any one member meets its group.
    pub needs: Vec<Vec<SkillId>>,
    /// Backgrounds that must all be held just before the swap.
    pub with: Vec<SkillId>,
    pub time: Vec<TimeHeld>,
    pub excludes: Vec<SkillId>,
    pub bars: Vec<SkillId>,
    pub cost: Option<Cost>,
    pub strictures: Vec<StrictureId>,
    pub breaks: Vec<StrictureId>,
    pub grants: Grants,
    /// Nobody can take it any more, but those who hold it keep it.
    pub retired: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeHeld {
    pub skill: SkillId,
    pub interactives: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cost {
    pub harm: String,
    /// Maximum body hits lost for good.
    pub body: u32,
    /// Who now owns the soul.
    pub soul: Option<String>,
}

/// A kind of monster, with the stats to brief the crew from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MonsterKind {
    pub id: MonsterKindId,
    pub name: String,
    pub brief: String,
    pub physique: Physique,
    pub retired: bool,
}

/// What a skill's ability is to a player. Any number of kinds of monster can list it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MonsterAbility {
    pub id: SkillId,
    pub name: String,
    pub text: String,
    pub ability: Ability,
    pub retired: bool,
}
