//! The side of a DC that comes from whoever casts.

use super::Agent;

/// What a DC needs to know of whoever casts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Caster {
    pub skill: Agent,
    /// Harmony above 0, and Discord below.
    pub ability: i32,
    /// Earlier Dramatic castings of this spell.
    pub dramatic_uses: i32,
    pub covenant: i32,
    /// The referee's figure for a chorus (R13).
    pub adjustment: i32,
    pub straight_list: bool,
}

impl Caster {
    pub fn plain(skill: Agent) -> Self {
        Self {
            skill,
            ability: 0,
            dramatic_uses: 0,
            covenant: 0,
            adjustment: 0,
            straight_list: false,
        }
    }

    pub fn harmony(&self) -> i32 {
        self.ability.max(0)
    }
}
