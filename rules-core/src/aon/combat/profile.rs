//! What skills hand to combat.

use serde::{Deserialize, Serialize};

use crate::aon::SkillId;
use crate::aon::stored::Keyword;
use crate::aon::stored::{Ability, Grants, Physique, Worn};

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

fn join(keywords: &mut Vec<Keyword>, more: &[Keyword]) {
    for keyword in more {
        if !keywords.contains(keyword) {
            keywords.push(keyword.clone());
        }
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
