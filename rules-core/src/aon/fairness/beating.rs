//! Whether one skill beats another in every way that their definitions say.

use super::Reach;
use crate::aon::skills::{Catalogue, SkillSet};
use crate::aon::stored::{Ability, Grants, Skill, Uses};

/// A skill, how soon it can be had, and a newcomer who has just got it.
pub(super) type Had<'a> = (&'a Skill, Reach, &'a SkillSet);

pub(super) fn beats(catalogue: &Catalogue, one: Had, other: Had) -> bool {
    // What grants nothing works by its text alone, and cannot be compared.
    other.0.grants != Grants::default()
        && is_as_good(catalogue, one, other)
        && !is_as_good(catalogue, other, one)
}

fn is_as_good(catalogue: &Catalogue, one: Had, other: Had) -> bool {
    let leads_as_far = || {
        let mut opened = catalogue.opened_by(&other.0.id);
        opened.all(|next| next.prerequisites().any(|id| *id == one.0.id) && next.id != one.0.id)
    };
    one.1 <= other.1
        && gives_as_much(&one.0.grants, &other.0.grants)
        && asks_no_more(catalogue, one.2, other.2)
        && leads_as_far()
}

fn includes<T: PartialEq>(all: &[T], some: &[T]) -> bool {
    some.iter().all(|it| all.contains(it))
}

fn gives_as_much(one: &Grants, other: &Grants) -> bool {
    let has_ability = match (&one.ability, &other.ability) {
        (_, None) => true,
        (None, Some(_)) => false,
        (Some(one), Some(other)) => is_as_able(one, other),
    };
    has_ability
        && one.body >= other.body
        && one.armour >= other.armour
        && includes(&one.resists, &other.resists)
        && includes(&one.immune, &other.immune)
        && includes(&one.calls, &other.calls)
        && includes(&one.training, &other.training)
}

fn is_as_able(one: &Ability, other: &Ability) -> bool {
    let often = |uses| match uses {
        Uses::Week(count) => (0, count),
        Uses::Day(count) => (1, count),
        Uses::Encounter(count) => (2, count),
        Uses::AtWill => (3, u32::MAX),
    };
    let (ours, theirs) = (often(one.uses), often(other.uses));
    ours.0 >= theirs.0
        && ours.1 >= theirs.1
        && includes(&one.makes(), &other.makes())
        && (other.answers.is_empty()
            || one.reply == other.reply && includes(&one.answers, &other.answers))
        && one.gives == other.gives
        && (one.price.is_none() || one.price == other.price)
}

/// Of everything on the way to each.
fn asks_no_more(catalogue: &Catalogue, one: &SkillSet, other: &SkillSet) -> bool {
    let paid = |it: &SkillSet| Vec::from_iter(it.ledger.iter().map(|paid| paid.skill.clone()));
    let shut = |it: &SkillSet| {
        let held = it.ever_held.keys().filter_map(|id| catalogue.skill(id));
        Vec::from_iter(
            held.flat_map(|skill| skill.bars.iter().chain(&skill.excludes))
                .cloned(),
        )
    };
    one.slots.len() <= other.slots.len()
        && includes(&other.backgrounds, &one.backgrounds)
        && includes(&paid(other), &paid(one))
        && includes(&other.strictures(catalogue), &one.strictures(catalogue))
        && includes(&shut(other), &shut(one))
}
