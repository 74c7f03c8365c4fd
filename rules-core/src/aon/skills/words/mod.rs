//! Skills, swaps and refusals, in words.

mod effects;
mod emblems;
mod faults;
mod mechanics;
mod refusals;
mod roles;
mod swaps;

pub use effects::{burden, calls_explained, effect, openings, standing, standing_in_short};
pub use emblems::emblem_path;
pub use faults::catalogue_fault;
pub use mechanics::{
    gist, held_for, mechanics, names, payment, skill_mechanics, stat_line, stricture,
    stricture_tier, weeks_of_play,
};
pub use refusals::{recorded_reason, refusal, remedy};
pub use roles::role_terms;
pub(crate) use swaps::mended;
pub use swaps::{consequences, swap, swap_preview};
