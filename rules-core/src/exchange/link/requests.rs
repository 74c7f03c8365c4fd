//! A referee's reading of the requests on the relay. Any player can put junk among them, so each
//! is fetched once, and only from the subject of a key that works.

use super::letter::{Letter, key_of};
use crate::aon::KeyId;
use crate::aon::campaign::Campaign;
use crate::aon::membership::Asking;
use crate::exchange::message::SEALED_BYTES_MAX;
use crate::exchange::{Message, Packed, receive};
use crate::journal::Book;

const NOTE: &str = "link-requests";
/// As many as the relay keeps under a subject.
const REMEMBERED_A_KEY: usize = 3;

/// The key and number of those that have been read, oldest first.
pub(super) struct Requests(Vec<(KeyId, u32)>);

impl Requests {
    pub fn noted(book: &Book<Campaign>) -> Self {
        Self(book.club_folder().note(NOTE).unwrap_or_default())
    }

    pub fn has_read(&self, subject: &str, number: u32) -> bool {
        key_of(subject).is_none_or(|key| self.0.contains(&(key, number)))
    }

    /// Tells whether the journal or the inbox changed.
    pub fn hear(
        &mut self,
        book: &mut Book<Campaign>,
        letters: Vec<Letter>,
        dropped: &mut usize,
    ) -> bool {
        let (mut read, mut asked) = (self.0.clone(), Vec::new());
        for letter in letters {
            if let Some(key) = letter.key() {
                if read.iter().filter(|it| it.0 == key).count() >= REMEMBERED_A_KEY {
                    read.remove(read.iter().take_while(|it| it.0 != key).count());
                }
                read.push((key, letter.number));
            }
            match Message::unpack(&Packed(letter.bytes), &mut { SEALED_BYTES_MAX }) {
                Ok(Message::SealedRequests(sealed)) => asked.push(Asking::Sealed(sealed)),
                _ => *dropped += 1,
            }
        }
        let (held, intake) = (book.held().len(), receive(book, asked));
        *dropped += intake.unopened + intake.other_campaign + intake.stale + intake.no_room;
        if intake.no_room == 0 {
            let keys = book.state().keys;
            read.retain(|it| keys.get(it.0).is_some());
            book.club_folder().keep_note(NOTE, &read);
            self.0 = read;
        }
        !intake.new.is_empty() || book.held().len() > held
    }
}
