//! Who lacks which entries, and whose clock is right.

pub(super) mod clocks;
pub(super) mod holdings;
pub(super) mod only_here;
pub(super) mod turn;
