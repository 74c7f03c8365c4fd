//! When this phone's clock was last found to agree with others.

use serde::{Deserialize, Serialize};

use crate::aon::campaign::Campaign;
use crate::journal::{Book, PhoneId};
use crate::time::{Span, Timestamp};

/// Well above the error of measuring by camera, and small beside a five-minute count.
pub const CLOCKS_AGREE_WITHIN: Span = Span::seconds(5);
/// A quiet spell this long divides one game from the next. Earlier games are left as they are.
pub(super) const BETWEEN_GAMES: Span = Span::hours(6);
const NOTE: &str = "agreed";

/// A clock that this phone's is compared with.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Witness {
    /// None for the club's time on the link.
    pub phone: Option<PhoneId>,
    /// How far referees have moved it, if that is known.
    #[serde(default)]
    pub offset: Option<Span>,
}

impl Witness {
    pub(super) fn has_moved_since(self, earlier: Self) -> bool {
        let offsets = self.offset.zip(earlier.offset);
        offsets.is_some_and(|(now, then)| (now - then).abs() > CLOCKS_AGREE_WITHIN)
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Agreement {
    #[serde(flatten)]
    pub with: Witness,
    pub at: Timestamp,
    /// Neither clock had been set by the other, so both were most likely right.
    #[serde(default)]
    pub is_sure: bool,
}

/// The latest with each witness, oldest first.
pub(super) fn agreements(book: &Book<Campaign>, within: Span) -> Vec<Agreement> {
    let mut all: Vec<Agreement> = book.club_folder().note(NOTE).unwrap_or_default();
    all.retain(|agreement| book.now() - agreement.at < within);
    all
}

pub(super) fn keep_agreements(book: &Book<Campaign>, all: &[Agreement]) {
    book.club_folder().keep_note(NOTE, all);
}

pub(crate) fn note_agreement(book: &Book<Campaign>, with: Witness) {
    // A note would list a campaign that may never arrive.
    if book.held().is_empty() {
        return;
    }
    let is_relays_own = with.phone.is_none();
    let mut all = agreements(book, BETWEEN_GAMES);
    all.retain(|agreement| agreement.with.phone != with.phone);
    all.push(Agreement {
        with,
        at: book.now(),
        is_sure: with.offset == Some(Span::ZERO)
            && (is_relays_own || book.clock_offset().is_zero()),
    });
    keep_agreements(book, &all);
}
