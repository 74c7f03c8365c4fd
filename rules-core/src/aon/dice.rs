//! Seeded chance, for the drill's questions and for rating encounters.

use serde::{Deserialize, Serialize};

/// A linear congruential generator, of which only the high bits are used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, count: u32) -> u32 {
        self.0 = (self.0.wrapping_mul(6_364_136_223_846_793_005))
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as u32 % count
    }

    /// `from` must not be empty.
    pub fn pick<T: Clone>(&mut self, from: &[T]) -> T {
        from[self.below(from.len() as u32) as usize].clone()
    }

    pub fn shuffle<T>(&mut self, all: &mut [T]) {
        for last in (1..all.len()).rev() {
            all.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
