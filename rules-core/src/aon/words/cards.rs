//! Cards, keys and downtime, put into words.

use super::{carried, listed};
use crate::aon::campaign::{Campaign, CardFact, Downtime, DowntimeFact, Gifts, KeyFact};

pub fn card_fact(fact: &CardFact) -> String {
    match fact {
        CardFact::ClubFile(issue) => format!("The club's rules arrived for week {}.", issue.week),
        CardFact::Card(card) => match &card.character {
            Some(them) => format!("{}'s card arrived for week {}.", them.name, card.issue.week),
            None => "A referee's verdict arrived.".into(),
        },
        CardFact::Invitation(it) => format!("{} is invited to {}.", it.name, it.issue.name),
        CardFact::SameAs(..) => "The club knows the character that you made.".into(),
        CardFact::Announcement(text) if text.is_empty() => "No announcement this week.".into(),
        CardFact::Announcement(text) => format!("From the referees: {text}"),
    }
}

/// It never shows a key.
pub(super) fn key_fact(campaign: &Campaign, fact: &KeyFact) -> String {
    let (who, happened) = match fact {
        KeyFact::Issue(key) => (key.who, " has a new invitation"),
        KeyFact::Revoke(who, _) => (*who, "'s invitation is revoked"),
        KeyFact::InUse(who) => (*who, "'s first sealed request arrived"),
        KeyFact::Logins(it) if it.oldest_era == it.referees.era => {
            return "Every key is changed".into();
        }
        KeyFact::Logins(it) => {
            return format!("The live link goes through {}", it.referees.hosts());
        }
    };
    [campaign.name_of(who), happened].concat()
}

pub fn downtime_fact(campaign: &Campaign, fact: &DowntimeFact) -> String {
    let downtime = fact.downtime();
    let written = format!(
        "{}'s downtime: “{}”",
        campaign.name_of(downtime.who),
        downtime.text
    );
    match fact {
        DowntimeFact::Write(_) if downtime.text.is_empty() => "Downtime withdrawn".into(),
        DowntimeFact::Write(_) => written,
        DowntimeFact::Answer(_, gifts) => {
            format!(
                "{written} Answer: {}",
                downtime_answer(campaign, downtime, gifts)
            )
        }
    }
}

/// What the referee wrote, and then what came with it.
pub fn downtime_answer(campaign: &Campaign, downtime: &Downtime, gifts: &Gifts) -> String {
    let club = &campaign.catalogue.club;
    let mut said = Vec::from_iter(downtime.answer.clone().filter(|it| !it.is_empty()));
    if !gifts.items.is_empty() {
        let items = gifts
            .items
            .iter()
            .map(|(id, count)| carried(club, id, *count));
        said.push(format!("You gain {}.", listed(items.collect(), "and")));
    }
    if let Some(status) = &gifts.status {
        said.push(format!("You are now {}.", club.status_name(status)));
    }
    said.join(" ")
}
