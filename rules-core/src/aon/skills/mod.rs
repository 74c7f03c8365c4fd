//! Skill slots, swaps, strictures and routes.

mod adoption;
mod breach;
mod browse;
mod catalogue;
mod check;
mod check_additions;
mod correction;
mod definitions;
pub mod diagram;
mod editing;
mod grants;
mod house_rules;
mod kinds;
mod references;
mod refusal;
mod route;
mod skill_set;
mod swap;
pub mod words;

pub use crate::aon::combat::profile::Grants;
pub use adoption::{Adoption, Example};
pub use browse::SkillGroup;
pub use catalogue::Catalogue;
pub use check::{Fault, Flaw, Part};
pub use correction::Correction;
pub use definitions::{
    Cost, Definition, MonsterAbility, MonsterKind, Skill, Stricture, TimeHeld, Tree,
};
pub use editing::{SkillList, offered_prices};
pub use house_rules::{HOUSE_RULES, SkillRules};
pub use kinds::{Category, DefinitionKind};
pub use refusal::{RecordedReason, Refusal, RefusalKind, Remedy};
pub use route::{Intent, Plan, ROUTE_STEP_LIMIT, Route, Step};
pub use skill_set::{BEFORE_PLAY, Breach, Payment, Setting, SkillSet, Slot, Swapping};
pub use swap::{Judgement, Swap};
