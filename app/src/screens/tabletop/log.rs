//! One system's log.

use rules_core::journal::{Act, Line};
use rules_core::tabletop::{Event, Fact, System, Tabletop, alcar, mage, nova, tempered};
use yew::prelude::*;

use super::{Page, figures};
use crate::widgets::log::{Log, Narrator};

pub fn view(page: &mut Page) {
    page.heading("Log", "");
    let (store, narrator) = (page.store.clone(), Of(page.system));
    page.push(html! { <Log<Tabletop, Of> {store} {narrator} /> });
}

#[derive(Clone, PartialEq)]
struct Of(System);

fn fact_of<'a>(line: &Line<'a, Tabletop>) -> Option<&'a Fact> {
    match &line.entry?.act {
        Act::Fact(fact) => Some(fact),
        _ => None,
    }
}

impl Narrator<Tabletop> for Of {
    fn lists(&self, line: &Line<Tabletop>) -> bool {
        fact_of(line).is_some_and(|fact| fact.event.system() == self.0)
    }

    fn words(&self, game: &Tabletop, line: &Line<Tabletop>) -> (String, Vec<String>) {
        let entered = || {
            fact_of(line)
                .map(|fact| in_words(game, fact))
                .unwrap_or_default()
        };
        match line.events.first() {
            Some(Ok(report)) => {
                let sums = report.sums.iter().map(figures::sum_in_a_line);
                let details = sums.chain(report.notes.iter().cloned()).collect();
                (format!("{}: {}", report.subject, report.verdict), details)
            }
            Some(Err(refusal)) => (entered(), vec![format!("Did nothing. {refusal}")]),
            None => (entered(), Vec::new()),
        }
    }
}

const SETTINGS: &str = "Settings";
const SHEET: &str = "Sheet saved";
const REMOVAL: &str = "Removal";
const ROLL: &str = "Roll";
const CHANGE: &str = "Change";
const SPELL: &str = "Spell saved";
const CASTING: &str = "Casting";

/// What was entered, for an entry with no result to show: one struck out, or one that did nothing.
fn in_words(game: &Tabletop, fact: &Fact) -> String {
    let (what, whose) = match &fact.event {
        Event::Alcar(event) => alcar_words(&game.alcar, event),
        Event::Tempered(event) => tempered_words(event),
        Event::Nova(event) => nova_words(&game.nova, event),
        Event::Mage(event) => mage_words(&game.mage, event),
    };
    let mut words = if whose.is_empty() {
        what.to_owned()
    } else {
        format!("{what}: {whose}")
    };
    for (place, face) in fact.dice.iter().enumerate() {
        words += &format!(", {}{face}", if place == 0 { "rolled " } else { "" });
    }
    words
}

fn alcar_words<'a>(table: &'a alcar::Table, event: &'a alcar::Event) -> (&'static str, &'a str) {
    use alcar::Event::*;
    match event {
        Settings(_) => (SETTINGS, ""),
        Save(_, sheet) => (SHEET, &sheet.name),
        Remove(who) => (REMOVAL, table.characters.name_of(*who)),
        Act(who, alcar::Act::Roll(..)) => (ROLL, table.characters.name_of(*who)),
        Act(who, _) => (CHANGE, table.characters.name_of(*who)),
        Initiative(..) | NextRound | EndFight => ("Fight", ""),
        Day { .. } => ("A day passes", ""),
        EndGame(_) => ("The game ends", ""),
    }
}

fn tempered_words(event: &tempered::Event) -> (&'static str, &str) {
    use tempered::Event::*;
    match event {
        Settings(_) => (SETTINGS, ""),
        Save(_, sheet) => (SHEET, &sheet.name),
        Remove(_) | RemoveSpell(_) => (REMOVAL, ""),
        SaveSpell(_, spell) => (SPELL, &spell.name),
        Cast(casting) => (CASTING, &casting.spell.name),
        PayUpkeep(_) => ("Upkeep paid", ""),
        End(_) => ("Spell ended", ""),
    }
}

fn nova_words<'a>(table: &'a nova::Table, event: &'a nova::Event) -> (&'static str, &'a str) {
    use nova::Event::*;
    match event {
        Settings(_) => (SETTINGS, ""),
        Save(_, sheet) => (SHEET, &sheet.name),
        Remove(who) => (REMOVAL, table.casters.name_of(*who)),
        RemoveSpell(id) => (REMOVAL, table.spells.name_of(*id)),
        SaveSpell(_, spell) => (SPELL, &spell.name),
        Cast(casting) => (CASTING, &casting.spell.name),
        Critical(who) => ("Critical failure", table.casters.name_of(*who)),
        Restore(who) => ("Magick restored", table.casters.name_of(*who)),
    }
}

fn mage_words<'a>(table: &'a mage::Table, event: &'a mage::Event) -> (&'static str, &'a str) {
    use mage::Event::*;
    match event {
        Settings(_) => (SETTINGS, ""),
        Save(_, sheet) => (SHEET, &sheet.name),
        Remove(who) => (REMOVAL, table.mages.name_of(*who)),
        Roll(who, _) => (ROLL, table.mages.name_of(*who)),
        Act(who, _) => (CHANGE, table.mages.name_of(*who)),
        Rounds(_) => ("Rounds pass", ""),
        EndGame(_) => ("The game ends", ""),
    }
}
