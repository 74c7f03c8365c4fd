//! What skills hand to combat.

use serde::{Deserialize, Serialize};

use super::SkillId;
use super::calls::BaseCall;
use crate::vocabulary::vocabulary;

pub const PLAYER_BODY_MAX: u32 = 4;
pub const PLAYER_ARMOUR_MAX: u32 = 6;

/// A character's limits and powers, with skills, costs and caps already worked in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub body_max: u32,
    /// Includes the hit that full armour gives.
    pub armour_max: u32,
    pub worn: Worn,
    pub resists: Vec<BaseCall>,
    /// The calls that they may make beyond those open to everyone.
    pub calls: Vec<BaseCall>,
    pub abilities: Vec<SlottedAbility>,
}

/// A character before skills.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Physique {
    pub monster: bool,
    pub body: u32,
    pub worn: Worn,
    /// Added to what `worn` gives.
    pub armour: u32,
    pub resists: Vec<BaseCall>,
    pub calls: Vec<BaseCall>,
}

/// An unskilled mortal.
impl Default for Physique {
    fn default() -> Self {
        Self {
            monster: false,
            body: 1,
            worn: Worn::None,
            armour: 0,
            resists: Vec::new(),
            calls: Vec::new(),
        }
    }
}

vocabulary! {
    #[derive(Default)]
    pub enum Worn { #[default] None = "none", Partial = "partial", Full = "full" }
}

impl Worn {
    pub fn hits(self) -> u32 {
        u32::from(self == Self::Full)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlottedAbility {
    pub skill: SkillId,
    pub ability: Ability,
    pub suspended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ability {
    pub uses: Uses,
    /// The call that using it lets one make, if any.
    #[serde(default)]
    pub call: Option<BaseCall>,
    #[serde(default)]
    pub price: Option<Price>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Uses {
    Encounter(u32),
    Day(u32),
    AtWill,
}

/// Paid after an ability works. Lock-outs are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Price {
    Call(BaseCall),
    NoWeapon(u32),
    NoAbilities(u32),
    DeathCount,
}

impl Uses {
    /// Reads `encounter:N`, `day:N` or `at-will`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        match counted(&text) {
            Some(("encounter", count)) => Some(Self::Encounter(count)),
            Some(("day", count)) => Some(Self::Day(count)),
            _ => matches!(text.as_str(), "at-will" | "at will").then_some(Self::AtWill),
        }
    }
}

impl Price {
    /// The calls that can be taken on oneself as a price.
    pub const CALLS: [BaseCall; 6] = [
        BaseCall::Single,
        BaseCall::Double,
        BaseCall::Triple,
        BaseCall::Quad,
        BaseCall::Through,
        BaseCall::Blast,
    ];

    /// Reads a damage call, `death-count`, `no-weapon:SECONDS` or `no-abilities:SECONDS`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        match counted(&text) {
            Some(("no-weapon" | "no weapon", seconds)) => Some(Self::NoWeapon(seconds)),
            Some(("no-abilities" | "no abilities", seconds)) => Some(Self::NoAbilities(seconds)),
            _ if matches!(text.as_str(), "death-count" | "death count") => Some(Self::DeathCount),
            _ => BaseCall::from_word(&text)
                .filter(|call| Self::CALLS.contains(call))
                .map(Self::Call),
        }
    }
}

fn counted(text: &str) -> Option<(&str, u32)> {
    let (word, count) = text.split_once(':')?;
    Some((word.trim(), count.trim().parse().ok()?))
}
