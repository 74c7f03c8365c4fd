//! Keeping the relay's copy of each card, and of the club file, up to date.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::letter::{CLUB_FILE, Letter, subject};
use crate::aon::KeyId;
use crate::aon::campaign::Campaign;
use crate::aon::keys::{Logins, Nonces};
use crate::aon::membership::{Cards, ClubFile, Handout, Issue};
use crate::aon::stored::is_zero;
use crate::exchange::Message;
use crate::hash::digest_of_json;
use crate::journal::Book;

/// So that a big club's new week does not hold the page up.
const CARDS_A_TURN: usize = 40;

const OUTRANKED_NOTE: &str = "cards-outranked";

/// Says that a player may hold a card that was made from so many entries, and not by the link.
/// They would take none made from fewer, however right it is, so those are published again.
pub(in crate::exchange) fn note_cards_outranked(book: &Book<Campaign>, entries: usize) {
    if book.state().holds_keys() {
        book.folder().keep_note(OUTRANKED_NOTE, &entries);
    }
}

/// How many entries it was made from, the digest of its club file's text, one of the card, and how
/// many seasons came before its own.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp(
    usize,
    pub String,
    u64,
    #[serde(default, skip_serializing_if = "is_zero")] u32,
);

pub(super) fn file_digest(text: &str) -> String {
    STANDARD_NO_PAD.encode(Sha256::digest(text))
}

/// What the relay has under a card's subject.
#[derive(PartialEq)]
enum Stored {
    Card(Stamp),
    Revoking,
    /// Junk, or a card whose key does not work here.
    Unopened,
}

#[derive(Default)]
pub(super) struct Publisher {
    on_relay: Vec<(KeyId, Stored)>,
    /// How many entries there were when the relay was last found to have every card.
    checked_at: Option<usize>,
    /// The relay's cards have all been heard, and none of this phone's is on its way.
    pub is_ready: bool,
}

impl Publisher {
    /// Tells whether it is junk.
    pub fn hear(&mut self, campaign: &Campaign, letter: &Letter) -> bool {
        let Some(id) = letter.key() else {
            return true;
        };
        let secret = match id {
            CLUB_FILE => campaign.keys.logins.as_ref().map(|it| &it.players.secret),
            _ => campaign.keys.get(id).map(|it| &it.secret),
        };
        let stored = match secret.and_then(|it| letter.open(it).ok()) {
            Some((stamp, _)) => Stored::Card(stamp),
            None if letter.is_a_revoking() && id != CLUB_FILE => Stored::Revoking,
            None => Stored::Unopened,
        };
        let is_junk = secret.is_some() && stored == Stored::Unopened;
        if self.stored(id) != Some(&stored) {
            self.checked_at = None;
            self.remember(id, stored);
        }
        is_junk
    }

    fn stored(&self, id: KeyId) -> Option<&Stored> {
        self.on_relay.iter().find(|it| it.0 == id).map(|it| &it.1)
    }

    fn remember(&mut self, id: KeyId, stored: Stored) {
        self.on_relay.retain(|it| it.0 != id);
        self.on_relay.push((id, stored));
    }

    /// Only a phone in a later season, or with more entries, replaces a card, and none replaces a revoking, so two that
    /// disagree cannot take turns.
    fn is_wanted(&self, id: KeyId, stamp: &Stamp, outranked: Option<usize>) -> bool {
        match self.stored(id) {
            Some(Stored::Card(old)) if old.3 != stamp.3 => old.3 < stamp.3,
            Some(Stored::Card(old))
                if outranked.is_some_and(|it| (old.0..stamp.0).contains(&it)) =>
            {
                true
            }
            Some(Stored::Card(old)) => stamp.0 > old.0 && (stamp.1 != old.1 || stamp.2 != old.2),
            Some(Stored::Revoking) => false,
            Some(Stored::Unopened) | None => true,
        }
    }

    pub fn letters(
        &mut self,
        book: &Book<Campaign>,
        campaign: &Campaign,
        logins: &Logins,
        nonces: Nonces,
    ) -> Vec<Letter> {
        let (entries, mut letters) = (book.entries_in_effect(), Vec::new());
        if self.checked_at.replace(entries) == Some(entries) {
            return letters;
        }
        for (id, stored) in &mut self.on_relay {
            if *stored != Stored::Revoking && campaign.keys.is_revoked(*id) {
                letters.push(Letter::revoking(subject("card", &logins.players, *id)));
                *stored = Stored::Revoking;
            }
        }
        if !campaign.holds_keys() {
            return letters;
        }
        let mut file = ClubFile::of(book).for_the_link();
        let issue = file.issue.clone();
        // Without these, the texts change only when something that a player reads does.
        file.issue = Issue {
            at: logins.since,
            entries: 0,
            ..file.issue
        };
        let cards = Cards::of(book, file.issue.clone());
        let file = Message::Handout(Handout::ClubFile(file));
        let mut stamp = Stamp(entries, file_digest(&file.text()), 0, issue.earlier_seasons);
        let mut send = |this: &mut Self, id, secret, stamp: &Stamp, message: &Message| {
            letters.push(Letter::new(
                subject("card", &logins.players, id),
                secret,
                stamp,
                &message.pack().0,
                nonces,
            ));
            this.remember(id, Stored::Card(stamp.clone()));
            letters.len()
        };
        if self.is_wanted(CLUB_FILE, &stamp, None) {
            send(self, CLUB_FILE, &logins.players.secret, &stamp, &file);
        }
        let outranked = book.folder().note(OUTRANKED_NOTE);
        for key in &campaign.keys.working {
            let Some(mut card) = cards.card(key.who) else {
                continue;
            };
            stamp.2 = digest_of_json(&card);
            card.issue = issue.clone();
            if self.is_wanted(key.id, &stamp, outranked)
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
