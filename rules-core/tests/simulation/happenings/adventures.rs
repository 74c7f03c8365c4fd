//! Running an adventure.

use std::collections::BTreeSet;

use rules_core::aon::adventures::{
    Loot, MonsterPicks, NextStep, OutlineRow, OutlineTap, Split, StepTap, Strip,
};
use rules_core::aon::campaign::Campaign;
use rules_core::aon::field::FightTap;

use super::{Happening, Lag, Spell, sessions};
use crate::dice::Dice;
use crate::phone::{Phone, labelled};

pub fn begins(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let adventure = dice.pick(truth.adventures.all.clone())?;
    let (id, words) = (adventure.id, format!("{} is run", adventure.name));
    let happening = Happening::of_one_tap(words, move |it| {
        it.session.is_on().then_some(())?;
        Some(OutlineTap::begin(it, it.adventures.get(id)?)?.tap)
    });
    let label = move |it: &Campaign| Some(OutlineTap::begin(it, it.adventures.get(id)?)?.label);
    Some(happening.turning(Spell::Run).knowing(label).lag(Lag::WALK))
}

pub fn next_step(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let (truth, tracks) = (perfect.state(), dice.chance(30));
    let title = Strip::of(&truth)?.title;
    let label = match NextStep::of(&truth, tracks) {
        Some(NextStep::Tap(offer)) => offer.label,
        Some(NextStep::Loot) => return Some(loot(dice, title)),
        None => return Some(sessions::fight(FightTap::End)),
    };
    let words = format!(
        "{label}, at {title}{}",
        if tracks { ", tracking monsters" } else { "" }
    );
    let happening = Happening::of_one_tap(words, move |it| match NextStep::of(it, tracks)? {
        NextStep::Tap(offer) if offer.label == label && is_at(it, &title) => Some(offer.tap),
        NextStep::Tap(_) | NextStep::Loot => None,
    });
    Some(
        happening
            .naming(Spell::Run)
            .knowing_the_field()
            .lag(Lag::LONG),
    )
}

fn loot(dice: &mut Dice, title: String) -> Happening {
    let (receiver, other) = (dice.below(3), dice.pick([None, Some(0), Some(1)]).flatten());
    let happening = handing_out(title.clone(), Some(receiver));
    match other == Some(receiver) {
        true => happening,
        false => happening.mistaken_for(handing_out(title, other)),
    }
}

/// All of it goes to the player at that place in name order, or it is left.
fn handing_out(title: String, receiver: Option<usize>) -> Happening {
    let words = match receiver {
        Some(place) => format!("the loot of {title} goes to player {}", place + 1),
        None => format!("the loot of {title} is left"),
    };
    let happening = Happening::of_one_tap(words, move |it| {
        (NextStep::of(it, false)? == NextStep::Loot && is_at(it, &title)).then_some(())?;
        let (loot, mut split) = (Loot::of(it)?, Split::default());
        for pile in (0..loot.encounter.loot.len()).filter(|_| receiver.is_some()) {
            let mut shares = loot.piles(&split).swap_remove(pile).shares;
            shares.sort_by(|a, b| a.name.cmp(&b.name));
            split.tap(shares.get(receiver?)?.more.clone());
        }
        Some(loot.hand_out(&split).tap)
    });
    let living = |it: &Campaign| {
        BTreeSet::from_iter(
            it.on_field_who(|them| !them.is_dead())
                .into_iter()
                .map(|who| it.name_of(who).to_owned()),
        )
    };
    happening
        .naming(Spell::Run)
        .knowing_the_field()
        .knowing(living)
        .lag(Lag::LONG)
}

pub fn unplanned(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let kind = dice.pick(truth.catalogue.monsters.clone())?;
    let (tracks, seed, words) = (
        dice.chance(30),
        dice.id(),
        format!("two of {} attack", kind.name),
    );
    let happening = Happening::of_one_tap(words, move |it| {
        let mut picks = MonsterPicks::default();
        (0..2).for_each(|_| picks.add(&kind.id));
        labelled(picks.offers(it, tracks, seed), "Fight 2 monsters")
    });
    let outline = |it: &Campaign| {
        let rows = OutlineRow::all(it, it.adventures.running()?.0);
        Some((
            Vec::from_iter(rows.into_iter().map(|it| (it.title, it.detail))),
            NextStep::of(it, false),
        ))
    };
    // Monsters that are tracked outside an adventure have ids that no colleague could know.
    let is_in_the_adventure = matches!(NextStep::of(&truth, false), Some(NextStep::Tap(_)));
    let lag = if is_in_the_adventure {
        Lag::AtOnce
    } else {
        Lag::Never
    };
    Some(
        happening
            .naming(Spell::Run)
            .knowing_the_halt()
            .knowing(outline)
            .lag(lag),
    )
}

pub fn skip(_: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let title = Strip::of(&perfect.state())?.title;
    let happening = Happening::of_one_tap(format!("{title} is skipped"), move |it| {
        Some(StepTap::skip(it).filter(|_| is_at(it, &title))?.tap)
    });
    Some(happening.naming(Spell::Run).lag(Lag::LONG))
}

pub fn played_again(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let rows = |it: &Campaign| Some(OutlineRow::all(it, it.adventures.running()?.0));
    let row = dice.pick(rows(&perfect.state())?)?;
    let happening =
        Happening::of_one_tap(format!("{} is to be played again", row.title), move |it| {
            let row = rows(it)?
                .into_iter()
                .find(|it| it.encounter == row.encounter)?;
            labelled(row.offer, "Play it")
        });
    Some(happening.turning(Spell::Run).lag(Lag::WALK))
}

pub fn stops(_: &mut Dice, _: &Phone) -> Option<Happening> {
    let happening = Happening::of_one_tap("the adventure is stopped", |it| {
        Some(OutlineTap::shelve(it, it.adventures.running()?.0).tap)
    });
    Some(happening.turning(Spell::Run))
}

fn is_at(campaign: &Campaign, title: &str) -> bool {
    Strip::of(campaign).is_some_and(|it| it.title == title)
}
