//! What a skill set is worth in the field.

use super::skill_set::push_new;
use super::{Catalogue, SkillSet};
use crate::aon::SkillId;
use crate::aon::combat::{Profile, SlottedAbility};
use crate::aon::stored::{Ability, Grants, Physique};

impl SkillSet {
    /// Without any status or item.
    pub fn profile(&self, catalogue: &Catalogue, physique: &Physique) -> Profile {
        let mut profile = Profile {
            worn: physique.worn,
            capped: !physique.monster,
            own: physique.grants(),
            ..Profile::default()
        };
        let slot = |skill: &SkillId, ability: &Ability| SlottedAbility {
            skill: skill.clone(),
            ability: ability.clone(),
            suspended: self.is_suspended(skill),
        };
        for it in physique
            .abilities
            .iter()
            .filter_map(|id| catalogue.monster_ability(id))
        {
            profile.abilities.push(slot(&it.id, &it.ability));
        }
        for skill in self.slotted(catalogue) {
            profile
                .abilities
                .extend(skill.grants.ability.as_ref().map(|it| slot(&skill.id, it)));
            if !self.is_suspended(&skill.id) {
                profile.own.add(&skill.grants);
            }
        }
        for payment in &self.ledger {
            profile.own.body = profile.own.body.saturating_sub(payment.body.into());
        }
        profile.bearing(Grants::default())
    }

    /// The weapons and armour that their usable skills allow.
    pub fn training<'a>(&'a self, catalogue: &'a Catalogue) -> Vec<&'a str> {
        let usable = (self.slotted(catalogue)).filter(|skill| !self.is_suspended(&skill.id));
        let mut training = Vec::new();
        for item in usable.flat_map(|skill| &skill.grants.training) {
            push_new(&mut training, &item.as_str());
        }
        training
    }
}
