//! What a sheet is worth in the field.

use super::sheet::push_new;
use super::{Catalogue, Sheet};
use crate::aon::profile::{PLAYER_ARMOUR_MAX, PLAYER_BODY_MAX, Physique, Profile, SlottedAbility};

impl Sheet {
    pub fn profile(&self, catalogue: &Catalogue, physique: &Physique) -> Profile {
        let mut profile = Profile {
            body_max: physique.body,
            armour_max: physique.armour.saturating_add(physique.worn.hits()),
            worn: physique.worn,
            resists: physique.resists.clone(),
            calls: physique.calls.clone(),
            abilities: Vec::new(),
        };
        for skill in self.slotted(catalogue) {
            let (grants, suspended) = (&skill.grants, self.is_suspended(&skill.id));
            let ability = grants.ability.map(|ability| SlottedAbility {
                skill: skill.id.clone(),
                ability,
                suspended,
            });
            profile.abilities.extend(ability);
            if suspended {
                continue;
            }
            profile.body_max = profile.body_max.saturating_add(grants.body);
            profile.armour_max = profile.armour_max.saturating_add(grants.armour);
            for call in &grants.resists {
                push_new(&mut profile.resists, call);
            }
            let by_ability = grants.ability.and_then(|ability| ability.call);
            for call in grants.calls.iter().chain(&by_ability) {
                push_new(&mut profile.calls, call);
            }
        }
        for payment in &self.ledger {
            profile.body_max = profile.body_max.saturating_sub(payment.body);
        }
        if !physique.monster {
            profile.body_max = profile.body_max.min(PLAYER_BODY_MAX);
            profile.armour_max = profile.armour_max.min(PLAYER_ARMOUR_MAX);
        }
        profile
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
