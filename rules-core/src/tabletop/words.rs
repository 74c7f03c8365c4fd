//! What was entered, for an entry with no result to show: one struck out, or one that did nothing.

use super::{Event, Fact, Tabletop, alcar, mage, nova, tempered};

const SETTINGS: &str = "Settings";
const SHEET: &str = "Sheet saved";
const REMOVAL: &str = "Removal";
const ROLL: &str = "Roll";
const CHANGE: &str = "Change";
const SPELL: &str = "Spell saved";
const CASTING: &str = "Casting";

impl Tabletop {
    pub fn in_words(&self, fact: &Fact) -> String {
        let (what, whose) = match &fact.event {
            Event::Alcar(event) => alcar_words(&self.alcar, event),
            Event::Tempered(event) => tempered_words(&self.tempered, event),
            Event::Nova(event) => nova_words(&self.nova, event),
            Event::Mage(event) => mage_words(&self.mage, event),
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
}

fn alcar_words<'a>(table: &'a alcar::Table, event: &'a alcar::Event) -> (&'static str, &'a str) {
    use alcar::Event::*;
    match event {
        Settings(_) | EditSettings(_) => (SETTINGS, ""),
        Save(_, sheet) => (SHEET, &sheet.name),
        Edit(who, _) => (SHEET, table.characters.name_of(*who)),
        Remove(who) => (REMOVAL, table.characters.name_of(*who)),
        Act(who, alcar::Act::Roll(..)) => (ROLL, table.characters.name_of(*who)),
        Act(who, _) => (CHANGE, table.characters.name_of(*who)),
        Initiative(..) | Fight(..) | NextRound | EndFight => ("Fight", ""),
        Day { .. } => ("A day passes", ""),
        EndGame(_) => ("The game ends", ""),
    }
}

fn tempered_words<'a>(
    table: &'a tempered::Table,
    event: &'a tempered::Event,
) -> (&'static str, &'a str) {
    use tempered::Event::*;
    match event {
        Settings(_) | EditSettings(_) => (SETTINGS, ""),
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

fn nova_words<'a>(table: &'a nova::Table, event: &'a nova::Event) -> (&'static str, &'a str) {
    use nova::Event::*;
    match event {
        Settings(_) | EditSettings(_) => (SETTINGS, ""),
        Save(_, sheet) => (SHEET, &sheet.name),
        Edit(who, _) => (SHEET, table.casters.name_of(*who)),
        EditSpell(id, _) => (SPELL, table.spells.name_of(*id)),
        Remove(who) => (REMOVAL, table.casters.name_of(*who)),
        RemoveSpell(id) => (REMOVAL, table.spells.name_of(*id)),
        SaveSpell(_, spell) => (SPELL, &spell.name),
        Cast(casting) => (CASTING, &casting.spell.name),
        Critical(who) | CriticalIn(who, _) => ("Critical failure", table.casters.name_of(*who)),
        Restore(who) => ("Magick restored", table.casters.name_of(*who)),
    }
}

fn mage_words<'a>(table: &'a mage::Table, event: &'a mage::Event) -> (&'static str, &'a str) {
    use mage::Event::*;
    match event {
        Settings(_) | EditSettings(_) => (SETTINGS, ""),
        Save(_, sheet) => (SHEET, &sheet.name),
        Edit(who, _) => (SHEET, table.mages.name_of(*who)),
        Remove(who) => (REMOVAL, table.mages.name_of(*who)),
        Roll(who, _) => (ROLL, table.mages.name_of(*who)),
        Act(who, _) => (CHANGE, table.mages.name_of(*who)),
        Rounds(_) => ("Rounds pass", ""),
        EndGame(_) => ("The game ends", ""),
    }
}
