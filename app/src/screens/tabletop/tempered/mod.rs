//! Tempered Magic: the table, its spellbook, its adepts' sheets and its settings.

mod builder;
mod casting;
mod instruments;

use rules_core::tabletop::Event as Any;
use rules_core::tabletop::report::capital;
use rules_core::tabletop::roster::Id;
use rules_core::tabletop::tempered::*;

use super::figures::signed;
use super::{Page, Screens};

pub const SCREENS: Screens = Screens {
    table,
    settings,
    editor,
    character: casting::view,
    spell: Some(builder::view),
    follow_up: |_, _| {},
};

fn event(event: Event) -> Any {
    Any::Tempered(event.into())
}

fn table(page: &mut Page, _: &str) {
    let table = page.store.tempered.clone();
    let adepts = table.adepts.iter().map(|(id, adept)| {
        let ability = ability_in_words(table.ability(id).map_or(0, |sum| sum.total()));
        let (level, active) = (adept.sheet.level, table.active_for(id).count());
        (
            id,
            &*adept.sheet.name,
            format!("Level {level}, {ability}, {active} active"),
        )
    });
    page.table_heading(&adepts.collect::<Vec<_>>());
    page.subheading("Spellbook");
    page.rows(|page| {
        for (id, spell) in table.spellbook.iter() {
            let dc = spell
                .difficulty(&table.plain_caster(spell))
                .map_or(0, |it| it.dc.total());
            let (agent, arrangement) = (capital(spell.own_agent().word()), spell.arrangement);
            let detail = format!("DC {}, {agent} {arrangement}", signed(dc, ""));
            page.row(&spell.name, &detail, &format!("spell/{id}"));
        }
    });
    page.link("Build a spell", "button", "spell/new");
    page.table_footer("How mismatch is counted");
}

fn settings(page: &mut Page) {
    let mut settings = page.store.tempered.settings;
    page.heading("Settings", "");
    page.group("\u{25c6} Project rulings", |page| {
        let label = "Count mismatch along a straight list, not round the ring (R2)";
        page.tick(label, &mut settings.straight_list);
    });
    page.rule("Read the rulings", "rulings");
    page.save("", event(Event::Settings(settings)), "");
}

fn editor(page: &mut Page, who: Id) {
    let table = page.store.tempered.clone();
    let saved = table.adepts.get(who).ok().map(|adept| adept.sheet.clone());
    page.editor_heading(who, saved.is_some());
    let mut sheet = saved.unwrap_or_default();
    page.name("Name", &mut sheet.name);
    page.columns(|page| {
        page.column(|page| skills(page, &mut sheet));
        page.column(|page| bonds(page, &table, &mut sheet));
    });
    page.remove(event(Event::Remove(who)));
    let tally = format!("Points left: {}", signed(sheet.points_left().total(), ""));
    page.save(
        &tally,
        event(Event::Save(who, sheet)),
        &format!("play/{who}"),
    );
}

fn skills(page: &mut Page, sheet: &mut Sheet) {
    page.group("Level and modifiers", |page| {
        page.fields(|page| {
            page.number(LEVEL, &mut sheet.level);
            for (field, modifier) in MODIFIERS.into_iter().zip(&mut sheet.modifiers) {
                page.number(field, modifier);
            }
        });
    });
    let cap = sheet.rank_field();
    page.group("Ranks", |page| {
        page.fields(|page| {
            for (agent, ranks) in Agent::WORDS.iter().zip(&mut sheet.ranks) {
                page.number_as(&capital(agent), cap, ranks);
            }
        });
        page.hint(&format!("At most {} in each: level + 3.", cap.max));
    });
    page.sum(&sheet.points_left());
}

fn bonds(page: &mut Page, table: &Table, sheet: &mut Sheet) {
    page.fields(|page| {
        page.number(INNATE, &mut sheet.innate);
        page.number(PERMANENT, &mut sheet.permanent_discord);
        page.number(COVENANT, &mut sheet.covenant);
        page.word_or(
            "Covenant serves",
            "any agent",
            Agent::ALL,
            &mut sheet.covenant_agent,
        );
    });
    let mut formulas = table.spellbook.names();
    formulas.retain(|(id, _)| {
        table
            .spellbook
            .get(*id)
            .is_ok_and(|it| it.instruments.formula > 0)
    });
    page.group("Formulas known", |page| {
        page.ticks(&formulas, &mut sheet.formulas)
    });
    page.note("Notes", true, &mut sheet.notes);
}
