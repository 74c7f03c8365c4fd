//! Who lacks which entries, and whose clock is right.

pub(super) mod clocks;
pub(super) mod guided;
pub(super) mod holdings;
pub(super) mod only_here;
