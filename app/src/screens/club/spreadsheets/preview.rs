//! What an import would do, in words.

use rules_core::aon::campaign::{Campaign, ClubFact, Fact, SkillFact};
use rules_core::aon::skills::Definition;
use rules_core::aon::words;
use rules_core::spreadsheets::{self, Change, Notice, Problem, RosterRow};

use crate::widgets::counted;

pub const SHOWN_MAX: usize = 200;

pub struct Preview {
    /// What would happen to each, its name, and how it was read.
    pub lines: Vec<(&'static str, String, String)>,
    pub unchanged: usize,
    pub notices: Vec<Notice>,
    pub facts: Vec<Fact>,
    /// What more the spreadsheet could overrule.
    pub offer: Option<String>,
}

fn verb(change: Change) -> Option<&'static str> {
    match change {
        Change::New => Some("New"),
        Change::Changed => Some("Changed"),
        Change::Same => None,
    }
}

pub fn read_roster(
    text: &str,
    replacing: bool,
    campaign: &Campaign,
) -> Result<Preview, Vec<Problem>> {
    let import = spreadsheets::read_roster(text, campaign)?;
    let line = |row: &RosterRow| {
        Some((
            verb(row.change())?,
            row.read.name.clone(),
            as_read(row, campaign),
        ))
    };
    let mut lines: Vec<_> = import.rows.iter().filter_map(line).collect();
    let is_same = |row: &&RosterRow| row.change() == Change::Same && row.correction.is_none();
    let unchanged = import.rows.iter().filter(is_same).count();
    let (mut facts, corrections) = (import.facts(), import.corrections());
    let offer = (!corrections.is_empty()).then(|| {
        let those = counted(corrections.len(), "character", "characters");
        format!("Set the skills of {those} already in play to the sheet's, unchecked")
    });
    if replacing {
        for fact in corrections {
            if let Fact::Skills(correct @ SkillFact::Correct { who, .. }) = &fact {
                lines.push((
                    "Skills",
                    campaign.name_of(*who).into(),
                    words::skill_fact(campaign, correct),
                ));
            }
            facts.push(fact);
        }
    }
    Ok(Preview {
        lines,
        unchanged,
        facts,
        offer,
        notices: import.notices,
    })
}

fn as_read(row: &RosterRow, campaign: &Campaign) -> String {
    let (it, physique) = (&row.read, &row.read.physique);
    let edit = row.edit.as_ref();
    let held = [&it.established.skills[..], &it.backgrounds].concat();
    let armour = format!(
        "Armour: {}",
        spreadsheets::armour_text(physique.worn, physique.armour)
    );
    let parts = [
        (
            edit.map_or(!it.player.is_empty(), |it| it.player.is_some()),
            format!("Player: {}", it.player),
        ),
        (
            edit.is_none() && !held.is_empty(),
            words::names(&campaign.catalogue, &held, "and"),
        ),
        (
            edit.is_none_or(|it| it.body.is_some()),
            format!("Body {} before skills", physique.body),
        ),
        (
            edit.is_none_or(|it| it.worn.is_some() || it.armour.is_some()),
            armour,
        ),
        (
            edit.map_or(!it.notes.is_empty(), |it| it.notes.is_some()),
            format!("Notes: {}", it.notes),
        ),
    ];
    let said = parts
        .into_iter()
        .filter_map(|(is_said, words)| is_said.then_some(words));
    said.collect::<Vec<_>>().join(" · ")
}

pub fn read_catalogue(
    text: &str,
    replacing: bool,
    campaign: &Campaign,
) -> Result<Preview, Vec<Problem>> {
    let import = spreadsheets::read_catalogue(text, &campaign.catalogue)?;
    let after = campaign.catalogue.with(&import.changes());
    let mut changes: Vec<_> = import
        .items
        .iter()
        .filter_map(|(change, item)| Some((verb(*change)?, item.clone())))
        .collect();
    let unchanged = import.items.len() - changes.len();
    if replacing {
        changes.extend(
            import
                .retiring_the_rest(&after)
                .into_iter()
                .map(|item| ("Retired", item)),
        );
    }
    let lines = changes.iter().take(SHOWN_MAX).map(|(verb, item)| {
        let mut said = vec![words::sentence(item.kind_word().into())];
        match item {
            _ if item.is_retired() => {}
            Definition::Skill(skill) => {
                let rules = words::skill_mechanics(&after, skill).into_iter();
                said.extend(rules.map(|(label, words)| format!("{label}: {words}")));
            }
            _ => said.push(item.text().into()),
        }
        (*verb, item.name().to_owned(), said.join(" "))
    });
    let lines = lines.collect();
    let facts = changes
        .into_iter()
        .map(|(_, item)| ClubFact::Define(item).into())
        .collect();
    let offer = Some("Retire everything that the sheet leaves out".into());
    Ok(Preview {
        lines,
        unchanged,
        facts,
        offer,
        notices: import.notices,
    })
}
