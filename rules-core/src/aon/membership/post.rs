//! The weekly post: the club file, with a sealed card for every key.

use super::ClubFile;
use crate::aon::keys::Sealed;

#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub file: ClubFile,
    /// The text of `file` as it was sent, which is what the cards authenticate.
    pub(crate) public: String,
    pub cards: Vec<Sealed>,
}
