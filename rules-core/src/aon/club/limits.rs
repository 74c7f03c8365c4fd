//! The limits on a definition or a character from another phone.

use super::NewCharacter;
use crate::aon::import::Haul;
use crate::aon::stored::{Definition, DefinitionEdit};
use crate::limits::{PastLimit, check_counts, check_length, check_lists, check_note};

pub(crate) fn check_definition(definition: &Definition) -> Result<(), PastLimit> {
    check_length(definition.name())?;
    if let Definition::Skill(skill) = definition {
        check_note(&skill.flavour)?;
        if let Some(cost) = &skill.cost {
            check_note(&cost.harm)?;
            cost.soul.as_deref().map_or(Ok(()), check_note)?;
        }
    }
    if let Definition::Build(it) = definition {
        check_counts([&it.skills, &it.backgrounds, &it.leads_to].map(Vec::len))?;
    }
    check_counts([definition.reference_count()])?;
    check_note(definition.text())
}

pub(super) fn check_edit(edit: &DefinitionEdit) -> Result<(), PastLimit> {
    check_counts([edit.fields.len()])?;
    let brought = Definition::blank(edit.kind, &edit.id).after(edit);
    brought.as_ref().map_or(Ok(()), check_definition)
}

pub(crate) fn check_newcomer(new: &NewCharacter, haul: &mut Haul) -> Result<(), PastLimit> {
    haul.characters += 1;
    let lists = [&new.backgrounds, &new.established.skills].map(Vec::len);
    check_lists(lists.into_iter().chain([new.established.earned.len()]))?;
    check_length(&new.name)?;
    check_length(&new.player)?;
    check_note(&new.notes)
}
