//! A swap that is being put together, and whose word counts on it.

use serde::{Deserialize, Serialize};

use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::stored::Swap;
use crate::limits::{PastLimit, checked_note};

/// Whose word counts on this phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Referee,
    /// Asks a referee, whose cards move the weeks on.
    Member,
    /// A player with no referee, who judges their own swaps unofficially.
    Alone,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub swap: Swap,
    /// The waiting ask that it began as. No other ask gives way to it.
    pub replaces: Option<Swap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoteError {
    #[error("A waiver needs a note.")]
    Missing,
    #[error(transparent)]
    TooLong(#[from] PastLimit),
}

impl NoteError {
    /// The note, trimmed, if it will do for a waiver.
    pub fn check_waiver(note: &str) -> Result<&str, Self> {
        match checked_note(note.trim())? {
            "" => Err(Self::Missing),
            note => Ok(note),
        }
    }
}

impl Role {
    pub fn may_restore(self) -> bool {
        self != Self::Member
    }
}

impl Campaign {
    pub fn role(&self) -> Role {
        match (&self.membership, self.player) {
            (Some(_), _) => Role::Member,
            (None, Some(_)) => Role::Alone,
            (None, None) => Role::Referee,
        }
    }

    /// Once a referee has a player's character, the next card would overwrite any edit.
    pub fn may_edit_characters(&self) -> bool {
        (self.membership.as_ref()).is_none_or(|club| club.card.is_none())
    }

    /// Their waiting ask, to judge or to change. It is empty if none waits.
    pub fn waiting_proposal(&self, who: CharacterId) -> Proposal {
        let waiting = self.desk.waiting_for(who).map(|ask| ask.swap.clone());
        Proposal {
            swap: waiting.clone().unwrap_or_default(),
            replaces: waiting,
        }
    }

    /// The waiting ask that this proposal would join, if it were left to wait too.
    pub fn ask_beside(&self, who: CharacterId, proposal: &Proposal) -> Option<&Swap> {
        let waiting = &self.desk.waiting_for(who)?.swap;
        (Some(waiting) != proposal.replaces.as_ref() && *waiting != proposal.swap)
            .then_some(waiting)
    }

    /// A member's referee will judge all that they have asked as one swap.
    pub fn swap_to_judge(&self, who: CharacterId, proposal: &Proposal) -> Swap {
        match (self.role(), self.ask_beside(who, proposal)) {
            (Role::Member, Some(waiting)) => waiting.and(&proposal.swap),
            _ => proposal.swap.clone(),
        }
    }
}
