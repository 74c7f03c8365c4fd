//! The club file: what every player may know. It holds no character and no monster.

use serde::{Deserialize, Serialize};

use crate::aon::campaign::{Campaign, CardFact, ClubFact, Fact, Issue};
use crate::aon::skills::{Catalogue, Definition};
use crate::aon::{combat, skills};
use crate::exchange::wire::hash::digest_of_json;
use crate::journal::Book;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct ClubFile {
    pub issue: Issue,
    pub house_rules: Vec<(String, String)>,
    pub definitions: Vec<Definition>,
}

impl ClubFile {
    pub fn of(book: &Book<Campaign>) -> Self {
        let campaign = book.state();
        let house_rules = house_rules(&campaign);
        let definitions = public_definitions(&campaign.catalogue);
        let issue = Issue {
            club: book.id(),
            name: campaign.name,
            week: campaign.week,
            at: book.now(),
            edition: (digest_of_json(&house_rules) ^ digest_of_json(&definitions)) as u32,
        };
        Self {
            issue,
            house_rules,
            definitions,
        }
    }

    /// What makes a player's campaign agree with this file. Only what differs is written.
    pub(crate) fn facts_for(&self, player: &Campaign) -> Vec<Fact> {
        let mut theirs = Catalogue::default();
        self.definitions
            .iter()
            .for_each(|definition| theirs.define(definition));
        let unknown_to_club = public_definitions(&player.catalogue)
            .into_iter()
            .filter_map(|definition| retired_unless_in(&theirs, definition));
        let definitions = public_definitions(&theirs)
            .into_iter()
            .chain(unknown_to_club);
        let mut facts: Vec<Fact> = definitions
            .filter(|definition| !has(&player.catalogue, definition))
            .map(|definition| ClubFact::Define(definition).into())
            .collect();
        for (name, mine) in house_rules(player) {
            let differs = |(rule, value): &&(String, String)| *rule == name && *value != mine;
            if let Some((name, value)) = self.house_rules.iter().find(differs).cloned() {
                facts.push(ClubFact::HouseRule { name, value }.into());
            }
        }
        facts.push(CardFact::ClubFile(self.issue.clone()).into());
        facts
    }
}

pub(crate) fn house_rules(campaign: &Campaign) -> Vec<(String, String)> {
    let rules = combat::HOUSE_RULES.iter().chain(skills::HOUSE_RULES);
    rules
        .filter_map(|rule| Some((rule.name.into(), campaign.house_rule(rule.name)?.1)))
        .collect()
}

fn public_definitions(catalogue: &Catalogue) -> Vec<Definition> {
    let trees = catalogue.trees.iter().cloned().map(Definition::Tree);
    let strictures = catalogue
        .strictures
        .values()
        .cloned()
        .map(Definition::Stricture);
    let skills = catalogue
        .skills
        .values()
        .map(|skill| Definition::Skill((**skill).clone().into()));
    trees.chain(strictures).chain(skills).collect()
}

fn has(catalogue: &Catalogue, definition: &Definition) -> bool {
    match definition {
        Definition::Tree(tree) => catalogue.tree(&tree.id) == Some(tree),
        Definition::Stricture(rule) => catalogue.strictures.get(&rule.id) == Some(rule),
        Definition::Skill(skill) => catalogue.skill(&skill.id) == Some(skill),
        Definition::Monster(card) => catalogue.monsters.contains(card),
    }
}

/// A player who began with the starter catalogue must not be offered what their club lacks.
fn retired_unless_in(club: &Catalogue, mut definition: Definition) -> Option<Definition> {
    match &mut definition {
        Definition::Tree(tree) if club.tree(&tree.id).is_none() => tree.retired = true,
        Definition::Stricture(it) if !club.strictures.contains_key(&it.id) => it.retired = true,
        Definition::Skill(skill) if club.skill(&skill.id).is_none() => skill.retired = true,
        _ => return None,
    }
    Some(definition)
}
