//! Screens list names in reading order, while facts and exports keep the order that they had.

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::Character;
use rules_core::aon::skills::{Catalogue, SkillSet};
use rules_core::spreadsheets::{
    read_catalogue, read_roster, write_catalogue, write_roster, write_week,
};

use crate::{apply, campaign_with};

const NAMES: &str = "Name\nGoblin 10\nÉowyn\nBran\nGoblin 2\nash\nEdda";
const AS_READ: [&str; 6] = ["ash", "Bran", "Edda", "Éowyn", "Goblin 2", "Goblin 10"];
const AS_STORED: [&str; 6] = ["ash", "Bran", "Edda", "Goblin 10", "Goblin 2", "Éowyn"];

fn campaign() -> Campaign {
    let mut campaign = campaign_with(Catalogue::default());
    let facts = read_roster(NAMES, &campaign).unwrap().facts();
    apply(&mut campaign, &facts);
    campaign
}

fn names(people: Vec<(CharacterId, &Character)>) -> Vec<&str> {
    people.iter().map(|(_, them)| &*them.name).collect()
}

fn names_in(export: &str) -> [&str; 6] {
    let mut names = AS_READ;
    names.sort_by_key(|name| export.find(&format!("\"{name}\"")).expect(name));
    names
}

#[test]
fn screens_list_characters_in_reading_order() {
    let campaign = campaign();
    assert_eq!(names(campaign.people()), AS_READ);
    assert_eq!(names(campaign.people_on_roll()), AS_READ);
    let summary = campaign.week_summary(campaign.week).unwrap();
    assert_eq!(summary.in_reading_order().attendance()[0].1, AS_READ);
}

#[test]
fn facts_and_exports_list_characters_by_their_bytes() {
    let campaign = campaign();
    assert_eq!(names(campaign.roster()), AS_STORED);
    assert_eq!(names(campaign.roll()), AS_STORED);
    assert_eq!(names_in(&write_roster(&campaign)), AS_STORED);
    let summary = campaign.week_summary(campaign.week).unwrap();
    assert_eq!(names_in(&write_week(&summary)), AS_STORED);
    assert!(summary.to_string().contains(&AS_STORED.join(", ")));
}

#[test]
fn skills_are_offered_in_reading_order_and_exported_by_their_bytes() {
    let empty = Catalogue::default();
    let catalogue = empty.with(&read_catalogue(NAMES, &empty).unwrap().changes());
    let offered = catalogue.groups(&SkillSet::default()).remove(0).skills;
    assert_eq!(Vec::from_iter(offered.iter().map(|it| &*it.name)), AS_READ);
    assert_eq!(names_in(&write_catalogue(&catalogue)), AS_STORED);
}
