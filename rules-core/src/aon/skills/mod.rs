//! Skill slots, swaps, strictures and routes.

mod adoption;
mod breach;
mod browse;
mod catalogue;
mod check;
mod check_additions;
mod correction;
pub mod diagram;
mod editing;
mod fields;
mod grants;
mod house_rules;
mod in_full;
mod kinds;
mod references;
mod refusal;
mod route;
mod skill_set;
mod swap;
pub mod words;

pub use adoption::{Adoption, Example, OnClash};
pub use browse::SkillGroup;
pub use catalogue::Catalogue;
pub use check::{Aspect, Fault, Flaw};
pub use editing::{SkillList, offered_prices};
pub use house_rules::{HOUSE_RULES, SkillRules};
pub(crate) use in_full::PhysiqueInFull;
pub use kinds::Category;
pub use refusal::{Refusal, SwapRemedy};
pub use route::{Intent, Plan, PlannedSwap, ROUTE_STEP_LIMIT, Route};
pub use skill_set::{BEFORE_PLAY, Breach, Payment, Setting, SkillSet, Slot, Swapping};
pub use swap::Judgement;
