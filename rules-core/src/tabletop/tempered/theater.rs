//! Theater: how far, how large and how long. Between rows, costs round up and discounts down (R6).

use super::{Confines, Length, LengthUnit, Refusal, Time};
use crate::tabletop::input::Limit;

pub const AMOUNT: Limit = Limit::new("Amount", 1, 1_000_000);

const AU: i64 = 149_597_870_700;
const PARSEC: i64 = 30_856_775_814_913_673;
const DAY: i64 = 86_400;
const MONTH: i64 = YEAR / 12;
const YEAR: i64 = 365 * DAY;

/// Each row's cost, metres and name.
const LENGTHS: [(i32, i64, &str); 15] = [
    (0, 1, "1 m"),
    (1, 5, "5 m"),
    (2, 20, "20 m"),
    (3, 100, "100 m"),
    (4, 500, "500 m"),
    (5, 2_000, "2 km"),
    (6, 10_000, "10 km"),
    (7, 50_000, "50 km"),
    (8, 200_000, "200 km"),
    (9, 1_000_000, "1,000 km"),
    (10, 5_000_000, "5,000 km"),
    (11, 20_000_000, "20,000 km"),
    (13, 500_000_000, "500,000 km"),
    (18, AU, "1 AU"),
    (29, PARSEC, "1 parsec"),
];

/// Each row's seconds and name. A row costs its index.
const TEMPOS: [(i64, &str); 14] = [
    (1, "1 s"),
    (8, "8 s"),
    (60, "1 min"),
    (480, "8 min"),
    (3_600, "1 hour"),
    (18_000, "5 hours"),
    (DAY, "1 day"),
    (7 * DAY, "1 week"),
    (3 * MONTH, "3 months"),
    (YEAR, "1 year"),
    (5 * YEAR, "5 years"),
    (20 * YEAR, "20 years"),
    (100 * YEAR, "100 years"),
    (1_000 * YEAR, "1,000 years"),
];

impl Length {
    pub const METRE: Self = Self(1, LengthUnit::Metres);

    /// The cost and name of the first row that covers it.
    pub fn row(self) -> Result<(i32, &'static str), Refusal> {
        let unit = [1, 1_000, AU, PARSEC][self.1 as usize];
        let metres = unit.saturating_mul(AMOUNT.check(self.0)?.into());
        let row = LENGTHS.iter().find(|(_, covers, _)| *covers >= metres);
        row.map(|&(cost, _, name)| (cost, name))
            .ok_or(Refusal::OffTheTable)
    }

    pub(super) fn name_of_row(row: i32) -> &'static str {
        let reached = LENGTHS.iter().rfind(|(cost, ..)| *cost <= row);
        reached.map_or("1 m", |(.., name)| name)
    }
}

impl Time {
    fn seconds(self) -> Result<i64, Refusal> {
        let unit = [1, 60, 3_600, DAY, 7 * DAY, MONTH, YEAR][self.1 as usize];
        Ok(unit * i64::from(AMOUNT.check(self.0)?))
    }

    /// The first row that covers it.
    pub fn cost(self) -> Result<i32, Refusal> {
        let seconds = self.seconds()?;
        let row = TEMPOS.iter().position(|(covers, _)| *covers >= seconds);
        Ok(row.ok_or(Refusal::OffTheTable)? as i32)
    }

    /// The last row that it reaches.
    pub fn discount(self) -> Result<i32, Refusal> {
        let seconds = self.seconds()?;
        let row = TEMPOS.iter().rposition(|(needs, _)| *needs <= seconds);
        Ok(row.unwrap_or(0) as i32)
    }

    pub(super) fn name_of_row(row: i32) -> &'static str {
        TEMPOS[row.clamp(0, 13) as usize].1
    }
}

impl Confines {
    /// How many times size is paid.
    pub fn axes(self) -> usize {
        (self as usize).min(3)
    }

    /// How many sizes describe it: a sphere's one width is paid three times.
    pub fn sizes(self) -> usize {
        if self == Self::Sphere { 1 } else { self.axes() }
    }
}
