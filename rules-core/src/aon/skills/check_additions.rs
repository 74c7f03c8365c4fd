//! Finding what is wrong with a club's calls, statuses, items and abilities.

use super::references::Reference;
use super::{Catalogue, Definition, Flaw, Part};
use crate::aon::combat::MASS;
use crate::aon::combat::additions::{ClubCall, Lasts, Status};
use crate::aon::combat::profile::{Ability, Price};
use crate::aon::combat::{BaseCall, Keyword};
use crate::time::Span;

impl Catalogue {
    pub(super) fn check_additions(
        &self,
        definition: &Definition,
        report: &mut dyn FnMut(Part, Flaw),
    ) {
        for (part, reference) in definition.clone().references() {
            match (reference.named(self), reference) {
                (Some((kind, id)), _) if self.definition(kind, &id).is_none() => {
                    report(part, Flaw::Unknown(kind, id))
                }
                (_, Reference::Keyword(word)) if !self.suits(part, word) => {
                    report(part, Flaw::DoesNotSuit(word.clone()))
                }
                _ => {}
            }
        }
        match definition {
            Definition::Skill(skill) => skill
                .grants
                .ability
                .iter()
                .for_each(|it| check_ability(it, report)),
            Definition::MonsterAbility(it) => check_ability(&it.ability, report),
            Definition::Status(status) => check_status(status, report),
            Definition::Flavour(flavour) => check_word(&flavour.name, report),
            Definition::Call(call) => check_call(call, report),
            Definition::Tree(_)
            | Definition::Stricture(_)
            | Definition::Monster(_)
            | Definition::Item(_) => {}
        }
    }
}

fn check_ability(ability: &Ability, report: &mut dyn FnMut(Part, Flaw)) {
    if ability.uses.count() == Some(0) {
        report(Part::Ability, Flaw::Zero);
    }
}

fn check_status(status: &Status, report: &mut dyn FnMut(Part, Flaw)) {
    if status.lasts == Lasts::Time(Span::ZERO) {
        report(Part::Lasts, Flaw::NoTime);
    }
    if status.then.is_some() && status.lasts.time().is_none() {
        report(Part::Then, Flaw::ThenWithoutTime);
    } else if !status.then.is_none_or(Price::can_follow_a_status) {
        report(Part::Then, Flaw::ThenIsNoCall);
    }
}

fn check_word(name: &str, report: &mut dyn FnMut(Part, Flaw)) {
    let is_in_a_word = |letter: char| letter.is_alphanumeric() || "-'’".contains(letter);
    if !name.chars().all(is_in_a_word) {
        report(Part::Name, Flaw::NotOneWord);
    } else if Keyword::built_in(name).is_some()
        || [MASS, "none"]
            .iter()
            .any(|it| name.eq_ignore_ascii_case(it))
    {
        report(Part::Name, Flaw::BuiltInWord);
    }
}

fn check_call(call: &ClubCall, report: &mut dyn FnMut(Part, Flaw)) {
    check_word(&call.name, report);
    if !call.deals.is_none_or(BaseCall::can_be_dealt) {
        report(Part::Deals, Flaw::CannotBeDealt);
    }
    if call.past_armour && !(call.gives.is_some() && call.deals.is_some_and(BaseCall::is_blow)) {
        report(Part::PastArmour, Flaw::NeverPastArmour);
    }
}
