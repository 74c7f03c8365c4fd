//! Filling in a row of the battleboard, and applying it.

use super::turn::Turn;
use super::{Field, Fighter, Reason, Ruling};
use crate::aon::stored::{Location, Report, Triage};
use crate::aon::{CharacterId, ItemId, SkillId};

impl Report {
    pub fn blank(who: CharacterId) -> Self {
        Self {
            who,
            ..Self::default()
        }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::blank(self.who)
    }

    /// All that a player's own phone can tell of them.
    pub fn of(who: CharacterId, them: &Fighter) -> Self {
        let counted = them.profile.abilities.iter();
        let worst = Location::ALL
            .iter()
            .copied()
            .max_by_key(|&at| them.harm(at));
        Self {
            who,
            triage: Some(them.triage()),
            at: worst.filter(|_| them.condition.is_injured()),
            body: Some(them.body),
            armour: Some(them.armour),
            uses: counted
                .filter_map(|it| Some((it.skill.clone(), them.uses(it)?.0)))
                .collect(),
            used: Vec::new(),
        }
    }

    /// The triage that they would answer now is not kept, or it would undo what a clock did later.
    pub fn say_triage(&mut self, triage: Triage, them: &Fighter) {
        self.triage = (triage != them.triage()).then_some(triage);
        self.at = self
            .at
            .filter(|_| self.triage.is_some_and(Triage::is_injured));
        if triage == Triage::Fine {
            self.body = None;
        }
    }

    pub fn say_uses_left(&mut self, skill: &SkillId, left: u32) {
        self.uses.retain(|(other, _)| other != skill);
        self.uses.push((skill.clone(), left));
    }

    pub fn say_used(&mut self, item: &ItemId, count: u32) {
        self.used.retain(|(other, _)| other != item);
        self.used.extend((count > 0).then(|| (item.clone(), count)));
    }
}

impl Field {
    pub fn report(&mut self, report: &Report, out: &mut Vec<Ruling>) {
        self.rule_on(report.who, out, |turn| turn.take_report(report));
    }
}

impl Turn<'_> {
    fn take_report(&mut self, report: &Report) {
        if let Some(triage) = report
            .triage
            .filter(|&triage| triage != self.fighter.triage())
        {
            self.note(Reason::Reported);
            self.set_state(triage, report.at, report.body);
        }
        for (item, count) in &report.used {
            self.lose_items(item, *count);
        }
        let fighter = &mut *self.fighter;
        if fighter.is_dead() {
            return;
        }
        fighter.body = report
            .body
            .unwrap_or(fighter.body)
            .min(fighter.profile.body_max);
        fighter.armour = report
            .armour
            .unwrap_or(fighter.armour)
            .min(fighter.profile.armour_max);
        for (skill, left) in &report.uses {
            fighter.set_uses_left(skill, *left);
        }
        if fighter.condition == Triage::Fine && fighter.body < fighter.profile.body_max {
            self.note(Reason::Shaken);
            self.enter(Triage::Shaken);
        }
    }
}
