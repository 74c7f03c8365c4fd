//! The chronicle's entries, put into words.

use super::{ChronicleFact, Part};
use crate::aon::campaign::Campaign;
use crate::phrases::listed;

pub(crate) fn chronicle_fact(campaign: &Campaign, fact: &ChronicleFact) -> String {
    let (label, text) = match fact {
        ChronicleFact::Referee(_, name) => ("A phone's referee".into(), name),
        ChronicleFact::Announce(week, text) => (format!("Week {week}'s announcement"), text),
        ChronicleFact::SessionName(_, name) => ("A session's name".into(), name),
        ChronicleFact::SessionNotes(_, notes) => ("A session's notes".into(), notes),
        ChronicleFact::Fell(who, how) => (format!("How {} fell", campaign.name_of(*who)), how),
        ChronicleFact::Epitaph(who, text) => {
            (format!("{}'s epitaph", campaign.name_of(*who)), text)
        }
        ChronicleFact::Parts(_, week, parts) => {
            let each = parts.iter().map(|&(who, part)| match part {
                Part::None => format!("{} was not there", campaign.name_of(who)),
                part => format!("{} {part}", campaign.name_of(who)),
            });
            return format!(
                "At a session in week {week}, {}",
                listed(each.collect(), "and")
            );
        }
    };
    match text.as_str() {
        "" => format!("{label} is removed"),
        text => format!("{label}: “{text}”"),
    }
}
