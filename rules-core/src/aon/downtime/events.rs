//! What a downtime fact can fail to do.

use crate::aon::CharacterId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DowntimeEvent {
    UnknownCharacter(CharacterId),
    AlreadyAnswered(CharacterId),
}
