//! Which skills can matter on the way to a goal. Taking any other can only do harm.

use super::set::HOLDABLES_MAX;
use crate::aon::skills::skill_set::push_new;
use crate::aon::skills::{Setting, SkillSet};
use crate::aon::stored::Skill;
use crate::aon::{SkillId, StrictureId};

pub struct Scope<'a> {
    skill_set: &'a SkillSet,
    setting: Setting<'a>,
    /// The goal and all that may lead to it, the nearest first.
    pub relevant: Vec<&'a SkillId>,
    room: usize,
    /// False if some had to be left out.
    pub complete: bool,
    /// A breach can touch a relevant skill.
    pub tangled: bool,
}

impl<'a> Scope<'a> {
    pub fn new(skill_set: &'a SkillSet, setting: Setting<'a>, goal: &'a SkillId) -> Option<Self> {
        let held = skill_set.slots.len() + skill_set.backgrounds.len();
        let mut scope = Self {
            skill_set,
            setting,
            relevant: vec![goal],
            room: HOLDABLES_MAX.checked_sub(held).filter(|room| *room > 0)?,
            complete: true,
            tangled: false,
        };
        let mut next = 0;
        while let Some(id) = scope.relevant.get(next).copied() {
            for leading in scope.leading_to(id) {
                scope.add(leading);
            }
            next += 1;
            if next == scope.relevant.len() {
                scope.add_menders();
            }
        }
        Some(scope)
    }

    fn add(&mut self, id: &'a SkillId) {
        if self.relevant.len() < self.room {
            push_new(&mut self.relevant, &id);
        } else if !self.relevant.contains(&id) {
            self.complete = false;
        }
    }

    fn leading_to(&self, id: &SkillId) -> Vec<&'a SkillId> {
        let Some(skill) = self.setting.catalogue.skill(id) else {
            return Vec::new();
        };
        let unmet = (skill.time.iter())
            .filter(|time| self.skill_set.interactives(&time.skill) < time.interactives)
            .map(|time| &time.skill);
        (skill.needs.iter().flatten().chain(&skill.with).chain(unmet)).collect()
    }

    /// Taking any skill that bears a stricture mends its breach, so those can matter too.
    fn add_menders(&mut self) {
        let at_risk = self.strictures_at_risk();
        self.tangled = !at_risk.is_empty();
        for skill in self.setting.catalogue.skills.values() {
            if skill.strictures.iter().any(|id| at_risk.contains(&id)) {
                self.add(&skill.id);
            }
        }
    }

    fn strictures_at_risk(&self) -> Vec<&'a StrictureId> {
        let catalogue = self.setting.catalogue;
        let relevant: Vec<&Skill> = (self.relevant.iter())
            .filter_map(|id| catalogue.skill(id))
            .collect();
        let broken = (relevant
            .iter()
            .copied()
            .chain(self.skill_set.slotted(catalogue)))
        .flat_map(|skill| &skill.breaks)
        .filter(|id| relevant.iter().any(|skill| skill.strictures.contains(id)));
        let breached = (self.skill_set.breaches.iter())
            .filter(|breach| {
                breach
                    .suspended
                    .iter()
                    .any(|id| self.relevant.contains(&id))
            })
            .map(|breach| &breach.stricture);
        broken.chain(breached).collect()
    }

    /// The relevant skills, each after those that lead to it as far as cycles allow, then the rest
    /// of what is held.
    pub fn in_order(&self) -> Vec<&'a SkillId> {
        let mut order = Vec::new();
        let mut visited = vec![false; self.relevant.len()];
        for index in 0..self.relevant.len() {
            self.visit(index, &mut visited, &mut order);
        }
        for id in self.skill_set.skills().chain(&self.skill_set.backgrounds) {
            push_new(&mut order, &id);
        }
        order
    }

    fn visit(&self, index: usize, visited: &mut [bool], order: &mut Vec<&'a SkillId>) {
        if std::mem::replace(&mut visited[index], true) {
            return;
        }
        for id in self.leading_to(self.relevant[index]) {
            if let Some(leading) = self.relevant.iter().position(|it| *it == id) {
                self.visit(leading, visited, order);
            }
        }
        order.push(self.relevant[index]);
    }
}
