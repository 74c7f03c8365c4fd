//! Instruments: the terms that a caster accepts to lower a spell's DC.

use serde::{Deserialize, Serialize};

use super::{Caster, PERFORMANCE, Refusal, Subtlety, Time};
use crate::tabletop::edit::edited_by_field;
use crate::tabletop::input::{BadInput, Field};
use crate::tabletop::report::Sum;

pub const AIMED: Field = Field::new("Distance still paid", 0, 29);
pub const COVENANT: Field = Field::new("Covenant", 0, 4);
pub const EXPRESSION: Field = Field::new("Expressions", 0, 9);
pub const FETISH: Field = Field::new("Fetishes", 0, 4);
pub const FOCUS: Field = Field::new("Focus", 0, 2);
pub const FORMULA: Field = Field::new("Formula", 0, 3);
pub const FRINGE: Field = Field::new("Fringe senses", 0, 9);
pub const RESISTED: Field = Field::new("P after resisting", -40, 33);
pub const SACRIFICE: Field = Field::new("Sacrifice", 0, 4);
pub const STAMINA: Field = Field::new("Stamina", 1, 99);
pub const CASTING_SECONDS: Field = Field::new("Casting seconds", 1, 86_400);
pub const TEMPO_TIMES: Field = Field::new("Tempo multiplied by", 1, 100);
pub const SIZE_TIMES: Field = Field::new("Size multiplied by", 1, 20);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upkeep {
    pub stamina: i32,
    pub casting_seconds: i32,
    pub tempo_times: i32,
    pub size_times: i32,
}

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

edited_by_field! {
    InstrumentsEdit,
    /// A count of 0, `false` or `None` is an instrument that is not used.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    pub struct Instruments {
        /// The distance points still paid, each easing the attack's range penalty by a row.
        pub channeled: Option<i32>,
        /// The backlash's subtlety and performance.
        pub consequence: Option<(Subtlety, i32)>,
        pub covenant: i32,
        pub crescendo: Option<Time>,
        pub dramatic: bool,
        pub expression: i32,
        pub feedback: bool,
        pub fetish: i32,
        /// 1 is concentration and 2 is trance.
        pub casting_focus: i32,
        pub sustaining_focus: i32,
        pub formula: i32,
        pub fringe_senses: i32,
        pub maintained: Option<Upkeep>,
        pub rapture: bool,
        /// The P left to a target who resists.
        pub resisted_to: Option<i32>,
        pub ritual: Option<Time>,
        /// The permanent Discord accepted.
        pub sacrifice: i32,
        pub tuned: bool,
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
        for (field, value) in numbers {
            field.check(value)?;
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
