//! Storing the beginning of a season, whether it was made here or came from a colleague.

use super::late::{earlier_folders, earlier_seasons};
use super::shelf::{is_in_a_checked_file, remove};
use crate::aon::campaign::{Campaign, Fact};
use crate::journal::{Act, Book, Entry, IdSet, NoRoom};

/// Adds every entry about keys that this phone has from earlier seasons. So each key goes on
/// working, and a revocation that the season's starter had not heard of applies all the same.
pub(crate) fn with_keys_carried(
    book: &Book<Campaign>,
    mut first: Vec<Entry<Fact>>,
) -> Vec<Entry<Fact>> {
    let old: Vec<Entry<Fact>> = earlier_folders(book).flat_map(|it| it.entries()).collect();
    let is_a_key = |entry: &&Entry<Fact>| matches!(entry.fact(), Some(Fact::Key(_)));
    let keys: IdSet = old.iter().filter(is_a_key).map(|it| it.id).collect();
    let mut held: IdSet = first.iter().map(|it| it.id).collect();
    first.extend(old.into_iter().filter(|entry| {
        let is_carried = match &entry.act {
            Act::Fact(_) => keys.contains(entry.id),
            Act::Strike(ids) | Act::PutBack(ids) => ids.iter().all(|&id| keys.contains(id)),
            // A key, or a late entry, may be one that a wrong clock dated.
            Act::Shift(_) => true,
        };
        is_carried && held.insert(entry.id)
    }));
    first
}

/// On a phone with no room for both, the old season gives way if its file has been checked.
/// `counted` is what the new season's beginning accounts for.
pub(crate) fn store_first<R>(
    book: &mut Book<Campaign>,
    counted: &IdSet,
    store: impl Fn(&mut Book<Campaign>) -> Result<R, NoRoom>,
) -> Result<R, NoRoom> {
    book.all_or_nothing(&store).or_else(|_| {
        let mut saved = earlier_seasons(book);
        saved.retain(|&it| is_in_a_checked_file(book, it));
        book.all_or_nothing(|book| {
            saved.iter().for_each(|&it| remove(book, it, counted));
            store(book)
        })
    })
}
