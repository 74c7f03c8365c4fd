//! Which of a phone's games each thing belongs to. A game is about one character for good, so
//! that nothing in a chat can turn it into someone else's.

use super::{Asking, ClubFile, Handout};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Fact};
use crate::hash::digest;
use crate::journal::{JournalId, Parcel, Replay};
use crate::names::name_key;

/// Every campaign on a phone, with the open one first.
#[derive(Clone, Debug, Default)]
pub struct Games(pub Vec<(JournalId, Campaign)>);

fn club_of(game: &Campaign) -> Option<JournalId> {
    game.membership.as_ref().map(|member| member.club)
}

fn character_of(game: &Campaign) -> Option<CharacterId> {
    game.plays().map(|(who, _)| who)
}

impl Games {
    pub fn referees(&self, club: JournalId) -> bool {
        (self.0.iter()).any(|(id, game)| id.club() == club && !game.is_a_players())
    }

    pub fn is_a_players_open(&self) -> bool {
        self.0.first().is_some_and(|(_, game)| game.is_a_players())
    }

    /// Each goes to the campaign that it names. The rest go to the first that this phone referees,
    /// which takes a newcomer's and counts another club's.
    pub fn desks_for(&self, asked: Vec<Asking>) -> Vec<(JournalId, Vec<Asking>)> {
        let refereed = self.0.iter().filter(|(_, game)| !game.is_a_players());
        let mut desks: Vec<_> = refereed.map(|it| (it.0, Vec::new())).collect();
        for asking in asked {
            let named = desks
                .iter()
                .position(|desk| Some(desk.0.club()) == asking.club());
            if let Some((_, waiting)) = desks.get_mut(named.unwrap_or(0)) {
                waiting.push(asking);
            }
        }
        desks.retain(|(_, waiting)| !waiting.is_empty());
        desks
    }

    /// The players' games that are in this club, or in none yet.
    pub(crate) fn open_to(&self, club: JournalId) -> impl Iterator<Item = &(JournalId, Campaign)> {
        (self.0.iter()).filter(move |(_, game)| {
            game.is_a_players() && club_of(game).is_none_or(|it| it == club)
        })
    }

    /// The games here that have been invited to this club.
    pub(crate) fn invited_to(&self, club: JournalId) -> impl Iterator<Item = &Campaign> {
        let games = self.open_to(club).map(|(_, game)| game);
        games.filter(|game| game.holds_keys())
    }

    /// If that game's character has left play, the game of one in its club who has not.
    pub(crate) fn played_instead_of(&self, id: JournalId) -> Option<JournalId> {
        let club = club_of(self.get(id).filter(|it| it.has_lost_its_character())?)?;
        let is_played =
            |game: &Campaign| club_of(game) == Some(club) && !game.has_lost_its_character();
        self.0.iter().find(|it| is_played(&it.1)).map(|it| it.0)
    }

    /// Whether any player's game here has been invited, to any club.
    pub(crate) fn has_been_invited(&self) -> bool {
        (self.0.iter()).any(|(_, game)| game.is_a_players() && game.holds_keys())
    }

    pub(crate) fn get(&self, id: JournalId) -> Option<&Campaign> {
        self.0.iter().find(|it| it.0 == id).map(|it| &it.1)
    }

    pub(crate) fn playing(&self, handout: &Handout) -> Option<JournalId> {
        let (who, mut games) = (handout.who()?, self.open_to(handout.issue().club));
        games
            .find(|(_, game)| character_of(game) == Some(who))
            .map(|it| it.0)
    }

    /// A character made on this phone that may be the one that is handed out, if no game plays
    /// that one yet: their game, their name, and whether the names agree.
    pub fn self_made_for(&self, handout: &Handout) -> Option<(JournalId, String, bool)> {
        let name = name_key(handout.name().filter(|_| self.playing(handout).is_none())?);
        let self_made = self.open_to(handout.issue().club).filter_map(|(id, game)| {
            let own = game.own_name(game.self_made()?);
            Some((*id, own.to_owned(), name_key(own) == name))
        });
        self_made.min_by_key(|(.., agrees)| !agrees)
    }

    /// Whether any game here is about a character that a club knows.
    pub fn has_a_character(&self) -> bool {
        (self.0.iter()).any(|(_, game)| game.plays().is_some() && game.self_made().is_none())
    }

    /// The games that it goes to, which are never a referee's. `self_made` is one from
    /// [`Self::self_made_for`] that the player says is the same, and `unused` is a random id.
    pub fn homes(
        &self,
        handout: &Handout,
        self_made: Option<JournalId>,
        unused: JournalId,
    ) -> Vec<JournalId> {
        let club = handout.issue().club;
        let Some(who) = handout.who() else {
            let homes = self.homes_of_file(club);
            return if homes.is_empty() {
                vec![unused]
            } else {
                homes
            };
        };
        let empty = self.open_to(club).find(|(_, game)| game.plays().is_none());
        let known = self.playing(handout).or(self_made).or(empty.map(|it| it.0));
        vec![known.unwrap_or(JournalId::new(digest([club.game, who.0])))]
    }

    /// The club file from another character's game, for a `home` that would be left without one.
    pub fn file_to_borrow(&self, handout: &Handout, home: JournalId) -> Option<Handout> {
        let club = handout.issue().club;
        let files = || {
            self.open_to(club)
                .filter_map(|(id, game)| Some((*id, ClubFile::held_by(game)?)))
        };
        let is_wanted = handout.file().is_none() && files().all(|(id, _)| id != home);
        files()
            .next()
            .filter(|_| is_wanted)
            .map(|(_, file)| Handout::ClubFile(file))
    }

    /// Every character in the club, and one in no club if that is open or there is no other. One
    /// who holds a key takes the file only with their card.
    pub(crate) fn homes_of_file(&self, club: JournalId) -> Vec<JournalId> {
        let (members, others): (Vec<_>, Vec<_>) = self
            .open_to(club)
            .partition(|(_, game)| club_of(game).is_some());
        let is_open = |id| self.0.first().is_some_and(|open| open.0 == id);
        let other = (others.first())
            .filter(|it| is_open(it.0) || members.is_empty() && !self.referees(club));
        let homes = other.into_iter().chain(&members);
        (homes.filter(|it| !it.1.holds_keys()).map(|it| it.0)).collect()
    }

    /// Where a backup belongs. The first release gave every player of a club the same game id.
    pub fn home_of_backup(&self, backup: &Parcel<Fact>) -> JournalId {
        let here = self.0.iter().find(|(id, _)| *id == backup.journal);
        let Some(plays) = here.and_then(|(_, game)| character_of(game)) else {
            return backup.journal;
        };

        let last = backup
            .entries
            .iter()
            .map(|entry| entry.at)
            .max()
            .unwrap_or_default();
        match character_of(&Replay::<Campaign>::of(backup.entries.clone(), last).state_at(last)) {
            Some(who) if who != plays => JournalId::new(digest([backup.journal.game, who.0])),
            _ => backup.journal,
        }
    }
}
