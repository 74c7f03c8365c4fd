//! What people write: spreadsheets, calls, times, numbers, rule-book pages and scenarios.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::combat::words;
use rules_core::aon::skills::Catalogue;
use rules_core::aon::skills::Category;
use rules_core::aon::stored::{Call, Price, Uses};
use rules_core::journal::{EntryId, Game, Stamp};
use rules_core::rulebook::{Index, Page, Query};
use rules_core::spreadsheets;
use rules_core::spreadsheets::{Column, Contents, ImportChoices, Problem};
use rules_core::tabletop::dice::die;
use rules_core::time::Span;

use super::{NOW, Target, example_game, owned, project_file};

fn refused(problems: Vec<Problem>) -> bool {
    assert!(!problems.is_empty() && problems.iter().all(|it| !it.to_string().is_empty()));
    false
}

/// Gives each column a use picked by its heading's length.
fn preview_with_columns_assigned(text: &str, contents: Contents, campaign: &Campaign) {
    let uses = contents.assignable();
    let headings = spreadsheets::read_headings(text, contents, &Default::default());
    let guessed = headings.iter().filter(|it| it.column != Some(Column::Name));
    let assigned = guessed.map(|it| (it.place, uses.get(it.label.len()).copied()));
    let choices = ImportChoices {
        assigned: assigned.collect(),
        overrules: true,
        list_of: Category::ALL.get(text.len() % 16).copied(),
        ..Default::default()
    };
    match spreadsheets::preview(text, contents, &choices, campaign) {
        Ok(preview) => assert_eq!(preview.lines.len(), preview.facts.len()),
        Err(problems) => _ = refused(problems),
    }
}

pub fn roster() -> Target {
    let samples = || {
        owned(&[
            project_file!("tests/fixtures/sheets/roster-titled.csv"),
            project_file!("tests/fixtures/sheets/roster-semicolons.csv"),
            project_file!("tests/fixtures/sheets/roster-pasted.tsv"),
            "Timestamp,Name,Character,Skill 1,Skill 2\n2/1/2026 9:00 PM,Sam,Zoë,Hardy,\n\
             1/1/2026 9:00 AM,Sam,Zoë,Archery,Hardy\nTotal: 2,,,,",
        ])
    };
    let read = |text: &str| {
        let mut campaign = example_game();
        preview_with_columns_assigned(text, Contents::Roster, &campaign);
        spreadsheets::read_roster(text, &campaign).map_or_else(refused, |import| {
            for fact in import.facts().iter().chain(&import.corrections()) {
                campaign.apply(fact, Stamp::at(NOW));
            }
            for again in [text, &spreadsheets::write_roster(&campaign)] {
                assert_eq!(
                    spreadsheets::read_roster(again, &campaign).unwrap().facts(),
                    []
                );
            }
            true
        })
    };
    Target { samples, read }
}

pub fn catalogue() -> Target {
    let samples = || {
        owned(&[
            spreadsheets::CATALOGUE_TEMPLATE,
            "Name;Needs;Tree\nA;B or C;T\nB\nC",
            "Id,Skill,Requires,Cost\n1,Sword,,2 XP\n2,Lunge,1,An eye",
        ])
    };
    let read = |text: &str| {
        let empty = Catalogue::default();
        preview_with_columns_assigned(text, Contents::Catalogue, &Campaign::default());
        spreadsheets::read_catalogue(text, &empty).map_or_else(refused, |import| {
            let catalogue = empty.with(&import.changes());
            assert_eq!(catalogue.faults(), []);
            for again in [text, &spreadsheets::write_catalogue(&catalogue)] {
                assert_eq!(
                    spreadsheets::read_catalogue(again, &catalogue)
                        .unwrap()
                        .changes(),
                    []
                );
            }
            true
        })
    };
    Target { samples, read }
}

pub fn call() -> Target {
    let samples = || owned(&["single", "Mass Flaming Blast", "holy mass heal"]);
    let read = |text: &str| {
        let read = Call::parse(text);
        match &read {
            Ok(call) => assert_eq!(Call::parse(&call.to_string()), read),
            Err(error) => assert!(!words::call_error(error).is_empty()),
        }
        read.is_ok()
    };
    Target { samples, read }
}

/// Times, dice, ids, and an ability's uses and price.
pub fn typed() -> Target {
    let samples = || owned(&["5:00", "1:00:00", " +3", "day:3", "no-weapon:30", "1o0h-12"]);
    let read = |text: &str| {
        let time =
            Span::parse(text).inspect(|&it| assert_eq!(Span::parse(&it.to_string()), Some(it)));
        let entry = EntryId::parse(text)
            .inspect(|&it| assert_eq!(EntryId::parse(&it.to_string()), Some(it)));
        let face = die(10)
            .read(text)
            .inspect(|face| assert!((1..=10).contains(face)));
        let ability = Uses::parse(text).is_some() | Price::parse(text).is_some();
        CharacterId::parse(text).is_some()
            || time.is_some()
            || entry.is_some()
            || face.is_ok()
            || ability
    };
    Target { samples, read }
}

pub fn rulebook() -> Target {
    let samples = || {
        let sections = project_file!("rules-core/data/rules/aon.md")
            .split("\n## ")
            .skip(1);
        sections.map(|section| format!("## {section}")).collect()
    };
    let read = |text: &str| {
        let page = Page::read(text);
        let index = Index::of(&page);
        for section in &page.sections {
            let query = Query::new(&section.title);
            let is_found = index.search(&query).iter().any(|it| it.id == section.id);
            assert!(section.passages().is_empty() || is_found);
            for passage in section.passages() {
                let pieces = query.marks(&passage).into_iter().map(|(piece, _)| piece);
                assert_eq!(String::from_iter(pieces), passage);
            }
        }
        !page.sections.is_empty()
    };
    Target { samples, read }
}

pub fn scenario() -> Target {
    let samples = || {
        let files = [
            project_file!("tests/scenarios/combat.txt"),
            project_file!("tests/scenarios/skills.txt"),
            project_file!("tests/scenarios/club.txt"),
        ];
        let scenarios = files
            .into_iter()
            .flat_map(|file| file.split("\nscenario ").skip(1));
        scenarios.map(|steps| format!("scenario {steps}")).collect()
    };
    let read = |text: &str| {
        (rules_core::scenario::run(text).iter()).all(|outcome| outcome.complaints("").is_empty())
    };
    Target { samples, read }
}
