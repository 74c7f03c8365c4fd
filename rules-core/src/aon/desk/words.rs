//! Swaps, breaches and weeks, as the log and the desk tell them.

use super::{Admission, Decision, DeskEvent, DeskFact, DeskNoEffect, Record};
use crate::aon::campaign::Campaign;
use crate::aon::skills::Catalogue;
use crate::aon::skills::words::{consequences, mended, names, recorded_reason, refusal, swap};
use crate::aon::stored::RecordedReason;
use crate::phrases::{listed, sentence};

const NOTE: &str = "Note";

pub fn desk_fact(campaign: &Campaign, fact: &DeskFact) -> String {
    let catalogue = &*campaign.catalogue;
    let (who, text) = match fact {
        DeskFact::Ask(asked) => (
            asked.who,
            format!("asks to {}.", swap(catalogue, &asked.swap)),
        ),
        DeskFact::Withdraw(who) => (*who, "withdraws their ask.".into()),
        DeskFact::Withdrawn(who, _) => (*who, "takes back a request.".into()),
        DeskFact::Accept(verdict) | DeskFact::Refuse(verdict) => {
            let (may, label) = match matches!(fact, DeskFact::Accept(_)) {
                true => ("may", "Waived"),
                false => ("may not", "Why"),
            };
            let text = format!(
                "{may} {} in week {}.{}{}",
                swap(catalogue, &verdict.swap),
                verdict.week,
                reasons(catalogue, label, &verdict.reasons),
                labelled("Note", &verdict.note)
            );
            (verdict.who, text)
        }
        DeskFact::Breach { who, stricture, .. } => (
            *who,
            format!("breaks “{}”.", catalogue.stricture_name(stricture)),
        ),
        DeskFact::Restore { who, stricture, .. } => {
            let name = catalogue.stricture_name(stricture);
            (*who, format!("is restored to “{name}”."))
        }
        DeskFact::Correct {
            who, correction, ..
        } => {
            let times = correction.earned.iter().map(|time| {
                format!(
                    "{} {}",
                    catalogue.skill_name(&time.skill),
                    time.interactives
                )
            });
            let parts = [
                labelled(
                    "Holds",
                    &sentence(names(catalogue, &correction.hold, "and")),
                ),
                labelled(
                    "No longer holds",
                    &sentence(names(catalogue, &correction.release, "and")),
                ),
                labelled(
                    "Never held",
                    &sentence(names(catalogue, &correction.forget, "or")),
                ),
                labelled("Weeks of play", &sentence(listed(times.collect(), "and"))),
            ];
            (
                *who,
                format!("has their skills corrected.{}", parts.concat()),
            )
        }
        DeskFact::Attendance {
            week, who, present, ..
        } => {
            let who = who.iter().map(|&who| campaign.name_of(who).to_owned());
            let mark = if *present { "Present" } else { "Absent" };
            return format!("{mark} in week {week}: {}.", listed(who.collect(), "and"));
        }
        DeskFact::Close {
            week,
            present,
            absent,
            ..
        } => {
            let (present, absent) = (present.len(), absent.len());
            return format!("Week {week} is closed, with {present} present and {absent} absent.");
        }
        DeskFact::UndoClose(week) => return format!("The close of week {week} is undone."),
        DeskFact::Admit(admission) => return admitted(catalogue, admission),
        DeskFact::Answer {
            accepted,
            reason,
            name,
            ..
        } => {
            let whose = if name.is_empty() { "A player" } else { name };
            let verdict = if *accepted { "accepted" } else { "refused" };
            return format!("{whose}'s request is {verdict}.{}", labelled("Why", reason));
        }
    };
    format!("{} {text}", campaign.name_of(who))
}

fn admitted(catalogue: &Catalogue, admission: &Admission) -> String {
    let (name, skills) = (&admission.character.name, &admission.skills);
    let first = match (names(catalogue, skills, "and"), admission.skills_wait) {
        (none, _) if none.is_empty() => none,
        (skills, true) => format!(", and asks to take {skills}"),
        (skills, false) => format!(", and takes {skills}"),
    };
    format!("{name} joins the club{first}.")
}

/// Empty when the event adds nothing to its fact's own line.
pub fn desk_event(campaign: &Campaign, event: &DeskEvent) -> String {
    let catalogue = &*campaign.catalogue;
    let who = event.character().map_or("", |who| campaign.name_of(who));
    match event {
        DeskEvent::Swapped { judgement, .. } => {
            let lines = consequences(catalogue, judgement).into_iter();
            let lines: Vec<_> = lines
                .map(|(label, text)| format!("{label}: {text}"))
                .collect();
            lines.join(" ")
        }
        DeskEvent::Flagged { refusals, .. } => {
            let why: Vec<_> = refusals.iter().map(|it| refusal(catalogue, it)).collect();
            format!(
                "{who}'s swap stands, but is no longer legal. {}",
                why.join(" ")
            )
        }
        DeskEvent::Breached { breach, .. } => {
            format!(
                "{who} loses the use of {}.",
                names(catalogue, &breach.suspended, "and")
            )
        }
        DeskEvent::Mended { breach, .. } => {
            format!("{who}'s breach is mended: {}", mended(catalogue, breach))
        }
        DeskEvent::Recounted { present, absent } => {
            format!("As the roll now stands, {present} present and {absent} absent.")
        }
        DeskEvent::NoEffect(why) => format!("No effect: {}.", no_effect(catalogue, who, why)),
    }
}

fn no_effect(catalogue: &Catalogue, who: &str, why: &DeskNoEffect) -> String {
    let (relation, stricture) = match why {
        DeskNoEffect::UnknownCharacter(_) => {
            return "that character is not in the club".into();
        }
        DeskNoEffect::AlreadyAccepted(_) => {
            return format!("{who}'s request was already accepted");
        }
        DeskNoEffect::JudgedTooLate(_) => {
            return format!("{who}'s swap had been accepted, and that stands");
        }
        DeskNoEffect::AlreadyAdmitted(_) => {
            return format!("{who} had joined already, and stays as they were");
        }
        DeskNoEffect::AlreadyClosed(week) => return format!("week {week} was already closed"),
        DeskNoEffect::NextWeekClosed(week) => {
            return format!("the week after week {week} had been closed on another phone");
        }
        DeskNoEffect::NotBound(_, id) => ("has no slotted skill that bears", id),
        DeskNoEffect::AlreadyBreached(_, id) => ("was already in breach of", id),
        DeskNoEffect::NotBreached(_, id) => ("is not in breach of", id),
    };
    format!("{who} {relation} “{}”", catalogue.stricture_name(stricture))
}

/// A record's [`decision`], and then each that it caused.
pub fn record(catalogue: &Catalogue, record: &Record) -> Vec<(&'static str, String)> {
    let all = [&record.decision].into_iter().chain(&record.caused);
    all.map(|it| decision(catalogue, it)).collect()
}

/// The desk's decision in a word, then in full.
pub fn decision(catalogue: &Catalogue, decision: &Decision) -> (&'static str, String) {
    match decision {
        Decision::Accepted {
            swap: made,
            waived,
            flagged,
            note,
        } => (
            match (flagged.is_empty(), waived.is_empty()) {
                (false, _) => "Flagged",
                (true, false) => "Waived",
                (true, true) => "Accepted",
            },
            sentence(swap(catalogue, made))
                + &reasons(catalogue, "Waived", waived)
                + &reasons(catalogue, "No longer legal", flagged)
                + &labelled(NOTE, note),
        ),
        Decision::Refused {
            swap: asked,
            reasons: why,
            note,
        } => (
            "Refused",
            sentence(swap(catalogue, asked))
                + &reasons(catalogue, "Why", why)
                + &labelled(NOTE, note),
        ),
        Decision::Breached(id, suspended) => {
            let (name, lost) = (
                catalogue.stricture_name(id),
                names(catalogue, suspended, "and"),
            );
            ("Breach", format!("Broke “{name}”. Suspended: {lost}."))
        }
        Decision::Restored(id) => {
            let name = catalogue.stricture_name(id);
            ("Restored", format!("The breach of “{name}” is mended."))
        }
    }
}

/// A [`decision`] in full, as anyone may read it.
pub(super) fn without_note(told: &str) -> &str {
    told.split_once(&format!(" {NOTE}: "))
        .map_or(told, |it| it.0)
}

fn reasons(catalogue: &Catalogue, label: &str, reasons: &[RecordedReason]) -> String {
    let each: Vec<_> = reasons
        .iter()
        .map(|it| recorded_reason(catalogue, it))
        .collect();
    labelled(label, &each.join(" "))
}

fn labelled(label: &str, text: &str) -> String {
    match text {
        "" => String::new(),
        text => format!(" {label}: {text}"),
    }
}
