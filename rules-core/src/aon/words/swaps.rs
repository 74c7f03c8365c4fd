//! Swaps, breaches and weeks, as the log and the desk tell them.

use super::mechanics::{end_sentence, listed, names, payment, stricture};
use super::refusals::{recorded_reason, refusal};
use crate::aon::campaign::{Campaign, Decision, SkillEvent, SkillFact, SkillNoEffect};
use crate::aon::skills::{Breach, Catalogue, Judgement, RecordedReason, Swap};

pub fn skill_fact(campaign: &Campaign, fact: &SkillFact) -> String {
    let catalogue = &*campaign.catalogue;
    let (who, text) = match fact {
        SkillFact::Ask(asked) => (
            asked.who,
            format!("asks to {}.", swap(catalogue, &asked.swap)),
        ),
        SkillFact::Withdraw(who) => (*who, "withdraws their ask.".into()),
        SkillFact::Accept(verdict) | SkillFact::Refuse(verdict) => {
            let (may, label) = match matches!(fact, SkillFact::Accept(_)) {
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
        SkillFact::Breach { who, stricture, .. } => (
            *who,
            format!("breaks “{}”.", catalogue.stricture_name(stricture)),
        ),
        SkillFact::Restore { who, stricture, .. } => {
            let name = catalogue.stricture_name(stricture);
            (*who, format!("is restored to “{name}”."))
        }
        SkillFact::Correct {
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
        SkillFact::Attendance {
            week, who, present, ..
        } => {
            let who = who.iter().map(|&who| campaign.name_of(who).to_owned());
            let mark = if *present { "Present" } else { "Absent" };
            return format!("{mark} in week {week}: {}.", listed(who.collect(), "and"));
        }
        SkillFact::Close {
            week,
            present,
            absent,
            ..
        } => {
            let (present, absent) = (present.len(), absent.len());
            return format!("Week {week} is closed, with {present} present and {absent} absent.");
        }
        SkillFact::Answer { accepted: true, .. } => {
            return "A player's request is accepted.".into();
        }
        SkillFact::Answer { .. } => return "A player's request is refused.".into(),
    };
    format!("{} {text}", campaign.name_of(who))
}

/// Empty when the event adds nothing to its fact's own line.
pub fn skill_event(campaign: &Campaign, event: &SkillEvent) -> String {
    let catalogue = &*campaign.catalogue;
    let who = event.who().map_or("", |who| campaign.name_of(who));
    match event {
        SkillEvent::Swapped { judgement, .. } => {
            let lines = consequences(catalogue, judgement).into_iter();
            let lines: Vec<_> = lines
                .map(|(label, text)| format!("{label}: {text}"))
                .collect();
            lines.join(" ")
        }
        SkillEvent::Flagged { refusals, .. } => {
            let why: Vec<_> = refusals.iter().map(|it| refusal(catalogue, it)).collect();
            format!(
                "{who}'s swap stands, but is no longer legal. {}",
                why.join(" ")
            )
        }
        SkillEvent::Breached { breach, .. } => {
            format!(
                "{who} loses the use of {}.",
                names(catalogue, &breach.suspended, "and")
            )
        }
        SkillEvent::Mended { breach, .. } => {
            format!("{who}'s breach is mended: {}", mended(catalogue, breach))
        }
        SkillEvent::Recounted { present, absent } => {
            format!("As the roll now stands, {present} present and {absent} absent.")
        }
        SkillEvent::NoEffect(why) => format!("No effect: {}.", no_effect(catalogue, who, why)),
    }
}

fn no_effect(catalogue: &Catalogue, who: &str, why: &SkillNoEffect) -> String {
    let (relation, stricture) = match why {
        SkillNoEffect::UnknownCharacter(_) => {
            return "that character is not in the campaign".into();
        }
        SkillNoEffect::AlreadyAccepted(_) => {
            return format!("{who}'s request was already accepted");
        }
        SkillNoEffect::AlreadyClosed(week) => return format!("week {week} was already closed"),
        SkillNoEffect::NotBound(_, id) => ("has no slotted skill that bears", id),
        SkillNoEffect::AlreadyBreached(_, id) => ("was already in breach of", id),
        SkillNoEffect::NotBreached(_, id) => ("is not in breach of", id),
    };
    format!("{who} {relation} “{}”", catalogue.stricture_name(stricture))
}

/// "take A and B, and drop C".
pub fn swap(catalogue: &Catalogue, swap: &Swap) -> String {
    let take = names(catalogue, &swap.take, "and");
    let drop = names(catalogue, &swap.drop, "and");
    match (swap.take.is_empty(), swap.drop.is_empty()) {
        (true, true) => "change nothing".into(),
        (true, false) => format!("drop {drop}"),
        (false, true) => format!("take {take}"),
        (false, false) => format!("take {take}, and drop {drop}"),
    }
}

/// What a swap does besides moving skills, as labels and sentences, the permanent things first.
pub fn consequences(catalogue: &Catalogue, judgement: &Judgement) -> Vec<(&'static str, String)> {
    let all = |ids| names(catalogue, ids, "and") + ".";
    let mut lines = Vec::new();
    for paid in &judgement.paid {
        let mut cost = payment(catalogue, paid);
        if judgement.made.take.len() > 1 {
            cost += &format!(" ({})", catalogue.skill_name(&paid.skill));
        }
        lines.push(("Cost", cost));
    }
    if !judgement.barred.is_empty() {
        lines.push(("Barred for good", all(&judgement.barred)));
    }
    for breach in &judgement.breached {
        let name = catalogue.stricture_name(&breach.stricture);
        lines.push((
            "Breaks",
            format!("“{name}”, which suspends {}", all(&breach.suspended)),
        ));
    }
    if !judgement.displaced.is_empty() {
        lines.push(("Background lost", all(&judgement.displaced)));
    }
    lines.extend((judgement.mended.iter()).map(|breach| ("Mends", mended(catalogue, breach))));
    lines
}

/// Its consequences, then the strictures that it takes on: all to know before making a swap.
pub fn swap_preview(catalogue: &Catalogue, judgement: &Judgement) -> Vec<(&'static str, String)> {
    let taken = (judgement.made.take.iter()).filter_map(|id| catalogue.skill(id));
    let borne = taken.flat_map(|skill| &skill.strictures);
    let mut lines = consequences(catalogue, judgement);
    lines.extend(borne.map(|id| ("Stricture", stricture(catalogue, id))));
    lines
}

fn mended(catalogue: &Catalogue, breach: &Breach) -> String {
    let name = catalogue.stricture_name(&breach.stricture);
    match names(catalogue, &breach.suspended, "and").as_str() {
        "" => format!("“{name}”."),
        back => format!("“{name}”, so {back} can be used again."),
    }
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
                + &labelled("Note", note),
        ),
        Decision::Refused {
            swap: asked,
            reasons: why,
            note,
        } => (
            "Refused",
            sentence(swap(catalogue, asked))
                + &reasons(catalogue, "Why", why)
                + &labelled("Note", note),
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

/// Gives one of this module's phrases its capital and its full stop.
pub fn sentence(phrase: String) -> String {
    let mut phrase = crate::names::capitalised(&phrase);
    end_sentence(&mut phrase);
    phrase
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
