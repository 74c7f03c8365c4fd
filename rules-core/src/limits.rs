//! The stated limits on what is typed or imported.

pub const NAME_LETTERS_MAX: usize = 80;
pub const NOTE_LETTERS_MAX: usize = 10_000;
pub const CHARACTERS_MAX: usize = 2_000;
pub const SKILLS_MAX: usize = 2_000;
/// Holds for a file as it is, and again once inflated.
pub const IMPORT_BYTES_MAX: usize = 64 * 1024 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PastLimit {
    #[error("A name is needed.")]
    NoName,
    #[error("A name can have at most {NAME_LETTERS_MAX} letters.")]
    Name,
    #[error("A note can have at most 10,000 letters.")]
    Note,
    #[error("An import can bring at most 2,000 characters.")]
    Characters,
    #[error("An import can bring at most 2,000 skills.")]
    Skills,
    #[error("An import can be at most 64 MB, as a file or unpacked.")]
    Bytes,
}

/// The name without the space around it.
pub fn checked_name(text: &str) -> Result<&str, PastLimit> {
    match text.trim() {
        "" => Err(PastLimit::NoName),
        name if name.chars().nth(NAME_LETTERS_MAX).is_some() => Err(PastLimit::Name),
        name => Ok(name),
    }
}

pub fn checked_note(text: &str) -> Result<&str, PastLimit> {
    match text.chars().nth(NOTE_LETTERS_MAX) {
        Some(_) => Err(PastLimit::Note),
        None => Ok(text),
    }
}
