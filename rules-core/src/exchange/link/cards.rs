//! Keeping the relay's copy of each card, and of the club file, up to date.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use sha2::{Digest, Sha256};

use super::letter::{CLUB_FILE, Letter, subject};
use crate::aon::KeyId;
use crate::aon::campaign::Campaign;
use crate::aon::keys::{Logins, Nonces};
use crate::aon::membership::{Cards, ClubFile, Handout, Issue};
use crate::exchange::Message;
use crate::hash::digest_of_json;
use crate::journal::Book;

/// So that a big club's new week does not hold the page up.
const CARDS_A_TURN: usize = 40;

/// How many entries it was made from, the digest of its club file's text, and one of the card.
pub(super) type Stamp = (usize, String, u64);

pub(super) fn file_digest(text: &str) -> String {
    STANDARD_NO_PAD.encode(Sha256::digest(text))
}

#[derive(Default)]
pub(super) struct Publisher {
    on_relay: Vec<(KeyId, Stamp)>,
    /// How many entries there were when the relay was last found to have every card.
    checked_at: Option<usize>,
}

impl Publisher {
    /// Tells whether it opened.
    pub fn hear(&mut self, campaign: &Campaign, letter: &Letter) -> bool {
        let stamp = |id| {
            let secret = match id {
                CLUB_FILE => &campaign.keys.logins.as_ref()?.players.secret,
                _ => &campaign.keys.get(id)?.secret,
            };
            Some((id, letter.open::<Stamp>(secret).ok()?.0))
        };
        let Some(heard) = letter.key().and_then(stamp) else {
            return false;
        };
        if !self.on_relay.contains(&heard) {
            self.checked_at = None;
            self.remember(heard);
        }
        true
    }

    fn remember(&mut self, stamped: (KeyId, Stamp)) {
        self.on_relay.retain(|it| it.0 != stamped.0);
        self.on_relay.push(stamped);
    }

    /// Only a phone with more entries replaces a card, so two that disagree cannot take turns.
    fn is_wanted(&self, id: KeyId, stamp: &Stamp) -> bool {
        let there = self.on_relay.iter().find(|it| it.0 == id);
        there.is_none_or(|(_, old)| stamp.0 > old.0 && (stamp.1 != old.1 || stamp.2 != old.2))
    }

    pub fn letters(
        &mut self,
        book: &Book<Campaign>,
        campaign: &Campaign,
        logins: &Logins,
        nonces: Nonces,
    ) -> Vec<Letter> {
        let (entries, mut letters) = (book.entries_in_effect(), Vec::new());
        if self.checked_at == Some(entries) || !campaign.holds_keys() {
            return letters;
        }
        let mut file = ClubFile::of(book);
        let issue = file.issue.clone();
        // Without these, the texts change only when something that a player reads does.
        file.issue = Issue {
            at: logins.since,
            entries: 0,
            ..file.issue
        };
        let cards = Cards::of(book, file.issue.clone());
        let file = Message::Handout(Handout::ClubFile(file));
        let mut stamp = (entries, file_digest(&file.text()), 0);
        let mut send = |this: &mut Self, id, secret, stamp: &Stamp, message: &Message| {
            letters.push(Letter::new(
                subject("card", &logins.players, id),
                secret,
                stamp,
                &message.pack(),
                nonces,
            ));
            this.remember((id, stamp.clone()));
            letters.len()
        };
        if self.is_wanted(CLUB_FILE, &stamp) {
            send(self, CLUB_FILE, &logins.players.secret, &stamp, &file);
        }
        self.checked_at = Some(entries);
        for key in &campaign.keys.working {
            let Some(mut card) = cards.card(key.who) else {
                continue;
            };
            stamp.2 = digest_of_json(&card);
            card.issue = issue.clone();
            if self.is_wanted(key.id, &stamp)
                && send(
                    self,
                    key.id,
                    &key.secret,
                    &stamp,
                    &Message::Handout(Handout::Card(card)),
                ) >= CARDS_A_TURN
            {
                self.checked_at = None;
                break;
            }
        }
        letters
    }
}
