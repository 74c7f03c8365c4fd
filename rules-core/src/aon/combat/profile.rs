//! What skills hand to combat.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use super::{BaseCall, Keyword, Reply};
use crate::aon::{SkillId, StatusId};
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
    /// Whether their hits stop at a player's caps.
    pub capped: bool,
    /// The sum of their physique, costs and usable skills.
    pub own: Grants,
    /// The sum of their statuses and items, when it was last worked out.
    pub borne: Grants,
    pub abilities: Vec<SlottedAbility>,
}

impl Profile {
    /// Works the maxima out afresh.
    pub fn bearing(self, borne: Grants) -> Self {
        let most = |own: i64, borne: i64, cap: u32| {
            let cap = if self.capped { cap } else { u32::MAX };
            own.saturating_add(borne).clamp(0, cap.into()) as u32
        };
        Self {
            body_max: most(self.own.body, borne.body, PLAYER_BODY_MAX),
            armour_max: most(self.own.armour, borne.armour, PLAYER_ARMOUR_MAX),
            borne,
            ..self
        }
    }

    pub fn resists(&self, name: &Keyword) -> bool {
        self.own.resists.contains(name) || self.borne.resists.contains(name)
    }

    /// Whether they may make it as often as they like.
    pub fn has_call(&self, name: &Keyword) -> bool {
        matches!(name, Keyword::Call(call) if call.is_open_to_all())
            || self.own.calls.contains(name)
            || self.borne.calls.contains(name)
    }

    /// Everything together, with the calls that usable abilities make among the others.
    pub fn in_all(&self) -> Grants {
        let mut all = self.own.clone();
        all.add(&self.borne);
        for slotted in self.abilities.iter().filter(|it| !it.suspended) {
            join(&mut all.calls, &slotted.ability.makes());
        }
        all
    }
}

/// What a skill, a status or an item gives. A saved format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Grants {
    pub body: i64,
    pub armour: i64,
    pub resists: Vec<Keyword>,
    pub immune: Vec<Keyword>,
    pub calls: Vec<Keyword>,
    /// Weapons and armour that the character may use. This and the ability are for skills alone.
    pub training: Vec<String>,
    pub ability: Option<Ability>,
}

impl Grants {
    /// Adds all but the training and the ability.
    pub fn add(&mut self, more: &Self) {
        self.body = self.body.saturating_add(more.body);
        self.armour = self.armour.saturating_add(more.armour);
        join(&mut self.resists, &more.resists);
        join(&mut self.immune, &more.immune);
        join(&mut self.calls, &more.calls);
    }
}

fn join(words: &mut Vec<Keyword>, more: &[Keyword]) {
    for word in more {
        if !words.contains(word) {
            words.push(word.clone());
        }
    }
}

/// A character before skills.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Physique {
    pub monster: bool,
    pub body: u32,
    pub worn: Worn,
    /// Added to what `worn` gives.
    pub armour: u32,
    pub resists: Vec<Keyword>,
    pub immune: Vec<Keyword>,
    pub calls: Vec<Keyword>,
    /// A monster's, from the catalogue's monster abilities.
    pub abilities: Vec<SkillId>,
}

/// An entry leaves out the lists that few have. A checkpoint's postcard cannot.
impl Serialize for Physique {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let needs_all = !out.is_human_readable();
        let mut fields = out.serialize_struct("Physique", 8)?;
        fields.serialize_field("monster", &self.monster)?;
        fields.serialize_field("body", &self.body)?;
        fields.serialize_field("worn", &self.worn)?;
        fields.serialize_field("armour", &self.armour)?;
        fields.serialize_field("resists", &self.resists)?;
        if needs_all || !self.immune.is_empty() {
            fields.serialize_field("immune", &self.immune)?;
        }
        fields.serialize_field("calls", &self.calls)?;
        if needs_all || !self.abilities.is_empty() {
            fields.serialize_field("abilities", &self.abilities)?;
        }
        fields.end()
    }
}

impl Physique {
    pub fn grants(&self) -> Grants {
        Grants {
            body: self.body.into(),
            armour: i64::from(self.armour) + i64::from(self.worn.hits()),
            resists: self.resists.clone(),
            immune: self.immune.clone(),
            calls: self.calls.clone(),
            ..Grants::default()
        }
    }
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
            immune: Vec::new(),
            calls: Vec::new(),
            abilities: Vec::new(),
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

/// A saved format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ability {
    pub uses: Uses,
    /// The first of [`Ability::makes`]. Format 1 had room for no more.
    pub call: Option<Keyword>,
    pub other_calls: Vec<Keyword>,
    /// To its user, just before the price.
    pub gives: Option<StatusId>,
    pub price: Option<Price>,
    /// The calls and flavours to which a use can reply.
    pub answers: Vec<Keyword>,
    pub reply: Reply,
}

impl Ability {
    /// The calls of which each use can make one.
    pub fn makes(&self) -> Vec<Keyword> {
        self.call.iter().chain(&self.other_calls).cloned().collect()
    }

    pub fn can_make(&self, name: &Keyword) -> bool {
        self.call.as_ref() == Some(name) || self.other_calls.contains(name)
    }

    pub fn set_makes(&mut self, calls: Vec<Keyword>) {
        let mut calls = calls.into_iter();
        (self.call, self.other_calls) = (calls.next(), calls.collect());
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Uses {
    Encounter(u32),
    Day(u32),
    Week(u32),
    #[default]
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
    /// `None` for at will.
    pub fn count(self) -> Option<u32> {
        match self {
            Self::Encounter(count) | Self::Day(count) | Self::Week(count) => Some(count),
            Self::AtWill => None,
        }
    }

    /// Reads `encounter:N`, `day:N`, `week:N` or `at-will`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        match counted(&text) {
            Some(("encounter", count)) => Some(Self::Encounter(count)),
            Some(("day", count)) => Some(Self::Day(count)),
            Some(("week", count)) => Some(Self::Week(count)),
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

    /// Whether a status can end with it.
    pub fn can_follow_a_status(self) -> bool {
        matches!(self, Self::Call(_) | Self::DeathCount)
    }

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
