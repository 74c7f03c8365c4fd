//! A swap and its consequences, in words.

use super::{names, payment, stricture};
use crate::aon::skills::{Breach, Catalogue, Judgement};
use crate::aon::stored::Swap;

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

pub(crate) fn mended(catalogue: &Catalogue, breach: &Breach) -> String {
    let name = catalogue.stricture_name(&breach.stricture);
    match names(catalogue, &breach.suspended, "and").as_str() {
        "" => format!("“{name}”."),
        back => format!("“{name}”, so {back} can be used again."),
    }
}
