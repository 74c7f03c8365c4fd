//! A caster: their sheet, their castings, and backlash.

use rules_core::tabletop::Event as Any;
use rules_core::tabletop::nova::*;
use rules_core::tabletop::report::capital;
use rules_core::tabletop::roster::Id;

use super::Page;
use crate::screens::tabletop::figures::{gauges, signed};
use crate::screens::tabletop::page::Then;

pub fn editor(page: &mut Page, who: Id) {
    let table = page.store.nova.clone();
    let saved = table
        .casters
        .get(who)
        .ok()
        .map(|caster| caster.sheet.clone());
    page.editor_heading(who, saved.is_some());
    let mut sheet = saved.unwrap_or_default();
    page.name("Name", &mut sheet.name);
    page.tick("Past creation: free of its limits", &mut sheet.seasoned);
    page.columns(|page| {
        page.column(|page| magick_and_gifts(page, &table.settings, &mut sheet));
        page.column(|page| realms(page, &table, &mut sheet));
    });
    for warning in table.warnings(&sheet) {
        page.warn(&warning);
    }
    page.remove(Any::Nova(Event::Remove(who)));
    let left = signed(sheet.points_left(&table.settings).total(), "");
    let tally = if sheet.seasoned {
        String::new()
    } else {
        format!("Realm points left: {left}")
    };
    page.save(
        &tally,
        Any::Nova(Event::Save(who, sheet)),
        &format!("play/{who}"),
    );
}

fn magick_and_gifts(page: &mut Page, settings: &Settings, sheet: &mut Sheet) {
    page.fields(|page| {
        page.number(INTELLECT, &mut sheet.intellect);
        page.number(INSIGHT, &mut sheet.insight);
    });
    page.word("Race's aptitude", Aptitude::ALL, &mut sheet.aptitude);
    page.sum(&sheet.base_magick(settings));
    page.group("Gifts", |page| {
        page.tick(
            "Magical talent: 6 gift points, for 2 realm points",
            &mut sheet.talent,
        );
        page.tick(
            "Magical knowledge: 15 outside the limit, for 7",
            &mut sheet.knowledge,
        );
        page.number(OTHER_GIFTS, &mut sheet.other_gifts);
        if settings.open_magic && !sheet.has_gift() {
            page.number(GRANTED, &mut sheet.granted_points);
        }
    });
}

fn realms(page: &mut Page, table: &Table, sheet: &mut Sheet) {
    page.subheading("Realms");
    let (field, held) = (sheet.rating_field(&table.settings), sheet.realms.len());
    let fresh = |added| (Realm::ALL[(held + added) % Realm::ALL.len()], 1);
    page.list("realm", &mut sheet.realms, &fresh, &mut |page,
                                                        (
        realm,
        rating,
    )| {
        page.fields(|page| {
            page.word("Realm", Realm::ALL, realm);
            page.number(field, rating);
        });
    });
    if table.settings.learning != Learning::WholeRealm {
        let mut spells = table.spells.names();
        spells.retain(|(id, _)| {
            table
                .spells
                .get(*id)
                .is_ok_and(|it| sheet.rating(it.realm).is_some())
        });
        page.group("Spells known", |page| {
            page.ticks(&spells, &mut sheet.spells)
        });
    }
    page.note("Notes", true, &mut sheet.notes);
}

pub fn view(page: &mut Page, who: Id, tab: &str) -> Option<()> {
    let table = page.store.nova.clone();
    let (caster, settings) = (table.casters.get(who).ok()?, &table.settings);
    page.character_heading(
        who,
        &caster.sheet.name,
        &[("", "Cast"), ("sheet", "Sheet")],
        tab,
    );
    page.push(gauges(&[
        ("Magick", caster.magick(settings).total().to_string()),
        (
            "Base",
            caster.sheet.base_magick(settings).total().to_string(),
        ),
        ("Backlash", signed(-caster.lost, "")),
    ]));
    if let Some(recovery) = caster.recovery(settings) {
        page.warn(&recovery);
        page.act("Restore Magick by hand", Any::Nova(Event::Restore(who)));
    }
    if tab != "sheet" {
        cast(page, &table, who, &caster.sheet);
        return Some(());
    }
    page.sum(&caster.magick(settings));
    page.rows(|page| {
        for (realm, rating) in &caster.sheet.realms {
            let reach = format!("Reaches Effort {}", rating + 1);
            page.row_with(
                &format!("{} ({rating})", capital(realm.word())),
                &reach,
                |_| {},
            );
        }
    });
    page.hint(&caster.sheet.notes);
    Some(())
}

fn cast(page: &mut Page, table: &Table, who: Id, sheet: &Sheet) {
    let casting = page.columns(|page| {
        let casting = page.column(|page| plan(page, table, who, sheet));
        page.column(|page| {
            match table.attempt(&casting) {
                Ok(attempt) => prospects(page, &attempt),
                Err(refusal) => page.warn(&refusal),
            }
            page.latest();
            page.rule("How casting works", "casting");
        });
        casting
    });
    page.dock(|page| match casting.successes {
        Some(_) => page.button(
            "Cast",
            "primary",
            Any::Nova(Event::Cast(casting)),
            Then::Show,
        ),
        None => page.roll("Cast", Any::Nova(Event::Cast(casting))),
    });
}

fn plan(page: &mut Page, table: &Table, who: Id, sheet: &Sheet) -> Casting {
    let (listed, spell) = page.listed("Spell", &table.spells, "One not on the list");
    let spell = spell.cloned().unwrap_or_else(|| {
        let realm = sheet
            .realms
            .first()
            .map_or(Realm::Aeromancy, |(realm, _)| *realm);
        let mut spell = Spell::new("A spell", realm, 1);
        super::spell_fields(page, &mut spell);
        spell
    });
    page.hint(&spell.notes);
    let mut casting = Casting {
        who,
        listed,
        spell,
        successes: None,
    };
    let counted = page.ticked(
        "Count successes at the table",
        table.settings.targets.is_none(),
    );
    if counted && let Ok(attempt) = table.attempt(&casting) {
        let field = attempt.successes_field();
        casting.successes = Some(page.read_number(field.name, field, None, true).unwrap_or(0));
    }
    casting
}

fn prospects(page: &mut Page, attempt: &Attempt) {
    if let Some(warning) = attempt.warning() {
        page.warn(&warning);
    }
    let roll = format!("{}d6 for Effort {}", attempt.magick, attempt.effort.total());
    if let (Ok(chances), Ok((direction, target))) = (attempt.odds(), attempt.target()) {
        page.odds(&format!("Odds: {roll}"), &chances);
        page.hint(&format!("House rule: a die succeeds {direction} {target}."));
    } else {
        page.hint(&format!(
            "{roll}. Dice and odds need target numbers, which the source has lost."
        ));
        page.link("Set target numbers", "button", "settings");
    }
}

pub fn follow_up(page: &mut Page, _: Option<Id>) {
    if let Some(who) = page.store.nova.just_failed {
        page.hint("The source does not say what makes a failure critical. That is your call.");
        page.offer("It was a critical failure", Any::Nova(Event::Critical(who)));
    }
}
