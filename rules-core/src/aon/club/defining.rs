//! Applying a change to the catalogue.

use std::sync::Arc;

use crate::aon::campaign::Campaign;
use crate::aon::stored::Definition;

impl Campaign {
    /// Holders get the new grants, and ledgers keep what was paid.
    pub(super) fn define(&mut self, definition: &Definition) {
        let Definition::Skill(new) = definition else {
            Arc::make_mut(&mut self.catalogue).define(definition);
            if !Arc::ptr_eq(self.field.additions(), &self.catalogue.additions) {
                self.field.set_additions(self.catalogue.additions.clone());
            }
            return;
        };
        let old_cost = (self.catalogue.skill(&new.id)).and_then(|old| old.cost.clone());
        let former_harm = (old_cost.map(|cost| cost.harm))
            .filter(|harm| new.cost.as_ref().is_none_or(|cost| cost.harm != *harm));
        Arc::make_mut(&mut self.catalogue).define(definition);
        for who in self.characters_whose_skill_set(&|skill_set| skill_set.has_held(&new.id)) {
            let Ok(mut skill_set) = self.skill_set_of(who).cloned() else {
                continue;
            };
            for payment in &mut skill_set.ledger {
                if payment.skill == new.id && payment.former_harm.is_none() {
                    payment.former_harm.clone_from(&former_harm);
                }
            }
            self.replace_skill_set(who, skill_set);
        }
    }
}
