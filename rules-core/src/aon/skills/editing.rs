//! What the catalogue's editor may offer, and what it makes of a draft.

use super::{Catalogue, Fault};
use crate::aon::SkillId;
use crate::aon::stored::{Definition, DefinitionKind, Skill, TimeHeld};

use crate::aon::stored::Price;
use crate::names::reading_order;

/// The lengths of lock-out that are offered as a price. A spreadsheet can give any.
const LOCK_OUT_SECONDS: [u32; 6] = [5, 10, 30, 60, 120, 300];

pub fn offered_prices() -> Vec<Price> {
    let mut prices = vec![Price::DeathCount];
    prices.extend(Price::CALLS.map(Price::Call));
    prices.extend(LOCK_OUT_SECONDS.map(Price::NoWeapon));
    prices.extend(LOCK_OUT_SECONDS.map(Price::NoAbilities));
    prices
}

/// One of the lists in which a skill names other skills or strictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkillList {
    /// One group of needs. The place after the last starts another.
    Needs(usize),
    With,
    Time,
    Excludes,
    Bars,
    Strictures,
    Breaks,
}

impl SkillList {
    fn kind(self) -> DefinitionKind {
        match self {
            Self::Strictures | Self::Breaks => DefinitionKind::Stricture,
            Self::Needs(_) | Self::With | Self::Time | Self::Excludes | Self::Bars => {
                DefinitionKind::Skill
            }
        }
    }

    fn ids(self, skill: &Skill) -> Vec<&str> {
        let skills = match self {
            Self::Needs(group) => skill.needs.get(group).map_or(&[][..], Vec::as_slice),
            Self::With => &skill.with,
            Self::Excludes => &skill.excludes,
            Self::Bars => &skill.bars,
            Self::Time => return skill.time.iter().map(|time| time.skill.as_str()).collect(),
            Self::Strictures => return skill.strictures.iter().map(|id| id.as_str()).collect(),
            Self::Breaks => return skill.breaks.iter().map(|id| id.as_str()).collect(),
        };
        skills.iter().map(SkillId::as_str).collect()
    }

    /// The names of those in it, or their ids where a merge has not brought them yet.
    pub fn names(self, skill: &Skill, catalogue: &Catalogue) -> Vec<String> {
        let name = |id: &str| catalogue.name_of(self.kind(), id);
        self.ids(skill).into_iter().map(name).collect()
    }

    /// What could be added.
    pub fn candidates(self, skill: &Skill, catalogue: &Catalogue) -> Vec<Definition> {
        let suits = |other: &Skill| match self {
            Self::With => other.background,
            Self::Time => true,
            Self::Needs(_) | Self::Excludes | Self::Bars => !other.background,
            Self::Strictures | Self::Breaks => false,
        };
        let fits = |definition: &Definition| match definition {
            Definition::Stricture(_) => self.kind() == DefinitionKind::Stricture,
            Definition::Skill(other) => {
                other.id != skill.id && suits(other) && !catalogue.has_retired(other)
            }
            _ => false,
        };
        let (members, mut definitions) = (self.ids(skill), catalogue.definitions());
        definitions.retain(|definition| {
            fits(definition) && !definition.is_retired() && !members.contains(&definition.id())
        });
        definitions.sort_by_cached_key(|it| reading_order(it.name()));
        definitions
    }

    pub fn add(self, skill: &mut Skill, id: &str) {
        match self {
            Self::Needs(group) => match skill.needs.get_mut(group) {
                Some(group) => group.push(id.into()),
                None => skill.needs.push(vec![id.into()]),
            },
            Self::With => skill.with.push(id.into()),
            Self::Time => skill.time.push(TimeHeld {
                skill: id.into(),
                interactives: 1,
            }),
            Self::Excludes => skill.excludes.push(id.into()),
            Self::Bars => skill.bars.push(id.into()),
            Self::Strictures => skill.strictures.push(id.into()),
            Self::Breaks => skill.breaks.push(id.into()),
        }
    }

    /// A group of needs goes with its last member.
    pub fn remove(self, skill: &mut Skill, place: usize) {
        if place >= self.ids(skill).len() {
            return;
        }
        match self {
            Self::Needs(group) => drop(skill.needs[group].remove(place)),
            Self::With => drop(skill.with.remove(place)),
            Self::Time => drop(skill.time.remove(place)),
            Self::Excludes => drop(skill.excludes.remove(place)),
            Self::Bars => drop(skill.bars.remove(place)),
            Self::Strictures => drop(skill.strictures.remove(place)),
            Self::Breaks => drop(skill.breaks.remove(place)),
        }
        skill.needs.retain(|group| !group.is_empty());
    }
}

impl Catalogue {
    /// The draft as it would be recorded, with an id if it is new, or what stops that.
    pub fn checked(&self, draft: &Definition) -> Result<Definition, Vec<Fault>> {
        let definition = self.finished(draft);
        let faults = self.faults_after(std::slice::from_ref(&definition));
        if faults.is_empty() {
            Ok(definition)
        } else {
            Err(faults)
        }
    }

    /// The draft tidied, and with an id if it is new.
    pub fn finished(&self, draft: &Definition) -> Definition {
        let mut definition = draft.clone();
        definition.tidy();
        if definition.id().is_empty() {
            definition.set_id(&self.free_id(definition.kind(), definition.name()));
        }
        definition
    }

    /// The skills in play that need this skill or background, now or for a time.
    pub fn opened_by<'a>(&'a self, id: &'a SkillId) -> impl Iterator<Item = &'a Skill> {
        let skills = self.skills.values().map(AsRef::as_ref);
        skills.filter(move |skill: &&Skill| {
            skill.prerequisites().any(|other| other == id) && !self.has_retired(skill)
        })
    }
}
