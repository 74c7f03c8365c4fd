//! Nova Magik: the table, the referee's spell list, and the settings that stand in for lost rules.

mod caster;

use rules_core::tabletop::Event as Any;
use rules_core::tabletop::nova::*;
use rules_core::tabletop::report::capital;
use rules_core::tabletop::roster::Id;

use super::{Page, Screens};

pub const SCREENS: Screens = Screens {
    table,
    settings,
    editor: caster::editor,
    character: caster::view,
    spell: Some(spell),
    follow_up: caster::follow_up,
};

fn table(page: &mut Page, _: &str) {
    let table = page.store.nova.clone();
    let casters = table.casters.iter().map(|(id, caster)| {
        let (magick, lost) = (caster.magick(&table.settings).total(), caster.lost);
        (
            id,
            &*caster.sheet.name,
            format!("Magick {magick}, with {lost} lost to backlash"),
        )
    });
    page.table_heading(&casters.collect::<Vec<_>>());
    page.subheading("The referee's spells");
    page.hint("No spell survives in the source, so this list is your own.");
    page.rows(|page| {
        for (id, spell) in table.spells.iter() {
            let detail = format!("{}, Effort {}", capital(spell.realm.word()), spell.effort);
            page.row(&spell.name, &detail, &format!("spell/{id}"));
        }
    });
    page.link("Add a spell", "button", "spell/new");
    page.table_footer(match table.settings.targets {
        Some(_) => "Your target numbers, and the source's options",
        None => "Set target numbers here before rolling dice",
    });
}

fn spell_fields(page: &mut Page, spell: &mut Spell) {
    page.name("Name", &mut spell.name);
    page.fields(|page| {
        page.word("Realm", Realm::ALL, &mut spell.realm);
        page.number(EFFORT, &mut spell.effort);
    });
}

fn spell(page: &mut Page, id: Id) {
    let saved = page.store.nova.spells.get(id).cloned();
    let mut spell = saved.unwrap_or_else(|_| Spell::new("", Realm::Aeromancy, 1));
    page.heading("Spell", "");
    spell_fields(page, &mut spell);
    page.note("Notes", true, &mut spell.notes);
    page.remove(Any::Nova(Event::RemoveSpell(id)));
    page.save("", Any::Nova(Event::SaveSpell(id, spell)), "");
}

fn settings(page: &mut Page) {
    let mut settings = page.store.nova.settings;
    page.heading("Settings", "");
    page.group("House rule: not in the source", |page| {
        targets(page, &mut settings.targets)
    });
    page.group("The source's options", |page| {
        let strengths = [
            "Mighty: Effort \u{2212}1",
            "Normal",
            "Faint: Effort +1",
            "Fainter: Effort +2",
        ];
        let start = (settings.effort_modifier + 1) as usize;
        settings.effort_modifier =
            page.pick_from("Strength of magic", &strengths, start) as i32 - 1;
        page.word("Learning spells", Learning::ALL, &mut settings.learning);
        page.word(
            "Backlash lowers Magick",
            Backlash::ALL,
            &mut settings.backlash,
        );
        page.tick("Open magic: no gift is needed", &mut settings.open_magic);
    });
    page.group("\u{25c6} Project rulings", |page| {
        page.tick("Round Magick up (R1)", &mut settings.round_up);
        page.tick(
            "New casters may rate a realm up to 4 (R11)",
            &mut settings.lift_creation_cap,
        );
    });
    page.rule("What the source lacks", "not-in-the-source");
    page.save("", Any::Nova(Event::Settings(settings)), "");
}

/// Nothing is filled in, since any number offered here would be an invented rule.
fn targets(page: &mut Page, targets: &mut Option<Targets>) {
    page.hint("The source's table of target numbers is lost. Without your own, count successes at the table.");
    let saved = targets.take();
    let mut direction = saved.map(|saved| saved.direction);
    page.word_or("A d6 succeeds", "not set", Direction::ALL, &mut direction);
    let Some(direction) = direction else { return };
    let mut numbers = [1; 4];
    page.fields(|page| {
        for (place, number) in numbers.iter_mut().enumerate() {
            let label = format!("Target at rating {}", place + 1);
            let start = saved.map(|saved| saved.numbers[place]);
            *number = page.read_number(&label, TARGET, start, true).unwrap_or(1);
        }
    });
    *targets = Some(Targets { direction, numbers });
}
