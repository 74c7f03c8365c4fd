//! Instruments: the terms that a caster accepts to lower a spell's DC.

use super::{Caster, Instruments, PERFORMANCE, Refusal, Upkeep};
use crate::tabletop::input::{BadInput, Limit};
use crate::tabletop::ruling::Sum;

pub const AIMED: Limit = Limit::new("Distance still paid", 0, 29);
pub const COVENANT: Limit = Limit::new("Covenant", 0, 4);
pub const EXPRESSION: Limit = Limit::new("Expressions", 0, 9);
pub const FETISH: Limit = Limit::new("Fetishes", 0, 4);
pub const FOCUS: Limit = Limit::new("Focus", 0, 2);
pub const FORMULA: Limit = Limit::new("Formula", 0, 3);
pub const FRINGE: Limit = Limit::new("Fringe senses", 0, 9);
pub const RESISTED: Limit = Limit::new("P after resisting", -40, 33);
pub const SACRIFICE: Limit = Limit::new("Sacrifice", 0, 4);
pub const STAMINA: Limit = Limit::new("Stamina", 1, 99);
pub const CASTING_SECONDS: Limit = Limit::new("Casting seconds", 1, 86_400);
pub const TEMPO_TIMES: Limit = Limit::new("Tempo multiplied by", 1, 100);
pub const SIZE_TIMES: Limit = Limit::new("Size multiplied by", 1, 20);

impl Upkeep {
    pub fn of(stamina: i32) -> Self {
        Self {
            stamina,
            casting_seconds: 1,
            tempo_times: 1,
            size_times: 1,
        }
    }

    /// The stamina that counts: at most half of subtlety and P together.
    fn counted(self, subtlety: i32, power: i32) -> i32 {
        self.stamina.min((subtlety + power) / 2).max(0)
    }

    /// Stamina per round (R9).
    pub(super) fn per_round(self, (subtlety, power): (i32, i32), axes: u32, harmony: i32) -> Sum {
        let stamina = self.counted(subtlety, power);
        let times = self.tempo_times * self.size_times.pow(axes);
        let seconds = self.casting_seconds;
        let mut upkeep = Sum::new("Upkeep per round");
        upkeep.show(
            &format!("{stamina} stamina \u{d7} {times} \u{f7} {seconds} s, rounded up"),
            (stamina * times + seconds - 1) / seconds,
        );
        upkeep.add("Harmony", -harmony);
        upkeep.floor(1);
        upkeep
    }
}

impl Instruments {
    pub(super) fn check(&self) -> Result<(), BadInput> {
        let upkeep = self.maintained.unwrap_or(Upkeep::of(1));
        let backlash = self.consequence.map_or(0, |(_, performance)| performance);
        let numbers = [
            (AIMED, self.channeled.unwrap_or(0)),
            (PERFORMANCE, backlash),
            (COVENANT, self.covenant),
            (EXPRESSION, self.expression),
            (FETISH, self.fetish),
            (FOCUS, self.casting_focus),
            (FOCUS, self.sustaining_focus),
            (FORMULA, self.formula),
            (FRINGE, self.fringe_senses),
            (STAMINA, upkeep.stamina),
            (CASTING_SECONDS, upkeep.casting_seconds),
            (TEMPO_TIMES, upkeep.tempo_times),
            (SIZE_TIMES, upkeep.size_times),
            (RESISTED, self.resisted_to.unwrap_or(0)),
            (SACRIFICE, self.sacrifice),
        ];
        for (limit, value) in numbers {
            limit.check(value)?;
        }
        Ok(())
    }

    /// Adds each instrument in use to the DC. Halves round down, and none but Tuned adds (R6).
    pub(super) fn price(
        &self,
        (subtlety, power): (i32, i32),
        caster: &Caster,
        dc: &mut Sum,
    ) -> Result<(), Refusal> {
        let mut lower = |label: &str, used: bool, by: i32| {
            if used {
                dc.show(label, -by.max(0));
            }
        };
        if let Some((backlash, performance)) = self.consequence {
            lower(
                "Consequence",
                true,
                (backlash.cost() + performance).min(power) / 2,
            );
        }
        let covenant = self.covenant.max(caster.covenant);
        lower("Covenant", covenant > 0, covenant);
        if let Some(time) = self.crescendo {
            lower("Crescendo", true, time.discount()?);
        }
        lower(
            "Dramatic",
            self.dramatic,
            4 - 2 * caster.dramatic_uses.min(2),
        );
        lower("Expression", self.expression > 0, self.expression.min(3));
        lower("Feedback", self.feedback, power / 4);
        lower("Fetish", self.fetish > 0, self.fetish);
        lower(
            "Focus, casting",
            self.casting_focus > 0 && !self.rapture,
            self.casting_focus,
        );
        lower(
            "Focus, sustaining",
            self.sustaining_focus > 0,
            self.sustaining_focus,
        );
        lower("Formula", self.formula > 0, self.formula);
        lower(
            "Fringe",
            self.fringe_senses > 0,
            1 + i32::from(self.fringe_senses >= 3),
        );
        lower("Harmony", caster.harmony() > 0, caster.harmony());
        if let Some(upkeep) = self.maintained {
            lower("Maintained", true, upkeep.counted(subtlety, power));
        }
        lower("Rapture", self.rapture, 4);
        if let Some(left) = self.resisted_to {
            lower("Resisted", true, (power - left) / 2);
        }
        if let Some(time) = self.ritual {
            lower("Ritualized", true, time.discount()?);
        }
        let sacrifice = [0, 4, 7, 9, 10].get(self.sacrifice as usize);
        lower(
            "Sacrifice",
            self.sacrifice > 0,
            sacrifice.copied().unwrap_or(0),
        );
        dc.add("Tuned", 2 * i32::from(self.tuned));
        Ok(())
    }
}
