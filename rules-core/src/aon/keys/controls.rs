//! Inviting players: a key for each character, handed over as a link.

use std::convert::Infallible;

use super::tie::players_login;
use super::{Key, KeyFact, Random};
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::membership::{Invitation, Issue};
use crate::journal::Book;

#[derive(Clone, Copy)]
pub enum KeyTap<'a> {
    InviteEveryone(Random<'a>),
    Invite(CharacterId, Random<'a>),
    Revoke(CharacterId),
}

impl<'a> KeyTap<'a> {
    pub fn for_everyone(random: Random<'a>) -> Offer<Self> {
        Offer::new(Self::InviteEveryone(random), "Invite everyone, on slips")
    }

    /// None unless they are a player's character.
    pub fn offer(campaign: &Campaign, who: CharacterId, random: Random<'a>) -> Option<Offer<Self>> {
        campaign
            .character(who)
            .filter(|_| !campaign.is_monster(who))?;
        Some(match campaign.keys.latest_of(who) {
            Some(_) => Offer::new(Self::Revoke(who), "Revoke for good"),
            None => Offer::new(
                Self::Invite(who, random),
                format!("Invite {}", campaign.name_of(who)),
            ),
        })
    }
}

impl Tap for KeyTap<'_> {
    type Refusal = Infallible;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, Infallible> {
        Ok(match *self {
            Self::InviteEveryone(random) => inviting(campaign, campaign.uninvited(), random),
            Self::Invite(who, random) => inviting(campaign, vec![who], random),
            Self::Revoke(who) => Deed::saying(
                [campaign.keys.revoking(who)],
                "Revoked. It opens no post from now on.",
            )
            .for_good(),
        })
    }
}

/// Someone who has a key that works keeps it.
fn inviting(campaign: &Campaign, those: Vec<CharacterId>, random: Random) -> Deed {
    let keys = &campaign.keys;
    let keyless = those
        .into_iter()
        .filter(|&who| keys.latest_of(who).is_none());
    Deed::unsaid(keyless.map(|who| KeyFact::Issue(Key::new(who, keys.era(), random)))).for_good()
}

/// How far their invitation has got.
pub fn invitation_progress(campaign: &Campaign, who: CharacterId) -> &'static str {
    match campaign.keys.latest_of(who) {
        None => "Not invited",
        Some(_) if campaign.keys.is_in_use(who) => "Invited, and has written back",
        Some(_) => "Invited",
    }
}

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
