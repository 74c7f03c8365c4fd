//! The roster as a spreadsheet, one character a row.

use super::columns::{Column, Contents};
use super::values::{armour_text, skills_text, times_text};
use super::write::SpreadsheetWriter;
use crate::aon::campaign::Campaign;
use crate::aon::club::Character;
use crate::aon::skills::{Catalogue, SkillSet};
use crate::aon::stored::TimeHeld;
use crate::aon::{CharacterId, SkillId};

pub fn write_roster(campaign: &Campaign) -> String {
    let headings = [Contents::Roster.headings(), vec![Column::AppId.word()]].concat();
    let mut spreadsheet = SpreadsheetWriter::new(&headings);
    for (who, character) in campaign.roster() {
        let columns = Contents::Roster.template().iter();
        let cells = columns.map(|&column| character_cell(character, column, &campaign.catalogue));
        spreadsheet.row(&Vec::from_iter(cells.chain([app_id(who)])));
    }
    spreadsheet.finish()
}

/// It begins with a word, so that no spreadsheet takes it for a number.
pub(super) fn app_id(who: CharacterId) -> String {
    format!("id-{who}")
}

pub(super) fn character_cell(it: &Character, column: Column, catalogue: &Catalogue) -> String {
    let (physique, skill_set) = (&it.physique, &it.skill_set);
    match column {
        Column::Name => it.name.clone(),
        Column::Player => it.player.clone(),
        Column::Skills => skills_text(
            &Vec::from_iter(skill_set.skills().cloned()),
            catalogue,
            "; ",
        ),
        Column::Backgrounds => skills_text(&skill_set.backgrounds, catalogue, "; "),
        Column::Body => physique.body.to_string(),
        Column::Armour => armour_text(physique.worn, physique.armour),
        Column::Notes => it.notes.clone(),
        Column::Earned => times_text(&earned(skill_set), catalogue),
        _ => String::new(),
    }
}

/// A dropped skill is listed even if it earned nothing, since its cost and its bars last.
fn earned(skill_set: &SkillSet) -> Vec<TimeHeld> {
    let is_held = |id| skill_set.holds(id) || skill_set.backgrounds.contains(id);
    (skill_set.ever_held.iter())
        .filter(|&(id, &interactives)| interactives > 0 || !is_held(id))
        .map(|(id, &interactives)| TimeHeld {
            skill: id.clone(),
            interactives,
        })
        .collect()
}

/// The headings and one example, whose skills are this catalogue's own.
pub fn roster_template(catalogue: &Catalogue) -> String {
    let example = |background: bool, count: usize| {
        let fitting = catalogue.skills.values().filter(|skill| {
            let is_plain = skill.needs.is_empty() && skill.time.is_empty() && skill.cost.is_none();
            is_plain && skill.background == background && !skill.retired
        });
        let ids: Vec<SkillId> = fitting.take(count).map(|skill| skill.id.clone()).collect();
        skills_text(&ids, catalogue, "; ")
    };
    let (skills, background) = (example(false, 2), example(true, 1));
    let note = "Replace this row. Only the name is required.";
    let mut spreadsheet = SpreadsheetWriter::new(&Contents::Roster.headings());
    spreadsheet.row(&[
        "An example",
        "",
        &skills,
        &background,
        "1",
        "none",
        note,
        "",
    ]);
    spreadsheet.finish()
}
