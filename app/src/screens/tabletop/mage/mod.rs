//! Mage, 8div3: the table, its waiting spells, and its settings.

mod character;
mod editor;
mod roll;
mod working;

use rules_core::counting::counted;
use rules_core::tabletop::Event as Any;
use rules_core::tabletop::mage::*;
use rules_core::tabletop::roster::Id;

use super::page::Then;
use super::{Page, Screens};

pub const SCREENS: Screens = Screens {
    table,
    settings,
    editor: editor::view,
    character: character::view,
    spell: None,
    follow_up,
};

fn act(who: Id, act: Act) -> Any {
    Any::Mage(Event::Act(who, act))
}

fn table(page: &mut Page, _: &str) {
    let table = page.store.mage.clone();
    let mages = table.mages.iter().map(|(id, mage)| {
        let mut state = format!("Health {} of {}", mage.health(), mage.sheet.health);
        if let Some(fate) = mage.fate {
            state = format!("{state}: {fate}");
        }
        (id, &*mage.sheet.name, state)
    });
    let mages: Vec<_> = mages.collect();
    page.table_heading(&mages);
    waiting(page, &table);
    if !mages.is_empty() {
        let everyone = mages.iter().map(|(id, ..)| *id).collect();
        page.act(
            "End the game: 5 XP for everyone",
            Any::Mage(Event::EndGame(everyone)),
        );
    }
    page.table_footer("Prices and rituals");
}

fn waiting(page: &mut Page, table: &Table) {
    if table.mages.iter().all(|(_, mage)| mage.waiting.is_empty()) {
        return;
    }
    page.card("Waiting spells", |page| {
        let mut soonest = None;
        page.rows(|page| {
            for (who, mage) in table.mages.iter() {
                for (spell, wait) in &mage.waiting {
                    soonest = soonest.into_iter().chain(*wait).min();
                    let rounds = wait.map(|rounds| counted(rounds, "round", "rounds"));
                    let wait = rounds.as_deref().unwrap_or("when chance allows");
                    page.row_with(spell, &format!("{}: {wait}", mage.sheet.name), |page| {
                        page.act("Clear", act(who, Act::Release(spell.clone())));
                    });
                }
            }
        });
        let Some(soonest) = soonest else { return };
        page.buttons(|page| {
            let then = if soonest == 1 { Then::Show } else { Then::Tell };
            page.button("Next round", "", Any::Mage(Event::Rounds(1)), then);
            if soonest > 1 {
                let skip = soonest.min(ROUNDS.max);
                page.button(
                    &format!("Skip {skip} rounds"),
                    "",
                    Any::Mage(Event::Rounds(skip)),
                    Then::Show,
                );
            }
        });
    });
}

/// Asks the attacker's choice for anyone at health 0 or less.
fn fates(page: &mut Page, table: &Table) {
    let undecided = table
        .mages
        .iter()
        .filter(|(_, mage)| mage.is_down() && mage.fate.is_none());
    for (who, mage) in undecided {
        page.card(&format!("{} is down", mage.sheet.name), |page| {
            page.buttons(|page| {
                page.act("Incapacitate", act(who, Act::Fate(Fate::Incapacitated)));
                page.act("Kill", act(who, Act::Fate(Fate::Killed)));
            });
        });
    }
}

fn follow_up(page: &mut Page, who: Option<Id>) {
    let table = page.store.mage.clone();
    fates(page, &table);
    if let Some(who) = who
        && let Some(budget) = table.mages.get(who).ok().and_then(|mage| mage.budget)
    {
        let label = format!(
            "Spend {}",
            counted(budget.successes, "success", "successes")
        );
        page.link(&label, "button", &format!("play/{who}/spend"));
    }
}

fn settings(page: &mut Page) {
    let mut settings = page.store.mage.settings;
    page.heading("Settings", "");
    page.group("\u{25c6} Project rulings", |page| {
        page.tick(
            "Pay each level's price in turn (R1)",
            &mut settings.pay_each_level,
        );
        let short = "Divide rituals of under five rounds as written (R8)";
        page.tick(short, &mut settings.short_rituals_as_written);
        let higher = "Rituals may buy vulgar level 2 and up, and imbuements (R9)";
        page.tick(higher, &mut settings.rituals_reach_higher);
    });
    page.rule("Read the rulings", "rulings");
    page.save("", Any::Mage(Event::Settings(settings)), "");
}
