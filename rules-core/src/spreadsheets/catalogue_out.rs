//! The catalogue as a spreadsheet, one item a row.

use super::columns::{Column, Contents};
use super::values::{armour_text, skills_text, times_text};
use super::write::SpreadsheetWriter;
use crate::aon::StrictureId;
use crate::aon::combat::BaseCall;
use crate::aon::profile::{Physique, Price, Uses};
use crate::aon::skills::{Catalogue, Definition, Skill};

/// A small catalogue that uses most columns, to copy from.
pub const CATALOGUE_TEMPLATE: &str = include_str!("catalogue-template.csv");

pub fn write_catalogue(catalogue: &Catalogue) -> String {
    let mut spreadsheet = SpreadsheetWriter::new(&Contents::Catalogue.headings());
    for item in catalogue.definitions() {
        let cells = Contents::Catalogue
            .template()
            .iter()
            .map(|&column| item_cell(&item, column, catalogue));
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
        (_, Definition::Skill(skill)) => skill_cell(skill, column, catalogue).unwrap_or_default(),
        (_, Definition::Monster(card)) => monster_cell(&card.physique, column),
        _ => String::new(),
    }
}

fn skill_cell(skill: &Skill, column: Column, catalogue: &Catalogue) -> Option<String> {
    let strictures = |ids: &[StrictureId]| {
        let names: Vec<&str> = ids.iter().map(|id| catalogue.stricture_name(id)).collect();
        names.join("; ")
    };
    let hits = |count: u32| (count > 0).then(|| count.to_string());
    let grants = &skill.grants;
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
        Column::CostBody => hits(skill.cost.as_ref()?.body)?,
        Column::Soul => skill.cost.as_ref()?.soul.clone()?,
        Column::Strictures => strictures(&skill.strictures),
        Column::Breaks => strictures(&skill.breaks),
        Column::Body => hits(grants.body)?,
        Column::Armour => hits(grants.armour)?,
        Column::Resists => calls_text(&grants.resists),
        Column::Calls => calls_text(&grants.calls),
        Column::Training => grants.training.join("; "),
        Column::Ability => match grants.ability?.uses {
            Uses::Encounter(count) => format!("encounter: {count}"),
            Uses::Day(count) => format!("day: {count}"),
            Uses::AtWill => "at will".into(),
        },
        Column::AbilityCall => grants.ability?.call?.to_string(),
        Column::Price => match grants.ability?.price? {
            Price::Call(call) => call.to_string(),
            Price::NoWeapon(seconds) => format!("no weapon: {seconds}"),
            Price::NoAbilities(seconds) => format!("no abilities: {seconds}"),
            Price::DeathCount => "death count".into(),
        },
        _ => return None,
    })
}

fn monster_cell(physique: &Physique, column: Column) -> String {
    match column {
        Column::Body => physique.body.to_string(),
        Column::Armour => armour_text(physique.worn, physique.armour),
        Column::Resists => calls_text(&physique.resists),
        Column::Calls => calls_text(&physique.calls),
        _ => String::new(),
    }
}

fn calls_text(calls: &[BaseCall]) -> String {
    let words: Vec<&str> = calls.iter().map(|call| call.word()).collect();
    words.join("; ")
}
