//! Rolling for successes, and attacking with them.

use rules_core::tabletop::Event as Any;
use rules_core::tabletop::mage::*;
use rules_core::tabletop::roster::Id;

use super::Page;

pub fn view(page: &mut Page, table: &Table, who: Id, sheet: &Sheet) {
    let roll = page.columns(|page| {
        let roll = page.column(|page| plan(page, table, who, sheet));
        page.column(|page| {
            match table.attempt(who, &roll) {
                Ok(attempt) => prospects(page, &attempt),
                Err(refusal) => page.warn(&refusal),
            }
            page.latest();
            page.rule("How successes work", "successes");
        });
        roll
    });
    page.dock(|page| page.roll("Roll", Any::Mage(Event::Roll(who, roll))));
}

fn prospects(page: &mut Page, attempt: &Attempt) {
    page.odds(
        &format!("Odds: d20 + {}", attempt.base.total()),
        &attempt.odds(),
    );
    for defender in &attempt.defenders {
        page.odds(
            &format!("Damage to {}", defender.name),
            &attempt.damage_odds(defender),
        );
    }
}

fn plan(page: &mut Page, table: &Table, who: Id, sheet: &Sheet) -> Roll {
    let mut purpose = Purpose::Mundane;
    page.word("Kind of roll", Purpose::ALL, &mut purpose);
    let (base, mut targets) = (base(page, sheet), Vec::new());
    let fresh = |_| Target {
        foe: Foe::Extra(Guard::default()),
        dodges: true,
    };
    page.list("target", &mut targets, &fresh, &mut |page, target| {
        if let Some(id) = page.other_character(table.mages.names(), who) {
            target.foe = Foe::Character(id);
        }
        if let Foe::Extra(typed) = &mut target.foe {
            guard(page, typed);
        }
        page.tick("Dodges", &mut target.dodges);
    });
    Roll {
        base,
        purpose,
        targets,
    }
}

pub fn guard(page: &mut Page, guard: &mut Guard) {
    page.within("div", "fields dice", |page| {
        page.number(DEFENCE, &mut guard.defence);
        page.number(DODGE, &mut guard.dodge);
        page.number(ARMOUR, &mut guard.armour);
    });
}

/// A saved roll's base, or one made up now.
pub fn base(page: &mut Page, sheet: &Sheet) -> Base {
    if !sheet.saved_rolls.is_empty() {
        let mut names: Vec<&str> = sheet.saved_rolls.iter().map(|(name, _)| &**name).collect();
        names.push("Another base");
        if let Some((_, saved)) = sheet
            .saved_rolls
            .get(page.pick_from("Saved roll", &names, 0))
        {
            return saved.clone();
        }
    }
    let mut base = Base::default();
    base_fields(page, &sheet.traits, &mut base);
    base
}

pub fn base_fields(page: &mut Page, traits: &[Trait], base: &mut Base) {
    page.number(BASE, &mut base.typed);
    let before = std::mem::take(&mut base.traits);
    page.within("div", "fields ticks", |page| {
        for Trait { name, level, .. } in traits {
            if page.ticked_as(&format!("{name} +{level}"), name, before.contains(name)) {
                base.traits.push(name.clone());
            }
        }
    });
}
