//! The control for the review after a merge: remedying what was found, and undoing an import.

use std::rc::Rc;

use super::words::entries;
use super::{Merge, is_first_import, undo_merge};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::control::{Deed, Offer, Said};
use crate::aon::merging::{Finding, Remedy};
use crate::journal::{Book, Entry, EntryId, Import};

#[derive(Clone)]
pub enum ReviewTap {
    Remedy(Remedy),
    UndoMerge(Import),
    /// What a remedy struck out.
    PutBack(EntryId),
    /// What an undone merge took off the phone.
    MergeAgain(Rc<[Entry<Fact>]>),
}

/// What came of a tap.
#[derive(Default)]
pub struct Reviewed {
    pub said: Said,
    /// The way back, from a tap that took something away.
    pub put_back: Option<ReviewTap>,
}

impl ReviewTap {
    /// The likeliest first.
    pub fn remedies(finding: &Finding) -> Vec<Offer<Self>> {
        let remedies = finding.remedies.iter().cloned();
        remedies
            .map(|(label, remedy)| Offer::new(Self::Remedy(remedy), label))
            .collect()
    }

    /// Not the import that brought the campaign. Nor any while the phone is on a live link, which has
    /// passed them on and would bring them back.
    pub fn undoable(book: &Book<Campaign>, is_linked: bool) -> Vec<(Import, Offer<Self>)> {
        let imports = book.imports().into_iter();
        imports
            .filter(|import| !is_linked && !is_first_import(book, import))
            .map(|import| {
                (
                    import.clone(),
                    Offer::new(Self::UndoMerge(import), "Undo catching up"),
                )
            })
            .collect()
    }

    pub fn tap(&self, book: &mut Book<Campaign>) -> Reviewed {
        match self {
            Self::Remedy(Remedy::Record(facts)) => Reviewed {
                said: book.perform(Deed::saying(facts.clone(), "Done.")),
                put_back: None,
            },
            &Self::Remedy(Remedy::Strike(id)) => {
                book.strike(vec![id]);
                Reviewed::saying("Done.", Some(Self::PutBack(id)))
            }
            &Self::Remedy(Remedy::Choose { keep, strike }) => {
                book.strike(vec![strike]);
                book.put_back(vec![keep]);
                Reviewed::saying("Done.", Some(Self::PutBack(strike)))
            }
            Self::UndoMerge(import) => match undo_merge(book, import) {
                Ok(removed) => Reviewed::saying(
                    format!("Took {} off this phone.", entries(removed.len())),
                    Some(Self::MergeAgain(removed.into())),
                ),
                Err(refusal) => Reviewed::saying(refusal.to_string(), None),
            },
            &Self::PutBack(id) => {
                book.put_back(vec![id]);
                Reviewed::default()
            }
            Self::MergeAgain(removed) => match Merge::of(book, removed.to_vec()).apply(book) {
                Ok(_) => Reviewed::default(),
                Err(no_room) => Reviewed::saying(no_room.to_string(), None),
            },
        }
    }
}

impl Reviewed {
    fn saying(words: impl Into<String>, put_back: Option<ReviewTap>) -> Self {
        Self {
            said: Said {
                words: words.into(),
                entries: Vec::new(),
            },
            put_back,
        }
    }
}
