//! How full the phone's storage is, what fills it, and the way on.

use std::cmp::Reverse;

use super::late::earlier_seasons;
use crate::aon::campaign::Campaign;
use crate::journal::{Book, Game, JournalId};
use crate::limits::STORAGE_UNITS;
use crate::tabletop::Tabletop;

const WARNS_AT_PERCENT: usize = 70;

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub percent: usize,
    /// Each season, other game and the tabletop tools, with its share. The largest comes first.
    pub parts: Vec<(String, usize)>,
    pub way_on: WayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOn {
    TakeOffAnOldSeason,
    StartASeason,
    DeleteAGame,
}

impl Room {
    /// `book` is the open campaign.
    pub fn of(book: &Book<Campaign>) -> Self {
        let (storage, campaign) = (book.folder().storage(), book.state());
        let units = |kind, id| storage.journal(kind, id).units_used();
        let own = match campaign.season.name.as_str() {
            _ if campaign.is_a_players() => (book.replay().name().to_owned(), WayOn::DeleteAGame),
            "" => ("This season".into(), WayOn::StartASeason),
            name => (format!("This season ({name})"), WayOn::StartASeason),
        };
        let mut parts = vec![(units(Campaign::KIND, book.id()), own)];
        for id in earlier_seasons(book) {
            let held = storage.journal(Campaign::KIND, id).ids_as_last_read();
            let past = campaign.season.past(id.season());
            if let Some(past) = past.filter(|it| it.lacking_from(&held) < it.entries.len()) {
                let name = format!("The old season {}", past.name);
                parts.push((units(Campaign::KIND, id), (name, WayOn::TakeOffAnOldSeason)));
            }
        }
        let journals = storage.journals(Campaign::KIND);
        for game in storage
            .games(Campaign::KIND)
            .into_iter()
            .filter(|it| it.game != book.id().game)
        {
            let seasons = journals.iter().filter(|it| it.game == game.game);
            let name = Book::<Campaign>::name_in(&storage.journal(Campaign::KIND, game));
            let used = seasons.map(|&it| units(Campaign::KIND, it)).sum();
            parts.push((used, (format!("The game {name}"), WayOn::DeleteAGame)));
        }
        let tables = storage.journals(Tabletop::KIND).into_iter();
        let used = tables.map(|it: JournalId| units(Tabletop::KIND, it)).sum();
        parts.extend((used > 0).then(|| (used, ("The tabletop tools".into(), parts[0].1.1))));
        parts.sort_by_cached_key(|it| Reverse(it.0));
        // An old season goes most easily, whatever is largest.
        let has_old = parts.iter().any(|it| it.1.1 == WayOn::TakeOffAnOldSeason);
        Self {
            percent: percent(storage.all().units_used()),
            way_on: if has_old {
                WayOn::TakeOffAnOldSeason
            } else {
                parts[0].1.1
            },
            parts: parts
                .into_iter()
                .map(|(units, (name, _))| (name, percent(units)))
                .collect(),
        }
    }

    /// What to say and to offer, once the phone is nearly full.
    pub fn warning(book: &Book<Campaign>) -> Option<(String, WayOn)> {
        let is_nearly_full =
            percent(book.folder().storage().all().units_used()) >= WARNS_AT_PERCENT;
        let room = is_nearly_full.then(|| Self::of(book))?;
        let (name, share) = room.parts.first()?;
        Some((
            format!(
                "The app's space is {}% full. {name} takes {share}%.",
                room.percent
            ),
            room.way_on,
        ))
    }
}

impl WayOn {
    pub fn label(self) -> &'static str {
        match self {
            Self::TakeOffAnOldSeason => "Put an old season in a file",
            Self::StartASeason => "Start a new season",
            Self::DeleteAGame => "Choose a game to delete",
        }
    }
}

fn percent(units: usize) -> usize {
    units.div_ceil(STORAGE_UNITS / 100)
}
