//! Inviting players: a key for each character, handed over as a link.

use std::convert::Infallible;

use super::{Key, KeyFact, Random, ToTell, Whom};
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::phrases::listed;

#[derive(Clone, Copy)]
pub enum KeyTap<'a> {
    InviteEveryone(Random<'a>),
    Invite(CharacterId, Random<'a>),
    /// Their invitation has been sent, copied or printed.
    Gave(CharacterId),
    Revoke(CharacterId),
    /// Those of everyone who stayed in an earlier season.
    RevokeStayers,
}

impl<'a> KeyTap<'a> {
    pub fn for_everyone(random: Random<'a>) -> Offer<Self> {
        Offer::new(Self::InviteEveryone(random), "Invite everyone, on slips")
    }

    /// None unless someone who stayed in an earlier season has a key that works.
    pub fn for_stayers(campaign: &Campaign) -> Option<Offer<Self>> {
        let names = stayers_with_keys(campaign).map(|who| campaign.name_of(who).to_owned());
        let names = Some(Vec::from_iter(names)).filter(|it| !it.is_empty())?;
        let label = format!("Revoke for good: {}", listed(names, "and"));
        Some(Offer::new(Self::RevokeStayers, label))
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
            Self::Gave(who) => Deed::unsaid(campaign.keys.telling(Whom::Player(who))),
            Self::Revoke(who) => Deed::saying(
                [campaign.keys.revoking(who)],
                "Revoked. It opens no post from now on.",
            )
            .for_good(),
            Self::RevokeStayers => Deed::saying(
                stayers_with_keys(campaign).map(|who| campaign.keys.revoking(who)),
                "Revoked. They open no post from now on.",
            )
            .for_good(),
        })
    }
}

fn stayers_with_keys(campaign: &Campaign) -> impl Iterator<Item = CharacterId> {
    let stayers = campaign.season.stayers.iter().map(|it| it.who);
    stayers.filter(|&who| campaign.keys.latest_of(who).is_some())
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
        Some(_) if ToTell::waits_for(campaign, who) => "To be invited again",
        Some(_) if campaign.keys.is_in_use(who) => "Invited, and has written back",
        Some(_) => "Invited",
    }
}
