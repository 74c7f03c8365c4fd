//! An adept: the checks on their sheet, and what casting has left on them.

use serde::{Deserialize, Serialize};

use super::{Agent, COVENANT, Casting, IMPROVISED, Movement, Refusal, Sheet, Spell, Subtlety};
use crate::names::capitalised;
use crate::tabletop::input::{Limit, check_name, check_note, same_name};
use crate::tabletop::roster::{Id, Listed};
use crate::tabletop::ruling::Sum;

pub const LEVEL: Limit = Limit::new("Level", 1, 40);
pub const MODIFIERS: [Limit; 3] = [
    Limit::new("Int", -5, 20),
    Limit::new("Wis", -5, 20),
    Limit::new("Cha", -5, 20),
];
pub const INNATE: Limit = Limit::new("Innate ability", -20, 20);
pub const PERMANENT: Limit = Limit::new("Permanent Discord", 0, 999);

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

    pub fn rank_limit(&self) -> Limit {
        Limit::new("Ranks", 0, self.level + 3)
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
        for (limit, modifier) in MODIFIERS.into_iter().zip(self.modifiers) {
            limit.check(modifier)?;
        }
        let (mut spent, points) = (0, self.skill_points());
        for ranks in self.ranks {
            spent += self.rank_limit().check(ranks)?;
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
    pub(crate) listed: Option<Id>,
    /// `None` for one that is known by its name alone.
    pub(crate) effects: Option<Vec<EffectIdea>>,
}

/// What makes an effect the effect that it is.
type EffectIdea = (Vec<Agent>, Subtlety, Option<Movement>);

impl Idea {
    pub(super) fn of(casting: &Casting) -> Self {
        let (spell, listed) = (&casting.spell, casting.listed);
        let effects = spell.effects.iter().map(|effect| {
            let mut agents = effect.agents.clone();
            agents.sort();
            agents.dedup();
            (agents, effect.subtlety, effect.movement)
        });
        Self {
            name: spell.name.clone(),
            listed,
            effects: Some(effects.collect()),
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
