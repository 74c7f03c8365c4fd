//! Why something that was scanned, pasted or opened is not taken.

use crate::limits::PastLimit;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is nothing in that. Paste the whole message, or choose the file again.")]
    Empty,
    #[error("That is not an Aon Referee code, backup or club file.")]
    Foreign,
    #[error("That code is cut short. Copy all of it, from AON1- to -END, or send it as a file.")]
    Truncated,
    #[error("That code was changed on its way here and cannot be read. Ask for it again.")]
    Damaged,
    #[error("That was made by a newer version of Aon Referee. Update this app, then try again.")]
    Newer,
    #[error("That is too much to pass by QR code. Send it as a file.")]
    TooManyFrames,
    #[error("{0}")]
    PastLimit(#[from] PastLimit),
}
