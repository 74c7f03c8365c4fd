//! What a club adds to combat: statuses, club calls, flavour words and items. The definitions are
//! a saved format: fields may be added with a default, but never renamed or removed.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::profile::{Grants, Price};
use super::{BaseCall, Flavour, Keyword};
use crate::aon::{ItemId, KeywordId, StatusId};
use crate::names::name_key;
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

/// Each list is in the order first defined. A merge can leave ids that name nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Additions {
    pub statuses: Vec<Arc<Status>>,
    pub calls: Vec<Arc<ClubCall>>,
    pub flavours: Vec<Arc<ClubFlavour>>,
    pub items: Vec<Arc<Item>>,
}

impl Lasts {
    pub const UNTIMED: [Self; 3] = [Self::Fight, Self::Day, Self::UntilLifted];

    /// Reads `M:SS`, `H:MM:SS`, `fight`, `day` or `until-lifted`.
    pub fn parse(text: &str) -> Option<Self> {
        let untimed = position(&["fight", "day", "until-lifted"], text);
        (untimed.map(|place| Self::UNTIMED[place])).or_else(|| Span::parse(text).map(Self::Time))
    }

    pub fn time(self) -> Option<Span> {
        match self {
            Self::Time(length) => Some(length),
            Self::Fight | Self::Day | Self::UntilLifted => None,
        }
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

impl Status {
    /// `dealt` is the built-in call that the name is, or deals.
    pub(super) fn is_lifted_by(&self, name: &Keyword, dealt: Option<BaseCall>) -> bool {
        self.lifted_by.iter().any(|word| match word {
            Keyword::Damage => dealt.is_some_and(BaseCall::is_blow),
            Keyword::Call(call) => dealt == Some(*call),
            other => other == name,
        })
    }
}

impl ClubCall {
    pub fn is_friendly(&self) -> bool {
        self.deals.map_or(self.friendly, BaseCall::heals)
    }
}

impl Additions {
    pub fn status(&self, id: &StatusId) -> Option<&Arc<Status>> {
        self.statuses.iter().find(|it| it.id == *id)
    }

    pub fn item(&self, id: &ItemId) -> Option<&Arc<Item>> {
        self.items.iter().find(|it| it.id == *id)
    }

    pub fn call(&self, name: &Keyword) -> Option<&Arc<ClubCall>> {
        let Keyword::Club(id) = name else { return None };
        self.calls.iter().find(|it| it.id == *id)
    }

    pub fn flavour(&self, word: &Keyword) -> Option<&Arc<ClubFlavour>> {
        let Keyword::Club(id) = word else { return None };
        self.flavours.iter().find(|it| it.id == *id)
    }

    /// Its name, or its id if a merge has not brought its definition yet. So with the next two.
    pub fn status_name<'a>(&'a self, id: &'a StatusId) -> &'a str {
        self.status(id).map_or(id.as_str(), |it| &it.name)
    }

    pub fn item_name<'a>(&'a self, id: &'a ItemId) -> &'a str {
        self.item(id).map_or(id.as_str(), |it| &it.name)
    }

    pub fn spelling<'a>(&'a self, word: &'a Keyword) -> &'a str {
        let own = self.call(word).map(|it| &it.name);
        (own.or_else(|| self.flavour(word).map(|it| &it.name))).map_or(word.plain(), |it| it)
    }

    /// The word that was typed, in any letter case.
    pub fn word(&self, typed: &str) -> Option<Keyword> {
        Keyword::built_in(typed).or_else(|| {
            let calls = self.calls.iter().map(|it| (&it.id, &it.name));
            let mut all = calls.chain(self.flavours.iter().map(|it| (&it.id, &it.name)));
            let key = name_key(typed);
            Some(Keyword::Club(
                all.find(|(_, name)| name_key(name) == key)?.0.clone(),
            ))
        })
    }

    pub fn is_call(&self, word: &Keyword) -> bool {
        matches!(word, Keyword::Call(_)) || self.call(word).is_some()
    }

    pub fn is_flavour(&self, word: &Keyword) -> bool {
        matches!(word, Keyword::Flavour(_)) || self.flavour(word).is_some()
    }

    /// The built-in call that this is, or deals.
    pub fn dealt_by(&self, name: &Keyword) -> Option<BaseCall> {
        match name {
            Keyword::Call(call) => Some(*call),
            other => self.call(other)?.deals,
        }
    }

    pub fn is_friendly(&self, name: &Keyword) -> bool {
        match name {
            Keyword::Call(call) => call.heals(),
            other => self.call(other).is_some_and(|call| call.is_friendly()),
        }
    }

    /// The club's calls that have not been retired.
    pub fn own_call_names(&self) -> Vec<Keyword> {
        let in_play = self.calls.iter().filter(|it| !it.retired);
        in_play.map(|it| Keyword::Club(it.id.clone())).collect()
    }

    /// The built-in calls, then the club's.
    pub fn call_names(&self) -> Vec<Keyword> {
        let built_in = BaseCall::ALL.iter().copied().map(Keyword::Call);
        built_in.chain(self.own_call_names()).collect()
    }

    pub fn flavour_words(&self) -> Vec<Keyword> {
        let in_play = self.flavours.iter().filter(|it| !it.retired);
        (Flavour::ALL.iter().copied().map(Keyword::Flavour))
            .chain(in_play.map(|it| Keyword::Club(it.id.clone())))
            .collect()
    }

    /// Whether there is anything for a character to bear or carry.
    pub fn has_kit(&self) -> bool {
        !self.statuses.is_empty() || !self.items.is_empty()
    }
}
