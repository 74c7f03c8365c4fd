//! An adept: the sheet as it is stored, and what casting has left on them.

use crate::names::capitalised;
use crate::ordering::OrderByKey;
use serde::{Deserialize, Serialize};

use super::{Agent, COVENANT, IMPROVISED, Movement, Refusal, Spell, Subtlety};
use crate::tabletop::edit::edited_by_field;
use crate::tabletop::input::{Field, check_name, check_note, same_name};
use crate::tabletop::report::Sum;
use crate::tabletop::roster::{Id, Listed};

pub const LEVEL: Field = Field::new("Level", 1, 40);
pub const MODIFIERS: [Field; 3] = [
    Field::new("Int", -5, 20),
    Field::new("Wis", -5, 20),
    Field::new("Cha", -5, 20),
];
pub const INNATE: Field = Field::new("Innate ability", -20, 20);
pub const PERMANENT: Field = Field::new("Permanent Discord", 0, 999);

edited_by_field! {
    SheetEdit,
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
            left.add(&capitalised(agent.word()), -ranks);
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
    /// What has been cast as Dramatic, with how often.
    pub dramatic: Vec<(Idea, i32)>,
}

/// What Dramatic counts the uses of. More power or another theater makes no new idea, and nor does
/// renaming a spell of the spellbook.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Idea {
    pub name: String,
    listed: Option<Id>,
    /// `None` in the first edition, which went by name alone.
    effects: Option<Vec<EffectIdea>>,
}

/// What makes an effect the effect that it is.
type EffectIdea = (Vec<Agent>, Subtlety, Option<Movement>);

impl Idea {
    pub(super) fn of(spell: &Spell, listed: Option<Id>) -> Self {
        let effects = spell.effects.iter().map(|effect| {
            let mut agents = effect.agents.clone();
            agents.order_by_key(Clone::clone);
            agents.dedup();
            (agents, effect.subtlety, effect.movement)
        });
        Self {
            name: spell.name.clone(),
            listed,
            effects: Some(effects.collect()),
        }
    }

    pub(super) fn by_name(spell: &Spell) -> Self {
        Self {
            name: spell.name.clone(),
            listed: None,
            effects: None,
        }
    }

    fn is_same_as(&self, other: &Self) -> bool {
        let named_alike = same_name(&self.name, &other.name);
        match (&self.effects, &other.effects) {
            (Some(these), Some(those)) => {
                let listed_alike = self.listed.is_some() && self.listed == other.listed;
                these == those && (named_alike || listed_alike)
            }
            (None, None) => named_alike,
            (None, Some(_)) | (Some(_), None) => named_alike && self.name != IMPROVISED,
        }
    }
}

impl Listed for Adept {
    const NOUN: &'static str = "adept";

    fn name(&self) -> &str {
        &self.sheet.name
    }
}

impl Adept {
    pub(super) fn dramatic_uses(&self, idea: &Idea) -> i32 {
        let found = self.dramatic.iter().find(|(used, _)| used.is_same_as(idea));
        found.map_or(0, |(_, uses)| *uses)
    }

    pub(super) fn count_dramatic_use(&mut self, idea: Idea) {
        let uses = self.dramatic_uses(&idea) + 1;
        self.dramatic.retain(|(used, _)| !used.is_same_as(&idea));
        self.dramatic.push((idea, uses));
    }
}
