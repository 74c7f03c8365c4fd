//! A campaign's safety pages, today's crew and the latest notes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Helper, SafetyPage};
use crate::aon::AdventureId;
use crate::journal::EntryId;
use crate::time::Timestamp;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Safety {
    /// The club's, and what each adventure's site puts in its place. Neither goes with an adventure
    /// to another club.
    pub(crate) pages: BTreeMap<Option<AdventureId>, SafetyPage>,
    /// The adventure last played, and an entry that started that session. The party is at its site
    /// until they go home.
    pub(super) site: Option<(AdventureId, EntryId)>,
    pub(super) crew: Vec<Helper>,
    /// An entry that started the session which they crew.
    pub(super) crew_of: Option<EntryId>,
    /// Those of the day up to the latest, oldest first. The log has them all.
    pub(super) notes: Vec<(Timestamp, String)>,
}

impl Safety {
    /// The club's page, or only what an adventure's site changes of it.
    pub fn page(&self, site: Option<AdventureId>) -> SafetyPage {
        self.pages.get(&site).cloned().unwrap_or_default()
    }
}
