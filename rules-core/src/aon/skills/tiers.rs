//! A tree in tiers, and how its skills are related to one that is chosen.

use std::collections::{BTreeMap, BTreeSet};

use super::Catalogue;
use crate::aon::SkillId;
use crate::aon::stored::Skill;

impl Skill {
    /// Every skill or background that it needs, now or for a time, or that would do for one.
    pub fn prerequisites(&self) -> impl Iterator<Item = &SkillId> {
        let timed = self.time.iter().map(|it| &it.skill);
        self.needs.iter().flatten().chain(&self.with).chain(timed)
    }
}

/// Each skill is in the first tier below all its prerequisites among these. Within a tier, skills follow
/// the order of their prerequisites. Those that need each other in a circle come last.
pub fn tiers<'a>(skills: &[&'a Skill]) -> Vec<Vec<&'a Skill>> {
    let among = BTreeSet::from_iter(skills.iter().map(|it| &it.id));
    let (mut left, mut places, mut tiers) = (skills.to_vec(), BTreeMap::new(), Vec::new());
    while !left.is_empty() {
        let is_above = |id: &SkillId| places.contains_key(id) || !among.contains(id);
        let is_ready = |skill: &mut &Skill| skill.prerequisites().all(is_above);
        let mut tier = Vec::from_iter(left.extract_if(.., is_ready));
        if tier.is_empty() {
            tier = std::mem::take(&mut left);
        }
        tier.sort_by_cached_key(|it| {
            it.prerequisites()
                .filter_map(|id| places.get(id))
                .max()
                .copied()
        });
        for skill in &tier {
            places.insert(&skill.id, places.len());
        }
        tiers.push(tier);
    }
    tiers
}

/// What a skill needs and what it leads to, however indirectly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Kin {
    pub needs: BTreeSet<SkillId>,
    pub leads_to: BTreeSet<SkillId>,
}

impl Kin {
    pub fn of(catalogue: &Catalogue, chosen: &SkillId) -> Self {
        let (mut up, mut down) = (Links::new(), Links::new());
        for skill in catalogue.skills.values() {
            for needed in skill.prerequisites() {
                up.entry(&skill.id).or_default().push(needed);
                down.entry(needed).or_default().push(&skill.id);
            }
        }
        Self {
            needs: reached(&up, chosen),
            leads_to: reached(&down, chosen),
        }
    }
}

type Links<'a> = BTreeMap<&'a SkillId, Vec<&'a SkillId>>;

fn reached(links: &Links, from: &SkillId) -> BTreeSet<SkillId> {
    let (mut found, mut next) = (BTreeSet::new(), vec![from]);
    while let Some(id) = next.pop() {
        let linked = links.get(id).into_iter().flatten().copied();
        next.extend(linked.filter(|&it| it != from && found.insert(it.clone())));
    }
    found
}
