//! The lists in which a skill names other skills and strictures.

use rules_core::aon::skills::{Catalogue, Definition, Skill, TimeHeld};

#[derive(Clone, Copy, PartialEq)]
pub enum List {
    /// One group; the place after the last starts another.
    Needs(usize),
    With,
    Time,
    Excludes,
    Bars,
    Strictures,
    Breaks,
}

impl List {
    pub fn title(self) -> &'static str {
        match self {
            Self::Needs(0) => "Needs one of",
            Self::Needs(_) => "And one of",
            Self::With => "With the background",
            Self::Time => "After time with",
            Self::Excludes => "Excludes, while held",
            Self::Bars => "Bars for good",
            Self::Strictures => "Binds you to",
            Self::Breaks => "Breaks",
        }
    }

    fn is_of_strictures(self) -> bool {
        matches!(self, Self::Strictures | Self::Breaks)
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
        skills.iter().map(|id| id.as_str()).collect()
    }

    /// Their names.
    pub fn members(self, skill: &Skill, catalogue: &Catalogue) -> Vec<String> {
        let name = |id: &str| match self.is_of_strictures() {
            true => catalogue.stricture_name(&id.into()).to_owned(),
            false => catalogue.skill_name(&id.into()).to_owned(),
        };
        self.ids(skill).into_iter().map(name).collect()
    }

    /// What could be added.
    pub fn options(self, skill: &Skill, catalogue: &Catalogue) -> Vec<Definition> {
        let fits = |item: &Definition| match item {
            Definition::Stricture(_) => self.is_of_strictures(),
            Definition::Skill(other) if other.id != skill.id => match self {
                Self::With => other.background,
                Self::Time => true,
                _ => !other.background && !self.is_of_strictures(),
            },
            _ => false,
        };
        let (members, mut options) = (self.ids(skill), catalogue.definitions());
        options.retain(|item| fits(item) && !item.is_retired() && !members.contains(&item.id()));
        options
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
