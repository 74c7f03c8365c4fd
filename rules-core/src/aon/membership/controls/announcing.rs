//! The control for what the referees tell everyone in the weekly post.

use crate::aon::campaign::Campaign;
use crate::aon::chronicle::ChronicleFact;
use crate::aon::control::{Deed, Tap};
use crate::aon::desk::inbox::waiting_this_week;
use crate::journal::Book;
use crate::limits::{PastLimit, checked_note};
use crate::names::reading_order;
use crate::phrases::listed;

/// The announcement as typed. It is recorded as the post is sent, if it has changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Announce(pub String);

impl Tap for Announce {
    type Refusal = PastLimit;

    fn deed(&self, campaign: &Campaign) -> Result<Deed, PastLimit> {
        let changed =
            Some(checked_note(&self.0)?.trim()).filter(|text| *text != campaign.announcement());
        Ok(Deed::unsaid(changed.map(|text| {
            ChronicleFact::Announce(campaign.week, text.into())
        })))
    }
}

/// What a post that was sent now would lack, in words.
#[derive(Debug, PartialEq, Eq)]
pub struct PostGaps {
    pub cards: Option<String>,
    pub verdicts: Option<&'static str>,
}

impl PostGaps {
    pub fn of(book: &Book<Campaign>) -> Self {
        let campaign = book.state();
        let uninvited = campaign.uninvited().into_iter();
        let mut names: Vec<String> = uninvited.map(|who| campaign.name_of(who).into()).collect();
        names.sort_by_cached_key(|it| reading_order(it));
        let names = listed(names, "or");
        let is_unjudged = !campaign.desk.waiting.is_empty() || !waiting_this_week(book).is_empty();
        Self {
            cards: (!names.is_empty())
                .then(|| format!("It has no card for {names}: not invited yet.")),
            verdicts: is_unjudged
                .then_some("Some requests still wait, so it has no verdict on them."),
        }
    }
}
