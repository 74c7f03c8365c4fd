//! Skill slots, swaps, strictures and routes.

mod catalogue;
mod definitions;

pub use catalogue::Catalogue;
pub use definitions::{Cost, Definition, Grants, MonsterCard, Skill, Stricture, TimeHeld, Tree};
