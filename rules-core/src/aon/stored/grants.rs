//! What a skill, a status or an item gives.

use serde::{Deserialize, Serialize};

use super::{BaseCall, Keyword, Reply};
use crate::aon::StatusId;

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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ability {
    pub uses: Uses,
    /// The first of [`Ability::makes`], which has a field to itself in the format.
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
