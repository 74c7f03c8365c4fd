//! Entries that came as a file or text, with no second turn in which to ask for more.

use super::message::Sender;
use super::review::merge::{Merge, names_campaign};
use super::seasons::{can_be_entered, late_among};
use super::sync::agreements::CLOCKS_AGREE_WITHIN;
use super::sync::correction::ClockCorrection;
use super::sync::holdings::Tally;
use super::sync::onset::Onset;
use super::sync::turn::Turn;
use super::vouching::{are_vouched_for, unsafe_among};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::keys::Proof;
use crate::journal::{Book, Extras, IdSet, Parcel};
use crate::time::Span;

/// Sending and opening a file takes about this long.
const IN_TRANSIT: Span = Span::minutes(2);

#[derive(Clone, Debug, PartialEq)]
pub struct Delivery {
    pub origin: Origin,
    pub parcel: Parcel<Fact>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Backup,
    Phone(Sender),
    /// Enclosed in a turn of a guided exchange that is not going on here.
    Turn(Turn),
}

impl Delivery {
    /// Whether it has anything that the book lacks.
    pub fn has_news_for(&self, book: &Book<Campaign>) -> bool {
        match self.is_of_an_earlier_season_than(book) {
            true => !late_among(book, self.parcel.entries.clone()).is_empty(),
            false => !self.ids().is_subset(&book.readable()),
        }
    }

    pub(super) fn is_of_an_earlier_season_than(&self, book: &Book<Campaign>) -> bool {
        self.parcel.journal < book.id()
    }

    /// Of one from an earlier season, what can be entered in the book's, and how much else is late.
    pub(super) fn late_part(&self, book: &Book<Campaign>) -> (Self, usize) {
        let (campaign, mut entries) = (book.state(), late_among(book, self.parcel.entries.clone()));
        let (count, counted) = (entries.len(), campaign.season.accounted_for());
        entries.retain(|it| can_be_entered(it, &campaign, &counted));
        let origin = match self.origin.clone() {
            Origin::Phone(sender) => Origin::Phone(Sender {
                holds: None,
                ..sender
            }),
            other => other,
        };
        let by_hand = count - entries.len();
        let (journal, name) = (book.id(), campaign.name);
        let parcel = Parcel {
            journal,
            name,
            entries,
            extras: Extras::default(),
        };
        (Self { origin, parcel }, by_hand)
    }

    /// Whether it is known to come from a phone that holds the campaign as it now is.
    pub fn is_vouched_for(&self, book: &Book<Campaign>) -> bool {
        let (header, proof) = match &self.origin {
            Origin::Backup => (String::new(), &Proof::default()),
            Origin::Phone(sender) => (String::new(), &sender.proof),
            Origin::Turn(turn) => (turn.header(), &turn.proof),
        };
        are_vouched_for(book, &header, &self.parcel.entries, proof)
    }

    /// What is safe to take from a stranger. None if that is all of it.
    pub(super) fn safe_part(&self, book: &Book<Campaign>) -> Option<Self> {
        let (left_out, extras) = (
            unsafe_among(book, &self.parcel.entries),
            &self.parcel.extras,
        );
        // A stored request says which key opened it.
        let has_extras = !extras.inbox.is_empty() || extras.not_whole.is_some();
        let mut rest = (has_extras || !left_out.is_empty()).then(|| self.clone())?;
        rest.parcel.extras = Extras::default();
        (rest.parcel.entries).retain(|entry| !left_out.contains(entry.id));
        Some(rest)
    }

    /// Whether it is only some of its campaign, and no use to a phone without the rest. A backup
    /// never is: a damaged one may be all that is left.
    pub fn is_partial(&self) -> bool {
        let lacks_beginning =
            || !self.parcel.name.is_empty() && !names_campaign(&self.parcel.entries);
        match &self.origin {
            Origin::Backup => false,
            Origin::Phone(Sender {
                holds: Some(holds), ..
            }) => holds.beyond(&Tally::of(&self.ids())) > 0,
            Origin::Phone(_) | Origin::Turn(_) => lacks_beginning(),
        }
    }

    /// At least how many of its sender's entries the book would still lack after merging it.
    pub fn leaves_lacking(&self, book: &Book<Campaign>) -> usize {
        let Origin::Phone(Sender {
            holds: Some(holds), ..
        }) = &self.origin
        else {
            return 0;
        };
        let mut merged = self.ids();
        merged.insert_all(book.held());
        holds.beyond(&Tally::of(&merged))
    }

    /// What corrects for the sender's clock, if the file was made just now and that would matter.
    pub fn correction(
        &self,
        book: &Book<Campaign>,
        onset: Option<Onset>,
    ) -> Option<ClockCorrection> {
        let Origin::Phone(sender) = &self.origin else {
            return None;
        };
        let gap = book.now() - sender.at;
        if gap <= IN_TRANSIT && -gap <= CLOCKS_AGREE_WITHIN {
            return None;
        }
        ClockCorrection::of_a_sender(book, sender.phone, gap, &self.parcel.entries, onset)
    }

    /// A correction that a restore leaves behind, since it is of another phone's clock.
    pub fn correction_left_behind(&self, book: &Book<Campaign>) -> Option<Span> {
        let offset = self.parcel.extras.clock_offset;
        let is_restore = self.origin == Origin::Backup && book.held().is_empty();
        (is_restore && offset != self.offset_to_restore(book)).then_some(offset)
    }

    /// `correction` is from [`Self::correction`], if it was accepted.
    pub fn merge(&self, book: &Book<Campaign>, correction: Option<&ClockCorrection>) -> Merge {
        let merge = Merge::of(book, self.parcel.entries.clone());
        match (&self.origin, correction) {
            (Origin::Backup, _) => merge.restoring(Extras {
                clock_offset: self.offset_to_restore(book),
                ..self.parcel.extras.clone()
            }),
            (Origin::Phone(_), Some(correction)) => merge.correcting(correction),
            (Origin::Phone(_), None) | (Origin::Turn(_), _) => merge,
        }
    }

    fn offset_to_restore(&self, book: &Book<Campaign>) -> Span {
        let extras = &self.parcel.extras;
        let is_new = book.held().is_empty() && book.season_it_follows().is_none();
        match is_new && extras.clock_of == Some(book.writer().phone()) {
            true => extras.clock_offset,
            false => Span::ZERO,
        }
    }

    fn ids(&self) -> IdSet {
        self.parcel.entries.iter().map(|entry| entry.id).collect()
    }
}
