//! Why a swap is refused, and what would mend it.

use super::names;
use crate::aon::skills::{Catalogue, Refusal, SwapRemedy};
use crate::aon::stored::{RecordedReason, RefusalKind};
use crate::phrases::counted;

pub fn refusal(catalogue: &Catalogue, refusal: &Refusal) -> String {
    let name = |id| catalogue.skill_name(id);
    match refusal {
        Refusal::Needs {
            skill, suspended, ..
        } if !suspended.is_empty() => format!(
            "{} needs {}, which is suspended.",
            name(skill),
            names(catalogue, suspended, "or")
        ),
        Refusal::Time {
            skill,
            held,
            needed,
            earned,
        } => format!(
            "{} needs {} held for {}; {earned} so far.",
            name(skill),
            name(held),
            super::weeks_of_play(*needed)
        ),
        Refusal::Barred { skill, by } => {
            format!(
                "{} was barred for good by taking {}.",
                name(skill),
                name(by)
            )
        }
        Refusal::Slots { skills, slots } => {
            format!("That makes {skills} skills for {slots} slots.")
        }
        Refusal::Cap { cap, takings } => format!(
            "That makes {} this week, and the cap is {cap}.",
            counted(*takings, "taking", "takings")
        ),
        plain => recorded_reason(catalogue, &plain.recorded()),
    }
}

pub fn recorded_reason(catalogue: &Catalogue, reason: &RecordedReason) -> String {
    let (skill, rest) = match reason.skills.split_first() {
        Some((skill, rest)) => (catalogue.skill_name(skill), rest),
        None => ("A skill", &[][..]),
    };
    let others = names(catalogue, rest, "or");
    let (before, after) = match reason.kind {
        RefusalKind::Needs => (" needs ", "."),
        RefusalKind::TooSoon if rest.is_empty() => (" was dropped earlier this week", "."),
        RefusalKind::TooSoon => (" is not yet a week old, and still needs ", "."),
        RefusalKind::Background if rest.is_empty() => (
            " is a background, and those are only chosen at creation",
            ".",
        ),
        RefusalKind::Background => (" needs the background ", "."),
        RefusalKind::Time => (" needs ", " held for longer."),
        RefusalKind::Excludes => (" cannot be slotted with ", "."),
        RefusalKind::Barred => (" is barred by ", "."),
        RefusalKind::Held => (" is already held", "."),
        RefusalKind::NotHeld => (" is not held", "."),
        RefusalKind::Retired => (" has been retired from the catalogue", "."),
        RefusalKind::Unknown => (" is not in the catalogue", "."),
        RefusalKind::Slots => return "There are more skills than slots.".into(),
        RefusalKind::Cap => return "It passes the week's cap on takings.".into(),
        RefusalKind::Dead => return "The character is dead.".into(),
    };
    [skill, before, &others, after].concat()
}

/// Reads on from its refusal.
pub fn remedy(catalogue: &Catalogue, remedy: &SwapRemedy) -> String {
    let one_of = |ids| names(catalogue, ids, "or");
    match remedy {
        SwapRemedy::TakeOneOf(ids) if ids.len() == 1 => "Take or keep it in the same swap.".into(),
        SwapRemedy::TakeOneOf(_) => "Take or keep one of them in the same swap.".into(),
        SwapRemedy::Mend(ids) => format!(
            "Mend the breach that suspends {}: a referee restores it, or you take a skill with \
             that stricture.",
            one_of(ids)
        ),
        SwapRemedy::KeepUntilNextWeek(ids) => format!("Keep {} until next week.", one_of(ids)),
        SwapRemedy::WaitForNextWeek => "Take it again next week.".into(),
        SwapRemedy::Attend {
            holding,
            interactives,
        } => format!(
            "Play {} with {}.",
            counted(*interactives, "more week", "more weeks"),
            catalogue.skill_name(holding)
        ),
        SwapRemedy::GoWithout(id) => format!("Give up {}.", catalogue.skill_name(id)),
        SwapRemedy::FreeSlots(count) => format!(
            "Drop {}.",
            counted(*count as u32, "more skill", "more skills")
        ),
        SwapRemedy::TakeFewer(count) => {
            format!(
                "Leave {} for next week.",
                counted(*count, "skill", "skills")
            )
        }
        SwapRemedy::LeaveOut(id) => format!("Leave {} out of the swap.", catalogue.skill_name(id)),
        SwapRemedy::Nothing => "Only a referee's waiver can allow it.".into(),
    }
}
