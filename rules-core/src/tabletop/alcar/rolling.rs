//! Making a roll at the table, changing it, and settling what it does.

use super::open_roll::Struck;
use super::{
    Amend, Attempt, Magic, OpenRoll, POINTS, Refusal, Table, Target, Task, Throw, Using, Verdict,
};
use crate::tabletop::dice::Dice;
use crate::tabletop::input::Limit;
use crate::tabletop::occasion::Occasion;
use crate::tabletop::roster::Id;
use crate::tabletop::ruling::Ruling;

impl Task {
    fn target(&self) -> Option<Target> {
        match *self {
            Self::Check(_, target) => target,
            Self::Attack(_, target) => Some(target),
        }
    }
}

impl Table {
    /// What is left in the pool that the open roll draws on, and the points that it can add.
    pub fn pool_for(&self, roll: &OpenRoll) -> (i32, Limit) {
        let left = roll.roller.pool(roll.attempt.pool, self.settings);
        (left, POINTS.up_to(left / roll.cost_of_adding(1)))
    }

    pub fn attempt(&self, who: Id, using: Using, task: &Task) -> Result<Attempt, Refusal> {
        let guard = match task.target() {
            Some(Target::Character(id)) if id == who => return Err(Refusal::OwnTarget),
            Some(Target::Character(id)) => Some(self.characters.get(id)?.guard()),
            Some(Target::Foe(id)) => Some(self.foe(id)?.foe.guard),
            Some(Target::Extra(guard)) => Some(guard.check()?),
            None => None,
        };
        let roller = self.characters.get(who)?;
        Attempt::new(roller, (using, task), guard, self.settings)
    }

    pub(super) fn roll(
        &mut self,
        (who, on): (Id, Occasion),
        (using, task): (Using, &Task),
        dice: &mut Dice,
    ) -> Result<Ruling, Refusal> {
        let attempt = self.attempt(who, using, task)?;
        let target = match task.target() {
            Some(Target::Character(id)) => Some(Struck::Character(
                id,
                self.characters.get(id)?.clone().into(),
            )),
            Some(Target::Foe(id)) => Some(Struck::Foe(self.foe(id)?.clone())),
            Some(Target::Extra(_)) | None => None,
        };
        let throw = Throw {
            die: dice.one(10, "Roll")?,
            ..Throw::default()
        };
        let roll = OpenRoll {
            rolled_in: on.entry,
            who,
            attempt,
            throw,
            pool_cost: 0,
            at: on.at,
            roller: self.characters.get(who)?.clone(),
            target,
        };
        self.settle(roll, dice)
    }

    pub(super) fn amend(
        &mut self,
        who: Id,
        amend: Amend,
        dice: &mut Dice,
    ) -> Result<Ruling, Refusal> {
        let open = self.open_roll.clone().filter(|roll| roll.who == who);
        let mut roll = open.ok_or(Refusal::NoOpenRoll)?;
        match amend {
            Amend::EraseBotch if roll.can_erase() => roll.throw.erased_botch = true,
            Amend::EraseBotch => return Err(Refusal::NothingToErase),
            Amend::Reroll if roll.is_botch() => return Err(Refusal::BotchReroll),
            Amend::Reroll => {
                roll.pool_cost = self.afford(&roll, 1)?;
                roll.throw = Throw {
                    die: dice.one(10, "Reroll")?,
                    damage_die: roll.throw.damage_die,
                    ..Throw::default()
                };
            }
            Amend::Add(points) => {
                let psychic = roll.attempt.magic() == Magic::Psychic;
                if roll.is_botch() && psychic && roll.attempt.against_mage {
                    return Err(Refusal::BotchAgainstMage);
                }
                let cost = roll.cost_of_adding(POINTS.check(points)?);
                roll.pool_cost = self.afford(&roll, cost)?;
                roll.throw.added = points;
            }
        }
        self.settle(roll, dice)
    }

    fn afford(&self, roll: &OpenRoll, cost: i32) -> Result<i32, Refusal> {
        let left = roll.roller.pool(roll.attempt.pool, self.settings);
        if roll.pool_cost > 0 || roll.roller.pool_used_this_round {
            Err(Refusal::PoolUsed)
        } else if cost > left {
            Err(Refusal::PoolShort { cost, left })
        } else {
            Ok(cost)
        }
    }

    fn settle(&mut self, mut roll: OpenRoll, dice: &mut Dice) -> Result<Ruling, Refusal> {
        let attempt = &roll.attempt;
        let mut unrolled = false;
        if let Some(sides) = attempt.damage_sides()
            && attempt.verdict(roll.throw) == Verdict::Success
            && roll.throw.damage_die.is_none()
        {
            let faces = dice.further(1, sides as u8, "Damage")?;
            unrolled = faces.is_none();
            roll.throw.damage_die = faces.map(|faces| faces[0]);
        }
        dice.finish()?;

        let mut roller = roll.roller.clone();
        let mut ruling = roll.ruling();
        if unrolled {
            ruling.note("A correction made this a hit. No damage die was rolled, so it is flat.");
        }
        if roll.pool_cost > 0 {
            roller.pools_spent[attempt.pool as usize] += roll.pool_cost;
            // Outside a fight a round lasts a minute or more, so each roll is a round of its own.
            roller.pool_used_this_round = self.fight.is_some();
            let (pool, left) = (
                attempt.pool.word(),
                roller.pool(attempt.pool, self.settings),
            );
            ruling.note(&format!(
                "Spent {} from the {pool} pool, leaving {left}.",
                roll.pool_cost
            ));
        }
        roll.settle_botch_log(&mut roller, &mut ruling);
        roll.settle_magic(&mut roller, &mut ruling);
        self.characters.put(roll.who, roller);
        let harm = attempt.blow.as_ref().zip(attempt.damage(roll.throw));
        let harm = harm.map(|(blow, damage)| (blow.health, damage.total()));
        match roll.target.clone() {
            Some(Struck::Character(id, mut target)) => {
                if let Some((health, damage)) = harm {
                    target.change_health(health, -damage);
                    ruling.note(&target.health_in_words(health));
                }
                self.characters.put(id, *target);
            }
            Some(Struck::Foe(mut target)) => {
                if let Some((health, damage)) = harm {
                    ruling.note(&target.harm(health, damage));
                }
                if let Some(fight) = &mut self.fight {
                    fight.foes.put(target.foe.id, target);
                }
            }
            None => {}
        }
        self.open_roll = Some(roll);
        Ok(ruling)
    }
}
