//! Whether a phone's user has agreed to their club's live link.

use super::Login;
use crate::aon::campaign::Campaign;
use crate::journal::Book;
use crate::time::{Span, Timestamp};

/// The login that this phone's user agreed to use.
const NOTE: &str = "link";
/// The logins to relays that this phone has left, and when, until each has been told.
const LEFT_NOTE: &str = "link-left";
/// A relay that has not answered in four weeks has gone.
const LEFT_FOR_GOOD: Span = Span::hours(28 * 24);

/// How a phone stands to its club's link.
#[derive(Clone, Debug, PartialEq)]
pub enum Tie {
    None,
    /// The club has a link, and this phone's user has not agreed to it.
    Offered(Login),
    /// They agreed to a relay that the club has left.
    Moved(Login),
    On(Login),
    /// The keys were changed on a phone that knew of no link. This one connects only to say so.
    Ended(Login),
}

impl Tie {
    pub fn of(book: &Book<Campaign>, campaign: &Campaign) -> Self {
        // A player's is whatever the club last sent. A referee's may be ahead of their journal.
        let is_overtaken = |agreed: &Login| match campaign.login() {
            _ if campaign.is_a_players() => true,
            Some(offered) if offered.era == agreed.era => campaign.keys.has_left(agreed.channel),
            Some(offered) => offered.era > agreed.era,
            None => agreed.era < campaign.keys.era(),
        };
        match (
            book.club_folder().note::<Login>(NOTE),
            campaign.login().cloned(),
        ) {
            (Some(agreed), _) if !is_overtaken(&agreed) => Self::On(agreed),
            (Some(agreed), None) if !campaign.is_a_players() => {
                Self::Ended(followed(agreed, campaign))
            }
            (_, None) => Self::None,
            (None, Some(offered)) => Self::Offered(offered),
            (Some(agreed), Some(offered)) if offered.address == agreed.address => Self::On(offered),
            (Some(_), Some(offered)) => Self::Moved(offered),
        }
    }

    /// A phone that has joined but not caught up knows of a later era than its journal does.
    pub(crate) fn era(&self, campaign: &Campaign) -> u32 {
        (self.login().map_or(0, |it| it.era)).max(campaign.keys.era())
    }

    pub fn login(&self) -> Option<&Login> {
        match self {
            Self::None | Self::Ended(_) => None,
            Self::Offered(login) | Self::Moved(login) | Self::On(login) => Some(login),
        }
    }
}

/// A phone follows new passwords at the address that its user agreed to.
fn followed(agreed: Login, campaign: &Campaign) -> Login {
    let latest = campaign.keys.logins.as_ref().map(|it| &it.referees);
    let is_later = |it: &&Login| it.address == agreed.address && it.era > agreed.era;
    latest.filter(is_later).cloned().unwrap_or(agreed)
}

pub fn link_to(book: &Book<Campaign>, login: &Login) {
    let campaign = book.state();
    let agreed = book
        .club_folder()
        .note(NOTE)
        .map(|it| followed(it, &campaign));
    let before = agreed.or(campaign.keys.logins.as_ref().map(|it| it.referees.clone()));
    forget_relay(book, &login.address);
    if let Some(old) = before.filter(|it| it.address != login.address && !campaign.is_a_players()) {
        let mut left = left(book);
        left.push((old, book.now()));
        book.club_folder().keep_note(LEFT_NOTE, &left);
    }
    book.club_folder().keep_note(NOTE, login);
}

fn left(book: &Book<Campaign>) -> Vec<(Login, Timestamp)> {
    book.club_folder().note(LEFT_NOTE).unwrap_or_default()
}

/// Where colleagues and players may still be, not knowing that the club has moved.
pub fn relays_left(book: &Book<Campaign>) -> Vec<Login> {
    let recent = (left(book).into_iter()).filter(|it| book.now() - it.1 < LEFT_FOR_GOOD);
    recent.map(|it| it.0).collect()
}

/// It has been told, or no longer takes the password.
pub fn forget_relay(book: &Book<Campaign>, address: &str) {
    let mut left = left(book);
    left.retain(|it| it.0.address != address);
    match left.is_empty() {
        true => book.club_folder().remove_note(LEFT_NOTE),
        false => book.club_folder().keep_note(LEFT_NOTE, &left),
    }
}

pub fn unlink(book: &Book<Campaign>) {
    book.club_folder().remove_note(NOTE);
}

/// Only a phone that is on the link offers it to players.
pub(crate) fn players_login(book: &Book<Campaign>, campaign: &Campaign) -> Option<Login> {
    let logins = campaign.keys.logins.as_ref()?;
    (Tie::of(book, campaign) == Tie::On(logins.referees.clone())).then(|| logins.players.clone())
}
