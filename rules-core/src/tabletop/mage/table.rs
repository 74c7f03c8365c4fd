//! The table: its mages and settings, and what each fact does to them.

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Character, Defender, Fact, Foe, Purpose, ROUNDS, Refusal, Roll, Settings, Sheet,
    Struck, TARGETS, Target,
};
use crate::journal::EntryId;
use crate::phrases::counted;
use crate::tabletop::dice::Dice;
use crate::tabletop::edit::Editable;
use crate::tabletop::input::BadInput;
use crate::tabletop::occasion::Occasion;
use crate::tabletop::roster::{Id, Listed, Roster};
use crate::tabletop::ruling::Ruling;

pub(super) const GAME_XP: i32 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub settings: Settings,
    pub mages: Roster<Character>,
}

impl Table {
    /// A refused fact changes nothing.
    pub fn apply(&mut self, fact: &Fact, dice: &mut Dice, on: Occasion) -> Result<Ruling, Refusal> {
        Ok(match fact {
            Fact::EditSettings(edit) => {
                self.settings.apply(edit);
                Ruling::new("Settings", "Saved")
            }
            Fact::Save(who, sheet) => self.save(*who, sheet.clone())?,
            Fact::Edit(who, edit) => {
                self.save(*who, self.mages.get(*who)?.sheet.edited(edit).trimmed())?
            }
            Fact::Remove(who) => Ruling::new(&self.mages.remove(*who)?, "Removed"),
            Fact::Roll(who, roll) => self.roll(*who, roll, dice, on.entry)?,
            Fact::Act(who, act) => {
                let mage = self.mages.get_mut(*who)?;
                mage.check_able(act)?;
                mage.act(act, dice, self.settings, on)?
            }
            Fact::Rounds(rounds) => {
                let verdict = counted(ROUNDS.check(*rounds)?, "round passes", "rounds pass");
                let mut ruling = Ruling::new("The table", &verdict);
                for (_, mage) in self.mages.iter_mut() {
                    mage.pass_rounds(*rounds, &mut ruling);
                }
                ruling
            }
            Fact::EndGame(who) => {
                let mut living = who.clone();
                living.retain(|&id| self.mages.get(id).is_ok_and(|mage| !mage.is_dead()));
                self.end_game(&living)
            }
        })
    }

    fn save(&mut self, who: Id, sheet: Sheet) -> Result<Ruling, Refusal> {
        let ruling = self.rewrite(who, sheet)?;
        self.mages.get_mut(who)?.recover();
        Ok(ruling)
    }

    pub(crate) fn rewrite(&mut self, who: Id, mut sheet: Sheet) -> Result<Ruling, Refusal> {
        let mut mage = self.mages.get(who).cloned().unwrap_or_default();
        sheet.give_keys();
        sheet.check(mage.experience, self.settings)?;
        let ruling = Ruling::new(&sheet.name, "Sheet saved");
        mage.sheet = sheet;
        self.mages.put(who, mage);
        Ok(ruling)
    }

    pub(crate) fn end_game(&mut self, who: &[Id]) -> Ruling {
        let mut ruling = Ruling::new("The table", "The game ends");
        for (_, mage) in self.mages.among(who) {
            mage.experience += GAME_XP;
            let (name, left) = (mage.name(), mage.points_left(self.settings).total());
            ruling.note(&format!(
                "{name} earns {GAME_XP} XP, and has {left} to spend."
            ));
        }
        ruling
    }

    /// How many rounds can pass at once before a waiting spell happens.
    pub fn rounds_to_next_spell(&self) -> Option<i32> {
        let waiting = self.mages.iter().flat_map(|(_, mage)| &mage.waiting);
        waiting
            .filter_map(|spell| spell.rounds)
            .min()
            .map(|rounds| rounds.min(ROUNDS.max))
    }

    pub fn attempt(&self, who: Id, roll: &Roll) -> Result<Attempt, Refusal> {
        let mut attempt = self.unopposed(who, roll)?;
        if roll.purpose == Purpose::Mundane && roll.targets.len() > 1 {
            return Err(Refusal::MundaneTargets);
        }
        let mut named = Vec::new();
        for (number, target) in (1..).zip(&roll.targets) {
            let mut defender = self.defender(who, number, target)?;
            if let Foe::Character(id) = target.foe {
                if named.contains(&id) {
                    return Err(BadInput::Repeated(defender.name).into());
                }
                named.push(id);
            }
            let so_far = Struck {
                targets: number,
                in_one_area: roll.in_one_area,
            };
            defender.reached_at = so_far.cheapest_plan().map_or(0, |(_, cost)| cost);
            attempt.defenders.push(defender);
        }
        Ok(attempt)
    }

    /// The attempt, with no defenders yet.
    pub(crate) fn unopposed(&self, who: Id, roll: &Roll) -> Result<Attempt, Refusal> {
        let mage = self.mages.get(who)?;
        if mage.is_down() {
            return Err(Refusal::CannotAct);
        }
        let mut base = mage.sheet.base(&roll.base)?;
        if roll.purpose == Purpose::SpellAmongMages {
            base.show("Only mages present", 20);
        }
        TARGETS.count(roll.targets.len().max(1))?;
        Ok(Attempt {
            base,
            purpose: roll.purpose,
            defenders: Vec::new(),
        })
    }

    /// The attacker's target of this number, before its reach is priced.
    pub(crate) fn defender(
        &self,
        attacker: Id,
        number: i32,
        target: &Target,
    ) -> Result<Defender, Refusal> {
        let (name, guard) = match target.foe {
            Foe::Character(id) if id == attacker => return Err(Refusal::OwnTarget),
            Foe::Character(id) => {
                let sheet = &self.mages.get(id)?.sheet;
                (sheet.name.clone(), sheet.guard)
            }
            Foe::Extra(guard) => (format!("target {number}"), guard.check()?),
        };
        Ok(Defender {
            name,
            guard,
            dodges: target.dodges,
            reached_at: 0,
        })
    }

    fn roll(
        &mut self,
        who: Id,
        roll: &Roll,
        dice: &mut Dice,
        entry: EntryId,
    ) -> Result<Ruling, Refusal> {
        let throw = self.attempt(who, roll)?.throw(dice)?;
        let struck = Struck {
            targets: throw.targets_reached(),
            in_one_area: roll.in_one_area,
        };
        let mut ruling = self.mages.get_mut(who)?.settle(&throw, struck, entry);
        for (id, damage) in throw.harm(&roll.targets) {
            ruling.note(&self.mages.get_mut(id)?.change_health(-damage));
        }
        Ok(ruling)
    }
}
