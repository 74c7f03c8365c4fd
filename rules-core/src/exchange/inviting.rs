//! Making an invitation as full as its way to the player allows.

use super::Message;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::keys::players_login;
use crate::aon::membership::{Cards, FirstCard, Fullness, Handout, Invitation, Issue};
use crate::journal::Book;

/// A phone that has missed more invitations than this hears of the rest from its next card.
const DEAD_KEYS_NAMED: usize = 4;

/// How an invitation travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    /// A link in a chat message, which holds 2,000 letters.
    Message,
    /// A link in a QR code, on a screen or a slip, which holds 1,273.
    Code,
}

impl Carrier {
    /// Leaves 120 letters for the app's address and, in a message, 230 for the words around it.
    fn letters_max(self) -> usize {
        match self {
            Self::Message => 1650,
            Self::Code => 1153,
        }
    }
}

/// For each of these who has a key, with the latest. A character whose very names do not fit comes
/// with the next post.
pub fn invitations(
    book: &Book<Campaign>,
    those: &[CharacterId],
    carrier: Carrier,
) -> Vec<Invitation> {
    let campaign = book.state();
    let issue = Issue {
        club: book.id().club(),
        name: campaign.name.clone(),
        week: campaign.week,
        at: book.now(),
        ..Issue::default()
    };
    let (login, cards) = (
        players_login(book, &campaign),
        Cards::of(book, issue.clone()),
    );
    let fits = |it: &Invitation| {
        let message = Message::Handout(Handout::Invitation(it.clone().into()));
        message.pack().to_text().len() <= carrier.letters_max()
    };
    let invitation = |&who: &CharacterId| {
        let (card, dead) = (cards.card(who), &mut campaign.keys.dead_of(who));
        let bare = Invitation {
            issue: issue.clone(),
            name: campaign.own_name(who).into(),
            key: campaign.keys.latest_of(who)?.clone(),
            login: login.clone(),
            dead_keys: dead.split_off(dead.len().saturating_sub(DEAD_KEYS_NAMED)),
            oldest_era: Some(campaign.keys.oldest_era).filter(|&era| era > 0),
            brings: None,
        };
        let with = |fullness| Invitation {
            brings: (card.as_ref())
                .and_then(|it| Some(FirstCard::of(it, &campaign, fullness)?.into())),
            ..bare.clone()
        };
        let all = [Fullness::Rules, Fullness::Numbers, Fullness::Names];
        all.into_iter().map(with).find(fits).or(Some(bare))
    };
    those.iter().filter_map(invitation).collect()
}
