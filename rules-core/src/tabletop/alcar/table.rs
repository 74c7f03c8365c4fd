//! The table: its characters, its settings and any fight, and what each event does to them.

use crate::names::capitalised;
use serde::{Deserialize, Serialize};

use super::{AWARD, CHANGE, FIGHTERS, PENALTY};
use super::{Act, Armour, Character, Event, Health, OpenRoll, Refusal, Settings, Sheet};
use super::{Condition, Fight, FightingFoe, Foe};
use crate::tabletop::dice::Dice;
use crate::tabletop::edit::Editable;
use crate::tabletop::input::{BadInput, check_name};
use crate::tabletop::occasion::{Edition, Occasion};
use crate::tabletop::report::{Report, Sum};
use crate::tabletop::roster::Id;
use crate::tabletop::roster::{Listed, Roster};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub settings: Settings,
    pub characters: Roster<Character>,
    pub fight: Option<Fight>,
    pub open_roll: Option<OpenRoll>,
}

impl Table {
    /// A refused event changes nothing.
    pub fn apply(
        &mut self,
        event: &Event,
        dice: &mut Dice,
        on: Occasion,
    ) -> Result<Report, Refusal> {
        let report = match event {
            Event::Save(who, sheet) => self.save(*who, sheet)?,
            Event::Edit(who, edit) => {
                self.save(*who, &self.characters.get(*who)?.sheet.edited(edit))?
            }
            Event::Remove(who) => Report::new(&self.characters.remove(*who)?, "Removed"),
            Event::Act(who, act) => self.act((*who, on), act, dice)?,
            Event::Settings(settings) => {
                self.settings = *settings;
                Report::new("Settings", "Saved")
            }
            Event::EditSettings(edit) => {
                self.settings.apply(edit);
                Report::new("Settings", "Saved")
            }
            Event::Initiative(who, extras) => self.roll_order(who, extras, dice)?,
            Event::Fight(who, foes) => self.start_fight(who, foes, dice)?,
            Event::NextRound => {
                let fight = self.fight.as_mut().ok_or(Refusal::NoFight)?;
                fight.round += 1;
                let verdict = format!("Round {}", fight.round);
                self.free_pools();
                Report::new("Fight", &verdict)
            }
            Event::EndFight => {
                self.fight.take().ok_or(Refusal::NoFight)?;
                self.free_pools();
                Report::new("Fight", "Over")
            }
            Event::Day {
                who,
                restful,
                calm,
                in_good_standing,
            } => {
                let mut report = Report::new("The table", "A day passes");
                for (id, character) in self.characters.among(who) {
                    character.pass_day(*restful, *calm, in_good_standing.contains(&id));
                    for &health in Health::ALL {
                        report.note(&character.health_in_words(health));
                    }
                }
                report
            }
            Event::EndGame(awards) => self.end_game(awards, on.edition)?,
        };
        if !matches!(
            event,
            Event::Act(_, Act::Roll(..) | Act::Amend(_) | Act::AmendRoll(..))
        ) {
            self.open_roll = None;
        }
        Ok(report)
    }

    fn act(
        &mut self,
        (who, on): (Id, Occasion),
        act: &Act,
        dice: &mut Dice,
    ) -> Result<Report, Refusal> {
        let character = self.characters.get_mut(who)?;
        if !on.edition.is_first() {
            character.check_able(act)?;
        }
        let mut report = Report::new(character.name(), "");
        report.verdict = match act {
            Act::Roll(using, task) => return self.roll((who, on), (*using, task), dice),
            Act::Amend(amend) => return self.amend(who, *amend, dice),
            Act::AmendRoll(entry, amend) => {
                return match &self.open_roll {
                    Some(roll) if roll.rolled_in == *entry => self.amend(who, *amend, dice),
                    Some(_) | None => Err(Refusal::NoOpenRoll),
                };
            }
            Act::Raise(raise) => return character.raise(*raise),
            Act::Learn(name, kind) => {
                return character.learn(character.sheet.unused_key(), name, *kind);
            }
            Act::LearnAs(key, name, kind) => return character.learn(*key, name, *kind),
            Act::RollHealth => {
                report.sums = character.roll_health(dice)?;
                "Health rolled".to_owned()
            }
            Act::Health(health, by) => {
                character.change_health(*health, CHANGE.check(*by)?);
                report.note(&character.health_in_words(*health));
                format!("{} health {by:+}", capitalised(health.word()))
            }
            Act::Penalty(key, modifier) => {
                PENALTY.check(*modifier)?;
                character.skill_mut(*key)?.modifier = *modifier;
                if *modifier < 0 {
                    character.botches.retain(|(skill, _)| skill != key);
                    report.note("Its botch log is cleared.");
                }
                format!("{} rolls at {modifier:+}", character.skill(*key)?.name)
            }
            Act::Debt(by) => {
                character.debt = character.debt.saturating_add(CHANGE.check(*by)?);
                format!("Debt is now {}", character.debt)
            }
            Act::Invocations(by) => {
                character.invocations = character
                    .invocations
                    .saturating_add(CHANGE.check(*by)?)
                    .max(0);
                format!("Invocations so far: {}", character.invocations)
            }
            Act::GreatSpell(name) => {
                report.note("Each use weakens it. It causes no debt.");
                format!("{name}, use {}", character.use_great_spell(name)?)
            }
        };
        Ok(report)
    }

    fn save(&mut self, who: Id, sheet: &Sheet) -> Result<Report, Refusal> {
        sheet.check()?;
        let known = self.characters.get(who).ok();
        let mut character = known.cloned().unwrap_or_default();
        character.rewrite(sheet, known.is_none());
        self.characters.put(who, character);
        let mut report = Report::new(&sheet.name, "Sheet saved");
        report.notes.extend(sheet.warning());
        Ok(report)
    }

    fn free_pools(&mut self) {
        for (_, character) in self.characters.iter_mut() {
            character.pool_used_this_round = false;
        }
    }

    /// The characters who could roll initiative.
    pub fn able_to_fight(&self) -> Vec<(Id, String)> {
        let able = self
            .characters
            .iter()
            .filter(|(_, known)| known.condition().can_act());
        able.map(|(id, known)| (id, known.sheet.name.clone()))
            .collect()
    }

    /// The name and armour of everyone who would roll initiative.
    pub fn fighters(
        &self,
        who: &[Id],
        extras: &[(String, Armour)],
    ) -> Result<Vec<(String, Armour)>, BadInput> {
        let sheets = self.characters.iter().filter(|(id, _)| who.contains(id));
        let mut fighters: Vec<_> = sheets
            .map(|(_, known)| (known.sheet.name.clone(), known.sheet.armour))
            .collect();
        fighters.extend_from_slice(extras);
        FIGHTERS.count(fighters.len())?;
        Ok(fighters)
    }

    fn roll_order(
        &mut self,
        who: &[Id],
        extras: &[(String, Armour)],
        dice: &mut Dice,
    ) -> Result<Report, Refusal> {
        let mut fight = Fight::default();
        for (name, armour) in self.fighters(who, extras)? {
            check_name("A fighter's name", &name)?;
            fight.join(None, &name, armour, dice.one(10, &name)?);
        }
        dice.finish()?;
        Ok(self.begin(fight))
    }

    fn start_fight(
        &mut self,
        who: &[Id],
        foes: &[Foe],
        dice: &mut Dice,
    ) -> Result<Report, Refusal> {
        FIGHTERS.count(who.len() + foes.len())?;
        foes.iter().try_for_each(Foe::check)?;
        let mut fight = Fight::default();
        for &id in who {
            let able = self
                .characters
                .get(id)
                .ok()
                .filter(|known| known.condition().can_act());
            if able.is_none() && !dice.is_recorded() {
                return Err(Refusal::CannotAct);
            }
            // Drawn even for one whom a correction has taken out, so that the rest keep theirs.
            let die = dice.one(10, self.characters.name_of(id))?;
            if let Some(Character { sheet, .. }) = able {
                fight.join(Some(id), &sheet.name, sheet.armour, die);
            }
        }
        for foe in foes {
            let health_lost = self.foe(foe.id).map_or([0; 2], |known| known.health_lost);
            let fighting = FightingFoe {
                foe: foe.clone(),
                health_lost,
            };
            let die = dice.one(10, &foe.name)?;
            if fighting.condition().can_act() {
                fight.join(Some(foe.id), &foe.name, foe.guard.armour, die);
            }
            fight.foes.put(foe.id, fighting);
        }
        dice.finish()?;
        Ok(self.begin(fight))
    }

    fn begin(&mut self, fight: Fight) -> Report {
        let mut report = Report::new("Initiative", "Round 1");
        report.sums = fight
            .order
            .iter()
            .map(|turn| turn.initiative.clone())
            .collect();
        self.fight = Some(Fight { round: 1, ..fight });
        self.free_pools();
        report
    }

    fn end_game(&mut self, awards: &[(Id, i32)], edition: Edition) -> Result<Report, BadInput> {
        for (_, xp) in awards {
            AWARD.check(*xp)?;
        }
        let mut report = Report::new("The table", "The game ends");
        self.fight = None;
        for &(id, xp) in awards {
            if let Ok(character) = self.characters.get_mut(id)
                && (edition.is_first() || character.condition() != Condition::Dead)
            {
                character.xp_earned += xp;
                character.raises_since_game.clear();
                let (name, left) = (character.name(), character.xp_left());
                report.note(&format!("{name} earns {xp} XP, and has {left} to spend."));
            }
        }
        Ok(report)
    }
}

impl Character {
    fn check_able(&self, act: &Act) -> Result<(), Refusal> {
        let condition = self.condition();
        match act {
            // A roll checks its roller itself, and may be changed even if its botch killed them.
            Act::Roll(..) | Act::Amend(_) | Act::AmendRoll(..) => Ok(()),
            Act::GreatSpell(_) if !condition.can_act() => Err(Refusal::CannotAct),
            Act::RollHealth
            | Act::Health(..)
            | Act::Penalty(..)
            | Act::Debt(_)
            | Act::Invocations(_)
            | Act::GreatSpell(_)
            | Act::Raise(_)
            | Act::Learn(..)
            | Act::LearnAs(..) => match condition {
                Condition::Dead => Err(Refusal::Dead(self.sheet.name.clone())),
                Condition::Able | Condition::Helpless | Condition::Coma => Ok(()),
            },
        }
    }

    fn roll_health(&mut self, dice: &mut Dice) -> Result<Vec<Sum>, Refusal> {
        if self.sheet.seasoned {
            return Err(Refusal::NotNew);
        }
        let mut two_dice = |title| -> Result<Sum, BadInput> {
            let mut health = Sum::new(title);
            for face in dice.many(2, 10, title)? {
                health.show("d10", face);
            }
            Ok(health)
        };
        let (physical, mental) = (two_dice("Physical")?, two_dice("Mental")?);
        dice.finish()?;
        self.sheet.health = [physical.total(), mental.total()];
        Ok(vec![physical, mental])
    }
}
