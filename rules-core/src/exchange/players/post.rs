//! Invitations, and the weekly post: the club file, with a sealed card for every key.

use sha2::{Digest, Sha256};

use super::cards::Cards;
use super::seal::{Nonces, Sealed};
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::membership::{Invitation, Issue};
use crate::exchange::link::players_login;
use crate::exchange::{ClubFile, Handout, Message, Refusal};
use crate::journal::Book;
use crate::ordering::OrderByKey;

#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub file: ClubFile,
    /// The text of `file` as it was sent, which is what the cards authenticate.
    pub(crate) public: String,
    pub cards: Vec<Sealed>,
}

impl Post {
    pub fn of(book: &Book<Campaign>, nonces: Nonces) -> Self {
        let (file, campaign) = (ClubFile::of(book), book.state());
        let public = Message::Handout(Handout::ClubFile(file.clone())).text();
        let (context, cards) = (context(&public), Cards::of(book, file.issue.clone()));
        let login = players_login(book, &campaign);
        let sealed = campaign.keys.working.iter().filter_map(|key| {
            let mut card = cards.card(key.who)?;
            card.login.clone_from(&login);
            let card = Message::Handout(Handout::Card(card));
            Some(Sealed::new(&card, key, &context, nonces))
        });
        let mut cards: Vec<_> = sealed.collect();
        // So that a card's place does not tell whose it is.
        cards.order_by_key(|sealed| sealed.key);
        Self {
            file,
            public,
            cards,
        }
    }

    /// The public part with this player's own card, once that has shown it to be the club's.
    ///
    /// # Errors
    /// If it has no card for any key of theirs, or has been changed.
    pub fn open(&self, player: &Campaign) -> Result<Handout, Refusal> {
        let mut cards = self.cards.iter();
        let own = cards.find_map(|sealed| Some((sealed, player.keys.get(sealed.key)?)));
        let (sealed, key) = own.ok_or(Refusal::NoCardInPost)?;
        match sealed.open(key, &context(&self.public))? {
            Message::Handout(Handout::Card(card)) if card.who == key.who => {
                Ok(Handout::Post(self.file.clone(), card))
            }
            _ => Err(Refusal::SealBroken),
        }
    }
}

/// A digest, so that each card does not go through the whole catalogue again.
fn context(public: &str) -> Vec<u8> {
    [b"post", &Sha256::digest(public)[..]].concat()
}

/// For each of these who has a key, with the latest.
pub fn invitations(book: &Book<Campaign>, those: &[CharacterId]) -> Vec<Invitation> {
    let campaign = book.state();
    let issue = Issue {
        club: book.id(),
        name: campaign.name.clone(),
        week: campaign.week,
        at: book.now(),
        edition: 0,
        entries: 0,
    };
    let login = players_login(book, &campaign);
    let invitation = |&who: &CharacterId| {
        Some(Invitation {
            issue: issue.clone(),
            name: campaign.own_name(who).into(),
            key: campaign.keys.latest_of(who)?.clone(),
            login: login.clone(),
        })
    };
    those.iter().filter_map(invitation).collect()
}
