//! A character or a monster before skills.

use serde::{Deserialize, Serialize};

use super::Keyword;
use crate::aon::SkillId;
use crate::vocabulary::vocabulary;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Physique {
    pub monster: bool,
    pub body: u32,
    pub worn: Worn,
    /// Added to what `worn` gives.
    pub armour: u32,
    pub resists: Vec<Keyword>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub immune: Vec<Keyword>,
    pub calls: Vec<Keyword>,
    /// A monster's, from the catalogue's monster abilities.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub abilities: Vec<SkillId>,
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
