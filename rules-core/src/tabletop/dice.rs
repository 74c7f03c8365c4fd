//! Dice as inputs. The rules draw faces from a list, and ask for more when it runs out, so the
//! same code serves fair dice, real dice typed in, and replay.

use super::input::{BadInput, Limit};

pub struct Dice<'a> {
    faces: &'a [u8],
    drawn: usize,
    /// See [`Dice::recorded`].
    stands: bool,
}

impl<'a> Dice<'a> {
    pub fn new(faces: &'a [u8]) -> Self {
        Self {
            faces,
            drawn: 0,
            stands: false,
        }
    }

    /// The dice of a roll that has been made. A correction to an earlier entry can change how many
    /// the rules would ask for, but the roll stands on those that were thrown.
    pub fn recorded(faces: &'a [u8]) -> Self {
        Self {
            stands: true,
            ..Self::new(faces)
        }
    }

    pub fn is_recorded(&self) -> bool {
        self.stands
    }

    /// How many dice a pool of `size` has: in a recorded roll, as many as were thrown.
    pub fn pool(&self, size: usize) -> usize {
        if self.stands {
            self.faces.len() - self.drawn
        } else {
            size
        }
    }

    /// Dice that only some outcomes call for. `None` if a recorded roll never threw them.
    pub fn further(
        &mut self,
        count: usize,
        sides: u8,
        purpose: &str,
    ) -> Result<Option<Vec<i32>>, BadInput> {
        if !self.stands {
            return self.many(count, sides, purpose).map(Some);
        }
        let thrown = self.faces.get(self.drawn..self.drawn + count);
        let fitted = |&face: &u8| face.clamp(1, sides).into();
        self.drawn += thrown.map_or(0, <[u8]>::len);
        Ok(thrown.map(|faces| faces.iter().map(fitted).collect()))
    }

    pub fn one(&mut self, sides: u8, purpose: &str) -> Result<i32, BadInput> {
        Ok(self.many(1, sides, purpose)?.iter().sum())
    }

    pub fn many(&mut self, count: usize, sides: u8, purpose: &str) -> Result<Vec<i32>, BadInput> {
        let left = self.faces.get(self.drawn..).unwrap_or_default();
        let Some(faces) = left.get(..count) else {
            return Err(BadInput::DiceWanted {
                count: count - left.len(),
                sides,
                purpose: purpose.to_owned(),
            });
        };
        self.drawn += count;
        let checked = faces.iter().map(|&face| die(sides).check(face.into()));
        checked.collect()
    }

    /// Refuses dice that the roll had no use for. Call it before changing anything.
    pub fn finish(&self) -> Result<(), BadInput> {
        if self.drawn < self.faces.len() && !self.stands {
            return Err(BadInput::TooManyDice {
                wanted: self.drawn,
                given: self.faces.len(),
            });
        }
        Ok(())
    }
}

pub fn die(sides: u8) -> Limit {
    Limit::new("A die", 1, sides.into())
}

/// The face that a random number gives, or `None` if it must be drawn again because it lies
/// in the uneven remainder that would favour the low faces.
pub fn fair_face(random: u32, sides: u8) -> Option<u8> {
    let sides = u32::from(sides.max(1));
    let even_numbers = u32::MAX - u32::MAX % sides;
    (random < even_numbers).then_some((random % sides) as u8 + 1)
}

/// The faces as a referee would read them out: "4, 6, 1".
pub fn listed(faces: &[i32]) -> String {
    let faces: Vec<String> = faces.iter().map(i32::to_string).collect();
    faces.join(", ")
}
