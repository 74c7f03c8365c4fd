//! The pure part of each screen that sets a club up.

mod catalogue;
mod examples;
mod first_steps;
mod house_rules;
mod making;
mod new_game;
mod renaming;
mod retiring;
mod saving;
mod starter_builds;

pub use catalogue::{DefinitionFaults, RetireDefinition, SaveDefinition, reach_of_edit};
pub use examples::StartFrom;
pub use first_steps::FirstStep;
pub use house_rules::{BadValue, HouseRuleText, RuleInForce, SetHouseRule};
pub use making::{Making, Newcomer, Unfinished};
pub use new_game::NewGame;
pub use renaming::Rename;
pub use retiring::RetireCharacter;
pub use saving::{FormAtFault, SaveCharacter};
pub use starter_builds::AddStarterBuilds;
