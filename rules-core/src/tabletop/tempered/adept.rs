//! An adept: the sheet as it is stored, and what casting has left on them.

use serde::{Deserialize, Serialize};

use super::{Agent, COVENANT, Refusal, Spell};
use crate::tabletop::input::{Field, check_name, check_note, same_name};
use crate::tabletop::report::{Sum, capital};
use crate::tabletop::roster::{Id, Listed};

pub const LEVEL: Field = Field::new("Level", 1, 40);
pub const MODIFIERS: [Field; 3] = [
    Field::new("Int", -5, 20),
    Field::new("Wis", -5, 20),
    Field::new("Cha", -5, 20),
];
pub const INNATE: Field = Field::new("Innate ability", -20, 20);
pub const PERMANENT: Field = Field::new("Permanent Discord", 0, 999);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub level: i32,
    /// By [`MODIFIERS`].
    pub modifiers: [i32; 3],
    /// By [`Agent`].
    pub ranks: [i32; 8],
    pub innate: i32,
    pub permanent_discord: i32,
    pub covenant: i32,
    /// The one agent that the covenant serves, if it is so bound.
    pub covenant_agent: Option<Agent>,
    /// Spells of the spellbook that this adept knows as formulas.
    pub formulas: Vec<Id>,
    pub notes: String,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            name: String::new(),
            level: 1,
            modifiers: [0; 3],
            ranks: [0; 8],
            innate: 0,
            permanent_discord: 0,
            covenant: 0,
            covenant_agent: None,
            formulas: Vec::new(),
            notes: String::new(),
        }
    }
}

impl Sheet {
    pub fn skill_points(&self) -> i32 {
        let best = self.modifiers.into_iter().max().unwrap_or(0);
        self.level * (4 + best).max(0)
    }

    pub fn rank_field(&self) -> Field {
        Field::new("Ranks", 0, self.level + 3)
    }

    pub fn points_left(&self) -> Sum {
        let mut left = Sum::new("Skill points left");
        left.show("Level \u{d7} (4 + best modifier)", self.skill_points());
        for (agent, ranks) in Agent::ALL.iter().zip(self.ranks) {
            left.add(&capital(agent.word()), -ranks);
        }
        left
    }

    pub fn check(&self) -> Result<(), Refusal> {
        check_name("A name", &self.name)?;
        check_note("Notes", &self.notes)?;
        LEVEL.check(self.level)?;
        INNATE.check(self.innate)?;
        PERMANENT.check(self.permanent_discord)?;
        COVENANT.check(self.covenant)?;
        for (field, modifier) in MODIFIERS.into_iter().zip(self.modifiers) {
            field.check(modifier)?;
        }
        let (mut spent, points) = (0, self.skill_points());
        for ranks in self.ranks {
            spent += self.rank_field().check(ranks)?;
        }
        if spent > points {
            return Err(Refusal::Overspent { spent, points });
        }
        Ok(())
    }

    pub fn covenant_serves(&self, spell: &Spell) -> bool {
        let fits = |agent| {
            spell
                .effects
                .iter()
                .any(|effect| effect.agents.contains(&agent))
        };
        self.covenant > 0 && self.covenant_agent.is_none_or(fits)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Adept {
    pub sheet: Sheet,
    /// The spells cast as Dramatic, by name, with how often.
    pub dramatic: Vec<(String, i32)>,
}

impl Listed for Adept {
    const NOUN: &'static str = "adept";

    fn name(&self) -> &str {
        &self.sheet.name
    }
}

impl Adept {
    pub fn dramatic_uses(&self, spell: &str) -> i32 {
        let found = self
            .dramatic
            .iter()
            .find(|(name, _)| same_name(name, spell));
        found.map_or(0, |(_, uses)| *uses)
    }

    pub(super) fn count_dramatic_use(&mut self, spell: &str) {
        let uses = self.dramatic_uses(spell) + 1;
        self.dramatic.retain(|(name, _)| !same_name(name, spell));
        self.dramatic.push((spell.to_owned(), uses));
    }
}
