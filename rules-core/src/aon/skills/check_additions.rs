//! Finding what is wrong with a club's calls, statuses, items and abilities.

use super::references::Reference;
use super::{Aspect, Catalogue, Flaw};
use crate::aon::stored::{
    Ability, BaseCall, ClubCall, Definition, Keyword, Lasts, MASS, Price, Status,
};
use crate::time::Span;

impl Catalogue {
    pub(super) fn check_additions(
        &self,
        definition: &Definition,
        flag: &mut impl FnMut(Aspect, Flaw),
    ) {
        for (part, reference) in definition.clone().references() {
            match (reference.named(self), reference) {
                (Some((kind, id)), _) if self.definition(kind, &id).is_none() => {
                    flag(part, Flaw::Unknown(kind, id))
                }
                (_, Reference::Keyword(keyword)) if !self.suits(part, keyword) => {
                    flag(part, Flaw::DoesNotSuit(keyword.clone()))
                }
                _ => {}
            }
        }
        match definition {
            Definition::Skill(skill) => skill
                .grants
                .ability
                .iter()
                .for_each(|it| check_ability(it, flag)),
            Definition::MonsterAbility(it) => check_ability(&it.ability, flag),
            Definition::Status(status) => check_status(status, flag),
            Definition::Flavour(flavour) => check_keyword(&flavour.name, flag),
            Definition::Call(call) => check_call(call, flag),
            Definition::Tree(_)
            | Definition::Stricture(_)
            | Definition::Monster(_)
            | Definition::Build(_)
            | Definition::Item(_) => {}
        }
    }
}

fn check_ability(ability: &Ability, flag: &mut impl FnMut(Aspect, Flaw)) {
    if ability.uses.count() == Some(0) {
        flag(Aspect::Ability, Flaw::Zero);
    }
}

fn check_status(status: &Status, flag: &mut impl FnMut(Aspect, Flaw)) {
    if status.lasts == Lasts::Time(Span::ZERO) {
        flag(Aspect::Lasts, Flaw::NoTime);
    }
    if status.then.is_some() && status.lasts.time().is_none() {
        flag(Aspect::Then, Flaw::ThenWithoutTime);
    } else if !status.then.is_none_or(Price::can_follow_a_status) {
        flag(Aspect::Then, Flaw::ThenIsNoCall);
    }
}

fn check_keyword(name: &str, flag: &mut impl FnMut(Aspect, Flaw)) {
    let is_in_a_word = |letter: char| letter.is_alphanumeric() || "-'’".contains(letter);
    if !name.chars().all(is_in_a_word) {
        flag(Aspect::Name, Flaw::NotOneWord);
    } else if Keyword::built_in(name).is_some()
        || [MASS, "none"]
            .iter()
            .any(|it| name.eq_ignore_ascii_case(it))
    {
        flag(Aspect::Name, Flaw::BuiltInWord);
    }
}

fn check_call(call: &ClubCall, flag: &mut impl FnMut(Aspect, Flaw)) {
    check_keyword(&call.name, flag);
    if !call.deals.is_none_or(BaseCall::can_be_dealt) {
        flag(Aspect::Deals, Flaw::CannotBeDealt);
    }
    if call.past_armour && !(call.gives.is_some() && call.deals.is_some_and(BaseCall::is_blow)) {
        flag(Aspect::PastArmour, Flaw::NeverPastArmour);
    }
}
