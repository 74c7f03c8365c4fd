//! Inviting players: a key for each character, handed over as a link.

use super::tie::players_login;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::membership::{Invitation, Issue};
use crate::journal::Book;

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
