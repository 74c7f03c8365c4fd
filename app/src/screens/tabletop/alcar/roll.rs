//! Checks and attacks, and what a player may do after seeing the die.

use rules_core::tabletop::alcar::*;
use rules_core::tabletop::roster::Id;

use super::{Page, act};
use crate::screens::tabletop::figures::signed;
use crate::screens::tabletop::page::Then;

pub fn skill_label(skill: &Skill) -> String {
    match skill.modifier {
        0 => format!("{} ({})", skill.name, skill.rank),
        modifier => format!("{} ({} {})", skill.name, skill.rank, signed(modifier, "+")),
    }
}

pub fn view(page: &mut Page, table: &Table, who: Id, sheet: &Sheet, attacks: bool) {
    let roll = page.columns(|page| {
        let (using, task) = page.column(|page| plan(page, table, who, sheet, attacks));
        page.column(|page| {
            match table.attempt(who, using, &task) {
                Ok(attempt) => page.odds("Odds, before any pool", &attempt.odds()),
                Err(refusal) => page.warn(&refusal),
            }
            page.latest();
            super::fight(page, table);
            if attacks {
                page.rule("How attacks work", "combat-and-health");
            } else {
                page.rule("How checks work", "checks");
            }
        });
        Act::Roll(using, task)
    });
    page.dock(|page| page.roll("Roll", act(who, roll)));
}

fn plan(page: &mut Page, table: &Table, who: Id, sheet: &Sheet, attacks: bool) -> (Using, Task) {
    let mut skills: Vec<String> = sheet.skills.iter().map(skill_label).collect();
    skills.push("Untrained".to_owned());
    let fights = |skill: &Skill| attacks && skill.kind.pool() != Pool::Skill;
    let likeliest = sheet.skills.iter().position(fights).unwrap_or(0);
    let skill = sheet.skills.get(page.pick("Skill", &skills, likeliest));
    let using = match skill {
        Some(skill) => Using::Skill(skill.key),
        None => {
            let mut pool = if attacks { Pool::Combat } else { Pool::Skill };
            page.word("Pool to draw on", Pool::ALL, &mut pool);
            Using::Untrained(pool)
        }
    };
    let is_magic = skill.is_some_and(|skill| skill.kind.pool() == Pool::Magic);
    if attacks {
        let weapon = (!is_magic).then(|| weapon(page, sheet));
        return (
            using,
            Task::Attack(weapon, target(page, table, who, (true, is_magic))),
        );
    }
    let mut difficulty = 10;
    page.number(DIFFICULTY, &mut difficulty);
    page.hint("5 easy, 10 standard, 15 skilled, 20 renowned, 25 very hard, 30 the most.");
    let on_someone = is_magic && page.ticked("On someone, who may have a ward", false);
    let target = on_someone.then(|| target(page, table, who, (false, true)));
    (using, Task::Check(difficulty, target))
}

fn weapon(page: &mut Page, sheet: &Sheet) -> Weapon {
    let plain = Size::ALL.iter().map(|&size| Weapon {
        name: format!("A {size} weapon"),
        size,
        damage: None,
    });
    let mut weapons: Vec<Weapon> = sheet.weapons.iter().cloned().chain(plain).collect();
    let labels = weapons
        .iter()
        .map(|it| format!("{} ({})", it.name, it.base_damage()));
    let chosen = page.pick("Weapon", &labels.collect::<Vec<_>>(), 0);
    weapons.swap_remove(chosen)
}

fn target(page: &mut Page, table: &Table, who: Id, (attacks, is_magic): (bool, bool)) -> Target {
    if let Some(id) = page.other_character(table.characters.names(), who) {
        return Target::Character(id);
    }
    let mut guard = Guard {
        defence: 10,
        armour: Armour::None,
        magic: Magic::None,
        ward_score: 0,
    };
    page.fields(|page| {
        if attacks {
            page.number(DEFENCE, &mut guard.defence);
            page.word("Armour", Armour::ALL, &mut guard.armour);
        }
        if is_magic {
            page.word("Their magic", Magic::ALL, &mut guard.magic);
            page.number(WARD_SCORE, &mut guard.ward_score);
        }
    });
    Target::Extra(guard)
}

pub fn follow_up(page: &mut Page, _: Option<Id>) {
    let table = page.store.alcar.clone();
    let Some(roll) = &table.open_roll else { return };
    let amend = |amend| act(roll.who, Act::Amend(amend));
    if page.allows(&amend(Amend::Add(1))) {
        let left = table
            .characters
            .get(roll.who)
            .map_or(0, |it| it.pool(roll.attempt.pool, table.settings));
        let most = left / roll.cost_of_adding(1);
        let mut points = roll.points_short().clamp(1, most.max(1));
        page.within("div", "fields level", |page| {
            page.number_as(
                &format!("Points to add (pool: {left})"),
                POINTS.up_to(most),
                &mut points,
            );
            let label = format!("Add them, spending {}", roll.cost_of_adding(points));
            page.button(&label, "", amend(Amend::Add(points)), Then::Show);
        });
    }
    page.apart(|page| {
        page.offer("Reroll for 1 point", amend(Amend::Reroll));
        page.offer(
            "Erase a botch instead of the bonus",
            amend(Amend::EraseBotch),
        );
        if roll.points_short() > 0 && page.allows(&amend(Amend::Reroll)) {
            page.odds("Odds of a reroll", &roll.attempt.odds());
        }
    });
}
