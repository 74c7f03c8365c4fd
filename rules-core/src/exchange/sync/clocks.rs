//! Correcting a wrong clock. Game time and the entries made by it move together, so that nobody's
//! count jumps.

use serde::{Deserialize, Serialize};

use crate::aon::campaign::{Campaign, Fact};
use crate::journal::{Book, Entry, EntryId, IdSet, PhoneId};
use crate::time::{Span, Timestamp};

/// Well above the error of measuring by camera, and small beside a five-minute count.
pub const CLOCKS_AGREE_WITHIN: Span = Span::seconds(5);
/// A quiet spell this long divides one game from the next. Earlier games are left as they are.
const BETWEEN_GAMES: Span = Span::hours(6);
/// Two phones do not agree on a time this wrong, so one of them has jumped since.
const JUMP: Span = Span::minutes(30);
const NOTE: &str = "agreed";

/// The last time that a scanned exchange found this phone's clock to agree with another's.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Agreement {
    phone: PhoneId,
    at: Timestamp,
}

fn agreements(book: &Book<Campaign>, within: Span) -> Vec<Agreement> {
    let mut all: Vec<Agreement> = book.folder().note(NOTE).unwrap_or_default();
    all.retain(|agreement| book.now() - agreement.at < within);
    all
}

pub(crate) fn note_agreement(book: &Book<Campaign>, phone: PhoneId) {
    // A note would list a campaign that may never arrive.
    if book.held().is_empty() {
        return;
    }
    let mut all = agreements(book, BETWEEN_GAMES);
    all.retain(|agreement| agreement.phone != phone);
    all.push(Agreement {
        phone,
        at: book.now(),
    });
    book.folder().keep_note(NOTE, &all);
}

/// Moves this phone's game time, and with it the entries of this game that went by that time.
/// `witness` is the phone that it was compared with.
pub fn correct_clock(book: &mut Book<Campaign>, by: Span, witness: Option<PhoneId>) {
    let quiet = BETWEEN_GAMES + by.abs();
    let mut agreed = agreements(book, quiet);
    let mut phones = vec![book.writer().phone()];
    let last_agreed = agreed.last().map(|agreement| agreement.at);
    // A slow phone that was corrected here, and has since set itself right, is fast by as much.
    let set_itself = (book.clock_offset() + by).abs() <= CLOCKS_AGREE_WITHIN;
    let since = if by < Span::ZERO && last_agreed.is_some() && (-by >= JUMP || set_itself) {
        last_agreed.map(|at| at - by)
    } else {
        // Phones that agreed with this one were wrong with it, except for what the witness has.
        phones.extend(agreed.iter().map(|agreement| agreement.phone));
        phones.retain(|&phone| Some(phone) != witness);
        agreed
            .iter()
            .find(|agreement| Some(agreement.phone) == witness)
            .map(|found| found.at)
    };
    let mut run = IdSet::default();
    phones
        .iter()
        .for_each(|&phone| run.insert_all(&book.latest_run(phone, quiet)));
    let entries = book.parcel(&run).entries;
    let wrong = entries
        .iter()
        .filter(|entry| Some(recorded(book, entry)) >= since);
    // Before any scanned exchange, a shift can only have come from a right phone, by way of a file.
    let is_corrected = |id| last_agreed.is_none() && !book.replay().shift_of(id).is_zero();
    let wrong = wrong.filter(|entry| !is_corrected(entry.id));
    let wrong: IdSet = wrong.map(|entry| entry.id).collect();
    book.shift_entries(&wrong, by);
    book.move_clock(by);
    book.finish_rebuild();
    agreed.retain(|agreement| Some(agreement.at) > since);
    agreed
        .iter_mut()
        .for_each(|agreement| agreement.at = agreement.at + by);
    book.folder().keep_note(NOTE, &agreed);
}

fn recorded(book: &Book<Campaign>, entry: &Entry<Fact>) -> Timestamp {
    entry.at + book.replay().shift_of(entry.id)
}

/// One phone's entries whose time has not come here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FutureEntries {
    pub phone: PhoneId,
    pub entries: usize,
    /// How far off the last one is. The clocks differ by at least this.
    pub ahead: Span,
}

/// Leaves out what a small difference between clocks explains.
pub fn from_the_future(book: &Book<Campaign>) -> Vec<FutureEntries> {
    let mut all: Vec<FutureEntries> = Vec::new();
    for (at, entry) in book.replay().waiting() {
        let (phone, ahead) = (entry.id.writer.phone(), at - book.now());
        match all.iter_mut().find(|early| early.phone == phone) {
            Some(early) => {
                *early = FutureEntries {
                    phone,
                    entries: early.entries + 1,
                    ahead,
                }
            }
            None => all.push(FutureEntries {
                phone,
                entries: 1,
                ahead,
            }),
        }
    }
    all.retain(|early| early.ahead > CLOCKS_AGREE_WITHIN);
    all
}

impl FutureEntries {
    /// The other phone was fast: its latest game moves back, to end now.
    pub fn bring_back(self, book: &mut Book<Campaign>) {
        let run = book.latest_run(self.phone, BETWEEN_GAMES + self.ahead);
        book.shift_entries(&run, -self.ahead);
    }

    /// This phone is slow: its time and its latest game move forward to meet the other's.
    pub fn catch_up(self, book: &mut Book<Campaign>) {
        if self.phone == book.writer().phone() {
            // Another phone has already moved this one's entries, which is why they are early.
            book.move_clock(self.ahead);
        } else {
            correct_clock(book, self.ahead, Some(self.phone));
        }
    }
}

/// Of the entries that a file brings, those that its sender's clock timed in its latest game and
/// that nobody has corrected.
pub fn timed_by(sender: PhoneId, book: &Book<Campaign>, entries: &[Entry<Fact>]) -> IdSet {
    let is_theirs = |id: EntryId| id.writer.phone() == sender;
    let facts = entries
        .iter()
        .filter(|entry| is_theirs(entry.id) && entry.fact().is_some());
    let mut later = None;
    let mut facts: Vec<_> = facts.collect();
    facts.sort_by_key(|entry| entry.at);
    let newest_first = facts.into_iter().rev();
    newest_first
        .take_while(|entry| {
            later
                .replace(entry.at)
                .is_none_or(|at| at - entry.at < BETWEEN_GAMES)
        })
        .filter(|entry| book.replay().shift_of(entry.id).is_zero())
        .map(|entry| entry.id)
        .collect()
}
