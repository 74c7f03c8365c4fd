//! A character in play: pools and health, botches, the prices of magic, and experience.

use rules_core::tabletop::alcar::*;
use rules_core::tabletop::report::capital;
use rules_core::tabletop::roster::Id;

use super::{Page, act, roll};
use crate::platform::clock;
use crate::screens::tabletop::figures::{gauges, signed};

pub const POOLS: [&str; 3] = ["Skill pool", "Combat pool", "Magic pool"];

pub fn view(page: &mut Page, who: Id, tab: &str) -> Option<()> {
    let table = page.store.alcar.clone();
    let character = table.characters.get(who).ok()?;
    let tabs = [
        ("", "Check"),
        ("attack", "Attack"),
        ("sheet", "Sheet"),
        ("experience", "XP"),
    ];
    page.character_heading(who, &character.sheet.name, &tabs, tab);
    let health = |of| {
        format!(
            "{}/{}",
            signed(character.health(of), ""),
            character.health_max(of)
        )
    };
    let mut readings = vec![
        ("Physical", health(Health::Physical)),
        ("Mental", health(Health::Mental)),
        ("Defence", character.guard().defence.to_string()),
    ];
    for (label, &pool) in POOLS.into_iter().zip(Pool::ALL) {
        let (left, max) = (
            character.pool(pool, table.settings),
            character.pool_max(pool, table.settings),
        );
        readings.push((label, format!("{left}/{max}")));
    }
    page.push(gauges(&readings));
    if character.condition() != Condition::Able {
        page.warn(&format_args!(
            "{} is {}.",
            character.sheet.name,
            character.condition()
        ));
    }
    match tab {
        "sheet" => sheet(page, who, character),
        "experience" => experience(page, who, character),
        _ => roll::view(page, &table, who, &character.sheet, tab == "attack"),
    }
    Some(())
}

fn sheet(page: &mut Page, who: Id, character: &Character) {
    let sheet = &character.sheet;
    if let Some(warning) = sheet.warning() {
        page.warn(&warning);
    }
    page.columns(|page| {
        page.column(|page| {
            health(page, who);
            botch_log(page, who, character);
            magic(page, who, character);
        });
        page.column(|page| {
            page.subheading("Skills and arms");
            page.rows(|page| {
                for skill in &sheet.skills {
                    let detail = format!("{}, {}", capital(skill.kind.word()), skill.rank_label());
                    page.row_with(&roll::skill_label(skill), &detail, |_| {});
                }
                for weapon in &sheet.weapons {
                    page.row_with(
                        &weapon.name,
                        &format!("{} damage", weapon.base_damage()),
                        |_| {},
                    );
                }
                page.row_with("Armour", &capital(sheet.armour.word()), |_| {});
                for (label, words) in DETAILS.into_iter().zip(&sheet.details) {
                    if !words.is_empty() {
                        page.row_with(label, words, |_| {});
                    }
                }
            });
            page.sum(&sheet.defence());
            starting_health(page, who, sheet);
        });
    });
}

fn health(page: &mut Page, who: Id) {
    page.card("Health", |page| {
        let (mut health, mut amount) = (Health::Physical, 1);
        page.fields(|page| {
            page.word("Kind", Health::ALL, &mut health);
            page.number(CHANGE.amount(), &mut amount);
        });
        page.buttons(|page| {
            page.act("Harm", act(who, Act::Health(health, -amount)));
            page.act("Heal", act(who, Act::Health(health, amount)));
        });
    });
}

fn starting_health(page: &mut Page, who: Id, sheet: &Sheet) {
    if !sheet.seasoned {
        page.card("Starting health", |page| {
            page.hint("Replaces both maxima with 2d10 each.");
            page.odds("Odds for each", &starting_health_odds());
            page.buttons(|page| page.roll("Roll health", act(who, Act::RollHealth)));
        });
    }
}

fn botch_log(page: &mut Page, who: Id, character: &Character) {
    page.card("Botch log", |page| {
        page.hint("When a skill has botched too often, give it a penalty. That clears its log.");
        page.rows(|page| {
            for skill in &character.sheet.skills {
                let dates: Vec<String> = character.botches_of(skill.key).map(clock::day).collect();
                if dates.is_empty() && skill.modifier >= 0 {
                    continue;
                }
                page.row_with(&roll::skill_label(skill), &dates.join("; "), |page| {
                    let worse = skill.modifier.min(0) - 1;
                    if !dates.is_empty() {
                        let label = format!("Give {}", signed(worse, ""));
                        page.act(&label, act(who, Act::Penalty(skill.key, worse)));
                    }
                    if skill.modifier < 0 {
                        page.act("Lift", act(who, Act::Penalty(skill.key, 0)));
                    }
                });
            }
        });
    });
}

fn magic(page: &mut Page, who: Id, character: &Character) {
    let sheet = &character.sheet;
    let (title, count, price, change): (_, _, _, fn(i32) -> Act) = match sheet.magic() {
        Magic::None | Magic::Psychic => return,
        Magic::Mage => (
            "Debt",
            character.debt,
            "The pool refills only while it is acceptable.",
            Act::Debt,
        ),
        Magic::Faith if sheet.ancestor_faith => (
            "Invocations",
            character.invocations,
            "They cost lifespan.",
            Act::Invocations,
        ),
        Magic::Faith => (
            "Invocations",
            character.invocations,
            "They erode free will.",
            Act::Invocations,
        ),
    };
    page.card(&format!("{title}: {}", signed(count, "")), |page| {
        page.hint(&format!("{price} Ward score {}.", sheet.ward_score()));
        if let Some(rank) = sheet.school("naming") {
            page.hint(&format!("True names known: {rank}."));
        }
        page.buttons(|page| {
            page.act("One less", act(who, change(-1)));
            page.act("One more", act(who, change(1)));
        });
    });
    if sheet.has_every_school() {
        page.card("Great spells", |page| {
            page.rows(|page| {
                for (name, uses) in &character.great_spells {
                    page.row_with(
                        name,
                        &format!("Uses: {uses}, and each weakens it"),
                        |page| {
                            page.act("Use again", act(who, Act::GreatSpell(name.clone())));
                        },
                    );
                }
            });
            let mut name = String::new();
            page.name("A new great spell", &mut name);
            page.act("Use it", act(who, Act::GreatSpell(name)));
        });
    }
}

fn experience(page: &mut Page, who: Id, character: &Character) {
    page.subheading(&format!(
        "{} XP to spend, of {} earned",
        character.xp_left(),
        character.xp_earned
    ));
    page.hint("Nothing rises by more than 2 between games. XP is awarded when the game ends.");
    let skills = character
        .sheet
        .skills
        .iter()
        .map(|skill| Raise::Skill(skill.key));
    let pools = Pool::ALL.iter().map(|&pool| Raise::Pool(pool));
    let others = [
        Raise::Defence,
        Raise::Health(Health::Physical),
        Raise::Health(Health::Mental),
    ];
    page.rows(|page| {
        for raise in skills.chain(pools).chain(others) {
            if let Ok((name, value, price)) = character.quote(raise) {
                page.row_with(&name, &format!("Now {value}"), |page| {
                    page.act(&format!("+1 for {price} XP"), act(who, Act::Raise(raise)));
                });
            }
        }
    });
    page.card("A new skill", |page| {
        let (mut name, mut kind) = (String::new(), SkillType::General);
        page.fields(|page| {
            page.name("Name", &mut name);
            page.word("Type", SkillType::ALL, &mut kind);
        });
        page.act("Learn it for 1 XP", act(who, Act::Learn(name, kind)));
    });
}
