//! The character and rules that an invitation brings, so that one message is enough to begin with.

use super::{Card, FirstCard, Invitation, Issue, MembershipFact};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::ClubFact;
use crate::aon::skills::Catalogue;
use crate::aon::stored::{Definition, DefinitionKind, Skill};

/// How much of their rules it has, fullest first. The next post brings the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fullness {
    /// What each skill does, in numbers and in words.
    Rules,
    /// Hits, calls, uses and training, with nothing that only explains.
    Numbers,
    Names,
}

impl FirstCard {
    pub(crate) fn of(card: &Card, campaign: &Campaign, fullness: Fullness) -> Option<Self> {
        let mut first = Self {
            character: card.character.clone()?,
            kit: card.kit.clone(),
            house_rules: campaign.house_rules(),
            definitions: Vec::new(),
        };
        // There is no room for these. The first sealed card tells the chronicle of their skills.
        (first.character.dates.iter_mut()).for_each(|it| it.skills.clear());
        let usual = Campaign::default().house_rules();
        first.house_rules.retain(|rule| !usual.contains(rule));
        let needed = first.rules_in(&campaign.catalogue).into_iter();
        first.definitions = needed.filter_map(|it| cut_down(it, fullness)).collect();
        Some(first)
    }

    fn rules_in(&self, catalogue: &Catalogue) -> Vec<Definition> {
        let them = &self.character;
        let held = them.skills.iter().map(|it| &it.0).chain(&them.backgrounds);
        let mut named = Vec::new();
        let mut name = |kind, id: &str| named.push((kind, id.to_owned()));
        for id in held.chain(them.costs.iter().map(|it| &it.0)) {
            name(DefinitionKind::Skill, id.as_str());
            let Some(skill) = catalogue.skill(id) else {
                continue;
            };
            (skill.tree.iter()).for_each(|it| name(DefinitionKind::Tree, it.as_str()));
            (skill.strictures.iter()).for_each(|it| name(DefinitionKind::Stricture, it.as_str()));
        }
        if let Some(kit) = &self.kit {
            (kit.statuses.iter()).for_each(|it| name(DefinitionKind::Status, it.0.as_str()));
            (kit.items.iter()).for_each(|it| name(DefinitionKind::Item, it.0.as_str()));
        }
        catalogue.with_all_named(named)
    }
}

/// Flavour, and how a skill is come by, are never needed to play it.
fn cut_down(mut definition: Definition, fullness: Fullness) -> Option<Definition> {
    let words = match &mut definition {
        Definition::Skill(skill) => {
            let whole = std::mem::take(&mut **skill);
            **skill = Skill {
                id: whole.id,
                name: whole.name,
                background: whole.background,
                ..Skill::default()
            };
            if fullness == Fullness::Names {
                return Some(definition);
            }
            (skill.tree, skill.mechanics) = (whole.tree, whole.mechanics);
            (skill.cost, skill.strictures) = (whole.cost, whole.strictures);
            skill.grants = whole.grants;
            &mut skill.mechanics
        }
        _ if fullness == Fullness::Names => return None,
        Definition::Tree(tree) => {
            tree.outline.clear();
            &mut tree.outline
        }
        Definition::Stricture(it) => &mut it.conduct,
        Definition::Status(it) => &mut it.text,
        Definition::Call(it) => &mut it.text,
        Definition::Flavour(it) => &mut it.text,
        Definition::Item(it) => &mut it.text,
        Definition::Monster(_) | Definition::MonsterAbility(_) | Definition::Build(_) => {
            return None;
        }
    };
    if fullness == Fullness::Numbers {
        words.clear();
    }
    Some(definition)
}

impl Invitation {
    /// It counts no entries, so that any sealed card is later.
    pub(super) fn card_of(&self, brought: &FirstCard) -> Card {
        Card {
            issue: Issue {
                entries: 0,
                ..self.issue.clone()
            },
            who: self.key.who,
            character: Some(brought.character.clone()),
            kit: brought.kit.clone(),
            ..Card::default()
        }
    }

    /// Only a game with no card takes what it brings, and none in place of what a post has said.
    pub(super) fn facts_for(&self, player: &Campaign) -> Vec<Fact> {
        let (mut stored, mut facts) = (self.clone(), Vec::new());
        let member = player.membership.as_deref();
        let has_card = member.is_some_and(|it| it.card.is_some());
        let has_file = member.is_some_and(|it| it.file.is_some());
        if let Some(brought) = stored.brings.take().filter(|_| !has_card) {
            let is_wanted = |it: &&Definition| {
                !has_file || player.catalogue.definition(it.kind(), it.id()).is_none()
            };
            let definitions = brought.definitions.iter().filter(is_wanted).cloned();
            facts.extend(definitions.map(|it| Fact::from(ClubFact::Define(it))));
            let own = player.house_rules();
            for (name, value) in brought.house_rules.iter().cloned() {
                if !has_file && own.iter().any(|it| it.0 == name) {
                    facts.push(ClubFact::HouseRule { name, value }.into());
                }
            }
            facts.push(MembershipFact::Card(self.card_of(&brought).into()).into());
        }
        facts.push(MembershipFact::Invitation(stored.into()).into());
        facts
    }
}
