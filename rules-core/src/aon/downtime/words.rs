//! Downtime and its answers, in words.

use super::gifts::answer_with_gifts;
use super::{DowntimeEvent, DowntimeFact};
use crate::aon::campaign::Campaign;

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
                answer_with_gifts(campaign, downtime, gifts)
            )
        }
    }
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
