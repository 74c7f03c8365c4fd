//! The columns that a spreadsheet can have, and the other headings that people give them.

use crate::names::slug;
use crate::vocabulary::vocabulary;

vocabulary! {
    pub(super) enum Column {
        Name = "Name",
        Player = "Player",
        Skills = "Skills",
        Backgrounds = "Backgrounds",
        Body = "Body",
        Armour = "Armour",
        Notes = "Notes",
        Earned = "Earned",
        Kind = "Kind",
        Tree = "Tree",
        Flavour = "Flavour",
        Mechanics = "Mechanics",
        Needs = "Needs",
        With = "With",
        Time = "Time",
        Excludes = "Excludes",
        Bars = "Bars",
        Cost = "Cost",
        CostBody = "Cost body",
        Soul = "Soul",
        Strictures = "Strictures",
        Breaks = "Breaks",
        Resists = "Resists",
        Calls = "Calls",
        Training = "Training",
        Ability = "Ability",
        AbilityCall = "Ability call",
        Price = "Price",
        Tier = "Tier",
        Retired = "Retired",
        Id = "Id",
    }
}

use Column::*;

pub(super) const ROSTER: &[Column] = &[
    Name,
    Player,
    Skills,
    Backgrounds,
    Body,
    Armour,
    Notes,
    Earned,
];

#[rustfmt::skip]
pub(super) const CATALOGUE: &[Column] = &[
    Kind, Name, Tree, Flavour, Mechanics, Needs, With, Time, Excludes, Bars, Cost, CostBody, Soul,
    Strictures, Breaks, Body, Armour, Resists, Calls, Training, Ability, AbilityCall, Price, Tier,
    Retired, Id,
];

const OTHER_HEADINGS: &[(&str, Column)] = &[
    ("character", Name),
    ("character-name", Name),
    ("skill-name", Name),
    ("player-name", Player),
    ("played-by", Player),
    ("body-hit", Body),
    ("armor", Armour),
    ("armour-hit", Armour),
    ("armor-hit", Armour),
    ("flavor", Flavour),
    ("description", Mechanics),
    ("prerequisite", Needs),
];

impl Column {
    /// Case, punctuation, a plural and a remark in brackets make no difference.
    pub fn headed(heading: &str, among: &[Self]) -> Option<Self> {
        let heading = heading.split('(').next().filter(|text| text.len() < 80)?;
        let key = slug(heading);
        let key = key.trim_end_matches('s');
        let other = OTHER_HEADINGS.iter().find(|(other, _)| *other == key);
        (other.map(|&(_, column)| column))
            .or_else(|| Self::from_word(key).or_else(|| Self::from_word(&format!("{key}s"))))
            .filter(|column| among.contains(column))
    }

    pub fn headings(columns: &[Self]) -> Vec<&'static str> {
        columns.iter().map(|column| column.word()).collect()
    }
}
