//! What a player needs to know of their own character.

use crate::aon::campaign::Campaign;
use crate::aon::combat::words::ability;
use crate::aon::combat::words::spelt;
use crate::aon::combat::{Fighter, SlottedAbility};
use crate::aon::stored::{Uses, Worn};
use crate::aon::{CharacterId, SkillId};
use crate::phrases::{end_sentence, listed};

/// Its calls and price, and then how it is played.
pub fn what_it_does(campaign: &Campaign, slotted: &SlottedAbility) -> String {
    let mut text = ability(&campaign.catalogue.additions, &slotted.ability);
    end_sentence(&mut text);
    if let Some(skill) = campaign.catalogue.skill(&slotted.skill) {
        text = format!("{text} {}", skill.mechanics).trim_end().into();
    }
    text
}

/// Which weapons and armour they may use, as labels and sentences.
pub fn arms(campaign: &Campaign, who: CharacterId) -> Vec<(String, String)> {
    let (Some(them), catalogue) = (campaign.character(who), &campaign.catalogue) else {
        return Vec::new();
    };
    let trained = them.skill_set.training(catalogue);
    let mut untrained = Vec::new();
    let offered = catalogue.skills.values().filter(|skill| !skill.retired);
    for training in offered.flat_map(|skill| &skill.grants.training) {
        if !trained.contains(&training.as_str()) && !untrained.contains(training) {
            untrained.push(training.clone());
        }
    }
    let usable = ["ordinary hand weapons"].into_iter().chain(trained);
    let worn = match them.physique.worn {
        Worn::None => "no armour",
        Worn::Partial => "partial armour, which turns marks",
        Worn::Full => "full armour",
    };
    let lines = [
        ("May use", listed(usable.map(Into::into).collect(), "and")),
        (
            "May also call",
            spelt(
                &catalogue.additions,
                &campaign.profile_of(who).in_all().calls,
                "and",
            ),
        ),
        ("Not trained in", listed(untrained, "or")),
        ("Wears", worn.into()),
    ];
    let lines = lines.into_iter().filter(|(_, words)| !words.is_empty());
    lines
        .map(|(label, words)| (label.into(), crate::phrases::sentence(words)))
        .collect()
}

/// An ability's name and, if they are counted, its uses: "Smite (2 left)".
pub fn uses_left(campaign: &Campaign, who: CharacterId, skill: &SkillId) -> String {
    let name = campaign.catalogue.skill_name(skill);
    match campaign
        .field
        .fighter(who)
        .and_then(|them| them.uses(them.ability(skill)?))
    {
        Some((left, _)) => format!("{name} ({left} left)"),
        None => name.into(),
    }
}

/// "2 of 3 left today".
pub fn availability(them: &Fighter, slotted: &SlottedAbility) -> String {
    match (them.uses(slotted), slotted.ability.uses) {
        _ if slotted.suspended => "Suspended".into(),
        (Some((left, all)), Uses::Day(_)) => format!("{left} of {all} left today"),
        (Some((left, all)), Uses::Week(_)) => format!("{left} of {all} left this week"),
        (Some((left, all)), _) => format!("{left} of {all} left this encounter"),
        (None, _) => "At will".into(),
    }
}
