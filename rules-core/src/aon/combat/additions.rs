//! Looking up what a club adds to combat: statuses, club calls, flavours and items.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::aon::stored::{BaseCall, Flavour, Keyword};
use crate::aon::stored::{ClubCall, ClubFlavour, Item, Lasts, Status};
use crate::aon::{ItemId, StatusId};
use crate::names::name_key;
use crate::time::Span;

/// Each list is in the order first defined. A merge can leave ids that name nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Additions {
    pub statuses: Vec<Arc<Status>>,
    pub calls: Vec<Arc<ClubCall>>,
    pub flavours: Vec<Arc<ClubFlavour>>,
    pub items: Vec<Arc<Item>>,
}

impl Lasts {
    pub fn time(self) -> Option<Span> {
        match self {
            Self::Time(length) => Some(length),
            Self::Fight | Self::Day | Self::UntilLifted => None,
        }
    }
}

impl Status {
    /// `dealt` is the built-in call that the name is, or deals.
    pub(super) fn is_lifted_by(&self, name: &Keyword, dealt: Option<BaseCall>) -> bool {
        self.lifted_by.iter().any(|keyword| match keyword {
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

    pub fn flavour(&self, keyword: &Keyword) -> Option<&Arc<ClubFlavour>> {
        let Keyword::Club(id) = keyword else {
            return None;
        };
        self.flavours.iter().find(|it| it.id == *id)
    }

    /// Its name, or its id if a merge has not brought its definition yet. So with the next two.
    pub fn status_name<'a>(&'a self, id: &'a StatusId) -> &'a str {
        self.status(id).map_or(id.as_str(), |it| &it.name)
    }

    /// "Potion ×2".
    pub fn carried(&self, item: &ItemId, count: u32) -> String {
        format!("{} ×{count}", self.item_name(item))
    }

    pub fn item_name<'a>(&'a self, id: &'a ItemId) -> &'a str {
        self.item(id).map_or(id.as_str(), |it| &it.name)
    }

    pub fn spelling<'a>(&'a self, keyword: &'a Keyword) -> &'a str {
        let own = self.call(keyword).map(|it| &it.name);
        (own.or_else(|| self.flavour(keyword).map(|it| &it.name))).map_or(keyword.plain(), |it| it)
    }

    /// The keyword that was typed, in any letter case.
    pub fn keyword(&self, typed: &str) -> Option<Keyword> {
        Keyword::built_in(typed).or_else(|| {
            let calls = self.calls.iter().map(|it| (&it.id, &it.name));
            let mut all = calls.chain(self.flavours.iter().map(|it| (&it.id, &it.name)));
            let key = name_key(typed);
            Some(Keyword::Club(
                all.find(|(_, name)| name_key(name) == key)?.0.clone(),
            ))
        })
    }

    pub fn is_call(&self, keyword: &Keyword) -> bool {
        matches!(keyword, Keyword::Call(_)) || self.call(keyword).is_some()
    }

    pub fn is_flavour(&self, keyword: &Keyword) -> bool {
        matches!(keyword, Keyword::Flavour(_)) || self.flavour(keyword).is_some()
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

    pub fn flavours_in_play(&self) -> Vec<Keyword> {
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
