//! How someone is, in plain values.

use serde::{Deserialize, Serialize};

use crate::aon::combat::{Additions, Fighter};
use crate::aon::stored::{Harm, Location};
use crate::time::{Span, Timestamp};

/// A status that someone has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Borne {
    pub name: String,
    /// The time left, if it is timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    /// Ward hits left.
    pub ward: u32,
}

/// How hurt someone is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct State {
    /// `fine`, `shaken`, `wounded`, `incapacitated`, `dying` or `dead`.
    pub triage: &'static str,
    /// Dead only by a clock: help may have been given and never entered.
    pub dead_unless_helped: bool,
    pub body: u32,
    pub armour: u32,
    /// Each location that is not sound, with `wounded`, `incapacitated` or `severed`.
    pub injuries: Vec<(&'static str, &'static str)>,
    /// In name order.
    pub statuses: Vec<Borne>,
    /// Each item's name, and how many are carried.
    pub items: Vec<(String, u32)>,
}

impl State {
    pub(super) fn of(fighter: &Fighter, additions: &Additions, now: Timestamp) -> Self {
        let statuses = fighter.statuses.iter().map(|it| Borne {
            name: it.status.name.clone(),
            seconds: fighter.status_left(it, now).map(seconds),
            ward: it.ward,
        });
        let items = fighter
            .items
            .iter()
            .map(|(id, count)| (additions.item_name(id).into(), *count));
        let hurt = (Location::ALL.iter()).filter(|&&at| fighter.harm(at) != Harm::Sound);
        Self {
            triage: fighter.triage().word(),
            dead_unless_helped: fighter.is_dead_unless_helped(),
            body: fighter.body,
            armour: fighter.armour,
            statuses: statuses.collect(),
            items: items.collect(),
            injuries: hurt
                .map(|&at| (at.word(), fighter.harm(at).word()))
                .collect(),
        }
    }
}

pub(super) fn seconds(span: Span) -> u32 {
    (span.0.unsigned_abs().div_ceil(1000))
        .try_into()
        .unwrap_or(u32::MAX)
}
