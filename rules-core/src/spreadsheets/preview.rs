//! What an import would do, with each change as old and new.

use super::catalogue_in::read_catalogue_with;
use super::catalogue_out::item_cell;
use super::change::Change;
use super::choices::ImportChoices;
use super::columns::{Column, Contents};
use super::problem::{Notice, Problem};
use super::roster_in::{RosterRow, read_roster_with};
use super::roster_out::character_cell;
use super::values::{armour_text, times_text};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::{Character, ClubFact, NewCharacter};
use crate::aon::desk::DeskFact;
use crate::aon::skills::{Catalogue, words};
use crate::aon::stored::{Definition, SkillCorrection};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// One for each fact.
    pub lines: Vec<PreviewLine>,
    pub facts: Vec<Fact>,
    pub unchanged: usize,
    pub notices: Vec<Notice>,
    /// How many more changes overruling makes, whether it is chosen or not.
    pub overruled: usize,
    /// Whether `were_held` makes a difference.
    pub asks_if_held: bool,
    /// Whether `ignores_groups` does.
    pub asks_about_groups: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PreviewLine {
    pub name: String,
    /// "New", "Changed", "Skills" or "Retired".
    pub verb: &'static str,
    /// The whole of something new, or which thing is changed.
    pub summary: String,
    pub differences: Vec<Difference>,
}

/// One cell, as a spreadsheet would have it before and after.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub heading: &'static str,
    pub old: String,
    pub new: String,
}

pub fn preview(
    text: &str,
    contents: Contents,
    choices: &ImportChoices,
    campaign: &Campaign,
) -> Result<Preview, Vec<Problem>> {
    match contents {
        Contents::Roster => of_roster(text, choices, campaign),
        Contents::Catalogue => of_catalogue(text, choices, &campaign.catalogue),
    }
}

impl Preview {
    fn add(&mut self, fact: impl Into<Fact>, line: PreviewLine) {
        self.facts.push(fact.into());
        self.lines.push(line);
    }
}

fn differences<T>(
    contents: Contents,
    [old, new]: [&T; 2],
    cell: impl Fn(&T, Column) -> String,
) -> Vec<Difference> {
    let compared = contents.template().iter().map(|&column| Difference {
        heading: column.word(),
        old: cell(old, column),
        new: cell(new, column),
    });
    compared.filter(|it| it.old != it.new).collect()
}

fn of_roster(
    text: &str,
    choices: &ImportChoices,
    campaign: &Campaign,
) -> Result<Preview, Vec<Problem>> {
    let import = read_roster_with(text, &choices.assigned, campaign)?;
    let mut preview = Preview::default();
    for row in &import.rows {
        if let Some(fact) = row.fact() {
            preview.add(fact, details_line(row, campaign));
        }
        let (who, character) = (row.read.who, campaign.character(row.read.who));
        let Some((correction, character)) = row.correction.clone().zip(character) else {
            preview.unchanged += usize::from(row.change() == Change::Same);
            continue;
        };
        preview.overruled += 1;
        if choices.overrules {
            preview.asks_if_held |= !correction.forget.is_empty();
            let mut correction = Box::new(correction);
            if choices.were_held {
                correction.release.append(&mut correction.forget);
            }
            let line = skills_line(character, &correction, campaign);
            preview.add(
                DeskFact::Correct {
                    who,
                    correction,
                    week: None,
                },
                line,
            );
        }
    }
    preview.notices = import.notices;
    Ok(preview)
}

fn details_line(row: &RosterRow, campaign: &Campaign) -> PreviewLine {
    let catalogue = &campaign.catalogue;
    let Some((details, old)) = row.edit.as_ref().zip(campaign.character(row.read.who)) else {
        return PreviewLine {
            name: row.read.name.clone(),
            verb: "New",
            summary: newcomer(&row.read, catalogue),
            differences: Vec::new(),
        };
    };
    let mut new = old.clone();
    new.edit(details);
    changed_character("Changed", [old, &new], catalogue)
}

fn skills_line(old: &Character, correction: &SkillCorrection, campaign: &Campaign) -> PreviewLine {
    let catalogue = &campaign.catalogue;
    let mut new = old.clone();
    new.skill_set.correct(campaign.skill_setting(), correction);
    let mut line = changed_character("Skills", [old, &new], catalogue);
    let costs = |character: &Character| {
        let paid = character.skill_set.ledger.iter();
        let paid: Vec<String> = paid.map(|paid| words::payment(catalogue, paid)).collect();
        paid.join(" ")
    };
    let (heading, old, new) = ("Costs paid", costs(old), costs(&new));
    (line.differences).extend((old != new).then_some(Difference { heading, old, new }));
    line
}

fn changed_character(
    verb: &'static str,
    [old, new]: [&Character; 2],
    catalogue: &Catalogue,
) -> PreviewLine {
    let cell = |character: &Character, column| character_cell(character, column, catalogue);
    PreviewLine {
        name: old.name.clone(),
        verb,
        // It tells namesakes apart.
        summary: labelled("Player", &old.player),
        differences: differences(Contents::Roster, [old, new], cell),
    }
}

fn newcomer(new: &NewCharacter, catalogue: &Catalogue) -> String {
    let held = [&new.established.skills[..], &new.backgrounds].concat();
    let physique = &new.physique;
    summary([
        labelled("Player", &new.player),
        words::names(catalogue, &held, "and"),
        format!("Body {} before skills", physique.body),
        labelled("Armour", &armour_text(physique.worn, physique.armour)),
        labelled("Earned", &times_text(&new.established.earned, catalogue)),
        labelled("Notes", &new.notes),
    ])
}

fn labelled(label: &str, text: &str) -> String {
    match text {
        "" => String::new(),
        _ => format!("{label}: {text}"),
    }
}

fn summary(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<String> = parts.into_iter().filter(|it| !it.is_empty()).collect();
    parts.join(" · ")
}

fn of_catalogue(
    text: &str,
    choices: &ImportChoices,
    catalogue: &Catalogue,
) -> Result<Preview, Vec<Problem>> {
    let import = read_catalogue_with(text, choices, catalogue)?;
    let changes = import.changes();
    let after = catalogue.with(&changes);
    let retired = import.retiring_the_rest(&after);
    let mut preview = Preview {
        unchanged: import.items.len() - changes.len(),
        overruled: retired.len(),
        notices: import.notices,
        asks_about_groups: import.has_groups,
        ..Preview::default()
    };
    // Both sides use the new names of other items, so that a rename shows only in its own row.
    let cell = |item: &Definition, column| item_cell(item, column, &after);
    let mut add = |verb, item: Definition| {
        let mut said = vec![labelled("Kind", item.category().word())];
        let (verb, differences) = match catalogue.definition(item.kind(), item.id()) {
            Some(old) => (verb, differences(Contents::Catalogue, [&old, &item], cell)),
            None => {
                let columns = Contents::Catalogue.template().iter().copied();
                let shown =
                    columns.filter(|it| ![Column::Kind, Column::Name, Column::Id].contains(it));
                said.extend(shown.map(|column| labelled(column.word(), &cell(&item, column))));
                ("New", Vec::new())
            }
        };
        let line = PreviewLine {
            name: item.name().to_owned(),
            verb,
            summary: summary(said),
            differences,
        };
        if let Some(fact) = ClubFact::saving(item, catalogue) {
            preview.add(fact, line);
        }
    };
    changes.into_iter().for_each(|item| add("Changed", item));
    if choices.overrules {
        retired.into_iter().for_each(|item| add("Retired", item));
    }
    Ok(preview)
}
