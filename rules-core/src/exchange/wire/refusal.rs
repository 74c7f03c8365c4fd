//! Why something that was scanned, pasted or opened is not taken.

use crate::aon::membership::Distrust;
use crate::journal::ParcelError;
use crate::limits::PastLimit;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is nothing in that. Paste the whole message, or choose the file again.")]
    Empty,
    #[error("That is not an Aon Referee code, post or backup.")]
    Foreign,
    #[error("That is a public snapshot, for a club's website. It cannot restore the club.")]
    PublicSnapshot,
    #[error("That code is cut short. Copy all of it, from AON to -END, or send it as a file.")]
    Truncated,
    #[error("That code was changed on its way here and cannot be read. Ask for it again.")]
    Damaged,
    #[error("That was made by a newer version of Aon Referee. Update this app, then try again.")]
    Newer,
    #[error("That is too much to pass by QR code. Send it as a file.")]
    TooManyFrames,
    #[error("That text holds more than 10,000 codes. Paste only its latest part.")]
    TooManyCodes,
    #[error("That code holds far more than any card or request does.")]
    Overgrown,
    #[error("That copy of a phone's stored data is cut short or changed. Save it again.")]
    StoredDataCut,
    #[error(
        "That was changed after the referees sealed it, so none of it was used. Ask for it again."
    )]
    SealBroken,
    #[error(
        "That has no card for you, so none of it was used. If it is from before you were \
         invited, wait for the next post. If not, ask a referee for a new invitation."
    )]
    NoCardInPost,
    #[error(
        "That is not sealed for you, so anyone could have written it, and it was not used. Ask a \
         referee for the weekly post."
    )]
    NotSealed,
    #[error("{0}")]
    Invitation(#[from] Distrust),
    #[error(
        "A link for referees was left out, since anyone can put one in a chat. Open one only by \
         itself, as a colleague gave it to you."
    )]
    JoiningInAChat,
    #[error(
        "Some records were left out, since nothing shows that a referee of this club sent \
         them. If one did, open that message by itself."
    )]
    StrangersEntries,
    #[error("The cards in that are other people's, so they were left out.")]
    SomeoneElses,
    #[error("That is what your own club gives its players. This phone has it all already.")]
    OwnClubs,
    #[error("That is not a relay's line, which is “aon-relay”, an address and two passwords.")]
    NoRelayLine,
    #[error("{0}")]
    Parcel(#[from] ParcelError),
    #[error("{0}")]
    PastLimit(#[from] PastLimit),
}
