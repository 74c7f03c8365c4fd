//! The four systems as one game, so that they share one journal.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::input::BadInput;
use super::occasion::{Edition, Occasion};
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

impl From<alcar::Event> for Event {
    fn from(event: alcar::Event) -> Self {
        Self::Alcar(event)
    }
}

impl From<tempered::Event> for Event {
    fn from(event: tempered::Event) -> Self {
        Self::Tempered(event.into())
    }
}

impl From<nova::Event> for Event {
    fn from(event: nova::Event) -> Self {
        Self::Nova(event)
    }
}

impl From<mage::Event> for Event {
    fn from(event: mage::Event) -> Self {
        Self::Mage(event)
    }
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
    #[serde(default, skip_serializing_if = "Edition::is_first")]
    pub edition: Edition,
}

impl Fact {
    /// With no dice yet.
    pub fn of(event: impl Into<Event>) -> Self {
        Self {
            event: event.into(),
            dice: Vec::new(),
            edition: Edition::CURRENT,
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

    pub fn wants_dice(&self) -> bool {
        matches!(self.input(), Some(BadInput::DiceWanted { .. }))
    }
}

/// What an entry did, or why it did nothing.
pub type Ruling = Result<Rc<Report>, Refusal>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tabletop {
    pub alcar: Rc<alcar::Table>,
    pub tempered: Rc<tempered::Table>,
    pub nova: Rc<nova::Table>,
    pub mage: Rc<mage::Table>,
    /// By [`System`], so that the last result is still there after a reload.
    latest: [Option<(EntryId, Rc<Report>)>; 4],
    /// By [`System`], how many entries were refused where they now stand.
    idle_entries: [usize; 4],
}

impl Tabletop {
    pub fn latest_of(&self, system: System) -> Option<&(EntryId, Rc<Report>)> {
        self.latest[system as usize].as_ref()
    }

    /// How many of a system's entries do nothing, as one may after a strike-out or a merge.
    pub fn idle_entries(&self, system: System) -> usize {
        self.idle_entries[system as usize]
    }

    /// Applies a recorded fact.
    pub fn play(&mut self, fact: &Fact, entry: EntryId, at: Timestamp) -> Ruling {
        let edition = fact.edition;
        let dice = match edition {
            Edition::First => Dice::new(&fact.dice),
            Edition::Second => Dice::recorded(&fact.dice),
        };
        self.rule(&fact.event, dice, Occasion { entry, at, edition })
    }

    fn rule(&mut self, event: &Event, mut dice: Dice, on: Occasion) -> Ruling {
        let dice = &mut dice;
        let report = Rc::new(match event {
            Event::Alcar(event) => Rc::make_mut(&mut self.alcar).apply(event, dice, on)?,
            Event::Tempered(event) => Rc::make_mut(&mut self.tempered).apply(event, dice, on)?,
            Event::Nova(event) => Rc::make_mut(&mut self.nova).apply(event, dice, on)?,
            Event::Mage(event) => Rc::make_mut(&mut self.mage).apply(event, dice, on)?,
        });
        self.latest[event.system() as usize] = Some((on.entry, report.clone()));
        Ok(report)
    }

    /// What a new fact would do, with nothing changed. It must have just the dice that it needs.
    pub fn preview(&self, fact: &Fact) -> Ruling {
        let on = Occasion {
            edition: fact.edition,
            ..Occasion::default()
        };
        self.clone().rule(&fact.event, Dice::new(&fact.dice), on)
    }

    /// Why the rules would refuse an event before any die is rolled, if they would.
    pub fn refusal_of(&self, event: impl Into<Event>) -> Option<Refusal> {
        self.preview(&Fact::of(event))
            .err()
            .filter(|refusal| !refusal.wants_dice())
    }

    pub fn allows(&self, event: impl Into<Event>) -> bool {
        self.refusal_of(event).is_none()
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
    type Event = Ruling;

    const KIND: &'static str = "tabletop";

    fn name(&self) -> &str {
        "Tabletop games"
    }

    fn apply(&mut self, fact: &Fact, id: EntryId, at: Timestamp) -> Vec<Ruling> {
        let ruling = self.play(fact, id, at);
        self.idle_entries[fact.event.system() as usize] += usize::from(ruling.is_err());
        vec![ruling]
    }
}
