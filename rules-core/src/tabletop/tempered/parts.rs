//! Acoustics, subtlety and performance: what a spell does, and how well.

use super::{Agent, Movement, Subtlety};
use crate::tabletop::input::Limit;

pub const PERFORMANCE: Limit = Limit::new("Performance", 0, 22);

impl Agent {
    /// What it adds to cast a spell of `agent` with this skill (R2, R3).
    pub fn mismatch(self, agent: Self, straight_list: bool) -> i32 {
        let steps = (self as i32 - agent as i32).abs();
        if steps > 0 && (self == Self::Symphony || agent == Self::Symphony) {
            8
        } else if straight_list {
            4 * steps
        } else {
            4 * steps.min(7 - steps)
        }
    }

    pub fn domain(self) -> &'static str {
        match self {
            Self::Cacophony => "fire, light, air, lightning, luck, injury",
            Self::Discord => "time, decay, speed, liquids",
            Self::Quiet => "stillness, dark, cold, gravity, stone",
            Self::Resonance => "cycles, sound, metal, crystal, ice",
            Self::Harmony => "plants, disease, healing, climate",
            Self::Melody => "animals, emotion, instinct, implements",
            Self::Polyphony => "thought, language, memory, machines",
            Self::Symphony => "gods, spirits, divination, other planes",
        }
    }
}

impl Subtlety {
    pub fn cost(self) -> i32 {
        2 * self as i32
    }

    pub fn covers(self) -> &'static str {
        match self {
            Self::Chance => "a plausible accident",
            Self::Perception => "senses, illusion, messages",
            Self::Ambience => "small changes to surroundings",
            Self::Protection => "shield, heal, dispel",
            Self::Manipulation => "move or control",
            Self::Distortion => "deform, weaken, injure",
            Self::Joining => "bind or merge targets",
            Self::Summoning => "fetch what exists",
            Self::Transmutation => "remake or destroy",
            Self::Reality => "alter a region's laws",
        }
    }
}

impl Movement {
    pub fn cost(self) -> i32 {
        self as i32 - 3
    }
}

/// A row of the performance table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(usize);

impl Level {
    /// The highest level that this performance reaches.
    pub fn of(performance: i32) -> Self {
        Self((performance / 4).clamp(0, 4) as usize)
    }

    pub fn name(self) -> &'static str {
        ["Tolerable", "Fair", "Good", "Excellent", "Magnificent"][self.0]
    }

    pub fn likeness(self) -> &'static str {
        ["Cosmetic", "Partial", "Similar", "Complete", "Identical"][self.0]
    }

    fn complexity(self) -> &'static str {
        ["simple", "common", "challenging", "extreme", "monumental"][self.0]
    }

    fn odds(self) -> &'static str {
        ["1,000", "10,000", "100,000", "1,000,000", "10,000,000"][self.0]
    }
}

/// What a performance achieves, by each of the source's measures.
pub fn performance_in_words(performance: i32) -> String {
    let column = (performance / 2).clamp(0, 11) as usize;
    let affected = [10, 15, 25, 35, 50, 65, 100, 145, 200, 250, 325, 400][column];
    let rating = [1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18][column];
    let level = Level::of(performance);
    format!(
        "Affects {affected}% or changes a rating by {rating}. {} match, {} task, odds of 1 in {}.",
        level.likeness(),
        level.complexity(),
        level.odds(),
    )
}
