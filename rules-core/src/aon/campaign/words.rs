//! Any of a campaign's facts and events, as the log tells them.

use super::{Campaign, Event, Fact};
use crate::aon::campaign::{Family, Happening};

pub fn fact(campaign: &Campaign, fact: &Fact) -> String {
    fact.words(campaign)
}

/// Empty for an event that adds nothing to its fact.
pub fn event(campaign: &Campaign, event: &Event) -> String {
    event.words(campaign)
}

/// Who dies, lives or leaves because an earlier entry was struck out or put back.
pub fn fates_changed(before: &Campaign, after: &Campaign) -> Vec<String> {
    let players = (before.characters.iter()).filter(|(_, them)| !them.physique.monster);
    let changed = players.filter_map(|(&who, _)| {
        let fate = match (
            before.field.fighter(who)?.is_dead(),
            after.field.fighter(who),
        ) {
            (_, None) => "no longer in the campaign",
            (false, Some(now)) if now.is_dead_unless_helped() => "now dead unless helped",
            (false, Some(now)) if now.is_dead() => "now dead",
            (true, Some(now)) if !now.is_dead() => "no longer dead",
            _ => return None,
        };
        Some(format!("{} is {fate}.", before.name_of(who)))
    });
    changed.collect()
}
