//! The club's set-up and its characters, as the log tells them.

use super::{ClubEvent, ClubFact, Details, Doubt, Origin};
use crate::aon::HouseRuleError;
use crate::aon::campaign::Campaign;
use crate::aon::skills::words::{mechanics, stricture_tier};
use crate::aon::skills::{Catalogue, Category};
use crate::aon::stored::{Definition, DefinitionEdit};
use crate::names::capitalised;
use crate::phrases::{listed, sentence};

pub fn origin(origin: Origin) -> &'static str {
    match origin {
        Origin::Unsaid => "Not said",
        Origin::Inmate => "An inmate of the prison",
        Origin::Guard => "A priestly guard",
        Origin::Volunteer => "A drugged or possessed volunteer",
        Origin::Survivor => "A survivor of a fallen order",
    }
}

pub(crate) fn club_fact(campaign: &Campaign, fact: &ClubFact) -> String {
    match fact {
        ClubFact::Name(name) => format!("The game is named {name}"),
        ClubFact::PlayAs(who) => format!("This phone plays {}", campaign.name_of(*who)),
        ClubFact::HouseRule { name, value } => {
            format!("House rule {} set to {value}", house_rule(campaign, name))
        }
        ClubFact::Define(definition) => {
            let happened = if definition.is_retired() {
                "retired"
            } else {
                "saved"
            };
            format!("{} {happened}", titled(definition))
        }
        ClubFact::AddDefinition(definition) => addition(&campaign.catalogue, definition),
        ClubFact::EditDefinition(edit) => edited(&campaign.catalogue, edit),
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
            Doubt::RecordedTwice | Doubt::Repeats(_) => {
                "Something that two referees entered did happen twice".into()
            }
            Doubt::Differs => "Of two records of one thing, the one that stood was kept".into(),
            Doubt::IllegalSwap => "A swap that a colleague's records made illegal stands".into(),
            Doubt::LostEffect => "What a colleague's records put in doubt was looked at".into(),
        },
    }
}

/// "Skill Hardy".
fn titled(definition: &Definition) -> String {
    let kind = match definition.category() {
        Category::Monster => "Monster card".into(),
        other => capitalised(other.word()),
    };
    format!("{kind} {}", definition.name())
}

/// In full, so that it shows how two referees' definitions of one thing differ.
fn addition(catalogue: &Catalogue, definition: &Definition) -> String {
    let mut parts = mechanics(catalogue, definition);
    if let Definition::Skill(skill) = definition {
        let tree = skill.tree.as_ref().and_then(|id| catalogue.tree(id));
        parts.extend(tree.map(|tree| ("Tree", tree.name.clone())));
        parts.extend((!skill.flavour.is_empty()).then(|| ("Flavour", skill.flavour.clone())));
    } else if let Definition::Stricture(stricture) = definition {
        parts.push(("Weight", stricture_tier(stricture.tier).into()));
    }
    let parts = (parts.iter()).map(|(label, text)| sentence(format!("{label}: {text}")));
    let mut said = vec![format!("{} added.", titled(definition))];
    said.extend(parts);
    said.join(" ")
}

fn edited(catalogue: &Catalogue, edit: &DefinitionEdit) -> String {
    let title = match catalogue.definition(edit.kind, &edit.id) {
        Some(definition) => titled(&definition),
        None => format!("{} {}", capitalised(edit.kind.word()), edit.id),
    };
    match &edit.fields[..] {
        [(field, to)] if field == "retired" && *to == true => format!("{title} retired"),
        [(field, _)] if field == "retired" => format!("{title} is back"),
        fields => {
            let names = fields.iter().map(|(it, _)| it.replace(['.', '_'], " "));
            format!("{title} changed: {}", listed(names.collect(), "and"))
        }
    }
}

/// Its title, in quotes.
pub fn house_rule(campaign: &Campaign, name: &str) -> String {
    let title = campaign
        .house_rule(name)
        .map_or(name, |(rule, _)| rule.title);
    format!("“{title}”")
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

pub(crate) fn club_event(campaign: &Campaign, event: &ClubEvent) -> String {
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
        ClubEvent::AlreadyDefined => "The catalogue had another by that name, which stands.".into(),
        ClubEvent::NothingToEdit => "That was not in the catalogue at that time.".into(),
        ClubEvent::BadHouseRule(HouseRuleError::UnknownName) => "There is no such rule.".into(),
        ClubEvent::BadHouseRule(HouseRuleError::BadValue) => {
            "That rule cannot have that value, so it is unchanged.".into()
        }
    }
}
