//! A player's end of the link: their card coming in, and their requests going out.

use super::Trouble;
use super::cards::{Stamp, file_digest};
use super::letter::{CLUB_FILE, Letter, subject};
use crate::aon::campaign::Campaign;
use crate::aon::keys::{Login, Nonces};
use crate::aon::membership::{Card, Handout, SEALS_MAX, unanswered};
use crate::aon::skills::words;
use crate::aon::{KeyId, RequestId, downtime};
use crate::exchange::message::SEALED_BYTES_MAX;
use crate::exchange::{Message, Packed, Refusal, to_send};
use crate::journal::Book;
use crate::limits::IMPORT_BYTES_MAX;
use crate::time::{Span, Timestamp};

/// Another player can push a request off the relay, and a desk may not know its key yet.
const SENT_AGAIN_AFTER: Span = Span::seconds(45);

#[derive(Default)]
pub(super) struct Player {
    /// The latest heard. Any player could have sealed it, so only a card vouches for it.
    file: Option<Packed>,
    /// One that waits for its club file, with that file's digest.
    card: Option<(Box<Card>, String)>,
    sent: (Vec<RequestId>, Timestamp),
    /// The keys whose cards the relay has, which are those that the linked referees know.
    known: Vec<KeyId>,
    has_heard_revoking: bool,
}

pub(super) fn card_subjects(player: &Campaign, login: &Login) -> Vec<String> {
    let keys = player
        .keys
        .working
        .iter()
        .rev()
        .take(SEALS_MAX)
        .map(|key| key.id);
    [CLUB_FILE]
        .into_iter()
        .chain(keys)
        .map(|id| subject("card", login, id))
        .collect()
}

impl Player {
    pub fn lacks_file(&self) -> bool {
        self.card.is_some()
    }

    /// Why no referee on the link would read a request.
    pub fn trouble(&self) -> Option<Trouble> {
        self.known
            .is_empty()
            .then_some(match self.has_heard_revoking {
                true => Trouble::Revoked,
                false => Trouble::NoCard,
            })
    }

    /// # Errors
    /// If it is junk, or a card older than the player's own.
    pub fn hear(
        &mut self,
        player: &Campaign,
        login: &Login,
        letter: &Letter,
    ) -> Result<(), Refusal> {
        let id = letter.key().ok_or(Refusal::Foreign)?;
        if id == CLUB_FILE {
            self.file = Some(letter.open::<Stamp>(&login.secret)?.1);
            return Ok(());
        }
        let key = player.keys.get(id).ok_or(Refusal::SomeoneElses)?;
        if letter.is_a_revoking() {
            self.known.retain(|it| *it != id);
            // One that is left from an earlier invitation says nothing about the latest.
            self.has_heard_revoking |= player.keys.working.last() == Some(key);
            return Ok(());
        }
        let (stamp, packed): (Stamp, _) = letter.open(&key.secret)?;
        if !self.known.contains(&id) {
            self.known.push(id);
        }
        let Message::Handout(Handout::Card(card)) =
            Message::unpack(&packed, &mut { SEALED_BYTES_MAX })?
        else {
            return Err(Refusal::Foreign);
        };
        let own = (player.membership.as_ref()).and_then(|it| Some(it.card.as_ref()?.1.rank()));
        let latest = own.max(self.card.as_ref().map(|it| it.0.issue.rank()));
        if card.who != key.who || Some(card.issue.rank()) < latest {
            return Err(Refusal::SomeoneElses);
        }
        if Some(card.issue.rank()) > latest {
            self.card = Some((card, stamp.1));
        }
        Ok(())
    }

    /// Takes a card whose club file has come too, and gives what the player should be told.
    pub fn take(&mut self, book: &mut Book<Campaign>) -> Option<Vec<String>> {
        let (packed, (_, digest)) = self.file.as_ref().zip(self.card.as_ref())?;
        if file_digest(&packed.unpack(&mut { IMPORT_BYTES_MAX }).ok()?) != *digest {
            return None;
        }
        let Ok(Message::Handout(Handout::ClubFile(mut file))) =
            Message::unpack(packed, &mut { IMPORT_BYTES_MAX })
        else {
            return None;
        };
        let (card, player) = (self.card.take()?.0, book.state());
        let verdicts = card
            .answers
            .iter()
            .filter(|it| player.desk.answer_to(it.request).is_none());
        let mut news: Vec<_> = verdicts
            .map(|it| {
                [
                    if it.accepted {
                        "Accepted: "
                    } else {
                        "Refused: "
                    },
                    &it.words,
                ]
                .concat()
            })
            .collect();
        news.extend(downtime::news_in(&card, &player));
        file.issue = card.issue.clone();
        file.keep_this_weeks_dead(&player);
        let handout = Handout::Post(file, card);
        let lost = handout.skills_unheard_of(&player);
        if !lost.is_empty() {
            let names = words::names(&player.catalogue, &lost, "and");
            news.push(format!(
                "Your card no longer has {names}. If that is wrong, tell a referee."
            ));
        }
        handout.take_into(book);
        Some(news)
    }

    pub fn letters(
        &mut self,
        book: &Book<Campaign>,
        login: &Login,
        nonces: Nonces,
    ) -> Option<Letter> {
        let ids: Vec<_> = unanswered(book).iter().map(|request| request.id).collect();
        let latest = book.state().keys.working.last()?.id;
        // Referees read only the subjects of keys that they know.
        let key = self.known.last().copied().unwrap_or(latest);
        if ids.is_empty() || ids == self.sent.0 && book.now() - self.sent.1 < SENT_AGAIN_AFTER {
            return None;
        }
        self.sent = (ids, book.now());
        let bytes = to_send(book, nonces).pack().0;
        Some(Letter::plain(subject("ask", login, key), bytes))
    }
}
