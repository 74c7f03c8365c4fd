//! The player's side: taking in a card or club file, and what there is to ask a referee.

use std::cmp::Reverse;

use crate::aon::campaign::{Campaign, Card, CardFact, Decision, Fact, Issue, REQUEST_WEEKS_KEPT};
use crate::aon::{CharacterId, RequestId};
use crate::exchange::wire::hash::{digest, digest_of_json, mix};
use crate::exchange::{ClubFile, Request, Wish};
use crate::journal::{Book, EntryId, Game, JournalId, WeekTie};
use crate::ordering::OrderByKey;

/// Something from a referee for a player's phone.
#[derive(Clone, Debug, PartialEq)]
pub enum Handout {
    ClubFile(ClubFile),
    Card(Box<Card>),
}

impl Handout {
    pub fn issue(&self) -> &Issue {
        match self {
            Self::ClubFile(file) => &file.issue,
            Self::Card(card) => &card.issue,
        }
    }

    /// Of those in one chat, the latest club file and then each character's latest card. A player
    /// whose own card is there gets nobody else's.
    pub fn latest(all: Vec<Self>, player: Option<CharacterId>) -> Vec<Self> {
        let who = |handout: &Self| match handout {
            Self::ClubFile(_) => None,
            Self::Card(card) => Some(card.who),
        };
        let mine = player.filter(|_| all.iter().any(|handout| who(handout) == player));
        let mut kept = all;
        kept.order_by_key(|it| (who(it), Reverse((it.issue().week, it.issue().at))));
        kept.dedup_by_key(|handout| who(handout));
        kept.retain(|handout| {
            mine.zip(who(handout))
                .is_none_or(|(mine, whose)| mine == whose)
        });
        kept
    }

    /// Which journal this belongs in, given those on the phone with the open one first. It is
    /// never a referee's, even on a phone that also holds the club's own campaign.
    pub fn home(&self, journals: &[(JournalId, Campaign)]) -> JournalId {
        let club = self.issue().club;
        let claim = |campaign: &Campaign| {
            let of_club = campaign
                .membership
                .as_ref()
                .map(|member| member.club == club);
            match (self, campaign.player, of_club) {
                (Self::Card(card), Some(who), None | Some(true)) if who == card.who => Some(0),
                (_, _, Some(true)) => Some(1),
                (Self::ClubFile(_), Some(_), None) => Some(2),
                _ => None,
            }
        };
        let claims = journals
            .iter()
            .filter_map(|(id, campaign)| Some((claim(campaign)?, *id)));
        claims
            .min_by_key(|(rank, _)| *rank)
            .map_or(JournalId(mix(club.0)), |(_, id)| id)
    }

    /// Whether the player already has a later one.
    pub fn is_outdated(&self, player: &Campaign) -> bool {
        let have = player
            .membership
            .as_ref()
            .and_then(|member| match (self, &member.card) {
                (Self::ClubFile(_), _) => member.file.as_ref(),
                (Self::Card(card), Some((who, issue))) if *who == card.who => Some(issue),
                _ => None,
            });
        have.is_some_and(|have| self.issue().is_older_than(have))
    }

    pub fn facts_for(&self, player: &Campaign) -> Vec<Fact> {
        match self {
            Self::ClubFile(file) => file.facts_for(player),
            Self::Card(card) => vec![CardFact::Card(card.clone()).into()],
        }
    }

    /// Returns the entries to strike out to undo it.
    pub fn take_into(&self, book: &mut Book<Campaign>) -> Vec<EntryId> {
        let ids = book.record(self.facts_for(&book.state())).ids;
        // Weeks that the player closed ahead of the club open again, or what they did next in
        // those weeks would be ordered before this.
        let week = book.state().week;
        let mut ahead = Vec::new();
        for entry in book.parcel(book.held()).entries {
            let tie = entry.fact().and_then(Campaign::week_tie);
            if tie.and_then(WeekTie::closes) >= Some(week) {
                ahead.push(entry.id);
            }
        }
        if !ahead.is_empty() {
            book.strike(ahead);
        }
        ids
    }
}

/// What the player has asked or owned up to, and has had no answer about.
pub fn unanswered(book: &Book<Campaign>) -> Vec<Request> {
    let campaign = book.state();
    let Some((who, me)) = campaign
        .player
        .and_then(|who| Some((who, campaign.character(who)?)))
    else {
        return Vec::new();
    };
    let member = campaign.membership.as_deref();
    // An id comes from what is asked, so that showing a request twice asks once.
    let id_of = |wish: &Wish, salt: u64| RequestId(digest([who.0, digest_of_json(wish), salt]));
    let mut wishes = Vec::new();
    if member
        .and_then(|member| member.card.as_ref())
        .is_none_or(|(carded, _)| *carded != who)
    {
        let wish = Wish::Join {
            player: me.player.clone(),
            backgrounds: me.sheet.backgrounds.clone(),
            skills: me.sheet.skills().cloned().collect(),
            worn: me.physique.worn,
        };
        wishes.push((id_of(&wish, digest_of_json(&me.name)), wish));
    }
    if let Some(waiting) = campaign.desk.waiting_for(who) {
        let wish = Wish::Swap(waiting.swap.clone());
        wishes.push((
            waiting
                .request
                .unwrap_or_else(|| id_of(&wish, campaign.week.into())),
            wish,
        ));
    }
    for record in campaign
        .desk
        .records
        .iter()
        .filter(|record| record.who == who)
    {
        if let Decision::Breached(stricture, _) = &record.decision
            && campaign.week.saturating_sub(record.week) < REQUEST_WEEKS_KEPT
        {
            let wish = Wish::Breach(stricture.clone());
            wishes.push((id_of(&wish, digest_of_json(&record.entry)), wish));
        }
    }
    wishes.retain(|(id, _)| campaign.desk.answer_to(*id).is_none());
    let request = |(id, wish)| Request {
        id,
        club: member.map(|member| member.club),
        week: campaign.week,
        at: book.now(),
        who,
        name: me.name.clone(),
        wish,
    };
    wishes.into_iter().map(request).collect()
}
