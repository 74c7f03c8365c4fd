//! What makes a campaign a club's own: its house rules, catalogue and characters.

mod catalogue;
mod character_form;
mod house_rules;
mod printed_characters;
mod skills_form;

pub use catalogue::CatalogueScreen;
pub use character_form::CharacterEditor;
pub use house_rules::HouseRulesScreen;
pub use printed_characters::PrintedCharacters;
