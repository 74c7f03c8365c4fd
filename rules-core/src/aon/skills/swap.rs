//! Judging a swap, and making it.

use super::skill_set::push_new;
use super::{Breach, Catalogue, Payment, Refusal, Setting, SkillSet, Swapping};
use crate::aon::SkillId;
use crate::aon::stored::{Skill, Swap};

/// What is wrong with a swap, and what it does if it is accepted all the same.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Judgement {
    pub refusals: Vec<Refusal>,
    /// The swap without the parts that were left out.
    pub made: Swap,
    /// Backgrounds that gave way.
    pub displaced: Vec<SkillId>,
    pub paid: Vec<Payment>,
    pub mended: Vec<Breach>,
    /// Strictures that the resulting way of life breaks, with what each newly suspends.
    pub breached: Vec<Breach>,
    /// Skills that were open until now, and never will be again.
    pub barred: Vec<SkillId>,
}

impl Swap {
    pub fn taking(skill: &SkillId) -> Self {
        Self {
            take: vec![skill.clone()],
            drop: Vec::new(),
        }
    }

    pub fn taking_all(skills: &[SkillId]) -> Self {
        Self {
            take: skills.to_vec(),
            drop: Vec::new(),
        }
    }

    /// Both as one swap.
    pub fn and(&self, other: &Self) -> Self {
        let mut both = self.clone();
        (other.take.iter()).for_each(|id| push_new(&mut both.take, id));
        (other.drop.iter()).for_each(|id| push_new(&mut both.drop, id));
        both
    }

    pub fn without(&self, other: &Self) -> Self {
        let mut rest = self.clone();
        rest.take.retain(|id| !other.take.contains(id));
        rest.drop.retain(|id| !other.drop.contains(id));
        rest
    }

    /// Drops the skill if it is held and otherwise takes it, or takes that choice back.
    pub fn toggle(&mut self, id: &SkillId, skill_set: &SkillSet) {
        if self.take.contains(id) || self.drop.contains(id) {
            self.take.retain(|other| other != id);
            self.drop.retain(|other| other != id);
        } else if skill_set.holds(id) || skill_set.backgrounds.contains(id) {
            self.drop.push(id.clone());
        } else {
            self.take.push(id.clone());
        }
    }

    /// Takes the skill, with whatever it is [open with](super::Standing::OpenWith).
    pub fn add(&mut self, id: &SkillId, with: &Self) {
        let (untaken, drop) = with
            .drop
            .iter()
            .cloned()
            .partition(|it| self.take.contains(it));
        let take = [&with.take[..], std::slice::from_ref(id)].concat();
        *self = self
            .without(&Self {
                take: untaken,
                drop: Vec::new(),
            })
            .and(&Self { take, drop });
    }

    pub fn is_empty(&self) -> bool {
        self.take.is_empty() && self.drop.is_empty()
    }
}

impl Judgement {
    pub fn is_legal(&self) -> bool {
        self.refusals.is_empty()
    }
}

impl SkillSet {
    /// The skill set as the swap would leave it, legal or not.
    pub fn after_swap(&self, setting: Setting, swap: &Swap) -> (Self, Judgement) {
        let mut judgement = Judgement::default();
        self.leave_out_nonsense(setting.catalogue, swap, &mut judgement);
        let mut after = self.clone();
        after.exchange(setting, &mut judgement);
        let check = Check {
            setting,
            before: self,
            after: &after,
            made: &judgement.made,
        };
        check.all(&mut judgement.refusals);
        judgement.barred = check.newly_barred();
        for stricture in after.broken_by_way_of_life(setting.catalogue) {
            let suspended = after.breach(setting.catalogue, &stricture);
            if !suspended.is_empty() {
                judgement.breached.push(Breach {
                    stricture,
                    suspended,
                });
            }
        }
        (after, judgement)
    }

    /// Whether they hold all that it takes, and nothing that it drops.
    pub fn shows(&self, swap: &Swap) -> bool {
        let is_gone = |id| !self.holds(id) && !self.backgrounds.contains(id);
        swap.take.iter().all(|id| self.holds(id)) && swap.drop.iter().all(is_gone)
    }

    /// The skills once taken that bar this one.
    pub fn barred_by<'a>(
        &'a self,
        catalogue: &'a Catalogue,
        id: &'a SkillId,
    ) -> impl Iterator<Item = &'a SkillId> {
        let bars = move |by: &&SkillId| catalogue.skill(by).is_some_and(|by| by.bars.contains(id));
        self.ever_held.keys().filter(bars)
    }

    fn leave_out_nonsense(&self, catalogue: &Catalogue, swap: &Swap, judgement: &mut Judgement) {
        let Judgement { refusals, made, .. } = judgement;
        for id in &swap.take {
            let is_background = catalogue.skill(id).is_some_and(|skill| skill.background);
            if is_background || self.backgrounds.contains(id) {
                push_new(refusals, &Refusal::IsBackground(id.clone()));
            } else if self.holds(id) {
                push_new(refusals, &Refusal::Held(id.clone()));
            } else {
                push_new(&mut made.take, id);
            }
        }
        for id in &swap.drop {
            if self.holds(id) || self.backgrounds.contains(id) {
                push_new(&mut made.drop, id);
            } else {
                push_new(refusals, &Refusal::NotHeld(id.clone()));
            }
        }
    }

    /// Drops and takes, pays and mends: all that happens before `needs` are judged.
    fn exchange(&mut self, setting: Setting, judgement: &mut Judgement) {
        let Swap { take, drop } = &judgement.made;
        self.release(drop);
        let paid_before = self.ledger.len();
        for id in take {
            self.slot(id, setting.week);
            self.pay_for(setting, id, setting.week);
            let borne = setting.catalogue.skill(id).map(|skill| &skill.strictures);
            let mended = borne.into_iter().flatten().filter_map(|id| self.mend(id));
            judgement.mended.extend(mended);
        }
        // The log keeps a judgement, and must tell the cost as it stood.
        let in_full = |payment: &Payment| Payment {
            former_harm: Some(payment.harm(setting.catalogue).to_owned()),
            ..payment.clone()
        };
        judgement.paid = self.ledger[paid_before..].iter().map(in_full).collect();
        judgement.displaced = self.make_room(setting.rules.slots);
        self.swapping = Swapping {
            week: setting.week,
            takings: (self.takings_in(setting.week)).saturating_add(take.len() as u32),
            dropped: [self.dropped_in(setting.week), drop].concat(),
        };
    }
}

struct Check<'a> {
    setting: Setting<'a>,
    before: &'a SkillSet,
    after: &'a SkillSet,
    made: &'a Swap,
}

impl Check<'_> {
    fn all(&self, refusals: &mut Vec<Refusal>) {
        for (position, id) in self.made.take.iter().enumerate() {
            match self.setting.catalogue.skill(id) {
                Some(skill) => {
                    self.needs(skill, refusals);
                    self.past(skill, refusals);
                    self.company(skill, &self.made.take[..position], refusals);
                }
                None => refusals.push(Refusal::Unknown(id.clone())),
            }
        }
        self.week_rule(refusals);
        self.counts(refusals);
    }

    fn needs(&self, skill: &Skill, refusals: &mut Vec<Refusal>) {
        for group in &skill.needs {
            if !group.is_empty() && !group.iter().any(|id| self.after.is_usable(id)) {
                refusals.push(Refusal::Needs {
                    skill: skill.id.clone(),
                    any_of: group.clone(),
                    suspended: slotted_among(self.after, group),
                });
            }
        }
    }

    /// The rules that look only at what came before the swap.
    fn past(&self, skill: &Skill, refusals: &mut Vec<Refusal>) {
        let id = || skill.id.clone();
        if self.setting.catalogue.has_retired(skill) {
            refusals.push(Refusal::Retired(id()));
        }
        for by in self.before.barred_by(self.setting.catalogue, &skill.id) {
            let (skill, by) = (id(), by.clone());
            refusals.push(Refusal::Barred { skill, by });
        }
        for background in &skill.with {
            if !self.before.backgrounds.contains(background) {
                let (skill, background) = (id(), background.clone());
                refusals.push(Refusal::NoBackground { skill, background });
            }
        }
        for time in &skill.time {
            let earned = self.before.interactives(&time.skill);
            if earned < time.interactives {
                refusals.push(Refusal::Time {
                    skill: id(),
                    held: time.skill.clone(),
                    needed: time.interactives,
                    earned,
                });
            }
        }
        if (self.before.dropped_in(self.setting.week)).contains(&skill.id) {
            refusals.push(Refusal::DroppedThisWeek(id()));
        }
    }

    /// The rules about what it would be slotted beside. An excluded pair is reported once.
    fn company(&self, skill: &Skill, judged: &[SkillId], refusals: &mut Vec<Refusal>) {
        for other in self.after.skills().filter(|other| **other != skill.id) {
            let excluded = skill.excludes.contains(other)
                || (self.setting.catalogue.skill(other))
                    .is_some_and(|other| other.excludes.contains(&skill.id));
            if excluded && !judged.contains(other) {
                let (skill, other) = (skill.id.clone(), other.clone());
                refusals.push(Refusal::Excludes { skill, other });
            }
            if skill.bars.contains(other) {
                let (skill, barred) = (skill.id.clone(), other.clone());
                refusals.push(Refusal::Bars { skill, barred });
            }
        }
    }

    fn week_rule(&self, refusals: &mut Vec<Refusal>) {
        let young = (self.before.slots.iter())
            .filter(|slot| slot.taken_in >= self.setting.week && self.after.holds(&slot.skill))
            .filter_map(|slot| self.setting.catalogue.skill(&slot.skill));
        for skill in young {
            for group in &skill.needs {
                let dropped = slotted_among(self.before, group);
                if !dropped.is_empty() && !group.iter().any(|id| self.after.holds(id)) {
                    let dependent = skill.id.clone();
                    refusals.push(Refusal::StillNeeded { dependent, dropped });
                }
            }
        }
    }

    fn counts(&self, refusals: &mut Vec<Refusal>) {
        let (skills, slots) = (self.after.slots.len(), self.setting.rules.slots);
        if skills > slots {
            refusals.push(Refusal::Slots { skills, slots });
        }
        let takings = self.after.swapping.takings;
        if let Some(cap) = self.setting.rules.swap_cap
            && takings > cap
            && !self.made.take.is_empty()
        {
            refusals.push(Refusal::Cap { cap, takings });
        }
    }

    fn newly_barred(&self) -> Vec<SkillId> {
        let catalogue = self.setting.catalogue;
        let taken = self.made.take.iter().filter_map(|id| catalogue.skill(id));
        let mut barred = Vec::new();
        for id in taken.flat_map(|skill| &skill.bars) {
            let offered = catalogue
                .skill(id)
                .is_some_and(|skill| !catalogue.has_retired(skill));
            if offered && self.before.barred_by(catalogue, id).next().is_none() {
                push_new(&mut barred, id);
            }
        }
        barred
    }
}

fn slotted_among(skill_set: &SkillSet, group: &[SkillId]) -> Vec<SkillId> {
    group
        .iter()
        .filter(|id| skill_set.holds(id))
        .cloned()
        .collect()
}
