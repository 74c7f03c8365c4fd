//! Skill slots, swaps, strictures and routes.

mod breach;
mod browse;
mod catalogue;
mod check;
mod correction;
mod definitions;
pub mod diagram;
mod editing;
mod grants;
mod house_rules;
mod items;
mod refusal;
mod route;
mod sheet;
mod swap;

pub use browse::SkillGroup;
pub use catalogue::Catalogue;
pub use check::{Fault, Flaw, Part};
pub use correction::Correction;
pub use definitions::{Cost, Definition, Grants, MonsterCard, Skill, Stricture, TimeHeld, Tree};
pub use editing::{SkillList, grantable_calls, offered_prices, resistible_calls};
pub use house_rules::{HOUSE_RULES, SkillRules};
pub use items::{Category, ItemKind};
pub use refusal::{RecordedReason, Refusal, RefusalKind, Remedy};
pub use route::{Intent, Plan, ROUTE_STEP_LIMIT, Route, Step};
pub use sheet::{BEFORE_PLAY, Breach, Payment, Setting, Sheet, Slot, Swapping};
pub use swap::{Judgement, Swap};
