//! The table: its characters, its settings and any fight, and what each event does to them.

use serde::{Deserialize, Serialize};

use super::{AWARD, CHANGE, FIGHTERS, PENALTY};
use super::{Act, Armour, Character, Event, Health, OpenRoll, Refusal, Settings, Sheet};
use crate::tabletop::dice::Dice;
use crate::tabletop::input::{BadInput, check_name};
use crate::tabletop::report::{Report, Sum, capital};
use crate::tabletop::roster::Id;
use crate::tabletop::roster::{Listed, Roster};
use crate::time::Timestamp;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub settings: Settings,
    pub characters: Roster<Character>,
    pub fight: Option<Fight>,
    pub open_roll: Option<OpenRoll>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub round: i32,
    /// Each fighter's initiative under their name, highest first. Ties act together (R10).
    pub order: Vec<Sum>,
}

impl Table {
    /// A refused event changes nothing.
    pub fn apply(
        &mut self,
        event: &Event,
        dice: &mut Dice,
        at: Timestamp,
    ) -> Result<Report, Refusal> {
        let report = match event {
            Event::Save(who, sheet) => self.save(*who, sheet)?,
            Event::Remove(who) => Report::new(&self.characters.remove(*who)?, "Removed"),
            Event::Act(who, act) => self.act((*who, at), act, dice)?,
            Event::Settings(settings) => {
                self.settings = *settings;
                Report::new("Settings", "Saved")
            }
            Event::Initiative(who, extras) => self.start_fight(who, extras, dice)?,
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
            Event::EndGame(awards) => self.end_game(awards)?,
        };
        if !matches!(event, Event::Act(_, Act::Roll(..) | Act::Amend(_))) {
            self.open_roll = None;
        }
        Ok(report)
    }

    fn act(
        &mut self,
        (who, at): (Id, Timestamp),
        act: &Act,
        dice: &mut Dice,
    ) -> Result<Report, Refusal> {
        let character = self.characters.get_mut(who)?;
        let mut report = Report::new(character.name(), "");
        report.verdict = match act {
            Act::Roll(using, task) => return self.roll((who, at), (*using, task), dice),
            Act::Amend(amend) => return self.amend(who, *amend, dice),
            Act::Raise(raise) => return character.raise(*raise),
            Act::Learn(name, kind) => return character.learn(name, *kind),
            Act::RollHealth => {
                report.sums = character.roll_health(dice)?;
                "Health rolled".to_owned()
            }
            Act::Health(health, by) => {
                character.change_health(*health, CHANGE.check(*by)?);
                report.note(&character.health_in_words(*health));
                format!("{} health {by:+}", capital(health.word()))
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

    fn start_fight(
        &mut self,
        who: &[Id],
        extras: &[(String, Armour)],
        dice: &mut Dice,
    ) -> Result<Report, Refusal> {
        let mut order: Vec<Sum> = Vec::new();
        for (name, armour) in self.fighters(who, extras)? {
            check_name("A fighter's name", &name)?;
            let mut initiative = Sum::new(&name);
            initiative.show("d10", dice.one(10, &name)?);
            initiative.add("Armour", -armour.value());
            let place = order.partition_point(|ahead| ahead.total() >= initiative.total());
            order.insert(place, initiative);
        }
        dice.finish()?;
        let mut report = Report::new("Initiative", "Round 1");
        report.sums.clone_from(&order);
        self.fight = Some(Fight { round: 1, order });
        self.free_pools();
        Ok(report)
    }

    fn end_game(&mut self, awards: &[(Id, i32)]) -> Result<Report, BadInput> {
        for (_, xp) in awards {
            AWARD.check(*xp)?;
        }
        let mut report = Report::new("The table", "The game ends");
        self.fight = None;
        for &(id, xp) in awards {
            if let Ok(character) = self.characters.get_mut(id) {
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
