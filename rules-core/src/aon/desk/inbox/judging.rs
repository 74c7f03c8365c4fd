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
            Acceptance::Anyway if self.skills_would_wait(campaign) => {
                Some((RequestAction::AcceptAnyway, "Accept without skills"))
            }
            Acceptance::Anyway => Some((RequestAction::AcceptAnyway, "Accept anyway")),
            Acceptance::WithWaiver => Some((RequestAction::Waive, "Waive")),
            Acceptance::WithAnswer | Acceptance::Impossible => None,
        };
        let refusing = (!self.is_granted(campaign)).then_some((RequestAction::Refuse, "Refuse"));
        (refusing.into_iter().chain(accepting))
            .map(|(action, label)| Offer::new(RequestTap::new(self, action), label))
            .collect()
    }

    /// What accepting it would do for good, each under a heading.
    pub fn consequences(&self, campaign: &Campaign) -> Vec<(&'static str, String)> {
        words::consequences(&campaign.catalogue, &self.judgement(campaign))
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
                question: "Why not? A post does not say, so tell them in private",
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
        let (name, refuses) = (
            request.name_in(campaign),
            self.action == RequestAction::Refuse,
        );
        let (facts, said) = match request.verdict(campaign) {
            Some(true) => (Vec::new(), format!("Already accepted for {name}.")),
            Some(false) if refuses => (Vec::new(), format!("Already refused for {name}.")),
            _ if request.is_withdrawn(campaign) => (Vec::new(), format!("{name} took it back.")),
            _ if refuses && request.is_granted(campaign) => (
                request.accepted(campaign, ""),
                format!("Already accepted for {name}."),
            ),
            _ if refuses => (
                request.refused(campaign, note),
                format!("Refused for {name}."),
            ),
            _ if request.skills_would_wait(campaign) => (
                request.accepted(campaign, note),
                format!("Accepted for {name}. Their first skills are not legal, so they wait."),
            ),
            _ => {
                // It may have become illegal since the button was drawn.
                if request.acceptance(campaign) == Acceptance::WithWaiver {
                    NoteError::check_waiver(note)?;
                }
                let next = if request.needs_an_invitation(campaign) {
                    " Now invite them."
                } else {
                    ""
                };
                (
                    request.accepted(campaign, note),
                    format!("Accepted for {name}.{next}"),
                )
            }
        };
        Ok(Deed::saying(facts, said))
    }
}
