//! The kinds of trait, and their prices.

use super::{Kind, Settings};

impl Kind {
    /// Those that points alone can buy.
    pub const BOUGHT: [Self; 3] = [Self::Skill, Self::Stat, Self::Power];

    /// What it costs to reach `level` from the one below.
    pub fn step_price(self, level: i32, settings: Settings) -> i32 {
        self.price(level, settings) - self.price(level - 1, settings)
    }

    /// The whole price of a level (R1).
    pub fn price(self, level: i32, settings: Settings) -> i32 {
        let step = match self {
            Self::Skill => 3,
            Self::Stat => 5,
            Self::Power | Self::Imbuement => 10,
            Self::Equipment | Self::Item => 0,
        };
        step * if settings.pay_each_level {
            level * (level + 1) / 2
        } else {
            level
        }
    }

    /// What a trait of this kind is tied to.
    pub fn boosts(self) -> Option<Self> {
        match self {
            Self::Imbuement => Some(Self::Stat),
            Self::Equipment | Self::Item => Some(Self::Skill),
            Self::Stat | Self::Skill | Self::Power => None,
        }
    }
}
