//! The limits on a definition from another phone.

use crate::aon::stored::Definition;
use crate::limits::{PastLimit, check_counts, check_length, check_note};

pub(crate) fn check_definition(definition: &Definition) -> Result<(), PastLimit> {
    check_length(definition.name())?;
    if let Definition::Skill(skill) = definition {
        check_note(&skill.flavour)?;
        if let Some(cost) = &skill.cost {
            check_note(&cost.harm)?;
            cost.soul.as_deref().map_or(Ok(()), check_note)?;
        }
    }
    check_counts([definition.reference_count()])?;
    check_note(definition.text())
}
