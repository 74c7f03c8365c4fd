//! The seasons that are over: which of them this phone holds, and taking one off it.

use serde::{Deserialize, Serialize};

use super::late::settled;
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::season::PastSeason;
use crate::exchange::reading::read_text;
use crate::exchange::wire::refusal::Refusal;
use crate::hash::digest_of_json;
use crate::journal::{Book, Entry, Folder, Game, IdSet, JournalId, Parcel, ids_of};
use crate::phrases::counted;

const NOTE: &str = "season-files";

/// A file of one season that has been read on this phone.
#[derive(Serialize, Deserialize)]
struct ReadBack {
    season: u32,
    /// The digest of the ids of this phone's copy, if the file was checked and had every one of them.
    checked_against: Option<u64>,
    /// It had all that the next season began from.
    is_whole: bool,
}

impl ReadBack {
    fn holds(&self, id: JournalId, ours: &IdSet) -> bool {
        self.season == id.season() && self.checked_against == Some(digest_of_json(ours))
    }
}

/// One earlier season, as this phone has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    pub id: JournalId,
    pub past: PastSeason,
    pub is_on_phone: bool,
    /// How many of its entries this phone's copy lacks, which the season's starter had.
    pub lacking: usize,
    /// A file with all of this phone's copy has been read back.
    pub can_be_taken_off: bool,
    /// This phone, or a file that it has read, has all of it.
    pub is_held_whole: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotChecked {
    #[error("{0}")]
    Unread(#[from] Refusal),
    #[error("That file is not of this season. Choose the one that you saved here.")]
    OtherSeason,
    #[error("That file lacks {} that this phone has. Save the season again.", counted(.0, "record", "records"))]
    Lacks(usize),
    #[error(
        "A newer version of the app saved some of this season. Update the app, and save it again."
    )]
    Newer,
}

/// A file that holds all of this phone's copy of a season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checked {
    pub records: usize,
    /// Those that this phone once stored and cannot read, which the file lacks too.
    pub damaged: usize,
}

impl Checked {
    pub fn words(self) -> String {
        let [records, damaged] =
            [self.records, self.damaged].map(|it| counted(it, "record", "records"));
        match self.damaged {
            0 => format!("The file is sound, with {records}."),
            _ => format!(
                "The file has all that this phone can read, but lacks {damaged} lost to damage. \
                 A colleague's file of this season may be whole."
            ),
        }
    }
}

/// The latest first.
pub fn shelf(book: &Book<Campaign>) -> Vec<Shelved> {
    let (season, files) = (book.state().season, files(book));
    let shelved = |(number, past): (u32, &PastSeason)| {
        let id = book.id().in_season(number);
        let ids = folder_of(book, id).entry_ids();
        let lacking = past.lacking_from(&ids);
        // Late entries alone stay when a season is taken off.
        let is_on_phone = lacking < past.entries.len();
        Shelved {
            id,
            past: past.clone(),
            is_on_phone,
            lacking,
            can_be_taken_off: is_on_phone && files.iter().any(|it| it.holds(id, &ids)),
            is_held_whole: lacking == 0
                || files.iter().any(|it| it.season == number && it.is_whole),
        }
    };
    let mut all: Vec<_> = (1..).zip(&season.earlier).map(shelved).collect();
    all.reverse();
    all
}

/// Reads back a saved file of one season, which may be the one that is being played.
///
/// # Errors
/// Unless it holds every entry of this phone's copy, just as it is here.
pub fn check_file(book: &Book<Campaign>, id: JournalId, text: &str) -> Result<Checked, NotChecked> {
    let backups = read_text(text)?.backups;
    let file = backups.iter().find(|it| it.journal == id);
    let file = file.ok_or(NotChecked::OtherSeason)?;
    let folder = folder_of(book, id);
    let mut theirs: Vec<_> = file.entries.iter().collect();
    theirs.sort_by_cached_key(|entry| entry.id);
    let is_in_file = |ours: &&Entry<Fact>| {
        (theirs.binary_search_by_key(&ours.id, |it| it.id)).is_ok_and(|at| theirs[at] == *ours)
    };
    let ours = folder.entries::<Fact>();
    match ours.len() - ours.iter().filter(is_in_file).count() {
        0 if folder.has_entries_of_a_newer_version() => return Err(NotChecked::Newer),
        0 => note(book, file, Some(digest_of_json(&ids_of(&ours)))),
        lacking => return Err(NotChecked::Lacks(lacking)),
    }
    let lost = folder.ids_ever_stored().without(&ids_of(&file.entries));
    Ok(Checked {
        records: file.entries.len(),
        damaged: lost.len(),
    })
}

/// Notes whether an opened file has all of its season. That does not let the season go, since it
/// may be a colleague's message that nobody has kept.
pub(crate) fn note_file(book: &Book<Campaign>, file: &Parcel<Fact>) {
    note(book, file, None);
}

fn note(book: &Book<Campaign>, file: &Parcel<Fact>, checked_against: Option<u64>) {
    let (season, seasons) = (file.journal.season(), book.state().season);
    let past = seasons.past(season);
    let mut files = files(book);
    let earlier = files.extract_if(.., |it| it.season == season).last();
    files.push(ReadBack {
        season,
        checked_against: checked_against.or(earlier.as_ref().and_then(|it| it.checked_against)),
        is_whole: past.is_some_and(|it| it.entries.is_subset(&ids_of(&file.entries)))
            || earlier.is_some_and(|it| it.is_whole),
    });
    book.club_folder().keep_note(NOTE, &files);
}

/// Tells whether it did, which it does only for an earlier season whose file has been checked.
pub fn take_off_phone(book: &Book<Campaign>, id: JournalId) -> bool {
    let may = shelf(book)
        .iter()
        .any(|it| it.id == id && it.can_be_taken_off);
    if may {
        remove(book, id, &settled(book));
    }
    may
}

/// Whatever is not `settled` is late, and stays until it has been offered.
pub(super) fn remove(book: &Book<Campaign>, id: JournalId, settled: &IdSet) {
    let mut late = folder_of(book, id).entries::<Fact>();
    late.retain(|it| !settled.contains(it.id));
    book.folder()
        .storage()
        .remove_season(Campaign::KIND, id, &late);
}

pub(super) fn is_in_a_checked_file(book: &Book<Campaign>, id: JournalId) -> bool {
    let ours = folder_of(book, id).entry_ids();
    files(book).iter().any(|it| it.holds(id, &ours))
}

fn files(book: &Book<Campaign>) -> Vec<ReadBack> {
    book.club_folder().note(NOTE).unwrap_or_default()
}

fn folder_of(book: &Book<Campaign>, id: JournalId) -> Folder {
    book.folder().storage().journal(Campaign::KIND, id)
}
