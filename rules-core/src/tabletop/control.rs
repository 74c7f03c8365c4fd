//! What the four systems' controls share. A control lists the [`Offer`]s that a screen draws. A
//! [`Tap`] on one gathers its dice, and becomes a [`Deed`] against the tables as they then stand.

use super::dice::Dice;
use super::edit::Editable;
use super::input::BadInput;
use super::occasion::Occasion;
use super::roster::Id;
use super::ruling::Ruling;
use super::{CurrentFact, Fact, Refusal, SystemFact, Tabletop};
use crate::journal::{Book, EntryId};

/// A button.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    pub tap: Tap,
}

impl Offer {
    /// One whose outcome is said in a line.
    pub(super) fn brief(label: impl Into<String>, fact: impl Into<SystemFact>) -> Self {
        Self {
            label: label.into(),
            tap: Tap::new(fact),
        }
    }

    /// One whose ruling is shown in full.
    pub(super) fn shown(label: impl Into<String>, fact: impl Into<SystemFact>) -> Self {
        let mut offer = Self::brief(label, fact);
        offer.tap.is_shown = true;
        offer
    }
}

/// A fact on its way to being recorded, with its dice so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Tap {
    fact: CurrentFact,
    is_shown: bool,
}

impl Tap {
    pub fn new(fact: impl Into<SystemFact>) -> Self {
        Self {
            fact: CurrentFact::new(fact, Vec::new()),
            is_shown: false,
        }
    }

    pub fn dice_thrown(&self) -> usize {
        self.fact.dice.len()
    }

    #[must_use]
    pub fn with_faces(mut self, faces: impl IntoIterator<Item = u8>) -> Self {
        self.fact.dice.extend(faces);
        self
    }
}

/// A tap that the rules accept.
#[derive(Clone, Debug, PartialEq)]
pub struct Deed {
    pub fact: Fact,
    words: Option<String>,
}

impl Deed {
    /// Whether its ruling is to be shown in full, and not said in a line.
    pub fn is_shown(&self) -> bool {
        self.words.is_none()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Said {
    /// `None` if the ruling is to be shown in full, from [`Tabletop::latest_of`].
    pub words: Option<String>,
    /// What Undo strikes out.
    pub entries: Vec<EntryId>,
}

impl Tabletop {
    /// What a tap would do, with nothing changed. It must have just the dice that it needs.
    pub fn preview(&self, tap: &Tap) -> Result<Ruling, Refusal> {
        let dice = &mut Dice::new(&tap.fact.dice);
        self.clone().rule(&tap.fact.what, dice, Occasion::default())
    }

    /// Why the rules would refuse a tap before any more dice are rolled, if they would.
    pub fn refusal_of(&self, tap: &Tap) -> Option<Refusal> {
        self.preview(tap).err().filter(|it| !it.wants_dice())
    }

    /// The offer, if the rules would take it.
    pub(super) fn allowed(&self, offer: Offer) -> Option<Offer> {
        self.refusal_of(&offer.tap).is_none().then_some(offer)
    }

    /// Adds a face from `roll`, which is given the sides, for each die that the rules ask for.
    pub fn with_dice(&self, mut tap: Tap, roll: &mut dyn FnMut(u8) -> u8) -> Tap {
        while let Err(refusal) = self.preview(&tap)
            && let Some(&BadInput::DiceWanted { count, sides, .. }) = refusal.input()
        {
            tap = tap.with_faces((0..count).map(|_| roll(sides)));
        }
        tap
    }

    pub fn deed(&self, tap: &Tap) -> Result<Deed, Refusal> {
        let Ruling {
            subject, verdict, ..
        } = self.preview(tap)?;
        Ok(Deed {
            fact: Fact::Current(tap.fact.clone()),
            words: (!tap.is_shown).then(|| format!("{subject}: {verdict}.")),
        })
    }
}

impl Book<Tabletop> {
    pub fn perform(&mut self, deed: Deed) -> Said {
        Said {
            words: deed.words,
            entries: self.record(vec![deed.fact]).ids,
        }
    }
}

/// A sheet or a spell, which an editor adds to a table, changes and removes.
pub trait Saved: Editable {
    fn added(id: Id, new: Self) -> SystemFact;
    fn changed(id: Id, edit: Self::Edit) -> SystemFact;
    fn removed(id: Id) -> SystemFact;
}

/// The buttons at the end of an editor.
#[derive(Clone, Debug, PartialEq)]
pub struct EditorOffers {
    pub save: Offer,
    pub remove: Option<Offer>,
}

impl EditorOffers {
    /// `saved` is what the table holds under this id, if anything.
    pub fn new<T: Saved>(id: Id, saved: Option<&T>, finished: T) -> Self {
        let fact = match saved {
            Some(saved) => T::changed(id, saved.edit_to(&finished)),
            None => T::added(id, finished),
        };
        Self {
            save: Offer::brief("Save", fact),
            remove: saved.map(|_| Offer::brief("Remove", T::removed(id))),
        }
    }

    pub(super) fn of_settings(fact: impl Into<SystemFact>) -> Self {
        Self {
            save: Offer::brief("Save", fact),
            remove: None,
        }
    }
}

/// Harm and Heal. `change` gives the fact that changes health by so much.
pub(super) fn health_offers<F: Into<SystemFact>>(
    amount: i32,
    change: impl Fn(i32) -> F,
) -> Vec<Offer> {
    vec![
        Offer::brief("Harm", change(-amount)),
        Offer::brief("Heal", change(amount)),
    ]
}
