//! What a merge does to whose phone this is.

use crate::aon::campaign::Campaign;
use crate::aon::merging::Change;

pub(super) fn whose_phone(before: &Campaign, after: &Campaign) -> Option<Change> {
    let club = |campaign: &Campaign| campaign.membership.as_ref().map(|member| member.club);
    let was_a_referees = !before.is_a_players() && !before.name.is_empty();
    let words = match (before.player, after.player) {
        (Some(_), Some(_))
            if before.self_made().is_some()
                && after.membership.is_some()
                && club(before).is_none_or(|it| Some(it) == club(after)) =>
        {
            return None;
        }
        (Some(old), Some(new)) if old != new => {
            format!(
                "Plays {} in place of {}.",
                after.name_of(new),
                before.name_of(old)
            )
        }
        (Some(old), None) => format!("No longer plays {}.", before.name_of(old)),
        (None, Some(new)) if was_a_referees => {
            format!(
                "Stops refereeing this club, and plays {}.",
                after.name_of(new)
            )
        }
        (None, Some(new)) => {
            let words = format!("Plays {}.", after.name_of(new));
            return Some(Change::plain("This phone", words));
        }
        _ if was_a_referees && after.is_a_players() => {
            "Stops refereeing this club, and becomes a player.".into()
        }
        _ if club(before).is_some() && club(before) != club(after) => {
            format!("No longer belongs to {}.", before.name)
        }
        _ => return None,
    };
    Some(Change::unusual("This phone", words))
}
