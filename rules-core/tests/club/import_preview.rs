use rules_core::aon::campaign::Campaign;
use rules_core::aon::skills::SkillSet;
use rules_core::aon::stored::Swap;
use rules_core::spreadsheets::{Contents, ImportChoices, Preview, preview, write_catalogue};

use crate::{apply, campaign_with, starter};

fn overruling() -> ImportChoices {
    ImportChoices {
        overrules: true,
        ..ImportChoices::default()
    }
}

fn import(campaign: &mut Campaign, roster: &str, choices: &ImportChoices) -> Preview {
    let shown = preview(roster, Contents::Roster, choices, campaign).unwrap();
    apply(campaign, &shown.facts);
    shown
}

fn with_roster(roster: &str) -> Campaign {
    let mut campaign = campaign_with(starter());
    import(&mut campaign, roster, &ImportChoices::default());
    campaign
}

fn only_sheet(campaign: &Campaign) -> SkillSet {
    campaign.roster()[0].1.skill_set.clone()
}

fn differences(shown: &Preview) -> Vec<String> {
    let lines = shown.lines.iter().flat_map(|line| {
        let differences = line.differences.iter();
        differences.map(|it| format!("{} {}: {} > {}", line.name, it.heading, it.old, it.new))
    });
    lines.collect()
}

#[test]
fn a_roster_shows_each_change_as_old_and_new() {
    let mut campaign = with_roster("Name,Player,Skills\nBran,Sam,Ruin\nWren,Jo,");
    let later = "Name,Player,Skills,Body,Armour,Notes\nBran,Al,Hardy,2,full,Limps\nWren,Jo";
    let shown = import(&mut campaign, later, &overruling());
    assert_eq!(
        differences(&shown),
        [
            "Bran Player: Sam > Al",
            "Bran Body: 1 > 2",
            "Bran Armour: none > full",
            "Bran Notes:  > Limps",
            "Bran Skills: Ruin > Hardy",
            "Bran Costs paid: A piece of your heart. 1 maximum body hit lost for good. > ",
        ]
    );
    assert_eq!((shown.facts.len(), shown.unchanged), (2, 1));
}

#[test]
fn a_catalogue_shows_each_change_as_old_and_new_and_the_whole_of_a_new_item() {
    let text = "Kind,Id,Name,Body,Calls\n,hardy,Tough,2,\nmonster,,Ogre,9,crush";
    let campaign = campaign_with(starter());
    let shown = preview(text, Contents::Catalogue, &Default::default(), &campaign).unwrap();
    assert_eq!(
        differences(&shown),
        ["Tough Name: Hardy > Tough", "Tough Body: 1 > 2"]
    );
    let ogre = "Kind: monster · Body: 9 · Armour: none · Calls: crush";
    assert_eq!(shown.lines[1].summary, ogre);
}

#[test]
fn emptying_any_column_of_an_export_shows_on_every_item_that_it_changes() {
    let (campaign, export) = (campaign_with(starter()), write_catalogue(&starter()));
    let mut shown_in_all = 0;
    let headings = export.lines().next().unwrap().split("\",\"");
    for (place, column) in headings.enumerate().skip(2) {
        let rows = export.lines().enumerate().map(|(number, row)| {
            let mut cells: Vec<&str> = row.split("\",\"").collect();
            if number > 0 && place + 1 < cells.len() {
                cells[place] = "";
            }
            cells.join("\",\"") + "\n"
        });
        let text = String::from_iter(rows);
        // A price with no ability is refused.
        let Ok(shown) = preview(&text, Contents::Catalogue, &overruling(), &campaign) else {
            assert_eq!(column, "Ability");
            continue;
        };
        for line in &shown.lines {
            let headings = Vec::from_iter(line.differences.iter().map(|it| it.heading));
            assert_eq!(headings, [column], "{}", line.name);
        }
        shown_in_all += shown.lines.len();
    }
    assert!(shown_in_all > 300);
}

#[test]
fn mending_a_wrong_skill_gives_the_sheet_of_a_roster_that_was_right() {
    let right = "Name,Skills,Backgrounds\nBran,Hardy,Old Soldier";
    let skills = starter().skills;
    for wrong in skills.values().filter(|skill| skill.id.as_str() != "hardy") {
        let (skills, background) = match wrong.background {
            true => ("Hardy", wrong.name.as_str()),
            false => (wrong.name.as_str(), "Old Soldier"),
        };
        let roster = format!("Name,Skills,Backgrounds\nBran,\"{skills}\",\"{background}\"");
        let mut campaign = with_roster(&roster);
        import(&mut campaign, right, &overruling());
        assert_eq!(only_sheet(&campaign), only_sheet(&with_roster(right)));
    }
}

#[test]
fn a_skill_that_was_really_held_keeps_its_cost() {
    let wrong = || with_roster("Name,Skills\nBran,Hollowed Memory");
    let mut swapped = with_roster("Name\nBran");
    let swap = Swap {
        take: vec!["hollowed-memory".into()],
        drop: Vec::new(),
    };
    let accepted = swapped.judge_swap(swapped.roster()[0].0, &swap);
    apply(&mut swapped, &[accepted.into()]);
    for (mut campaign, earned, were_held) in [
        (swapped, "", false),
        (wrong(), "Hollowed Memory: 0", false),
        (wrong(), "", true),
    ] {
        let choices = ImportChoices {
            were_held,
            ..overruling()
        };
        let roster = format!("Name,Skills,Earned\nBran,Hardy,{earned}");
        let shown = import(&mut campaign, &roster, &choices);
        let sheet = only_sheet(&campaign);
        assert_eq!(Vec::from_iter(sheet.skills()), [&"hardy".into()]);
        assert_eq!((sheet.ledger.len(), shown.asks_if_held), (1, were_held));
    }
}
