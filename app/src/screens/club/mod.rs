//! What makes a campaign a club's own: the rule book, house rules, catalogue, spreadsheets and paper.

mod catalogue;
mod house_rules;
mod paper;
mod prose;
mod rule_section;
mod rules;
mod spreadsheets;

pub use catalogue::CatalogueScreen;
pub use house_rules::HouseRulesScreen;
pub use paper::PrintScreen;
pub use rules::RulesScreen;
pub use spreadsheets::SpreadsheetsScreen;
