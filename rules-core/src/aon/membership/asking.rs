//! What a player's phone has to ask a desk.

use serde::{Deserialize, Serialize};

use super::{Request, Wish};
use crate::aon::campaign::Campaign;
use crate::aon::desk::{Decision, REQUEST_WEEKS_KEPT};
use crate::aon::keys::Sealed;
use crate::aon::{RequestId, downtime};
use crate::hash::{digest, digest_of_json};
use crate::journal::{Book, JournalId};

/// A player cannot tell which of their keys a desk knows, so they seal with the latest few.
pub(crate) const SEALS_MAX: usize = 3;

/// The same requests under each of a player's keys. An exported format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SealedRequests {
    pub club: JournalId,
    pub copies: Vec<Sealed>,
}

/// What one player has sent.
#[derive(Clone, Debug, PartialEq)]
pub enum Asking {
    Plain(Request),
    Sealed(SealedRequests),
}

impl Asking {
    pub fn club(&self) -> Option<JournalId> {
        match self {
            Self::Plain(request) => request.club,
            Self::Sealed(sealed) => Some(sealed.club),
        }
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
    if campaign.self_made().is_some() {
        let wish = Wish::Join {
            player: me.player.clone(),
            backgrounds: me.skill_set.backgrounds.clone(),
            skills: me.skill_set.skills().cloned().collect(),
            worn: me.physique.worn,
            origin: me.origin,
        };
        wishes.push((id_of(&wish, digest_of_json(&me.name)), wish));
    }
    let is_unanswered = |id: &RequestId| campaign.desk.answer_to(*id).is_none();
    let withdrawn: Vec<_> = campaign
        .desk
        .withdrawn
        .iter()
        .copied()
        .filter(is_unanswered)
        .collect();
    if let Some(waiting) = campaign.desk.waiting_for(who) {
        let wish = Wish::Swap(waiting.swap.clone());
        wishes.push((
            waiting
                .request
                .unwrap_or_else(|| id_of(&wish, campaign.week.into())),
            wish,
        ));
    } else if let Some(last) = withdrawn.last() {
        wishes.push((id_of(&Wish::Withdrawal, last.0), Wish::Withdrawal));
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
    let request = |id, week, wish: Wish| Request {
        id,
        club: member.map(|member| member.club),
        week,
        at: book.now(),
        who,
        name: me.name.clone(),
        replaces: match wish.is_about_a_swap() {
            true => withdrawn.clone(),
            false => Vec::new(),
        },
        wish,
        key: None,
    };
    let mut requests: Vec<_> = (wishes.into_iter())
        .map(|(id, wish)| request(id, campaign.week, wish))
        .collect();
    requests.extend(
        downtime::unanswered(&campaign, who).map(|(id, week, wish)| request(id, week, wish)),
    );
    requests.retain(|request| is_unanswered(&request.id));
    requests
}
