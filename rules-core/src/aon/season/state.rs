//! Which season this is, and what it knows of those before it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{PastSeason, Stayer};
use crate::aon::CharacterId;
use crate::aon::stored::Swap;
use crate::journal::IdSet;
use crate::time::Timestamp;

/// A club's first season is all blank, and gets its name when it ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Season {
    pub name: String,
    /// Oldest first.
    pub earlier: Vec<PastSeason>,
    /// Every week before it was closed in an earlier season.
    pub(crate) first_week: u32,
    pub(crate) stayers: Vec<Stayer>,
    /// Those who came into it dead.
    pub(crate) at_rest: BTreeSet<CharacterId>,
    /// Those who came into it retired.
    pub(crate) long_retired: BTreeSet<CharacterId>,
    /// The swaps that were accepted just before it, each with its week.
    pub(crate) accepted: Vec<(u32, CharacterId, Swap)>,
    /// When the last session before it ended and who lived on, until the clocks have passed that.
    pub(crate) day_ends: Option<(Timestamp, Vec<CharacterId>)>,
    /// Late entries that a referee chose not to enter.
    pub(crate) left: IdSet,
    /// What a second beginning was worked out from.
    pub(crate) in_other_beginnings: IdSet,
}

impl PastSeason {
    /// How many of its entries a copy lacks.
    pub(crate) fn lacking_from(&self, copy: &IdSet) -> usize {
        self.entries.without(copy).len()
    }
}

impl Season {
    /// The entries of earlier seasons that it has counted, or left on purpose.
    pub(crate) fn accounted_for(&self) -> IdSet {
        let mut all = self.left.clone();
        self.earlier
            .iter()
            .for_each(|it| all.insert_all(&it.entries));
        all
    }

    /// By its number, counted from 1.
    pub fn past(&self, season: u32) -> Option<&PastSeason> {
        self.earlier.get(season.checked_sub(1)? as usize)
    }

    pub(crate) fn stayer(&self, who: CharacterId) -> Option<&Stayer> {
        self.stayers.iter().find(|it| it.who == who)
    }
}
