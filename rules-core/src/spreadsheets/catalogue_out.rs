//! The catalogue as a spreadsheet, one item a row.

use super::columns::{Column, Contents};
use super::values::{armour_text, skills_text, times_text};
use super::write::SpreadsheetWriter;
use crate::aon::combat::Additions;
use crate::aon::skills::Catalogue;
use crate::aon::stored::{
    Ability, ClubCall, Definition, Grants, Keyword, Lasts, Physique, Price, Skill, Status, Uses,
};
use crate::aon::{StatusId, StrictureId};

/// A small catalogue that uses most columns, to copy from.
pub const CATALOGUE_TEMPLATE: &str = include_str!("catalogue-template.csv");

pub fn write_catalogue(catalogue: &Catalogue) -> String {
    let (definitions, mut columns) = (
        catalogue.definitions(),
        Contents::Catalogue.template().to_vec(),
    );
    columns.retain(|&column| {
        !column.is_for_additions()
            || definitions
                .iter()
                .any(|it| !item_cell(it, column, catalogue).is_empty())
    });
    let mut spreadsheet =
        SpreadsheetWriter::new(&Vec::from_iter(columns.iter().map(|it| it.word())));
    for item in &definitions {
        let cells = columns
            .iter()
            .map(|&column| item_cell(item, column, catalogue));
        spreadsheet.row(&cells.collect::<Vec<_>>());
    }
    spreadsheet.finish()
}

pub(super) fn item_cell(item: &Definition, column: Column, catalogue: &Catalogue) -> String {
    match (column, item) {
        (Column::Kind, _) => item.category().word().into(),
        (Column::Name, _) => item.name().into(),
        (Column::Mechanics, _) => item.text().into(),
        (Column::Id, _) => item.id().into(),
        (Column::Retired, _) if item.is_retired() => "yes".into(),
        (Column::Tier, Definition::Stricture(stricture)) => stricture.tier.to_string(),
        _ => rules_cell(item, column, catalogue).unwrap_or_default(),
    }
}

fn rules_cell(item: &Definition, column: Column, catalogue: &Catalogue) -> Option<String> {
    let additions = &catalogue.additions;
    match item {
        Definition::Skill(skill) => skill_cell(skill, column, catalogue),
        Definition::Monster(monster) => monster_cell(&monster.physique, column, catalogue),
        Definition::MonsterAbility(it) => ability_cell(&it.ability, column, additions),
        Definition::Status(status) => status_cell(status, column, additions),
        Definition::Call(call) => call_cell(call, column, additions),
        Definition::Item(item) if column == Column::Makes => {
            Some(keywords_text(&item.makes, additions))
        }
        Definition::Item(item) => grants_cell(&item.grants, column, additions),
        Definition::Build(build) => {
            let ids = match column {
                Column::BuildSkills => &build.skills,
                Column::With => &build.backgrounds,
                Column::BuildLeadsTo => &build.leads_to,
                _ => return None,
            };
            Some(skills_text(ids, catalogue, "; "))
        }
        Definition::Tree(tree) if column == Column::Emblem => Some(tree.emblem?.to_string()),
        Definition::Tree(_) | Definition::Stricture(_) | Definition::Flavour(_) => None,
    }
}

fn skill_cell(skill: &Skill, column: Column, catalogue: &Catalogue) -> Option<String> {
    let strictures = |ids: &[StrictureId]| {
        let names: Vec<&str> = ids.iter().map(|id| catalogue.stricture_name(id)).collect();
        names.join("; ")
    };
    Some(match column {
        Column::Tree => catalogue.tree(skill.tree.as_ref()?)?.name.clone(),
        Column::Flavour => skill.flavour.clone(),
        Column::Needs => {
            let groups = (skill.needs.iter()).map(|group| skills_text(group, catalogue, " | "));
            groups.collect::<Vec<_>>().join("; ")
        }
        Column::With => skills_text(&skill.with, catalogue, "; "),
        Column::Time => times_text(&skill.time, catalogue),
        Column::Excludes => skills_text(&skill.excludes, catalogue, "; "),
        Column::Bars => skills_text(&skill.bars, catalogue, "; "),
        Column::Cost => skill.cost.as_ref()?.harm.clone(),
        Column::CostBody => hits(skill.cost.as_ref()?.body.into())?,
        Column::Soul => skill.cost.as_ref()?.soul.clone()?,
        Column::Strictures => strictures(&skill.strictures),
        Column::Breaks => strictures(&skill.breaks),
        _ => grants_cell(&skill.grants, column, &catalogue.additions)?,
    })
}

fn grants_cell(grants: &Grants, column: Column, additions: &Additions) -> Option<String> {
    Some(match column {
        Column::Body => hits(grants.body)?,
        Column::Armour => hits(grants.armour)?,
        Column::Resists => keywords_text(&grants.resists, additions),
        Column::Immune => keywords_text(&grants.immune, additions),
        Column::Calls => keywords_text(&grants.calls, additions),
        Column::Training => grants.training.join("; "),
        _ => ability_cell(grants.ability.as_ref()?, column, additions)?,
    })
}

fn ability_cell(ability: &Ability, column: Column, additions: &Additions) -> Option<String> {
    Some(match column {
        Column::Ability => match ability.uses {
            Uses::Encounter(count) => format!("encounter: {count}"),
            Uses::Day(count) => format!("day: {count}"),
            Uses::Week(count) => format!("week: {count}"),
            Uses::AtWill => "at will".into(),
        },
        Column::AbilityCall => keywords_text(&ability.makes(), additions),
        Column::Gives => status_text(&ability.gives, additions)?,
        Column::Price => price_text(ability.price?),
        Column::Answers => keywords_text(&ability.answers, additions),
        Column::Reply if !ability.answers.is_empty() || ability.reply != Default::default() => {
            ability.reply.to_string()
        }
        _ => return None,
    })
}

fn monster_cell(physique: &Physique, column: Column, catalogue: &Catalogue) -> Option<String> {
    Some(match column {
        Column::Body => physique.body.to_string(),
        Column::Armour => armour_text(physique.worn, physique.armour),
        Column::Abilities => {
            let name = |id| {
                catalogue
                    .monster_ability(id)
                    .map_or(id.as_str(), |it| &it.name)
            };
            Vec::from_iter(physique.abilities.iter().map(name)).join("; ")
        }
        _ => grants_cell(&physique.grants(), column, &catalogue.additions)?,
    })
}

fn status_cell(status: &Status, column: Column, additions: &Additions) -> Option<String> {
    Some(match column {
        // Not as 0:30, which a spreadsheet would take for half an hour.
        Column::Lasts => match status.lasts {
            Lasts::Time(length) if length.0 % 60_000 == 0 => format!("{} min", length.0 / 60_000),
            Lasts::Time(length) => format!("{} s", length.0 / 1000),
            untimed => untimed.to_string(),
        },
        Column::Stops => Vec::from_iter(status.stops.iter().map(|it| it.word())).join("; "),
        Column::LiftedBy => keywords_text(&status.lifted_by, additions),
        Column::Then => price_text(status.then?),
        Column::Ward => hits(status.ward.into())?,
        _ => grants_cell(&status.grants, column, additions)?,
    })
}

fn call_cell(call: &ClubCall, column: Column, additions: &Additions) -> Option<String> {
    Some(match column {
        Column::Deals => call.deals?.to_string(),
        Column::Gives => status_text(&call.gives, additions)?,
        Column::Friendly if call.friendly => "yes".into(),
        Column::PastArmour if call.past_armour => "yes".into(),
        _ => return None,
    })
}

fn hits(count: i64) -> Option<String> {
    (count != 0).then(|| count.to_string())
}

fn status_text(status: &Option<StatusId>, additions: &Additions) -> Option<String> {
    Some(additions.status_name(status.as_ref()?).into())
}

fn price_text(price: Price) -> String {
    match price {
        Price::Call(call) => call.to_string(),
        Price::NoWeapon(seconds) => format!("no weapon: {seconds}"),
        Price::NoAbilities(seconds) => format!("no abilities: {seconds}"),
        Price::DeathCount => "death count".into(),
    }
}

fn keywords_text(keywords: &[Keyword], additions: &Additions) -> String {
    Vec::from_iter(keywords.iter().map(|it| additions.spelling(it))).join("; ")
}
