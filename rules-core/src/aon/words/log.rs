//! Any of a campaign's facts and events, as the log tells them.

use super::adventures::{adventure_event, adventure_fact};
use super::{capitalised, field_event, field_fact, listed, skill_event, skill_fact};
use crate::aon::HouseRuleError;
use crate::aon::campaign::{Campaign, ClubEvent, ClubFact, Details, Doubt, Event, Fact};
use crate::aon::skills::Category;

pub fn fact(campaign: &Campaign, fact: &Fact) -> String {
    match fact {
        Fact::Club(fact) => club_fact(campaign, fact),
        Fact::Field(fact) => field_fact(campaign, fact),
        Fact::Skills(fact) => skill_fact(campaign, fact),
        Fact::Card(fact) => super::cards::card_fact(fact),
        Fact::Adventure(fact) => adventure_fact(campaign, fact),
        Fact::Key(fact) => super::cards::key_fact(campaign, fact),
        Fact::Downtime(fact) => super::downtime_fact(campaign, fact),
        Fact::Chronicle(fact) => super::chronicle::chronicle_fact(campaign, fact),
    }
}

/// Empty for an event that adds nothing to its fact.
pub fn event(campaign: &Campaign, event: &Event) -> String {
    match event {
        Event::Club(event) => club_event(campaign, event),
        Event::Field(event) => field_event(campaign, event),
        Event::Skills(event) => skill_event(campaign, event),
        Event::Adventure(event) => adventure_event(*event).into(),
    }
}

fn club_fact(campaign: &Campaign, fact: &ClubFact) -> String {
    match fact {
        ClubFact::Name(name) => format!("The game is named {name}"),
        ClubFact::PlayAs(who) => format!("This phone plays {}", campaign.name_of(*who)),
        ClubFact::HouseRule { name, value } => {
            format!("House rule {} set to {value}", house_rule(campaign, name))
        }
        ClubFact::Define(definition) => {
            let kind = match definition.category() {
                Category::Monster => "Monster card".into(),
                other => capitalised(other.word()),
            };
            let happened = if definition.is_retired() {
                "retired"
            } else {
                "saved"
            };
            format!("{kind} {} {happened}", definition.name())
        }
        ClubFact::Add(new) => format!("{} joined the campaign", new.name),
        ClubFact::Edit { who, details } => {
            format!(
                "Correction for {}: {}",
                campaign.name_of(*who),
                changes(details)
            )
        }
        ClubFact::Retire { who, retired: true } => format!("{} retired", campaign.name_of(*who)),
        ClubFact::Retire { who, .. } => format!("{} is back in play", campaign.name_of(*who)),
        ClubFact::LetStand { doubt, .. } => match doubt {
            Doubt::RecordedTwice => "A call that two referees entered did happen twice".into(),
            Doubt::IllegalSwap => "A swap that a merge made illegal stands".into(),
            Doubt::LostEffect => "An entry that lost its effect in a merge was looked at".into(),
        },
    }
}

/// Its title, in quotes.
pub fn house_rule(campaign: &Campaign, name: &str) -> String {
    let title = campaign
        .house_rule(name)
        .map_or(name, |(rule, _)| rule.title);
    format!("“{title}”")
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

fn changes(details: &Details) -> String {
    let changes = [
        details.name.as_ref().map(|name| format!("name {name}")),
        details
            .player
            .as_ref()
            .map(|player| format!("player {player}")),
        details.notes.as_ref().map(|_| "notes".into()),
        details.origin.map(|origin| format!("origin {origin}")),
        details.body.map(|hits| format!("base body hits {hits}")),
        details.worn.map(|worn| format!("armour worn {worn}")),
        details
            .armour
            .map(|hits| format!("extra armour hits {hits}")),
    ];
    listed(changes.into_iter().flatten().collect(), "and")
}

fn club_event(campaign: &Campaign, event: &ClubEvent) -> String {
    match event {
        ClubEvent::UnknownCharacter(who) => {
            format!(
                "{} was not in the game at that time.",
                campaign.name_of(*who)
            )
        }
        ClubEvent::AlreadyAdded(who) => {
            format!("{} was already in the game.", campaign.name_of(*who))
        }
        ClubEvent::AlreadyAnswered(who) => {
            format!(
                "Another answer to {} came first, and stands.",
                campaign.name_of(*who)
            )
        }
        ClubEvent::BadHouseRule(HouseRuleError::UnknownName) => "There is no such rule.".into(),
        ClubEvent::BadHouseRule(HouseRuleError::BadValue) => {
            "That rule cannot have that value, so it is unchanged.".into()
        }
    }
}
