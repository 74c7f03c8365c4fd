//! A mage's sheet as it is stored, and its price.

use serde::{Deserialize, Serialize};

use super::{Refusal, Settings};
use crate::tabletop::input::{BadInput, Field, check_name, check_names, check_note, same_name};
use crate::tabletop::report::Sum;
use crate::vocabulary::vocabulary;

pub const LEVEL: Field = Field::new("Level", 0, 10);
pub const STARTING_POINTS: Field = Field::new("Starting points", 0, 99_999);
pub const BASE: Field = Field::new("Base", 0, 999);
pub const DEFENCE: Field = Field::new("Defence", 0, 999);
pub const DODGE: Field = Field::new("Dodge base", 0, 999);
pub const ARMOUR: Field = Field::new("Armour", 0, 999);
pub const HEALTH: Field = Field::new("Health", 1, 999);
pub const TRAITS: Field = Field::new("The number of traits", 0, 200);
pub const SAVED_ROLLS: Field = Field::new("The number of saved rolls", 0, 50);

vocabulary! {
    pub enum Kind {
        Stat = "stat",
        Skill = "skill",
        Power = "power",
        Imbuement = "imbuement",
        Equipment = "equipment",
        Item = "magic item",
    }
}

impl Kind {
    /// The whole price of a level (R1).
    pub fn price(self, level: i32, settings: Settings) -> i32 {
        let step = match self {
            Self::Skill => 3,
            Self::Stat => 5,
            Self::Power | Self::Imbuement => 10,
            Self::Equipment | Self::Item => 0,
        };
        step * if settings.pay_each_level {
            level * (level + 1) / 2
        } else {
            level
        }
    }

    /// What a trait of this kind is tied to.
    pub fn boosts(self) -> Option<Self> {
        match self {
            Self::Imbuement => Some(Self::Stat),
            Self::Equipment | Self::Item => Some(Self::Skill),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trait {
    pub kind: Kind,
    pub name: String,
    pub level: i32,
    /// The name of the stat or skill that it boosts, if its kind does.
    pub tied_to: String,
}

impl Trait {
    pub fn new(kind: Kind, name: &str, level: i32, tied_to: &str) -> Self {
        Self {
            kind,
            name: name.to_owned(),
            level,
            tied_to: tied_to.to_owned(),
        }
    }
}

/// A number typed in, plus the levels of the traits named (R3).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Base {
    pub typed: i32,
    pub traits: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guard {
    pub defence: i32,
    pub dodge: i32,
    pub armour: i32,
}

impl Guard {
    pub(super) fn check(self) -> Result<Self, BadInput> {
        DEFENCE.check(self.defence)?;
        DODGE.check(self.dodge)?;
        ARMOUR.check(self.armour)?;
        Ok(self)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub starting_points: i32,
    pub traits: Vec<Trait>,
    pub saved_rolls: Vec<(String, Base)>,
    pub guard: Guard,
    pub health: i32,
    pub notes: String,
}

impl Sheet {
    pub fn find(&self, name: &str) -> Result<&Trait, BadInput> {
        let found = self
            .traits
            .iter()
            .find(|known| same_name(&known.name, name));
        found.ok_or(BadInput::Gone("trait"))
    }

    pub fn names_of(&self, kind: Kind) -> Vec<&str> {
        let traits = self.traits.iter().filter(|known| known.kind == kind);
        traits.map(|known| &*known.name).collect()
    }

    /// Replaces the trait of this name, or adds it.
    pub(super) fn put(&mut self, new: Trait) {
        let mut traits = self.traits.iter_mut();
        match traits.find(|old| old.kind == new.kind && same_name(&old.name, &new.name)) {
            Some(old) => *old = new,
            None => self.traits.push(new),
        }
    }

    pub fn spent(&self, settings: Settings) -> Sum {
        let mut spent = Sum::new("Points spent");
        for known in &self.traits {
            let label = format!("{} {}", known.name, known.level);
            spent.add(&label, known.kind.price(known.level, settings));
        }
        spent
    }

    pub fn base(&self, base: &Base) -> Result<Sum, BadInput> {
        let mut total = Sum::new("Total");
        total.add("Base", BASE.check(base.typed)?);
        TRAITS.count(base.traits.len())?;
        for name in &base.traits {
            total.show(name, self.find(name)?.level);
        }
        Ok(total)
    }

    /// Experience and starting points are one currency (R2).
    pub fn check(&self, experience: i32, settings: Settings) -> Result<(), Refusal> {
        check_name("A name", &self.name)?;
        check_note("Notes", &self.notes)?;
        HEALTH.check(self.health)?;
        self.guard.check()?;
        self.check_traits()?;
        SAVED_ROLLS.count(self.saved_rolls.len())?;
        for (name, base) in &self.saved_rolls {
            check_name("A saved roll's name", name)?;
            self.base(base)?;
        }
        let granted = STARTING_POINTS.check(self.starting_points)? + experience;
        match self.spent(settings).total() {
            spent if spent > granted => Err(Refusal::Overspent { spent, granted }),
            _ => Ok(()),
        }
    }

    fn check_traits(&self) -> Result<(), Refusal> {
        TRAITS.count(self.traits.len())?;
        let names: Vec<&str> = self.traits.iter().map(|known| &*known.name).collect();
        check_names("A trait's name", &names)?;
        let (mut powers, mut imbued, mut mastered) = (0, false, false);
        for known in &self.traits {
            let held = LEVEL.check(known.level)? > 0;
            powers += i32::from(held && known.kind == Kind::Power);
            imbued |= held && known.kind == Kind::Imbuement;
            mastered |= known.level == 10 && known.kind == Kind::Power;
            if let Some(kind) = known.kind.boosts()
                && !self
                    .find(&known.tied_to)
                    .is_ok_and(|tied| tied.kind == kind)
            {
                return Err(Refusal::Untied(known.name.clone(), kind));
            }
        }
        // An imbuement counts as a new power (R13).
        if (powers > 1 || imbued) && !mastered {
            return Err(Refusal::SecondPower);
        }
        Ok(())
    }
}
