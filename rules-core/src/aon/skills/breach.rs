//! Breaking a stricture, and mending the breach.

use std::collections::BTreeSet;

use super::skill_set::push_new;
use super::{Breach, Catalogue, SkillSet};
use crate::aon::stored::Skill;
use crate::aon::{SkillId, StrictureId};

impl SkillSet {
    /// Returns the skills that this stricture had not suspended already.
    pub fn breach(&mut self, catalogue: &Catalogue, stricture: &StrictureId) -> Vec<SkillId> {
        let mut lost = self.lost_by_breaking(catalogue, stricture);
        match (self.breaches.iter_mut()).find(|breach| breach.stricture == *stricture) {
            Some(breach) => {
                lost.retain(|id| !breach.suspended.contains(id));
                breach.suspended.extend_from_slice(&lost);
            }
            None if lost.is_empty() => {}
            None => self.breaches.push(Breach {
                stricture: stricture.clone(),
                suspended: lost.clone(),
            }),
        }
        lost
    }

    /// Returns the breach, if there was one, with only the skills that are usable again.
    pub fn mend(&mut self, stricture: &StrictureId) -> Option<Breach> {
        let index = (self.breaches.iter()).position(|breach| breach.stricture == *stricture)?;
        let mut mended = self.breaches.remove(index);
        mended.suspended.retain(|id| !self.is_suspended(id));
        Some(mended)
    }

    /// The strictures that their slotted skills break, in name order.
    pub(super) fn broken_by_way_of_life(&self, catalogue: &Catalogue) -> Vec<StrictureId> {
        let mut broken = Vec::new();
        for stricture in self.slotted(catalogue).flat_map(|skill| &skill.breaks) {
            push_new(&mut broken, stricture);
        }
        in_name_order(catalogue, broken)
    }

    /// The slotted skills that bear the stricture, or depend on one that does.
    pub fn lost_by_breaking(&self, catalogue: &Catalogue, stricture: &StrictureId) -> Vec<SkillId> {
        let mut lost = BTreeSet::new();
        let bearers =
            (self.slotted(catalogue)).filter(|skill| skill.strictures.contains(stricture));
        let mut spreading = bearers.filter(|skill| lost.insert(&skill.id)).count() > 0;
        if !spreading {
            return Vec::new();
        }
        let lineage = self.lineage(catalogue);
        while spreading {
            spreading = false;
            for skill in lineage.iter().rev() {
                let is_cut = |group: &Vec<SkillId>| {
                    group.iter().any(|id| lost.contains(id))
                        && !group
                            .iter()
                            .any(|id| self.is_usable(id) && !lost.contains(id))
                };
                if !lost.contains(&skill.id) && skill.needs.iter().any(is_cut) {
                    spreading |= lost.insert(&skill.id);
                }
            }
        }
        self.skills()
            .filter(|id| lost.contains(id))
            .cloned()
            .collect()
    }

    /// The slotted skills, then everything that they need, however indirectly.
    fn lineage<'a>(&'a self, catalogue: &'a Catalogue) -> Vec<&'a Skill> {
        let mut seen = BTreeSet::new();
        let mut lineage: Vec<&Skill> = self.slotted(catalogue).collect();
        lineage.retain(|skill| seen.insert(&skill.id));
        let mut next = 0;
        while let Some(skill) = lineage.get(next).copied() {
            let unseen = skill.needs.iter().flatten().filter(|&id| seen.insert(id));
            lineage.extend(unseen.filter_map(|id| catalogue.skill(id)));
            next += 1;
        }
        lineage
    }
}

pub(super) fn in_name_order(catalogue: &Catalogue, mut ids: Vec<StrictureId>) -> Vec<StrictureId> {
    ids.sort_by_cached_key(|id| (catalogue.stricture_name(id).to_lowercase(), id.clone()));
    ids
}
