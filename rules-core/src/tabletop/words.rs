//! The log's words.

use super::ruling::Sum;
use super::{Fact, System, SystemFact, Tabletop, alcar, format1, mage, nova, tempered};
use crate::journal::Line;
use crate::phrases::counted;

const SETTINGS: &str = "Settings";
const SHEET: &str = "Sheet saved";
const REMOVAL: &str = "Removal";
const ROLL: &str = "Roll";
const CHANGE: &str = "Change";
const SPELL: &str = "Spell saved";
const CASTING: &str = "Casting";

/// With a true minus sign, which lines up with a plus.
pub fn signed(value: i32, plus: &str) -> String {
    let sign = if value < 0 { "\u{2212}" } else { plus };
    format!("{sign}{}", value.unsigned_abs())
}

/// "Total = 9 (d10 +1; Gambling +8)".
fn sum_in_a_line(sum: &Sum) -> String {
    let terms = sum.terms.iter();
    let terms: Vec<String> = terms
        .map(|(label, value)| format!("{label} {}", signed(*value, "+")))
        .collect();
    format!(
        "{} = {} ({})",
        sum.title,
        signed(sum.total(), ""),
        terms.join("; ")
    )
}

/// The system in whose log a line belongs.
pub fn system_of(line: &Line<Tabletop>) -> Option<System> {
    line.entry?.fact().map(Fact::system)
}

/// A line's headline and details.
pub fn line(game: &Tabletop, line: &Line<Tabletop>) -> (String, Vec<String>) {
    let fact = line.entry.and_then(|entry| entry.fact());
    let entered = || fact.map(|fact| entered(game, fact)).unwrap_or_default();
    match line.events.first() {
        Some(Ok(ruling)) => {
            let sums = ruling.sums.iter().map(sum_in_a_line);
            let details = sums.chain(ruling.notes.iter().cloned()).collect();
            (format!("{}: {}", ruling.subject, ruling.verdict), details)
        }
        Some(Err(refusal)) => (entered(), vec![format!("Did nothing. {refusal}")]),
        None => (entered(), Vec::new()),
    }
}

/// The warning for a correction that leaves later entries without effect.
pub fn voided(system: System, before: &Tabletop, after: &Tabletop) -> Option<String> {
    let voided = (after.idle_entries(system)).saturating_sub(before.idle_entries(system));
    let entries = counted(voided, "later entry now does", "later entries now do");
    (voided > 0).then(|| format!("{entries} nothing. Each says why."))
}

/// What was entered, for an entry with no result to show: one struck out, or one that did nothing.
pub fn entered(game: &Tabletop, fact: &Fact) -> String {
    let current = match fact {
        Fact::Current(fact) => &fact.what,
        Fact::Format1(fact) => &format1::converted(game, &fact.what),
    };
    let (what, whose) = match current {
        SystemFact::Alcar(fact) => alcar_words(&game.alcar, fact),
        SystemFact::Tempered(fact) => tempered_words(&game.tempered, fact),
        SystemFact::Nova(fact) => nova_words(&game.nova, fact),
        SystemFact::Mage(fact) => mage_words(&game.mage, fact),
    };
    let mut words = if whose.is_empty() {
        what.to_owned()
    } else {
        format!("{what}: {whose}")
    };
    for (place, face) in fact.dice().iter().enumerate() {
        words += &format!(", {}{face}", if place == 0 { "rolled " } else { "" });
    }
    words
}

fn alcar_words<'a>(table: &'a alcar::Table, fact: &'a alcar::Fact) -> (&'static str, &'a str) {
    use alcar::Fact::*;
    match fact {
        EditSettings(_) => (SETTINGS, ""),
        Save(_, sheet) => (SHEET, &sheet.name),
        Edit(who, _) => (SHEET, table.characters.name_of(*who)),
        Remove(who) => (REMOVAL, table.characters.name_of(*who)),
        Act(who, alcar::Act::Roll(..)) => (ROLL, table.characters.name_of(*who)),
        Act(who, _) => (CHANGE, table.characters.name_of(*who)),
        Fight(..) | NextRound | EndFight => ("Fight", ""),
        Day { .. } => ("A day passes", ""),
        EndGame(_) => ("The game ends", ""),
    }
}

fn tempered_words<'a>(
    table: &'a tempered::Table,
    fact: &'a tempered::Fact,
) -> (&'static str, &'a str) {
    use tempered::Fact::*;
    match fact {
        EditSettings(_) => (SETTINGS, ""),
        Save(_, sheet) => (SHEET, &sheet.name),
        Edit(who, _) => (SHEET, table.adepts.name_of(*who)),
        Remove(who) => (REMOVAL, table.adepts.name_of(*who)),
        EditSpell(id, _) => (SPELL, table.spellbook.name_of(*id)),
        RemoveSpell(id) => (REMOVAL, table.spellbook.name_of(*id)),
        SaveSpell(_, spell) => (SPELL, &spell.name),
        Cast(casting) => (CASTING, &casting.spell.name),
        PayUpkeep(_) => ("Upkeep paid", ""),
        End(_) => ("Spell ended", ""),
    }
}

fn nova_words<'a>(table: &'a nova::Table, fact: &'a nova::Fact) -> (&'static str, &'a str) {
    use nova::Fact::*;
    match fact {
        EditSettings(_) => (SETTINGS, ""),
        Save(_, sheet) => (SHEET, &sheet.name),
        Edit(who, _) => (SHEET, table.casters.name_of(*who)),
        EditSpell(id, _) => (SPELL, table.spells.name_of(*id)),
        Remove(who) => (REMOVAL, table.casters.name_of(*who)),
        RemoveSpell(id) => (REMOVAL, table.spells.name_of(*id)),
        SaveSpell(_, spell) => (SPELL, &spell.name),
        Cast(casting) => (CASTING, &casting.spell.name),
        CriticalIn(who, _) => ("Critical failure", table.casters.name_of(*who)),
        Restore(who) => ("Magick restored", table.casters.name_of(*who)),
    }
}

fn mage_words<'a>(table: &'a mage::Table, fact: &'a mage::Fact) -> (&'static str, &'a str) {
    use mage::Fact::*;
    match fact {
        EditSettings(_) => (SETTINGS, ""),
        Save(_, sheet) => (SHEET, &sheet.name),
        Edit(who, _) => (SHEET, table.mages.name_of(*who)),
        Remove(who) => (REMOVAL, table.mages.name_of(*who)),
        Roll(who, _) => (ROLL, table.mages.name_of(*who)),
        Act(who, _) => (CHANGE, table.mages.name_of(*who)),
        Rounds(_) => ("Rounds pass", ""),
        EndGame(_) => ("The game ends", ""),
    }
}
