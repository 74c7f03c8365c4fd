//! A spell's DC, item by item.

use super::{Arrangement, Caster, Effect, Level, Reach, Refusal, Spell, Time, Transmission};
use crate::tabletop::ruling::Sum;

#[derive(Clone, Debug, PartialEq)]
pub struct Difficulty {
    pub dc: Sum,
    pub before_instruments: i32,
    pub upkeep: Option<Sum>,
    /// What the instruments hold the caster to.
    pub terms: Vec<String>,
}

type Part = (String, i32);

impl Effect {
    fn mismatch(&self, caster: &Caster) -> i32 {
        let agents = self.agents.iter();
        let each = agents.map(|&agent| caster.skill.mismatch(agent, caster.straight_list));
        each.min().unwrap_or(0)
    }

    fn distance_part(&self, channeled: Option<i32>) -> Result<Part, Refusal> {
        let (cost, name) = match self.reach {
            Reach::Oneself => (-2, "self"),
            Reach::Touch => (-1, "touch"),
            Reach::Ranged => self.distance.row()?,
        };
        Ok(match channeled {
            Some(paid) if cost > 0 => (format!("Distance, {name}, channeled"), paid.min(cost)),
            _ => (format!("Distance, {name}"), cost),
        })
    }

    fn size_part(&self) -> Result<Part, Refusal> {
        let (mut total, mut names) = (0, Vec::new());
        let sizes = self.size.iter().take(self.confines.sizes());
        for size in sizes.cycle().take(self.confines.axes()) {
            let (cost, name) = size.row()?;
            total += cost;
            names.push(name);
        }
        Ok((format!("Size, {}", names.join(" \u{d7} ")), total))
    }

    /// Subtlety and P first, then the theater.
    fn parts(&self, spell: &Spell) -> Result<[Part; 8], Refusal> {
        let mut performance = format!("Performance, {}", Level::of(self.performance).name());
        if let Some(movement) = self.movement {
            performance = format!("{performance}, {movement}");
        }
        // An enchantment's price for lasting is Discord (R10).
        let tempo = match self.tempo {
            Some(time) if spell.arrangement != Arrangement::Enchantment => time.cost()?,
            _ => 0,
        };
        let doublings = (self.separate as u32).next_power_of_two().ilog2() as i32;
        let transmission = match self.transmission {
            Transmission::Silenced => self.barrier,
            other => other as i32,
        };
        Ok([
            (format!("Subtlety, {}", self.subtlety), self.subtlety.cost()),
            (performance, self.power()),
            self.distance_part(spell.instruments.channeled)?,
            (format!("Confines, {}", self.confines), self.confines as i32),
            self.size_part()?,
            (format!("{} separate confines", self.separate), doublings),
            (format!("Tempo, {}", Time::name_of_row(tempo)), tempo),
            (format!("Transmission, {}", self.transmission), transmission),
        ])
    }
}

impl Spell {
    /// A spellbind sums its effects' mismatches and takes the highest of every other part.
    pub fn difficulty(&self, caster: &Caster) -> Result<Difficulty, Refusal> {
        self.check_parts()?;
        let mut highest: [Part; 8] = Default::default();
        let (mut mismatch, mut axes) = (0, 0);
        for effect in &self.effects {
            mismatch += effect.mismatch(caster);
            axes = effect.confines.axes().max(axes);
            for (best, part) in highest.iter_mut().zip(effect.parts(self)?) {
                if best.0.is_empty() || part.1 > best.1 {
                    *best = part;
                }
            }
        }
        let mut dc = Sum::new("DC");
        for (index, (label, cost)) in highest.iter().enumerate() {
            if index < 3 || *cost != 0 {
                dc.show(label, *cost);
            }
        }
        dc.add(&format!("Mismatch, cast by {}", caster.skill), mismatch);
        dc.add("Chorus adjustment", caster.adjustment);
        let before_instruments = dc.total();
        let strength = (highest[0].1, highest[1].1);
        self.instruments.price(strength, caster, &mut dc)?;
        let maintained = self.instruments.maintained;
        Ok(Difficulty {
            dc,
            before_instruments,
            upkeep: maintained.map(|kept| kept.per_round(strength, axes as u32, caster.harmony())),
            terms: self.terms(),
        })
    }

    /// Whether this is a Formula whose theater has grown from that of its recipe.
    pub fn outgrows(&self, recipe: &Spell) -> bool {
        let grew = |(now, before): (&Effect, &Effect)| match (now.parts(self), before.parts(recipe))
        {
            (Ok(now), Ok(before)) => now
                .iter()
                .zip(&before)
                .any(|(now, before)| now.1 > before.1),
            _ => false,
        };
        recipe.instruments.formula > 0 && self.effects.iter().zip(&recipe.effects).any(grew)
    }

    fn terms(&self) -> Vec<String> {
        let with = &self.instruments;
        let reminders = [
            (
                with.channeled.is_some(),
                "Channeled: it needs an attack roll.",
            ),
            (
                with.consequence.is_some(),
                "Consequence: the backlash comes, cast or failed.",
            ),
            (with.feedback, "Feedback: the caster shares the harm."),
            (
                with.fringe_senses > 0,
                "Fringe: it reveals caster and target.",
            ),
            (
                with.sustaining_focus > 0,
                "Focus: a lapse loses control of it.",
            ),
        ];
        let due = reminders.iter().filter(|(used, _)| *used);
        let mut terms: Vec<String> = due.map(|(_, term)| (*term).to_owned()).collect();
        terms.extend(with.resisted_to.map(|left| match left {
            ..0 => "Resisted: no effect on the 1 in 3 who resist.".to_owned(),
            _ => format!(
                "Resisted: {} on the 1 in 3 who resist.",
                Level::of(left).name()
            ),
        }));
        for effect in self.effects.iter().filter(|_| with.tuned) {
            let level = Level::of(effect.performance + 4).name();
            terms.push(format!("Tuned: acts as {level} on its kind of target."));
        }
        terms
    }
}
