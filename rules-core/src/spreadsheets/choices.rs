//! What the user has chosen in an import's preview.

use super::headings::Assigned;
use crate::aon::skills::Category;

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct ImportChoices {
    pub assigned: Assigned,
    /// A roster sets the skills of those in play. A catalogue retires what it leaves out.
    pub overrules: bool,
    /// The skills that a roster takes away were really held, and leave their costs and bars.
    pub were_held: bool,
    /// What a catalogue's rows are, where they do not say.
    pub list_of: Option<Category>,
    /// No row is a section's heading, and a skill that names no tree has none.
    pub ignores_groups: bool,
}
