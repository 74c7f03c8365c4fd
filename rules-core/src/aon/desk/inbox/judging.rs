//! The control for one request that waits for its verdict.

use super::Acceptance;
use crate::aon::campaign::Campaign;
use crate::aon::control::{Deed, Offer, Tap};
use crate::aon::desk::{NoteError, NotePrompt};
use crate::aon::membership::{Request, Wish};
use crate::aon::skills::words;
use crate::limits::checked_note;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RequestAction {
    Refuse,
    Accept,
    AcceptAnyway,
    Waive,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RequestTap {
    pub request: Request,
    pub action: RequestAction,
    /// As typed, if [`RequestTap::prompt`] asks for one.
    pub note: String,
}

impl Request {
    /// At most one of these has a [prompt](RequestTap::prompt).
    pub fn offers(&self, campaign: &Campaign) -> Vec<Offer<RequestTap>> {
        let accepting = match self.acceptance(campaign) {
            Acceptance::Legal => Some((RequestAction::Accept, "Accept")),
            Acceptance::Anyway => Some((RequestAction::AcceptAnyway, "Accept anyway")),
            Acceptance::WithWaiver => Some((RequestAction::Waive, "Waive")),
            Acceptance::WithAnswer | Acceptance::Impossible => None,
        };
        let actions = [(RequestAction::Refuse, "Refuse")]
            .into_iter()
            .chain(accepting);
        actions
            .map(|(action, label)| Offer::new(RequestTap::new(self, action), label))
            .collect()
    }

    /// What accepting it would do for good, each under a heading.
    pub fn consequences(&self, campaign: &Campaign) -> Vec<(&'static str, String)> {
        let Wish::Swap(swap) = &self.wish else {
            return Vec::new();
        };
        words::consequences(&campaign.catalogue, &campaign.check_swap(self.who, swap))
    }
}

impl RequestTap {
    pub fn new(request: &Request, action: RequestAction) -> Self {
        Self {
            request: request.clone(),
            action,
            note: String::new(),
        }
    }

    /// What is asked before it takes effect.
    pub fn prompt(&self) -> Option<NotePrompt> {
        match (self.action, &self.request.wish) {
            (RequestAction::Waive, _) => Some(NotePrompt {
                question: "Why it is allowed",
                confirm: "Accept with this note",
            }),
            (RequestAction::Refuse, Wish::Join { .. }) => Some(NotePrompt {
                question: "Why not? The player will read this",
                confirm: "Refuse this character",
            }),
            _ => None,
        }
    }

    fn checked_note(&self) -> Result<&str, NoteError> {
        match self.action {
            RequestAction::Waive => NoteError::check_waiver(&self.note),
            _ => Ok(checked_note(self.note.trim())?),
        }
    }
}

impl Tap for RequestTap {
    type Refusal = NoteError;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, NoteError> {
        let (request, note) = (&self.request, self.checked_note()?);
        let (verdict, facts) = match self.action {
            RequestAction::Refuse => ("Refused", request.refused(campaign, note)),
            RequestAction::Accept | RequestAction::AcceptAnyway | RequestAction::Waive => {
                ("Accepted", request.accepted(campaign, note))
            }
        };
        Ok(Deed::saying(
            facts,
            format!("{verdict} for {}.", request.name_in(campaign)),
        ))
    }
}
