//! Any of a campaign's facts and events, as the log tells them.

use super::{Campaign, Event, Fact};
use crate::aon::adventures::words::{adventure_event, adventure_fact};
use crate::aon::club::words::{club_event, club_fact};
use crate::aon::desk::words::{desk_event, desk_fact};
use crate::aon::field::words::{field_event, field_fact};

pub fn fact(campaign: &Campaign, fact: &Fact) -> String {
    match fact {
        Fact::Club(fact) => club_fact(campaign, fact),
        Fact::Field(fact) => field_fact(campaign, fact),
        Fact::Desk(fact) => desk_fact(campaign, fact),
        Fact::Membership(fact) => crate::aon::membership::words::membership_fact(fact),
        Fact::Adventure(fact) => adventure_fact(campaign, fact),
        Fact::Key(fact) => crate::aon::keys::words::key_fact(campaign, fact),
        Fact::Downtime(fact) => crate::aon::downtime::words::downtime_fact(campaign, fact),
        Fact::Chronicle(fact) => crate::aon::chronicle::words::chronicle_fact(campaign, fact),
    }
}

/// Empty for an event that adds nothing to its fact.
pub fn event(campaign: &Campaign, event: &Event) -> String {
    match event {
        Event::Club(event) => club_event(campaign, event),
        Event::Field(event) => field_event(campaign, event),
        Event::Desk(event) => desk_event(campaign, event),
        Event::Adventure(event) => adventure_event(*event).into(),
    }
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
