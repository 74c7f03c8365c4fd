//! What format 1 stored. Nothing here may change.

use serde::{Deserialize, Serialize};

use crate::journal::EntryId;
use crate::tabletop::roster::Id;
use crate::tabletop::{System, alcar, mage, nova, tempered};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fact {
    #[serde(rename = "event")]
    pub what: SystemFact,
    pub dice: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SystemFact {
    Alcar(AlcarFact),
    Tempered(Box<TemperedFact>),
    Nova(NovaFact),
    Mage(MageFact),
}

impl SystemFact {
    pub fn system(&self) -> System {
        match self {
            Self::Alcar(_) => System::Alcar,
            Self::Tempered(_) => System::Tempered,
            Self::Nova(_) => System::Nova,
            Self::Mage(_) => System::Mage,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AlcarFact {
    Settings(alcar::Settings),
    /// A new character, or an edit. So is each system's `Save`.
    Save(Id, Box<alcar::Sheet>),
    Remove(Id),
    Act(Id, AlcarAct),
    /// Its foes are only names in the order.
    Initiative(Vec<Id>, Vec<(String, alcar::Armour)>),
    NextRound,
    EndFight,
    Day {
        who: Vec<Id>,
        restful: bool,
        calm: bool,
        in_good_standing: Vec<Id>,
    },
    EndGame(Vec<(Id, i32)>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AlcarAct {
    RollHealth,
    Roll(alcar::Using, alcar::Task),
    /// Takes whichever roll came just before it.
    Amend(alcar::Amend),
    Health(alcar::Health, i32),
    Penalty(alcar::SkillKey, i32),
    Debt(i32),
    Invocations(i32),
    GreatSpell(String),
    Raise(alcar::Raise),
    /// Takes the next free key.
    Learn(String, alcar::SkillType),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TemperedFact {
    Settings(tempered::Settings),
    Save(Id, tempered::Sheet),
    Remove(Id),
    SaveSpell(Id, tempered::Spell),
    RemoveSpell(Id),
    Cast(tempered::Casting),
    PayUpkeep(EntryId),
    End(EntryId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NovaFact {
    Settings(nova::Settings),
    Save(Id, nova::Sheet),
    Remove(Id),
    SaveSpell(Id, nova::Spell),
    RemoveSpell(Id),
    Cast(nova::Casting),
    /// Takes whichever failure came just before it.
    Critical(Id),
    Restore(Id),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MageFact {
    Settings(mage::Settings),
    Save(Id, mage::Sheet),
    Remove(Id),
    Roll(Id, mage::Roll),
    Act(Id, MageAct),
    Rounds(i32),
    EndGame(Vec<Id>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MageAct {
    /// Takes whatever successes are in hand.
    Work(mage::Working),
    Ritual(mage::Base, i32),
    FinishRitual,
    /// Raises the trait of this name, or opens one.
    Raise(mage::Kind, String),
    Health(i32),
    #[serde(rename = "Fate")]
    Defeat(mage::Defeat),
    /// Takes the first waiting spell of this name.
    Release(String),
}
