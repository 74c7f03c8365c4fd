//! Setting a campaign up: its name, house rules, catalogue and characters.

mod apply;
mod character;
mod character_form;
mod facts;
mod house_rules;
mod namesakes;
mod naming;
mod people;
pub mod words;

pub use character::{Character, Origin};
pub use character_form::{CharacterForm, FormErrors, InputError, SkillLine};
pub use facts::{ClubEvent, ClubFact, Details, Doubt, Established, NewCharacter};
pub use house_rules::{HouseRuleText, RuleInForce};
pub use namesakes::Namesakes;
