//! The referees' stream of entries: how far this phone has read it, and what it lacks.

use serde::{Deserialize, Serialize};

use super::Trouble;
use super::letter::{Letter, log_subject};
use super::parts::{Gap, Part, Parts};
use crate::aon::KeyId;
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::keys::{Login, Nonces, Proof};
use crate::exchange::sync::agreements::Witness;
use crate::exchange::{
    CLOCKS_AGREE_WITHIN, ClockCorrection, Message, Onset, Packed, Refusal, Sender,
    note_held_by_another_phone,
};
use crate::hash::digest_of_bytes;
use crate::journal::{Book, Entry, IdSet, JournalId, Parcel, ParcelError};
use crate::limits::{IMPORT_BYTES_MAX, checked_span};
use crate::time::{Span, Timestamp};

const NOTE: &str = "link-place";
const ENTRIES_A_LETTER: usize = 500;
/// Thirteen seconds of a weak signal, which is all that is lost when it drops.
const BYTES_A_LETTER: usize = 64_000;

/// When a referee last chose the right time, by the relay's clock, and how far ahead of that it is.
type Standard = (Timestamp, Span);

/// The ids of a letter's entries, the standard that its sender goes by, and which part it is.
#[derive(Serialize, Deserialize)]
pub(super) struct Label(
    IdSet,
    Standard,
    #[serde(default, skip_serializing_if = "Option::is_none")] pub Option<Part>,
);

/// Stores entries that are new here.
type Take<'a> = &'a mut dyn FnMut(&mut Book<Campaign>, Vec<Entry<Fact>>) -> Result<(), Trouble>;

/// Kept between launches. Losing it costs only reading the stream again.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Place {
    channel: KeyId,
    /// The last letter read: its number and digest.
    last: (u32, u64),
    /// Only what has been read back, since a relay can lose what it has acknowledged.
    on_relay: IdSet,
    standard: Standard,
}

#[derive(Default)]
pub(super) struct Log {
    place: Place,
    is_noted: bool,
    /// On this connection.
    sent: IdSet,
    /// What the relay had when a colleague last wrote, which they will have read.
    read_by_another: IdSet,
    /// How far the phone's own clock is ahead of the relay's.
    phone_ahead: Span,
    /// A standard was chosen here, and nobody has been told.
    has_chosen: bool,
    /// Letters were passed over, so reading must begin again from the place.
    pub has_skipped: bool,
    parts: Parts,
    /// This connection began at the stream's first letter.
    reads_all: bool,
}

impl Log {
    /// `None` if this phone has never reached that relay.
    pub fn noted(book: &Book<Campaign>, login: &Login) -> Option<Self> {
        let place = (book.folder().note::<Place>(NOTE)).filter(|it| it.channel == login.channel)?;
        Some(Self {
            place,
            ..Self::default()
        })
    }

    pub fn last_read(&self) -> u32 {
        self.place.last.0
    }

    /// `last` is what the relay now has under the number last read. Anything else there means that
    /// it was wiped or restored, so its numbers say nothing.
    pub fn connect(
        &mut self,
        book: &Book<Campaign>,
        login: &Login,
        last: &[u8],
        phone_ahead: Span,
    ) {
        if digest_of_bytes(last) != self.place.last.1 || self.has_lost_some(book) {
            (self.place.last, self.place.on_relay) = Default::default();
        }
        self.reads_all = self.last_read() == 0;
        (self.place.channel, self.phone_ahead) = (login.channel, phone_ahead);
        (self.sent, self.has_skipped, self.is_noted) = (IdSet::default(), false, false);
    }

    /// Whether the relay has entries that this phone once read, and now cannot.
    pub fn has_lost_some(&self, book: &Book<Campaign>) -> bool {
        !self.place.on_relay.is_subset(&book.readable())
    }

    pub fn note(&mut self, book: &Book<Campaign>) {
        if !std::mem::replace(&mut self.is_noted, true) {
            book.folder().keep_note(NOTE, &self.place);
            note_held_by_another_phone(book, &self.read_by_another);
        }
    }

    pub fn waiting(&self, book: &Book<Campaign>) -> IdSet {
        book.readable().without(&self.place.on_relay)
    }

    /// How far the club's time is ahead of this phone's game time, if that matters.
    pub fn clock_gap(&self, book: &Book<Campaign>) -> Option<Span> {
        let gap = self.place.standard.1 - self.phone_ahead - book.clock_offset();
        (gap.abs() > CLOCKS_AGREE_WITHIN).then_some(gap)
    }

    /// The club's time.
    pub fn witness(&self) -> Witness {
        Witness {
            phone: None,
            offset: Some(self.place.standard.1),
        }
    }

    pub fn correction(
        &self,
        book: &Book<Campaign>,
        onset: Option<Onset>,
    ) -> Option<ClockCorrection> {
        let (gap, witness) = (self.clock_gap(book)?, Some(self.witness()));
        Some(ClockCorrection::of_this_phone(book, gap, witness, onset))
    }

    pub fn keep_own_time(&mut self, book: &Book<Campaign>) {
        if self.clock_gap(book).is_some() {
            let ahead = self.phone_ahead + book.clock_offset();
            let chosen = (book.now() - ahead).max(self.place.standard.0 + Span(1));
            (self.place.standard, self.has_chosen, self.is_noted) = ((chosen, ahead), true, false);
        }
    }

    /// Gives `take` the entries that are new here, and counts the letters that it drops. Nothing
    /// is taken while the clocks differ: a phone corrects its own entries before it sees others'.
    pub fn hear(
        &mut self,
        book: &mut Book<Campaign>,
        login: &Login,
        letters: &[Letter],
        dropped: &mut usize,
        take: Take,
    ) -> Result<(), Trouble> {
        let Some(last) = letters.last() else {
            return Ok(());
        };
        let (mut on_relay, mut entries) = (self.place.on_relay.clone(), Vec::new());
        let (mut held, mut junk, mut is_from_another) = (book.readable(), 0, false);
        let had_skipped = std::mem::replace(&mut self.has_skipped, true);
        let mut has_gap = false;
        for letter in letters {
            let opened = letter.open(&login.secret);
            let read = opened.and_then(|(Label(ids, standard, part), mut packed)| {
                checked_span(standard.1)?;
                self.place.standard = self.place.standard.max(standard);
                if ids.is_subset(&held) || had_skipped {
                    let is_whole = part.is_none_or(|(_, place, count)| place >= count.max(1) - 1);
                    return Ok(if is_whole { ids } else { IdSet::default() });
                }
                match part.map(|part| self.parts.add(part, &packed.0)) {
                    None => {}
                    Some(Ok(Some(whole))) => packed = whole,
                    Some(Ok(None)) => return Ok(IdSet::default()),
                    Some(Err(Gap)) => {
                        has_gap = true;
                        return Err(Refusal::Damaged);
                    }
                }
                let new = entries_in(&packed, book.id(), login)?;
                let ids = new.iter().map(|entry| entry.id).collect();
                let new = new.into_iter();
                entries.extend(new.filter(|entry| held.insert(entry.id)));
                is_from_another = true;
                Ok(ids)
            });
            match read {
                Err(Refusal::Newer | Refusal::Parcel(ParcelError::Newer)) => {
                    return Err(Trouble::Newer);
                }
                Ok(ids) if ids.is_empty() || !ids.is_subset(&on_relay) => on_relay.insert_all(&ids),
                Ok(_) | Err(_) => junk += 1,
            }
        }
        // The first parts were read before the page was last closed.
        if has_gap && !self.reads_all {
            (self.place.last, self.place.on_relay) = Default::default();
            return Ok(());
        }
        if had_skipped || self.clock_gap(book).is_some() {
            return Ok(());
        }
        if !entries.is_empty() {
            take(book, entries)?;
        }
        let before = std::mem::replace(&mut self.place.on_relay, on_relay);
        if is_from_another {
            self.read_by_another = before;
        }
        self.place.last = (last.number, digest_of_bytes(&last.bytes));
        (self.has_skipped, self.is_noted) = (false, false);
        *dropped += junk;
        Ok(())
    }

    /// Whatever this phone holds and the relay lacks, whoever wrote it.
    ///
    /// # Errors
    /// The era of the keys among it, if that is later than the link's.
    pub fn letters(
        &mut self,
        book: &Book<Campaign>,
        login: &Login,
        nonces: Nonces,
    ) -> Result<Vec<Letter>, u32> {
        let unsent = self.waiting(book).without(&self.sent);
        if unsent.is_empty() && !self.has_chosen {
            return Ok(Vec::new());
        }
        let mut all = book.parcel(&unsent);
        let era = latest_era(&all.entries);
        if era > login.era {
            return Err(era);
        }
        self.sent.insert_all(&unsent);
        self.has_chosen = false;
        let entries = std::mem::take(&mut all.entries);
        // Oldest first, so that a new phone replays each entry once.
        let mut order: Vec<_> = entries.iter().collect();
        order.sort_by_cached_key(|entry| entry.at);
        let (mut rest, mut count, mut letters) = (&order[..], ENTRIES_A_LETTER, Vec::new());
        loop {
            let (run, later) = rest.split_at(count.min(rest.len()));
            let sender = Sender {
                phone: book.writer().phone(),
                at: book.now(),
                holds: None,
                // The letter's seal is its proof.
                proof: Proof::default(),
            };
            let parcel = Parcel {
                entries: run.iter().map(|&entry| entry.clone()).collect(),
                ..all.clone()
            };
            let packed = Message::Entries(sender, parcel).pack().0;
            let parts = packed.len().div_ceil(BYTES_A_LETTER) as u32;
            if parts > 1 && run.len() > 1 {
                count = run.len() / 2;
                continue;
            }
            let ids = run.iter().map(|entry| entry.id).collect();
            let mut label = Label(ids, self.place.standard, None);
            let whole = (parts > 1).then(|| digest_of_bytes(&packed));
            for (place, bytes) in (0..).zip(packed.chunks(BYTES_A_LETTER)) {
                label.2 = whole.map(|whole| (whole, place, parts));
                let subject = log_subject(login, book.id().season());
                letters.push(Letter::new(subject, &login.secret, &label, bytes, nonces));
            }
            (rest, count) = (later, ENTRIES_A_LETTER);
            if rest.is_empty() {
                return Ok(letters);
            }
        }
    }
}

/// What a letter's message brings for this journal.
pub(super) fn entries_in(
    packed: &Packed,
    journal: JournalId,
    login: &Login,
) -> Result<Vec<Entry<Fact>>, Refusal> {
    match Message::unpack(packed, &mut { IMPORT_BYTES_MAX })? {
        Message::Entries(_, it)
            if it.journal == journal && latest_era(&it.entries) <= login.era =>
        {
            Ok(it.entries)
        }
        _ => Err(Refusal::Foreign),
    }
}

/// Whoever has an old key must never be sent a new one, nor be believed about one.
fn latest_era(entries: &[Entry<Fact>]) -> u32 {
    let eras = entries.iter().filter_map(|entry| match entry.fact()? {
        Fact::Key(it) => Some(it.era()),
        _ => None,
    });
    eras.max().unwrap_or(0)
}
