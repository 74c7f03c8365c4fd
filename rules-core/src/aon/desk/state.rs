//! What waits at the weekly desk, and what it has decided.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Case;
use crate::aon::stored::{RecordedReason, Swap};
use crate::aon::{CharacterId, RequestId, SkillId, StrictureId};
use crate::journal::EntryId;
use crate::time::Timestamp;

/// Earlier weeks are in the log alone, so that checkpoints do not grow with them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    pub waiting: Vec<Waiting>,
    /// Who has been marked present or absent, for weeks not yet closed.
    pub marks: BTreeMap<(u32, CharacterId), bool>,
    /// For the open week and the last one closed, oldest first.
    pub records: Vec<Arc<Record>>,
    /// It may be of last season.
    pub(crate) last_close: Option<Arc<Closing>>,
    /// Who was at a session in a week not yet closed, and has not been marked away since.
    pub(crate) took_part: BTreeSet<(u32, CharacterId)>,
    /// Each character's requests, oldest first.
    pub(crate) cases: BTreeMap<CharacterId, Arc<Vec<Case>>>,
    /// Why some of the requests that are remembered were refused, for their players.
    pub(crate) reasons: Vec<(RequestId, String)>,
    /// Those of `marks` that count whether or not the record has them dead.
    pub(super) marked_living: BTreeSet<(u32, CharacterId)>,
    /// Those of `marks` that were made after their week's close.
    pub(super) amended: BTreeSet<(u32, CharacterId)>,
    /// Each until a referee has looked at it.
    pub(super) late_undos: Vec<LateUndo>,
    pub(crate) closed: Vec<u32>,
    /// The week in which each was judged, and whether it was accepted.
    pub(crate) requests: BTreeMap<RequestId, (u32, bool)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    pub who: CharacterId,
    pub swap: Swap,
    pub request: Option<RequestId>,
    /// Several asks made it up, so a verdict may settle a part of it.
    pub(crate) in_parts: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Striking this out undoes it.
    pub entry: EntryId,
    pub at: Timestamp,
    pub week: u32,
    pub who: CharacterId,
    pub request: Option<RequestId>,
    pub decision: Decision,
    /// The breaches that a swap mended or brought about.
    pub caused: Vec<Decision>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decision {
    Accepted {
        swap: Swap,
        waived: Vec<RecordedReason>,
        /// Wrong with it now, but never waived.
        flagged: Vec<RecordedReason>,
        note: String,
    },
    Refused {
        swap: Swap,
        reasons: Vec<RecordedReason>,
        note: String,
    },
    Breached(StrictureId, Vec<SkillId>),
    Restored(StrictureId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Closing {
    pub week: u32,
    pub attended: Vec<CharacterId>,
    pub absent: Vec<CharacterId>,
    /// Those in play who were dead when it closed.
    pub dead: Vec<CharacterId>,
    pub(crate) uncredited: BTreeMap<CharacterId, Uncredited>,
}

/// Someone whom a close did not credit, in case its twin does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Uncredited {
    /// What would have earned. The close itself can change that, by mending a breach.
    pub skills: Vec<SkillId>,
    pub was_listed_present: bool,
}

/// An undo of a week's close that did nothing, because the next week had been closed elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LateUndo {
    pub entry: EntryId,
    pub at: Timestamp,
    pub week: u32,
}

impl Desk {
    pub(crate) fn let_stand(&mut self, entry: EntryId) {
        self.late_undos.retain(|undo| undo.entry != entry);
        for cases in self.cases.values_mut() {
            if let Some(place) = cases
                .iter()
                .position(|it| it.made_by == Some(entry) && it.was_withdrawn)
            {
                Arc::make_mut(cases)[place].made_by = None;
            }
        }
    }

    pub fn cases_of(&self, who: CharacterId) -> &[Case] {
        self.cases.get(&who).map_or(&[], |it| it)
    }

    pub fn case(&self, who: CharacterId, request: RequestId) -> Option<&Case> {
        self.cases_of(who).iter().rfind(|it| it.request == request)
    }

    /// Like [`Self::answer_to`], for as long as the request can be sent.
    pub fn verdict(&self, who: CharacterId, request: RequestId) -> Option<bool> {
        let kept = self.case(who, request).and_then(|it| it.fate.verdict());
        kept.or(self.answer_to(request))
    }

    pub fn waiting_for(&self, who: CharacterId) -> Option<&Waiting> {
        self.waiting.iter().find(|waiting| waiting.who == who)
    }

    /// Whether a player's request was accepted, if it was judged in the last few weeks.
    pub fn answer_to(&self, request: RequestId) -> Option<bool> {
        self.requests.get(&request).map(|&(_, accepted)| accepted)
    }

    pub fn reason_for(&self, request: RequestId) -> Option<&str> {
        let found = self.reasons.iter().rfind(|(id, _)| *id == request);
        found.map(|(_, reason)| reason.as_str())
    }

    /// The accepted swaps of this week and later ones that something has since made illegal.
    pub fn flagged_from(&self, week: u32) -> impl Iterator<Item = &Record> {
        let is_flagged = |decision: &Decision| match decision {
            Decision::Accepted { flagged, .. } => !flagged.is_empty(),
            Decision::Refused { .. } | Decision::Breached(..) | Decision::Restored(_) => false,
        };
        (self.records.iter().map(Arc::as_ref))
            .filter(move |record| record.week >= week && is_flagged(&record.decision))
    }

    pub fn records_of(&self, week: u32) -> impl Iterator<Item = &Record> {
        (self.records.iter().map(Arc::as_ref)).filter(move |record| record.week == week)
    }
}
