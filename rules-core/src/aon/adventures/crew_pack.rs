//! What the crew is given: each encounter's brief, and a card for each role.

use std::collections::BTreeMap;

use super::{Adventure, Briefing, CrewPack, Encounter, words};
use crate::aon::combat::{HOUSE_RULES, Rules};
use crate::aon::skills::{self, Catalogue};
use crate::aon::stored::DefinitionKind;
use crate::names::name_key;

/// One kind of monster in an encounter, for whoever plays it.
#[derive(Clone, Debug, PartialEq)]
pub struct Role {
    /// "3 × Husk, 2 respawns each".
    pub title: String,
    pub stats: Vec<String>,
    pub brief: String,
    /// Each call, status and ability on the card, with what it means.
    pub terms: Vec<(String, String)>,
}

impl Briefing {
    pub fn of(encounter: &Encounter) -> Self {
        Self {
            name: encounter.name.clone(),
            brief: encounter.brief.clone(),
            place: encounter.place.clone(),
            minutes: encounter.minutes,
            props: encounter.props.clone(),
            monsters: encounter.monsters.clone(),
        }
    }

    /// Whichever of its place, length and props it gives, as labels and words.
    pub fn staging(&self) -> Vec<(String, String)> {
        let length = (self.minutes > 0).then(|| format!("About {} min", self.minutes));
        let terms = [
            ("Place", self.place.trim().into()),
            ("Length", length.unwrap_or_default()),
            ("Props", Vec::from_iter(self.each_prop()).join(" · ")),
        ];
        let given = terms.into_iter().filter(|it| !it.1.is_empty());
        given.map(|(label, words)| (label.into(), words)).collect()
    }

    pub fn roles(&self, catalogue: &Catalogue, rules: &Rules) -> Vec<Role> {
        let role = |band| {
            let (title, kind) = (words::band(catalogue, band), catalogue.monster(&band.kind));
            Role {
                title,
                stats: kind.map_or_else(Vec::new, |it| {
                    skills::words::stat_line(catalogue, &it.physique)
                }),
                brief: kind.map(|it| it.brief.clone()).unwrap_or_default(),
                terms: kind.map_or_else(Vec::new, |it| {
                    skills::words::role_terms(catalogue, it, rules)
                }),
            }
        };
        self.monsters.iter().map(role).collect()
    }

    fn each_prop(&self) -> impl Iterator<Item = &str> {
        self.props
            .lines()
            .map(str::trim)
            .filter(|it| !it.is_empty())
    }
}

impl CrewPack {
    pub fn of(adventure: &Adventure, catalogue: &Catalogue, rules: &Rules) -> Self {
        let bands = adventure.encounters.iter().flat_map(|it| &it.monsters);
        let monsters = bands.map(|band| (DefinitionKind::Monster, band.kind.to_string()));
        let changed = HOUSE_RULES.iter().filter_map(|rule| {
            let value = rules.value(rule.name).filter(|it| it != rule.default)?;
            Some((rule.name.into(), value))
        });
        Self {
            name: adventure.name.clone(),
            encounters: adventure.encounters.iter().map(Briefing::of).collect(),
            definitions: catalogue.with_all_named(monsters.collect()),
            house_rules: changed.collect(),
        }
    }

    /// What its [roles](Briefing::roles) are read by.
    pub fn ground(&self) -> (Catalogue, Rules) {
        let mut rules = Rules::default();
        for (name, value) in &self.house_rules {
            // One from a later release changes no card here.
            let _ = rules.set(name, value);
        }
        (Catalogue::default().with(&self.definitions), rules)
    }
}

/// Each prop once, with the encounters that need it.
pub fn packing_list(encounters: &[Briefing]) -> Vec<(String, String)> {
    let mut list: Vec<(String, String)> = Vec::new();
    let mut places = BTreeMap::new();
    for encounter in encounters {
        for prop in encounter.each_prop() {
            let place = *places.entry(name_key(prop)).or_insert(list.len());
            match list.get_mut(place) {
                Some((_, needed_in)) => *needed_in += &format!(", {}", encounter.name),
                None => list.push((prop.into(), encounter.name.clone())),
            }
        }
    }
    list
}
