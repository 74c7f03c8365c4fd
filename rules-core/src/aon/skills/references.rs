//! Where a definition names a call, a flavour, a status or a monster ability.

use super::{Aspect, Catalogue};
use crate::aon::stored::{Ability, BaseCall, Definition, DefinitionKind, Grants, Keyword};
use crate::aon::{SkillId, StatusId};

pub(super) enum Reference<'a> {
    Keyword(&'a mut Keyword),
    Status(&'a mut StatusId),
    Ability(&'a mut SkillId),
}

type Found<'a> = Vec<(Aspect, Reference<'a>)>;

impl Reference<'_> {
    /// What it names in this catalogue, which may lack it. `None` for a built-in keyword.
    pub fn named(&self, catalogue: &Catalogue) -> Option<(DefinitionKind, String)> {
        Some(match self {
            Self::Keyword(keyword @ Keyword::Club(_)) => {
                match catalogue.additions.is_flavour(keyword) {
                    true => (DefinitionKind::Flavour, keyword.plain().into()),
                    false => (DefinitionKind::Call, keyword.plain().into()),
                }
            }
            Self::Keyword(_) => return None,
            Self::Status(id) => (DefinitionKind::Status, id.to_string()),
            Self::Ability(id) => (DefinitionKind::MonsterAbility, id.to_string()),
        })
    }

    pub fn point_at(self, id: &str) {
        match self {
            Self::Keyword(keyword) => *keyword = Keyword::Club(id.into()),
            Self::Status(status) => *status = id.into(),
            Self::Ability(ability) => *ability = id.into(),
        }
    }
}

impl Definition {
    pub fn reference_count(&self) -> usize {
        self.clone().references().len()
    }

    pub(super) fn references(&mut self) -> Found<'_> {
        let mut found = Vec::new();
        match self {
            Self::Tree(_) | Self::Stricture(_) | Self::Flavour(_) | Self::Build(_) => {}
            Self::Skill(skill) => in_grants(&mut skill.grants, &mut found),
            Self::MonsterAbility(it) => in_ability(&mut it.ability, &mut found),
            Self::Call(call) => in_gives(&mut call.gives, &mut found),
            Self::Status(status) => {
                in_list(Aspect::LiftedBy, &mut status.lifted_by, &mut found);
                in_grants(&mut status.grants, &mut found);
            }
            Self::Item(item) => {
                in_list(Aspect::Makes, &mut item.makes, &mut found);
                in_grants(&mut item.grants, &mut found);
            }
            Self::Monster(kind) => {
                let it = &mut kind.physique;
                in_list(Aspect::Resists, &mut it.resists, &mut found);
                in_list(Aspect::Immune, &mut it.immune, &mut found);
                in_list(Aspect::Calls, &mut it.calls, &mut found);
                for id in &mut it.abilities {
                    found.push((Aspect::Abilities, Reference::Ability(id)));
                }
            }
        }
        found
    }
}

fn in_list<'a>(part: Aspect, keywords: &'a mut [Keyword], found: &mut Found<'a>) {
    found.extend(
        keywords
            .iter_mut()
            .map(|keyword| (part, Reference::Keyword(keyword))),
    );
}

fn in_gives<'a>(gives: &'a mut Option<StatusId>, found: &mut Found<'a>) {
    if let Some(id) = gives {
        found.push((Aspect::Gives, Reference::Status(id)));
    }
}

fn in_grants<'a>(grants: &'a mut Grants, found: &mut Found<'a>) {
    in_list(Aspect::Resists, &mut grants.resists, found);
    in_list(Aspect::Immune, &mut grants.immune, found);
    in_list(Aspect::Calls, &mut grants.calls, found);
    if let Some(ability) = &mut grants.ability {
        in_ability(ability, found);
    }
}

fn in_ability<'a>(ability: &'a mut Ability, found: &mut Found<'a>) {
    in_list(Aspect::AbilityCall, ability.call.as_mut_slice(), found);
    in_list(Aspect::AbilityCall, &mut ability.other_calls, found);
    in_list(Aspect::Answers, &mut ability.answers, found);
    in_gives(&mut ability.gives, found);
}

impl Catalogue {
    /// Whether the keyword has a meaning in that list.
    pub fn suits(&self, list: Aspect, keyword: &Keyword) -> bool {
        let additions = &self.additions;
        match list {
            Aspect::Immune | Aspect::Answers => {
                additions.is_flavour(keyword)
                    || (additions.is_call(keyword) && !additions.is_friendly(keyword))
            }
            Aspect::LiftedBy => {
                additions.is_call(keyword) || matches!(keyword, Keyword::Damage | Keyword::Rest)
            }
            _ => additions.is_call(keyword),
        }
    }

    /// What the editor offers for that list: whatever suits it and would make a difference.
    pub fn words_for(&self, list: Aspect) -> Vec<Keyword> {
        let lifters = vec![Keyword::Damage, Keyword::Rest];
        let mut keywords = [
            lifters,
            self.additions.call_names(),
            self.additions.flavours_in_play(),
        ]
        .concat();
        keywords.retain(|keyword| match (list, keyword) {
            (Aspect::Resists, Keyword::Call(call)) => call.can_be_resisted(),
            (Aspect::Calls, Keyword::Call(call)) => !BaseCall::is_open_to_all(*call),
            _ => self.suits(list, keyword),
        });
        keywords
    }
}
