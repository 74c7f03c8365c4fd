//! Finding what a caller has named, or the error that says it is not there.

use super::error::Error;
use crate::aon::campaign::Campaign;
use crate::aon::combat::Additions;
use crate::aon::stored::{Keyword, Using};
use crate::aon::{CharacterId, ItemId, SkillId, StatusId};
use crate::names::{name_key, nearest};

pub(super) fn character(campaign: &Campaign, name: &str) -> Result<CharacterId, Error> {
    let roster = campaign.roster().into_iter();
    let known: Vec<_> = roster.map(|(who, them)| (who, &*them.name)).collect();
    find(name, "character", &known)
}

pub(super) fn skill(campaign: &Campaign, name: &str) -> Result<SkillId, Error> {
    find(name, "skill", &skills(campaign))
}

pub(super) fn skill_or_item(campaign: &Campaign, name: &str) -> Result<Using, Error> {
    let item = item(&campaign.catalogue.additions, name).map(Using::Item);
    (find(name, "skill or item", &skills(campaign)).map(Using::Ability))
        .or_else(|error| item.or(Err(error)))
}

fn skills(campaign: &Campaign) -> Vec<(SkillId, &str)> {
    let all = campaign.catalogue.skills.values();
    all.map(|it| (it.id.clone(), &*it.name)).collect()
}

pub(super) fn item(additions: &Additions, name: &str) -> Result<ItemId, Error> {
    let known = additions.items.iter().map(|it| (it.id.clone(), &*it.name));
    find(name, "item", &Vec::from_iter(known))
}

pub(super) fn status(additions: &Additions, name: &str) -> Result<StatusId, Error> {
    let known = (additions.statuses.iter()).map(|it| (it.id.clone(), &*it.name));
    find(name, "status", &Vec::from_iter(known))
}

pub(super) fn keywords(additions: &Additions, typed: &[String]) -> Result<Vec<Keyword>, Error> {
    let unknown = |typed| Error(format!("“{typed}” is not a call or a flavour word."));
    (typed.iter())
        .map(|typed| additions.keyword(typed).ok_or_else(|| unknown(typed)))
        .collect()
}

/// One of a fixed vocabulary, if anything was typed.
pub(super) fn one_of<T>(
    typed: &Option<String>,
    read: fn(&str) -> Option<T>,
    known: &[&str],
) -> Result<Option<T>, Error> {
    let unknown = |typed| Error(format!("“{typed}” is not one of {}.", known.join(", ")));
    (typed.as_ref())
        .map(|typed| read(typed).ok_or_else(|| unknown(typed)))
        .transpose()
}

/// By name, or failing one sole match, by id.
fn find<Id: Clone + ToString>(typed: &str, kind: &str, known: &[(Id, &str)]) -> Result<Id, Error> {
    let key = name_key(typed);
    let mut named = known.iter().filter(|(_, name)| name_key(name) == key);
    let by_id = known.iter().find(|(id, _)| id.to_string() == typed);
    match (named.next(), named.next(), by_id) {
        (Some((id, _)), None, _) | (_, _, Some((id, _))) => Ok(id.clone()),
        (Some(_), ..) => Err(Error(format!(
            "More than one {kind} is called “{typed}”. Give the id."
        ))),
        (None, ..) => {
            let meant = nearest(typed, known.iter().map(|&(_, name)| name));
            let hint = meant.map_or(String::new(), |name| format!(" Did you mean “{name}”?"));
            Err(Error(format!("No {kind} is called “{typed}”.{hint}")))
        }
    }
}
