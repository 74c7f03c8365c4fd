//! Alcar's d10: the table, its fights, days and games, and its settings.

mod character;
mod editor;
mod roll;

use rules_core::tabletop::Event as Any;
use rules_core::tabletop::alcar::*;
use rules_core::tabletop::roster::Id;

use super::figures::signed;
use super::page::Then;
use super::{Page, Screens};

pub const SCREENS: Screens = Screens {
    table,
    settings,
    editor: editor::view,
    character: character::view,
    spell: None,
    follow_up: roll::follow_up,
};

fn act(who: Id, act: Act) -> Any {
    Any::Alcar(Event::Act(who, act))
}

fn state(character: &Character) -> String {
    let [physical, mental] = [Health::Physical, Health::Mental].map(|of| character.health(of));
    let health = format!("Physical {physical}, mental {mental}");
    match character.condition() {
        Condition::Able => health,
        worse => format!("{health}: {worse}"),
    }
}

fn table(page: &mut Page, further: &str) {
    let table = page.store.alcar.clone();
    match further {
        "initiative" => return initiative(page, &table),
        "day" => return day(page, &table),
        "end" => return end_game(page, &table),
        _ => {}
    }
    let characters = table.characters.iter();
    let listed: Vec<_> = characters
        .map(|(id, it)| (id, &*it.sheet.name, state(it)))
        .collect();
    page.table_heading(&listed);
    if !listed.iter().any(|(_, name, _)| *name == "Holly") {
        let sample = Event::Save(page.fresh_id(), Sheet::holly().into());
        let then = Then::Go(page.route(&format!("play/{}", page.fresh_id())));
        page.button(
            "Add Holly, the sample character",
            "",
            Any::Alcar(sample),
            then,
        );
    }
    fight(page, &table);
    if !listed.is_empty() {
        page.rows(|page| {
            page.row(
                "Initiative",
                "Start a fight, or roll its order again",
                "initiative",
            );
            page.row("A day passes", "Heal, and refill the pools", "day");
            page.row("End the game", "Award experience", "end");
        });
    }
    page.table_footer("Botches, pools, damage dice and wards");
}

fn fight(page: &mut Page, table: &Table) {
    let Some(fight) = &table.fight else { return };
    page.card(&format!("Round {}", fight.round), |page| {
        page.rows(|page| {
            for initiative in &fight.order {
                let alike = fight
                    .order
                    .iter()
                    .filter(|it| it.total() == initiative.total());
                let tie = if alike.count() > 1 {
                    "Tied: acts together"
                } else {
                    ""
                };
                page.row_with(&initiative.title, tie, |page| {
                    page.push(signed(initiative.total(), "").into());
                });
            }
        });
        page.buttons(|page| {
            page.act("Next round", Any::Alcar(Event::NextRound));
            page.act("End the fight", Any::Alcar(Event::EndFight));
        });
    });
}

fn everyone_ticked(page: &mut Page, legend: &str, named: &[(Id, String)]) -> Vec<Id> {
    let mut who = named.iter().map(|(id, _)| *id).collect();
    if !named.is_empty() {
        page.group(legend, |page| page.ticks(named, &mut who));
    }
    who
}

fn initiative(page: &mut Page, table: &Table) {
    page.heading("Initiative", "");
    page.hint("Each rolls a d10, less their armour. In a fight, a pool serves once a round.");
    let who = everyone_ticked(page, "Who fights", &table.characters.names());
    let mut foes = Vec::new();
    let fresh = |added| (format!("Foe {}", added + 1), Armour::None);
    page.list("foe", &mut foes, &fresh, &mut |page, (name, armour)| {
        page.fields(|page| {
            page.name("Name", name);
            page.word("Armour", Armour::ALL, armour);
        });
    });
    if let Ok(fighters @ [_, _, ..]) = table.fighters(&who, &foes).as_deref() {
        page.odds("Who acts first", &initiative_odds(fighters));
    }
    fight(page, table);
    page.dock(|page| page.roll("Roll initiative", Any::Alcar(Event::Initiative(who, foes))));
}

fn day(page: &mut Page, table: &Table) {
    page.heading("A day passes", "");
    let mut named = table.characters.names();
    let who = everyone_ticked(page, "For whom", &named);
    let restful = page.ticked("Restful: heals 2 physical, not 1", false);
    let calm = page.ticked("Calm: heals 1 mental", false);
    named.retain(|(id, _)| {
        table
            .characters
            .get(*id)
            .is_ok_and(Character::needs_standing)
    });
    let legend = "Magic pool refills: debt acceptable, or devotions kept";
    let in_good_standing = everyone_ticked(page, legend, &named);
    let day = Event::Day {
        who,
        restful,
        calm,
        in_good_standing,
    };
    page.dock(|page| page.button("Pass the day", "primary", Any::Alcar(day), Then::Show));
}

fn end_game(page: &mut Page, table: &Table) {
    page.heading("End the game", "");
    page.hint("One XP each for role-play, for goals, and as the referee's award.");
    let mut awards = Vec::new();
    for (id, name) in table.characters.names() {
        let label = format!("XP for {name}");
        let xp = page.scoped(&id.to_string(), |page| {
            page.choose(&label, &["0", "1", "2", "3"], 0)
        });
        awards.push((id, xp as i32));
    }
    let (end, then) = (Any::Alcar(Event::EndGame(awards)), Then::Go(page.route("")));
    page.dock(|page| page.button("Award XP", "primary", end, then));
}

fn settings(page: &mut Page) {
    let mut settings = page.store.alcar.settings;
    page.heading("Settings", "");
    page.group("The source's options", |page| {
        page.tick("Every 1 botches", &mut settings.every_one_botches);
        page.tick("Roll a die for damage", &mut settings.damage_dice);
        page.tick("Worn armour stops magic", &mut settings.armour_stops_magic);
        page.tick("A ward of 20 gives immunity", &mut settings.ward_immunity);
    });
    page.group("\u{25c6} Project rulings", |page| {
        page.tick("Pools freeze at creation (R3)", &mut settings.frozen_pools);
    });
    page.rule("Read the rulings", "rulings");
    page.save("", Any::Alcar(Event::Settings(settings)), "");
}
