//! A phone, as the controls that reach beyond one campaign need it.

use std::rc::Rc;

use super::seasons::Lateness;
use crate::aon::AdventureId;
use crate::aon::campaign::Campaign;
use crate::aon::control::Said;
use crate::aon::membership::Games;
use crate::journal::{Book, Game, JournalId, PhoneStorage};

/// Whoever implements it owns the open campaign's book, the clock and the dice.
pub trait Device {
    fn storage(&self) -> &Rc<PhoneStorage>;

    /// Opens a journal in any storage, now, with a new writer of this phone's.
    fn book<G: Game>(&self, storage: &Rc<PhoneStorage>, id: JournalId) -> Book<G>;

    fn random_id(&self) -> u64;

    /// The latest season of each, with their names, as the phone lists them.
    fn campaigns(&self) -> Vec<(JournalId, String)>;

    fn open_campaign(&self) -> Option<JournalId>;

    /// A campaign that the phone lacks is empty.
    fn read<R>(&self, id: JournalId, read: impl FnOnce(&Book<Campaign>) -> R) -> R;

    fn change<R>(&mut self, id: JournalId, change: impl FnOnce(&mut Book<Campaign>) -> R) -> R;

    fn switch_to(&mut self, id: JournalId);

    /// With all of its seasons.
    fn delete(&mut self, id: JournalId);

    /// The season of that campaign which this phone plays, or `id` if it has none.
    fn season_played(&self, id: JournalId) -> JournalId {
        self.storage().latest_season(Campaign::KIND, id)
    }

    /// Where entries of that season go. An earlier season than this phone's takes no more.
    fn home_of(&self, id: JournalId) -> JournalId {
        self.season_played(id).max(id)
    }

    /// Going on to that season would take a running count off the screen.
    fn must_wait_to_follow(&self, id: JournalId) -> bool {
        let played = self.season_played(id);
        played < id && self.read(played, |book| !book.state().coming_changes().is_empty())
    }

    fn games(&self) -> Games {
        let mut campaigns = self.campaigns();
        campaigns.sort_by_cached_key(|&(id, _)| self.open_campaign() != Some(id));
        Games(
            campaigns
                .into_iter()
                .map(|(id, _)| (id, self.read(id, Book::state)))
                .collect(),
        )
    }
}

/// What came of a tap on a [`Device`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    /// Its entries are in the campaign that was open at the tap.
    pub said: Said,
    pub then: Option<Destination>,
}

/// The screen to go on to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Home,
    Referees,
    /// Where arrivals are looked over.
    Arrivals,
    Meeting,
    Review,
    Link,
    Inbox,
    Me,
    MyReferee,
    Adventure(AdventureId),
    CrewPack,
    /// By its number.
    OldSeason(u32),
    Seasons,
    LateRecords,
    Tabletop,
}

impl Outcome {
    pub(super) fn to(then: Destination) -> Self {
        Self {
            then: Some(then),
            ..Self::default()
        }
    }

    /// For a phone that has just followed a colleague.
    pub(super) fn in_new_season(book: &Book<Campaign>) -> Self {
        let then = match Lateness::of(book).notice() {
            Some(_) => Destination::LateRecords,
            None => Destination::Home,
        };
        Self::to(then).saying(format!(
            "This phone is now in {}.",
            book.state().season.name
        ))
    }

    pub(super) fn saying(mut self, words: impl ToString) -> Self {
        self.said.words = words.to_string();
        self
    }
}
