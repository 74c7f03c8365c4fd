//! What a player needs to know of their own character.

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::combat::profile::{SlottedAbility, Worn};
use crate::aon::combat::words::ability;
use crate::words::{end_sentence, listed};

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
        ("Not trained in", listed(untrained, "or")),
        ("Wears", worn.into()),
    ];
    let lines = lines.into_iter().filter(|(_, words)| !words.is_empty());
    lines
        .map(|(label, words)| (label.into(), crate::words::sentence(words)))
        .collect()
}
