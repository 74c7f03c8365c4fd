//! What a club adds to combat: statuses, club calls, flavours and items.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BaseCall, Grants, Keyword, Price};
use crate::aon::{ItemId, KeywordId, StatusId};
use crate::time::Span;
use crate::vocabulary::{position, saved_as_text, vocabulary};

/// A named condition, such as afraid or blessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Status {
    pub id: StatusId,
    pub name: String,
    /// How to play it.
    pub text: String,
    pub lasts: Lasts,
    pub stops: Vec<Stops>,
    pub lifted_by: Vec<Keyword>,
    /// Paid if its time runs out.
    pub then: Option<Price>,
    pub ward: u32,
    pub grants: Grants,
    pub retired: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lasts {
    Time(Span),
    Fight,
    Day,
    #[default]
    UntilLifted,
}

impl Lasts {
    pub const UNTIMED: [Self; 3] = [Self::Fight, Self::Day, Self::UntilLifted];

    /// Reads `M:SS`, `H:MM:SS`, `fight`, `day` or `until-lifted`.
    pub fn parse(text: &str) -> Option<Self> {
        let untimed = position(&["fight", "day", "until-lifted"], text);
        (untimed.map(|place| Self::UNTIMED[place])).or_else(|| Span::parse(text).map(Self::Time))
    }
}

impl fmt::Display for Lasts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Time(length) => length.fmt(out),
            Self::Fight => out.write_str("fight"),
            Self::Day => out.write_str("day"),
            Self::UntilLifted => out.write_str("until lifted"),
        }
    }
}

saved_as_text!(Lasts, Lasts::parse);

vocabulary! {
    pub enum Stops {
        Acting = "acting",
        Waking = "waking",
        Abilities = "abilities",
        Healing = "healing",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClubCall {
    pub id: KeywordId,
    pub name: String,
    pub text: String,
    /// It matters only to a call that deals none.
    pub friendly: bool,
    pub deals: Option<BaseCall>,
    pub gives: Option<StatusId>,
    /// The status is given only by a blow that gets past ward and armour.
    pub past_armour: bool,
    pub retired: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClubFlavour {
    pub id: KeywordId,
    pub name: String,
    pub text: String,
    pub retired: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Item {
    pub id: ItemId,
    pub name: String,
    pub text: String,
    pub grants: Grants,
    /// One is used up for each of these calls.
    pub makes: Vec<Keyword>,
    pub retired: bool,
}
