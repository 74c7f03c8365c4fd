//! What a club has added to the rules.

use serde::Serialize;

use super::state::seconds;
use crate::aon::combat::Additions;
use crate::aon::skills::{Catalogue, words};
use crate::aon::stored::{Definition, Keyword, Lasts};

/// One of a club's own calls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ClubCall {
    pub name: String,
    pub friendly: bool,
    /// A built-in call.
    pub deals: Option<&'static str>,
    /// A status.
    pub gives: Option<String>,
    /// All of its rules, in sentences.
    pub text: String,
    pub retired: bool,
}

/// A named condition, such as afraid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Status {
    pub name: String,
    /// `time`, `fight`, `day` or `until-lifted`.
    pub lasts: &'static str,
    /// For one that lasts a time.
    pub seconds: Option<u32>,
    /// Any of `acting`, `waking`, `abilities` and `healing`.
    pub stops: Vec<&'static str>,
    /// Calls, `damage` and `rest`.
    pub lifted_by: Vec<String>,
    /// All of its rules, in sentences.
    pub text: String,
    pub retired: bool,
}

/// Something that characters carry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Item {
    pub name: String,
    /// The calls for which one is used up.
    pub makes: Vec<String>,
    /// All of its rules, in sentences.
    pub text: String,
    pub retired: bool,
}

pub(super) fn spelt(additions: &Additions, keywords: &[Keyword]) -> Vec<String> {
    keywords
        .iter()
        .map(|it| additions.spelling(it).into())
        .collect()
}

impl ClubCall {
    pub(super) fn all(catalogue: &Catalogue) -> Vec<Self> {
        let additions = &catalogue.additions;
        let described = additions.calls.iter().map(AsRef::as_ref).map(|it| Self {
            text: words::gist(catalogue, &Definition::Call(Clone::clone(it))),
            name: it.name.clone(),
            friendly: it.is_friendly(),
            deals: it.deals.map(|call| call.word()),
            gives: it.gives.as_ref().map(|id| additions.status_name(id).into()),
            retired: it.retired,
        });
        described.collect()
    }
}

impl Status {
    pub(super) fn all(catalogue: &Catalogue) -> Vec<Self> {
        let additions = &catalogue.additions;
        let described = additions.statuses.iter().map(AsRef::as_ref).map(|it| Self {
            text: words::gist(catalogue, &Definition::Status(Box::new(Clone::clone(it)))),
            name: it.name.clone(),
            lasts: match it.lasts {
                Lasts::Time(_) => "time",
                Lasts::Fight => "fight",
                Lasts::Day => "day",
                Lasts::UntilLifted => "until-lifted",
            },
            seconds: it.lasts.time().map(seconds),
            stops: it.stops.iter().map(|stops| stops.word()).collect(),
            lifted_by: spelt(additions, &it.lifted_by),
            retired: it.retired,
        });
        described.collect()
    }
}

impl Item {
    pub(super) fn all(catalogue: &Catalogue) -> Vec<Self> {
        let additions = &catalogue.additions;
        let described = additions.items.iter().map(AsRef::as_ref).map(|it| Self {
            text: words::gist(catalogue, &Definition::Item(Box::new(Clone::clone(it)))),
            name: it.name.clone(),
            makes: spelt(additions, &it.makes),
            retired: it.retired,
        });
        described.collect()
    }
}
