//! The four systems as one game, so that they share one journal.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::input::BadInput;
use super::report::Report;
use super::{alcar, mage, nova, tempered};
use crate::journal::{EntryId, Game};
use crate::time::Timestamp;
use crate::vocabulary::vocabulary;

vocabulary! {
    pub enum System { Alcar = "alcar", Tempered = "tempered", Nova = "nova", Mage = "mage" }
}

impl System {
    pub fn title(self) -> &'static str {
        ["Alcar's d10", "Tempered Magic", "Nova Magik", "Mage, 8div3"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Alcar(alcar::Event),
    Tempered(Box<tempered::Event>),
    Nova(nova::Event),
    Mage(mage::Event),
}

impl Event {
    pub fn system(&self) -> System {
        match self {
            Self::Alcar(_) => System::Alcar,
            Self::Tempered(_) => System::Tempered,
            Self::Nova(_) => System::Nova,
            Self::Mage(_) => System::Mage,
        }
    }
}

/// What is stored: an event, and the faces of its dice in the order in which the rules drew them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fact {
    pub event: Event,
    pub dice: Vec<u8>,
}

impl Fact {
    /// With no dice yet.
    pub fn of(event: Event) -> Self {
        Self {
            event,
            dice: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Alcar(#[from] alcar::Refusal),
    #[error(transparent)]
    Tempered(#[from] tempered::Refusal),
    #[error(transparent)]
    Nova(#[from] nova::Refusal),
    #[error(transparent)]
    Mage(#[from] mage::Refusal),
}

impl Refusal {
    /// The fault in the input, if that is all it is.
    pub fn input(&self) -> Option<&BadInput> {
        match self {
            Self::Alcar(alcar::Refusal::Input(bad))
            | Self::Tempered(tempered::Refusal::Input(bad))
            | Self::Nova(nova::Refusal::Input(bad))
            | Self::Mage(mage::Refusal::Input(bad)) => Some(bad),
            _ => None,
        }
    }
}

/// What an entry did, or why it did nothing.
pub type Told = Result<Rc<Report>, Refusal>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tabletop {
    pub alcar: Rc<alcar::Table>,
    pub tempered: Rc<tempered::Table>,
    pub nova: Rc<nova::Table>,
    pub mage: Rc<mage::Table>,
    /// By [`System`], so that the last result is still there after a reload.
    latest: [Option<(EntryId, Rc<Report>)>; 4],
}

impl Tabletop {
    pub fn latest_of(&self, system: System) -> Option<&(EntryId, Rc<Report>)> {
        self.latest[system as usize].as_ref()
    }

    pub fn play(&mut self, fact: &Fact, id: EntryId, at: Timestamp) -> Told {
        let dice = &mut Dice::new(&fact.dice);
        let report = Rc::new(match &fact.event {
            Event::Alcar(event) => Rc::make_mut(&mut self.alcar).apply(event, dice, at)?,
            Event::Tempered(event) => Rc::make_mut(&mut self.tempered).apply(event, dice, id)?,
            Event::Nova(event) => Rc::make_mut(&mut self.nova).apply(event, dice)?,
            Event::Mage(event) => Rc::make_mut(&mut self.mage).apply(event, dice)?,
        });
        self.latest[fact.event.system() as usize] = Some((id, report.clone()));
        Ok(report)
    }

    /// What the fact would do, with nothing changed.
    pub fn preview(&self, fact: &Fact) -> Told {
        self.clone()
            .play(fact, EntryId::default(), Timestamp::default())
    }

    /// Adds a face from `roll`, which is given the sides, for each die that the rules ask for.
    pub fn with_dice(&self, mut fact: Fact, roll: &mut dyn FnMut(u8) -> u8) -> Fact {
        while let Err(refusal) = self.preview(&fact)
            && let Some(&BadInput::DiceWanted { count, sides, .. }) = refusal.input()
        {
            fact.dice.extend((0..count).map(|_| roll(sides)));
        }
        fact
    }
}

impl Game for Tabletop {
    type Fact = Fact;
    type Event = Told;

    const KIND: &'static str = "tabletop";

    fn name(&self) -> &str {
        "Tabletop games"
    }

    fn apply(&mut self, fact: &Fact, id: EntryId, at: Timestamp) -> Vec<Told> {
        vec![self.play(fact, id, at)]
    }
}
