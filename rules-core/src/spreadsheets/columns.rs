//! The columns that a spreadsheet can have, and the other headings that people give them.

use crate::names::slug;
use crate::vocabulary::vocabulary;

vocabulary! {
    pub enum Column {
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
        Immune = "Immune",
        Gives = "Gives",
        Answers = "Answers",
        Reply = "Reply",
        Abilities = "Abilities",
        Makes = "Makes",
        Deals = "Deals",
        Friendly = "Friendly",
        PastArmour = "Past armour",
        Lasts = "Lasts",
        Stops = "Stops",
        LiftedBy = "Lifted by",
        Then = "Then",
        Ward = "Ward",
        BuildSkills = "Build skills",
        BuildLeadsTo = "Build leads to",
        Emblem = "Emblem",
        Retired = "Retired",
        Id = "Id",
        /// When a form was answered.
        Timestamp = "Timestamp",
        /// It is joined to the first name.
        Surname = "Surname",
        /// Written by an export of the roster, so that a changed name is a rename.
        AppId = "App id",
    }
}

vocabulary! {
    /// What a spreadsheet holds.
    #[derive(Default)]
    pub enum Contents { #[default] Roster = "roster", Catalogue = "catalogue" }
}

use Column::*;

const ROSTER: &[Column] = &[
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
const CATALOGUE: &[Column] = &[
    Kind, Name, Tree, Flavour, Mechanics, Needs, With, Time, Excludes, Bars, Cost, CostBody, Soul,
    Strictures, Breaks, Body, Armour, Resists, Calls, Training, Ability, AbilityCall, Price, Tier,
    Retired, Id, Immune, Gives, Answers, Reply, Abilities, Makes, Deals, Friendly, PastArmour,
    Lasts, Stops, LiftedBy, Then, Ward, BuildSkills, BuildLeadsTo, Emblem,
];

/// Each heading is as [`heading_key`] gives it.
#[rustfmt::skip]
const OTHER_ROSTER_HEADINGS: &[(Column, &[&str])] = &[
    (Name, &[
        "character", "character-name", "name-character", "character-called", "char", "char-name",
        "pc", "pc-name", "ic-name", "full-name", "first-name", "firstname", "forename", "given-name",
        "character-first-name",
    ]),
    (Player, &["player-name", "name-player", "played-by", "real-name", "ooc-name", "oc-name", "player-first-name"]),
    (Surname, &["last-name", "lastname", "family-name", "second-name", "character-last-name", "character-surname", "player-last-name", "player-surname"]),
    (Skills, &["character-skill", "skill-list", "skill-held", "starting-skill"]),
    (Notes, &["comment", "remark", "ref-note", "referee-note"]),
    (Earned, &["interactive"]),
];

#[rustfmt::skip]
const OTHER_CATALOGUE_HEADINGS: &[(Column, &[&str])] = &[
    (Name, &["skill", "skill-name", "name-skill", "title"]),
    (Tree, &["skill-tree", "tree-name", "category", "school", "path", "branch", "discipline"]),
    (Flavour, &["flavor", "flavour-text", "flavor-text", "fluff", "lore"]),
    (Mechanics, &["description", "effect", "rule", "in-play", "detail", "text", "rule-text"]),
    (Needs, &[
        "prerequisite", "pre-requisite", "prereq", "pre-req", "prerequisite-skill", "require",
        "required", "requirement", "required-skill", "req", "depend-on",
    ]),
    (Excludes, &["exclusion", "incompatible-with", "conflict-with"]),
    (Cost, &["harm", "lasting-harm"]),
    (Resists, &["resistance"]),
    (Immune, &["immunitie", "immunity", "immune-to"]),
    (Abilities, &["abilitie", "monster-abilitie"]),
    (PastArmour, &["past-armor"]),
    (BuildLeadsTo, &["build-lead-to"]),
    (Id, &["skill-id"]),
];

#[rustfmt::skip]
const OTHER_SHARED_HEADINGS: &[(Column, &[&str])] = &[
    (Body, &["body-hit"]),
    (Armour, &["armor", "armour-hit", "armor-hit", "armour-worn", "armor-worn"]),
    (Timestamp, &[
        "time-stamp", "completion-time", "submitted", "submitted-at", "submission-date",
        "submission-time", "date-submitted", "horodateur", "zeitstempel", "marca-temporal",
        "tijdstempel",
    ]),
];

/// The words with which a form turns a heading into a question.
const FILLERS: [&str; 12] = [
    "what", "whats", "which", "is", "are", "do", "you", "your", "have", "the", "of", "current",
];
const HEADING_BYTES_MAX: usize = 80;

/// The remark in brackets after a heading, without its case, punctuation or figures.
pub(super) fn remark(heading: &str) -> String {
    let remark = heading.split_once(['(', '[']).map(|it| it.1);
    let slug = slug(
        remark
            .filter(|it| it.len() < HEADING_BYTES_MAX)
            .unwrap_or_default(),
    );
    let words = slug
        .split('-')
        .filter(|it| it.len() > 1 && !it.starts_with(|it: char| it.is_ascii_digit()));
    Vec::from_iter(words).join("-")
}

/// A heading without its case, punctuation, plurals, question words or remark in brackets.
pub(super) fn heading_key(whole: &str) -> String {
    let heading = whole.split(['(', '[']).next();
    let slug = slug((heading.filter(|text| text.len() < HEADING_BYTES_MAX)).unwrap_or_default());
    let words = slug.split('-').filter(|word| !FILLERS.contains(word));
    let words: Vec<&str> = words.map(|word| word.trim_end_matches('s')).collect();
    let key = words.join("-");
    match (&*key, remark(whole).trim_end_matches('s')) {
        ("name" | "full-name", "player" | "real" | "real-life" | "ooc" | "out-of-character") => {
            "player-name".into()
        }
        ("name" | "full-name", "character" | "char" | "ic" | "pc" | "in-character") => {
            "character-name".into()
        }
        _ => key,
    }
}

impl Contents {
    /// Its columns, in the order of an export.
    pub fn template(self) -> &'static [Column] {
        match self {
            Self::Roster => ROSTER,
            Self::Catalogue => CATALOGUE,
        }
    }

    /// Everything that a column can be read as.
    pub fn assignable(self) -> Vec<Column> {
        let others: &[Column] = match self {
            Self::Roster => &[Surname, AppId, Timestamp],
            Self::Catalogue => &[Timestamp],
        };
        [self.template(), others].concat()
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::Roster => Self::Catalogue,
            Self::Catalogue => Self::Roster,
        }
    }

    pub(super) fn headings(self) -> Vec<&'static str> {
        self.template().iter().map(|column| column.word()).collect()
    }

    pub(super) fn column_headed(self, heading: &str) -> Option<Column> {
        let key = heading_key(heading);
        // "Skill 1" and "Skill 2", or "Slot 1" and "Slot 2", share one list.
        match key.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
            whole if whole == key => self.column_keyed(whole),
            "slot" | "slot-" => self.column_keyed("skill").filter(|it| it.may_repeat()),
            list => (self.column_keyed(list.trim_end_matches('-'))).filter(|it| it.may_repeat()),
        }
    }

    fn column_keyed(self, key: &str) -> Option<Column> {
        let others = match self {
            Self::Roster => OTHER_ROSTER_HEADINGS,
            Self::Catalogue => OTHER_CATALOGUE_HEADINGS,
        };
        let mut others = others.iter().chain(OTHER_SHARED_HEADINGS);
        let other = others.find(|(_, keys)| keys.contains(&key));
        let own = || Column::from_word(key).or_else(|| Column::from_word(&format!("{key}s")));
        let column = other.map(|&(column, _)| column).or_else(own);
        column.filter(|column| self.assignable().contains(column))
    }
}

impl Column {
    /// Whether only a club's own rules need it. An export has it only if something is in it.
    pub(super) fn is_for_additions(self) -> bool {
        (Immune..=Emblem).contains(&self)
    }

    /// Whether its list may be spread over several columns.
    pub(super) fn may_repeat(self) -> bool {
        matches!(self, Skills | Backgrounds | Needs)
    }
}
