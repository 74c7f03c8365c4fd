//! Buying a sheet with points.

use rules_core::tabletop::Event as Any;
use rules_core::tabletop::mage::*;
use rules_core::tabletop::roster::Id;

use super::{Page, roll};
use crate::screens::tabletop::figures::signed;

pub fn view(page: &mut Page, who: Id) {
    let table = page.store.mage.clone();
    let saved = table.mages.get(who).ok();
    page.editor_heading(who, saved.is_some());
    let mut mage = saved.cloned().unwrap_or_default();
    let sheet = &mut mage.sheet;
    page.name("Name", &mut sheet.name);
    page.group("From the referee: the source gives no figures", |page| {
        page.fields(|page| {
            let (points, health) = (&mut sheet.starting_points, &mut sheet.health);
            for (field, value) in [(STARTING_POINTS, points), (HEALTH, health)] {
                *value = page
                    .read_number(field.name, field, saved.map(|_| *value), true)
                    .unwrap_or(*value);
            }
        });
        roll::guard(page, &mut sheet.guard);
    });
    page.columns(|page| {
        page.column(|page| traits(page, sheet, table.settings));
        page.column(|page| {
            saved_rolls(page, sheet);
            page.note("Notes", true, &mut sheet.notes);
            page.sum(&sheet.spent(table.settings));
        });
    });
    page.remove(Any::Mage(Event::Remove(who)));
    let tally = format!(
        "Points left: {}",
        signed(mage.points_left(table.settings).total(), "")
    );
    page.save(
        &tally,
        Any::Mage(Event::Save(who, mage.sheet)),
        &format!("play/{who}"),
    );
}

/// A kind at a time, with what is boosted before what boosts it, so that a tie follows a renaming.
fn traits(page: &mut Page, sheet: &mut Sheet, settings: Settings) {
    page.subheading("Traits");
    page.hint("Levels run from 0, untrained, through 5, an expert, to 10, the world's best.");
    let mut unedited = std::mem::take(&mut sheet.traits);
    for &kind in Kind::ALL {
        let mut of_kind: Vec<Trait> = unedited.extract_if(.., |it| it.kind == kind).collect();
        let mut renamed = Vec::new();
        let fresh = |_| Trait::new(kind, "", 1, "");
        page.list(kind.word(), &mut of_kind, &fresh, &mut |page, edited| {
            let before = edited.name.clone();
            page.fields(|page| {
                page.name("Name", &mut edited.name);
                page.number(LEVEL, &mut edited.level);
            });
            if let Some(boosted) = kind.boosts() {
                edited.tied_to = boosts(page, sheet, boosted, &edited.tied_to);
            }
            page.hint(&format!("{} points", kind.price(edited.level, settings)));
            renamed.push((before, edited.name.clone()));
        });
        let ties = unedited.iter_mut().map(|later| &mut later.tied_to);
        let in_rolls = sheet
            .saved_rolls
            .iter_mut()
            .flat_map(|(_, base)| &mut base.traits);
        for name in ties.chain(in_rolls) {
            if let Some((_, now)) = renamed.iter().find(|(before, _)| before == name) {
                name.clone_from(now);
            }
        }
        sheet.traits.append(&mut of_kind);
    }
}

/// The name of the stat or skill that something is tied to; empty if none is chosen.
pub fn boosts(page: &mut Page, sheet: &Sheet, kind: Kind, tied_to: &str) -> String {
    let mut names = sheet.names_of(kind);
    let start = names
        .iter()
        .position(|name| *name == tied_to)
        .map_or(0, |at| at + 1);
    names.insert(0, "Choose one");
    match page.pick_from(&format!("Boosts the {kind}"), &names, start) {
        0 => String::new(),
        chosen => names[chosen].to_owned(),
    }
}

fn saved_rolls(page: &mut Page, sheet: &mut Sheet) {
    page.subheading("Saved rolls");
    page.hint("A base that is often needed: a number, plus any traits that you tick.");
    let traits = &sheet.traits;
    page.list(
        "saved roll",
        &mut sheet.saved_rolls,
        &|_| Default::default(),
        &mut |page, (name, base)| {
            page.name("Name", name);
            roll::base_fields(page, traits, base);
        },
    );
}
