//! The ranges of the numbers that are typed in during play.

use crate::tabletop::input::Limit;

pub const CHANGE: Limit = Limit::new("Change", -999, 999);
pub const ROUNDS: Limit = Limit::new("Rounds", 1, 200);
pub const TARGETS: Limit = Limit::new("The number of targets", 1, 50);
pub const IMBUING_LEVEL: Limit = Limit::new("Vulgar level needed", 3, 5);
