//! Downtime and its answers, in words.

use super::{Downtime, DowntimeEvent, DowntimeFact, Gifts};
use crate::aon::campaign::Campaign;
use crate::aon::combat::words::carried;
use crate::words::listed;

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
    let additions = &campaign.catalogue.additions;
    let mut said = Vec::from_iter(downtime.answer.clone().filter(|it| !it.is_empty()));
    if !gifts.items.is_empty() {
        let items = gifts
            .items
            .iter()
            .map(|(id, count)| carried(additions, id, *count));
        said.push(format!("You gain {}.", listed(items.collect(), "and")));
    }
    if let Some(status) = &gifts.status {
        said.push(format!("You are now {}.", additions.status_name(status)));
    }
    said.join(" ")
}

pub fn request(week: u32) -> String {
    format!("Downtime for week {week}.")
}

pub(super) fn downtime_event(campaign: &Campaign, event: DowntimeEvent) -> String {
    match event {
        DowntimeEvent::UnknownCharacter(who) => {
            format!(
                "{} was not in the game at that time.",
                campaign.name_of(who)
            )
        }
        DowntimeEvent::AlreadyAnswered(who) => {
            format!(
                "Another answer to {} came first, and stands.",
                campaign.name_of(who)
            )
        }
    }
}
