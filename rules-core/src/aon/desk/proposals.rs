//! A swap that is being put together, and what this phone's holder may do with it.

use serde::{Deserialize, Serialize};

use super::{Asked, DeskFact};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::skills::Swap;
use crate::aon::{CharacterId, RequestId};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SwapAction {
    Accept,
    /// Accepts a swap that is not legal, with a note.
    Waive,
    Refuse,
    /// Leaves it waiting at the desk.
    Later,
    AskReferee,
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

    /// The likeliest comes last.
    pub fn actions_on(&self, who: CharacterId, proposal: &Proposal) -> Vec<SwapAction> {
        let allow = match self.check_swap(who, &proposal.swap).is_legal() {
            true => SwapAction::Accept,
            false => SwapAction::Waive,
        };
        let waits = (self.desk.waiting_for(who)).is_some_and(|ask| ask.swap == proposal.swap);
        match self.role() {
            Role::Member => vec![SwapAction::AskReferee],
            Role::Alone => vec![allow],
            Role::Referee if waits => vec![SwapAction::Refuse, allow],
            Role::Referee => vec![SwapAction::Later, SwapAction::Refuse, allow],
        }
    }

    /// What to record for an action. `request` must be new, and is used only to ask a referee.
    ///
    /// # Errors
    /// If the note is too long, or a swap that is not legal would be accepted without one.
    pub fn act_on(
        &self,
        who: CharacterId,
        proposal: &Proposal,
        action: SwapAction,
        note: &str,
        request: RequestId,
    ) -> Result<Vec<Fact>, NoteError> {
        let verdict = self.verdict_on(who, &proposal.swap, checked_note(note.trim())?);
        let replaced = (self.desk.waiting_for(who))
            .filter(|ask| Some(&ask.swap) == proposal.replaces.as_ref());
        let ask = |request| {
            let asked = Asked {
                who,
                week: self.week_of(who),
                swap: proposal.swap.clone(),
                request,
                adds: replaced.is_none(),
            };
            Ok(vec![DeskFact::Ask(Box::new(asked)).into()])
        };
        let judged = match action {
            SwapAction::Later => return ask(None),
            SwapAction::AskReferee => return ask(Some(request)),
            SwapAction::Refuse => DeskFact::Refuse(verdict),
            SwapAction::Accept | SwapAction::Waive => {
                if !verdict.reasons.is_empty() {
                    NoteError::check_waiver(note)?;
                }
                DeskFact::Accept(verdict)
            }
        };
        let changed = replaced.filter(|ask| ask.swap != proposal.swap);
        let withdrawal = changed.map(|_| DeskFact::Withdraw(who));
        Ok((withdrawal.into_iter().chain([judged]))
            .map(Fact::from)
            .collect())
    }

    /// The acceptance of each waiting ask that is legal.
    pub fn accept_legal_asks(&self) -> Vec<Fact> {
        (self.desk.waiting.iter())
            .map(|ask| self.verdict_on(ask.who, &ask.swap, ""))
            .filter(|verdict| verdict.reasons.is_empty())
            .map(|verdict| DeskFact::Accept(verdict).into())
            .collect()
    }
}
