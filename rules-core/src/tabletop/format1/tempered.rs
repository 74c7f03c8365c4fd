//! Tempered Magic, in which a spell had every discount that it claimed, and Dramatic went by its
//! name alone.

use super::TemperedFact;
use crate::tabletop::dice::Dice;
use crate::tabletop::edit::Editable;
use crate::tabletop::occasion::Occasion;
use crate::tabletop::ruling::Ruling;
use crate::tabletop::tempered::{Fact, Idea, Refusal, Table};

pub fn converted(table: &Table, fact: &TemperedFact) -> Fact {
    match fact.clone() {
        TemperedFact::Settings(settings) => Fact::EditSettings(table.settings.edit_to(&settings)),
        TemperedFact::Save(who, sheet) => Fact::Save(who, sheet),
        TemperedFact::Remove(who) => Fact::Remove(who),
        TemperedFact::SaveSpell(id, spell) => Fact::SaveSpell(id, spell),
        TemperedFact::RemoveSpell(id) => Fact::RemoveSpell(id),
        TemperedFact::Cast(casting) => Fact::Cast(casting),
        TemperedFact::PayUpkeep(cast_in) => Fact::PayUpkeep(cast_in),
        TemperedFact::End(cast_in) => Fact::End(cast_in),
    }
}

pub fn apply(
    table: &mut Table,
    fact: &TemperedFact,
    dice: &mut Dice,
    on: Occasion,
) -> Result<Ruling, Refusal> {
    match converted(table, fact) {
        Fact::SaveSpell(id, spell) => {
            spell.check_text()?;
            let difficulty = spell.difficulty(&table.plain_caster(&spell))?;
            Ok(table.shelve(id, spell, &difficulty))
        }
        Fact::Cast(casting) => {
            let spell = &casting.spell;
            spell.check_text()?;
            let idea = Idea {
                name: spell.name.clone(),
                listed: None,
                effects: None,
            };
            let check =
                table.check_priced(&casting, &idea, |_, caster| spell.difficulty(caster))?;
            table.settle(&casting, idea, check, dice, on.entry)
        }
        unchanged => table.apply(&unchanged, dice, on),
    }
}
