//! The control for what referees write: a session's page, a stone, and their own names.

use crate::aon::campaign::Campaign;
use crate::aon::chronicle::{ChronicleFact, Memorial, PastSession, SessionForm};
use crate::aon::control::{Deed, Tap};
use crate::journal::PhoneId;
use crate::limits::{PastLimit, checked_name};

/// The chronicle is no part of the campaign's state, so a tap holds what it was written over.
#[derive(Clone, Debug, PartialEq)]
pub enum WriteUpTap {
    Session(PastSession, SessionForm),
    Stone {
        memorial: Memorial,
        fell: String,
        epitaph: String,
    },
    /// Who referees on a phone.
    Referee(PhoneId, String),
}

impl Tap for WriteUpTap {
    type Refusal = PastLimit;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, PastLimit> {
        Ok(match self {
            Self::Session(session, form) => {
                Deed::of_changes(session.edits(form)?, "The session is written up.")
            }
            Self::Stone {
                memorial,
                fell,
                epitaph,
            } => Deed::of_changes(memorial.edits(fell, epitaph)?, "The words are cut."),
            Self::Referee(phone, typed) => {
                let name = checked_name(typed)?;
                let said = match campaign.referee_on(*phone) {
                    Some(_) => format!("From now on, this phone's rulings are {name}'s."),
                    None => format!("This phone's rulings are {name}'s."),
                };
                Deed::saying([ChronicleFact::Referee(*phone, name.into())], said)
            }
        })
    }
}
