//! The pure part of each screen that sets a club up.

mod catalogue;
mod examples;
mod house_rules;
mod new_game;
mod renaming;
mod retiring;
mod saving;

pub use catalogue::{DefinitionFaults, RetireDefinition, SaveDefinition, reach_of_edit};
pub use examples::StartFrom;
pub use house_rules::{BadValue, HouseRuleText, RuleInForce, SetHouseRule};
pub use new_game::NewGame;
pub use renaming::Rename;
pub use retiring::RetireCharacter;
pub use saving::{FormAtFault, SaveCharacter};
