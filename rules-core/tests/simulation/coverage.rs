//! Every kind of fact that the app can write must be in some story, so that a new feature has to
//! join them.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::club::Club;

/// A guard of its own makes sure that this has every kind.
const EVERY_SHAPE: &str = include_str!("../stored/every-shape.jsonl");

/// Only older releases wrote these.
const NO_LONGER_WRITTEN: &[&str] = &[
    "adventure/begin",
    "adventure/mark",
    "adventure/loot",
    "adventure/end",
    "adventure/remove-encounter",
];

pub fn kinds_in(club: &Club) -> BTreeSet<String> {
    let players = club.players.iter().flat_map(|it| it.games.values());
    let books = players.chain([&club.phones[0].book]);
    let entries: Vec<_> = books.flat_map(|it| it.whole().entries).collect();
    let facts = entries.iter().filter_map(|it| it.fact());
    facts
        .map(|it| kind_of(&serde_json::to_value(it).unwrap()))
        .collect()
}

/// A narrowing can stop nearly every start, and leave one story to write each fact.
pub fn assert_seasons_are_common(stories: &[BTreeSet<String>]) {
    let with_one = stories.iter().filter(|it| it.contains("season/begin"));
    let (with_one, all) = (with_one.count(), stories.len());
    println!("{with_one} of {all} stories start a season");
    assert!(with_one * 4 >= all, "Under a quarter start a season");
}

pub fn assert_every_kind_is_among(written: &BTreeSet<String>) {
    let lines = EVERY_SHAPE.lines().map(|it| it.parse::<Value>().unwrap());
    let mut kinds = BTreeSet::from_iter(lines.filter_map(|it| Some(kind_of(it.get("fact")?))));
    kinds.retain(|it| written.contains(it) == NO_LONGER_WRITTEN.contains(&it.as_str()));
    assert!(
        kinds.is_empty(),
        "No story writes these, or one writes what no app should: {kinds:?}"
    );
}

/// As in `field/call`.
fn kind_of(fact: &Value) -> String {
    let (family, inner) = fact.as_object().and_then(|it| it.iter().next()).unwrap();
    let variant = inner
        .as_str()
        .or_else(|| Some(inner.as_object()?.keys().next()?));
    format!("{family}/{}", variant.unwrap())
}
