//! The control that takes a player on from a character who has died or retired.

use super::{Destination, Device, Outcome};
use crate::aon::campaign::Campaign;
use crate::aon::control::Offer;
use crate::aon::membership::beginning_in_club_of;
use crate::hash::digest;
use crate::journal::{Book, JournalId, NoRoom};

/// Opens a game of its own in the same club, where the player makes a
/// [`Newcomer`](crate::aon::club::Newcomer). The old character's game stays as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextCharacter {
    from: JournalId,
    /// Always the same for one character, so that a second tap leads to the same game.
    to: JournalId,
}

impl NextCharacter {
    /// For the open game. A player with no club starts a new game instead.
    pub fn offer(phone: &impl Device) -> Option<Offer<Self>> {
        let from = phone.open_campaign()?;
        let game = phone.read(from, Book::state);
        let who = game.player.filter(|&who| game.has_left_play(who))?;
        let club = game.membership.as_ref()?.club;
        let to = JournalId::new(digest([club.game, who.0, from.game]));
        let label = match phone.read(to, Book::state).plays() {
            Some((_, name)) => format!("Go on as {name}"),
            None => "Start my next character".into(),
        };
        Some(Offer::new(Self { from, to }, label))
    }

    pub fn tap(self, phone: &mut impl Device) -> Outcome {
        let old = phone.read(self.from, Book::state);
        match phone.change(self.to, |book| begin(book, &old)) {
            Ok(has_a_character) => {
                phone.switch_to(self.to);
                Outcome::to(match has_a_character {
                    true => Destination::Me,
                    false => Destination::MyReferee,
                })
            }
            Err(no_room) => Outcome::default().saying(no_room),
        }
    }
}

/// Tells whether the game has its character already.
fn begin(book: &mut Book<Campaign>, old: &Campaign) -> Result<bool, NoRoom> {
    let game = book.state();
    if game.membership.is_none() {
        book.all_or_nothing(|book| Ok(book.record(beginning_in_club_of(old))))?;
    }
    Ok(game.player.is_some())
}
