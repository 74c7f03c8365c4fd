//! A mage in play: their tabs, health and experience.

use rules_core::tabletop::mage::*;
use rules_core::tabletop::report::capital;
use rules_core::tabletop::roster::Id;

use super::{Page, act, roll, working};
use crate::screens::tabletop::figures::{gauges, signed};

const BOUGHT: [Kind; 3] = [Kind::Skill, Kind::Stat, Kind::Power];

pub fn view(page: &mut Page, who: Id, tab: &str) -> Option<()> {
    let table = page.store.mage.clone();
    let mage = table.mages.get(who).ok()?;
    let tabs = [
        ("", "Roll"),
        ("spend", "Spend"),
        ("ritual", "Ritual"),
        ("sheet", "Sheet"),
    ];
    page.character_heading(who, &mage.sheet.name, &tabs, tab);
    page.push(gauges(&[
        (
            "Health",
            format!("{}/{}", signed(mage.health(), ""), mage.sheet.health),
        ),
        (
            "Successes",
            mage.budget.map_or(0, |budget| budget.successes).to_string(),
        ),
        (
            "Points left",
            signed(mage.points_left(table.settings).total(), ""),
        ),
    ]));
    if let Some(fate) = mage.fate {
        page.warn(&format_args!("{} has been {fate}.", mage.sheet.name));
    }
    super::fates(page, &table);
    super::waiting(page, &table);
    match tab {
        "spend" => working::spend(page, who, mage),
        "ritual" => working::ritual(page, who, mage, table.settings),
        "sheet" => sheet(page, who, mage, table.settings),
        _ => roll::view(page, &table, who, &mage.sheet),
    }
    Some(())
}

fn sheet(page: &mut Page, who: Id, mage: &Character, settings: Settings) {
    page.columns(|page| {
        page.column(|page| {
            page.rows(|page| {
                mage.sheet
                    .traits
                    .iter()
                    .for_each(|it| trait_row(page, who, it, settings))
            });
            page.sum(&mage.points_left(settings));
            page.hint(&mage.sheet.notes);
        });
        page.column(|page| {
            page.card("Health", |page| {
                let mut amount = 1;
                page.number(CHANGE.amount(), &mut amount);
                page.buttons(|page| {
                    page.act("Harm", act(who, Act::Health(-amount)));
                    page.act("Heal", act(who, Act::Health(amount)));
                });
            });
            page.card("A new trait", |page| {
                let (mut name, mut kind) = (String::new(), Kind::Skill);
                page.fields(|page| {
                    page.name("Name", &mut name);
                    page.word("Kind", &BOUGHT, &mut kind);
                });
                let label = format!("Buy it for {}", kind.price(1, settings));
                page.act(&label, act(who, Act::Raise(kind, name)));
            });
        });
    });
}

fn trait_row(page: &mut Page, who: Id, held: &Trait, settings: Settings) {
    let Trait {
        kind,
        name,
        level,
        tied_to,
    } = held;
    let mut detail = capital(kind.word());
    if kind.boosts().is_some() {
        detail = format!("{detail}, for {tied_to}");
    }
    page.row_with(&format!("{name} ({level})"), &detail, |page| {
        if BOUGHT.contains(kind) && *level < LEVEL.max {
            let price = kind.price(level + 1, settings) - kind.price(*level, settings);
            page.act(
                &format!("+1 for {price}"),
                act(who, Act::Raise(*kind, name.clone())),
            );
        }
    });
}
