//! The control for starting a new season.

use serde::{Deserialize, Serialize};

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::chronicle::Chronicle;
use crate::aon::season::{Beginning, PastSeason, SeasonFact};
use crate::exchange::review::findings::findings_left;
use crate::exchange::review::merge::Merge;
use crate::journal::{Act, Book, Entry, EntryId, JournalId, Loss, NoRoom};
use crate::limits::{PastLimit, checked_name};
use crate::names::name_key;
use crate::phrases::{counted, listed};

/// What the referee says of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NewSeason {
    pub name: String,
    /// Only a club's first season has none yet.
    pub old_name: String,
    /// It is to begin without the entries that this phone has lost.
    pub despite_loss: bool,
    /// Those who are not to go the usual way.
    turned: Vec<CharacterId>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotStarted {
    #[error("Only a referee's phone can start a season.")]
    NotAReferee,
    #[error("A session is on. End it first.")]
    SessionIsOn,
    #[error("Each season needs a name.")]
    NoName,
    #[error(transparent)]
    Name(PastLimit),
    #[error("The club has had a season called {0}. Give this one another name.")]
    NameTaken(String),
    #[error("The next season has already begun on this phone.")]
    AlreadyBegun,
    #[error("A newer version of the app saved some of this season. Update the app first.")]
    Newer,
    #[error(
        "This phone has lost {} to damage, and a season begun here would lack them for good. \
         Repair it from a backup or a colleague first, or begin the season on their phone.",
        counted(.0, "record", "records")
    )]
    Lost(usize),
    #[error(
        "Some of the club's keys are in damaged data. Repair it from a backup or a colleague first."
    )]
    KeysDamaged,
    #[error("This phone has no room for both seasons.")]
    NoRoom,
}

pub struct SeasonPreview {
    /// Everyone who can be chosen, in reading order, with whether they come.
    pub people: Vec<(CharacterId, bool)>,
    pub carries_over: Vec<String>,
    pub stays_behind: Vec<String>,
}

impl NewSeason {
    /// Named for academic years, as most clubs go by: the one that ends in `year`, and the next.
    pub fn suggested(campaign: &Campaign, year: u32) -> Self {
        let spanning = |first: u32| format!("{first}–{:02}", (first + 1) % 100);
        let is_free = |name: &String| !has_had(campaign, name);
        Self {
            name: (year..year + 100)
                .map(spanning)
                .find(is_free)
                .unwrap_or_default(),
            old_name: spanning(year.saturating_sub(1)),
            ..Self::default()
        }
    }

    pub fn asks_old_name(campaign: &Campaign) -> bool {
        campaign.season.earlier.is_empty()
    }

    /// Changes whether they come.
    pub fn toggle(&mut self, who: CharacterId) {
        if self.turned.extract_if(.., |it| *it == who).count() == 0 {
            self.turned.push(who);
        }
    }

    pub fn preview(&self, book: &Book<Campaign>) -> SeasonPreview {
        let campaign = book.state();
        let people = self.people(&campaign);
        let stayers = people
            .iter()
            .filter(|it| !it.1)
            .map(|it| campaign.name_of(it.0).to_owned());
        let stayers: Vec<_> = stayers.collect();
        let coming = counted(people.len() - stayers.len(), "character", "characters");
        let dead = campaign.stones().len();
        let adventures = campaign.adventures.all.len();
        let carries_over = [
            Some(format!(
                "{coming}, with their skills, weeks of play, costs, items and statuses"
            )),
            (dead > 0).then(|| {
                format!(
                    "The Field of Remembrance, with {}",
                    counted(dead, "name", "names")
                )
            }),
            Some("The catalogue and the house rules".into()),
            (adventures > 0).then(|| counted(adventures, "adventure", "adventures")),
            Some(format!(
                "Week {}, which stays open, and whatever waits at the desk",
                campaign.week
            )),
            campaign
                .holds_keys()
                .then(|| "Invitations, so players need do nothing".into()),
            campaign.login().map(|_| "The live link".into()),
        ];
        let stays_behind = [
            (!stayers.is_empty()).then(|| format!("{}, who can be brought in later from this season's book", listed(stayers, "and"))),
            Some("This season's sessions, weeks, downtime and log, as a book to read. Nothing in it can be undone or changed".into()),
            (campaign.adventures.all.iter().any(|it| campaign.adventures.unfinished(it.id).is_some()))
                .then(|| "How far an unfinished adventure had got".into()),
            Some(findings_left(book)).filter(|&count| count > 0).map(|count| {
                format!("{} under Review. Answer those first", counted(count, "open question", "open questions"))
            }),
        ];
        SeasonPreview {
            people,
            carries_over: carries_over.into_iter().flatten().collect(),
            stays_behind: stays_behind.into_iter().flatten().collect(),
        }
    }

    /// The old season's name and the new one's.
    ///
    /// # Errors
    /// If it cannot be started as things are.
    pub fn check(&self, campaign: &Campaign) -> Result<(String, String), NotStarted> {
        let checked = |name| match checked_name(name) {
            Ok(name) => Ok(name.to_owned()),
            Err(PastLimit::NoName) => Err(NotStarted::NoName),
            Err(limit) => Err(NotStarted::Name(limit)),
        };
        if campaign.is_a_players() {
            return Err(NotStarted::NotAReferee);
        } else if campaign.session.is_on() {
            return Err(NotStarted::SessionIsOn);
        }
        let old = match Self::asks_old_name(campaign) {
            true => checked(&self.old_name)?,
            false => campaign.season.name.clone(),
        };
        let new = checked(&self.name)?;
        match name_key(&new) == name_key(&old) || has_had(campaign, &new) {
            true => Err(NotStarted::NameTaken(new)),
            false => Ok((old, new)),
        }
    }

    /// Gives the new season's id. Nothing is written to the old one.
    ///
    /// # Errors
    /// Nothing has changed then. For want of room, it can be started once the old season's file has
    /// been [checked](super::check_file).
    pub fn start(&self, book: &mut Book<Campaign>) -> Result<JournalId, NotStarted> {
        book.verify();
        let campaign = book.state();
        let (old_name, name) = self.check(&campaign)?;
        if book.latest_season() > book.id() {
            return Err(NotStarted::AlreadyBegun);
        }
        match book.loss() {
            None | Some(Loss::Bridged { uncovered: 0, .. }) => {}
            Some(Loss::Newer(_)) => return Err(NotStarted::Newer),
            Some(_) if self.despite_loss => {}
            Some(loss) => return Err(NotStarted::Lost(loss.entries())),
        }
        let waiting = book.replay().waiting().map(|(_, entry)| entry.id);
        let ending = PastSeason {
            name: old_name,
            weeks: (campaign.season.first_week.max(1), campaign.week),
            ended: book.now(),
            entries: book.held().without(&waiting.collect()),
        };
        let people = self.people(&campaign).into_iter();
        let stay = Vec::from_iter(people.filter(|it| !it.1).map(|it| it.0));
        let beginning =
            Beginning::handed_on_by(&campaign, &Chronicle::of(book), ending, &name, &stay);
        let mut next = book.open_season(book.id().season() + 1);
        let id = EntryId {
            writer: next.spare_writer(),
            number: 1,
        };
        let fact = SeasonFact::Begin(beginning.into()).into();
        let merge = Merge::of(&next, vec![Entry::new(id, book.now(), Act::Fact(fact))]);
        // A lost revocation would bring its key back to life.
        if book.loss().is_some() && merge.clone().preview(&next).keys_differ() {
            return Err(NotStarted::KeysDamaged);
        }
        merge
            .apply(&mut next)
            .map_err(|NoRoom| NotStarted::NoRoom)?;
        next.upkeep();
        Ok(next.id())
    }

    fn people(&self, campaign: &Campaign) -> Vec<(CharacterId, bool)> {
        let all = campaign.people().into_iter().chain(campaign.retired());
        let living = all.filter(|it| !campaign.is_confirmed_dead(it.0));
        // A player who has a key learns of a retirement from the post, so that takes a season.
        let is_told = |who| {
            campaign.keys.latest_of(who).is_none() || campaign.season.long_retired.contains(&who)
        };
        living
            .map(|(who, them)| {
                (
                    who,
                    (them.retired && is_told(who)) == self.turned.contains(&who),
                )
            })
            .collect()
    }
}

fn has_had(campaign: &Campaign, name: &str) -> bool {
    let earlier = campaign.season.earlier.iter().map(|it| &it.name);
    earlier
        .chain([&campaign.season.name])
        .any(|it| name_key(it) == name_key(name))
}
