//! The values that facts and exported files hold. With each feature's `facts.rs`, they are Aon's
//! saved format: add a variant, or a field with a default, but never rename or remove one.
//!
//! Only data and its spelling belong here. The engines read these types and keep the rules about
//! them in their own files. `tests/stored` pins every name and shape.

mod additions;
mod blanks;
mod body;
mod calls;
mod case;
mod definitions;
mod field_state;
mod grants;
mod physique;
mod report;
mod swaps;

pub use additions::{ClubCall, ClubFlavour, Item, Lasts, Status, Stops};
pub(crate) use blanks::{is_zero, without_blanks};
pub use body::{ClockName, Harm, Location, Triage};
pub(crate) use calls::MASS;
pub use calls::{BaseCall, Call, Flavour, Keyword, Reply, Response, Using};
pub use case::{Case, Fate, Subject};
pub use definitions::{
    Build, Cost, Definition, DefinitionEdit, DefinitionKind, Emblem, MonsterAbility, MonsterKind,
    Skill, Stricture, TimeHeld, Tree,
};
pub use field_state::FieldState;
pub use grants::{Ability, Grants, Price, Uses};
pub use physique::{Physique, Worn};
pub use report::{Answer, Report};
pub use swaps::{RecordedReason, RefusalKind, SkillCorrection, Swap};
