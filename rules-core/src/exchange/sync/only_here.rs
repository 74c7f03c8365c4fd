//! Which entries would be lost with this phone.

use crate::aon::campaign::Campaign;
use crate::journal::{Book, IdSet};

const NOTE: &str = "elsewhere";

/// Those written here that no other phone is known to hold.
pub fn only_here(book: &Book<Campaign>) -> IdSet {
    own(book, book.held()).without(&book.folder().note(NOTE).unwrap_or_default())
}

/// Remembers that another phone holds these.
pub fn note_held_by_another_phone(book: &Book<Campaign>, ids: &IdSet) {
    let mut shared: IdSet = book.folder().note(NOTE).unwrap_or_default();
    let own = own(book, ids);
    if !own.is_subset(&shared) {
        shared.insert_all(&own);
        book.folder().keep_note(NOTE, &shared);
    }
}

fn own(book: &Book<Campaign>, ids: &IdSet) -> IdSet {
    let phone = book.writer().phone();
    let mut own = IdSet::default();
    let runs = ids
        .runs()
        .filter(|(first, _)| first.writer.phone() == phone);
    runs.for_each(|(first, last)| own.insert_run(first, last));
    own
}
