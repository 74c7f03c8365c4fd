//! The limits on what is typed in, and the errors that name the input at fault.

use crate::limits::{NAME_LETTERS_MAX, NOTE_LETTERS_MAX};
use crate::names::name_key;

/// The range of a whole number that someone types, and what to call that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub name: &'static str,
    pub min: i32,
    pub max: i32,
}

impl Limit {
    pub const fn new(name: &'static str, min: i32, max: i32) -> Self {
        Self { name, min, max }
    }

    /// The same under a maximum that depends on the sheet.
    pub const fn up_to(self, max: i32) -> Self {
        Self { max, ..self }
    }

    pub fn check(self, value: i32) -> Result<i32, BadInput> {
        if (self.min..=self.max).contains(&value) {
            Ok(value)
        } else {
            Err(BadInput::OutOfRange(self))
        }
    }

    /// The size of a change that can go either way.
    pub const fn amount(self) -> Self {
        Self::new("Amount", 1, self.max)
    }

    /// Reads what was typed, with either kind of minus.
    pub fn read(self, typed: &str) -> Result<i32, BadInput> {
        let number = typed.trim().replace('\u{2212}', "-").parse();
        self.check(number.map_err(|_| BadInput::OutOfRange(self))?)
    }

    /// Checks the length of a list.
    pub fn count(self, length: usize) -> Result<i32, BadInput> {
        self.check(i32::try_from(length).unwrap_or(i32::MAX))
    }
}

/// Input that no system can use, whatever its rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadInput {
    #[error("{} must be a whole number from {} to {}.", .0.name, .0.min, .0.max)]
    OutOfRange(Limit),
    #[error("{0} is needed.")]
    Blank(&'static str),
    #[error("{0} must be at most {1} letters.")]
    TooLong(&'static str, usize),
    #[error("\u{201c}{0}\u{201d} is listed twice.")]
    Repeated(String),
    #[error("The sheet already has \u{201c}{0}\u{201d}. Choose another name.")]
    NameTaken(String),
    #[error("That {0} is no longer here.")]
    Gone(&'static str),
    /// Not a mistake: this is how the rules ask for their next dice.
    #[error("Roll {count}d{sides}: {purpose}.")]
    DiceWanted {
        count: usize,
        sides: u8,
        purpose: String,
    },
    #[error("This roll takes {wanted} dice, not {given}.")]
    TooManyDice { wanted: usize, given: usize },
}

pub fn check_name(input: &'static str, name: &str) -> Result<(), BadInput> {
    if name.trim().is_empty() {
        return Err(BadInput::Blank(input));
    }
    check_length(input, name, NAME_LETTERS_MAX)
}

pub fn check_note(input: &'static str, note: &str) -> Result<(), BadInput> {
    check_length(input, note, NOTE_LETTERS_MAX)
}

fn check_length(input: &'static str, text: &str, max: usize) -> Result<(), BadInput> {
    match text.chars().nth(max) {
        Some(_) => Err(BadInput::TooLong(input, max)),
        None => Ok(()),
    }
}

pub fn same_name(one: &str, other: &str) -> bool {
    name_key(one) == name_key(other)
}

/// Checks that each name is usable and that none comes twice.
pub fn check_names(input: &'static str, names: &[&str]) -> Result<(), BadInput> {
    for (index, name) in names.iter().enumerate() {
        check_name(input, name)?;
        if names.iter().take(index).any(|seen| same_name(seen, name)) {
            return Err(BadInput::Repeated(name.trim().to_owned()));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_in_another_case_or_with_another_apostrophe_is_a_repeat() {
        assert!(check_names("Skill", &["Épée", "Épées"]).is_ok());
        for names in [["Épée", "épée"], ["Thieves' cant", "Thieves’  cant"]] {
            let repeated = BadInput::Repeated(names[1].into());
            assert_eq!(check_names("Skill", &names), Err(repeated));
        }
    }

    #[test]
    fn a_number_is_read_as_typed_or_refused_by_name() {
        let limit = Limit::new("Modifier", -5, 5);
        assert_eq!(
            [" +3 ", "-2", "\u{2212}5"].map(|typed| limit.read(typed)),
            [Ok(3), Ok(-2), Ok(-5)]
        );
        for typed in ["", "6", "1.5", "two", "99999999999"] {
            let words = limit.read(typed).unwrap_err().to_string();
            assert_eq!(words, "Modifier must be a whole number from -5 to 5.");
        }
    }
}
