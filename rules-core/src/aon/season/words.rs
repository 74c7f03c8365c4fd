//! What the log and a preview say of seasons.

use super::SeasonFact;
use crate::aon::campaign::Campaign;
use crate::aon::merging::Change;
use crate::phrases::counted;

pub(super) fn season_fact(fact: &SeasonFact) -> String {
    match fact {
        SeasonFact::Begin(it) => format!("The season {} begins, in week {}", it.name, it.week),
        SeasonFact::Bring(it) => format!("{} comes from an earlier season", it.character.name),
        SeasonFact::Leave(ids) => {
            let count = counted(ids.len(), "late record stays", "late records stay");
            format!("{count} in an earlier season")
        }
    }
}

pub(super) fn season_change(before: &Campaign, after: &Campaign) -> Option<Change> {
    let (old, new) = (&before.season, &after.season);
    let words = match old.earlier.len() {
        _ if old.earlier == new.earlier && old.name == new.name => return None,
        count if count < new.earlier.len() => format!("{} has begun.", new.name),
        _ => format!(
            "A colleague began it first, as {}, and that start stands.",
            new.name
        ),
    };
    Some(Change::plain("Season", words))
}
