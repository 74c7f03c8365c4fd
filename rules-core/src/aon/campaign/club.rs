//! Setting a campaign up: its name, house rules, catalogue and people.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Campaign, Character, Event, Fact};
use crate::aon::profile::{Physique, Worn};
use crate::aon::skills::{Definition, Sheet, TimeHeld};
use crate::aon::{CharacterId, HouseRule, HouseRuleError, SkillId, combat, skills};
use crate::journal::WeekTie;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClubFact {
    Name(String),
    /// This journal is one player's own, about this character.
    PlayAs(CharacterId),
    HouseRule {
        name: String,
        value: String,
    },
    Define(Definition),
    Add(Box<NewCharacter>),
    Edit {
        who: CharacterId,
        details: Box<Details>,
    },
    Retire {
        who: CharacterId,
        retired: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NewCharacter {
    pub who: CharacterId,
    pub week: u32,
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub player: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
    #[serde(default)]
    pub physique: Physique,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub backgrounds: Vec<SkillId>,
    #[serde(default)]
    pub established: Established,
}

/// What a character already has when they are entered. It is not checked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Established {
    pub skills: Vec<SkillId>,
    pub earned: Vec<TimeHeld>,
}

/// Only what an edit changed, so that two referees' edits to one character both hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub name: Option<String>,
    pub player: Option<String>,
    pub notes: Option<String>,
    pub body: Option<u32>,
    pub worn: Option<Worn>,
    pub armour: Option<u32>,
}

/// Why a club fact did nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum ClubEvent {
    UnknownCharacter(CharacterId),
    AlreadyAdded(CharacterId),
    BadHouseRule(HouseRuleError),
}

impl From<ClubFact> for Fact {
    fn from(fact: ClubFact) -> Self {
        Self::Club(fact)
    }
}

impl ClubFact {
    pub(super) fn who(&self) -> Option<CharacterId> {
        match self {
            Self::Add(new) => Some(new.who),
            Self::PlayAs(who) | Self::Edit { who, .. } | Self::Retire { who, .. } => Some(*who),
            Self::Name(_) | Self::HouseRule { .. } | Self::Define(_) => None,
        }
    }

    /// A swap that is moved before its week's close needs its character to move with it.
    pub(super) fn week_tie(&self) -> Option<WeekTie> {
        match self {
            Self::Add(new) => Some(WeekTie::Within(new.week)),
            _ => None,
        }
    }
}

impl Campaign {
    pub(super) fn apply_club(&mut self, fact: &ClubFact, events: &mut Vec<Event>) {
        let done = match fact {
            ClubFact::Name(name) => {
                self.name.clone_from(name);
                Ok(())
            }
            ClubFact::PlayAs(who) => {
                self.player = Some(*who);
                Ok(())
            }
            ClubFact::HouseRule { name, value } => {
                (self.set_house_rule(name, value)).map_err(ClubEvent::BadHouseRule)
            }
            ClubFact::Define(definition) => {
                self.define(definition);
                Ok(())
            }
            ClubFact::Add(new) => self.add_character(new),
            ClubFact::Edit { who, details } => self.edit_character(*who, details),
            ClubFact::Retire { who, retired } => (self.character_mut(*who))
                .map(|character| character.retired = *retired)
                .ok_or(ClubEvent::UnknownCharacter(*who)),
        };
        events.extend(done.err().map(Event::Club));
    }

    /// The house rule of this name, and its value in this campaign.
    pub fn house_rule(&self, name: &str) -> Option<(&'static HouseRule, String)> {
        let mut rules = combat::HOUSE_RULES.iter().chain(skills::HOUSE_RULES);
        let value = (self.field.rules.value(name)).or_else(|| self.skill_rules.get(name));
        rules.find(|rule| rule.name == name).zip(value)
    }

    fn set_house_rule(&mut self, name: &str, value: &str) -> Result<(), HouseRuleError> {
        match self.field.rules.set(name, value) {
            Err(HouseRuleError::UnknownName) => self.skill_rules.set(name, value),
            done => done,
        }
    }

    fn add_character(&mut self, new: &NewCharacter) -> Result<(), ClubEvent> {
        if self.characters.contains_key(&new.who) {
            return Err(ClubEvent::AlreadyAdded(new.who));
        }
        let Established { skills, earned } = &new.established;
        let character = Character {
            sheet: Sheet::established(self.skill_setting(), skills, &new.backgrounds, earned),
            name: new.name.clone(),
            player: new.player.clone(),
            notes: new.notes.clone(),
            physique: new.physique.clone(),
            retired: false,
        };
        self.characters.insert(new.who, Rc::new(character));
        self.refresh_profile(new.who);
        Ok(())
    }

    fn edit_character(&mut self, who: CharacterId, details: &Details) -> Result<(), ClubEvent> {
        fn change<T: Clone>(value: &mut T, to: &Option<T>) {
            if let Some(to) = to {
                value.clone_from(to);
            }
        }
        let character = (self.character_mut(who)).ok_or(ClubEvent::UnknownCharacter(who))?;
        change(&mut character.name, &details.name);
        change(&mut character.player, &details.player);
        change(&mut character.notes, &details.notes);
        change(&mut character.physique.body, &details.body);
        change(&mut character.physique.worn, &details.worn);
        change(&mut character.physique.armour, &details.armour);
        self.refresh_profile(who);
        Ok(())
    }
}
