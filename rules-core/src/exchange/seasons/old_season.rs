//! A season as a book to read. It is held in memory, and nothing in it can change.

use std::convert::Infallible;

use super::shelf::shelf;
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::chronicle::Chronicle;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::season::{Carried, SeasonFact};
use crate::journal::{Book, Entry, Game, JournalId, Replay, ids_of};
use crate::phrases::counted;

pub struct OldSeason {
    pub id: JournalId,
    pub name: String,
    pub replay: Replay<Campaign>,
    /// As it ended.
    pub campaign: Campaign,
    pub chronicle: Chronicle,
    /// What to say if this copy is not the whole of it.
    pub warning: Option<String>,
    /// As the next season's beginning saw it, with nothing that was late. None unless it is whole.
    handed_on: Option<Campaign>,
}

/// Brings someone who stayed behind into the season that is being played.
#[derive(Clone, Debug, PartialEq)]
pub struct Bring(Box<Carried>);

impl OldSeason {
    /// `book` is the season that is being played. The phone's own copy comes first if it is whole,
    /// since a colleague's `file` may have less, or records that went into the next season.
    pub fn read(book: &Book<Campaign>, season: u32, file: Option<&[Entry<Fact>]>) -> Option<Self> {
        let id = book.id().in_season(season);
        let is_whole_here = || {
            shelf(book)
                .iter()
                .any(|it| it.id == id && it.is_on_phone && it.lacking == 0)
        };
        match file.filter(|_| !is_whole_here()) {
            Some(entries) => Self::of(book, id, entries.to_vec()),
            None => Self::on_phone(book, season),
        }
    }

    /// None unless the phone holds that earlier season.
    pub fn on_phone(book: &Book<Campaign>, season: u32) -> Option<Self> {
        let id = book.id().in_season(season);
        Self::of(
            book,
            id,
            book.folder()
                .storage()
                .journal(Campaign::KIND, id)
                .entries(),
        )
    }

    /// From a file's entries.
    pub fn of(book: &Book<Campaign>, id: JournalId, entries: Vec<Entry<Fact>>) -> Option<Self> {
        let past = book.state().season.past(id.season())?.clone();
        let lacking = past.lacking_from(&ids_of(&entries));
        if lacking == past.entries.len() || id.game != book.id().game {
            return None;
        }
        let is_counted = |it: &&Entry<Fact>| past.entries.contains(it.id);
        let without_late = (entries.len() > past.entries.len())
            .then(|| Vec::from_iter(entries.iter().filter(is_counted).cloned()));
        let replay = Replay::<Campaign>::of(entries, book.now());
        let handed_on = (lacking == 0).then(|| match without_late {
            Some(entries) => Replay::of(entries, book.now()).state_at(past.ended),
            None => replay.state_at(past.ended),
        });
        let (chronicle, campaign) = Chronicle::read(&replay, book.now(), true);
        let warning = (lacking > 0).then(|| {
            let count = counted(lacking, "record", "records");
            format!("This copy lacks {count}, so nobody can be brought in from it. The referee who was first to begin the next season has the whole of it.")
        });
        Some(Self {
            id,
            name: past.name,
            replay,
            campaign,
            chronicle,
            warning,
            handed_on,
        })
    }

    /// For someone who stayed behind at the end of this one, if this is the whole of it.
    pub fn bringing(&self, who: CharacterId, now: &Campaign) -> Option<Offer<Bring>> {
        now.season
            .stayer(who)
            .filter(|it| it.season == self.id.season())?;
        let them = Carried::as_they_stand(self.handed_on.as_ref()?, &self.chronicle, who)?;
        Some(Offer::new(
            Bring(them.into()),
            format!("Bring into {}", now.season.name),
        ))
    }
}

impl Tap for Bring {
    type Refusal = Infallible;

    fn deed(&self, _: &Campaign) -> Result<Deed, Infallible> {
        Ok(Deed::naming_the_last([SeasonFact::Bring(self.0.clone())]))
    }
}
