//! Building or correcting a sheet.

use rules_core::tabletop::Event as Any;
use rules_core::tabletop::alcar::*;
use rules_core::tabletop::roster::Id;

use super::Page;

pub fn view(page: &mut Page, who: Id) {
    let known = page.store.alcar.characters.get(who).ok();
    let saved = known.map(|character| character.sheet.clone());
    page.editor_heading(who, saved.is_some());
    let mut sheet = saved.unwrap_or_default();
    page.name("Name", &mut sheet.name);
    page.tick("Past creation: free of its limits", &mut sheet.seasoned);
    page.columns(|page| {
        page.column(|page| skills(page, &mut sheet));
        page.column(|page| {
            body(page, &mut sheet);
            page.subheading("Details");
            for (place, (label, words)) in DETAILS.into_iter().zip(&mut sheet.details).enumerate() {
                page.note(label, place >= 5, words);
            }
            page.sum(&sheet.points());
            page.sum(&sheet.defence());
        });
    });
    page.remove(Any::Alcar(Event::Remove(who)));
    let limit = if sheet.seasoned { "" } else { " of 50" };
    let tally = format!("{}{limit} points", sheet.points().total());
    page.save(
        &tally,
        Any::Alcar(Event::Save(who, sheet.into())),
        &format!("play/{who}"),
    );
}

fn skills(page: &mut Page, sheet: &mut Sheet) {
    page.subheading("Skills");
    let (unused, rank) = (sheet.unused_key(), sheet.rank_field());
    let fresh = |added| {
        Skill::new(
            unused.saturating_add(added as u32),
            "",
            SkillType::General,
            1,
        )
    };
    page.list("skill", &mut sheet.skills, &fresh, &mut |page, skill| {
        page.fields(|page| {
            page.name("Name", &mut skill.name);
            page.word("Type", SkillType::ALL, &mut skill.kind);
            page.number(rank, &mut skill.rank);
            page.number(MODIFIER, &mut skill.modifier);
        });
        page.tick("Adds to defence", &mut skill.defensive);
    });
    if sheet.magic() == Magic::Faith {
        page.tick(
            "Ancestor faith: invocations cost lifespan",
            &mut sheet.ancestor_faith,
        );
    }
}

fn body(page: &mut Page, sheet: &mut Sheet) {
    page.subheading("Health and arms");
    let (health, [physical, mental]) = (sheet.health_field(), &mut sheet.health);
    page.fields(|page| {
        page.number_as("Physical health", health, physical);
        page.number_as("Mental health", health, mental);
    });
    page.hint("Each is a flat 11, or 2d10: type the roll here, or roll it from the saved sheet.");
    page.word("Armour", Armour::ALL, &mut sheet.armour);
    let fresh = |_| Weapon {
        name: String::new(),
        size: Size::Medium,
        damage: None,
    };
    page.list("weapon", &mut sheet.weapons, &fresh, &mut |page, weapon| {
        page.name("Name", &mut weapon.name);
        page.fields(|page| {
            page.word("Size", Size::ALL, &mut weapon.size);
            weapon.damage = page.read_number("Own damage", DAMAGE, weapon.damage, false);
        });
        page.hint(&format!(
            "Does {} damage. Arrows are medium and guns large.",
            weapon.base_damage()
        ));
    });
    if !sheet.seasoned {
        (sheet.bought_pools, sheet.bought_defence) = Default::default();
        return;
    }
    page.group("Points bought with experience", |page| {
        page.fields(|page| {
            for (label, points) in super::character::POOLS
                .into_iter()
                .zip(&mut sheet.bought_pools)
            {
                page.number_as(label, BOUGHT, points);
            }
            page.number_as("Defence", BOUGHT, &mut sheet.bought_defence);
        });
    });
}
