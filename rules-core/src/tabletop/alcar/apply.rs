//! What each fact does to the table.

use super::{
    AWARD, Act, CHANGE, Character, Condition, FIGHTERS, Fact, Fight, FightingFoe, Foe, Health,
    PENALTY, Refusal, Sheet, Table,
};
use crate::names::capitalised;
use crate::tabletop::dice::Dice;
use crate::tabletop::edit::Editable;
use crate::tabletop::input::BadInput;
use crate::tabletop::occasion::Occasion;
use crate::tabletop::roster::{Id, Listed};
use crate::tabletop::ruling::{Ruling, Sum};

impl Table {
    /// A refused fact changes nothing.
    pub fn apply(&mut self, fact: &Fact, dice: &mut Dice, on: Occasion) -> Result<Ruling, Refusal> {
        let ruling = match fact {
            Fact::Save(who, sheet) => self.save(*who, sheet)?,
            Fact::Edit(who, edit) => {
                self.save(*who, &self.characters.get(*who)?.sheet.edited(edit))?
            }
            Fact::Remove(who) => Ruling::new(&self.characters.remove(*who)?, "Removed"),
            Fact::Act(who, act) => {
                self.characters.get(*who)?.check_able(act)?;
                self.act((*who, on), act, dice)?
            }
            Fact::EditSettings(edit) => {
                self.settings.apply(edit);
                Ruling::new("Settings", "Saved")
            }
            Fact::Fight(who, foes) => self.start_fight(who, foes, dice)?,
            Fact::NextRound => {
                let fight = self.fight.as_mut().ok_or(Refusal::NoFight)?;
                fight.round += 1;
                let verdict = format!("Round {}", fight.round);
                self.free_pools();
                Ruling::new("Fight", &verdict)
            }
            Fact::EndFight => {
                self.fight.take().ok_or(Refusal::NoFight)?;
                self.free_pools();
                Ruling::new("Fight", "Over")
            }
            Fact::Day {
                who,
                restful,
                calm,
                in_good_standing,
            } => {
                let mut ruling = Ruling::new("The table", "A day passes");
                for (id, character) in self.characters.among(who) {
                    character.pass_day(*restful, *calm, in_good_standing.contains(&id));
                    for &health in Health::ALL {
                        ruling.note(&character.health_in_words(health));
                    }
                }
                ruling
            }
            Fact::EndGame(awards) => {
                check_awards(awards)?;
                let mut awards = awards.clone();
                awards.retain(|(id, _)| {
                    let character = self.characters.get(*id);
                    character.is_ok_and(|it| it.condition() != Condition::Dead)
                });
                self.end_game(&awards)
            }
        };
        if !matches!(fact, Fact::Act(_, Act::Roll(..) | Act::AmendRoll(..))) {
            self.open_roll = None;
        }
        Ok(ruling)
    }

    /// Does it, whether or not they are able to.
    pub(crate) fn act(
        &mut self,
        (who, on): (Id, Occasion),
        act: &Act,
        dice: &mut Dice,
    ) -> Result<Ruling, Refusal> {
        let character = self.characters.get_mut(who)?;
        let mut ruling = Ruling::new(character.name(), "");
        ruling.verdict = match act {
            Act::Roll(using, task) => return self.roll((who, on), (*using, task), dice),
            Act::AmendRoll(entry, amend) => {
                return match &self.open_roll {
                    Some(roll) if roll.rolled_in == *entry => self.amend(who, *amend, dice),
                    Some(_) | None => Err(Refusal::NoOpenRoll),
                };
            }
            Act::Raise(raise) => return character.raise(*raise),
            Act::LearnAs(key, name, kind) => return character.learn(*key, name, *kind),
            Act::RollHealth => {
                ruling.sums = character.roll_health(dice)?;
                "Health rolled".to_owned()
            }
            Act::Health(health, by) => {
                character.change_health(*health, CHANGE.check(*by)?);
                ruling.note(&character.health_in_words(*health));
                format!("{} health {by:+}", capitalised(health.word()))
            }
            Act::Penalty(key, modifier) => {
                PENALTY.check(*modifier)?;
                character.skill_mut(*key)?.modifier = *modifier;
                if *modifier < 0 {
                    character.botches.retain(|(skill, _)| skill != key);
                    ruling.note("Its botch log is cleared.");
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
                ruling.note("Each use weakens it. It causes no debt.");
                format!("{name}, use {}", character.use_great_spell(name)?)
            }
        };
        Ok(ruling)
    }

    fn save(&mut self, who: Id, sheet: &Sheet) -> Result<Ruling, Refusal> {
        sheet.check()?;
        let known = self.characters.get(who).ok();
        let mut character = known.cloned().unwrap_or_default();
        character.rewrite(sheet, known.is_none());
        self.characters.put(who, character);
        let mut ruling = Ruling::new(&sheet.name, "Sheet saved");
        ruling.notes.extend(sheet.warning());
        Ok(ruling)
    }

    fn free_pools(&mut self) {
        for (_, character) in self.characters.iter_mut() {
            character.pool_used_this_round = false;
        }
    }

    fn start_fight(
        &mut self,
        who: &[Id],
        foes: &[Foe],
        dice: &mut Dice,
    ) -> Result<Ruling, Refusal> {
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

    pub(crate) fn begin(&mut self, fight: Fight) -> Ruling {
        let mut ruling = Ruling::new("Initiative", "Round 1");
        ruling.sums = fight
            .order
            .iter()
            .map(|turn| turn.initiative.clone())
            .collect();
        self.fight = Some(Fight { round: 1, ..fight });
        self.free_pools();
        ruling
    }

    pub(crate) fn end_game(&mut self, awards: &[(Id, i32)]) -> Ruling {
        let mut ruling = Ruling::new("The table", "The game ends");
        self.fight = None;
        for &(id, xp) in awards {
            if let Ok(character) = self.characters.get_mut(id) {
                character.xp_earned += xp;
                character.raises_since_game.clear();
                let (name, left) = (character.name(), character.xp_left());
                ruling.note(&format!("{name} earns {xp} XP, and has {left} to spend."));
            }
        }
        ruling
    }
}

pub(crate) fn check_awards(awards: &[(Id, i32)]) -> Result<(), BadInput> {
    awards
        .iter()
        .try_for_each(|(_, xp)| AWARD.check(*xp).map(drop))
}

impl Character {
    fn check_able(&self, act: &Act) -> Result<(), Refusal> {
        let condition = self.condition();
        match act {
            // A roll checks its roller itself, and may be changed even if its botch killed them.
            Act::Roll(..) | Act::AmendRoll(..) => Ok(()),
            Act::GreatSpell(_) if !condition.can_act() => Err(Refusal::CannotAct),
            Act::RollHealth
            | Act::Health(..)
            | Act::Penalty(..)
            | Act::Debt(_)
            | Act::Invocations(_)
            | Act::GreatSpell(_)
            | Act::Raise(_)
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
