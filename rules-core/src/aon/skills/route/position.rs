//! A skill set as the search sees it.

use super::set::Set;

#[derive(Clone, Default)]
pub struct Position {
    /// Skills and backgrounds.
    pub held: Set,
    /// Taken this week.
    pub young: Set,
    /// Dropped this week.
    pub dropped: Set,
    pub barred: Set,
    /// Held at the start, and neither dropped nor suspended since.
    pub kept: Set,
    /// Taken in this plan, where a second taking would lose less than the first.
    pub taken: Set,
    pub takings: u32,
    /// By counter, since the start.
    pub earned: Vec<u32>,
    /// By vow, the skills that it suspends.
    pub breaches: Vec<Set>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Move {
    pub take: Set,
    pub drop: Set,
}
